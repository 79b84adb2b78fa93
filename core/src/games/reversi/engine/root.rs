//! Iterative deepening: each search orders the moves for the next, and guesses its score.

use super::kernel::Kernel;
use super::limits::{
    EXACT, Effort, FINAL_SELECTIVITY, SearchLimits, SearchResult, USUAL_SELECTIVITY,
};
use super::node::{DISC, INFINITY, Node, Score};
use super::ordering::Child;
use super::searcher::{Searched, Searcher};

/// Selective searches to the end come before the exact one: each one's selectivity, and the
/// number of empty squares from which it saves more than it costs.
const SELECTIVE_SOLVES: [(u8, i32); 3] = [(0, 17), (2, 19), (3, 21)];

/// The searches to make in turn, each more thorough than the last.
fn efforts(empties: i32, limits: &SearchLimits, is_network: bool) -> Vec<Effort> {
    let (solves, skips) = (limits.depth >= empties, limits.skips_early_depths);
    let last =
        if skips { (empties - 10).min(empties / 2) } else { (empties - 11).max(empties / 2) };
    let deepest = if solves { last } else { limits.depth }.max(1);
    let depths = (1..=deepest).filter(|depth| !skips || (deepest - depth) % 2 == 0);
    let midgame = depths.map(|depth| {
        let is_final = is_network && !solves && depth == deepest;
        Effort { depth, selectivity: if is_final { FINAL_SELECTIVITY } else { USUAL_SELECTIVITY } }
    });
    let passes = SELECTIVE_SOLVES.into_iter().chain([(EXACT, 0)]);
    let passes = passes.filter(|&(_, from)| solves && empties >= from);
    midgame.chain(passes.map(|(selectivity, _)| Effort { depth: empties, selectivity })).collect()
}

/// Moves a window, by ever more, until `search` gives a score inside it.
fn aspiration_search(
    (mut alpha, mut beta): (Score, Score),
    mut width: Score,
    mut search: impl FnMut((Score, Score)) -> Searched,
) -> Searched {
    // A selective search can fail both ways around one score. From then on the window only grows.
    let (mut has_fallen, mut has_risen) = (false, false);
    loop {
        let score = search((alpha, beta))?;
        if score <= alpha {
            (alpha, beta) = (score - width, if has_risen { beta } else { score + 1 });
            has_fallen = true;
        } else if score >= beta {
            (alpha, beta) = (if has_fallen { alpha } else { score - 1 }, score + width);
            has_risen = true;
        } else {
            return Ok(score);
        }
        width = (2 * width).min(64 * DISC);
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// `None` if there is no move to choose, or it was stopped before it had looked at them all.
    pub fn deepen(&mut self, node: Node, limits: &SearchLimits) -> Option<SearchResult> {
        let moves = (self.kernel.moves(node) & limits.among).squares();
        let child = |square| Child { square, node: self.kernel.play(node, square), cost: 0 };
        let mut children = Vec::from_iter(moves.map(child));
        children.first()?;
        let mut found: Option<SearchResult> = None;
        for effort in efforts(node.empties(), limits, self.shared.evaluation.is_network()) {
            let guess = found.map(|found| found.score);
            let Ok(score) = self.aspire(node, &mut children, effort, guess, limits) else {
                break;
            };
            let is_exact = effort == Effort { depth: node.empties(), selectivity: EXACT };
            found = Some(SearchResult {
                best: children[0].square,
                score,
                depth: effort.depth,
                is_exact,
            });
            // The budget applies only after the first search, so that there is always an answer.
            self.budget = limits.nodes;
            if self.poll().is_err() {
                break;
            }
        }
        // A move that proved better in an unfinished search is at the front already.
        found.map(|found| SearchResult { best: children[0].square, ..found })
    }

    /// Searches in a narrow window around `guess`, and moves the window until the score is in it.
    fn aspire(
        &mut self,
        node: Node,
        children: &mut [Child],
        effort: Effort,
        guess: Option<Score>,
        limits: &SearchLimits,
    ) -> Searched {
        let solves = effort.solves(node);
        let (alpha, beta) = match guess {
            Some(guess) if solves => {
                let even = (guess + DISC) & (-2 * DISC);
                (even - 1, even + 1)
            }
            Some(guess) if effort.depth > 4 => (guess - 2 * DISC, guess + 2 * DISC),
            _ => (-INFINITY, INFINITY),
        };
        let width = if solves { 1 } else { 3 * DISC };
        self.order(node, &mut children[usize::from(guess.is_some())..], effort, alpha, beta)?;
        let search = |window| self.try_root_moves(children, effort, window, limits);
        aspiration_search((alpha, beta), width, search)
    }

    /// Brings each move that is the best so far to the front.
    fn try_root_moves(
        &mut self,
        children: &mut [Child],
        effort: Effort,
        (alpha, beta): (Score, Score),
        limits: &SearchLimits,
    ) -> Searched {
        let mut best = -INFINITY;
        for index in 0..children.len() {
            let (child, to_beat) = (children[index], alpha.max(best));
            let bias = limits.bias[child.square.index()];
            let (low, high) = (to_beat - bias, beta - bias);
            let score = bias
                + if index == 0 {
                    -self.value(child.node, effort.next(), -high, -low)?
                } else {
                    self.scout(child.node, effort.next(), low, high)?
                };
            if score > to_beat {
                children[..=index].rotate_right(1);
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_contradicts_itself_still_ends() {
        let mut searches = 0;
        let contrary = |(alpha, _)| {
            searches += 1;
            assert!(searches < 20);
            Ok(if alpha < 0 { 900 } else { -900 })
        };
        assert_eq!(aspiration_search((-1, 1), 1, contrary).unwrap(), 900);
    }
}
