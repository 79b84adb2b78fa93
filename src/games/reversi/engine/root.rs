//! Iterative deepening: each search orders the moves for the next, and guesses its score.

use super::kernel::Kernel;
use super::node::{DISC, INFINITY, Node, Score};
use super::ordering::Child;
use super::search::{EXACT, Effort, Searched, Searcher, USUAL_CARE};
use super::{SearchLimits, SearchResult};

/// Selective searches to the end come before the exact one: each one's care, and the empty squares
/// from which it saves more than it costs.
const REHEARSALS: [(u8, i32); 3] = [(0, 17), (2, 19), (3, 21)];

/// The searches to make in turn, each more thorough than the last.
fn efforts(empties: i32, question: &SearchLimits) -> Vec<Effort> {
    let is_open_ended = question.depth >= empties;
    let deepest = if question.only_the_last_matters {
        (empties - 10).min(empties / 2)
    } else {
        (empties - 11).max(empties / 2)
    };
    let deepest = if is_open_ended { deepest.max(1) } else { question.depth.max(1) };
    let is_wanted = |depth: &i32| !question.only_the_last_matters || (deepest - depth) % 2 == 0;
    let mut efforts = Vec::from_iter(
        (1..=deepest).filter(is_wanted).map(|depth| Effort { depth, care: USUAL_CARE }),
    );
    if is_open_ended {
        let cares =
            REHEARSALS.into_iter().filter(|&(_, from)| empties >= from).map(|(care, _)| care);
        efforts.extend(cares.chain([EXACT]).map(|care| Effort { depth: empties, care }));
    }
    efforts
}

/// Moves a window, by ever more, until `search` gives a score inside it.
fn close_in(
    (mut alpha, mut beta): (Score, Score),
    mut width: Score,
    mut search: impl FnMut((Score, Score)) -> Searched,
) -> Searched {
    // A selective search can fail both ways around one score. From then on the window only grows.
    let (mut has_fallen, mut has_risen) = (false, false);
    loop {
        let score = search((alpha, beta))?;
        if score <= alpha {
            (alpha, beta, has_fallen) =
                (score - width, if has_risen { beta } else { score + 1 }, true);
        } else if score >= beta {
            (alpha, beta, has_risen) =
                (if has_fallen { alpha } else { score - 1 }, score + width, true);
        } else {
            return Ok(score);
        }
        width = (2 * width).min(64 * DISC);
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// `None` if there is no move to choose, or it was stopped before it had looked at them all.
    pub fn deepen(&mut self, node: Node, question: &SearchLimits) -> Option<SearchResult> {
        let moves = (self.kernel.moves(node) & question.among).squares();
        let mut children = Vec::from_iter(moves.map(|square| Child {
            square,
            node: self.kernel.play(node, square),
            cost: 0,
        }));
        children.first()?;
        let mut judged: Option<SearchResult> = None;
        for effort in efforts(node.empties(), question) {
            let guess = judged.map(|judged| judged.score);
            let Ok(score) = self.aspire(node, &mut children, effort, guess, question) else {
                break;
            };
            let is_exact = effort == Effort { depth: node.empties(), care: EXACT };
            judged = Some(SearchResult {
                best: children[0].square,
                score,
                depth: effort.depth,
                is_exact,
            });
            // The first search is free, so that there is always an answer.
            self.budget = question.nodes;
            if self.poll().is_err() {
                break;
            }
        }
        // A move that proved better in an unfinished search is at the front already.
        judged.map(|judged| SearchResult { best: children[0].square, ..judged })
    }

    /// Searches in a narrow window around `guess`, and moves the window until the score is in it.
    fn aspire(
        &mut self,
        node: Node,
        children: &mut [Child],
        effort: Effort,
        guess: Option<Score>,
        question: &SearchLimits,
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
        close_in((alpha, beta), width, |window| {
            self.try_root_moves(children, effort, window, question)
        })
    }

    /// Brings each move that is the best so far to the front.
    fn try_root_moves(
        &mut self,
        children: &mut [Child],
        effort: Effort,
        (alpha, beta): (Score, Score),
        question: &SearchLimits,
    ) -> Searched {
        let mut best = -INFINITY;
        for index in 0..children.len() {
            let (child, to_beat) = (children[index], alpha.max(best));
            let bias = question.bias[child.square.index()];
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
        assert_eq!(close_in((-1, 1), 1, contrary).unwrap(), 900);
    }
}
