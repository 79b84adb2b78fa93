//! The Tour's stages, which are read from `assets/tour`. They are part of ruleset 3.

mod scenery;
mod script;
mod squad;
mod stage;
mod track;

pub use scenery::{Cover, CoverKind, Light};
pub(super) use script::Script;
pub use stage::{MOST_STARS, STAGES, TourStage, World};
