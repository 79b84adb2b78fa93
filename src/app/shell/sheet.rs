//! The sheets that open over a screen.

use roundel_core::games::Game;
use roundel_core::history::{Id, Role};
use roundel_core::store::Restore;

use super::gate::Gate;
use crate::app::bridge::ui::SheetId;

/// A sheet, with what it was opened for. That is forgotten when the sheet closes.
pub enum Sheet {
    /// A sheet that needs no state of its own. `SheetId::None` is no sheet at all.
    Plain(SheetId),
    /// The list of players.
    Players(Asking),
    /// The field for a name.
    Name(Asking),
    /// A confirmation that can be given only once its gate is open.
    Gated(SheetId, Gate),
    /// What a backup would bring.
    Restore(Box<Restore>),
}

/// Why a player is being picked, or a name typed.
#[derive(Clone)]
pub enum Asking {
    /// Who is playing.
    Switch,
    /// One of the two friends in a game's options.
    Side(Game, Role),
    /// Who played the game that has just ended.
    Claim(Id, Role),
    /// Who really played a stored game.
    PlayedBy(Id, Role),
    /// Whose progress to show.
    Progress(Option<Game>),
    /// What to call the player who has this name.
    Rename(String),
    /// Who the player with this name really is.
    Merge(String),
}

impl Sheet {
    pub fn id(&self) -> SheetId {
        match self {
            Self::Plain(id) | Self::Gated(id, _) => *id,
            Self::Players(_) => SheetId::Players,
            Self::Name(_) => SheetId::Name,
            Self::Restore(_) => SheetId::Restore,
        }
    }

    pub fn asking(&self) -> Option<&Asking> {
        match self {
            Self::Plain(_) | Self::Gated(..) | Self::Restore(_) => None,
            Self::Players(asking) | Self::Name(asking) => Some(asking),
        }
    }
}

impl From<SheetId> for Sheet {
    fn from(id: SheetId) -> Self {
        Self::Plain(id)
    }
}
