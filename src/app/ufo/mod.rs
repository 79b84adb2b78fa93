//! Hit UFO in the window: playing, practising and replaying it.

mod aim;
mod audio;
mod backdrop;
mod best_game;
mod display;
mod effects;
mod flow;
mod layout;
mod play;
mod progress;
mod replay;
mod scoreboard;
mod tap_guard;

use crate::app::shell::prelude::*;

pub use play::UfoPlay;
pub use progress::UfoProgress;
pub use replay::ReplayPlayer;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    display::connect(ui);
    play::connect(ui, handle);
    progress::connect(ui, handle);
    replay::connect(ui, handle);
}
