//! Links that hold a game after their `#`, where it reaches no server.
//!
//! The fragment has fields as a form does. The name of its first field says what it holds.

use std::borrow::Cow;

/// The longest fragment that is read. That of a whole game with the longest names is shorter.
pub const MAX_FRAGMENT_BYTES: usize = 8192;

/// The punctuation that may close a sentence or a bracket just after a link.
const CLOSERS: [char; 9] = ['.', ',', ';', '!', '?', ')', ']', '>', '"'];

/// The part of a link that follows its `#`.
#[derive(Clone, Copy)]
pub struct Fragment<'a>(&'a str);

impl<'a> Fragment<'a> {
    /// The fragment of `word`, if that is a link whose first field is called `kind`.
    pub fn of(word: &'a str, kind: &str) -> Option<Self> {
        let (_, fragment) = word.split_once('#')?;
        let is_of_kind = fragment.strip_prefix(kind)?.starts_with('=');
        is_of_kind.then(|| Self(fragment.trim_end_matches(CLOSERS)))
    }

    /// Whether it is over [`MAX_FRAGMENT_BYTES`].
    pub fn is_too_long(self) -> bool {
        self.0.len() > MAX_FRAGMENT_BYTES
    }

    /// The value of the first field with this name.
    pub fn field(self, name: &str) -> Option<Cow<'a, str>> {
        let mut fields = form_urlencoded::parse(self.0.as_bytes());
        fields.find(|(other, _)| other == name).map(|(_, value)| value)
    }
}

/// Writes a fragment, with its `#`.
pub fn write<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let fields = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();

    // A full stop at a link's end would be taken for the end of a sentence.
    format!("#{}", fields.replace('.', "%2E"))
}
