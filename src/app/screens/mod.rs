//! The screens and sheets that belong to no one game.

pub mod library;
pub mod menu;
mod naming;
mod options;
pub mod progress;
mod quitting;
pub mod scores;
pub mod settings;

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    library::connect(ui, handle);
    naming::connect(ui, handle);
    options::connect(ui, handle);
    progress::connect(ui, handle);
    quitting::connect(ui, handle);
    scores::connect(ui, handle);
    settings::connect(ui, handle);
}
