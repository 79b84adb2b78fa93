//! What each game says about itself.

use super::duel::AnyRules;

/// What screens and commands need to know about a game. Each game's module has one, as `INFO`.
///
/// Nothing here has a default, so a game that leaves something out doesn't compile.
#[derive(Clone, Copy)]
pub struct GameInfo {
    /// The game's name in commands and files.
    pub name: &'static str,
    /// The levels at which the computer plays it, weakest first.
    pub levels: &'static [u8],
    /// What its results are ranked by.
    pub scoring: Scoring,
    /// Whether it is played in real time, so that results have an accuracy and an input device.
    pub is_aimed: bool,
    /// For each of its lessons, in order, the number that is stored once a player has finished it.
    pub lessons: &'static [usize],
    /// `None` unless it is a board game for two.
    pub board: Option<BoardInfo>,
}

/// What a game's results are ranked by.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    /// Wins, draws and losses.
    Outcome,
    /// The winner's final lead.
    Lead,
    /// The score.
    Points,
}

/// A board game's rules, its shape, and the options that it offers.
#[derive(Clone, Copy)]
pub struct BoardInfo {
    /// The rules, for code that doesn't know the game's types.
    pub rules: AnyRules,
    /// The number of squares from top to bottom.
    pub rows: usize,
    /// The number of squares from left to right.
    pub columns: usize,
    /// Whether it is played with X and O, of which either may move first. If not, Black starts.
    pub has_marks: bool,
    /// Whether its rows and columns are labelled, so that a sentence can name a move.
    pub has_coordinates: bool,
    /// Whether its games can be copied, saved to files, and kept in the library.
    pub has_files: bool,
    /// Whether it has a board on which variations can be tried.
    pub has_analysis_board: bool,
    /// Whether it can be played against the clock.
    pub has_clock: bool,
    /// `None` if its games always begin at the start.
    pub find_opening: Option<FindOpening>,
}

/// Finds an opening by its name. The seed decides one that is picked at random.
pub type FindOpening = fn(name: &str, seed: u64) -> Option<Opening>;

/// Moves that are made before a game begins.
#[derive(Clone, Copy)]
pub struct Opening {
    /// Written as in a transcript.
    pub moves: &'static str,
    /// Whether a game that starts with them can be ranked.
    pub is_ranked: bool,
}
