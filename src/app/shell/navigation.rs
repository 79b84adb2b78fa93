//! What controllers ask of the director.

use super::route::{Opened, Route};
use super::sheet::Sheet;
use crate::app::bridge::ui::SheetId;
use crate::platform::Task;

/// The director follows these requests once the current message has been dealt with.
pub struct Navigation {
    /// The screen to show next.
    pub route: Option<Route>,
    /// The sheet that should be on show.
    pub sheet: Sheet,
    /// Whether the live controller should refresh its view.
    pub is_stale: bool,
    /// A game that is being read. It is shown unless the player goes elsewhere first.
    pub opening: Option<Task<Opened>>,
}

impl Default for Navigation {
    fn default() -> Self {
        Self { route: None, sheet: SheetId::None.into(), is_stale: false, opening: None }
    }
}
