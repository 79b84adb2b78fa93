//! Records to lines of JSON, and back from whatever a disk or an editor has made of them.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::damage::{Damage, FileDamage};
use super::record::Record;
use roundel_core::base::text::{self, MAX_LINE_BYTES};

pub const FORMAT: u64 = 1;
const MAX_DEPTH: usize = 64;
/// Bad stretches stay in their file, so a huge amount needn't be copied too.
const MAX_EXCERPT_BYTES: usize = 4 << 20;

#[derive(Serialize)]
struct Versioned<'a, R> {
    format: u64,
    #[serde(flatten)]
    record: &'a R,
}

#[derive(Deserialize)]
struct Header<'a> {
    format: u64,
    #[serde(rename = "type", borrow, default)]
    kind: Cow<'a, str>,
    #[serde(borrow, default)]
    check: Cow<'a, str>,
}

/// One line, ending in a checksum of all that comes before it.
pub fn encode(record: &impl Serialize) -> String {
    let body = body(record);
    format!("{body}{}\n", ending(body.as_bytes()))
}

/// For a file that people may edit: indented, and with no checksum.
pub fn encode_pretty(record: &Record) -> String {
    serde_json::to_string_pretty(&Versioned { format: FORMAT, record }).expect(ENCODABLE) + "\n"
}

const ENCODABLE: &str = "a record's maps have only text for keys";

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

/// A stretch of a file: a record, some damage, or an altered record, which is both.
pub struct Piece {
    pub span: Range<usize>,
    pub record: Option<Record>,
    pub damage: Option<Damage>,
}

/// Finds records by their braces rather than by lines, so that neither a lost line end nor an
/// editor's indentation costs one.
pub fn pieces(bytes: &[u8]) -> impl Iterator<Item = Piece> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + separators(&bytes[at..]);
        if bytes[at..start].iter().filter(|&&byte| byte == b'[').count() > MAX_DEPTH {
            let span = std::mem::replace(&mut at, start)..start;
            return Some(Piece { span, record: None, damage: Some(Damage::TooDeep) });
        }
        let rest = Some(&bytes[start..]).filter(|rest| !rest.is_empty())?;
        let read = object_length(rest).and_then(|length| match decode(&rest[..length]) {
            (None, Some(Damage::Damaged)) => Err(Damage::Damaged),
            (record, damage) => Ok((length, record, damage)),
        });
        let (length, record, damage) = read.unwrap_or_else(|damage| {
            let length = damage_length(rest);
            (length, None, Some(if length > MAX_LINE_BYTES { Damage::TooLong } else { damage }))
        });
        at = start + length;
        Some(Piece { span: start..at, record, damage })
    })
}

