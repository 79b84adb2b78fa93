//! What a board game supplies in order to be shown.

use glam::Vec2;

use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Reason, Reviewable, Seat};

/// A move of the game that `S` shows.
pub type Move<S> = <<S as Stage>::Board as Position>::Move;

/// What one board game adds to the view that they all share.
pub trait Stage: Default + 'static {
    type Board: Reviewable;

    const GAME: Game;
    const SOUND: Sound;
    /// How many squares there are along each side of the board.
    const SIDE: usize;
    /// The square on which the keyboard starts.
    const CURSOR: usize;
    /// Whether it can be seen both flat and in 3D.
    const HAS_VIEWS: bool = false;

    /// The move on a square. Squares are numbered in reading order.
    fn move_at(index: usize) -> Option<Move<Self>>;

    fn owner(board: &Self::Board, square: Move<Self>) -> Option<Seat>;

    fn explain(illegal: <Self::Board as Position>::Illegal) -> Remark;

    /// Which of the game's tips a newcomer needs now.
    fn tip(duel: &Duel<Self::Board>) -> Option<usize> {
        (!duel.can_undo()).then_some(0)
    }

    /// Gives its models to the view.
    fn enter(&mut self, cx: &Context);

    /// Shows what `squares` don't, or adds to them.
    fn show(&mut self, cx: &Context, duel: &Duel<Self::Board>, squares: &mut [BoardSquare]);

    /// For a board that hit-tests itself: returns the square that a press has chosen.
    fn point(&mut self, _cx: &Context, _phase: PointerPhase, _at: Vec2) -> Option<usize> {
        None
    }

    fn frame(&mut self, _cx: &Context) -> bool {
        false
    }

    /// Drops its pictures.
    fn leave(&mut self, _cx: &Context) {}

    /// The name of the opening that is on the board.
    fn opening(_duel: &Duel<Self::Board>) -> Option<&'static str> {
        None
    }

    fn lesson_about(_reason: Reason) -> Option<usize> {
        None
    }

    /// A file's extension, and the game as text: in `format`, or else in one that can hold it.
    /// `remarks` follow the moves, in a format that has room for them.
    fn write(
        _subject: Subject,
        _format: Format,
        _remarks: Vec<String>,
    ) -> Option<(&'static str, String)> {
        None
    }

    fn write_position(_board: &Self::Board) -> Option<String> {
        None
    }
}
