//! The network in floating point, and how it is fitted to samples.

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use super::floats::keep_rows_whole;
use super::rows::{self, Rows};
use super::sample::Sample;
use super::stage::{GROUP, Gradients, Layers};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{
    CORNERS, Network, OUTPUT_ONE, PRODUCTS, STAGES, WIDTH, stage_of,
};
use crate::games::reversi::engine::evaluation::views::Inputs;
use crate::games::reversi::engine::kernel::{AnyKernel, Kernel};
use crate::games::reversi::engine::node::DISC;

/// A stage's layers take a step after this many samples. Rows take one after each.
const BATCH: usize = 256;
/// The learning rates at the start.
const ROW_RATE: f32 = 0.035;
const LAYER_RATE: f32 = 0.002;

#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub struct Model {
    rows: Rows,
    stages: [Layers; STAGES],
}

impl Model {
    pub fn randomise(&mut self, random: &mut Random) {
        self.rows.randomise(random);
        self.stages.fill(Layers::new(random));
    }

    pub fn quantised(&self) -> Box<Network> {
        let mut network = Network::new_box_zeroed().expect("memory for the network");
        self.rows.quantise(&mut network.rows);
        network.stages = self.stages.each_ref().map(Layers::quantised);
        network
    }

    /// Goes through the samples once, at this share of the learning rates. Returns each stage's
    /// root mean square error in discs.
    pub fn fit(&mut self, samples: &[Sample], pace: f32, mut random: Random) -> [f64; STAGES] {
        let mut by_stage = [const { Vec::new() }; STAGES];
        for sample in samples {
            by_stage[stage_of(sample.node().empties())].push(sample.turned(random.below(8)));
        }
        let mut batches = Vec::new();
        for (stage, samples) in by_stage.iter_mut().enumerate() {
            random.shuffle(samples);
            batches.extend(samples.chunks(BATCH).map(|batch| (stage, batch)));
        }
        random.shuffle(&mut batches);

        self.rows.start_round();
        let mut squares = [0.0; STAGES];
        for (stage, batch) in batches {
            let model = &mut *self;
            squares[stage] += f64::from(with_kernel!(AnyKernel::best(), |kernel| {
                enter!(kernel, model.learn(kernel, stage, batch, pace))
            }));
        }
        std::array::from_fn(|stage| {
            let mean = squares[stage] / by_stage[stage].len().max(1) as f64;
            mean.sqrt() * f64::from(OUTPUT_ONE / DISC)
        })
    }

    /// Returns the sum of the batch's squared errors.
    #[inline(always)]
    fn learn(&mut self, kernel: impl Kernel, stage: usize, batch: &[Sample], pace: f32) -> f32 {
        let (layers, mut inputs) = (&mut self.stages[stage], Vec::with_capacity(BATCH));
        for node in batch.iter().map(|sample| sample.node()) {
            inputs.push(Inputs::of(node, [kernel.moves(node), kernel.moves(node.passed())]));
        }
        let mut gradients = Gradients::new(layers);
        for (first, group) in (0..).step_by(GROUP).zip(batch.as_chunks().0) {
            let mut sums = [[[0.0; WIDTH]; CORNERS]; GROUP];
            let mut products = [[0.0; PRODUCTS]; CORNERS * GROUP];
            for n in 0..GROUP {
                keep_rows_whole();
                sums[n] = self.rows.sums(&inputs[first + n]);
                for corner in 0..CORNERS {
                    keep_rows_whole();
                    products[n * CORNERS + corner] = rows::products(&sums[n][corner]);
                }
            }
            let slopes = gradients.add(layers, group, &products);
            for (n, slopes) in slopes.chunks(CORNERS).enumerate() {
                keep_rows_whole();
                let own = &inputs[first + n];
                let next = inputs.get(first + n + GROUP).unwrap_or(own);
                self.rows.learn(kernel, [own, next], &sums[n], slopes, ROW_RATE * pace);
            }
        }
        layers.step(&gradients, LAYER_RATE * pace);
        gradients.squared_error
    }
}
