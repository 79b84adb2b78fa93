//! What a player presses with.

use serde::{Deserialize, Serialize};

/// A kind of input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    /// A mouse, or a touchpad.
    #[default]
    Mouse,
    /// A finger on the screen.
    Touch,
    /// The keys.
    Keyboard,
}

impl Device {
    /// Every device, in the order in which a save counts their presses.
    pub const ALL: [Self; 3] = [Self::Mouse, Self::Touch, Self::Keyboard];
}
