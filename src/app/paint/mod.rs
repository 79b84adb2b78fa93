//! Pictures, painted at the size at which they are shown.

pub mod canvas;
pub mod chart;
pub mod portrait;
pub mod reversi;
pub mod ufo;
