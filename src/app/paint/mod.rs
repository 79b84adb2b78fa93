//! Pictures, painted at the size at which they are shown.

pub mod canvas;
pub mod chart;
mod ink;
pub mod portrait;
pub mod reversi;
mod shape;
pub mod ufo;
