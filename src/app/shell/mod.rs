//! What controllers work with.

#[macro_use]
mod handle;

mod cache;
pub mod chooser;
mod context;
mod controller;
mod devices;
pub mod notices;
mod route;
mod sound;
mod start;
mod subject;
pub mod verdict;

pub use context::{Context, Renaming};
pub use controller::{Command, Controller};
pub use devices::Devices;
pub use handle::Handle;
pub use route::{Library, Opened, Route, Start};
pub use sound::Sound;
pub use start::Begin;
pub use subject::{Subject, known};
