//! The network in floating point, and how it is fitted to samples.

use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use super::floats::keep_rows_whole;
use super::rows::{self, Rows};
use super::sample::{SYMMETRIES, Sample};
use super::stage::{GROUP, Gradients, Layers};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::network::{
    CORNERS, Network, OUTPUT_ONE, PRODUCTS, STAGES, WIDTH, stage_of,
};
use crate::games::reversi::engine::evaluation::views::Inputs;
use crate::games::reversi::engine::kernel::{AnyKernel, Kernel};
use crate::games::reversi::engine::node::DISC;

/// A stage's layers take a step after this many samples. Rows take one after each.
const BATCH_SAMPLES: usize = 256;
/// The rows' learning rate at the start.
const ROW_RATE: f32 = 0.035;
/// The layers' learning rate at the start.
const LAYER_RATE: f32 = 0.002;

/// The network's weights in floating point, and the state of their optimisers.
#[derive(FromBytes, IntoBytes, KnownLayout, Immutable)]
#[repr(C)]
pub struct Model {
    rows: Rows,
    stages: [Layers; STAGES],
}

impl Model {
    /// Draws the first weights. Every stage starts with the same.
    pub fn randomise(&mut self, random: &mut Random) {
        self.rows.randomise(random);
        self.stages.fill(Layers::new(random));
    }

    /// The network in whole numbers, as the engine uses it.
    pub fn quantised(&self) -> Box<Network> {
        let mut network = Network::new_box_zeroed().expect("memory for the network");
        self.rows.quantise(&mut network.rows);
        network.stages = self.stages.each_ref().map(Layers::quantised);
        network
    }

    /// Goes through the samples once, with the learning rates multiplied by `rate_scale`. Returns
    /// each stage's root mean square error in discs.
    pub fn fit(
        &mut self,
        samples: &[Sample],
        rate_scale: f32,
        mut random: Random,
    ) -> [f64; STAGES] {
        let mut by_stage = [const { Vec::new() }; STAGES];
        for sample in samples {
            let stage = stage_of(sample.node().empties());
            by_stage[stage].push(sample.turned(random.below(SYMMETRIES)));
        }

        let mut batches = Vec::new();
        for (stage, samples) in by_stage.iter_mut().enumerate() {
            random.shuffle(samples);
            batches.extend(samples.chunks(BATCH_SAMPLES).map(|batch| (stage, batch)));
        }
        random.shuffle(&mut batches);

        self.rows.start_round();
        let mut squared_errors = [0.0; STAGES];
        for (stage, batch) in batches {
            let model = &mut *self;
            let squared_error = with_kernel!(AnyKernel::best(), |kernel| {
                enter!(kernel, model.learn(kernel, stage, batch, rate_scale))
            });
            squared_errors[stage] += f64::from(squared_error);
        }

        std::array::from_fn(|stage| {
            let mean = squared_errors[stage] / by_stage[stage].len().max(1) as f64;
            mean.sqrt() * f64::from(OUTPUT_ONE / DISC)
        })
    }

    /// Learns from a batch of one stage's samples, and returns the sum of their squared errors.
    /// Samples that don't fill a last group are left out.
    #[inline(always)]
    fn learn(
        &mut self,
        kernel: impl Kernel,
        stage: usize,
        batch: &[Sample],
        rate_scale: f32,
    ) -> f32 {
        let mut inputs = Vec::with_capacity(BATCH_SAMPLES);
        for sample in batch {
            let node = sample.node();
            inputs.push(Inputs::of(node, [kernel.moves(node), kernel.moves(node.passed())]));
        }

        let layers = &mut self.stages[stage];
        let mut gradients = Gradients::new(layers);
        let (groups, _) = batch.as_chunks();
        for (index, group) in groups.iter().enumerate() {
            let first = index * GROUP;

            // Go forwards through the rows.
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

            // Go forwards and back through the layers, and then back through the rows.
            let slopes = gradients.add(layers, group, &products);
            for (n, slopes) in slopes.chunks(CORNERS).enumerate() {
                keep_rows_whole();
                let own = &inputs[first + n];
                let next = inputs.get(first + n + GROUP).unwrap_or(own);
                self.rows.learn(kernel, own, next, &sums[n], slopes, ROW_RATE * rate_scale);
            }
        }

        layers.step(&gradients, LAYER_RATE * rate_scale);
        gradients.squared_error
    }
}
