//! What a player may be called.

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in a name, counted as a reader sees them.
const MAX_CHARACTERS: usize = 40;
/// The most bytes in a name. It leaves room for forty of the longest emoji, but not for endless
/// combining marks.
const MAX_BYTES: usize = 1600;

/// Why a name is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    /// It has nothing but white space and control characters.
    #[error("a name can't be empty")]
    Empty,
    /// It has too many characters, or too many bytes.
    #[error("a name holds up to 40 characters")]
    TooLong,
}

/// Checks a typed name, turns its control characters into spaces, and trims it.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    let name = typed.replace(char::is_control, " ").trim().to_owned();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if is_too_long(&name) {
        Err(NameError::TooLong)
    } else {
        Ok(name)
    }
}

/// Holds a name from a file to the limits of a typed one.
///
/// A name that is within them isn't changed, unless it has over 40 bytes of space around it.
pub(super) fn fit_name(name: &mut String) {
    match clean_name(name) {
        Ok(clean) => {
            if name.len() > clean.len() + MAX_CHARACTERS {
                *name = clean;
            }
        }
        Err(NameError::Empty) => *name = "?".into(),
        Err(NameError::TooLong) => *name = shortened(name),
    }
}

fn is_too_long(name: &str) -> bool {
    // Counting characters is slow, and most names have too few bytes to need it.
    if name.len() <= MAX_CHARACTERS {
        return false;
    }
    name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS
}

/// The start of a name and an ellipsis, within both limits.
fn shortened(name: &str) -> String {
    let name = name.trim_start();
    let end = name.floor_char_boundary(MAX_BYTES - '…'.len_utf8());

    let mut start: String = name[..end].graphemes(true).take(MAX_CHARACTERS - 1).collect();
    start.push('…');
    start
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(mut name: String) -> String {
        fit_name(&mut name);
        name
    }

    #[test]
    fn a_stored_name_is_cut_to_what_could_have_been_typed() {
        assert_eq!(fitted("x".repeat(70_000)), "x".repeat(39) + "…");
        assert_eq!(fitted(" ".repeat(70_000) + "Ann"), "Ann");
        assert_eq!(fitted(" ada".into()), " ada");

        let endless_accents = format!("e{}", "\u{301}".repeat(9000));
        let long_emoji = "👩‍👩‍👧".repeat(99);
        for name in [String::new(), endless_accents, long_emoji] {
            assert!(clean_name(&fitted(name)).is_ok());
        }
    }

    #[test]
    fn a_name_holds_forty_characters_of_any_script() {
        for character in ["a", "明", "e\u{301}", "👩‍👩‍👧"] {
            assert_eq!(clean_name(&character.repeat(40)), Ok(character.repeat(40)));
            assert_eq!(clean_name(&character.repeat(41)), Err(NameError::TooLong));
        }
        assert_eq!(clean_name(" Ann\tLee\n").as_deref(), Ok("Ann Lee"));
        assert_eq!(clean_name(" \n"), Err(NameError::Empty));
    }
}
