//! What the browser says that the system asks of every page's look.

use roundel_core::store::SystemLook;

use super::scripts;
use crate::platform::task::{Task, Waker};

/// Asks the browser once. Its zoom already scales the text.
pub fn read(wake: Waker) -> Task<SystemLook> {
    Task::start(wake, || SystemLook {
        high_contrast: scripts::matches("(prefers-contrast: more), (forced-colors: active)"),
        reduced_motion: scripts::matches("(prefers-reduced-motion: reduce)"),
        is_light_by_default: true,
        ..SystemLook::default()
    })
}
