//! Why a move is bad, or good.

use std::fmt::Display;

use serde::Serialize;

/// What a move does. Its name is the `reason` that `reversi review --json` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    // What is wrong with a move in Reversi.
    Wipeout,
    AllowsWedge,
    GivesCorner,
    MissesCorner,
    MustPass,
    GivesLastMove,
    GivesStable,
    FewMoves,
    GivesMoves,
    OpensWall,
    GivesSquare,
    // What is right with one.
    TakesCorner,
    Wedges,
    WinsCorner,
    ForcesPass,
    GuardsCorners,
    GainsStable,
    TakesLastMove,
    LimitsMoves,
    Quiet,
    // What is wrong with a move in the games of three in a row.
    MissesWin,
    MissesBlock,
    MissesFork,
    AllowsFork,
    MissesBoard,
    GivesBoard,
    FreeChoice,
    // What is right with one.
    Wins,
    Blocks,
    Forks,
    Threatens,
    StopsFork,
    WinsBoard,
    SendsSafely,
}

/// What a player is told about a move. Where no reason is borne out, there is only the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation<M> {
    pub reason: Option<Reason>,
    /// What to mark on the board. The first is the one that the sentence names.
    pub squares: Vec<M>,
    /// What the sentence counts: after this move, and after the best.
    pub figures: [i32; 2],
    /// The moves that show it.
    pub line: Vec<M>,
}

impl<M: Copy + Display> Explanation<M> {
    /// As much of a line as a player can follow.
    const SHOWN: usize = 8;

    pub fn new(reason: Reason, squares: impl IntoIterator<Item = M>, line: &[M]) -> Self {
        Self {
            reason: Some(reason),
            squares: Vec::from_iter(squares),
            figures: [0; 2],
            line: line.into(),
        }
    }

    pub fn line_alone(line: &[M]) -> Self {
        let line = line[..line.len().min(Self::SHOWN)].into();
        Self { reason: None, squares: Vec::new(), figures: [0; 2], line }
    }

    pub fn counting(self, figures: [i32; 2]) -> Self {
        Self { figures, ..self }
    }
}

/// Moves with spaces between them.
pub fn spelt(moves: &[impl Display]) -> String {
    Vec::from_iter(moves.iter().map(ToString::to_string)).join(" ")
}
