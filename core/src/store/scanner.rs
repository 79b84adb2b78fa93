//! Finds the records in a file, whatever a disk or an editor has done to it.

use std::borrow::Cow;
use std::io::{self, Read};
use std::iter;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;

use super::codec::{self, FORMAT, MAX_DEPTH};
use super::damage::{Damage, FileDamage};
use super::record::Record;
use crate::base::text::{self, MAX_LINE_BYTES};
use crate::games::ufo::Replay;

/// The limit on a copy of a file's bad stretches. They also stay in the file.
const MAX_EXCERPT_BYTES: usize = 4 << 20;

/// The fields that every record has.
#[derive(Deserialize)]
struct Header<'a> {
    format: u64,
    #[serde(rename = "type", borrow, default)]
    kind: Cow<'a, str>,
    #[serde(borrow, default)]
    check: Cow<'a, str>,
}

/// A stretch of a file. It has a record, or damage, or both if the record was altered.
pub struct Piece {
    pub span: Range<usize>,
    pub record: Option<Record>,
    pub damage: Option<Damage>,
}

impl Piece {
    fn damaged(span: Range<usize>, damage: Damage) -> Self {
        Self { span, record: None, damage: Some(damage) }
    }
}

/// Splits a file by its braces rather than by its lines, so that neither a lost line end nor an
/// editor's indentation costs a record.
pub fn pieces(bytes: &[u8]) -> impl Iterator<Item = Piece> {
    let mut offset = 0;
    iter::from_fn(move || {
        let piece = next_piece(bytes, offset)?;
        offset = piece.span.end;
        Some(piece)
    })
}

fn next_piece(bytes: &[u8], offset: usize) -> Option<Piece> {
    let start = offset + separators_length(&bytes[offset..]);
    let open_arrays = bytes[offset..start].iter().filter(|&&byte| byte == b'[').count();
    if open_arrays > MAX_DEPTH {
        return Some(Piece::damaged(offset..start, Damage::TooDeep));
    }

    let rest = &bytes[start..];
    if rest.is_empty() {
        return None;
    }

    let damage = match codec::object_length(rest) {
        Ok(length) => match decode(&rest[..length]) {
            // Its braces may have taken in good records, so only its first line is given up.
            (None, Some(Damage::Damaged)) => Damage::Damaged,
            (record, damage) => return Some(Piece { span: start..start + length, record, damage }),
        },
        Err(damage) => damage,
    };

    let length = damage_length(rest);
    let damage = if length > MAX_LINE_BYTES { Damage::TooLong } else { damage };
    Some(Piece::damaged(start..start + length, damage))
}

/// Gives `take` each piece of a file of any length, with its bytes.
///
/// Only a few megabytes are held at a time. `name_file` turns a read error into the caller's own.
pub fn stream<E>(
    input: impl Read,
    name_file: impl Fn(io::Error) -> E,
    mut take: impl FnMut(Piece, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    // A piece is taken only if this much follows its start, so the buffer's end cuts no record.
    const LOOKAHEAD: usize = 2 * MAX_LINE_BYTES;
    const BUFFER_BYTES: usize = 4 * LOOKAHEAD;

    let mut input = text::reader(input);
    let mut buffer = Vec::new();
    loop {
        let room = BUFFER_BYTES - buffer.len();
        let added = (&mut input).take(room as u64).read_to_end(&mut buffer).map_err(&name_file)?;
        let is_last = added < room;

        let limit = if is_last { buffer.len() } else { buffer.len() - LOOKAHEAD };
        let mut used = limit;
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
    let mut records = Vec::new();
    let mut reports = Vec::new();

    for Piece { span, record, mut damage } in pieces(&bytes) {
        if let Some(record) = record {
            match take(record) {
                Some(taken) => records.push(taken),
                None => damage = Some(Damage::Damaged),
            }
        }
        if let Some(damage) = damage {
            add_damage(&mut reports, file, damage, &bytes, span);
        }
    }
    (records, reports)
}

/// Counts a bad stretch in the report for its kind of damage, and copies it there.
fn add_damage(
    reports: &mut Vec<FileDamage>,
    file: &Path,
    damage: Damage,
    bytes: &[u8],
    span: Range<usize>,
) {
    let index = reports.iter().position(|report| report.damage == damage);
    let index = index.unwrap_or_else(|| {
        let line = 1 + bytes[..span.start].iter().filter(|&&byte| byte == b'\n').count();
        reports.push(FileDamage { file: file.into(), damage, line, count: 0, bytes: Vec::new() });
        reports.len() - 1
    });

    let report = &mut reports[index];
    let room = MAX_EXCERPT_BYTES.saturating_sub(report.bytes.len());
    report.count += 1;
    report.bytes.extend(bytes[span].iter().chain(b"\n").take(room));
}

/// The replay in a file from anywhere, if it holds exactly one, and any damage that was found.
pub fn read_replay(bytes: &[u8]) -> (Option<Replay>, Option<Damage>) {
    let (mut replays, reports) = read(Path::new(""), bytes, Record::into_replay);
    let replay = if replays.len() == 1 { replays.pop() } else { None };
    (replay, reports.iter().map(|report| report.damage).max())
}

fn decode(bytes: &[u8]) -> (Option<Record>, Option<Damage>) {
    let json = codec::text_of(bytes);
    let Ok(header) = serde_json::from_str::<Header<'_>>(&json) else {
        return (None, Some(Damage::Damaged));
    };
    if header.format > FORMAT {
        return (None, Some(Damage::Newer));
    }

    let is_as_written = codec::is_as_written(bytes);
    let Some(record) = Record::parse(&header.kind, &json) else {
        // A record that matches its checksum has a game or a value that this version doesn't know.
        return (None, Some(if is_as_written { Damage::Newer } else { Damage::Damaged }));
    };

    // An editor that only changed the layout or the encoding has altered nothing.
    let is_sound =
        is_as_written || header.check.is_empty() || codec::checksum_of(&record) == header.check;
    (Some(record), (!is_sound).then_some(Damage::Altered))
}

/// Skips space, byte-order marks, DOS's end mark, and the punctuation of an array of records.
fn separators_length(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' | 0x1A, after @ ..]
    | [0xEF, 0xBB, 0xBF, after @ ..] = rest
    {
        rest = after;
    }
    bytes.len() - rest.len()
}

/// Damage runs to the end of its line, or to a record that starts within the line.
fn damage_length(bytes: &[u8]) -> usize {
    let ends_damage = |&index: &usize| match bytes[index] {
        b'\n' | b'\r' => true,
        b'{' => bytes[index..].starts_with(b"{\"format\""),
        _ => false,
    };
    (1..bytes.len()).find(ends_damage).unwrap_or(bytes.len())
}