/// Gives `take` each piece of a file of any length, with its bytes. Only a few megabytes are held
/// at a time. `failed` names the file in an error.
pub fn stream<E>(
    input: impl Read,
    failed: impl Fn(io::Error) -> E,
    mut take: impl FnMut(Piece, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    // A piece is taken only with this much after its start, so no record is cut by the buffer's end.
    const AHEAD: usize = 2 * MAX_LINE_BYTES;
    let (mut input, mut buffer) = (text::reader(input), Vec::new());
    loop {
        let room = (4 * AHEAD - buffer.len()) as u64;
        let is_last =
            (&mut input).take(room).read_to_end(&mut buffer).map_err(&failed)? < room as usize;
        let mut used = if is_last { buffer.len() } else { buffer.len() - AHEAD };
        let limit = used;
        for piece in pieces(&buffer).take_while(|piece| piece.span.start < limit) {
            let bytes = &buffer[piece.span.clone()];
            used = used.max(piece.span.end);
            take(piece, bytes)?;
        }
        if is_last {
            return Ok(());
        }
        buffer.drain(..used);
    }
}

/// The records of a file that `take` accepts, and what is wrong with the rest.
pub fn read<T>(
    file: &Path,
    bytes: &[u8],
    take: impl Fn(Record) -> Option<T>,
) -> (Vec<T>, Vec<FileDamage>) {
    let bytes = text::from_utf16(bytes);
    let (mut records, mut reports) = (Vec::new(), Vec::<FileDamage>::new());
    for Piece { span, record, mut damage } in pieces(&bytes) {
        match record.map(&take) {
            Some(Some(taken)) => records.push(taken),
            Some(None) => damage = Some(Damage::Damaged),
            None => (),
        }
        let Some(damage) = damage else { continue };
        let index = reports.iter().position(|report| report.damage == damage);
        let index = index.unwrap_or_else(|| {
            let line = 1 + bytes[..span.start].iter().filter(|&&byte| byte == b'\n').count();
            reports.push(FileDamage {
                file: file.into(),
                damage,
                line,
                count: 0,
                bytes: Vec::new(),
            });
            reports.len() - 1
        });
        reports[index].count += 1;
        let kept = &mut reports[index].bytes;
        let room = MAX_EXCERPT_BYTES.saturating_sub(kept.len());
        kept.extend(bytes[span].iter().chain(b"\n").take(room));
    }
    (records, reports)
}

/// Whether a record matches its checksum, and so is as we wrote it.
fn is_as_written(bytes: &[u8]) -> bool {
    let body_length = bytes.len().saturating_sub(ending(b"").len());
    bytes.ends_with(ending(&bytes[..body_length]).as_bytes())
}

/// We write UTF-8. Any other record has been through an editor.
pub fn text_of(record: &[u8]) -> Cow<'_, str> {
    if is_as_written(record) { String::from_utf8_lossy(record) } else { text::decode(record) }
}

fn decode(bytes: &[u8]) -> (Option<Record>, Option<Damage>) {
    let (json, as_written) = (text_of(bytes), || is_as_written(bytes));
    let Ok(header) = serde_json::from_str::<Header<'_>>(&json) else {
        return (None, Some(Damage::Damaged));
    };
    if header.format > FORMAT {
        return (None, Some(Damage::Newer));
    }
    match Record::parse(&header.kind, &json) {
        // Whole, but with a game or a field's value that this version doesn't know.
        None if as_written() => (None, Some(Damage::Newer)),
        None => (None, Some(Damage::Damaged)),
        Some(record) => {
            let is_sound = as_written()
                || header.check.is_empty()
                || checksum(body(&record).as_bytes()) == header.check;
            (Some(record), (!is_sound).then_some(Damage::Altered))
        }
    }
}

/// Space, byte-order marks, DOS's end mark, and the punctuation of an array of records.
fn separators(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' | 0x1A, after @ ..]
    | [0xEF, 0xBB, 0xBF, after @ ..] = rest
    {
        rest = after;
    }
    bytes.len() - rest.len()
}

/// The length of the JSON object that starts `bytes`, judged by its brackets and quotes.
pub fn object_length(bytes: &[u8]) -> Result<usize, Damage> {
    if bytes.first() != Some(&b'{') {
        return Err(Damage::Damaged);
    }
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    for (index, &byte) in bytes.iter().take(MAX_LINE_BYTES).enumerate() {
        match byte {
            b'\n' | b'\r' if in_string || bytes.get(index + 1) == Some(&b'{') => {
                return Err(Damage::Damaged);
            }
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => (),
            b'{' | b'[' if depth == MAX_DEPTH => return Err(Damage::TooDeep),
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return Ok(index + 1),
            b'}' | b']' => depth -= 1,
            _ => (),
        }
    }
    Err(if bytes.len() > MAX_LINE_BYTES { Damage::TooLong } else { Damage::Damaged })
}

/// Damage runs to the end of its line, or to a record that starts within the line.
fn damage_length(bytes: &[u8]) -> usize {
    let ends_damage = |index: &usize| match bytes[*index] {
        b'\n' | b'\r' => true,
        b'{' => bytes[*index..].starts_with(b"{\"format\""),
        _ => false,
    };
    (1..bytes.len()).find(ends_damage).unwrap_or(bytes.len())
}
