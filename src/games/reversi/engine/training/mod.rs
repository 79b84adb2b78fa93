//! Learns the weights from self-play. Each generation plays with the weights that were fitted to
//! the games of those before it, starting from none. Nothing here depends on the number of threads.

mod fit;
mod selfplay;

pub use self::fit::{fit, held_out_error};
pub use self::selfplay::Lesson;
pub use super::weights::WEIGHT_BYTES;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

#[derive(Clone, Copy)]
pub struct Generation {
    /// Its games, in hundredths of all that are played.
    pub share: usize,
    depth: i32,
    /// From this many empty squares on, positions get their exact value.
    solves_from: i32,
    /// How much of a position's value comes from what followed, rather than from its own search.
    hindsight: f64,
    /// How many generations, this one included, its weights are fitted to.
    pub memory: usize,
}

const fn generation(
    share: usize,
    depth: i32,
    solves_from: i32,
    hindsight: f64,
    memory: usize,
) -> Generation {
    Generation { share, depth, solves_from, hindsight, memory }
}

/// The first ones are quick, and carry what is known of the end back to the opening.
pub const GENERATIONS: [Generation; 10] = [
    generation(1, 1, 8, 1.0, 1),
    generation(1, 1, 8, 1.0, 1),
    generation(2, 2, 8, 1.0, 1),
    generation(2, 2, 10, 0.95, 2),
    generation(4, 2, 10, 0.9, 2),
    generation(6, 3, 11, 0.9, 2),
    generation(10, 4, 12, 0.85, 2),
    generation(18, 4, 12, 0.8, 2),
    generation(26, 4, 13, 0.75, 3),
    generation(30, 4, 14, 0.75, 4),
];

impl Generation {
    /// Plays the games that have these numbers, on `threads` threads.
    pub fn play(
        self,
        weights: &[u8; WEIGHT_BYTES],
        seed: u64,
        numbers: std::ops::Range<usize>,
        threads: usize,
    ) -> Vec<Lesson> {
        let next = AtomicUsize::new(numbers.start);
        let work = || {
            let mine = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mine = mine.take_while(|&number| number < numbers.end);
            Vec::from_iter(mine.map(|number| (number, selfplay::play(self, weights, seed, number))))
        };
        let mut played = thread::scope(|scope| {
            let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(work)));
            Vec::from_iter(workers.into_iter().flat_map(joined))
        });
        played.sort_by_key(|&(number, _)| number);
        played.into_iter().map(|(_, lesson)| lesson).collect()
    }
}

fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
