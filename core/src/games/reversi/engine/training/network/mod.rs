//! Learns the network in rounds. While one round's games are fitted, the next round's are played.
//! No position is used twice, so no games need to be kept.

mod floats;
mod layer;
mod model;
mod rows;
mod sample;
mod selfplay;
mod stage;

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use self::model::Model;
use self::sample::Sample;
use crate::base::cpu;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::STAGES;
use crate::games::reversi::engine::kernel::AnyKernel;

/// Games are played in batches, each with its own stream of chance.
const BATCH: usize = 50;
/// The most batches in a round.
const BATCHES: usize = 100;

/// All that a training needs to go on, as it is stored.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
struct Progress {
    model: Model,
    rounds_done: u64,
    _padding: [u64; 7],
}

/// A training that is under way.
pub struct Training {
    seed: u64,
    rounds: u64,
    /// How many each round plays.
    batches: usize,
    progress: Box<Progress>,
    /// Played, and not yet fitted.
    samples: Vec<Sample>,
}

impl Training {
    pub fn new(seed: u64, games: usize) -> Self {
        let mut progress = Progress::new_box_zeroed().expect("memory for the model");
        progress.model.randomise(&mut Random::new(seed, 0));
        // The first round has nothing to fit, so even a short training needs two.
        let batches = (games / BATCH / 2).clamp(1, BATCHES);
        let rounds = games.div_ceil(batches * BATCH) as u64;
        Self { seed, rounds, batches, progress, samples: Vec::new() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [self.progress.as_bytes(), self.samples.as_bytes()].concat()
    }

    /// Goes on from what [`Self::to_bytes`] gave. `None` if these aren't such bytes.
    pub fn resume(&mut self, bytes: &[u8]) -> Option<()> {
        let (progress, samples) = bytes.split_at_checked(size_of::<Progress>())?;
        self.samples =
            samples.chunks(size_of::<Sample>()).map(Sample::read).collect::<Option<_>>()?;
        self.progress.as_mut_bytes().copy_from_slice(progress);
        Some(())
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    pub fn rounds_done(&self) -> u64 {
        self.progress.rounds_done
    }

    /// The bytes of `assets/reversi-network.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.progress.model.quantised().as_bytes().to_vec()
    }

    /// Returns each stage's error in discs, on positions that it hadn't yet been fitted to.
    pub fn round(&mut self, threads: usize) -> [f64; STAGES] {
        let (round, network) = (self.rounds_done(), self.progress.model.quantised());
        let pace = 1.0 - round as f32 / self.rounds as f32;
        let random = |stream: usize| {
            Random::new(self.seed, 1 + round * (BATCHES as u64 + 1) + stream as u64)
        };
        let play_batch = |batch| {
            with_kernel!(AnyKernel::best(), |it| selfplay::play(it, &network, BATCH, random(batch)))
        };
        let fit = || self.progress.model.fit(&self.samples, pace, random(BATCHES));
        let (played, errors) = cpu::map_numbers(0..self.batches, threads, play_batch, fit);
        self.samples = played.into_iter().flatten().collect();
        self.progress.rounds_done += 1;
        errors
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_training_ends_the_same_on_any_number_of_threads() {
        let (mut whole, mut resumed) = (Training::new(1, 200), Training::new(1, 200));
        whole.round(1);
        let (unfitted, stored) = (whole.weights(), whole.to_bytes());
        assert_eq!(resumed.resume(&stored[..stored.len() - 1]), None);
        resumed.resume(&stored).unwrap();
        assert_eq!(whole.round(1), resumed.round(2));
        assert!(whole.to_bytes() == resumed.to_bytes() && whole.weights() != unfitted);
    }

    #[test]
    fn fitting_lowers_the_error_of_the_network_in_whole_numbers() {
        let mut training = Training::new(1, 100);
        training.round(1);
        let Training { progress, samples, .. } = &mut training;
        let error = |model: &Model| {
            let network = model.quantised();
            let miss = |sample: &Sample| {
                with_kernel!(AnyKernel::best(), |it| selfplay::value(it, &network, sample.node()))
                    - sample.score
            };
            samples.iter().map(|sample| f64::from(miss(sample)).powi(2)).sum::<f64>()
        };
        let before = error(&progress.model);
        (0..8).for_each(|pass| _ = progress.model.fit(samples, 1.0, Random::new(1, pass)));
        assert!(error(&progress.model) < before / 2.0);
    }
}
