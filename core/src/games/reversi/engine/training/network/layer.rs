//! A fully connected layer in floating point, and how it learns.

use std::array::from_fn;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::floats::{add_scaled, keep_rows_whole};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{Layer, MOST, WEIGHT_ONE};

/// A number for each of a layer's weights.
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

    /// Adds the gradient that follows from these inputs and their outputs' gradients.
    #[inline(always)]
    pub fn gather<const N: usize>(&mut self, inputs: &[[f32; I]; N], slopes: &[[f32; O]; N]) {
        for (input, gradient) in self.0.iter_mut().enumerate() {
            let mut sums = *gradient;
            for n in 0..N {
                keep_rows_whole();
                add_scaled(&mut sums, inputs[n][input], &slopes[n]);
            }
            *gradient = sums;
        }
    }

    /// What carries the outputs' gradients back to the inputs.
    pub fn transposed(&self) -> Matrix<O, I> {
        Matrix(from_fn(|output| from_fn(|input| self.0[input][output])))
    }

    /// The outputs from `first` on, in whole numbers.
    pub fn quantised<const PAIRS: usize>(&self, first: usize) -> Layer<PAIRS> {
        let whole = |input: usize, lane: usize| {
            (self.0[input][first + lane] * WEIGHT_ONE as f32).round() as i16
        };
        from_fn(|pair| from_fn(|lane| [whole(2 * pair, lane), whole(2 * pair + 1, lane)]))
    }
}

/// Weights, and the running means of their gradients and of those squared, as Adam keeps them.
#[derive(Clone, Copy, FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(transparent)]
pub struct Learner<const I: usize, const O: usize>([Matrix<I, O>; 3]);

impl<const I: usize, const O: usize> Learner<I, O> {
    pub fn new(mean: f64, spread: f64, random: &mut Random) -> Self {
        let weights = from_fn(|_| from_fn(|_| (mean + spread * random.normal()) as f32));
        Self([Matrix(weights), Matrix::ZERO, Matrix([[1.0; O]; I])])
    }

    #[inline(always)]
    pub fn weights(&self) -> &Matrix<I, O> {
        &self.0[0]
    }

    #[inline(always)]
    pub fn step(&mut self, gradient: &Matrix<I, O>, rate: f32) {
        let [weights, means, powers] = &mut self.0;
        for input in 0..I {
            keep_rows_whole();
            for output in 0..O {
                let slope = gradient.0[input][output];
                let (weight, mean, power) = (
                    &mut weights.0[input][output],
                    &mut means.0[input][output],
                    &mut powers.0[input][output],
                );
                // The small constants keep an idle weight's means from becoming slow, denormal numbers.
                *mean += 0.1 * (slope + 1e-12 - *mean);
                *power += 0.01 * (slope * slope + 1e-8 - *power);
                *weight = (*weight - rate * *mean / power.sqrt()).clamp(-MOST as f32, MOST as f32);
            }
        }
    }
}
