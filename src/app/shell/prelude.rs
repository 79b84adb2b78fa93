//! What nearly every controller imports.

pub use roundel_core::games::Game;
pub use roundel_core::session::{Choice, Start};
pub use slint::{ComponentHandle, ModelRc, SharedString};

pub use super::context::Context;
pub use super::controller::{Command, Controller};
pub use super::handle::Handle;
pub use super::route::Route;
pub use super::sound::Sound;
pub use super::subject::Subject;
pub use crate::app::bridge::ui::{self, *};
pub(in crate::app) use crate::app::bridge::{self, Rows, ToCore, ToView, model};
pub use crate::platform::{Task, clock};
