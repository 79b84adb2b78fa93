//! Finds the records in a file, whatever a disk or an editor has done to it.

use std::borrow::Cow;
use std::io::{self, Read};
use std::iter;
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;

use super::codec::{self, FORMAT, MAX_DEPTH};
use super::damage::{Damage, FileDamage};
use crate::base::text::{self, MAX_LINE_BYTES};
use crate::history::Order;

/// The fields that a line has besides its own.
#[derive(Deserialize)]
pub struct Header<'a> {
    pub format: u64,
    #[serde(rename = "type", borrow, default)]
    pub kind: Cow<'a, str>,
    pub order: Option<Order>,
    #[serde(default)]
    pub restored: Order,
    #[serde(default)]
    pub renamed: [Order; 2],
    #[serde(default)]
    pub altered: bool,
    #[serde(borrow, default)]
    check: Cow<'a, str>,
}

/// What the lines of some kind of file hold.
pub trait Parse: Sized {
    /// `None` if the line holds something else.
    fn parse(header: &Header<'_>, json: &str) -> Option<Self>;

    /// Whether Roundel would give it this checksum.
    fn matches_check(&self, check: &str) -> bool;

    /// What to make of it once it has failed its check. `None` if it can't be used at all.
    fn into_altered(self) -> Option<Self> {
        Some(self)
    }
}

/// A stretch of a file. It has a line, or damage, or both if the line was altered, or neither if it
/// is blank.
pub struct Piece<T> {
    pub span: Range<usize>,
    pub line: Option<T>,
    pub damage: Option<Damage>,
}

impl<T> Piece<T> {
    fn blank(span: Range<usize>) -> Self {
        Self { span, line: None, damage: None }
    }

    fn damaged(span: Range<usize>, damage: Damage) -> Self {
        Self { span, line: None, damage: Some(damage) }
    }
}

/// Splits a file by its braces rather than by its lines, so that neither a lost line end nor an
/// editor's indentation costs a record.
fn pieces<T: Parse>(bytes: &[u8]) -> impl Iterator<Item = Piece<T>> {
    let mut offset = 0;
    iter::from_fn(move || {
        let piece = next_piece(bytes, offset)?;
        offset = piece.span.end;
        Some(piece)
    })
}

fn next_piece<T: Parse>(bytes: &[u8], offset: usize) -> Option<Piece<T>> {
    let start = offset + separators_length(&bytes[offset..]);
    let open_arrays = bytes[offset..start].iter().filter(|&&byte| byte == b'[').count();
    if open_arrays > MAX_DEPTH {
        return Some(Piece::damaged(offset..start, Damage::TooDeep));
    }

    let rest = &bytes[start..];
    if rest.is_empty() {
        return None;
    }

    // Nearly every line is as Roundel wrote it. Its checksum shows that sooner than its braces do.
    let starts_line = start == 0 || bytes[start - 1] == b'\n';
    if starts_line && let Some(length) = codec::written_length(rest) {
        let (line, damage) = decode(&rest[..length], true);
        return Some(Piece { span: start..start + length, line, damage });
    }

    let damage = match codec::object_length(rest) {
        Ok(length) => match decode(&rest[..length], codec::is_as_written(&rest[..length])) {
            // Its braces may have taken in good records, so only its first line is given up.
            (None, Some(Damage::Damaged)) => Damage::Damaged,
            (line, damage) => return Some(Piece { span: start..start + length, line, damage }),
        },
        Err(damage) => damage,
    };

    let length = damage_length(rest);
    let damage = if length > MAX_LINE_BYTES { Damage::TooLong } else { damage };
    Some(Piece::damaged(start..start + length, damage))
}

/// Gives `take` each piece of a file of any length, and each blank stretch around them.
///
/// Only a few megabytes are held at a time. `name_file` turns a read error into the caller's own.
pub fn stream<T: Parse, E>(
    input: impl Read,
    name_file: impl Fn(io::Error) -> E,
    mut take: impl FnMut(Piece<T>) -> Result<(), E>,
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
        let mut used = 0;
        for piece in pieces(&buffer).take_while(|piece| piece.span.start < limit) {
            take(Piece::blank(used..piece.span.start))?;
            used = piece.span.end;
            take(piece)?;
        }
        if used < limit {
            take(Piece::blank(used..limit))?;
            used = limit;
        }

        if is_last {
            return Ok(());
        }
        buffer.drain(..used);
    }
}

/// Gives `take` each line of a file, and returns what is wrong with the rest.
///
/// A line counts as damage if `take` returns false for it.
pub fn read<T: Parse>(
    file: &Path,
    bytes: Vec<u8>,
    mut take: impl FnMut(T) -> bool,
) -> Vec<FileDamage> {
    let mut utf8 = Vec::with_capacity(bytes.len());
    text::reader(&bytes[..]).read_to_end(&mut utf8).expect("reading from memory can't fail");
    drop(bytes);

    let mut reports: Vec<FileDamage> = Vec::new();
    for Piece { span, line, mut damage } in pieces(&utf8) {
        if line.is_some_and(|line| !take(line)) {
            damage = Some(Damage::Damaged);
        }
        let Some(damage) = damage else { continue };

        if let Some(report) = reports.iter_mut().find(|report| report.damage == damage) {
            report.count += 1;
        } else {
            let line = 1 + utf8[..span.start].iter().filter(|&&byte| byte == b'\n').count();
            reports.push(FileDamage { line, ..FileDamage::of_file(file, damage) });
        }
    }
    reports
}

fn decode<T: Parse>(bytes: &[u8], is_as_written: bool) -> (Option<T>, Option<Damage>) {
    // What matches its checksum is as Roundel wrote it, in UTF-8.
    let json = if is_as_written {
        str::from_utf8(bytes).unwrap_or_default().into()
    } else {
        text::decode(bytes)
    };

    let Ok(header) = serde_json::from_str::<Header<'_>>(&json) else {
        return (None, Some(if is_as_written { Damage::Newer } else { Damage::Damaged }));
    };
    if header.format > FORMAT {
        return (None, Some(Damage::Newer));
    }
    let Some(line) = T::parse(&header, &json) else {
        // A line that matches its checksum has a game or a value that this version doesn't know.
        return (None, Some(if is_as_written { Damage::Newer } else { Damage::Damaged }));
    };

    // An editor that only changed the layout or the encoding has altered nothing.
    if is_as_written || line.matches_check(&header.check) {
        return (Some(line), None);
    }
    match line.into_altered() {
        Some(line) => (Some(line), Some(Damage::Altered)),
        None => (None, Some(Damage::Damaged)),
    }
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
