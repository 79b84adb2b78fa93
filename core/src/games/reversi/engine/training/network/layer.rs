//! A fully connected layer in floating point, and how it learns.

use std::array::from_fn;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::floats::{add_scaled, keep_rows_whole};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{Layer, MOST, WEIGHT_ONE};

/// Adam's 1 − β₁: how far the running mean of a gradient moves towards each new one.
const MEAN_RATE: f32 = 0.1;
/// Adam's 1 − β₂: the same for the running mean of its square.
const POWER_RATE: f32 = 0.01;
// These keep an idle weight's two means from becoming slow, denormal numbers.
const IDLE_MEAN: f32 = 1e-12;
const IDLE_POWER: f32 = 1e-8;

/// A number for each weight of a layer that has `I` inputs and `O` outputs.
#[derive(Clone, Copy, FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(transparent)]
pub struct Matrix<const I: usize, const O: usize>(pub [[f32; O]; I]);

impl<const I: usize, const O: usize> Matrix<I, O> {
    pub const ZERO: Self = Self([[0.0; O]; I]);

    /// The outputs for each of `N` inputs. Working on several at once keeps the processor busy.
    #[inline(always)]
    pub fn times<const N: usize>(&self, inputs: &[[f32; I]; N], bias: [f32; O]) -> [[f32; O]; N] {
        let mut outputs = [bias; N];
        for (input, weights) in self.0.iter().enumerate() {
            for n in 0..N {
                keep_rows_whole();
                add_scaled(&mut outputs[n], inputs[n][input], weights);
            }
        }
        outputs
    }

    /// Adds the gradient that follows from `N` inputs and the slopes at their outputs.
    #[inline(always)]
    pub fn add_gradient<const N: usize>(&mut self, inputs: &[[f32; I]; N], slopes: &[[f32; O]; N]) {
        for (input, gradient) in self.0.iter_mut().enumerate() {
            let mut sums = *gradient;
            for n in 0..N {
                keep_rows_whole();
                add_scaled(&mut sums, inputs[n][input], &slopes[n]);
            }
            *gradient = sums;
        }
    }

    /// The transpose, which carries slopes from the outputs back to the inputs.
    pub fn transposed(&self) -> Matrix<O, I> {
        Matrix(from_fn(|output| from_fn(|input| self.0[input][output])))
    }

    /// The weights to one [`Layer`]'s worth of outputs, from `first` on, in whole numbers.
    pub fn quantised<const PAIRS: usize>(&self, first: usize) -> Layer<PAIRS> {
        let whole = |input: usize, lane: usize| {
            (self.0[input][first + lane] * WEIGHT_ONE as f32).round() as i16
        };
        from_fn(|pair| from_fn(|lane| [whole(2 * pair, lane), whole(2 * pair + 1, lane)]))
    }
}

/// A matrix of weights that learns by Adam.
///
/// It holds the weights, the running means of their gradients, and the running means of the
/// gradients' squares. They are an array because `zerocopy` can't prove that a generic struct has
/// no padding.
#[derive(Clone, Copy, FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(transparent)]
pub struct Learner<const I: usize, const O: usize>([Matrix<I, O>; 3]);

impl<const I: usize, const O: usize> Learner<I, O> {
    /// Draws the weights from a normal distribution.
    pub fn new(mean: f64, deviation: f64, random: &mut Random) -> Self {
        let weights = from_fn(|_| from_fn(|_| (mean + deviation * random.normal()) as f32));
        let means = Matrix::ZERO;
        let powers = Matrix([[1.0; O]; I]);
        Self([Matrix(weights), means, powers])
    }

    #[inline(always)]
    pub fn weights(&self) -> &Matrix<I, O> {
        let [weights, ..] = &self.0;
        weights
    }

    /// Takes a step of Adam down the gradient.
    #[inline(always)]
    pub fn step(&mut self, gradient: &Matrix<I, O>, rate: f32) {
        let [weights, means, powers] = &mut self.0;
        for input in 0..I {
            keep_rows_whole();
            for output in 0..O {
                let slope = gradient.0[input][output];
                let weight = &mut weights.0[input][output];
                let mean = &mut means.0[input][output];
                let power = &mut powers.0[input][output];

                *mean += MEAN_RATE * (slope + IDLE_MEAN - *mean);
                *power += POWER_RATE * (slope * slope + IDLE_POWER - *power);
                *weight = (*weight - rate * *mean / power.sqrt()).clamp(-MOST as f32, MOST as f32);
            }
        }
    }
}

impl<const O: usize> Learner<1, O> {
    /// The only row of weights.
    #[inline(always)]
    pub fn row(&self) -> &[f32; O] {
        &self.weights().0[0]
    }
}
