//! How shallow a search may stand for a deep one, and how far it is apt to miss.

use super::evaluation::Evaluation;
use super::limits::{CERTAINTY, Effort};
use super::node::{DISC, Node, Score};

/// The depth of the shallow search, and how far beyond the window it must land for a cut. `None` if
/// `effort` allows no cuts.
#[inline(always)]
pub fn probe(evaluation: Evaluation<'_>, node: Node, effort: Effort) -> Option<(i32, Score)> {
    let certainty = CERTAINTY.get(usize::from(effort.selectivity))?;
    let (deep, solves, is_network) = (effort.depth, effort.solves(node), evaluation.is_network());
    // The same side moves last in both, since having the last word flatters it.
    let shallow = (deep / if solves || is_network { 6 } else { 4 } * 2 + deep % 2).min(deep - 1);
    let left_out = (deep - shallow) as f32;
    // The standard deviation of the miss, in tenths of a score.
    let deviation = match (is_network, solves) {
        (false, false) => 85.0 * left_out.sqrt(),
        (false, true) => 100.0 * left_out.sqrt(),
        (true, false) => (10 * DISC) as f32 * midgame_deviation(node.empties(), shallow, deep),
        (true, true) => 75.0 * left_out.sqrt(),
    };
    Some((shallow, deviation as i32 * certainty / 1000))
}

/// The network's, in discs. Only square roots are taken, since every processor rounds them alike.
#[inline(always)]
pub fn midgame_deviation(empties: i32, shallow: i32, deep: i32) -> f32 {
    (0.45 + 62.0 / empties as f32) * ((deep - shallow) as f32 / (shallow + 1) as f32).sqrt().sqrt()
}
