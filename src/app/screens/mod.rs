//! The screens and sheets that belong to no one game.

mod bin;
mod gate;
mod keys;
pub mod learn;
mod look;
pub mod menu;
mod options;
mod overview;
mod players;
pub mod progress;
mod quitting;
pub mod records;
mod renaming;
mod restoring;
mod saves;
mod score_rows;
pub mod scores;
pub mod settings;
mod sharing;
mod typing;

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    bin::connect(ui, handle);
    gate::connect(ui, handle);
    learn::connect(ui, handle);
    look::connect(ui, handle);
    players::connect(ui, handle);
    records::connect(ui, handle);
    options::connect(ui, handle);
    progress::connect(ui, handle);
    quitting::connect(ui, handle);
    restoring::connect(ui, handle);
    saves::connect(ui, handle);
    scores::connect(ui, handle);
    settings::connect(ui, handle);
    sharing::connect(ui, handle);
    typing::connect(ui, handle);
}
