//! Lays out the keys on the screen.

use KeyKind::{Backspace, Letter, NextPage, Shift, Space};

use crate::app::bridge::model;
use crate::app::bridge::ui::{KeyCap, KeyKind, KeyPage, Script};

const WIDE_LATIN: &str = "1234567890qwertyuiopasdfghjklzxcvbnm";
/// Seven keys to a row can't follow a real keyboard, so they follow the alphabet.
const NARROW_LATIN: &str = "abcdefghijklmnopqrstuvwxyz1234567890";
/// These take the places in the bottom row that a page's letters leave free.
const SIGNS: &str = "-'.";

/// In Unicode, the scripts other than Latin start here, with Greek.
const FIRST_NON_LATIN: char = '\u{370}';
/// How far each katakana is from its hiragana in Unicode.
const KATAKANA_OFFSET: u32 = 0x60;

/// The Latin page, and a page for each word of `letters`, which a translation supplies.
pub fn pages(letters: &str, is_wide: bool) -> Vec<KeyPage> {
    let latin = if is_wide { WIDE_LATIN } else { NARROW_LATIN };
    let mut pages = vec![KeyPage {
        script: Script::Latin,
        sign: "ab".into(),
        keys: model(keys(latin, is_wide)),
    }];

    for word in letters.split_whitespace() {
        let script = script_of(word);
        let sign: String = word.chars().take(if script == Script::Kana { 1 } else { 2 }).collect();
        pages.push(KeyPage { script, sign: sign.into(), keys: model(keys(word, is_wide)) });
    }
    pages
}

fn script_of(letters: &str) -> Script {
    if letters.chars().any(is_hiragana) {
        Script::Kana
    } else if letters.chars().all(|letter| letter < FIRST_NON_LATIN) {
        Script::Accents
    } else {
        Script::Alphabet
    }
}

fn is_hiragana(letter: char) -> bool {
    ('ぁ'..='ゖ').contains(&letter)
}

/// What is in each place of each row. Only the letters differ from page to page.
fn rows(letter_count: usize, is_wide: bool) -> Vec<Vec<KeyKind>> {
    if is_wide {
        return vec![
            vec![Letter; 10],
            vec![Letter; 10],
            [&[Letter; 9][..], &[NextPage]].concat(),
            [&[Shift][..], &[Letter; 7], &[Space, Backspace]].concat(),
        ];
    }

    // Five to a row are larger, and keep the kana in the rows that they are learnt in.
    let columns = if letter_count <= 5 * 5 + 3 { 5 } else { 7 };
    let mut rows = vec![vec![Letter; columns]; 5];
    rows.push(vec![Shift, Letter, Letter, Space, Letter, NextPage, Backspace]);
    rows
}

fn keys(letters: &str, is_wide: bool) -> Vec<KeyCap> {
    let rows = rows(letters.chars().count(), is_wide);
    let mut letters = letters.chars();
    let mut signs = SIGNS.chars();

    let mut keys = Vec::new();
    for (row, kinds) in rows.iter().enumerate() {
        let is_bottom = row + 1 == rows.len();
        let width = 1.0 / kinds.len() as f32;

        for (column, &kind) in kinds.iter().enumerate() {
            let left = column as f32 * width;
            let key = KeyCap { kind, row: row as i32, left, width, ..KeyCap::default() };
            if kind != Letter {
                keys.push(key);
                continue;
            }

            let letter = letters.next().or_else(|| if is_bottom { signs.next() } else { None });
            if let Some(letter) = letter {
                keys.push(KeyCap { plain: letter.into(), shifted: shifted(letter).into(), ..key });
            }
        }
    }
    keys
}

/// The capital of a letter, or the katakana for a hiragana.
fn shifted(letter: char) -> char {
    if is_hiragana(letter) {
        return char::from_u32(letter as u32 + KATAKANA_OFFSET).unwrap_or(letter);
    }

    // The capital of ß is two letters.
    let mut capital = letter.to_uppercase();
    if capital.len() == 1 { capital.next().unwrap_or(letter) } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shift_gives_one_capital_or_one_katakana() {
        let shifted: String = "aßёあゔー7".chars().map(shifted).collect();

        assert_eq!(shifted, "AßЁアヴー7");
    }

    #[test]
    fn a_page_holds_thirty_six_letters_and_its_other_keys_never_move() {
        for is_wide in [false, true] {
            let mut full = keys(NARROW_LATIN, is_wide);
            let typed: String = full.iter().map(|key| key.plain.as_str()).collect();
            assert!(typed.starts_with(NARROW_LATIN));

            let mut sparse = keys("äöü", is_wide);
            full.retain(|key| key.kind != Letter);
            sparse.retain(|key| key.kind != Letter);
            assert_eq!(full, sparse);
        }
    }
}
