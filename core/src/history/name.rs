//! What a player may be called.

use unicode_segmentation::UnicodeSegmentation;

const MAX_CHARACTERS: usize = 40;
/// Room for forty of the longest emoji, but not for endless combining marks.
const MAX_BYTES: usize = 1600;

/// Why a name is refused.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NameError {
    #[error("a name can't be empty")]
    Empty,
    #[error("a name holds up to 40 characters")]
    TooLong,
}

/// A typed name on one line, without the space around it. Characters count as a reader sees them.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    let name = typed.replace(char::is_control, " ").trim().to_owned();
    if name.is_empty() {
        Err(NameError::Empty)
    } else if name.len() > MAX_BYTES
        || name.len() > MAX_CHARACTERS && name.graphemes(true).count() > MAX_CHARACTERS
    {
        Err(NameError::TooLong)
    } else {
        Ok(name)
    }
}

/// Holds a name from a file to the limits of a typed one. A name that is within them isn't changed.
pub fn fit_name(name: &mut String) {
    match clean_name(name) {
        Ok(clean) if name.len() > clean.len() + MAX_CHARACTERS => *name = clean,
        Ok(_) => (),
        Err(NameError::Empty) => *name = "?".into(),
        Err(NameError::TooLong) => {
            let start = name.trim_start();
            let start = &start[..start.floor_char_boundary(MAX_BYTES - '…'.len_utf8())];
            *name = start.graphemes(true).take(MAX_CHARACTERS - 1).chain(["…"]).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_name_is_cut_to_what_could_have_been_typed() {
        let fitted = |name: String| {
            let mut name = name;
            fit_name(&mut name);
            name
        };
        assert_eq!(fitted("x".repeat(70_000)), "x".repeat(39) + "…");
        assert_eq!(fitted(" ".repeat(70_000) + "Ann"), "Ann");
        assert_eq!(fitted(" ada".into()), " ada");
        for name in [String::new(), format!("e{}", "\u{301}".repeat(9000)), "👩‍👩‍👧".repeat(99)]
        {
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
