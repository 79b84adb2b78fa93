//! What a player may be called.

use unicode_segmentation::UnicodeSegmentation;

const MAX_CHARACTERS: usize = 40;
/// Room for forty of the longest emoji, but not for endless combining marks.
const MAX_BYTES: usize = 1600;

/// Why a name is refused.
#[derive(Debug, PartialEq)]
pub enum NameError {
    Empty,
    TooLong,
}

/// A typed name on one line, without the space around it. Characters count as a reader sees them.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    let name = typed.replace(char::is_control, " ").trim().to_owned();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS {
        Err(NameError::TooLong)
    } else {
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
