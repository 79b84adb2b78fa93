//! Grades each move of a game against the best that there was.

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Grade, Reviewable};
use super::position::Position;
use super::reason::{Explanation, Reason};
use super::seat::{BySeat, Seat};
use crate::base::{Cancel, cpu};

/// How many of a side's worst moves in one game are kept as drills.
pub(crate) const MISTAKES_KEPT: usize = 3;
/// What a move costs on top of the share that it loses, if it throws away a win or a draw.
const CHANGED_OUTCOME_COST: f32 = 0.5;

/// A move of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded<M> {
    /// Who made the move.
    pub seat: Seat,
    /// Its value, and that of the best move.
    pub assessment: Assessment<M>,
    /// `None` for a given move, which the player didn't choose.
    pub grade: Option<Grade>,
    /// What is wrong with the move, if it is an inaccuracy or worse. It waits until no later pass
    /// can change the assessment, so that a reason is never withdrawn.
    pub explanation: Option<Explanation<M>>,
    /// The pass that it was assessed in, counted from 0.
    pub pass: u8,
}

impl<M> Graded<M> {
    /// Whether the move is a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        self.grade >= Some(Grade::Mistake)
    }
}

/// A grade for each move of a game.
///
/// ```
/// use roundel_core::base::Cancel;
/// use roundel_core::games::duel::{Grade, Review, Seat};
/// use roundel_core::games::tictactoe::{Board, Cell};
///
/// // O answers the centre with an edge, and loses.
/// let moves: [Cell; 7] = ["5", "2", "1", "9", "7", "4", "3"].map(|cell| cell.parse().unwrap());
/// let review = Review::of((Board::default(), &moves), 0, 1, &Cancel::never(), |_| ()).unwrap();
///
/// assert_eq!(review.turning_point(), Some(1));
/// assert_eq!(review.moves[1].grade, Some(Grade::Blunder));
/// assert_eq!(review.accuracy(Seat::First), Some(100));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<P: Position> {
    /// The game's moves, in order.
    pub moves: Vec<Graded<P::Move>>,
    /// How many passes have covered every move.
    pub passes: u8,
    /// How far the last pass has got, from 0 to 1.
    pub done: f32,
    /// `None` for a draw, and for a game that didn't end on the board.
    loser: Option<Seat>,
}

/// The part of a review that is stored.
#[derive(Serialize, Deserialize)]
pub struct ReviewSummary {
    /// How many passes have covered every move.
    pub passes: u8,
    /// Each side's [`Review::written_accuracy`].
    pub accuracy: BySeat<u8>,
    /// Each side's [`Review::mistakes`], the costliest first.
    pub mistakes: BySeat<Vec<Mistake>>,
    /// Each side's [`Review::faults`].
    pub faults: BySeat<Vec<Fault>>,
}

/// A poor move, and the one to play instead.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// The best move, as it is written.
    pub best: String,
}

/// An inaccuracy, a mistake or a blunder that has a reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// Where it was made, and the move to play instead.
    #[serde(flatten)]
    pub mistake: Mistake,
    /// What is wrong with it.
    pub reason: Reason,
    /// How much less it is worth than the best move.
    pub loss: f32,
}

/// A move that is to be assessed.
struct Turn<P: Position> {
    ply: usize,
    /// The position before the move.
    position: P,
    played: P::Move,
    /// The player didn't choose the move, so it gets no grade.
    is_given: bool,
}

impl<P: Reviewable> Turn<P> {
    /// `None` once cancelled.
    fn graded(&self, pass: u8, passes: u8, cancel: &Cancel) -> Option<Graded<P::Move>> {
        let assessment = self.position.assess(self.played, pass, cancel)?;
        let grade = if self.is_given { None } else { Some(assessment.grade(P::SLIP)) };
        let is_poor = grade >= Some(Grade::Inaccuracy);
        let is_final = assessment.is_exact || pass + 1 >= passes;
        let explanation = (is_poor && is_final).then(|| assessment.criticism(&self.position));
        Some(Graded { seat: self.position.turn()?, assessment, grade, explanation, pass })
    }
}

