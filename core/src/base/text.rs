//! Text as editors save it: UTF-8, Latin-1, or UTF-16 with its byte-order mark.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes that a line of a file of games, or a stored record, may have.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// An encoding is guessed from about so many bytes. Guessing is far slower than decoding.
const SAMPLE_BYTES: usize = 64 << 10;

/// Decodes text by its byte-order mark or, if it has none, by the encoding that it seems to have.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        let (text, _) = encoding.decode_with_bom_removal(bytes);
        return text;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }

    let (text, _) = legacy_encoding(bytes).decode_without_bom_handling(bytes);
    text
}

/// Guesses the encoding of text that isn't UTF-8, from its first lines that aren't ASCII.
fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut room = SAMPLE_BYTES;

    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        let sample = &line[..line.len().min(room)];
        detector.feed(sample, false);
        room -= sample.len();
        if room == 0 {
            break;
        }
    }
    // A sample that is cut off may end within a character.
    detector.feed(&[], room > 0);

    // A Western European domain makes Latin-1 the likeliest of the legacy encodings.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// A name as it is shown or written out, with nothing in it that acts on the text around it.
///
/// Control characters and line breaks become spaces. The codes that set the direction of what
/// follows are left out; a right-to-left script reads correctly without them.
///
/// ```
/// use roundel_core::base::text::inert;
///
/// assert_eq!(inert("Ann\u{202E}\nLee"), "Ann Lee");
/// ```
pub fn inert(name: &str) -> Cow<'_, str> {
    if !name.contains(|character| is_break(character) || sets_direction(character)) {
        return name.into();
    }

    let text = name.replace(sets_direction, "").replace(is_break, " ");
    // An empty name would stand for nobody.
    if text.is_empty() { "\u{FFFD}".into() } else { text.into() }
}

fn is_break(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Whether it starts or ends one of Unicode's embeddings, overrides or isolates.
fn sets_direction(character: char) -> bool {
    matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Turns UTF-16 with a byte-order mark into UTF-8 as it is read. Any mark is dropped, and other
/// bytes pass through, so that a caller can [`decode`] them a line at a time.
pub fn reader(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<u8> {
        let mut converted = Vec::new();
        reader(bytes).read_to_end(&mut converted).unwrap();
        converted
    }

    #[test]
    fn every_encoding_reads_as_the_same_text() {
        let text = "Zoë 小明 🎯";
        let marked = format!("\u{FEFF}{text}");
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();

        for bytes in [text.as_bytes(), marked.as_bytes(), &little_endian[..], &big_endian[..]] {
            assert_eq!(decode(bytes), text);
            assert_eq!(read(bytes), text.as_bytes());
        }
    }

    #[test]
    fn the_reader_leaves_latin_1_as_it_is() {
        assert_eq!(read(b"Zo\xEB"), b"Zo\xEB");
    }

    #[test]
    fn names_in_latin_1_are_not_taken_for_another_legacy_encoding() {
        let names =
            "Zoë Émile Ångström Müller Peña João Søren Çelik Loïc Straße Hélène Noël Niccolò";
        for name in names.split(' ').chain([names]) {
            for text in [name.into(), format!(r#"{{"player":"{name}"}}"#), format!("PB[{name}]")] {
                assert_eq!(decode(&encoding_rs::mem::encode_latin1_lossy(&text)), text);
            }
        }
    }

    #[test]
    fn a_long_file_is_decoded_by_the_encoding_of_its_first_names() {
        for (name, encoding) in [
            ("Hélène", encoding_rs::WINDOWS_1252),
            ("Мельников Александр", encoding_rs::WINDOWS_1251),
        ] {
            let text =
                "1. f5 d6\n".repeat(10_000) + &format!("[Black \"{name}\"]\n").repeat(10_000);
            let (bytes, ..) = encoding.encode(&text);
            assert!(decode(&bytes) == text, "{name}");
        }
    }

    #[test]
    fn a_name_loses_only_what_would_act_on_the_text_around_it() {
        assert_eq!(inert("\u{2067}a\u{202E}b\u{2028}c\u{1B}"), "ab c ");
        assert_eq!(inert("\u{202E}"), "\u{FFFD}");
        for name in ["", "ليلى", "علی\u{200C}رضا", "👩‍👩‍👧"] {
            assert_eq!(inert(name), name);
        }
    }
}
