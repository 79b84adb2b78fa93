//! An `INPUT` argument: a file, `-` for standard input, or the text itself.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use crate::cli::output::{complain, progress_bar};
use crate::platform::files::{self, AtPath};
use roundel_core::games::reversi::notation::{self, GameRecord};

/// Where a command's games come from.
#[derive(clap::Args)]
pub struct Input {
    /// Moves such as f5d6c3, OBF, GGF, PGN or WTHOR: a file, - for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: OsString,
}

/// The games that `input` holds. No moves at all are the start of a game.
fn read_games(input: &OsStr) -> anyhow::Result<Vec<GameRecord>> {
    let path = Path::new(input);
    let bytes = if input.is_empty() {
        return Ok(vec![GameRecord::default()]);
    } else if input == "-" {
        files::read_limited(io::stdin().lock(), 0).context("standard input")?
    } else if path.exists() {
        files::read_file(path).at(path)?
    } else if looks_like_a_file(path) {
        bail!("{}: no such file", path.display());
    } else {
        input.to_string_lossy().as_bytes().into()
    };
    Ok(notation::read(&bytes, &|name| files::read_beside(path, name))?)
}

/// Writes what `describe` makes of each good game, with its number if there are several. Bad
/// games are reported, and fail the command at the end.
pub fn for_each_game(
    Input { input }: &Input,
    out: &mut impl Write,
    mut describe: impl FnMut(&GameRecord, Option<usize>) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let games = read_games(input)?;
    let (bar, mut bad) = (progress_bar(games.len(), "games".into()), 0);
    let (mut unwritten, mut written_at) = (String::new(), Instant::now());
    for (number, game) in (1..).zip(&games) {
        let shown_number = (games.len() > 1).then_some(number);
        for caveat in &game.caveats {
            let place = shown_number.map(|number| format!("game {number}: ")).unwrap_or_default();
            bar.suspend(|| complain(format_args!("warning: {place}{caveat}")));
        }
        match game.outcome().map_err(Into::into).and_then(|_| describe(game, shown_number)) {
            Ok(text) => unwritten += &text,
            Err(error) if games.len() == 1 => return Err(error),
            Err(error) => {
                bar.suspend(|| complain(format_args!("game {number}: {error}")));
                bad += 1;
            }
        }
        bar.inc(1);
        // The bar is redrawn around each write, which is too slow to do for every quick game.
        if written_at.elapsed() > Duration::from_millis(50) || number == games.len() {
            bar.suspend(|| out.write_all(unwritten.as_bytes()).and_then(|()| out.flush()))?;
            unwritten.clear();
            written_at = Instant::now();
        }
    }
    if bad > 0 {
        bail!("{bad} of {} games are left out", games.len());
    }
    Ok(())
}

/// Without this, a missing `games/f5.txt` would be read as the move f5.
fn looks_like_a_file(path: &Path) -> bool {
    let is_word = |text: &str| text.len() > 1 && text.bytes().all(|b| b.is_ascii_alphabetic());
    let is_format = |extension: &str| extension.len() <= 4 && is_word(extension);
    path.extension().and_then(OsStr::to_str).is_some_and(is_format) || path.has_root()
}
