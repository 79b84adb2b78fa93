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

/// Takes a word for a game's name unless it looks like a file's, so that a misspelt game is explained.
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
            Err(_) if path.exists() || path.extension().is_some() => Ok(Target::File(path)),
            game => game.map(Target::Game),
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
    /// Continue or start this mode of Hit UFO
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
    pub fn read() -> Result<Self, clap::Error> {
        let arguments = Self::try_parse()?;
        arguments.check().map(|()| arguments)
    }

    pub fn renderer(&self) -> Renderer {
        let usual = if platform::PREFERS_GPU { Renderer::Gpu } else { Renderer::Software };
        self.last_resort.or(self.renderer).unwrap_or(usual)
    }

    /// What to add to these arguments to try the other renderer, unless that has been done.
    pub fn fallback(&self) -> Option<[&'static str; 2]> {
        let other = if self.renderer() == Renderer::Gpu { "software" } else { "gpu" };
        self.last_resort.is_none().then_some(["--last-resort", other])
    }

    fn check(&self) -> Result<(), clap::Error> {
        if self.mode.is_some() && !matches!(self.target, Some(Target::Game(Game::Ufo))) {
            return Err(Self::command().error(ErrorKind::ArgumentConflict, "--mode goes with ufo"));
        }
        let (game, opponent) = match (&self.target, self.opponent, self.seed) {
            (Some(Target::Game(game)), Some(opponent), _) => (game, opponent),
            (Some(Target::File(_)), Some(_), _) | (Some(Target::File(_)), _, Some(_)) => {
                let complaint = "--opponent and --seed go with a game, not with a file";
                return Err(Self::command().error(ErrorKind::ArgumentConflict, complaint));
            }
            _ => return Ok(()),
        };
        let levels: Vec<String> = game.info().levels.iter().map(u8::to_string).collect();
        let complaint = match game.info().name {
            name if levels.is_empty() => format!("{name} has no opponent"),
            _ if opponent.is_among(game.info().levels) => return Ok(()),
            name => format!("{name} has no {opponent}; its levels are {}", levels.join(", ")),
        };
        Err(Self::command().error(ErrorKind::InvalidValue, complaint))
    }
}
