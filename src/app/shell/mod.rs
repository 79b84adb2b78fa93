//! What every screen's controller works with: its context, routes, sheets, notices and sounds.

#[macro_use]
mod handle;

pub mod chooser;
mod context;
mod controller;
mod devices;
mod gate;
mod host;
pub mod music;
mod navigation;
pub mod notices;
mod people;
pub mod prelude;
mod route;
mod sheet;
mod sound;
mod subject;
mod synth;
mod tunes;
pub mod verdict;

pub use devices::Devices;
pub use gate::Gate;
pub use people::People;
pub use route::{GameSource, MistakeId, Opened};
pub use sheet::{Asking, Sheet};
pub use subject::known;
