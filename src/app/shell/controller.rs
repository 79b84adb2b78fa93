//! What drives a screen.

use std::any::Any;

use glam::Vec2;
use roundel_core::games::duel::{Seat, Setup};
use roundel_core::session::Ending;

use super::context::Context;
use super::route::Opened;
use crate::app::bridge::ui::{BoardAction, Detail, Format, PointerPhase};

/// What the player asks of a board.
#[derive(Clone, Copy)]
pub enum Command {
    /// Presses the square with this index, in reading order.
    Play(usize),
    /// Presses one of the buttons around the board, or its shortcut.
    Act(BoardAction),
    /// Moves the cursor to the column of a letter, or to the row of a digit.
    Type(u8),
    /// Moves the cursor by so many squares.
    MoveCursor { right: i32, down: i32 },
    /// Presses, moves or lifts the pointer, on a board that does its own hit-testing.
    Point(PointerPhase, Vec2),
    /// Goes to the position after so many moves.
    GoTo(usize),
    /// Copies the game to the clipboard.
    Copy(Format),
    /// Saves the game to a file.
    Save(Format),
    /// Plays on from the position on show.
    PlayOn(Setup),
    /// Keeps the game, with the side that the player says they had.
    Keep(Option<Seat>),
    /// On the analysis board, goes to the line with this index. The game itself is 0.
    Follow(usize),
    /// Puts the moves up to the position on show in this side's repertoire, or takes them out.
    ToggleLine(Seat),
}

/// Holds one screen's state, and writes it to the view. It is kept while Back can return to it.
pub trait Controller: Any {
    /// The screen is about to be shown, for the first time or again. Others may have used its view.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Writes the state to the view. It follows `enter`, and each [`Context::refresh`].
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Another screen is about to be shown. Tasks and pictures should be dropped.
    fn leave(&mut self, _cx: &mut Context) {}

    /// A task may have a value, or an alarm may have rung.
    fn wake(&mut self, _cx: &mut Context) {}

    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// A sheet has opened over the screen, or the last one has closed.
    fn cover(&mut self, _cx: &mut Context, _covered: bool) {}

    /// The player has asked something of a board.
    fn command(&mut self, _cx: &mut Context, _command: Command) {}

    /// The player has typed a new value for one of a game's details.
    fn edit(&mut self, _cx: &mut Context, _detail: Detail, _text: &str) {}

    /// A file or the clipboard has been read.
    fn receive(&mut self, cx: &mut Context, opened: Opened) {
        cx.show_opened(opened);
    }

    /// The window has gained the focus, or lost it.
    fn focus(&mut self, _cx: &mut Context, _focused: bool) {}

    /// Whether Esc and a loss of focus should pause the game.
    fn can_pause(&self) -> bool {
        false
    }

    /// Whether a finger acts when it lands, rather than when it lifts.
    fn acts_on_press(&self) -> bool {
        false
    }

    /// The end of the game on show, once it has one.
    fn ending(&self) -> Option<&Ending> {
        None
    }
}
