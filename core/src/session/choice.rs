//! A game with its options.

use jiff::civil::Date;

use crate::games::Game;
use crate::games::duel::Setup;
use crate::games::ufo::Options;
use crate::history::ScoreTable;

/// A game, and all the options that it is played with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// A board game, with the opponent and the player's side.
    Board(Game, Setup),
    /// Hit UFO.
    Ufo(Options),
}

impl Choice {
    /// The plainest options that lead to a table. `today` is the date of any Daily chosen from them.
    pub fn of(table: ScoreTable, today: Date) -> Self {
        match table {
            ScoreTable::Board(game, opponent) => Self::Board(game, Setup::against(opponent)),
            ScoreTable::Ufo(contest) => Self::Ufo(Options::of(contest, today)),
        }
    }

    /// The table in which a game with these options is ranked.
    pub fn table(self) -> ScoreTable {
        match self {
            Self::Board(game, setup) => ScoreTable::Board(game, setup.opponent),
            Self::Ufo(options) => ScoreTable::Ufo(options.contest()),
        }
    }
}
