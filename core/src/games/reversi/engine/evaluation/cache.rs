//! The network's recent answers. A search asks again about the positions that it has put in order.

use crate::games::reversi::engine::node::{Key, Score};

const SLOTS: usize = 1 << 15;
/// A slot is a key's check, with a score in place of these bits.
const SCORE: u64 = 0xFFFF;

/// One thread's. It is small enough to stay in its core's cache.
#[derive(Default)]
pub struct EvaluationCache(Vec<u64>);

impl EvaluationCache {
    /// Must come before any use. The linear evaluation needs no cache, and so is spared its memory.
    pub fn allocate(&mut self) {
        self.0.resize(SLOTS, 0);
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Score> {
        let slot = self.0[key.place_among(SLOTS)];
        (slot & !SCORE == key.check & !SCORE).then_some((slot as i16).into())
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, score: Score) {
        self.0[key.place_among(SLOTS)] = key.check & !SCORE | score as u64 & SCORE;
    }
}
