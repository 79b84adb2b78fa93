//! What people and reviews have written about a game.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::reason::join_moves;
use crate::base::text::inert;

/// The most characters in one comment.
pub const MAX_COMMENT_CHARS: usize = 2000;
/// The most bytes in all of a game's comments. They are stored in one record, which has a limit.
const MAX_COMMENT_BYTES: usize = 100_000;

/// A person's words about a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// What they call its opening. If this is empty, the opening goes by its usual name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub opening: String,
    /// Any words to find the game by. The window calls them tags.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub keywords: String,
    /// Each comment, under the moves that lead to it. The one before any move is the game's note.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub comments: BTreeMap<String, String>,
}

impl Notes {
    /// Whether nothing has been written.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The comment after these moves. It is empty if there is none.
    pub fn comment(&self, line: &[impl Display]) -> &str {
        if self.comments.is_empty() {
            return "";
        }
        self.comments.get(&join_moves(line)).map_or("", String::as_str)
    }

    /// Replaces the comment after these moves. Returns whether there was room for all of it.
    pub fn set_comment(&mut self, line: &[impl Display], text: &str) -> bool {
        self.put(join_moves(line), text)
    }

    /// Adds to the comment after these moves. Returns whether there was room for all of it.
    pub fn add_comment(&mut self, line: &[impl Display], text: &str) -> bool {
        self.append(join_moves(line), text)
    }

    /// Takes in the comments of another version that this one lacks.
    pub fn add_comments_of(&mut self, other: &Self) {
        for (line, text) in &other.comments {
            self.append(line.clone(), text);
        }
    }

    fn append(&mut self, line: String, text: &str) -> bool {
        let old = self.comments.get(&line).map_or("", String::as_str);
        if old.contains(text.trim()) {
            return true;
        }

        let joined = if text.contains(old) { text.into() } else { format!("{old} {text}") };
        self.put(line, &joined)
    }

    /// A comment is kept as one line, with single spaces.
    fn put(&mut self, line: String, text: &str) -> bool {
        let plain = inert(text);
        let words: Vec<&str> = plain.split_whitespace().collect();
        let whole = words.join(" ");
        if whole.is_empty() {
            self.comments.remove(&line);
            return true;
        }

        let kept: String = whole.chars().take(MAX_COMMENT_CHARS).collect();
        let others = self.comments.iter().filter(|(other, _)| **other != line);
        let used: usize = others.map(|(line, text)| line.len() + text.len()).sum();
        if used + line.len() + kept.len() > MAX_COMMENT_BYTES {
            return false;
        }

        self.comments.insert(line, kept.trim_end().into());
        kept.len() == whole.len()
    }
}

/// What a review says of one move, as PGN writes it. Both parts are empty for a sound move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotation {
    /// Its grade, such as `??`.
    pub sign: &'static str,
    /// Its loss and the better move.
    pub text: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_versions_of_a_comment_are_both_kept_once() {
        let mut one = Notes::default();
        one.set_comment(&["f5"], " Sound,\n solid. ");
        let mut other = Notes::default();
        other.set_comment(&["f5"], "Dull.");

        one.add_comments_of(&other);
        one.add_comments_of(&other);

        assert_eq!(one.comment(&["f5"]), "Sound, solid. Dull.");
    }

    #[test]
    fn what_has_no_room_is_reported() {
        let mut notes = Notes::default();
        assert!(!notes.set_comment(&[0], &"é".repeat(MAX_COMMENT_CHARS + 1)));

        let longest = "a".repeat(MAX_COMMENT_CHARS);
        let kept = (1..100).take_while(|&line| notes.set_comment(&[line], &longest)).count();
        assert_eq!(kept, 47);
    }
}
