//! Judges the moves that a player tries in an exercise.

use serde::{Deserialize, Serialize};

use super::assessment::Reviewable;
use super::position::Position;
use super::reason::Explanation;
use crate::base::{Cancel, Message};

/// The greatest loss that [`BestMove`] accepts where values are estimates, in slips.
const TOLERATED_SLIPS: f32 = 0.25;

/// Whether a move does what an exercise asks, and why or why not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement<M> {
    /// Whether the move is accepted.
    pub is_right: bool,
    /// Its line starts with the move. That of a wrong move doesn't show the right one.
    pub explanation: Explanation<M>,
}

/// Knows what an exercise asks for. Only [`Self::judge`] may take long.
pub trait Examiner<P: Position>: Clone + Message {
    /// A right move, for a player who asks to be shown one.
    fn answer(&self, position: &P) -> Option<P::Move>;

    /// Whether a move is known to be right without being judged.
    fn accepts(&self, position: &P, chosen: P::Move) -> bool;

    /// Judges a legal move. `None` once cancelled.
    fn judge(&self, position: &P, chosen: P::Move, cancel: &Cancel) -> Option<Judgement<P::Move>>;

    /// Whether the exercise goes on for several moves, against [`Self::defence`].
    fn is_played_out(&self) -> bool {
        false
    }

    /// Whether the exercise is solved once a right move, or the defence's, has led to `position`.
    fn is_over(&self, position: &P) -> bool {
        !self.is_played_out() || position.turn().is_none()
    }

    /// The other side's best move, in an exercise that is played out.
    fn defence(&self, _position: &P) -> Option<P::Move> {
        None
    }
}

/// Asks for this move, or for any other that is as good.
#[derive(Clone, Serialize, Deserialize)]
pub struct BestMove<M>(pub M);

impl<P: Reviewable> Examiner<P> for BestMove<P::Move> {
    fn answer(&self, _: &P) -> Option<P::Move> {
        Some(self.0)
    }

    fn accepts(&self, _: &P, chosen: P::Move) -> bool {
        chosen == self.0
    }

    fn judge(&self, position: &P, chosen: P::Move, cancel: &Cancel) -> Option<Judgement<P::Move>> {
        if chosen != self.0 {
            let assessment = position.assess(chosen, P::PASSES - 1, cancel)?;
            let tolerance = if assessment.is_exact { 0.0 } else { P::SLIP * TOLERATED_SLIPS };

            if assessment.loss() > tolerance {
                let line = &assessment.played.line;
                let explanation = match position.fault(&assessment) {
                    Some(fault) => fault.keeping_best_secret(line),
                    None => Explanation::line_alone(line),
                };
                return Some(Judgement { is_right: false, explanation });
            }
        }
        Some(Judgement { is_right: true, explanation: praise(position, chosen, cancel)? })
    }
}

/// Says why a recommended move is good. `None` once cancelled.
pub fn praise<P: Reviewable>(
    position: &P,
    best: P::Move,
    cancel: &Cancel,
) -> Option<Explanation<P::Move>> {
    let next_to_last_pass = P::PASSES.saturating_sub(2);
    let line = position.assess(best, next_to_last_pass, cancel)?.played.line;
    Some(position.merit(&line).unwrap_or_else(|| Explanation::line_alone(&line)))
}
