//! Principal-variation search (PVS), for the midgame and for all but the last of the endgame.
//!
//! PVS is alpha-beta search that trusts its move ordering. It searches a node's first move with the
//! whole window. For each later move it only asks, with a null window, whether that move is better.
//! The answer is usually no, which is cheap to prove. If it is yes, the move is searched again.

use std::sync::Arc;

use super::endgame::{self, Solver};
use super::kernel::Kernel;
use super::limits::{EXACT, Effort, USUAL_SELECTIVITY};
use super::node::{DISC, Node, Score};
use super::ordering::{self, Child, Children, ScoredMove};
use super::searcher::{Searched, Searcher, Stopped};
use super::split::SplitPoint;
use super::stability;
use super::transposition::Transposition;
use crate::games::reversi::{bitboard::Bitboard, square::Square};

/// The least depth at which a technique saves more than it costs.
struct LeastDepth {
    /// In a search that stops short of the end of the game.
    midgame: i32,
    /// In a search that reaches the end.
    solve: i32,
}

impl LeastDepth {
    #[inline(always)]
    fn pays(self, effort: Effort, node: Node) -> bool {
        let least = if effort.solves(node) { self.solve } else { self.midgame };
        effort.depth >= least
    }
}

const LINEAR_PROBCUT: LeastDepth = LeastDepth { midgame: 3, solve: 13 };
const NETWORK_PROBCUT: LeastDepth = LeastDepth { midgame: 1, solve: 13 };
/// Nearer the leaves, a node's children aren't kept in the table.
const PREFETCHING_CHILDREN: LeastDepth =
    LeastDepth { midgame: 3, solve: endgame::MOST_EMPTIES + 2 };
const LOOKING_UP_CHILDREN: LeastDepth = LeastDepth { midgame: 4, solve: 13 };
const SHARING: LeastDepth = LeastDepth { midgame: 7, solve: 14 };

/// With fewer empty squares, a solve orders moves by the linear evaluation, which is quicker.
const NETWORK_ORDERS_FROM: i32 = 15;
/// The deepest search that is made only to order moves.
const MOST_ORDERING_DEPTH: i32 = 6;
/// If a node's evaluation is this far below alpha, all of its moves are expected to fail low.
const HOPELESS_NODE: Score = 12 * DISC;
/// Ordering doesn't tell moves apart once they are this far below alpha.
const HOPELESS_MOVE: Score = 10 * DISC;

