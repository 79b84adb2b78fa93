//! ProbCut, the pruning that makes the search selective.
//!
//! A shallow search predicts a deep one, with an error whose spread is known. If the shallow
//! result is far enough outside the window, the deep one would very probably be outside it too,
//! and is skipped. The selectivity says how far is enough.

use super::evaluation::Evaluation;
use super::kernel::Kernel;
use super::limits::{CERTAINTY, Effort, USUAL_SELECTIVITY};
use super::node::{DISC, Node, Score, WIPE_OUT, floor_to_even_lead};
use super::searcher::{Searcher, Stopped};
use crate::games::reversi::bitboard::Bitboard;

/// A shallow search that may stand in for a deep one.
struct Probe {
    depth: i32,
    /// How far outside the window its result must be.
    margin: Score,
}

impl Probe {
    /// The probe for a search of `node` with `effort`, or `None` if that allows no pruning.
    #[inline(always)]
    fn new(evaluation: Evaluation<'_>, node: Node, effort: Effort) -> Option<Self> {
        let certainty = CERTAINTY.get(usize::from(effort.selectivity))?;
        let deep = effort.depth;
        let solves = effort.solves(node);
        let is_network = evaluation.is_network();

        // The probe goes about a third or a half as deep. The same side moves last in both
        // searches, because an evaluation flatters the side that has just moved.
        let pairs_of_plies = deep / if solves || is_network { 6 } else { 4 };
        let shallow = (pairs_of_plies * 2 + deep % 2).min(deep - 1);

        // This is the standard deviation of the probe's error, in tenths of a unit of `Score`.
        let plies_left_out = (deep - shallow) as f32;
        let deviation = match (is_network, solves) {
            (false, false) => 85.0 * plies_left_out.sqrt(),
            (false, true) => 100.0 * plies_left_out.sqrt(),
            (true, false) => (10 * DISC) as f32 * midgame_deviation(node.empties(), shallow, deep),
            (true, true) => 75.0 * plies_left_out.sqrt(),
        };

        // The deviation is in tenths, and the certainty is in hundredths.
        let margin = deviation as i32 * certainty / 1000;
        Some(Self { depth: shallow, margin })
    }
}

/// The standard deviation, in discs, of the gap between a shallow and a deep search by the network.
///
/// The formula takes no powers but square roots, because every processor rounds those alike.
#[inline(always)]
pub(super) fn midgame_deviation(empties: i32, shallow: i32, deep: i32) -> f32 {
    let scale = 0.45 + 62.0 / empties as f32;
    let depth_ratio = (deep - shallow) as f32 / (shallow + 1) as f32;
    scale * depth_ratio.sqrt().sqrt()
}

impl<K: Kernel> Searcher<'_, K> {
    /// Predicts a null-window search of `node` at `alpha`. Returns the bound that it would probably
    /// give, or `None` if the probe leaves that in doubt.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: Node,
        moves: Bitboard,
        effort: Effort,
        alpha: Score,
    ) -> Result<Option<Score>, Stopped> {
        let Some(probe) = Probe::new(self.shared.evaluation, node, effort) else {
            return Ok(None);
        };

        // The real search would choose between these two bounds. Those of a solve are even leads.
        let solves = effort.solves(node);
        let low = if solves { floor_to_even_lead(alpha) } else { alpha };
        let high = if solves { low + 2 * DISC } else { low + 1 };
        let middle = (low + high) / 2;

        // Only the side that the evaluation points to is probed.
        let guess = self.evaluate(node, moves);
        let selectivity = effort.selectivity.min(USUAL_SELECTIVITY);
        let shallow = Effort { depth: probe.depth, selectivity };
        let above = middle + probe.margin;
        let below = middle - probe.margin;
        let mut exceeds = |bound| Ok(self.value(node, shallow, bound, bound + 1)? > bound);

        if guess > middle && above < WIPE_OUT && exceeds(above)? {
            return Ok(Some(high));
        }
        if guess < middle && below > -WIPE_OUT && !exceeds(below)? {
            return Ok(Some(low));
        }
        Ok(None)
    }

    /// ProbCut for the last ply, where one evaluation by the network may save ten.
    pub(super) fn last_ply_probcut(
        &mut self,
        node: Node,
        effort: Effort,
        alpha: Score,
    ) -> Option<Score> {
        let evaluation = self.shared.evaluation;
        if !evaluation.is_network() {
            return None;
        }

        let probe = Probe::new(evaluation, node, effort)?;
        let guess = self.shallow_value(node, 0, alpha + 1);
        if (guess - alpha).abs() <= probe.margin {
            return None;
        }
        Some(if guess > alpha { alpha + 1 } else { alpha })
    }
}
