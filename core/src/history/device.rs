//! What a player presses with.

use serde::{Deserialize, Serialize};

/// A kind of input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Mouse, Self::Touch, Self::Keyboard];
}
