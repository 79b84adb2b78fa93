//! Runs the real `roundel` on a virtual display, clicks in it, and reads its pixels.

pub mod display;
pub mod play;
pub mod screen;
#[path = "../storage/mod.rs"]
mod storage;
pub mod wait;
