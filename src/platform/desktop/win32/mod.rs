//! What winit and Slint leave undone on Windows.

pub mod messages;
#[cfg(target_pointer_width = "64")]
pub mod refresh_rate;
