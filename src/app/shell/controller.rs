//! What drives a screen.

use std::any::Any;

use glam::Vec2;

use super::context::Context;
use crate::app::bridge::ui::{BoardAction, Format, PointerPhase};
use roundel_core::games::duel::{Seat, Setup};
use roundel_core::session::Ending;

/// What the player asks of a board. A square is its place in reading order.
#[derive(Clone, Copy)]
pub enum Command {
    Play(usize),
    Act(BoardAction),
    /// A column's letter or a row's digit.
    Type(u8),
    /// To the right, and down.
    MoveCursor(i32, i32),
    Point(PointerPhase, Vec2),
    /// In a review, to the position after so many moves.
    GoTo(usize),
    Copy(Format),
    Save(Format),
    /// Plays on from the position on show.
    PlayOn(Setup),
    /// Keeps the game, with the side that the player says they had.
    Keep(Option<Seat>),
    /// On the analysis board, to the game or to one of its variations.
    Follow(usize),
}

/// Holds one screen's state, and writes it to the view. It is kept while Back can return to it.
pub trait Controller: Any {
    /// The screen is about to be shown, for the first time or again. Others may have used its view.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Writes the state to the view. It follows `enter`, and each [`Context::refresh`].
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Another screen is about to be shown. Tasks and pictures should be dropped.
    fn leave(&mut self, _cx: &mut Context) {}

    /// A task or an alarm may have news.
    fn wake(&mut self, _cx: &mut Context) {}

    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// A sheet has opened over the screen, or the last one has closed.
    fn cover(&mut self, _cx: &mut Context, _covered: bool) {}

    fn command(&mut self, _cx: &mut Context, _command: Command) {}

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
