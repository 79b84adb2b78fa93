//! What the sheets about players are open for.

use crate::store::Settings;
use roundel_core::games::Game;
use roundel_core::history::{Id, Role, Signature};

/// Why a player is being picked, or a name typed.
#[derive(Clone)]
pub enum Asking {
    /// Who is playing.
    Switch,
    /// One of the two friends of a game's options: the player, or the other.
    Side(Game, Role),
    /// Who played the game that has just ended.
    Signature(Id, Role),
    /// Who really played a stored game.
    PlayedBy(Id, Role),
    /// Whose Progress to show.
    Progress(Game),
    /// What to call the player who has this name.
    Rename(String),
    /// Who the player with this name really is.
    Merge(String),
}

/// What a rename, a merge or a removal has changed.
pub struct Undo {
    pub signatures: Vec<Signature>,
    pub settings: Settings,
}
