//! The transposition table that threads share. A slot is two words, one of which is the other
//! XORed with the key, so a slot that two threads wrote at once is simply not found.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::limits::Effort;
use super::node::{INFINITY, Key, Score};
use crate::base::cpu;
use crate::games::reversi::square::Square;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transposition {
    pub lower: Score,
    pub upper: Score,
    pub effort: Effort,
    pub best: Option<Square>,
}

impl Transposition {
    /// From the result of a search within `alpha..beta`.
    #[inline(always)]
    pub fn new(score: Score, alpha: Score, beta: Score, effort: Effort, best: Square) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            effort,
            best: (score > alpha).then_some(best),
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let best = self.best.map_or(64, Square::index) as u64;
        let bounds = u64::from(self.lower as u16) | u64::from(self.upper as u16) << 16;
        let Effort { depth, selectivity } = self.effort;
        bounds
            | best << 32
            | u64::from(selectivity) << 40
            | (depth as u64) << 48
            | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: (data as i16).into(),
            upper: ((data >> 16) as i16).into(),
            best: Square::new((data >> 32) as u8 as usize),
            effort: Effort { selectivity: (data >> 40) as u8, depth: ((data >> 48) as u8).into() },
        }
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub struct Bucket([[AtomicU64; 2]; 4]);

/// Remembers positions, so that one which is reached again needn't be searched again.
pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Entries from earlier searches are the first to be replaced.
    age: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        cpu::ask_for_huge_pages(&mut buckets);
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.place_among(self.buckets.len())]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Transposition> {
        for [check, data] in &self.bucket(key).0 {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key.check {
                return Some(Transposition::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Transposition) {
        let slots = &self.bucket(key).0;
        let (mut place, mut least) = (0, u64::MAX);
        for (index, [check, data]) in slots.iter().enumerate() {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key.check {
                (place, entry) = (index, merged(Transposition::unpack(data), entry));
                break;
            }
            let worth = (data >> 40 & 0xFFFF) | u64::from((data >> 56) as u8 == self.age) << 16;
            if worth < least {
                (place, least) = (index, worth);
            }
        }
        let data = entry.pack(self.age);
        slots[place][0].store(key.check ^ data, Relaxed);
        slots[place][1].store(data, Relaxed);
    }
}

#[inline(always)]
fn merged(old: Transposition, new: Transposition) -> Transposition {
    let (lower, upper) = (old.lower.max(new.lower), old.upper.min(new.upper));
    let best = new.best.or(old.best);
    if old.effort > new.effort {
        Transposition { best: old.best.or(new.best), ..old }
    } else if old.effort == new.effort && lower <= upper {
        Transposition { lower, upper, best, ..new }
    } else {
        Transposition { best, ..new }
    }
}
