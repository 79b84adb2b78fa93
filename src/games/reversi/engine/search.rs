//! Principal-variation search, for the midgame and for all but the end of the endgame.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::crew::{Crew, Split};
use super::endgame::{self, Memo};
use super::kernel::Kernel;
use super::node::{DISC, INFINITY, Node, Score, WIPE_OUT};
use super::ordering::{Child, Children, TIERS};
use super::stability;
use super::table::{Entry, Table};
use super::weights::Weights;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;
use crate::platform::cancel::Cancel;

/// For each degree of care, how sure a shallow search must be to stand for a deep one: in
/// hundredths of a standard deviation of its error. The degree after the last cuts nothing.
const CERTAINTY: [i32; 4] = [70, 110, 150, 260];
/// The care of a search that doesn't reach the end.
pub const USUAL_CARE: u8 = 1;
pub const EXACT: u8 = CERTAINTY.len() as u8;
/// How many nodes go by between looks at whether to stop.
const POLL_EVERY: u64 = 1024;

/// The least depth at which a technique pays for itself: short of the end, and reaching it.
struct LeastDepth(i32, i32);

const SELECTIVE_CUTS: LeastDepth = LeastDepth(3, 13);
const LOOKING_UP_CHILDREN: LeastDepth = LeastDepth(4, 13);
const SHARING: LeastDepth = LeastDepth(7, 14);

impl LeastDepth {
    #[inline(always)]
    fn pays(self, effort: Effort, node: Node) -> bool {
        effort.depth >= if effort.solves(node) { self.1 } else { self.0 }
    }
}

/// How far a search looks, and how carefully. It reaches the end if `depth` is the empty squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub depth: i32,
    pub care: u8,
}

impl Effort {
    #[inline(always)]
    pub fn next(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }

    #[inline(always)]
    pub fn solves(self, node: Node) -> bool {
        self.depth >= node.empties()
    }

    #[inline(always)]
    fn covers(self, wanted: Self) -> bool {
        self.depth >= wanted.depth && self.care >= wanted.care
    }
}

/// The search was told to stop, or another thread has made its work needless.
#[derive(Debug)]
pub struct Stopped;

pub type Searched = Result<Score, Stopped>;

/// What all the threads of one search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub weights: Weights<'a>,
    pub cancel: &'a Cancel,
    /// `None` for one thread.
    pub crew: Option<Crew>,
    pub halted: AtomicBool,
}

/// One thread of a search.
pub struct Searcher<'a, K> {
    pub kernel: K,
    pub shared: &'a Shared<'a>,
    pub memo: &'a mut Memo,
    pub nodes: u64,
    /// It stops after about this many nodes.
    pub budget: u64,
    /// The shared node whose move it is searching.
    pub split: Option<Arc<Split>>,
    next_poll: u64,
}

impl<'a, K: Kernel> Searcher<'a, K> {
    pub fn new(kernel: K, shared: &'a Shared<'a>, memo: &'a mut Memo) -> Self {
        Self { kernel, shared, memo, nodes: 0, budget: u64::MAX, split: None, next_poll: 0 }
    }

    pub fn poll(&mut self) -> Result<(), Stopped> {
        self.next_poll = self.budget.min(self.nodes + POLL_EVERY);
        if self.nodes >= self.budget || self.shared.cancel.is_cancelled() {
            self.shared.halted.store(true, Relaxed);
        }
        let is_needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if is_needless || self.shared.halted.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// The value of `node` if it is within `alpha..beta`, and otherwise a bound beyond that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn value(&mut self, node: Node, effort: Effort, alpha: Score, beta: Score) -> Searched {
        let empties = node.empties();
        if effort.depth >= empties
            && empties <= endgame::MOST_EMPTIES
            && (beta == alpha + 1 || empties == 0)
        {
            Ok(DISC * self.solve(node, self.kernel.moves(node), alpha.div_euclid(DISC)))
        } else if effort.depth <= 1 {
            Ok(self.glance(node, effort.depth, beta))
        } else {
            self.branch(node, effort, alpha, beta)
        }
    }

