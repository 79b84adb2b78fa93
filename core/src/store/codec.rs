//! The line of JSON that holds one record: its format's number, its fields and its checksum.

use std::borrow::Cow;

use serde::Serialize;

use super::damage::Damage;
use crate::base::text::{self, MAX_LINE_BYTES};

/// The version of the format that is written.
pub const FORMAT: u64 = 1;

/// The limit on how deeply a record's brackets nest.
pub const MAX_DEPTH: usize = 64;

const ENCODABLE: &str = "a record's maps have only text for keys";

#[derive(Serialize)]
struct Versioned<'a, R> {
    format: u64,
    #[serde(flatten)]
    record: &'a R,
}

/// One line, which ends in a checksum of all that comes before it.
pub fn encode(record: &impl Serialize) -> String {
    let body = body(record);
    format!("{body}{}\n", ending(body.as_bytes()))
}

/// For a file that people may edit: indented, and with no checksum.
pub fn encode_pretty(record: &impl Serialize) -> String {
    serde_json::to_string_pretty(&Versioned { format: FORMAT, record }).expect(ENCODABLE) + "\n"
}

/// The checksum that [`encode`] gives a record.
pub fn checksum_of(record: &impl Serialize) -> String {
    checksum(body(record).as_bytes())
}

/// A record's JSON without its closing brace.
fn body(record: &impl Serialize) -> String {
    let mut json = serde_json::to_string(&Versioned { format: FORMAT, record }).expect(ENCODABLE);
    json.pop();
    json
}

/// What follows a body: its checksum, and the closing brace.
fn ending(body: &[u8]) -> String {
    format!(r#","check":"{}"}}"#, checksum(body))
}

fn checksum(body: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(body))
}

/// Whether a record's bytes match their checksum, and so are as Roundel wrote them.
pub fn is_as_written(record: &[u8]) -> bool {
    let body_length = record.len().saturating_sub(ending(b"").len());
    record.ends_with(ending(&record[..body_length]).as_bytes())
}

/// Decodes a record's bytes. Roundel writes UTF-8, but an editor may have used another encoding.
pub fn text_of(record: &[u8]) -> Cow<'_, str> {
    if is_as_written(record) { String::from_utf8_lossy(record) } else { text::decode(record) }
}

/// Puts a record on one line. That is safe because JSON has line ends only between its tokens.
pub fn one_line(record: &[u8]) -> String {
    let mut line: String = text_of(record).split(['\r', '\n']).map(str::trim).collect();
    line.push('\n');
    line
}

/// The length of the JSON object that starts `bytes`, judged by its brackets and quotes.
pub fn object_length(bytes: &[u8]) -> Result<usize, Damage> {
    if bytes.first() != Some(&b'{') {
        return Err(Damage::Damaged);
    }

    let mut depth = 0;
    let mut in_string = false;
    let mut is_escaped = false;
    for (index, &byte) in bytes.iter().take(MAX_LINE_BYTES).enumerate() {
        match byte {
            // The record was cut short, and the next one starts on the following line.
            b'\n' | b'\r' if in_string || bytes.get(index + 1) == Some(&b'{') => {
                return Err(Damage::Damaged);
            }
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => (),
            b'{' | b'[' if depth == MAX_DEPTH => return Err(Damage::TooDeep),
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return Ok(index + 1),
            b'}' | b']' => depth -= 1,
            _ => (),
        }
    }

    if bytes.len() > MAX_LINE_BYTES { Err(Damage::TooLong) } else { Err(Damage::Damaged) }
}
