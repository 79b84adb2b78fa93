//! Bounds for texts that come from a file, or from the clipboard.

use roundel_core::base::text::inert;
use roundel_core::games::duel::MAX_COMMENT_CHARS;
use slint::SharedString;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters that are shown of a name, a path or a detail from a file.
const MOST_SHOWN: usize = 160;
/// The bytes that a character may have on average. That is enough for the longest emoji, but not
/// for endless combining marks.
const BYTES_PER_CHARACTER: usize = 40;
/// The most code points in one character. Slint's text layout counts them in a byte.
const MOST_CODE_POINTS: usize = 32;

/// How much text there may be. Characters are counted as a reader sees them.
#[derive(Clone, Copy)]
pub struct Room {
    characters: usize,
    bytes: usize,
}

impl Room {
    pub fn for_characters(characters: usize) -> Self {
        Self { characters, bytes: characters * BYTES_PER_CHARACTER }
    }

    /// As much of the start of `text` as fits.
    pub fn start_of(self, text: &str) -> &str {
        let text = &text[..text.floor_char_boundary(self.bytes)];
        match text.grapheme_indices(true).nth(self.characters) {
            Some((end, _)) => &text[..end],
            None => text,
        }
    }

    /// As much of the end of `text` as fits.
    fn end_of(self, text: &str) -> &str {
        let text = &text[text.ceil_char_boundary(text.len().saturating_sub(self.bytes))..];
        match text.grapheme_indices(true).rev().take(self.characters).last() {
            Some((start, _)) => &text[start..],
            None => "",
        }
    }

    /// What is left beside `text`.
    pub fn without(self, text: &str) -> Self {
        Self {
            characters: self.characters.saturating_sub(text.graphemes(true).count()),
            bytes: self.bytes.saturating_sub(text.len()),
        }
    }
}

/// Makes a text [`inert`], and drops endless combining marks.
pub fn one_line(text: &str) -> String {
    let text = text.replace("\r\n", " ");

    let mut line = String::new();
    for character in inert(&text).graphemes(true) {
        line.extend(character.chars().take(MOST_CODE_POINTS));
    }
    line
}

/// One line that is short enough to show. A long text loses its middle, so a path keeps its name.
pub fn shortened(text: &str) -> SharedString {
    if Room::for_characters(MOST_SHOWN).start_of(text).len() == text.len() {
        return one_line(text).into();
    }

    let half = Room::for_characters(MOST_SHOWN / 2 - 1);
    one_line(&format!("{}…{}", half.start_of(text), half.end_of(text))).into()
}

/// A comment on one line. A stored file could hold a longer one than Roundel keeps.
pub fn comment(text: &str) -> SharedString {
    one_line(Room::for_characters(MAX_COMMENT_CHARS).start_of(text)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_loses_its_middle_and_its_line_breaks() {
        assert_eq!(shortened("Ann\r\nLee"), "Ann Lee");

        let path = shortened(&format!("/home/{}games.pgn", "明/".repeat(9000)));
        assert!(path.starts_with("/home/明/"));
        assert!(path.ends_with("/games.pgn"));
        assert!(path.chars().count() <= MOST_SHOWN);
        assert_eq!(shortened(&path), path);
    }

    #[test]
    fn endless_combining_marks_are_cut_too() {
        let accents = format!("e{}", "\u{301}".repeat(90_000));

        assert!(shortened(&accents).chars().count() <= 2 * MOST_CODE_POINTS + 1);
    }
}
