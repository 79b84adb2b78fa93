//! What Slint generates from `ui/`.

pub use roundel_ui::*;
