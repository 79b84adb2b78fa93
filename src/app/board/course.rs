//! Where a quiz gets its exercises.

use roundel_core::games::duel::{Duel, Examiner, Position};

use crate::app::shell::prelude::*;

/// A position in which to find a move.
pub struct Exercise<P: Position, E> {
    /// The game that leads to the position.
    pub duel: Duel<P>,
    /// Knows which moves are right.
    pub examiner: E,
    /// The names of the two sides.
    pub names: [SharedString; 2],
}

/// A source of exercises: drills, a lesson, puzzles or a repertoire.
pub trait Course<P: Position>: 'static {
    const MODE: BoardMode;

    type Examiner: Examiner<P>;

    /// The next exercise. `None` if there is none yet, or none left.
    fn next(&mut self, cx: &mut Context) -> Option<Exercise<P, Self::Examiner>>;

    /// Records that the exercise has been solved or skipped.
    fn record(&mut self, cx: &mut Context, is_right_at_first: bool);

    /// Records the player's first try in one of the exercise's positions.
    fn record_try(&mut self, _cx: &mut Context, _position: &P, _is_right: bool) {}

    /// Whether it is looking for another exercise in the background.
    fn is_seeking(&self) -> bool {
        false
    }

    /// Polls its tasks. Returns whether [`Self::next`] is worth asking again.
    fn wake(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// Drops its tasks.
    fn leave(&mut self) {}

    /// Shows how far the player has got.
    fn show(&self, cx: &Context);
}
