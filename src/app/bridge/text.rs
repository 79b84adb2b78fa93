//! Bounds for texts that come from a file, or from the clipboard.

use roundel_core::base::text::inert;
use slint::SharedString;
use unicode_segmentation::UnicodeSegmentation;

/// The most characters that are shown of a name, a path or a detail from a file.
const MOST_SHOWN: usize = 160;
/// The bytes that a character may have on average. That is enough for the longest emoji, but not
/// for endless combining marks.
const BYTES_PER_CHARACTER: usize = 40;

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

/// One line that is short enough to show. A long text loses its middle, so a path keeps its name.
pub fn shortened(text: &str) -> SharedString {
    if Room::for_characters(MOST_SHOWN).start_of(text).len() == text.len() {
        return inert(text).as_ref().into();
    }

    let half = Room::for_characters(MOST_SHOWN / 2 - 1);
    inert(&format!("{}…{}", half.start_of(text), half.end_of(text))).as_ref().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_loses_its_middle_and_its_line_breaks() {
        assert_eq!(shortened("Ann\nLee"), "Ann Lee");

        let path = shortened(&format!("/home/{}games.pgn", "明/".repeat(9000)));
        assert!(path.starts_with("/home/明/"));
        assert!(path.ends_with("/games.pgn"));
        assert!(path.chars().count() <= MOST_SHOWN);
        assert_eq!(shortened(&path), path);
    }

    #[test]
    fn endless_combining_marks_are_cut_too() {
        let accents = format!("e{}", "\u{301}".repeat(90_000));

        assert!(shortened(&accents).len() <= MOST_SHOWN * BYTES_PER_CHARACTER);
    }
}
