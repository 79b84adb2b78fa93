//! Text as editors save it.

use std::borrow::Cow;

pub const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Or Latin-1, which only shows when the bytes aren't valid UTF-8.
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Judges by a byte-order mark, or by where the zero bytes of leading ASCII fall.
    pub fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, _, 0, ..] | [0xFF, 0xFE] | [1..=127, 0, 1..=127, 0, ..] => Self::Utf16Le,
            [0xFE, 0xFF, 0, _, ..] | [0xFE, 0xFF] | [0, 1..=127, 0, 1..=127, ..] => Self::Utf16Be,
            [0xFF, 0xFE, rest @ ..] if rest.contains(&0) => Self::Utf16Le,
            [0xFE, 0xFF, rest @ ..] if rest.contains(&0) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Converts UTF-16 and drops a byte-order mark. Other bytes stay as they are, valid or not.
pub fn narrow(bytes: &[u8]) -> Cow<'_, [u8]> {
    let unit = match Encoding::of(bytes) {
        Encoding::Utf8 => return bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes).into(),
        Encoding::Utf16Le => u16::from_le_bytes,
        Encoding::Utf16Be => u16::from_be_bytes,
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit).skip_while(|&unit| unit == 0xFEFF);
    let text: String = char::decode_utf16(units).map(|c| c.unwrap_or('\u{FFFD}')).collect();
    text.into_bytes().into()
}

/// Reads bytes as UTF-8 or, failing that, as Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.iter().copied().map(char::from).collect::<String>().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_as_the_same_text() {
        for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
            for text in ["Zoë 小明 🎯", "\u{FEFF}Zoë 小明 🎯"] {
                assert_eq!(decode(&narrow(&encoding.encode(text))), "Zoë 小明 🎯");
            }
        }
        assert_eq!(decode(&narrow(b"Zo\xEB")), "Zoë");
    }
}
