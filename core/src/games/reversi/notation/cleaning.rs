//! Takes off what a terminal, a chat or an e-mail puts around a pasted game.

use std::borrow::Cow;

const ESCAPE: char = '\u{1B}';
const CODE_FENCE: &str = "```";
/// These have no width, so nobody sees that they have split a square's name.
const INVISIBLE: [char; 4] = ['\u{AD}', '\u{200B}', '\u{2060}', '\u{FEFF}'];

/// A line without its colour codes, quotation marks, code fences and invisible characters.
///
/// Joined files can have a byte-order mark at the start of any line, and that goes too.
pub fn cleaned(line: &str) -> Cow<'_, str> {
    let mut line = line.trim_start_matches(INVISIBLE);
    while let Some(quoted) = line.strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    let line = line.trim_start_matches(CODE_FENCE).trim_end_matches(CODE_FENCE);

    if !line.contains(ESCAPE) && (line.is_ascii() || !line.contains(INVISIBLE)) {
        return line.into();
    }

    let mut text = String::new();
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        if character == ESCAPE {
            // A colour code ends at its first letter.
            characters.find(char::is_ascii_alphabetic);
        } else if !INVISIBLE.contains(&character) {
            text.push(character);
        }
    }
    text.into()
}