    /// The value of a move that probably isn't the best, which a null window proves most cheaply.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn scout(&mut self, child: Node, effort: Effort, alpha: Score, beta: Score) -> Searched {
        let score = -self.value(child, effort, -alpha - 1, -alpha)?;
        if score > alpha && score < beta {
            Ok(-self.value(child, effort, -beta, -alpha)?)
        } else {
            Ok(score)
        }
    }

    // Unoptimised, each inlined copy would take tens of kilobytes of the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn evaluate(&mut self, node: Node, moves: Bitboard) -> Score {
        self.nodes += 1;
        let (mine, theirs) = (moves.len(), self.kernel.moves(node.passed()).len());
        if mine + theirs == 0 {
            return DISC * node.final_lead();
        }
        let (node, moves, sign) =
            if mine > 0 { (node, [mine, theirs], 1) } else { (node.passed(), [theirs, 0], -1) };
        sign * self.shared.weights.evaluate(node, moves)
    }

    /// Looks one move ahead, or none.
    pub fn glance(&mut self, node: Node, depth: i32, beta: Score) -> Score {
        enter!(self.kernel, {
            let moves = self.kernel.moves(node);
            if depth == 0 || moves.is_empty() {
                let must_pass = depth > 0 && !self.kernel.moves(node.passed()).is_empty();
                return if must_pass {
                    -self.glance(node.passed(), 1, INFINITY)
                } else {
                    self.evaluate(node, moves)
                };
            }
            self.nodes += 1;
            let mut best = -INFINITY;
            for tier in TIERS {
                for square in (moves & tier).squares() {
                    let child = self.kernel.play(node, square);
                    best = best.max(-self.evaluate(child, self.kernel.moves(child)));
                    if best >= beta {
                        return best;
                    }
                }
            }
            best
        })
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
            if moves.is_empty() {
                let is_over = self.kernel.moves(node.passed()).is_empty();
                return Ok(if is_over {
                    DISC * node.final_lead()
                } else {
                    -self.value(node.passed(), effort, -beta, -alpha)?
                });
            }
            let solves = effort.solves(node);
            if solves && let Some(most) = stability::ceiling(node, alpha.div_euclid(DISC)) {
                return Ok(DISC * most);
            }
            if !SELECTIVE_CUTS.pays(effort, node) {
                effort.care = EXACT;
            }

            let known = table.get(key);
            match known.filter(|known| known.effort.covers(effort)) {
                Some(Entry { lower, upper, .. }) if lower >= beta || lower == upper => {
                    return Ok(lower);
                }
                Some(Entry { upper, .. }) if upper <= alpha => return Ok(upper),
                _ => (),
            }
            if beta == alpha + 1
                && let Some(bound) = self.probable_bound(node, moves, effort, alpha)?
            {
                return Ok(bound);
            }

            let first = known.and_then(|known| known.best).filter(|&square| moves.contains(square));
            let (score, best) = self.try_moves(node, moves, first, effort, alpha, beta)?;
            table.put(key, Entry::new(score, alpha, beta, effort, best));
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
        for square in moves.squares() {
            let child = self.kernel.play(node, square);
            self.kernel.prefetch(self.shared.table.bucket(child.key()));
            children.push(Child { square, node: child, cost: 0 });
        }
        if LOOKING_UP_CHILDREN.pays(effort, node) {
            for child in &children {
                let known = self.shared.table.get(child.node.key());
                if let Some(known) =
                    known.filter(|known| known.effort.covers(effort.next()) && -known.upper >= beta)
                {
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
        if let Some(crew) = self.shared.crew.as_ref().filter(|_| worth_sharing && rest.len() > 1) {
            return self.share(crew, rest, effort.next(), (alpha, beta), best);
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
        let Some(certainty) = CERTAINTY.get(usize::from(effort.care)) else { return Ok(None) };
        let solves = effort.solves(node);
        // Final leads are even.
        let (low, high) = if solves {
            (alpha & (-2 * DISC), (alpha & (-2 * DISC)) + 2 * DISC)
        } else {
            (alpha, alpha + 1)
        };
        let depth = effort.depth / if solves { 6 } else { 4 } * 2 + effort.depth % 2;
        // The error, here in tenths of a score, grows with the root of the plies left out.
        let per_root = if solves { 100.0 } else { 85.0 };
        let margin = (per_root * ((effort.depth - depth) as f32).sqrt()) as i32 * certainty / 1000;
        let (middle, guess) = ((low + high) / 2, self.evaluate(node, moves));
        let shallow = Effort { depth, care: effort.care.min(USUAL_CARE) };
        let (above, below) = (middle + margin, middle - margin);
        if guess > middle
            && above < WIPE_OUT
            && self.value(node, shallow, above, above + 1)? > above
        {
            return Ok(Some(high));
        }
        if guess < middle
            && below > -WIPE_OUT
            && self.value(node, shallow, below, below + 1)? <= below
        {
            return Ok(Some(low));
        }
        Ok(None)
    }
}
