//! What the window hands to its session.

use jiff::Timestamp;
use roundel_core::history::DefaultNames;
use roundel_core::session::Host;
use slint::ComponentHandle;

use crate::app::bridge::ui::{AppWindow, Words};
use crate::platform::clock;

/// The system's clock and chance, and the views' translations.
pub struct WindowHost(pub AppWindow);

impl Host for WindowHost {
    fn now(&self) -> Timestamp {
        clock::now()
    }

    fn random(&self) -> u64 {
        rand::random()
    }

    fn default_names(&self) -> DefaultNames {
        let words = self.0.global::<Words>();
        DefaultNames {
            player: words.get_player_one().into(),
            friend: words.get_player_two().into(),
        }
    }
}
