//! Reversi in the window: its 3D board, its library, its courses and its analysis board.

mod adding;
mod analysis;
mod animation;
mod courses;
mod findings;
mod list;
mod openings;
mod own_games;
mod reading;
mod records;
mod repertoire;
mod scenery;
mod selection;
mod stage;
mod viewpoint;

use super::quiz::Quiz;
use crate::app::shell::prelude::*;
pub use list::GameList;
pub use openings::OpeningsPage;
pub use reading::read;
pub use stage::ReversiStage;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    list::connect(ui, handle);
    openings::connect(ui, handle);
    stage::connect(ui, handle);
}

/// The board on which the player practises their repertoire.
pub fn rehearsal(cx: &Context) -> Box<dyn Controller> {
    Box::new(Quiz::<ReversiStage, _>::new(cx, repertoire::Rehearsals::default()))
}
