//! The network's rows in floating point: the products that they give a position, and how they learn.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::floats::{add_scaled, clip, dot, keep_rows_whole, through, within};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{CORNERS, HALF, PRODUCTS, ROW_ONE, WIDTH};
use crate::games::reversi::engine::evaluation::views::{BY_EMPTIES, INPUTS, Inputs, SHAPES, VIEWS};
use crate::games::reversi::engine::kernel::Kernel;

/// A row is stored as signed bytes.
const MOST: f32 = i8::MAX as f32 / ROW_ONE as f32;
/// The share of a row's power that is left after each round.
const KEPT: f32 = 0.98;
/// The least power, which limits the first steps of a row.
const FLOOR: f32 = 0.02;

pub type Row = [f32; WIDTH];

#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C, align(64))]
pub struct Rows {
    weights: [Row; INPUTS],
    /// The sum of each row's recent gradients, squared. A row that is often used moves less.
    powers: [f32; INPUTS.next_multiple_of(16)],
}

#[inline(always)]
fn swapped(values: &Row) -> Row {
    let mut other = [0.0; WIDTH];
    other[..HALF].copy_from_slice(&values[HALF..]);
    other[HALF..].copy_from_slice(&values[..HALF]);
    other
}

/// What a corner's sums give its layer.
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
            let (one, slope) = (half * HALF + lane, product_slopes[half * HALF / 2 + lane]);
            let other = one + HALF / 2;
            slopes[one] = through(slope * clip(sums[other], 1.0), sums[one], 1.0);
            slopes[other] = through(slope * clip(sums[one], 1.0), sums[other], 1.0);
        }
    }
    slopes
}

impl Rows {
    pub fn randomise(&mut self, random: &mut Random) {
        self.weights.as_flattened_mut().fill_with(|| 0.01 * random.normal() as f32);
        // Every sum then starts in the middle of its range.
        self.weights[BY_EMPTIES..][..65].fill([0.25; WIDTH]);
    }

    pub fn quantise(&self, rows: &mut [[i8; WIDTH]]) {
        for (to, from) in rows.as_flattened_mut().iter_mut().zip(self.weights.as_flattened()) {
            *to = (from * ROW_ONE as f32 + 0.5f32.copysign(*from)) as i8;
        }
    }

    pub fn start_round(&mut self) {
        // The small constant keeps an idle row's power from becoming a slow, denormal number.
        self.powers.iter_mut().for_each(|power| *power = *power * KEPT + 1e-9);
    }

    #[inline(always)]
    pub fn sums(&self, inputs: &Inputs) -> [Row; CORNERS] {
        let (mut sums, mut common) = ([[0.0; WIDTH]; CORNERS], self.weights[inputs.common[0]]);
        add_scaled(&mut common, 1.0, &self.weights[inputs.common[1]]);
        for view in 0..VIEWS {
            let mut sum = common;
            for shape in 0..SHAPES {
                add_scaled(&mut sum, 1.0, &self.weights[inputs.get(view, shape)]);
            }
            add_scaled(&mut sums[view / 2], 1.0, &if view % 2 == 0 { sum } else { swapped(&sum) });
        }
        sums
    }

    /// Moves the rows that gave `sums` down their slopes, and fetches those of `next` meanwhile.
    #[inline(always)]
    pub fn learn(
        &mut self,
        kernel: impl Kernel,
        [inputs, next]: [&Inputs; 2],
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
                    self.nudge(inputs.get(view, shape), &slope, power, rate);
                }
            }
        }
        let power = dot(&common, &common) / WIDTH as f32;
        for input in inputs.common {
            self.nudge(input, &common, power, rate);
        }
    }

    #[inline(always)]
    fn prefetch(&self, kernel: impl Kernel, input: usize) {
        kernel.prefetch_far(&self.powers[input]);
        for line in self.weights[input].as_chunks::<16>().0 {
            kernel.prefetch_far(line);
        }
    }

    /// A step of AdaGrad.
    #[inline(always)]
    fn nudge(&mut self, input: usize, slope: &Row, power: f32, rate: f32) {
        self.powers[input] += power;
        let (row, step) = (&mut self.weights[input], -rate / (self.powers[input] + FLOOR).sqrt());
        for lane in 0..WIDTH {
            row[lane] = within(slope[lane].mul_add(step, row[lane]), -MOST, MOST);
        }
    }
}
