//! Between Rust's values and the views'.

mod choice;
mod convert;
mod enums;
mod models;
pub mod sprite;
pub mod ui;

pub use choice::{Choice, day, describe_games};
pub use convert::{ToCore, ToView};
pub use enums::{device, seat};
pub use models::{Rows, lazy_model, model};
