//! Hit UFO in the window: playing, practising and replaying it.

mod aim;
mod display;
mod effects;
mod launcher;
mod layout;
mod play;
mod progress;
mod replay;

use super::bridge::ui::AppWindow;
use super::shell::Handle;
pub use play::UfoController;
pub use progress::UfoProgress;
pub use replay::ReplayController;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    display::connect(ui);
    play::connect(ui, handle);
    progress::connect(ui, handle);
    replay::connect(ui, handle);
}
