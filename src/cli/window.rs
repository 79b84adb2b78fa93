//! The arguments of the `roundel` command.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use crate::platform::{self, language};
use roundel_core::games::Game;
use roundel_core::games::duel::Opponent;
use roundel_core::games::ufo::Mode;
use roundel_core::history::clean_name;

/// How the window is drawn.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Renderer {
    Software,
    Gpu,
}

/// What to open at the start.
#[derive(Clone)]
pub enum Target {
    Game(Game),
    File(PathBuf),
}

/// Parses a [`Target`]. A word that names no game is a file only if it exists or has an extension,
/// so a misspelt game gets clap's list of the games.
#[derive(Clone)]
struct TargetParser;

impl TypedValueParser for TargetParser {
    type Value = Target;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        word: &OsStr,
    ) -> Result<Target, clap::Error> {
        let path = PathBuf::from(word);
        match EnumValueParser::new().parse_ref(command, argument, word) {
            Ok(game) => Ok(Target::Game(game)),
            Err(_) if path.exists() || path.extension().is_some() => Ok(Target::File(path)),
            Err(error) => Err(error),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Game::ALL.iter().filter_map(Game::to_possible_value)))
    }
}

/// Tic-tac-toe, Reversi on a 3D board, and Hit UFO.
#[derive(Parser)]
#[command(name = "roundel", version)]
pub struct Arguments {
    /// A game to continue or start, or a file to open: Reversi games or a Hit UFO replay
    #[arg(value_name = "GAME|FILE", value_parser = TargetParser)]
    pub target: Option<Target>,
    /// Start a new board game against a friend or a computer level, moving first
    #[arg(long, value_name = "friend|LEVEL", requires = "target")]
    pub opponent: Option<Opponent>,
    /// Start a new game that this seed repeats. It isn't ranked
    #[arg(long, value_name = "N", requires = "target")]
    pub seed: Option<u64>,
    /// Continue or start this mode of Hit UFO, or open the map of its Tour
    #[arg(long, requires = "target")]
    pub mode: Option<Mode>,
    /// Play as this player, who is added if they are new
    #[arg(long, value_name = "NAME", value_parser = clean_name)]
    pub player: Option<String>,
    /// How to draw [default: software; gpu on macOS]
    #[arg(long)]
    renderer: Option<Renderer>,
    /// This is the second renderer to be tried
    #[arg(long, hide = true)]
    last_resort: Option<Renderer>,
    /// With `ufo`: play for a moment, and fail unless the picture moves
    #[arg(long, hide = true, requires = "target")]
    pub self_check: bool,
    /// The language for this run, instead of the one in Settings
    #[arg(long, value_parser = language::tags(), ignore_case = true)]
    pub lang: Option<String>,
}

impl Arguments {
    /// Parses this process's arguments, and checks that they go together.
    pub fn read() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse()?;
        arguments.check()?;
        Ok(arguments)
    }

    /// The renderer that this process should use.
    pub fn renderer(&self) -> Renderer {
        let default = if platform::PREFERS_GPU { Renderer::Gpu } else { Renderer::Software };
        self.last_resort.or(self.renderer).unwrap_or(default)
    }

    /// The arguments to add in order to try the other renderer. `None` if this is the second try.
    pub fn fallback(&self) -> Option<[&'static str; 2]> {
        if self.last_resort.is_some() {
            return None;
        }

        let other = match self.renderer() {
            Renderer::Gpu => "software",
            Renderer::Software => "gpu",
        };
        Some(["--last-resort", other])
    }

    /// Checks the rules that depend on the target's value, which clap can't express.
    fn check(&self) -> Result<(), clap::Error> {
        let is_ufo = matches!(self.target, Some(Target::Game(Game::Ufo)));
        if self.mode.is_some() && !is_ufo {
            return Err(usage_error(ErrorKind::ArgumentConflict, "--mode goes with ufo"));
        }

        let is_file = matches!(self.target, Some(Target::File(_)));
        if is_file && (self.opponent.is_some() || self.seed.is_some()) {
            let message = "--opponent and --seed go with a game, not with a file";
            return Err(usage_error(ErrorKind::ArgumentConflict, message));
        }

        if let Some(Target::Game(game)) = self.target
            && let Some(opponent) = self.opponent
        {
            check_opponent(game, opponent)?;
        }
        Ok(())
    }
}

/// Fails unless `game` can be played against `opponent`.
fn check_opponent(game: Game, opponent: Opponent) -> Result<(), clap::Error> {
    let name = game.info().name;
    let levels = game.info().levels;

    if levels.is_empty() {
        return Err(usage_error(ErrorKind::InvalidValue, &format!("{name} has no opponent")));
    }
    if !opponent.is_among(levels) {
        let levels: Vec<String> = levels.iter().map(u8::to_string).collect();
        let message = format!("{name} has no {opponent}; its levels are {}", levels.join(", "));
        return Err(usage_error(ErrorKind::InvalidValue, &message));
    }
    Ok(())
}

fn usage_error(kind: ErrorKind, message: &str) -> clap::Error {
    Arguments::command().error(kind, message)
}
