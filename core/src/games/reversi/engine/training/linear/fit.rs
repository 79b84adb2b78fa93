//! Fits the weights to games by stochastic gradient descent.
//!
//! A phase starts from its neighbour's weights, so a rare pattern has a fair value even where it
//! was never seen. One sweep goes from the opening to the end, another back, and they are averaged.

use super::selfplay::TrainingGame;
use crate::base::cpu;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::linear::{
    self, MOBILITY_WEIGHTS, PHASES, WEIGHT_BYTES, Weights,
};
use crate::games::reversi::engine::evaluation::patterns::{self, PATTERNS, STARTS, WEIGHTS};
use crate::games::reversi::engine::node::{DISC, Node, Score};

/// One game in this many is never fitted to, and serves to measure the error.
const HELD_OUT: usize = 100;
/// How many times each phase goes through its samples.
const EPOCHS: usize = 2;
/// The share of an error by which a new weight moves. It falls to nothing over a phase.
const LEARNING_RATE: f32 = 0.025;
/// How much a weight's evidence grows with each sample that uses it.
const EVIDENCE_PER_SAMPLE: f32 = 1.0 / 30.0;
/// The share of a weight's evidence that still counts in the next phase.
const EVIDENCE_CARRIED: f32 = 0.3;
/// A weight is stored as a signed byte.
const MAX_WEIGHT: f32 = i8::MAX as f32;

/// A position, and its value for the side to move.
type Sample = (Node, Score);

/// Fits weights to the games, and returns the bytes of their file.
pub fn fit(games: &[TrainingGame], seed: u64) -> Vec<u8> {
    let twins = patterns::twins();
    // Phase 0 is the end of the game.
    let (forward, back) = cpu::both(
        || sweep(games, &twins, (0..PHASES).rev(), Random::new(seed, 0)),
        || sweep(games, &twins, 0..PHASES, Random::new(seed, 1)),
    );

    let mean_as_byte = |(a, b): (f32, f32)| ((a + b) / 2.0).round() as i8 as u8;
    forward.into_iter().zip(back).map(mean_as_byte).collect()
}

/// The root mean square error, in discs, of the held-out games' positions that have `empties`
/// empty squares.
pub fn held_out_error(games: &[TrainingGame], weights: &[u8; WEIGHT_BYTES], empties: i32) -> f64 {
    let mut sum_of_squares = 0.0_f64;
    let mut count = 0_usize;
    for (node, value) in games.iter().step_by(HELD_OUT).flat_map(TrainingGame::positions) {
        if node.empties() == empties {
            let error = Weights(weights).evaluate(node, mobility(node)) - value;
            let discs = f64::from(error) / f64::from(DISC);
            sum_of_squares += discs * discs;
            count += 1;
        }
    }
    (sum_of_squares / count.max(1) as f64).sqrt()
}

/// How many moves each side has, the mover first.
fn mobility(node: Node) -> [i32; 2] {
    [node.mine.moves(node.theirs).len(), node.theirs.moves(node.mine).len()]
}

/// Fits each of the phases in turn, and returns all weights in the order of their file.
fn sweep(
    games: &[TrainingGame],
    twins: &[u32],
    phases: impl Iterator<Item = usize>,
    mut random: Random,
) -> Vec<f32> {
    let mut fitted = vec![0.0; WEIGHT_BYTES];
    let mut model = Model { weights: vec![Weight::default(); MOBILITY_WEIGHTS + WEIGHTS], twins };

    for phase in phases {
        model.fit_phase(samples_in(phase, games), &mut random);

        let table = &mut fitted[MOBILITY_WEIGHTS + phase * WEIGHTS..];
        for (value, &twin) in table.iter_mut().zip(twins) {
            *value = model.weights[MOBILITY_WEIGHTS + twin as usize].value;
        }
    }

    for (value, weight) in fitted.iter_mut().zip(&model.weights[..MOBILITY_WEIGHTS]) {
        *value = weight.value;
    }
    fitted
}

/// A phase's positions, from the games that aren't held out.
fn samples_in(phase: usize, games: &[TrainingGame]) -> Vec<Sample> {
    let empties = linear::empties_in(phase);
    let mut samples = Vec::new();
    for (number, game) in games.iter().enumerate() {
        if number.is_multiple_of(HELD_OUT) {
            continue;
        }
        for (node, value) in game.positions() {
            if node.empties() < *empties.start() {
                break;
            }
            if empties.contains(&node.empties()) {
                samples.push((node, value));
            }
        }
    }
    samples
}

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// This grows as samples use the weight, and makes it move less.
    evidence: f32,
}

/// The weights while they are being fitted.
struct Model<'a> {
    /// The mobility weights of the whole game, and then the pattern weights of one phase.
    weights: Vec<Weight>,
    /// For each pattern weight, the one that stands for it and for its mirror image.
    twins: &'a [u32],
}

impl Model<'_> {
    fn fit_phase(&mut self, mut samples: Vec<Sample>, random: &mut Random) {
        for weight in &mut self.weights {
            weight.evidence *= EVIDENCE_CARRIED;
        }

        let steps = EPOCHS * samples.len();
        let mut step = 0_usize;
        for _ in 0..EPOCHS {
            random.shuffle(&mut samples);
            for &sample in &samples {
                let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
                self.learn(sample, rate);
                step += 1;
            }
        }
    }

    /// Moves a position's weights so that their sum is nearer to its value.
    fn learn(&mut self, (node, value): Sample, rate: f32) {
        let indices = self.indices(node);
        let estimate: f32 = indices.iter().map(|&index| self.weights[index].value).sum();
        let error = value as f32 - estimate;

        for index in indices {
            let weight = &mut self.weights[index];
            weight.evidence += EVIDENCE_PER_SAMPLE;
            let step = rate * error / (1.0 + weight.evidence).sqrt();
            weight.value = (weight.value + step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }

    /// Where a position's weights are: one for each pattern, and then two for mobility.
    fn indices(&self, node: Node) -> [usize; PATTERNS + 2] {
        let mut indices = [0; PATTERNS + 2];

        let codes = patterns::codes(node);
        for pattern in 0..PATTERNS {
            let twin = self.twins[STARTS[pattern] + usize::from(codes.0[pattern])];
            indices[pattern] = MOBILITY_WEIGHTS + twin as usize;
        }

        let by_mobility = linear::mobility_places(node.empties(), mobility(node));
        indices[PATTERNS..].copy_from_slice(&by_mobility);
        indices
    }
}
