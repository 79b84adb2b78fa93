//! How a player wants the window to look.

use serde::{Deserialize, Serialize};

/// The sizes of text that are on offer, in percent.
pub const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

/// Light or dark colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system has it.
    #[default]
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// What a player has chosen for their own eyes. Each part is `None` until they have chosen it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChosenLook {
    /// The size of text, in percent.
    pub text_size: Option<u16>,
    /// Whether colours are stronger, and outlines thicker.
    pub high_contrast: Option<bool>,
    /// The colours.
    pub theme: Option<Theme>,
    /// A language tag. An empty one stands for the system's language.
    pub language: Option<String>,
    /// Whether animations are left out.
    pub reduced_motion: Option<bool>,
}

impl ChosenLook {
    /// Takes from `other` each part that isn't chosen here.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            text_size: self.text_size.or(other.text_size),
            high_contrast: self.high_contrast.or(other.high_contrast),
            theme: self.theme.or(other.theme),
            language: self.language.or(other.language),
            reduced_motion: self.reduced_motion.or(other.reduced_motion),
        }
    }
}
