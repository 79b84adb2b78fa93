//! Hit UFO in the window: playing, practising and replaying it.

mod aim;
mod audio;
mod backdrop;
mod best_game;
mod choosing;
mod display;
mod effects;
mod floaters;
mod flow;
mod layout;
pub mod map;
mod play;
mod progress;
mod replay;
mod scenery;
mod scoreboard;
mod tags;
mod tap_guard;

use crate::app::shell::prelude::*;

pub use play::UfoPlay;
pub use progress::UfoProgress;
pub use replay::ReplayPlayer;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    choosing::connect(ui, handle);
    display::connect(ui);
    map::connect(ui, handle);
    play::connect(ui, handle);
    progress::connect(ui, handle);
    replay::connect(ui, handle);
}
