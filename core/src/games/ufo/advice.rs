//! Which difficulty fits a player, by one game of waves.

use std::cmp::Ordering;

use super::settings::Mode;
use super::tally::{Feats, Tally};

/// A player of Rush who hits this percentage of the saucers has time to spare.
const RUSH_TOO_EASY: u64 = 98;
/// With fewer hits than this, a player who has let none go is still too slow for more.
const RUSH_LEAST_HITS: u32 = 85;
/// One who hits less than this is overrun.
const RUSH_TOO_HARD: u64 = 70;
/// A player of Endless who reaches this wave spends minutes waiting for it to get hard.
const ENDLESS_TOO_EASY: u32 = 48;
/// One who is out before this wave hasn't lasted a minute.
const ENDLESS_TOO_HARD: u32 = 12;

/// How the difficulty that fits a player compares with the one that they have just played at.
///
/// `None` for a mode in which one game can't tell.
pub fn fitting_difficulty(mode: Mode, tally: Tally, feats: Feats) -> Option<Ordering> {
    let percentage = 100 * u64::from(tally.hits) / u64::from(tally.saucers().max(1));
    let (is_too_easy, is_too_hard) = match mode {
        Mode::Rush => {
            let is_quick = tally.hits >= RUSH_LEAST_HITS && feats.motherships > 0;
            (percentage >= RUSH_TOO_EASY && is_quick, percentage < RUSH_TOO_HARD)
        }
        Mode::Endless => (feats.waves >= ENDLESS_TOO_EASY, feats.waves < ENDLESS_TOO_HARD),
        Mode::Tour | Mode::Classic => return None,
    };

    if is_too_easy {
        Some(Ordering::Greater)
    } else if is_too_hard {
        Some(Ordering::Less)
    } else {
        Some(Ordering::Equal)
    }
}
