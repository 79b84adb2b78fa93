//! A file of lines that several processes add to. It is never replaced, so no process can be left
//! writing to an old copy.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::files::{make_parent, read_open_file, sync, sync_folder, unless_missing};
use roundel_core::base::text::{self, encode};

/// A missing file is empty.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let Some(file) = unless_missing(File::open(path))? else { return Ok(Vec::new()) };
    // Some network folders have no locks, and scores must still be kept there.
    file.lock_shared().ok();
    read_open_file(&file)
}

/// Adds whole lines, in the encoding that the file has.
pub fn append(path: &Path, lines: &str) -> io::Result<()> {
    let folder = make_parent(path)?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let is_locked = file.lock().is_ok();
    let length = file.metadata()?.len();

    // An editor may have changed the encoding, and a crash may have left half a line.
    let encoding = Encoding::for_bom(&read_at(&mut file, 0, 2)?).map_or(UTF_8, |found| found.0);
    let line_end = encode("\n", encoding);
    let mut bytes = vec![0; (length % line_end.len() as u64) as usize];
    if length > 0 && !read_at(&mut file, length.saturating_sub(2), 2)?.ends_with(&line_end) {
        bytes.extend(line_end);
    }
    bytes.extend(encode(lines, encoding));

    if let Err(error) = file.write_all(&bytes).and_then(|()| sync(&file)) {
        // A reader copes with half a line. With no lock, the end may be another process's by now.
        is_locked.then(|| file.set_len(length));
        return Err(error);
    }
    if length == 0 {
        sync_folder(folder);
    }
    Ok(())
}

/// Writes spaces over the stretches that `find` picks from the file's text. It gives a list for each
/// step, in the file's order. No other byte is written, so an interruption can harm nothing else.
/// Returns whether there were any.
pub fn blank(path: &Path, find: impl FnOnce(&[u8]) -> [Vec<Range<usize>>; 2]) -> io::Result<bool> {
    let opened = unless_missing(File::options().read(true).write(true).open(path))?;
    let Some(mut file) = opened else { return Ok(false) };
    file.lock().ok();
    let bytes = read_open_file(&file)?;
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    let (text, space) = (text::from_utf16(&bytes), encode(" ", encoding));
    let length_in_file = |part: &[u8]| match encoding == UTF_8 {
        true => part.len(),
        false => encode(&String::from_utf8_lossy(part), encoding).len(),
    };
    let steps = find(&text);
    for spans in steps.iter().filter(|spans| !spans.is_empty()) {
        let (mut passed, mut at) = (0, mark);
        for span in spans {
            at += length_in_file(&text[passed..span.start]);
            let length = length_in_file(&text[span.clone()]);
            file.seek(SeekFrom::Start(at as u64))?;
            file.write_all(&space.repeat(length / space.len()))?;
            (at, passed) = (at + length, span.end);
        }
        sync(&file)?;
    }
    Ok(steps.iter().any(|spans| !spans.is_empty()))
}

fn read_at(file: &mut File, offset: u64, most: u64) -> io::Result<Vec<u8>> {
    file.seek(SeekFrom::Start(offset))?;
    let mut bytes = Vec::new();
    Read::take(file, most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
