//! Seeded randomness that is the same on every system and in every version.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Xoshiro256++ with our own mapping to ranges, because `rand`'s may change and break replays.
///
/// ```
/// use roundel_core::games::random::Random;
///
/// let first_draw = |seed, stream| Random::new(seed, stream).unit();
/// assert_eq!(first_draw(7, 0), first_draw(7, 0));
/// assert_ne!(first_draw(7, 0), first_draw(7, 1));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Starts one of a seed's independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(stream)))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        // An `f64` holds only this many bits exactly.
        const BITS: u32 = f64::MANTISSA_DIGITS;

        let top_bits = self.0.next_u64() >> (u64::BITS - BITS);
        top_bits as f64 / (1u64 << BITS) as f64
    }

    /// A number spread evenly from `low` to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Returns `true` with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// A whole number from 0 up to, but not including, `bound`. A bound of 0 gives 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.0.next_u64()) * bound as u128;
        (scaled >> u64::BITS) as usize
    }

    /// A nearly normal number, with mean 0 and standard deviation 1.
    ///
    /// It is a sum of twelve draws, which avoids `ln` and `cos`: those differ between systems.
    pub fn normal(&mut self) -> f64 {
        let sum: f64 = (0..12).map(|_| self.unit()).sum();
        sum - 6.0
    }

    /// One of `items`, or `None` if there are none. It uses up one draw either way.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len());
        items.get(index).copied()
    }

    /// Puts `items` in a random order, by the Fisher-Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
