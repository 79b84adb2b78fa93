//! The counts that a game ends with, and the medals that they earn.

use serde::{Deserialize, Serialize};

use super::ruleset::Ruleset;

/// What happened in a round, or in a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, derive_more::Add)]
pub struct Tally {
    /// The points won, less the points lost.
    pub score: i32,
    /// Saucers that were brought down.
    pub hits: u32,
    /// Saucers that got away.
    pub escapes: u32,
    /// Shots that hit nothing, or a balloon.
    pub misses: u32,
}

impl Tally {
    /// How many saucers were either brought down or got away.
    pub fn saucers(&self) -> u32 {
        self.hits.saturating_add(self.escapes)
    }

    /// The percentage of shots that hit, rounded down so that 100 means every one.
    pub fn accuracy(&self) -> u32 {
        let hits = u64::from(self.hits);
        let shots = hits + u64::from(self.misses);
        (100 * hits / shots.max(1)) as u32
    }

    /// The medal for a round with this tally.
    pub fn medal(&self, rules: &Ruleset) -> Medal {
        let percentage = 100 * self.hits / self.saucers().max(1);
        if percentage >= rules.gold_percentage {
            Medal::Gold
        } else if percentage >= rules.silver_percentage {
            Medal::Silver
        } else {
            Medal::Bronze
        }
    }
}

/// The award for a round, by the share of its saucers that were hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medal {
    /// For at least 90 %.
    Gold,
    /// For at least 70 %.
    Silver,
    /// For any other round.
    Bronze,
}

/// What a player achieved in a game of waves, besides its tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feats {
    /// How many waves have ended, including the one in which the game did.
    pub waves: u32,
    /// The most hits in a row, with no miss or escape between them.
    pub longest_run: u32,
    /// How many motherships were brought down.
    pub motherships: u32,
    /// The stars that a stage of the Tour has earned. `None` in the other modes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
}
