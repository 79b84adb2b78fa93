//! Text as editors save it: UTF-8, Latin-1, or UTF-16 with its byte-order mark.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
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

/// Turns UTF-16 into UTF-8, and leaves any other bytes as they are. The store then decodes record
/// by record, so that one damaged byte can't change how the rest of a file is read.
pub fn reader(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Does what [`reader`] does, to a whole file.
pub fn from_utf16(bytes: &[u8]) -> Vec<u8> {
    let mut converted = Vec::with_capacity(bytes.len());
    reader(bytes).read_to_end(&mut converted).expect("reading from memory can't fail");
    converted
}

/// Encodes text as UTF-8, UTF-16LE or UTF-16BE. `encoding_rs` reads UTF-16, but doesn't write it.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_8 {
        text.into()
    } else if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::UTF_16BE;

    use super::*;

    #[test]
    fn every_encoding_reads_as_the_same_text() {
        assert_eq!(decode("Zoë 小明 🎯".as_bytes()), "Zoë 小明 🎯");
        for encoding in [UTF_8, UTF_16LE, UTF_16BE] {
            let bytes = encode("\u{FEFF}Zoë 小明 🎯", encoding);
            assert_eq!(decode(&bytes), "Zoë 小明 🎯");
            assert_eq!(from_utf16(&bytes), "Zoë 小明 🎯".as_bytes());
        }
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
