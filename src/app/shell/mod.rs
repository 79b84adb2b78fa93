//! What controllers work with.

#[macro_use]
mod handle;

mod cache;
pub mod chooser;
mod context;
mod controller;
mod devices;
pub mod notices;
pub mod prelude;
mod route;
mod sound;
mod start;
mod subject;
pub mod verdict;

pub use context::Renaming;
pub use devices::Devices;
pub use route::{Library, Opened};
pub use start::Begin;
pub use subject::known;
