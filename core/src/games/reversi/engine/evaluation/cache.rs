//! The network's recent answers. A search evaluates positions to order them, and soon asks about
//! the same ones again.

use crate::games::reversi::engine::node::{Key, Score};

const SLOTS: usize = 1 << 15;
/// The bits of a slot that hold the score. The others hold those bits of the key's check.
const SCORE_BITS: u64 = 0xFFFF;

/// One thread's cache of evaluations. It is small enough to stay in its core's cache.
#[derive(Default)]
pub(crate) struct EvaluationCache(Vec<u64>);

impl EvaluationCache {
    /// Allocates the slots, which must be done before any use. The linear evaluation needs no
    /// cache, and so is spared the memory.
    pub fn allocate(&mut self) {
        self.0.resize(SLOTS, 0);
    }

    /// The score of a position, if it is still in the cache.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Score> {
        let slot = self.0[key.place_among(SLOTS)];
        let is_same_position = slot & !SCORE_BITS == key.check & !SCORE_BITS;
        if is_same_position { Some(Score::from(slot as i16)) } else { None }
    }

    /// Stores the score of a position, over whatever is in its slot.
    #[inline(always)]
    pub fn put(&mut self, key: Key, score: Score) {
        self.0[key.place_among(SLOTS)] = (key.check & !SCORE_BITS) | (score as u64 & SCORE_BITS);
    }
}
