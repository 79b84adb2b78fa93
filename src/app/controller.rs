//! What drives a screen.

use std::any::Any;

use super::context::Context;
use super::duel;
use super::study::Subject;

/// Drives one screen. Dropping it cancels its search.
pub trait Controller: Any {
    /// The results, the saves or the settings have changed.
    fn refresh(&mut self, _context: &mut Context) {}

    /// A worker or an alarm may have news.
    fn wake(&mut self, _context: &mut Context) {}

    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// A sheet has opened over the screen, or the last one has closed.
    fn cover(&mut self, _context: &mut Context, _covered: bool) {}

    /// Whether Esc and a loss of focus should pause rather than leave or be ignored.
    fn can_pause(&self) -> bool {
        false
    }

    fn command(&mut self, _context: &mut Context, _command: duel::Command) {}

    fn lose_focus(&mut self, _context: &mut Context) {}

    /// The stage, if it shows a board game.
    fn stage(&mut self) -> Option<&mut dyn Any> {
        None
    }

    /// The board game on show, as far as it has been played or stepped through.
    fn subject(&self, _context: &Context) -> Option<Subject> {
        None
    }

    fn leave(&mut self, _context: &mut Context) {}
}

/// For a screen that is all view.
pub struct Idle;

impl Controller for Idle {}