impl<P: Reviewable> Review<P> {
    /// Assesses `moves` in `passes` passes, and grades all but the first `given`.
    ///
    /// From the end of the first pass on, `report` sees every improvement. Returns `None` once
    /// cancelled, or if a move is illegal.
    pub fn of(
        (start, moves): (P, &[P::Move]),
        given: usize,
        passes: u8,
        cancel: &Cancel,
        mut report: impl FnMut(&Self),
    ) -> Option<Self> {
        let mut turns = Vec::new();
        let mut position = start;
        for (ply, &played) in moves.iter().enumerate() {
            turns.push(Turn { ply, position, played, is_given: ply < given });
            position = position.play(played).ok()?;
        }
        let is_over = position.turn().is_none();
        let loser = if is_over { position.winner().map(Seat::other) } else { None };

        let first_pass =
            turns.iter().map(|turn| turn.graded(0, passes, cancel)).collect::<Option<_>>()?;
        let mut review = Self { moves: first_pass, passes: 1, done: 0.0, loser };

        for pass in 1..passes {
            report(&review);

            // A later pass can't improve on an exact value.
            turns.retain(|turn| !review.moves[turn.ply].assessment.is_exact);
            // The costliest moves are those that the player is waiting to have explained.
            turns.sort_by(|a, b| review.cost(b.ply).total_cmp(&review.cost(a.ply)));

            let is_last_pass = pass + 1 == passes;
            let record = |index: usize, graded: Option<_>| {
                let Some(graded) = graded else { return };
                review.moves[turns[index].ply] = graded;
                if is_last_pass {
                    review.done += 1.0 / (turns.len() + 1) as f32;
                }
                report(&review);
            };
            cpu::share_out(&turns, |turn| turn.graded(pass, passes, cancel), record);
            review.passes += 1;

            if cancel.is_cancelled() {
                return None;
            }
        }

        review.done = 1.0;
        Some(review)
    }

    /// The part of this review that is stored.
    pub fn summary(&self) -> ReviewSummary {
        let mistakes_of = |seat| self.mistakes(seat).map(|ply| self.mistake_at(ply)).collect();
        ReviewSummary {
            passes: self.passes,
            accuracy: BySeat(Seat::BOTH.map(|seat| self.written_accuracy(seat))),
            mistakes: BySeat(Seat::BOTH.map(mistakes_of)),
            faults: BySeat(Seat::BOTH.map(|seat| self.faults(seat))),
        }
    }

    /// A side's poor moves that have a reason, in the order of the game.
    pub fn faults(&self, seat: Seat) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (ply, graded) in self.moves.iter().enumerate() {
            if graded.seat == seat
                && let Some(explanation) = &graded.explanation
                && let Some(reason) = explanation.reason
            {
                let loss = graded.assessment.loss();
                faults.push(Fault { mistake: self.mistake_at(ply), reason, loss });
            }
        }
        faults
    }

    fn mistake_at(&self, ply: usize) -> Mistake {
        Mistake { ply, best: self.moves[ply].assessment.best.first().to_string() }
    }

    /// The first side's share of the game before each move, and after the last.
    pub fn graph(&self) -> Vec<f32> {
        let first_sides_share = |mover: Seat, value: f32| match mover {
            Seat::First => P::share(value),
            Seat::Second => P::share(-value),
        };

        let mut shares = Vec::new();
        if let Some(first) = self.moves.first() {
            shares.push(first_sides_share(first.seat, first.assessment.best.value));
        }
        for graded in &self.moves {
            shares.push(first_sides_share(graded.seat, graded.assessment.played.value));
        }
        shares
    }

    /// The [`Reviewable::accuracy`] of the moves in which a side had a choice, as a percentage.
    /// `None` if it never had one.
    pub fn accuracy(&self, seat: Seat) -> Option<u8> {
        let mut losses = Vec::new();
        for graded in &self.moves {
            let had_choice = graded.grade.is_some() && !graded.assessment.is_forced;
            if graded.seat == seat && had_choice {
                losses.push(graded.assessment.loss());
            }
        }

        if losses.is_empty() { None } else { Some((100.0 * P::accuracy(&losses)) as u8) }
    }

    /// The accuracy as records and JSON hold it. They need a number, so a side with none has 100.
    pub fn written_accuracy(&self, seat: Seat) -> u8 {
        self.accuracy(seat).unwrap_or(100)
    }

    /// The ply of the loser's costliest move. If nobody lost, that of the game's costliest move.
    pub fn turning_point(&self) -> Option<usize> {
        let mut plies = self.costliest_first().into_iter();
        match self.loser {
            Some(loser) => plies.find(|&ply| self.moves[ply].seat == loser),
            None => plies.next(),
        }
    }

    /// The plies of a side's few costliest mistakes and blunders, the costliest first.
    pub fn mistakes(&self, seat: Seat) -> impl Iterator<Item = usize> {
        self.costliest_first()
            .into_iter()
            .filter(move |&ply| self.moves[ply].seat == seat && self.moves[ply].is_mistake())
            .take(MISTAKES_KEPT)
    }

    /// The plies of the graded moves that weren't the best.
    fn costliest_first(&self) -> Vec<usize> {
        let is_flawed = |&ply: &usize| self.moves[ply].grade > Some(Grade::Best);
        let mut plies: Vec<usize> = (0..self.moves.len()).filter(is_flawed).collect();
        plies.sort_by(|&a, &b| self.cost(b).total_cmp(&self.cost(a)));
        plies
    }

    /// The share of the game that a move gave away. An error in a lost game thus costs little.
    fn cost(&self, ply: usize) -> f32 {
        let assessment = &self.moves[ply].assessment;
        let lost_share = P::share(assessment.best.value) - P::share(assessment.played.value);
        if assessment.changes_outcome() { lost_share + CHANGED_OUTCOME_COST } else { lost_share }
    }
}
