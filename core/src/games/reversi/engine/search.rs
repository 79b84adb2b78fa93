//! Principal-variation search, for the midgame and for all but the end of the endgame. Ordering
//! moves and sharing them among threads are here too, because both search.

use std::{sync::Arc, thread, time::Duration};

use super::endgame::{self, Solver};
use super::kernel::Kernel;
use super::limits::{EXACT, Effort, USUAL_SELECTIVITY};
use super::node::{DISC, Node, Score, WIPE_OUT};
use super::ordering::{self, CORNERS, Child, Children, frontier};
use super::probcut;
use super::searcher::{Searched, Searcher, Stopped};
use super::split::{SplitPoint, SplitPoints};
use super::stability;
use super::transposition::Transposition;
use crate::games::reversi::{bitboard::Bitboard, square::Square};

/// The least depth at which a technique pays for itself: short of the end, and reaching it.
struct LeastDepth(i32, i32);

const LINEAR_CUTS: LeastDepth = LeastDepth(3, 13);
const NETWORK_CUTS: LeastDepth = LeastDepth(1, 13);

/// Nearer the leaves, a node's children aren't kept in the table.
const PREFETCHING_CHILDREN: LeastDepth = LeastDepth(3, endgame::MOST_EMPTIES + 2);
const LOOKING_UP_CHILDREN: LeastDepth = LeastDepth(4, 13);
const SHARING: LeastDepth = LeastDepth(7, 14);
/// With fewer empty squares, a solve orders moves by the linear evaluation, which is quicker.
const NETWORK_ORDERS_FROM: i32 = 15;

impl LeastDepth {
    #[inline(always)]
    fn pays(self, effort: Effort, node: Node) -> bool {
        effort.depth >= if effort.solves(node) { self.1 } else { self.0 }
    }
}

