//! What a board game supplies in order to be shown.

use glam::Vec2;
use roundel_core::games::BoardInfo;
use roundel_core::games::duel::{Annotation, Duel, Position, Reason, Reviewable, Seat};
use roundel_core::history::Study;

use crate::app::shell::prelude::*;

/// A move of the game that `S` shows.
pub type Move<S> = <<S as Stage>::Board as Position>::Move;

/// A game as the text of a file.
pub struct GameFile {
    pub extension: &'static str,
    pub text: String,
}

/// A square's place in grids of three by three, each counted in reading order.
#[derive(Default)]
pub struct Ninths {
    pub board: Option<usize>,
    pub cell: Option<usize>,
}

/// What one board game adds to the view that they all share.
///
/// Squares are numbered from 0, in reading order. A move need not be a square: in a game where
/// discs drop into columns, every square of a column means the same move, and that move is shown on
/// the square where its disc lands.
pub trait Stage: Default + 'static {
    type Board: Reviewable;

    const GAME: Game;
    /// The board's shape and options, as the game describes them.
    const INFO: BoardInfo = Self::GAME.info().board.expect("a stage shows a board game");
    /// The sound of a move.
    const SOUND: Sound;
    /// The square on which the keyboard's cursor starts.
    const CURSOR: usize;
    /// Whether the board can be seen both flat and in 3D.
    const HAS_VIEWS: bool = false;

    /// The move that a press on `square` means, whether it is legal or not.
    fn move_at(board: &Self::Board, square: usize) -> Option<Move<Self>>;

    /// The square on which a move is shown. `board` is the position before the move, which may be
    /// one that was refused.
    fn square_of(board: &Self::Board, chosen: Move<Self>) -> usize;

    /// The side whose piece is on `square`.
    fn owner(board: &Self::Board, square: usize) -> Option<Seat>;

    /// What a player is told about a move that was refused.
    fn explain(illegal: <Self::Board as Position>::Illegal) -> Remark;

    /// The index of the tip that a newcomer needs now. By default, the first until they have moved.
    fn tip(duel: &Duel<Self::Board>) -> Option<usize> {
        if duel.can_undo() { None } else { Some(0) }
    }

    /// Where the move list draws a move on `square`, on a board that has no coordinates.
    fn ninths(_square: usize) -> Ninths {
        Ninths::default()
    }

    /// Adds what only this game can tell a screen reader.
    fn add_facts(_duel: &Duel<Self::Board>, _facts: &mut Facts) {}

    /// Gives the stage's own models to the view.
    fn enter(&mut self, cx: &Context);

    /// Shows whatever `squares` don't say. It may change them before the view gets them.
    fn show(&mut self, cx: &Context, duel: &Duel<Self::Board>, squares: &mut [BoardSquare]);

    /// Follows the pointer on a board that does its own hit-testing. Returns the square that a
    /// press has chosen.
    fn point(&mut self, _cx: &Context, _phase: PointerPhase, _at: Vec2) -> Option<usize> {
        None
    }

    /// Prepares a frame. Returns whether another is needed after it.
    fn frame(&mut self, _cx: &Context) -> bool {
        false
    }

    /// Drops the stage's pictures.
    fn leave(&mut self, _cx: &Context) {}

    /// The name of the opening that is on the board.
    fn opening(_duel: &Duel<Self::Board>) -> Option<&'static str> {
        None
    }

    /// The index of the lesson that teaches `reason`.
    fn lesson_about(_reason: Reason) -> Option<usize> {
        None
    }

    /// The controller of a lesson, if the game has lessons. If it is taken for a habit, its end
    /// leads to the drills of that habit.
    fn open_lesson(
        _cx: &Context,
        _index: usize,
        _habit: Option<Reason>,
    ) -> Option<Box<dyn Controller>> {
        None
    }

    /// The controller of the game's puzzles, if it has any.
    fn open_puzzles(_cx: &Context, _theme: PuzzleTheme) -> Option<Box<dyn Controller>> {
        None
    }

    /// The controller of the game's analysis board, if it has one and `subject` is legal.
    fn open_analysis(_cx: &Context, _subject: Subject) -> Option<Box<dyn Controller>> {
        None
    }

    /// Shows whether the moves so far are in the player's repertoire, and where the side that they
    /// had left it.
    fn show_repertoire(_cx: &Context, _duel: &Duel<Self::Board>, _own_seat: Option<Seat>) {}

    /// Puts the moves so far in the player's repertoire for one side, or takes them out.
    fn toggle_line(_cx: &mut Context, _duel: &Duel<Self::Board>, _seat: Seat) {}

    /// Writes a game in `format`, or else in a format that can hold it. Each annotation follows its
    /// move, if the format has room for them.
    fn write(_game: &Study, _format: Format, _annotations: Vec<Annotation>) -> Option<GameFile> {
        None
    }

    /// Writes the fragment of a link to a game, if the game has links.
    fn write_link(_game: &Study) -> Option<String> {
        None
    }

    /// Writes a position, if the game has a notation for them.
    fn write_position(_board: &Self::Board) -> Option<String> {
        None
    }
}
