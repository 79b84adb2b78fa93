//! The line of JSON that holds one record: its format's number, its fields and its checksum.

use serde::Serialize;

use super::damage::Damage;
use crate::base::text::MAX_LINE_BYTES;

/// The version of the format that is written.
pub const FORMAT: u64 = 2;

/// The limit on how deeply a record's brackets nest.
pub const MAX_DEPTH: usize = 64;

const ENDING_BYTES: usize = r#","check":"00000000"}"#.len();

const ENCODABLE: &str = "a record's maps have only text for keys";

#[derive(Serialize)]
struct Versioned<'a, R> {
    format: u64,
    #[serde(flatten)]
    record: &'a R,
}

/// One line, which ends in a checksum of all that comes before it.
pub fn encode(format: u64, record: &impl Serialize) -> String {
    let body = body(format, record);
    format!("{body}{}\n", ending(body.as_bytes()))
}

/// The checksum that [`encode`] gives a record.
pub fn checksum_of(format: u64, record: &impl Serialize) -> String {
    checksum(body(format, record).as_bytes())
}

/// A record's JSON without its closing brace.
fn body(format: u64, record: &impl Serialize) -> String {
    let mut json = serde_json::to_string(&Versioned { format, record }).expect(ENCODABLE);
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
    let body_length = record.len().saturating_sub(ENDING_BYTES);
    record.ends_with(ending(&record[..body_length]).as_bytes())
}

/// The length of the line that starts `bytes`, if it is as Roundel wrote it.
pub fn written_length(bytes: &[u8]) -> Option<usize> {
    let length = memchr::memchr(b'\n', &bytes[..bytes.len().min(MAX_LINE_BYTES)])?;
    is_as_written(&bytes[..length]).then_some(length)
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