impl<K: Kernel> Searcher<'_, K> {
    /// The value of `node` if it is within `alpha..beta`, and otherwise a bound beyond that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn value(&mut self, node: Node, effort: Effort, alpha: Score, beta: Score) -> Searched {
        let empties = node.empties();
        let is_null_window = beta == alpha + 1 || empties == 0;
        if effort.depth >= empties && empties <= endgame::MOST_EMPTIES && is_null_window {
            let mut solver =
                Solver { kernel: self.kernel, cache: &mut self.caches.endgames, nodes: 0 };
            let lead = solver.solve(node, self.kernel.moves(node), alpha.div_euclid(DISC));
            self.nodes += solver.nodes;
            Ok(DISC * lead)
        } else if effort.depth <= 1 {
            let bound =
                (is_null_window && effort.depth == 1).then(|| self.futile(node, effort, alpha));
            Ok(bound.flatten().unwrap_or_else(|| self.shallow_value(node, effort.depth, beta)))
        } else {
            self.branch(node, effort, alpha, beta)
        }
    }

    /// The value of a move that probably isn't the best, which a null window proves most cheaply.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn scout(&mut self, child: Node, effort: Effort, alpha: Score, beta: Score) -> Searched {
        let score = -self.value(child, effort, -alpha - 1, -alpha)?;
        let is_inside = score > alpha && score < beta;
        Ok(if is_inside { -self.value(child, effort, -beta, -alpha)? } else { score })
    }

    fn branch(&mut self, node: Node, mut effort: Effort, alpha: Score, beta: Score) -> Searched {
        enter!(self.kernel, {
            let (key, table) = (node.key(), self.shared.table);
            self.kernel.prefetch(table.bucket(key));
            self.nodes += 1;
            if self.nodes >= self.next_poll {
                self.poll()?;
            }
            let moves = self.kernel.moves(node);
            if moves.is_empty() && self.kernel.moves(node.passed()).is_empty() {
                return Ok(DISC * node.final_lead());
            } else if moves.is_empty() {
                return Ok(-self.value(node.passed(), effort, -beta, -alpha)?);
            }
            let solves = effort.solves(node);
            if solves && let Some(most) = stability::ceiling(node, alpha.div_euclid(DISC)) {
                return Ok(DISC * most);
            }
            let cuts = if self.shared.evaluation.is_network() { NETWORK_CUTS } else { LINEAR_CUTS };
            if !cuts.pays(effort, node) {
                effort.selectivity = EXACT;
            }

            let known = table.get(key);
            match known.filter(|known| known.effort.covers(effort)) {
                Some(it) if it.lower >= beta || it.lower == it.upper => return Ok(it.lower),
                Some(it) if it.upper <= alpha => return Ok(it.upper),
                _ => (),
            }
            if beta == alpha + 1
                && let Some(bound) = self.probable_bound(node, moves, effort, alpha)?
            {
                return Ok(bound);
            }

            let first = known.and_then(|known| known.best).filter(|&square| moves.contains(square));
            let (score, best) = self.try_moves(node, moves, first, effort, alpha, beta)?;
            table.put(key, Transposition::new(score, alpha, beta, effort, best));
            Ok(score)
        })
    }

    /// The best score and its move. The others are put in order only if `first` isn't enough.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: Node,
        moves: Bitboard,
        first: Option<Square>,
        effort: Effort,
        alpha: Score,
        beta: Score,
    ) -> Result<(Score, Square), Stopped> {
        let mut children = Children::new();
        let prefetches = PREFETCHING_CHILDREN.pays(effort, node);
        for square in moves.squares() {
            let child = self.kernel.play(node, square);
            if prefetches {
                self.kernel.prefetch(self.shared.table.bucket(child.key()));
            }
            children.push(Child { square, node: child, cost: 0 });
        }
        if LOOKING_UP_CHILDREN.pays(effort, node) {
            for child in &children {
                let known = self.shared.table.get(child.node.key());
                let known = known.filter(|known| known.effort.covers(effort.next()));
                if let Some(known) = known.filter(|known| -known.upper >= beta) {
                    return Ok((-known.upper, child.square));
                }
            }
        }
        match children.iter().position(|child| Some(child.square) == first) {
            Some(index) => children.swap(0, index),
            None => self.order(node, &mut children, effort, alpha, beta)?,
        }
        let mut best =
            (-self.value(children[0].node, effort.next(), -beta, -alpha)?, children[0].square);
        if best.0 >= beta {
            return Ok(best);
        }
        let rest = &mut children[1..];
        if first.is_some() {
            self.order(node, rest, effort, alpha, beta)?;
        }
        let worth_sharing = SHARING.pays(effort, node);
        if worth_sharing
            && rest.len() > 1
            && let Some(others) = &self.shared.split_points
        {
            let split =
                SplitPoint::new(self.split.clone(), rest, effort.next(), (alpha, beta), best);
            return self.share(others, Arc::new(split));
        }
        for child in rest {
            let score = self.scout(child.node, effort.next(), alpha.max(best.0), beta)?;
            if score > best.0 {
                best = (score, child.square);
                if score >= beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// ProbCut: a shallow search that lands far from `alpha` says which side a deep one would.
    #[inline(always)]
    fn probable_bound(
        &mut self,
        node: Node,
        moves: Bitboard,
        effort: Effort,
        alpha: Score,
    ) -> Result<Option<Score>, Stopped> {
        let Some((depth, margin)) = probcut::probe(self.shared.evaluation, node, effort) else {
            return Ok(None);
        };
        let solves = effort.solves(node);
        // Final leads are even.
        let even = alpha & (-2 * DISC);
        let (low, high) = if solves { (even, even + 2 * DISC) } else { (alpha, alpha + 1) };
        let (middle, guess) = ((low + high) / 2, self.evaluate(node, moves));
        let shallow = Effort { depth, selectivity: effort.selectivity.min(USUAL_SELECTIVITY) };
        let (above, below) = (middle + margin, middle - margin);
        let mut exceeds = |bound| Ok(self.value(node, shallow, bound, bound + 1)? > bound);
        if guess > middle && above < WIPE_OUT && exceeds(above)? {
            return Ok(Some(high));
        }
        Ok((guess < middle && below > -WIPE_OUT && !exceeds(below)?).then_some(low))
    }

    /// ProbCut for the last ply, where one evaluation by the network may save ten.
    fn futile(&mut self, node: Node, effort: Effort, alpha: Score) -> Option<Score> {
        let evaluation = Some(self.shared.evaluation).filter(|it| it.is_network())?;
        let (_, margin) = probcut::probe(evaluation, node, effort)?;
        let guess = self.shallow_value(node, 0, alpha + 1);
        ((guess - alpha).abs() > margin).then_some(alpha + Score::from(guess > alpha))
    }

    /// Sorts moves of `node` for a search of it within `alpha..beta`.
    #[inline(always)]
    pub fn order(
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
        let solves = effort.solves(node);
        // The network is slow, but orders a solve's moves well with no search. So a search pays
        // only further from the end, and a larger lead still tells the moves apart.
        let (shallowest, trusted_lead) =
            if solves && self.shared.evaluation.is_network() { (19, 30) } else { (15, 20) };
        let mut depth =
            if solves { (effort.depth - shallowest) / 2 } else { (effort.depth - 6) / 3 }
                .clamp(0, 6);
        // Where every move will fail, their order hardly matters.
        if depth > 0 && self.evaluate(node, self.kernel.moves(node)) < alpha - 12 * DISC {
            depth = 0;
        }
        // A move above `ample` will almost surely cut off, so only its number of replies matters.
        let (floor, ample) = (alpha - 10 * DISC, beta + trusted_lead * DISC);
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
            let breadth = 1 + replies.len() + 2 * (replies & CORNERS).len();
            let breadth = ((breadth as f32).sqrt() * 16.0) as i32;
            child.cost = breadth * if solves { 50 } else { 16 } / 16 + 2 * frontier(child.node)
                - value.min(ample);
        }
        ordering::sort(children);
        Ok(())
    }

    /// Searches the moves of other threads' split points until the search halts.
    pub fn help(&mut self, split_points: &SplitPoints) {
        self.work_until(split_points, None, || None::<()>).ok();
    }

    /// Searches a split point's moves with whoever helps. Returns the best score and its move.
    fn share(
        &mut self,
        all: &SplitPoints,
        split: Arc<SplitPoint>,
    ) -> Result<(Score, Square), Stopped> {
        all.offer(&split, || self.work(&split));
        self.work_until(all, Some(&split), || split.outcome())
    }

    fn work_until<T>(
        &mut self,
        split_points: &SplitPoints,
        below: Option<&SplitPoint>,
        done: impl Fn() -> Option<T>,
    ) -> Result<T, Stopped> {
        let mut idle_looks = 0;
        loop {
            if let Some(outcome) = done() {
                return Ok(outcome);
            }
            self.poll()?;
            idle_looks += 1;
            match split_points.find_work(below) {
                Some(split) => {
                    self.work(&split);
                    idle_looks = 0;
                }
                None if idle_looks < 2000 => thread::yield_now(),
                None => thread::sleep(Duration::from_micros(100)),
            }
        }
    }

    /// A move that is stopped is never reported. What stopped it stops the node's owner too.
    fn work(&mut self, split: &Arc<SplitPoint>) {
        let outer = self.split.replace(split.clone());
        while let Some((child, alpha)) = split.take() {
            let (this, effort, beta) = (&mut *self, split.effort, split.window.1);
            let scouted = enter!(this.kernel, this.scout(child.node, effort, alpha, beta));
            let Ok(score) = scouted else { break };
            split.report(child.square, score);
        }
        self.split = outer;
    }
}
