//! The last dozen squares, where ordering moves by evaluation costs more than it saves.
//!
//! Values here are in discs. Each function says whether the lead is over `alpha`, by returning a
//! bound on that side of it.

use arrayvec::ArrayVec;

use super::kernel::Kernel;
use super::node::{Key, Node};
use super::ordering::{self, CORNERS};
use super::stability;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::square::Square;

/// The most empty squares that [`Solver::solve`] takes.
pub const MOST_EMPTIES: i32 = 11;
const CACHE_SLOTS: usize = 1 << 14;
const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

/// One thread's bounds on small endgames. It is small enough to stay in its core's cache.
pub struct EndgameCache(Vec<Bounds>);

#[derive(Clone, Copy, Default)]
struct Bounds {
    check: u64,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

impl Default for EndgameCache {
    fn default() -> Self {
        Self(vec![Bounds::default(); CACHE_SLOTS])
    }
}

impl EndgameCache {
    #[inline(always)]
    fn slot(&mut self, key: Key) -> &mut Bounds {
        &mut self.0[key.place_among(CACHE_SLOTS)]
    }

    #[inline(always)]
    fn get(&mut self, key: Key) -> Bounds {
        let known = *self.slot(key);
        let unknown = Bounds { check: key.check, lower: -64, upper: 64, best: None };
        if known.check == key.check { known } else { unknown }
    }
}

/// The quadrants that have an odd number of empty squares. Whoever enters one may get its last move.
#[inline(always)]
fn odd_quadrants(empty: Bitboard) -> Bitboard {
    let odd = |quadrant: u64| quadrant * u64::from((empty.0 & quadrant).count_ones() % 2);
    Bitboard(odd(QUADRANTS[0]) | odd(QUADRANTS[1]) | odd(QUADRANTS[2]) | odd(QUADRANTS[3]))
}

/// The body of a search of `$count` empty squares that tries those in odd quadrants first, and
/// passes by changing sides.
macro_rules! by_parity {
    ($self:ident, $node:ident, $count:literal, $alpha:ident, $next:ident) => {{
        let (mut node, mut alpha, mut sign) = ($node, $alpha, 1);
        $self.nodes += 1;
        let mut options = Flips::<$count>::of($self.kernel, node);
        if options.legal == 0 {
            options = Flips::of($self.kernel, node.passed());
            if options.legal == 0 {
                return node.final_lead();
            }
            (node, alpha, sign) = (node.passed(), -alpha - 1, -1);
            $self.nodes += 1;
        }
        let mut best = -64;
        while options.legal != 0 && best <= alpha {
            let (square, flips) =
                options.moves[options.legal.trailing_zeros() as usize % 8 % $count];
            options.legal &= options.legal - 1;
            best = best.max(-$self.$next(node.after(square, flips), -alpha - 1));
        }
        sign * best
    }};
}

/// The flips of every empty square. The processor finds them side by side, which is quicker than
/// finding the legal moves first.
struct Flips<const N: usize> {
    moves: [(Square, Bitboard); N],
    /// A bit for each legal one: in the low byte if its quadrant is odd, and otherwise in the next.
    legal: u32,
}

impl<const N: usize> Flips<N> {
    #[inline(always)]
    fn of(kernel: impl Kernel, node: Node) -> Self {
        let (mut rest, odd) = (node.empty().0, odd_quadrants(node.empty()));
        let mut options = Self { moves: [(Square::wrapping(0), Bitboard(0)); N], legal: 0 };
        for index in 0..N {
            let square = Square::wrapping(rest.trailing_zeros() as usize);
            let flips = kernel.flips(node, square);
            options.moves[index] = (square, flips);
            options.legal |=
                u32::from(!flips.is_empty()) << (index + if odd.contains(square) { 0 } else { 8 });
            rest &= rest - 1;
        }
        options
    }
}

/// Searches small endgames to their end, and counts the nodes.
pub struct Solver<'a, K> {
    pub kernel: K,
    pub cache: &'a mut EndgameCache,
    pub nodes: u64,
}

