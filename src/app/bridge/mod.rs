//! Between Rust's values and the views'.

mod choice;
mod convert;
mod enums;
mod games;
mod models;
pub mod sprite;
pub mod text;
mod trend;
pub mod ui;

pub use choice::day;
pub use convert::{ToCore, ToView};
pub use enums::{device, seat};
pub use games::describe_games;
pub use models::{Rows, lazy_model, model};
pub use trend::trend;
