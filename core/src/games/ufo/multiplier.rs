//! The multiplier, which follows a chain of hits.

/// How a chain of hits raises the multiplier, and what shortens it.
#[derive(Debug, PartialEq)]
pub(super) struct Ladder {
    /// The hits that raise the multiplier from 1 to 2.
    pub first_hits: u32,
    /// Each further level takes this many hits more than the one before.
    pub added_hits: u32,
    /// The chain grows no longer than this.
    pub longest: u32,
    /// The hits that a miss or an escape takes off the chain.
    pub setback: u32,
    /// The hits that the loss of a balloon or an airship takes off it.
    pub friend_setback: u32,
}

/// The multiplier of one game.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Multiplier {
    ladder: &'static Ladder,
    /// The hits so far, less the setbacks.
    chain: u32,
}

impl Multiplier {
    pub fn new(ladder: &'static Ladder) -> Self {
        Self { ladder, chain: 0 }
    }

    /// The multiplier, and how far it is toward the next, from 0 to 1. At its highest, that is 1.
    pub fn level(&self) -> (u32, f32) {
        let mut level = 1;
        let mut spare_hits = self.chain;
        let mut needed = self.ladder.first_hits;
        while spare_hits >= needed {
            level += 1;
            spare_hits -= needed;
            needed += self.ladder.added_hits;
        }

        if self.chain == self.ladder.longest {
            return (level, 1.0);
        }
        (level, spare_hits as f32 / needed as f32)
    }

    pub fn count_hit(&mut self) {
        self.chain = (self.chain + 1).min(self.ladder.longest);
    }

    pub fn count_miss(&mut self) {
        self.chain = self.chain.saturating_sub(self.ladder.setback);
    }

    pub fn count_lost_friend(&mut self) {
        self.chain = self.chain.saturating_sub(self.ladder.friend_setback);
    }
}
