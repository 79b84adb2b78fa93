//! The transposition table, which remembers results so that a position that is reached again
//! needn't be searched again.
//!
//! Threads share it without locks. A slot is two words: the data, and the data XORed with the key.
//! If two threads write a slot at once, its words no longer match, and it is simply not found.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::limits::Effort;
use super::node::{INFINITY, Key, Score};
use crate::base::cpu;
use crate::games::reversi::square::Square;

// Where each field starts in a slot's data. The lower bound starts at bit 0. The bounds take 16
// bits each, and the other fields take 8.
const UPPER_SHIFT: u32 = 16;
const BEST_SHIFT: u32 = 32;
const SELECTIVITY_SHIFT: u32 = 40;
const DEPTH_SHIFT: u32 = 48;
const AGE_SHIFT: u32 = 56;
/// Stands for a best move that isn't known. No square has this index.
const NO_SQUARE: usize = 64;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Transposition {
    /// The value is at least this.
    pub lower: Score,
    /// The value is at most this.
    pub upper: Score,
    /// How thorough the search was.
    pub effort: Effort,
    /// The best move. A search that fails low doesn't find one.
    pub best: Option<Square>,
}

impl Transposition {
    /// Records that a search within `alpha..beta` returned `score`.
    #[inline(always)]
    pub fn new(score: Score, alpha: Score, beta: Score, effort: Effort, best: Square) -> Self {
        Self {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            effort,
            best: if score > alpha { Some(best) } else { None },
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let best = self.best.map_or(NO_SQUARE, Square::index) as u64;
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << UPPER_SHIFT
            | best << BEST_SHIFT
            | u64::from(self.effort.selectivity) << SELECTIVITY_SHIFT
            | (self.effort.depth as u64) << DEPTH_SHIFT
            | u64::from(age) << AGE_SHIFT
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: Score::from(data as i16),
            upper: Score::from((data >> UPPER_SHIFT) as i16),
            best: Square::new(usize::from((data >> BEST_SHIFT) as u8)),
            effort: Effort {
                selectivity: (data >> SELECTIVITY_SHIFT) as u8,
                depth: i32::from((data >> DEPTH_SHIFT) as u8),
            },
        }
    }
}

#[derive(Default)]
#[repr(C)]
struct Slot {
    /// The key's check, XORed with `data`.
    check: AtomicU64,
    /// A packed [`Transposition`], and the age of the search that wrote it.
    data: AtomicU64,
}

/// The slots in which one position may be kept. Together they fill one cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([Slot; 4]);

/// A table of fixed size, in which new results replace the least valuable old ones.
pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// Counts the searches. Entries from earlier ones are the first to be replaced.
    age: u8,
}

impl TranspositionTable {
    /// An empty table of about `bytes`, with at least one bucket.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        cpu::ask_for_huge_pages(&mut buckets);
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    /// Marks every entry as old. Old entries can still be found until they are replaced.
    pub fn start_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// The bucket in which a position belongs.
    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.place_among(self.buckets.len())]
    }

    /// What is known about a position, if anything.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Transposition> {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.check {
                return Some(Transposition::unpack(data));
            }
        }
        None
    }

    /// Stores `entry` in the position's own slot if it has one, or else in the least valuable slot.
    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Transposition) {
        let slots = &self.bucket(key).0;

        let mut place = 0;
        let mut least_worth = u64::MAX;
        for (index, slot) in slots.iter().enumerate() {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.check {
                place = index;
                entry = merged(Transposition::unpack(data), entry);
                break;
            }

            let worth = self.worth_of(data);
            if worth < least_worth {
                place = index;
                least_worth = worth;
            }
        }

        let data = entry.pack(self.age);
        slots[place].check.store(key.check ^ data, Relaxed);
        slots[place].data.store(data, Relaxed);
    }

    /// Ranks a slot's data: by whether this search wrote it, then by depth, then by selectivity.
    #[inline(always)]
    fn worth_of(&self, data: u64) -> u64 {
        let depth_and_selectivity = data >> SELECTIVITY_SHIFT & 0xFFFF;
        let is_current = (data >> AGE_SHIFT) as u8 == self.age;
        depth_and_selectivity | u64::from(is_current) << 16
    }
}

/// Combines two results for one position. The greater effort wins. Equal efforts pool their bounds,
/// unless those contradict each other, when the newer wins.
#[inline(always)]
fn merged(old: Transposition, new: Transposition) -> Transposition {
    let lower = old.lower.max(new.lower);
    let upper = old.upper.min(new.upper);
    let best = new.best.or(old.best);

    if old.effort > new.effort {
        Transposition { best: old.best.or(new.best), ..old }
    } else if old.effort == new.effort && lower <= upper {
        Transposition { lower, upper, best, ..new }
    } else {
        Transposition { best, ..new }
    }
}
