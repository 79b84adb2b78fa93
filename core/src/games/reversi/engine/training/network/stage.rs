//! One stage's layers in floating point, and the way through them, forwards and back.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, transmute};

use super::floats::{add_scaled, clip, dot, keep_rows_whole, through};
use super::layer::{Learner, Matrix};
use super::sample::Sample;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{
    self, CORNERS, HIDDEN, INPUT_ONE, OUTPUT_ONE, PRODUCTS, Stage, WEIGHT_ONE,
};
use crate::games::reversi::engine::kernel::LANES;

/// Samples that go through the layers together.
pub const GROUP: usize = 2;
const FEATURES: usize = CORNERS * LANES;
const MOST: f32 = network::MOST as f32;
/// Huber's loss: an error of over eight discs pulls no harder than one of eight.
const STEEPEST: f32 = 0.5;

/// A number for each product of each corner of a group's positions.
pub type Products = [[f32; PRODUCTS]; CORNERS * GROUP];

#[derive(Clone, Copy, FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub struct Layers {
    corner: Learner<PRODUCTS, LANES>,
    corner_bias: Learner<1, LANES>,
    board: Learner<FEATURES, HIDDEN>,
    board_bias: Learner<1, HIDDEN>,
    output: Learner<1, HIDDEN>,
}

impl Layers {
    pub fn new(random: &mut Random) -> Self {
        Self {
            corner: Learner::new(0.0, 0.2, random),
            corner_bias: Learner::new(0.1, 0.0, random),
            board: Learner::new(0.0, 0.125, random),
            board_bias: Learner::new(0.1, 0.0, random),
            output: Learner::new(0.0, 0.15, random),
        }
    }

    pub fn quantised(&self) -> Stage {
        let weight = |value: f32| (value * WEIGHT_ONE as f32).round() as i32;
        // The half that is added makes the network's shift round to the nearest.
        let bias = |value: f32| weight(value * INPUT_ONE as f32 + 0.5);
        Stage {
            corner: self.corner.weights().quantised(0),
            corner_bias: self.corner_bias.weights().0[0].map(bias),
            board: std::array::from_fn(|part| self.board.weights().quantised(part * LANES)),
            board_bias: transmute!(self.board_bias.weights().0[0].map(bias)),
            output: transmute!(self.output.weights().0[0].map(weight)),
        }
    }

    #[inline(always)]
    pub fn step(&mut self, batch: &Gradients, rate: f32) {
        self.corner.step(&batch.corner, rate);
        self.corner_bias.step(&batch.corner_bias, rate);
        self.board.step(&batch.board, rate);
        self.board_bias.step(&batch.board_bias, rate);
        self.output.step(&batch.output, rate);
    }
}

/// What a batch of samples has said so far about each of a stage's layers.
pub struct Gradients {
    corner: Matrix<PRODUCTS, LANES>,
    corner_bias: Matrix<1, LANES>,
    board: Matrix<FEATURES, HIDDEN>,
    board_bias: Matrix<1, HIDDEN>,
    output: Matrix<1, HIDDEN>,
    /// The two layers' weights, transposed once for the whole batch.
    back: (Matrix<LANES, PRODUCTS>, Matrix<HIDDEN, FEATURES>),
    pub squared_error: f32,
}

impl Gradients {
    pub fn new(layers: &Layers) -> Self {
        Self {
            corner: Matrix::ZERO,
            corner_bias: Matrix::ZERO,
            board: Matrix::ZERO,
            board_bias: Matrix::ZERO,
            output: Matrix::ZERO,
            back: (layers.corner.weights().transposed(), layers.board.weights().transposed()),
            squared_error: 0.0,
        }
    }

    /// Takes in a group, and returns the slopes of its products.
    #[inline(always)]
    pub fn add(
        &mut self,
        layers: &Layers,
        group: &[Sample; GROUP],
        products: &Products,
    ) -> Products {
        let firsts = layers.corner.weights().times(products, layers.corner_bias.weights().0[0]);
        let mut features = [[0.0; FEATURES]; GROUP];
        for (to, &from) in features.as_flattened_mut().iter_mut().zip(firsts.as_flattened()) {
            *to = clip(from, MOST);
        }
        let seconds = layers.board.weights().times(&features, layers.board_bias.weights().0[0]);

        let output = &layers.output.weights().0[0];
        let (mut second_slopes, mut slopes) = ([[0.0; HIDDEN]; GROUP], [0.0; GROUP]);
        for n in 0..GROUP {
            keep_rows_whole();
            let mut hidden = seconds[n];
            hidden.iter_mut().for_each(|value| *value = clip(*value, MOST));
            let direct = firsts[n * CORNERS..][..CORNERS].iter().map(|it| it[0]).sum::<f32>() / 4.0;
            let error = dot(&hidden, output) + direct - group[n].score as f32 / OUTPUT_ONE as f32;
            self.squared_error += error * error;
            slopes[n] = error.clamp(-STEEPEST, STEEPEST);
            add_scaled(&mut self.output.0[0], slopes[n], &hidden);
            for lane in 0..HIDDEN {
                second_slopes[n][lane] = through(slopes[n] * output[lane], seconds[n][lane], MOST);
            }
        }

        self.board.gather(&features, &second_slopes);
        self.board_bias.gather(&[[1.0]; _], &second_slopes);
        let mut first_slopes: [[f32; LANES]; CORNERS * GROUP] =
            transmute!(self.back.1.times(&second_slopes, [0.0; _]));
        for (slope, &value) in first_slopes.as_flattened_mut().iter_mut().zip(firsts.as_flattened())
        {
            *slope = through(*slope, value, MOST);
        }
        for (index, first) in first_slopes.iter_mut().enumerate() {
            first[0] += slopes[index / CORNERS] / 4.0;
        }
        self.corner.gather(products, &first_slopes);
        self.corner_bias.gather(&[[1.0]; _], &first_slopes);
        self.back.0.times(&first_slopes, [0.0; _])
    }
}
