//! One stage's layers in floating point, and the way through them, forwards and back.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, transmute};

use super::floats::{add_scaled, back_through_clip, clip, dot, keep_rows_whole};
use super::layer::{Learner, Matrix};
use super::sample::Sample;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{
    self, CORNERS, HIDDEN, INPUT_ONE, OUTPUT_ONE, PRODUCTS, Stage, WEIGHT_ONE,
};
use crate::games::reversi::engine::kernel::LANES;

/// How many samples go through the layers together.
pub const GROUP: usize = 2;
/// How many outputs the corners' layer has for all corners together.
const FEATURES: usize = CORNERS * LANES;
/// Where a layer's outputs are clipped.
const MAX_ACTIVATION: f32 = network::MOST as f32;
/// Huber's loss: an error of over eight discs pulls no harder than one of eight.
const MAX_SLOPE: f32 = 0.5;
/// Each corner's first feature also goes straight to the output, divided by this.
const DIRECT_DIVISOR: f32 = 4.0;

/// A number for each product of each corner of a group's positions.
pub type Products = [[f32; PRODUCTS]; CORNERS * GROUP];

/// The layers that follow the rows, for one stage of the game.
#[derive(Clone, Copy, FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub struct Layers {
    /// From one corner's products to its features. The corners share it.
    corner: Learner<PRODUCTS, LANES>,
    corner_bias: Learner<1, LANES>,
    /// From all the corners' features to the hidden values.
    board: Learner<FEATURES, HIDDEN>,
    board_bias: Learner<1, HIDDEN>,
    /// From the hidden values to the score.
    output: Learner<1, HIDDEN>,
}

impl Layers {
    /// Draws the first weights.
    pub fn new(random: &mut Random) -> Self {
        Self {
            corner: Learner::new(0.0, 0.2, random),
            corner_bias: Learner::new(0.1, 0.0, random),
            board: Learner::new(0.0, 0.125, random),
            board_bias: Learner::new(0.1, 0.0, random),
            output: Learner::new(0.0, 0.15, random),
        }
    }

    /// The layers in whole numbers, as the engine uses them.
    pub fn quantised(&self) -> Stage {
        let weight = |value: f32| (value * WEIGHT_ONE as f32).round() as i32;
        // The half that is added makes the network's shift round to the nearest.
        let bias = |value: f32| weight(value * INPUT_ONE as f32 + 0.5);
        Stage {
            corner: self.corner.weights().quantised(0),
            corner_bias: self.corner_bias.row().map(bias),
            board: std::array::from_fn(|part| self.board.weights().quantised(part * LANES)),
            board_bias: transmute!(self.board_bias.row().map(bias)),
            output: transmute!(self.output.row().map(weight)),
        }
    }

    /// Moves every layer down a batch's gradient.
    #[inline(always)]
    pub fn step(&mut self, batch: &Gradients, rate: f32) {
        self.corner.step(&batch.corner, rate);
        self.corner_bias.step(&batch.corner_bias, rate);
        self.board.step(&batch.board, rate);
        self.board_bias.step(&batch.board_bias, rate);
        self.output.step(&batch.output, rate);
    }
}

/// The gradient of each of a stage's layers, summed over a batch of samples.
pub struct Gradients {
    corner: Matrix<PRODUCTS, LANES>,
    corner_bias: Matrix<1, LANES>,
    board: Matrix<FEATURES, HIDDEN>,
    board_bias: Matrix<1, HIDDEN>,
    output: Matrix<1, HIDDEN>,
    /// The corner layer's weights, transposed once for the whole batch.
    corner_transposed: Matrix<LANES, PRODUCTS>,
    /// The same for the board layer.
    board_transposed: Matrix<HIDDEN, FEATURES>,
    /// The sum of the samples' squared errors.
    pub squared_error: f32,
}

impl Gradients {
    /// Starts a batch.
    pub fn new(layers: &Layers) -> Self {
        Self {
            corner: Matrix::ZERO,
            corner_bias: Matrix::ZERO,
            board: Matrix::ZERO,
            board_bias: Matrix::ZERO,
            output: Matrix::ZERO,
            corner_transposed: layers.corner.weights().transposed(),
            board_transposed: layers.board.weights().transposed(),
            squared_error: 0.0,
        }
    }

    /// Adds a group's gradients by backpropagation, and returns the slopes of its products.
    #[inline(always)]
    pub fn add(
        &mut self,
        layers: &Layers,
        group: &[Sample; GROUP],
        products: &Products,
    ) -> Products {
        // Go forwards through the corner layer and the board layer.
        let corner_sums = layers.corner.weights().times(products, *layers.corner_bias.row());
        let mut features = [[0.0; FEATURES]; GROUP];
        for (feature, &sum) in
            features.as_flattened_mut().iter_mut().zip(corner_sums.as_flattened())
        {
            *feature = clip(sum, MAX_ACTIVATION);
        }
        let board_sums = layers.board.weights().times(&features, *layers.board_bias.row());

        // Find each sample's error, and take it back through the output layer.
        let output = layers.output.row();
        let mut output_slopes = [0.0; GROUP];
        let mut board_slopes = [[0.0; HIDDEN]; GROUP];
        for n in 0..GROUP {
            keep_rows_whole();
            let mut hidden = board_sums[n];
            for value in &mut hidden {
                *value = clip(*value, MAX_ACTIVATION);
            }

            let corners = &corner_sums[n * CORNERS..][..CORNERS];
            let direct = corners.iter().map(|sums| sums[0]).sum::<f32>() / DIRECT_DIVISOR;
            let target = group[n].score as f32 / OUTPUT_ONE as f32;
            let error = dot(&hidden, output) + direct - target;
            self.squared_error += error * error;

            output_slopes[n] = error.clamp(-MAX_SLOPE, MAX_SLOPE);
            add_scaled(&mut self.output.0[0], output_slopes[n], &hidden);
            for lane in 0..HIDDEN {
                let slope = output_slopes[n] * output[lane];
                board_slopes[n][lane] =
                    back_through_clip(slope, board_sums[n][lane], MAX_ACTIVATION);
            }
        }

        // Go back through the board layer. A bias is the weight of an input that is always 1.
        self.board.add_gradient(&features, &board_slopes);
        self.board_bias.add_gradient(&[[1.0]; _], &board_slopes);
        let mut corner_slopes: [[f32; LANES]; CORNERS * GROUP] =
            transmute!(self.board_transposed.times(&board_slopes, [0.0; _]));
        for (slope, &sum) in
            corner_slopes.as_flattened_mut().iter_mut().zip(corner_sums.as_flattened())
        {
            *slope = back_through_clip(*slope, sum, MAX_ACTIVATION);
        }
        for (index, slopes) in corner_slopes.iter_mut().enumerate() {
            slopes[0] += output_slopes[index / CORNERS] / DIRECT_DIVISOR;
        }

        // Go back through the corner layer.
        self.corner.add_gradient(products, &corner_slopes);
        self.corner_bias.add_gradient(&[[1.0]; _], &corner_slopes);
        self.corner_transposed.times(&corner_slopes, [0.0; _])
    }
}
