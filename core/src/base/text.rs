//! Text as editors save it: UTF-8, Latin-1, or UTF-16 with its byte-order mark.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes that a line of a file of games, or a stored record, may have.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Decodes text by its byte-order mark or, if it has none, by the encoding that it seems to have.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);

    // A Western European domain makes Latin-1 the likeliest of the legacy encodings.
    let encoding = detector.guess(Some(b"fr"), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    text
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
}
