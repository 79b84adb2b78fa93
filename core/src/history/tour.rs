//! How far players have got in Hit UFO's Tour. Stars are part of results, and need no other record.

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::player::PlayerKey;
use crate::games::ufo::{MOST_STARS, STAGES};

/// The most stars that have been earned on each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stars([u8; STAGES as usize]);

impl Stars {
    /// The most that any of `players` has earned, alone or with a friend.
    pub fn of(archive: &Archive, players: &[PlayerKey]) -> Self {
        let mut stars = Self::default();
        for result in players.iter().flat_map(|&player| archive.results_of(player)) {
            if let Some(index) = stage_index(result) {
                let earned = result.stars().unwrap_or_default().min(MOST_STARS);
                stars.0[index] = stars.0[index].max(earned);
            }
        }
        stars
    }

    /// The stars on a stage, counted from 1.
    pub fn on(&self, stage: u8) -> u8 {
        index_of(stage).map_or(0, |index| self.0[index])
    }

    /// The stars on all the stages.
    pub fn total(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// The furthest stage that can be played. A star opens the next stage.
    ///
    /// All the earlier ones are open too, even if a result on the way has been deleted.
    pub fn furthest_open(&self) -> u8 {
        let passed = (1..=STAGES).rfind(|&stage| self.on(stage) > 0).unwrap_or(0);
        (passed + 1).min(STAGES)
    }
}

/// The household's best result on each stage: by one player or, if `by_two`, by two together.
pub fn bests(archive: &Archive, by_two: bool) -> [Option<&ArchivedResult>; STAGES as usize] {
    let mut bests: [Option<&ArchivedResult>; STAGES as usize] = Default::default();
    for result in archive.results().filter(|result| result.friend_key.is_some() == by_two) {
        if let Some(index) = stage_index(result)
            && bests[index].is_none_or(|best| result.score > best.score)
        {
            bests[index] = Some(result);
        }
    }
    bests
}

/// The index of the stage that a ranked result of the Tour is from.
fn stage_index(result: &ArchivedResult) -> Option<usize> {
    let stage = result.table().contest()?.settings.stage?;
    if result.is_ranked() { index_of(stage) } else { None }
}

fn index_of(stage: u8) -> Option<usize> {
    (1..=STAGES).contains(&stage).then(|| usize::from(stage) - 1)
}
