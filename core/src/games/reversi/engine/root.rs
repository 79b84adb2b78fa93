//! Iterative deepening: the root is searched again and again, each time more thoroughly.
//!
//! That costs little, because each search orders the moves for the next and guesses its score. It
//! also means that an answer is ready whenever the search is stopped.

use super::kernel::Kernel;
use super::limits::{
    EXACT, Effort, FINAL_SELECTIVITY, SearchLimits, SearchResult, USUAL_SELECTIVITY,
    depth_before_solving,
};
use super::node::{DISC, INFINITY, Node, Score, WIPE_OUT, floor_to_even_lead};
use super::ordering::Child;
use super::searcher::{Searched, Searcher};

/// A selective search to the end of the game, which prepares the exact one.
struct SelectiveSolve {
    selectivity: u8,
    /// With fewer empty squares than this, it costs more than it saves.
    least_empties: i32,
}

const SELECTIVE_SOLVES: [SelectiveSolve; 3] = [
    SelectiveSolve { selectivity: 0, least_empties: 17 },
    SelectiveSolve { selectivity: 2, least_empties: 19 },
    SelectiveSolve { selectivity: 3, least_empties: 21 },
];

/// A midgame search that is shallower than this starts with a full window.
const LEAST_ASPIRATION_DEPTH: i32 = 5;

/// The searches to make in turn, each more thorough than the last.
fn efforts(empties: i32, limits: &SearchLimits, is_network: bool) -> Vec<Effort> {
    let solves = limits.depth >= empties;
    let mut efforts = Vec::new();

    // Before a solve, the midgame searches stop well short of the end.
    let deepest = if !solves {
        limits.depth
    } else if limits.skips_early_depths {
        (empties - 10).min(empties / 2)
    } else {
        depth_before_solving(empties)
    };
    let deepest = deepest.max(1);

    for depth in 1..=deepest {
        if limits.skips_early_depths && (deepest - depth) % 2 != 0 {
            continue;
        }
        let is_final = is_network && !solves && !limits.is_interim && depth == deepest;
        let selectivity = if is_final { FINAL_SELECTIVITY } else { USUAL_SELECTIVITY };
        efforts.push(Effort { depth, selectivity });
    }

    if solves {
        for solve in SELECTIVE_SOLVES {
            if empties >= solve.least_empties {
                efforts.push(Effort { depth: empties, selectivity: solve.selectivity });
            }
        }
        efforts.push(Effort { depth: empties, selectivity: EXACT });
    }
    efforts
}

/// Calls `search` with the window `alpha..beta`, and moves the window until the score is inside it.
///
/// After each miss the window reaches `step` beyond the score, and the step doubles.
fn aspiration_search(
    mut alpha: Score,
    mut beta: Score,
    mut step: Score,
    mut search: impl FnMut(Score, Score) -> Searched,
) -> Searched {
    // A selective search can fail both ways around one score. From then on the window only grows.
    let mut has_failed_low = false;
    let mut has_failed_high = false;

    loop {
        let score = search(alpha, beta)?;
        if score <= alpha {
            alpha = score - step;
            if !has_failed_high {
                beta = score + 1;
            }
            has_failed_low = true;
        } else if score >= beta {
            beta = score + step;
            if !has_failed_low {
                alpha = score - 1;
            }
            has_failed_high = true;
        } else {
            return Ok(score);
        }
        step = (2 * step).min(WIPE_OUT);
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// Searches `node` ever deeper, until it reaches the limits or is stopped.
    ///
    /// Returns `None` if there is no move to choose, or if not even the first search has finished.
    pub(super) fn deepen(&mut self, node: Node, limits: &SearchLimits) -> Option<SearchResult> {
        let moves = self.kernel.moves(node) & limits.among;
        if moves.is_empty() {
            return None;
        }
        let mut children: Vec<Child> = moves
            .squares()
            .map(|square| Child { square, node: self.kernel.play(node, square), cost: 0 })
            .collect();

        let mut found: Option<SearchResult> = None;
        for effort in efforts(node.empties(), limits, self.shared.evaluation.is_network()) {
            let guess = found.map(|found| found.score);
            let Ok(score) = self.search_root(node, &mut children, effort, guess, limits) else {
                break;
            };
            found = Some(SearchResult {
                best: children[0].square,
                score,
                depth: effort.depth,
                is_exact: effort == Effort { depth: node.empties(), selectivity: EXACT },
            });

            // The budget applies only after the first search, so that there is always an answer.
            self.budget = limits.nodes;
            if self.poll().is_err() {
                break;
            }
        }

        // An unfinished search may have brought a better move to the front.
        found.map(|found| SearchResult { best: children[0].square, ..found })
    }

    /// Makes one of the searches. It starts with an aspiration window: a narrow one around `guess`,
    /// which is quicker than a full one as long as the guess is good.
    fn search_root(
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
                let nearest_even_lead = floor_to_even_lead(guess + DISC);
                (nearest_even_lead - 1, nearest_even_lead + 1)
            }
            Some(guess) if effort.depth >= LEAST_ASPIRATION_DEPTH => {
                (guess - 2 * DISC, guess + 2 * DISC)
            }
            Some(_) | None => (-INFINITY, INFINITY),
        };
        let step = if solves { 1 } else { 3 * DISC };

        // The best move of the previous search stays at the front.
        let first_to_order = if guess.is_some() { 1 } else { 0 };
        self.order(node, &mut children[first_to_order..], effort, alpha, beta)?;

        aspiration_search(alpha, beta, step, |alpha, beta| {
            self.try_root_moves(children, effort, alpha, beta, limits)
        })
    }

    /// Returns the best score, with its bias. Brings each move that is the best so far to the front.
    fn try_root_moves(
        &mut self,
        children: &mut [Child],
        effort: Effort,
        alpha: Score,
        beta: Score,
        limits: &SearchLimits,
    ) -> Searched {
        let mut best = -INFINITY;
        for index in 0..children.len() {
            let child = children[index];
            let to_beat = alpha.max(best);

            // The search below knows nothing of the bias, so its window is shifted instead.
            let bias = limits.bias[child.square.index()];
            let low = to_beat - bias;
            let high = beta - bias;
            let unbiased = if index == 0 {
                -self.value(child.node, effort.next(), -high, -low)?
            } else {
                self.scout(child.node, effort.next(), low, high)?
            };
            let score = bias + unbiased;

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
        let contrary_search = |alpha, _beta| {
            searches += 1;
            assert!(searches < 20);
            Ok(if alpha < 0 { 900 } else { -900 })
        };

        assert_eq!(aspiration_search(-1, 1, 1, contrary_search).unwrap(), 900);
    }
}
