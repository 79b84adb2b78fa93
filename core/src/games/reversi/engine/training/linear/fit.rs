//! Fits the weights to games by stochastic gradient descent.
//!
//! A phase starts from its neighbour's weights, so a rare pattern has a fair value even where it
//! was never seen. One sweep goes from the opening to the end, another back, and they are averaged.

use std::thread;

use super::selfplay::TrainingGame;
use crate::base::cpu::joined;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::linear::{
    self, MOBILITY_WEIGHTS, PHASES, WEIGHT_BYTES, Weights,
};
use crate::games::reversi::engine::evaluation::patterns::{self, PATTERNS, STARTS, WEIGHTS};
use crate::games::reversi::engine::node::{DISC, Node, Score};

/// One game in this many is never fitted to.
const HELD_OUT: usize = 100;
const EPOCHS: usize = 2;
/// The share of an error by which a new weight moves. It falls to nothing over a phase.
const LEARNING_RATE: f32 = 0.025;
/// How much of a weight's evidence still counts in the next phase.
const CARRIED: f32 = 0.3;

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// How much evidence is behind it. It moves less as that grows.
    seen: f32,
}

fn mobility(node: Node) -> [i32; 2] {
    [node.mine.moves(node.theirs).len(), node.theirs.moves(node.mine).len()]
}

pub fn fit(games: &[TrainingGame], seed: u64) -> Vec<u8> {
    let twins = patterns::twins();
    let (forward, back) = thread::scope(|scope| {
        let forward = scope.spawn(|| sweep(games, &twins, (0..PHASES).rev(), Random::new(seed, 0)));
        let back = sweep(games, &twins, 0..PHASES, Random::new(seed, 1));
        (joined(forward), back)
    });
    let mean = |(a, b): (f32, f32)| ((a + b) / 2.0).round() as i8 as u8;
    forward.into_iter().zip(back).map(mean).collect()
}

/// The weights in the order of their file.
fn sweep(
    games: &[TrainingGame],
    twins: &[u32],
    phases: impl Iterator<Item = usize>,
    mut random: Random,
) -> Vec<f32> {
    let mut fitted = vec![0.0; WEIGHT_BYTES];
    let mut model = vec![Weight::default(); MOBILITY_WEIGHTS + WEIGHTS];
    for phase in phases {
        let empties = linear::empties_in(phase);
        let taught = games.iter().enumerate().filter(|(number, _)| number % HELD_OUT != 0);
        let mut samples = Vec::from_iter(taught.flat_map(|(_, game)| {
            let until_past =
                game.positions().take_while(|(node, _)| node.empties() >= *empties.start());
            until_past.filter(|(node, _)| empties.contains(&node.empties()))
        }));
        model.iter_mut().for_each(|weight| weight.seen *= CARRIED);
        let steps = EPOCHS * samples.len();
        for step in 0..steps {
            if step % samples.len() == 0 {
                random.shuffle(&mut samples);
            }
            let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32);
            learn(&mut model, twins, samples[step % samples.len()], rate);
        }
        let table = &mut fitted[MOBILITY_WEIGHTS + phase * WEIGHTS..];
        for (to, &twin) in table.iter_mut().zip(twins) {
            *to = model[MOBILITY_WEIGHTS + twin as usize].value;
        }
    }
    fitted.iter_mut().zip(&model[..MOBILITY_WEIGHTS]).for_each(|(to, weight)| *to = weight.value);
    fitted
}

fn learn(model: &mut [Weight], twins: &[u32], (node, value): (Node, Score), rate: f32) {
    let codes = patterns::codes(node);
    let by_moves = linear::mobility_places(node.empties(), mobility(node));
    let places: [usize; PATTERNS + 2] = std::array::from_fn(|index| match STARTS.get(index) {
        Some(start) => MOBILITY_WEIGHTS + twins[start + usize::from(codes.0[index])] as usize,
        None => by_moves[index - PATTERNS],
    });
    let error = value as f32 - places.iter().map(|&place| model[place].value).sum::<f32>();
    for place in places {
        let weight = &mut model[place];
        weight.seen += 1.0 / 30.0;
        weight.value =
            (weight.value + rate * error / (1.0 + weight.seen).sqrt()).clamp(-127.0, 127.0);
    }
}

/// The root mean square error, in discs, of the held-out games' positions with so many `empties`.
pub fn held_out_error(games: &[TrainingGame], weights: &[u8; WEIGHT_BYTES], empties: i32) -> f64 {
    let positions = games.iter().step_by(HELD_OUT).flat_map(TrainingGame::positions);
    let error = |(node, value)| Weights(weights).evaluate(node, mobility(node)) - value;
    let errors = positions.filter(|(node, _)| node.empties() == empties).map(error);
    let errors = Vec::from_iter(errors.map(|error: Score| f64::from(error) / f64::from(DISC)));
    (errors.iter().map(|error| error * error).sum::<f64>() / errors.len().max(1) as f64).sqrt()
}
