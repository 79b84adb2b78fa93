//! What a board game supplies in order to be shown.

use glam::Vec2;

use crate::app::bridge::ui::Format;
use crate::app::bridge::ui::{BoardSquare, PointerPhase, Remark};
use crate::app::shell::{Context, Sound, Subject};
use crate::games::Game;
use crate::games::duel::{Duel, Position, Reviewable, Seat};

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

    /// Gives its models to the view.
    fn enter(&mut self, context: &Context);

    /// Shows what `squares` don't, or adds to them. `is_open` lets a person move.
    fn show(
        &mut self,
        context: &Context,
        duel: &Duel<Self::Board>,
        squares: &mut [BoardSquare],
        is_open: bool,
    );

    /// For a board that hit-tests itself: returns the square that a press has chosen.
    fn point(&mut self, _context: &Context, _phase: PointerPhase, _at: Vec2) -> Option<usize> {
        None
    }

    fn frame(&mut self, _context: &Context) -> bool {
        false
    }

    /// Drops its pictures.
    fn leave(&mut self, _context: &Context) {}

    /// A file's extension, and the game as text: in `format`, or else in one that can hold it.
    fn write(_subject: Subject, _format: Format) -> Option<(&'static str, String)> {
        None
    }
}
