//! In GGF, SGF and PGN a backslash makes the bracket, quote or backslash after it plain text.

use crate::base::text::inert;

/// The most characters that are searched for the end of a value. Without a limit, a file of values
/// that never close would be searched to its end again and again.
const MAX_VALUE_CHARS: usize = 4096;

/// What a backslash can escape. Before anything else it stands for itself.
const ESCAPABLE: [char; 4] = [']', '"', '”', '\\'];

/// The byte index of the first character that isn't escaped and from which on `is_end` holds.
pub fn find_end(text: &str, is_end: impl Fn(&str) -> bool) -> Option<usize> {
    let mut is_escaped = false;
    for (index, character) in text.char_indices().take(MAX_VALUE_CHARS) {
        if !is_escaped && is_end(&text[index..]) {
            return Some(index);
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}

/// The text that a value stands for.
pub fn unescaped(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();

    while let Some(character) = characters.next() {
        if character == '\\'
            && let Some(escaped) = characters.next_if(|next| ESCAPABLE.contains(next))
        {
            text.push(escaped);
        } else {
            text.push(character);
        }
    }
    text
}

/// Makes a value [`inert`], and escapes whatever would end it: any of `closers`.
pub fn escaped(value: &str, closers: &[char]) -> String {
    let mut text = String::new();
    for character in inert(value).chars() {
        if character == '\\' || closers.contains(&character) {
            text.push('\\');
        }
        text.push(character);
    }
    text
}
