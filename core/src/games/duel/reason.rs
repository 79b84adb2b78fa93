//! Why a move is bad, or good.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// What a move does. Its name is the `reason` that `reversi review --json` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    // What is wrong with a move in Reversi.
    /// It lets the opponent take every disc.
    Wipeout,
    /// It is diagonally beside a corner, and loses that corner.
    XSquare,
    /// It is on the edge beside a corner, and loses that corner.
    CSquare,
    /// It lets the opponent wedge in on an edge, and win a corner of that edge.
    AllowsWedge,
    /// It lets the opponent wedge in on an edge, though no corner need fall.
    GivesWedge,
    /// It lets the opponent take a corner.
    GivesCorner,
    /// It misses the chance to win a corner.
    MissesCorner,
    /// The mover soon has to pass.
    MustPass,
    /// It gives the opponent the last move in a small region.
    GivesLastMove,
    /// It lets the opponent gain discs that can never be flipped.
    GivesStable,
    /// It lets the opponent take over an edge.
    GivesEdge,
    /// It flips more discs than the best move, and leaves more of them beside empty squares.
    GrabsDiscs,
    /// It leaves the mover few moves.
    FewMoves,
    /// It gives the opponent many moves.
    GivesMoves,
    /// It allows a reply that leaves the mover fewer moves than the best line does.
    AllowsSqueeze,
    /// It leaves more of the mover's discs beside empty squares.
    OpensWall,
    /// It lets the opponent take the square that was best.
    GivesSquare,
    /// It gives the opponent a reply that opens no new move to the mover.
    GivesTempo,
    /// It uses up a move that could have waited.
    SpendsTempo,
    /// It leaves the mover five discs in a row on an edge, between two empty corners.
    UnbalancedEdge,
    /// It opens a square to the opponent that the best move keeps closed.
    OpensReply,
    /// It allows a reply that flips at most one disc that touches an empty square.
    AllowsQuietMove,
    /// It ends the game with a worse count than the best move does.
    LosesEnding,
    /// It allows a strong reply, and no simpler cause accounts for the loss.
    AllowsReply,

    // What is right with a move in Reversi.
    /// It takes a corner.
    TakesCorner,
    /// It wedges between two of the opponent's discs, and wins a corner of that edge.
    Wedges,
    /// It goes on to win a corner.
    WinsCorner,
    /// It leaves the opponent no move.
    ForcesPass,
    /// Every other move lets the opponent take a corner.
    GuardsCorners,
    /// It gains discs that can never be flipped.
    GainsStable,
    /// It gives the mover the last move in a region.
    TakesLastMove,
    /// It leaves the opponent fewer moves than any other does.
    LimitsMoves,
    /// It flips only discs that no empty square touches.
    Quiet,
    /// No move ends the game with a better count.
    CountsOut,
    /// No move leaves fewer of the mover's discs beside empty squares.
    KeepsInside,
    /// It takes a square that the opponent could have played on.
    TakesSquare,
    /// It has no simpler merit, so each side's moves are counted.
    KeepsMoves,

    // What is wrong with a move in tic-tac-toe or Ultimate.
    /// It passes up a move that wins at once.
    MissesWin,
    /// It lets the opponent win at once.
    MissesBlock,
    /// It passes up a fork, which is two threats at once.
    MissesFork,
    /// It lets the opponent fork.
    AllowsFork,
    /// It misses the chance to win a small board.
    MissesBoard,
    /// It lets the opponent win a small board.
    GivesBoard,
    /// It sends the opponent to a closed board, which gives them a free choice of board.
    FreeChoice,

    // What is right with a move in tic-tac-toe or Ultimate.
    /// It wins the game.
    Wins,
    /// It blocks the opponent's line.
    Blocks,
    /// It makes two threats at once.
    Forks,
    /// It threatens to win.
    Threatens,
    /// It keeps the opponent from forking.
    StopsFork,
    /// It wins a small board.
    WinsBoard,
    /// It gives the opponent neither a free choice nor a small board to win.
    SendsSafely,
}

impl Reason {
    /// Whether it is about what the best move would have won.
    fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissesCorner | Self::MissesWin | Self::MissesFork | Self::MissesBoard)
    }
}

/// What a player is told about a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation<M> {
    /// `None` if the line bears out no reason. The player is then shown only the line.
    pub reason: Option<Reason>,
    /// The squares that the reason's sentence is about. It names the first.
    pub squares: Vec<M>,
    /// The discs or the moves that the sentence counts, at the end of `line` and of `better`.
    pub counted: [Vec<M>; 2],
    /// The numbers in the reason's sentence: the count after this move, and after the best move.
    pub figures: [i32; 2],
    /// Whether both lines end the game, and `figures` are the final counts.
    pub is_counted_out: bool,
    /// The moves that show the reason.
    pub line: Vec<M>,
    /// The line of the best move, to compare with. It is empty if the reason needs none.
    pub better: Vec<M>,
}

impl<M: Copy + Display> Explanation<M> {
    /// How many moves of a line a player can follow without a reason to guide them.
    const MOVES_SHOWN: usize = 8;

    /// An explanation whose sentence has no numbers.
    pub(crate) fn new(reason: Reason, squares: impl IntoIterator<Item = M>, line: &[M]) -> Self {
        Self {
            reason: Some(reason),
            squares: squares.into_iter().collect(),
            counted: Default::default(),
            figures: [0; 2],
            is_counted_out: false,
            line: line.to_vec(),
            better: Vec::new(),
        }
    }

    /// An explanation that gives no reason, and shows the start of `line`.
    pub fn line_alone(line: &[M]) -> Self {
        let line = line.iter().copied().take(Self::MOVES_SHOWN).collect();
        Self {
            reason: None,
            squares: Vec::new(),
            counted: Default::default(),
            figures: [0; 2],
            is_counted_out: false,
            line,
            better: Vec::new(),
        }
    }

    /// The same explanation, with the line that should have been played.
    pub(crate) fn rather_than(self, better: &[M]) -> Self {
        Self { better: better.to_vec(), ..self }
    }

    /// The same explanation, with these numbers for its sentence.
    pub(crate) fn counting(self, figures: [i32; 2]) -> Self {
        Self { figures, ..self }
    }

    /// The same explanation, counting these squares after the move, and those after the best move.
    pub(crate) fn counting_squares(
        self,
        played: impl IntoIterator<Item = M>,
        best: impl IntoIterator<Item = M>,
    ) -> Self {
        let counted: [Vec<M>; 2] = [played.into_iter().collect(), best.into_iter().collect()];
        let figures = counted.each_ref().map(|squares| squares.len() as i32);
        Self { counted, figures, ..self }
    }

    /// The same fault, for a player who has yet to find the best move. `played` is the line that
    /// follows their own move.
    pub(crate) fn keeping_best_secret(self, played: &[M]) -> Self {
        if self.reason.is_some_and(Reason::is_missed_chance) {
            return Self { reason: self.reason, ..Self::line_alone(played) };
        }
        self.rather_than(&[])
    }
}

/// Writes moves with spaces between them.
pub fn join_moves(moves: &[impl Display]) -> String {
    let words: Vec<String> = moves.iter().map(ToString::to_string).collect();
    words.join(" ")
}
