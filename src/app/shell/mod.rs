//! What controllers work with.

#[macro_use]
mod handle;

mod asking;
mod cache;
pub mod chooser;
mod context;
mod controller;
mod devices;
pub mod music;
pub mod notices;
mod people;
pub mod prelude;
mod route;
mod sound;
mod start;
mod subject;
mod synth;
pub mod verdict;

pub use asking::{Asking, Undo};
pub use devices::Devices;
pub use people::People;
pub use route::{Library, Opened};
pub use start::Begin;
pub use subject::known;