impl<K: Kernel> Solver<'_, K> {
    /// `moves` are those of `node`, which the caller already has.
    #[inline(always)]
    pub fn solve(&mut self, node: Node, moves: Bitboard, alpha: i32) -> i32 {
        match node.empties() {
            6.. => self.fewest_replies_first(node, moves, alpha),
            5 => self.five(node, alpha),
            _ => self.fewer(node, alpha),
        }
    }

    fn fewer(&mut self, node: Node, alpha: i32) -> i32 {
        enter!(self.kernel, {
            match (node.empties(), node.empty().first()) {
                (4, _) => self.four(node, alpha),
                (3, _) => self.three(node, alpha),
                (2, _) => self.two(node, alpha),
                (_, Some(last)) => self.one(node, last, alpha),
                (_, None) => node.final_lead(),
            }
        })
    }

    fn fewest_replies_first(&mut self, node: Node, moves: Bitboard, alpha: i32) -> i32 {
        enter!(self.kernel, {
            self.nodes += 1;
            if moves.is_empty() {
                let theirs = self.kernel.moves(node.passed());
                if theirs.is_empty() {
                    return node.final_lead();
                }
                return -self.fewest_replies_first(node.passed(), theirs, -alpha - 1);
            }
            if let Some(most) = stability::ceiling(node, alpha) {
                return most;
            }
            let key = node.key();
            let mut known = self.cache.get(key);
            if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }
            let (best, square) = self.try_cheapest_first(node, moves, known.best, alpha);
            if best > alpha {
                (known.lower, known.best) = (best as i8, square);
            } else {
                known.upper = best as i8;
            }
            *self.cache.slot(key) = known;
            best
        })
    }

    /// The best lead, and the move that gives it if that is over `alpha`.
    #[inline(always)]
    fn try_cheapest_first(
        &mut self,
        node: Node,
        moves: Bitboard,
        first: Option<Square>,
        alpha: i32,
    ) -> (i32, Option<Square>) {
        // The low bits of a move's cost say which child it is.
        let mut children = ArrayVec::<_, { MOST_EMPTIES as usize }>::new();
        let (odd, is_six, mut least) = (odd_quadrants(node.empty()), node.empties() == 6, i32::MAX);
        for square in moves.squares() {
            let child = self.kernel.play(node, square);
            let replies = self.kernel.moves(child);
            let cost = 16 * (replies.len() + (replies & CORNERS).len())
                + 2 * ordering::frontier(child)
                - 8 * i32::from(odd.contains(square))
                - 6 * ordering::worth(square)
                - 1000 * i32::from(first == Some(square));
            let cost = cost << 4 | children.len() as i32;
            least = least.min(cost);
            children.push((cost, square, child, replies));
        }
        let (mut best, mut untried) = (-64, (1u32 << children.len()) - 1);
        while untried != 0 {
            let (_, square, child, replies) = children[(least & 15) as usize];
            let theirs = if is_six {
                self.five(child, -alpha - 1)
            } else {
                self.fewest_replies_first(child, replies, -alpha - 1)
            };
            best = best.max(-theirs);
            if best > alpha {
                return (best, Some(square));
            }
            untried ^= 1 << (least & 15);
            // A loop over the whole list would be compiled to gather instructions, which are slow.
            let mut rest = untried;
            least = i32::MAX;
            while rest != 0 {
                least = least.min(children[rest.trailing_zeros() as usize].0);
                rest &= rest - 1;
            }
        }
        (best, None)
    }

    fn five(&mut self, node: Node, alpha: i32) -> i32 {
        enter!(self.kernel, {
            if let Some(most) = stability::ceiling(node, alpha) {
                self.nodes += 1;
                return most;
            }
            by_parity!(self, node, 5, alpha, four)
        })
    }

    #[inline(always)]
    fn four(&mut self, node: Node, alpha: i32) -> i32 {
        by_parity!(self, node, 4, alpha, three)
    }

    #[inline(always)]
    fn three(&mut self, node: Node, alpha: i32) -> i32 {
        by_parity!(self, node, 3, alpha, two)
    }

    /// Trying both squares is quicker than asking which are legal.
    #[inline(always)]
    fn two(&mut self, node: Node, alpha: i32) -> i32 {
        self.nodes += 1;
        if let Some(lead) = self.either_square(node, alpha) {
            return lead;
        }
        let Some(lead) = self.either_square(node.passed(), -alpha - 1) else {
            return node.final_lead();
        };
        self.nodes += 1;
        -lead
    }

    /// `None` if neither is legal.
    #[inline(always)]
    fn either_square(&mut self, node: Node, alpha: i32) -> Option<i32> {
        let empty = node.empty().0;
        let first = Square::wrapping(empty.trailing_zeros() as usize);
        let last = Square::wrapping(63 ^ empty.leading_zeros() as usize);
        let (by_first, by_last) = (self.kernel.flips(node, first), self.kernel.flips(node, last));
        let mut best = None;
        if !by_first.is_empty() {
            best = Some(-self.one(node.after(first, by_first), last, -alpha - 1));
        }
        if best <= Some(alpha) && !by_last.is_empty() {
            best = best.max(Some(-self.one(node.after(last, by_last), first, -alpha - 1)));
        }
        best
    }

    /// The last move is counted rather than played.
    #[inline(always)]
    fn one(&mut self, node: Node, square: Square, alpha: i32) -> i32 {
        self.nodes += 1;
        let with_square = 2 * node.mine.len() - 62;
        let flips = self.kernel.flips(node, square).len();
        if flips > 0 {
            return with_square + 2 * flips;
        }
        let unplayed = if with_square > 0 { with_square } else { with_square - 2 };
        if unplayed <= alpha {
            return unplayed;
        }
        match self.kernel.flips(node.passed(), square).len() {
            0 => unplayed,
            flips => with_square - 2 - 2 * flips,
        }
    }
}