impl<K: Kernel> Searcher<'_, K> {
    /// The value of `node` if that is within `alpha..beta`. Otherwise it is a bound on the value:
    /// an upper bound of at most `alpha`, or a lower bound of at least `beta`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn value(
        &mut self,
        node: Node,
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Searched {
        let empties = node.empties();
        // The solver takes only null windows, but its answer for a full board suits any window.
        let is_null_window = beta == alpha + 1 || empties == 0;

        if effort.depth >= empties && empties <= endgame::MOST_EMPTIES && is_null_window {
            let mut solver =
                Solver { kernel: self.kernel, cache: &mut self.caches.endgames, nodes: 0 };
            let lead = solver.solve(node, self.kernel.moves(node), alpha.div_euclid(DISC));
            self.nodes += solver.nodes;
            return Ok(DISC * lead);
        }

        if effort.depth <= 1 {
            if is_null_window
                && effort.depth == 1
                && let Some(bound) = self.last_ply_probcut(node, effort, alpha)
            {
                return Ok(bound);
            }
            return Ok(self.shallow_value(node, effort.depth, beta));
        }

        self.branch(node, effort, alpha, beta)
    }

    /// The score of a move that probably isn't the best, which a null window proves most cheaply.
    ///
    /// `child` is the position after the move. The window and the score are those of its parent.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn scout(
        &mut self,
        child: Node,
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Searched {
        let score = -self.value(child, effort, -alpha - 1, -alpha)?;
        if score > alpha && score < beta {
            // The move is better after all, and only the whole window can say by how much.
            return Ok(-self.value(child, effort, -beta, -alpha)?);
        }
        Ok(score)
    }

    /// Searches an inner node of the tree. It tries each shortcut before it tries the moves.
    fn branch(&mut self, node: Node, mut effort: Effort, alpha: Score, beta: Score) -> Searched {
        enter!(self.kernel, {
            let key = node.key();
            let table = self.shared.table;
            self.kernel.prefetch(table.bucket(key));

            self.nodes += 1;
            if self.nodes >= self.next_poll {
                self.poll()?;
            }

            let moves = self.kernel.moves(node);
            if moves.is_empty() {
                if self.kernel.moves(node.passed()).is_empty() {
                    return Ok(DISC * node.final_lead());
                }
                return Ok(-self.value(node.passed(), effort, -beta, -alpha)?);
            }

            if effort.solves(node)
                && let Some(most) = stability::ceiling(node, alpha.div_euclid(DISC))
            {
                return Ok(DISC * most);
            }

            // Where ProbCut doesn't pay, nothing below is pruned, and the table should say so.
            let is_network = self.shared.evaluation.is_network();
            let probcut = if is_network { NETWORK_PROBCUT } else { LINEAR_PROBCUT };
            if !probcut.pays(effort, node) {
                effort.selectivity = EXACT;
            }

            let known = table.get(key);
            if let Some(known) = known
                && known.effort.covers(effort)
            {
                if known.lower >= beta || known.lower == known.upper {
                    return Ok(known.lower);
                }
                if known.upper <= alpha {
                    return Ok(known.upper);
                }
            }

            if beta == alpha + 1
                && let Some(bound) = self.probcut(node, moves, effort, alpha)?
            {
                return Ok(bound);
            }

            // The table's move is checked, because two positions can have the same key.
            let first = known.and_then(|known| known.best).filter(|&square| moves.contains(square));
            let best = self.try_moves(node, moves, first, effort, alpha, beta)?;
            table.put(key, Transposition::new(best.score, alpha, beta, effort, best.square));
            Ok(best.score)
        })
    }

    /// Searches `moves` until one causes a cutoff, and returns the best.
    ///
    /// `first` is the table's move. The others are put in order only if it isn't good enough.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: Node,
        moves: Bitboard,
        first: Option<Square>,
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Result<ScoredMove, Stopped> {
        let mut children = Children::new();
        let prefetches = PREFETCHING_CHILDREN.pays(effort, node);
        for square in moves.squares() {
            let child = self.kernel.play(node, square);
            if prefetches {
                self.kernel.prefetch(self.shared.table.bucket(child.key()));
            }
            children.push(Child { square, node: child, cost: 0 });
        }

        if LOOKING_UP_CHILDREN.pays(effort, node)
            && let Some(cutoff) = self.known_cutoff(&children, effort.next(), beta)
        {
            return Ok(cutoff);
        }

        match children.iter().position(|child| Some(child.square) == first) {
            Some(index) => children.swap(0, index),
            None => self.order(node, &mut children, effort, alpha, beta)?,
        }
        let score = -self.value(children[0].node, effort.next(), -beta, -alpha)?;
        let mut best = ScoredMove { score, square: children[0].square };
        if best.score >= beta {
            return Ok(best);
        }

        let rest = &mut children[1..];
        if first.is_some() {
            self.order(node, rest, effort, alpha, beta)?;
        }

        if SHARING.pays(effort, node)
            && rest.len() > 1
            && let Some(split_points) = &self.shared.split_points
        {
            let split = SplitPoint::new(self.split.clone(), rest, effort.next(), alpha, beta, best);
            return self.share(split_points, Arc::new(split));
        }

        for child in rest {
            let score = self.scout(child.node, effort.next(), alpha.max(best.score), beta)?;
            if score > best.score {
                best = ScoredMove { score, square: child.square };
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The enhanced transposition cutoff: a move that the table already shows to reach `beta`.
    #[inline(always)]
    fn known_cutoff(&self, children: &[Child], effort: Effort, beta: Score) -> Option<ScoredMove> {
        for child in children {
            if let Some(known) = self.shared.table.get(child.node.key())
                && known.effort.covers(effort)
                && -known.upper >= beta
            {
                return Some(ScoredMove { score: -known.upper, square: child.square });
            }
        }
        None
    }

    /// Sorts moves of `node` for a search of it within `alpha..beta`.
    ///
    /// A move comes early if a shallow search likes it, and if it leaves few replies.
    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: Node,
        children: &mut [Child],
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Result<(), Stopped> {
        if children.len() < 2 {
            return Ok(());
        }

        // The network is slow, but it orders a solve's moves well with no search. So with it a
        // search pays only further from the end, and a larger lead still tells the moves apart.
        let solves = effort.solves(node);
        let solves_by_network = solves && self.shared.evaluation.is_network();
        let unsearched_plies = if solves_by_network { 19 } else { 15 };
        let trusted_lead = if solves_by_network { 30 * DISC } else { 20 * DISC };

        let depth =
            if solves { (effort.depth - unsearched_plies) / 2 } else { (effort.depth - 6) / 3 };
        let mut depth = depth.clamp(0, MOST_ORDERING_DEPTH);
        // Where every move will fail low, their order hardly matters.
        if depth > 0 && self.evaluate(node, self.kernel.moves(node)) < alpha - HOPELESS_NODE {
            depth = 0;
        }

        // A move above `ample` will almost surely cut off, so only its number of replies matters.
        let floor = alpha - HOPELESS_MOVE;
        let ample = beta + trusted_lead;
        let shallow = Effort { depth, selectivity: USUAL_SELECTIVITY };
        let is_late = solves && effort.depth < NETWORK_ORDERS_FROM;
        let evaluation =
            if is_late { self.shared.evaluation.quick() } else { self.shared.evaluation };

        for child in children.iter_mut() {
            let replies = self.kernel.moves(child.node);
            let value = if depth == 0 {
                -self.evaluate_by(evaluation, child.node, replies)
            } else {
                -self.value(child.node, shallow, -ample, -floor)?
            };
            child.cost = mobility_cost(child.node, replies, solves) - value.min(ample);
        }
        ordering::sort(children);
        Ok(())
    }
}

/// A penalty, on the scale of a score, for the choice that a move leaves to the other side. The
/// more replies there are, the larger the tree below. That matters most in a solve.
#[inline(always)]
fn mobility_cost(child: Node, replies: Bitboard, solves: bool) -> i32 {
    // A reply in a corner counts three times.
    let breadth = 1 + replies.len() + 2 * (replies & Bitboard::CORNERS).len();
    let root_in_sixteenths = ((breadth as f32).sqrt() * 16.0) as i32;
    let weight = if solves { 50 } else { 16 };

    root_in_sixteenths * weight / 16 + 2 * ordering::potential_mobility(child)
}
