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

/// How many games a batch has. Each batch has its own stream of random numbers.
const BATCH_GAMES: usize = 50;
/// The most batches in a round.
const MAX_BATCHES: usize = 100;
/// The stream of a round's random numbers that its fitting uses. Those before it are the batches'.
const FITTING_STREAM: usize = MAX_BATCHES;
/// How many streams of random numbers each round has.
const STREAMS_PER_ROUND: u64 = FITTING_STREAM as u64 + 1;

/// The model and the count of rounds, as they are stored.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
struct Progress {
    model: Model,
    rounds_done: u64,
    /// Fills the struct up to the model's alignment of 64 bytes.
    _padding: [u64; 7],
}

/// A training of the network that is under way.
pub struct Training {
    seed: u64,
    rounds: u64,
    /// How many batches each round plays.
    batches: usize,
    progress: Box<Progress>,
    /// The positions of the last round's games, which the next round fits.
    samples: Vec<Sample>,
}

impl Training {
    /// Starts a training of about `games` games, from random weights.
    pub fn new(seed: u64, games: usize) -> Self {
        let mut progress = Progress::new_box_zeroed().expect("memory for the model");
        progress.model.randomise(&mut Random::new(seed, 0));

        // The first round has nothing to fit, so even a short training needs two.
        let batches = (games / BATCH_GAMES / 2).clamp(1, MAX_BATCHES);
        let rounds = games.div_ceil(batches * BATCH_GAMES) as u64;
        Self { seed, rounds, batches, progress, samples: Vec::new() }
    }

    /// What [`Self::resume`] needs to go on from here.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.progress.as_bytes(), self.samples.as_bytes()].concat()
    }

    /// Goes on from what [`Self::to_bytes`] gave. `None` if the bytes are damaged.
    pub fn resume(&mut self, bytes: &[u8]) -> Option<()> {
        let (progress, samples) = bytes.split_at_checked(size_of::<Progress>())?;
        self.samples =
            samples.chunks(size_of::<Sample>()).map(Sample::read).collect::<Option<_>>()?;
        self.progress.as_mut_bytes().copy_from_slice(progress);
        Some(())
    }

    /// How many rounds the whole training has.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// How many rounds are finished.
    pub fn rounds_done(&self) -> u64 {
        self.progress.rounds_done
    }

    /// The bytes of `assets/reversi-network.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.progress.model.quantised().as_bytes().to_vec()
    }

    /// Plays a round's games on `threads` threads, and meanwhile fits those of the round before.
    ///
    /// Returns each stage's error in discs, on positions that it hadn't yet been fitted to.
    pub fn round(&mut self, threads: usize) -> [f64; STAGES] {
        let round = self.rounds_done();
        // Stream 0 gave the first weights.
        let first_stream = 1 + round * STREAMS_PER_ROUND;
        let random = |stream: usize| Random::new(self.seed, first_stream + stream as u64);

        let network = self.progress.model.quantised();
        let play_batch = |batch| {
            with_kernel!(AnyKernel::best(), |kernel| {
                selfplay::play(kernel, &network, BATCH_GAMES, random(batch))
            })
        };

        // The learning rates fall to nothing over the training.
        let rate_scale = 1.0 - round as f32 / self.rounds as f32;
        let fit = || self.progress.model.fit(&self.samples, rate_scale, random(FITTING_STREAM));

        let (played, errors) = cpu::map_numbers(0..self.batches, threads, play_batch, fit);
        self.samples = played.into_iter().flatten().collect();
        self.progress.rounds_done += 1;
        errors
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sum of the squared errors of the model's network, in whole numbers, on the samples.
    fn squared_error(model: &Model, samples: &[Sample]) -> f64 {
        let network = model.quantised();
        let mut sum = 0.0;
        for sample in samples {
            let value = with_kernel!(AnyKernel::best(), |kernel| {
                selfplay::value(kernel, &network, sample.node())
            });
            sum += f64::from(value - sample.score).powi(2);
        }
        sum
    }

    #[test]
    fn a_resumed_training_ends_the_same_on_any_number_of_threads() {
        let mut whole = Training::new(1, 200);
        whole.round(1);
        let unfitted = whole.weights();
        let stored = whole.to_bytes();

        let mut resumed = Training::new(1, 200);
        assert_eq!(resumed.resume(&stored[..stored.len() - 1]), None);
        resumed.resume(&stored).unwrap();

        assert_eq!(whole.round(1), resumed.round(2));
        // `assert_eq!` would print megabytes.
        assert!(whole.to_bytes() == resumed.to_bytes());
        assert!(whole.weights() != unfitted);
    }

    #[test]
    fn fitting_lowers_the_error_of_the_network_in_whole_numbers() {
        let mut training = Training::new(1, 100);
        training.round(1);
        let model = &mut training.progress.model;
        let before = squared_error(model, &training.samples);

        for pass in 0..8 {
            model.fit(&training.samples, 1.0, Random::new(1, pass));
        }
        assert!(squared_error(model, &training.samples) < before / 2.0);
    }
}
