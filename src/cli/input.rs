//! An `INPUT` argument: a file, `-` for standard input, or the text itself.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use anyhow::{Context, bail};

use super::complain;
use crate::reversi::notation::{self, Record};
use crate::text;

/// No moves at all are the start of a game.
pub fn read_games(input: &OsStr) -> anyhow::Result<Vec<Record>> {
    Ok(if input.is_empty() { vec![Record::default()] } else { notation::read(&read(input)?)? })
}

/// Gives `take` each good game and its number. Bad ones are reported, and fail it at the end.
pub fn for_each_game(
    games: &[Record],
    mut take: impl FnMut(usize, &Record) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut bad = 0;
    for (number, game) in (1..).zip(games) {
        match &game.fault {
            None => take(number, game)?,
            Some(fault) if games.len() == 1 => bail!("{fault}"),
            Some(fault) => {
                complain(format_args!("game {number}: {fault}"));
                bad += 1;
            }
        }
    }
    if bad > 0 {
        bail!("{bad} of {} games could not be read", games.len());
    }
    Ok(())
}

fn read(input: &OsStr) -> anyhow::Result<String> {
    let path = Path::new(input);
    let bytes = if input == "-" {
        text::read_limited(io::stdin().lock(), 0).context("standard input")?
    } else if path.exists() {
        text::read_file(path).with_context(|| path.display().to_string())?
    } else if looks_like_a_file(path) {
        bail!("{}: no such file", path.display());
    } else {
        return Ok(input.to_string_lossy().into_owned());
    };
    Ok(text::decode(&text::narrow(&bytes)).into_owned())
}

/// Without this, a missing `games/f5.txt` would be read as the move f5.
fn looks_like_a_file(path: &Path) -> bool {
    let is_word = |text: &str| text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic());
    let is_format = |extension: &str| extension.len() <= 4 && is_word(extension);
    path.extension().and_then(OsStr::to_str).is_some_and(is_format) || path.has_root()
}
