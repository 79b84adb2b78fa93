//! Runs the real `roundel` on a virtual display, clicks in it, and reads its pixels.

pub mod bus;
pub mod display;
pub mod play;
pub mod screen;
pub mod sound;
#[path = "../storage/mod.rs"]
mod storage;
pub mod wait;
