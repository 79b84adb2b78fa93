//! What the board games share: seats, the move list, and the review.

mod assessment;
mod examiner;
mod game;
mod habits;
mod notes;
mod position;
mod reason;
mod review;
mod rules;
mod seat;
mod setup;
#[cfg(test)]
pub(crate) mod testing;
mod time;

pub use assessment::{Assessment, Grade, Reviewable, Valued};
pub use examiner::{BestMove, Examiner, Judgement, praise};
pub use game::{Duel, Transcript};
pub use habits::{Habit, Habits};
pub use notes::{Annotation, MAX_COMMENT_CHARS, Notes};
pub use position::{Computer, Hint, Position};
pub use reason::{Explanation, Reason, join_moves};
pub(crate) use review::MISTAKES_KEPT;
pub use review::{Fault, Graded, Mistake, Review, ReviewSummary};
pub use rules::{AnyRules, Summary};
pub use seat::{BySeat, Seat};
pub use setup::{Mark, Opponent, Setup};
pub use time::Clock;
