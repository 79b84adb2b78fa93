//! An `INPUT` argument: a file, `-` for standard input, or the text itself.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use crate::cli::output::{complain, progress_bar};
use crate::platform::files::{self, AtPath};
use roundel_core::games::reversi::notation::{self, GameRecord};

/// How long output is held back. The progress bar is redrawn around each write, which is too slow
/// to do for every quick game.
const WRITE_INTERVAL: Duration = Duration::from_millis(50);

/// Where a command's games come from.
#[derive(clap::Args)]
pub struct Input {
    /// Moves such as f5d6c3, OBF, GGF, PGN or WTHOR: a file, - for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: OsString,
}

impl Input {
    /// Reads the games, and describes all of them by [`describe_some`].
    pub fn describe_games(
        &self,
        out: &mut impl Write,
        describe: impl FnMut(&GameRecord, Option<usize>) -> anyhow::Result<String>,
    ) -> anyhow::Result<()> {
        describe_some(&self.read_games()?, |_| true, out, describe)
    }

    /// Reads all the games. An empty argument stands for a game with no moves yet.
    pub fn read_games(&self) -> anyhow::Result<Vec<GameRecord>> {
        if self.input.is_empty() {
            return Ok(vec![GameRecord::default()]);
        }

        let path = Path::new(&self.input);
        let bytes = if self.input == "-" {
            files::read_limited(io::stdin().lock(), 0).context("standard input")?
        } else if path.exists() {
            files::read_file(path).at(path)?
        } else if looks_like_a_file(path) {
            bail!("{}: no such file", path.display());
        } else {
            self.input.as_encoded_bytes().to_vec()
        };

        Ok(notation::read(&bytes, &|name| files::read_beside(path, name))?)
    }
}

/// Writes the text that `describe` makes of each wanted game. If there are several games,
/// `describe` also gets the game's number, and an invalid one is reported and skipped. The command
/// then fails at the end.
pub fn describe_some(
    games: &[GameRecord],
    is_wanted: impl Fn(&GameRecord) -> bool,
    out: &mut impl Write,
    mut describe: impl FnMut(&GameRecord, Option<usize>) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let has_several = games.len() > 1;
    let games: Vec<_> = (1..).zip(games).filter(|(_, game)| is_wanted(game)).collect();

    let bar = progress_bar(games.len(), "games".into());
    let mut skipped = 0;
    let mut unwritten = String::new();
    let mut written_at = Instant::now();

    for (index, &(number, game)) in games.iter().enumerate() {
        let shown_number = if has_several { Some(number) } else { None };
        for caveat in &game.caveats {
            bar.suspend(|| warn(caveat, shown_number));
        }

        let description = match game.outcome() {
            Ok(_) => describe(game, shown_number),
            Err(error) => Err(error.into()),
        };
        match description {
            Ok(text) => unwritten += &text,
            Err(error) if has_several => {
                bar.suspend(|| complain(format_args!("game {number}: {error}")));
                skipped += 1;
            }
            Err(error) => return Err(error),
        }
        bar.inc(1);

        if written_at.elapsed() > WRITE_INTERVAL || index + 1 == games.len() {
            bar.suspend(|| {
                out.write_all(unwritten.as_bytes())?;
                out.flush()
            })?;
            unwritten.clear();
            written_at = Instant::now();
        }
    }

    if skipped > 0 {
        bail!("{skipped} of {} games are left out", games.len());
    }
    Ok(())
}

fn warn(caveat: &impl Display, game_number: Option<usize>) {
    match game_number {
        Some(number) => complain(format_args!("warning: game {number}: {caveat}")),
        None => complain(format_args!("warning: {caveat}")),
    }
}

/// Whether `path` starts at the root, or has an extension of two to four letters. Without this
/// check, a missing `games/f5.txt` would be read as the move f5.
fn looks_like_a_file(path: &Path) -> bool {
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_letters = extension.bytes().all(|byte| byte.is_ascii_alphabetic());

    path.has_root() || (is_letters && (2..=4).contains(&extension.len()))
}
