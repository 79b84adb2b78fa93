//! What a step of a lesson asks for, and what a move that is tried does about it.
//!
//! A move is right if it does what is asked, whether or not it is the best. What it does is told in
//! the goal's own terms. Such an explanation has no reason, since the view has words for each goal.

use serde::{Deserialize, Serialize};

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{Step, mobility, region, stable, unbalanced_edges};
use super::probe::{best_among, play_out};
use super::square::Square;
use super::{faults, merits};
use crate::base::Cancel;
use crate::games::duel::{Examiner, Explanation, Judgement, Position, Reason, Reviewable};

/// The pass of a review whose lines show how a square beside a corner loses that corner.
const CORNER_PASS: u8 = 1;

/// What the side to move is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Play any move.
    AnyMove,
    /// Flip as many discs as any move does.
    MostFlips,
    /// Flip as few discs as any move does.
    FewestFlips,
    /// Leave the opponent no move.
    ForcePass,
    /// Play in a corner.
    TakeCorner,
    /// Have a corner to take after any reply.
    WinCorner,
    /// Leave the opponent no corner to take.
    GiveNoCorner,
    /// Stay off the squares that are diagonally beside an empty corner.
    AvoidXSquare,
    /// Stay off the squares of an edge that are beside an empty corner.
    AvoidCSquare,
    /// Keep a disc after any reply.
    AvoidWipeout,
    /// Leave the opponent as few moves as any move does.
    FewestReplies,
    /// Keep as many moves as any move does.
    MostMoves,
    /// Have a move after any reply.
    AvoidPass,
    /// Flip only discs that touch no empty square.
    Quiet,
    /// Play on a square that the opponent could play on too.
    TakeSharedSquare,
    /// Leave the opponent no quiet move.
    AllowNoQuietMove,
    /// Give the opponent no move that it doesn't have already.
    FreeMove,
    /// Play between two of the opponent's discs on an edge.
    Wedge,
    /// Leave the opponent no wedge.
    AllowNoWedge,
    /// Be left with no unbalanced edge.
    KeepBalance,
    /// Gain a disc that can never be flipped.
    GainStable,
    /// Play in a region with an odd number of squares.
    OddRegion,
    /// Win an ending against the best defence.
    Win,
}

impl Examiner<Board> for Goal {
    fn answer(&self, board: &Board) -> Option<Square> {
        let right_moves = board.legal().squares().filter(|&square| self.accepts(board, square));
        best_among(&board.after_forced_pass(), right_moves.collect())
    }

    fn accepts(&self, board: &Board, chosen: Square) -> bool {
        Step::new(*board, chosen).is_some_and(|step| self.is_met_by(step))
    }

    fn judge(&self, board: &Board, chosen: Square, cancel: &Cancel) -> Option<Judgement<Square>> {
        let step = Step::new(*board, chosen)?;
        let is_right = self.is_met_by(step);
        let explanation = if is_right { self.success(step)? } else { self.failure(step, cancel)? };
        Some(Judgement { is_right, explanation })
    }

    fn is_played_out(&self) -> bool {
        *self == Self::Win
    }

    fn defence(&self, board: &Board) -> Option<Square> {
        best_among(&board.after_forced_pass(), board.legal())
    }
}

impl Goal {
    fn is_met_by(self, step: Step) -> bool {
        let is_beside_corner = !step.corner_beside().is_empty();

        match self {
            Self::AnyMove => true,
            Self::MostFlips | Self::FewestFlips | Self::FewestReplies | Self::MostMoves => {
                self.counted(step).len() == self.target(step)
            }
            Self::ForcePass | Self::Quiet | Self::FreeMove | Self::KeepBalance => {
                self.counted(step).is_empty()
            }
            Self::WinCorner
            | Self::GiveNoCorner
            | Self::AvoidWipeout
            | Self::AvoidPass
            | Self::AllowNoQuietMove
            | Self::AllowNoWedge => self.refutation(step).is_none(),
            Self::TakeCorner => step.is_corner(),
            Self::AvoidXSquare => !is_beside_corner || step.is_on_edge(),
            Self::AvoidCSquare => !is_beside_corner || !step.is_on_edge(),
            Self::TakeSharedSquare => {
                mobility(&step.before, step.seat.other()).contains(step.square)
            }
            Self::Wedge => step.wedge().is_some(),
            Self::GainStable => !self.counted(step).is_empty(),
            Self::OddRegion => region(&step.before, step.square).len() % 2 == 1,
            Self::Win => {
                let [own, other] = final_count(step).figures;
                own > other
            }
        }
    }

    /// The discs or the moves that this goal counts, right after the move.
    fn counted(self, step: Step) -> Bitboard {
        let Step { seat, before, after, .. } = step;

        match self {
            Self::AnyMove | Self::MostFlips | Self::FewestFlips => step.flips(),
            Self::ForcePass | Self::FewestReplies => mobility(&after, seat.other()),
            Self::MostMoves => mobility(&after, seat),
            Self::Quiet => step.exposed(),
            Self::FreeMove => mobility(&after, seat.other()) & !mobility(&before, seat.other()),
            Self::KeepBalance => unbalanced_edges(&after, seat),
            Self::GainStable => stable(&after, seat) & !stable(&before, seat),
            _ => Bitboard::default(),
        }
    }

