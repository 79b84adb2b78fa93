//! What the board games share: seats, the move list, and the review.

mod game;
#[cfg(test)]
pub mod ladder;
mod position;
mod review;
mod rules;
mod seat;
mod setup;

pub use game::{Duel, Transcript};
pub use position::{Computer, Hint, Position};
pub use review::{
    Assessment, Grade, Graded, MISTAKES_KEPT, Mistake, Review, ReviewSummary, Reviewable,
    is_as_good_as_any,
};
pub use rules::{AnyRules, Summary};
pub use seat::{BySeat, Seat};
pub use setup::{Mark, Opponent, Setup};
