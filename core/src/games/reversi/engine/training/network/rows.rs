//! The network's first layer in floating point, which has a row of weights for each input.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::floats::{add_scaled, back_through_clip, clip, dot, fast_clamp, keep_rows_whole};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{CORNERS, HALF, PRODUCTS, ROW_ONE, WIDTH};
use crate::games::reversi::engine::evaluation::views::{BY_EMPTIES, INPUTS, Inputs, SHAPES, VIEWS};
use crate::games::reversi::engine::kernel::Kernel;

/// A row is stored as signed bytes.
const MAX_WEIGHT: f32 = i8::MAX as f32 / ROW_ONE as f32;
/// The standard deviation of the first weights.
const START_DEVIATION: f32 = 0.01;
/// The share of a row's power that is left after each round.
const POWER_KEPT: f32 = 0.98;
/// What is added to a row's power at each step. It limits the row's first steps.
const POWER_FLOOR: f32 = 0.02;
/// This keeps an idle row's power from becoming a slow, denormal number.
const IDLE_POWER: f32 = 1e-9;
/// How many floats a cache line holds.
const CACHE_LINE: usize = 16;

/// One input's weights, or a sum of such rows.
pub type Row = [f32; WIDTH];

/// Every input's row. They learn by AdaGrad.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C, align(64))]
pub struct Rows {
    weights: [Row; INPUTS],
    /// A row's power is the sum of the squares of its recent gradients. It makes a row that is
    /// often used move less.
    powers: [f32; INPUTS.next_multiple_of(CACHE_LINE)],
}

/// A row with its halves exchanged, which is how the second view from a corner sees it.
#[inline(always)]
fn swapped(values: &Row) -> Row {
    let mut other = [0.0; WIDTH];
    other[..HALF].copy_from_slice(&values[HALF..]);
    other[HALF..].copy_from_slice(&values[..HALF]);
    other
}

/// The inputs of the corners' layer. Each is the product of two of a corner's clipped sums, which
/// lie in the same half and `HALF / 2` apart.
#[inline(always)]
pub fn products(sums: &Row) -> [f32; PRODUCTS] {
    let mut products = [0.0; PRODUCTS];
    for half in 0..2 {
        for lane in 0..HALF / 2 {
            let at = half * HALF + lane;
            products[half * HALF / 2 + lane] = clip(sums[at], 1.0) * clip(sums[at + HALF / 2], 1.0);
        }
    }
    products
}

/// The slopes of a corner's sums, from those of its [`products`].
#[inline(always)]
fn slopes(sums: &Row, product_slopes: &[f32; PRODUCTS]) -> Row {
    let mut slopes = [0.0; WIDTH];
    for half in 0..2 {
        for lane in 0..HALF / 2 {
            let one = half * HALF + lane;
            let other = one + HALF / 2;
            let slope = product_slopes[half * HALF / 2 + lane];
            slopes[one] = back_through_clip(slope * clip(sums[other], 1.0), sums[one], 1.0);
            slopes[other] = back_through_clip(slope * clip(sums[one], 1.0), sums[other], 1.0);
        }
    }
    slopes
}

impl Rows {
    /// Draws the first weights.
    pub fn randomise(&mut self, random: &mut Random) {
        self.weights.as_flattened_mut().fill_with(|| START_DEVIATION * random.normal() as f32);
        // Both of a corner's views add the row for the number of empty squares, from 0 to 64. With
        // a quarter from each, every sum starts in the middle of its range.
        self.weights[BY_EMPTIES..=BY_EMPTIES + 64].fill([0.25; WIDTH]);
    }

    /// Writes the weights to `rows`, rounded to whole numbers.
    pub fn quantise(&self, rows: &mut [[i8; WIDTH]]) {
        for (whole, &weight) in rows.as_flattened_mut().iter_mut().zip(self.weights.as_flattened())
        {
            *whole = (weight * ROW_ONE as f32 + 0.5f32.copysign(weight)) as i8;
        }
    }

    /// Lets the rows' powers decay.
    pub fn start_round(&mut self) {
        for power in &mut self.powers {
            *power = *power * POWER_KEPT + IDLE_POWER;
        }
    }

    /// For each corner, the sum of the rows that its two views turn on.
    #[inline(always)]
    pub fn sums(&self, inputs: &Inputs) -> [Row; CORNERS] {
        let mut common = self.weights[inputs.common[0]];
        add_scaled(&mut common, 1.0, &self.weights[inputs.common[1]]);

        let mut sums = [[0.0; WIDTH]; CORNERS];
        for view in 0..VIEWS {
            let mut sum = common;
            for shape in 0..SHAPES {
                add_scaled(&mut sum, 1.0, &self.weights[inputs.get(view, shape)]);
            }
            let seen = if view % 2 == 0 { sum } else { swapped(&sum) };
            add_scaled(&mut sums[view / 2], 1.0, &seen);
        }
        sums
    }

    /// Moves the rows of `inputs`, which gave `sums`, down their slopes. It prefetches the rows of
    /// `next` meanwhile.
    #[inline(always)]
    pub fn learn(
        &mut self,
        kernel: impl Kernel,
        inputs: &Inputs,
        next: &Inputs,
        sums: &[Row; CORNERS],
        product_slopes: &[[f32; PRODUCTS]],
        rate: f32,
    ) {
        let mut common = [0.0; WIDTH];
        for corner in 0..CORNERS {
            keep_rows_whole();
            let slope = slopes(&sums[corner], &product_slopes[corner]);
            let power = dot(&slope, &slope) / WIDTH as f32;
            for (view, slope) in [(2 * corner, slope), (2 * corner + 1, swapped(&slope))] {
                add_scaled(&mut common, 1.0, &slope);
                for shape in 0..SHAPES {
                    self.prefetch(kernel, next.get(view, shape));
                    self.step(inputs.get(view, shape), &slope, power, rate);
                }
            }
        }

        let power = dot(&common, &common) / WIDTH as f32;
        for input in inputs.common {
            self.step(input, &common, power, rate);
        }
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, input: usize) {
        kernel.prefetch_far(&self.powers[input]);
        for line in self.weights[input].as_chunks::<CACHE_LINE>().0 {
            kernel.prefetch_far(line);
        }
    }

    /// Takes a step of AdaGrad for one row. `power` is the mean square of `slope`.
    #[inline(always)]
    fn step(&mut self, input: usize, slope: &Row, power: f32, rate: f32) {
        self.powers[input] += power;
        let step = -rate / (self.powers[input] + POWER_FLOOR).sqrt();

        let row = &mut self.weights[input];
        for lane in 0..WIDTH {
            row[lane] = fast_clamp(slope[lane].mul_add(step, row[lane]), -MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}