    /// The count to reach, for a goal that asks for the most or the fewest. Otherwise 0.
    fn target(self, step: Step) -> i32 {
        let counts = Step::all(step.before).map(|other| self.counted(other).len());

        match self {
            Self::MostFlips | Self::MostMoves => counts.max().unwrap_or(0),
            Self::FewestFlips | Self::FewestReplies => counts.min().unwrap_or(0),
            _ => 0,
        }
    }

    /// A reply that defeats the goal.
    fn refutation(self, step: Step) -> Option<Step> {
        let own_moves = |reply: &Step| mobility(&reply.after, step.seat);

        step.replies().find(|reply| match self {
            Self::WinCorner => (own_moves(reply) & Bitboard::CORNERS).is_empty(),
            Self::GiveNoCorner => reply.is_corner(),
            Self::AvoidWipeout => reply.after.discs(step.seat).is_empty(),
            Self::AvoidPass => own_moves(reply).is_empty(),
            Self::AllowNoQuietMove => reply.exposed().is_empty(),
            Self::AllowNoWedge => reply.wedge().is_some(),
            _ => false,
        })
    }

    fn success(self, step: Step) -> Option<Explanation<Square>> {
        let square = step.square;

        let explanation = match self {
            Self::TakeCorner => Explanation::new(Reason::TakesCorner, [square], &[square]),
            Self::ForcePass => Explanation::new(Reason::ForcesPass, [], &[square]),
            Self::TakeSharedSquare => Explanation::new(Reason::TakesSquare, [square], &[square]),
            Self::Quiet => Explanation::new(Reason::Quiet, [], &[square])
                .counting_squares(step.flips().squares(), []),
            Self::GainStable => Explanation::new(Reason::GainsStable, [], &[square])
                .counting_squares(self.counted(step).squares(), []),
            Self::WinCorner => corner_won(step)?,
            Self::Wedge => merits::find(step.before, &play_out(step.before, &[square]))?,
            Self::OddRegion => region_filled(step),
            Self::Win => final_count(step),
            _ => self.count(step),
        };
        Some(explanation)
    }

    /// `None` once cancelled.
    fn failure(self, step: Step, cancel: &Cancel) -> Option<Explanation<Square>> {
        if let Some(reply) = self.refutation(step) {
            let reason = match self {
                Self::GiveNoCorner => Some(Reason::GivesCorner),
                Self::AvoidWipeout => Some(Reason::Wipeout),
                _ => None,
            };
            let line = Explanation::line_alone(&[step.square, reply.square]);
            return Some(Explanation { reason, squares: vec![reply.square], ..line });
        }

        let explanation = match self {
            Self::AvoidXSquare | Self::AvoidCSquare => {
                let assessment = step.before.assess(step.square, CORNER_PASS, cancel)?;
                let line = &assessment.played.line;
                faults::find(step.before, line, &assessment.best.line)?.keeping_best_secret(line)
            }
            Self::TakeCorner => {
                let corners = Bitboard::CORNERS & step.before.empty();
                Explanation { squares: corners.squares().collect(), ..self.count(step) }
            }
            Self::KeepBalance => {
                Explanation { reason: Some(Reason::UnbalancedEdge), ..self.count(step) }
            }
            Self::OddRegion => region_filled(step),
            Self::Win => final_count(step),
            _ => self.count(step),
        };
        Some(explanation)
    }

    /// Shows the move, and gives its count and the target.
    fn count(self, step: Step) -> Explanation<Square> {
        let counted = self.counted(step);
        Explanation::line_alone(&[step.square])
            .counting_squares(counted.squares(), [])
            .counting([counted.len(), self.target(step)])
    }
}

/// Plays the best reply, and then takes a corner.
fn corner_won(step: Step) -> Option<Explanation<Square>> {
    let mut line = vec![step.square];
    if !step.forces_pass() {
        line.push(best_among(&step.after, step.after.moves())?);
    }

    let board = step.before.after_line(&line)?;
    let corner = (mobility(&board, step.seat) & Bitboard::CORNERS).first()?;
    line.push(corner);
    Some(Explanation::new(Reason::WinsCorner, [corner], &line))
}

/// Marks the move's region, counts its squares, and plays on until it is full.
fn region_filled(step: Step) -> Explanation<Square> {
    let region = region(&step.before, step.square);

    let mut line = play_out(step.before, &[step.square]);
    let last = line.iter().rposition(|&square| region.contains(square)).unwrap_or(0);
    line.truncate(last + 1);

    let counted = Explanation::line_alone(&[]).counting([region.len(), 0]);
    Explanation { squares: region.squares().collect(), line, ..counted }
}

/// Plays an ending out, and counts both sides' discs.
fn final_count(step: Step) -> Explanation<Square> {
    let line = play_out(step.before, &[step.square]);
    let end = step.before.after_line(&line).unwrap_or(step.after);

    let discs = [end.discs(step.seat).len(), end.discs(step.seat.other()).len()];
    Explanation::new(Reason::CountsOut, [], &line).counting(discs)
}
