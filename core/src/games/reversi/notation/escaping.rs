//! In GGF and PGN a backslash makes the bracket, quote or backslash after it plain text.

/// Keeps a file of values that never close from being searched to its end again and again.
const LONGEST_VALUE: usize = 4096;

/// The places in `text` of the characters that aren't escaped.
pub fn plain_places(text: &str) -> impl Iterator<Item = usize> {
    let mut is_escaped = false;
    text.char_indices().take(LONGEST_VALUE).filter_map(move |(at, character)| {
        let was_escaped = is_escaped;
        is_escaped = character == '\\' && !was_escaped;
        (!was_escaped).then_some(at)
    })
}

pub fn unescaped(value: &str) -> String {
    let mut rest = value.chars().peekable();
    let next = || {
        rest.next().map(|c| rest.next_if(|&next| c == '\\' && "]\"”\\".contains(next)).unwrap_or(c))
    };
    std::iter::from_fn(next).collect()
}

/// For a value that `closer` ends. A line break can't be kept, and becomes a space.
pub fn escaped(value: &str, closer: char) -> String {
    let mut text = String::new();
    for character in value.chars() {
        if character == closer || character == '\\' || (character, closer) == ('”', '"') {
            text.push('\\');
        }
        text.push(if character.is_control() { ' ' } else { character });
    }
    text
}
