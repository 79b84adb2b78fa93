//! The solver's search. The fewer squares are empty, the less it spends on ordering moves:
//!
//! | empty squares | order |
//! |---|---|
//! | 6 or more | the move that leaves the fewest replies first |
//! | 3 to 5 | by parity |
//! | 1 or 2 | none |

use arrayvec::ArrayVec;

use super::cache::EndgameCache;
use super::parity::{ParityMoves, odd_quadrants};
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::kernel::Kernel;
use crate::games::reversi::engine::node::Node;
use crate::games::reversi::engine::{ordering, stability};
use crate::games::reversi::square::Square;

/// The most empty squares that [`Solver::solve`] takes.
pub(crate) const MOST_EMPTIES: i32 = 11;
/// The lead of a side that has lost every square.
const WORST_LEAD: i32 = -64;

// What a move's traits add to its cost, or take from it. The cheapest move is tried first.
const REPLY_COST: i32 = 16;
const POTENTIAL_REPLY_COST: i32 = 2;
const ODD_QUADRANT_BONUS: i32 = 8;
const SQUARE_WORTH_BONUS: i32 = 6;
const CACHED_MOVE_BONUS: i32 = 1000;

/// How many low bits of a [`Candidate`]'s rank hold its index.
const INDEX_BITS: u32 = 4;
const INDEX_MASK: i32 = (1 << INDEX_BITS) - 1;

/// A move that is waiting to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its cost, with its index in the low bits. So the least rank also says which move has it.
    rank: i32,
    square: Square,
    /// The position after it.
    child: Node,
    /// The legal moves of `child`.
    replies: Bitboard,
}

/// The body of a search of exactly `$empties` empty squares, which tries moves in order of parity.
/// `$search_child` is the method that searches one empty square fewer.
///
/// It passes by changing sides rather than by recursion, so that it can be inlined.
macro_rules! search_by_parity {
    ($solver:ident, $node:ident, $alpha:ident, $empties:literal, $search_child:ident) => {{
        let mut node = $node;
        let mut alpha = $alpha;
        let mut sign = 1;
        $solver.nodes += 1;

        let mut moves = ParityMoves::<$empties>::of($solver.kernel, node);
        if moves.is_empty() {
            moves = ParityMoves::of($solver.kernel, node.passed());
            if moves.is_empty() {
                return node.final_lead();
            }
            node = node.passed();
            alpha = -alpha - 1;
            sign = -1;
            $solver.nodes += 1;
        }

        let mut best = WORST_LEAD;
        while !moves.is_empty() && best <= alpha {
            let (square, flips) = moves.take_next();
            let lead = -$solver.$search_child(node.after(square, flips), -alpha - 1);
            best = best.max(lead);
        }
        sign * best
    }};
}

/// Searches small endgames to their end.
pub(crate) struct Solver<'a, K> {
    /// Finds moves and flips.
    pub kernel: K,
    /// Bounds from this search and from earlier ones.
    pub cache: &'a mut EndgameCache,
    /// How many positions it has visited.
    pub nodes: u64,
}

impl<K: Kernel> Solver<'_, K> {
    /// Returns a lower bound on the final lead that is over `alpha`, or else an upper bound that
    /// isn't. `moves` are the legal moves of `node`, which the caller already has.
    #[inline(always)]
    pub fn solve(&mut self, node: Node, moves: Bitboard, alpha: i32) -> i32 {
        match node.empties() {
            6.. => self.solve_many(node, moves, alpha),
            5 => self.solve_five(node, alpha),
            _ => self.solve_few(node, alpha),
        }
    }

    /// Solves four empty squares or fewer.
    fn solve_few(&mut self, node: Node, alpha: i32) -> i32 {
        enter!(self.kernel, {
            match (node.empties(), node.empty().first()) {
                (4, _) => self.solve_four(node, alpha),
                (3, _) => self.solve_three(node, alpha),
                (2, _) => self.solve_two(node, alpha),
                (_, Some(last)) => self.solve_one(node, last, alpha),
                (_, None) => node.final_lead(),
            }
        })
    }

    /// Solves six empty squares or more. Only these positions are worth caching.
    fn solve_many(&mut self, node: Node, moves: Bitboard, alpha: i32) -> i32 {
        enter!(self.kernel, {
            self.nodes += 1;
            if moves.is_empty() {
                let their_moves = self.kernel.moves(node.passed());
                if their_moves.is_empty() {
                    return node.final_lead();
                }
                return -self.solve_many(node.passed(), their_moves, -alpha - 1);
            }

            if let Some(most) = stability::ceiling(node, alpha) {
                return most;
            }

            let key = node.key();
            let mut known = self.cache.get(key);
            if i32::from(known.lower) > alpha {
                return known.lower.into();
            }
            if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            let (best, square) = self.try_cheapest_first(node, moves, known.best, alpha);
            if best > alpha {
                known.lower = best as i8;
                known.best = square;
            } else {
                known.upper = best as i8;
            }
            self.cache.put(key, known);
            best
        })
    }

    /// Returns the best lead, and the move that gives it if that is over `alpha`.
    ///
    /// The order is known as fastest first: a move that leaves few replies has a small tree, and is
    /// often good too. The list isn't sorted, because the first move or two usually cut off.
    #[inline(always)]
    fn try_cheapest_first(
        &mut self,
        node: Node,
        moves: Bitboard,
        cached_move: Option<Square>,
        alpha: i32,
    ) -> (i32, Option<Square>) {
        let mut candidates = ArrayVec::<Candidate, { MOST_EMPTIES as usize }>::new();
        let odd = odd_quadrants(node.empty());
        let leaves_five = node.empties() == 6;

        let mut least_rank = i32::MAX;
        for square in moves.squares() {
            let child = self.kernel.play(node, square);
            let replies = self.kernel.moves(child);

            // A reply in a corner counts twice.
            let cost = REPLY_COST * (replies.len() + (replies & Bitboard::CORNERS).len())
                + POTENTIAL_REPLY_COST * ordering::potential_mobility(child)
                - ODD_QUADRANT_BONUS * i32::from(odd.contains(square))
                - SQUARE_WORTH_BONUS * ordering::square_worth(square)
                - CACHED_MOVE_BONUS * i32::from(cached_move == Some(square));
            let rank = cost << INDEX_BITS | candidates.len() as i32;

            least_rank = least_rank.min(rank);
            candidates.push(Candidate { rank, square, child, replies });
        }

        let mut best = WORST_LEAD;
        // This has a bit for each candidate, at its index.
        let mut untried = (1u32 << candidates.len()) - 1;
        while untried != 0 {
            let index = least_rank & INDEX_MASK;
            let Candidate { square, child, replies, .. } = candidates[index as usize];
            let their_lead = if leaves_five {
                self.solve_five(child, -alpha - 1)
            } else {
                self.solve_many(child, replies, -alpha - 1)
            };

            best = best.max(-their_lead);
            if best > alpha {
                return (best, Some(square));
            }

            untried ^= 1 << index;
            least_rank = least_rank_among(&candidates, untried);
        }
        (best, None)
    }

    fn solve_five(&mut self, node: Node, alpha: i32) -> i32 {
        enter!(self.kernel, {
            if let Some(most) = stability::ceiling(node, alpha) {
                self.nodes += 1;
                return most;
            }
            search_by_parity!(self, node, alpha, 5, solve_four)
        })
    }

    #[inline(always)]
    fn solve_four(&mut self, node: Node, alpha: i32) -> i32 {
        search_by_parity!(self, node, alpha, 4, solve_three)
    }

    #[inline(always)]
    fn solve_three(&mut self, node: Node, alpha: i32) -> i32 {
        search_by_parity!(self, node, alpha, 3, solve_two)
    }

    #[inline(always)]
    fn solve_two(&mut self, node: Node, alpha: i32) -> i32 {
        self.nodes += 1;
        if let Some(lead) = self.try_both_squares(node, alpha) {
            return lead;
        }

        // The mover must pass.
        let Some(their_lead) = self.try_both_squares(node.passed(), -alpha - 1) else {
            return node.final_lead();
        };
        self.nodes += 1;
        -their_lead
    }

    /// The better lead from the two empty squares, or `None` if neither is a legal move. Trying
    /// both is quicker than asking which are legal.
    #[inline(always)]
    fn try_both_squares(&mut self, node: Node, alpha: i32) -> Option<i32> {
        let empty = node.empty().0;
        let first = Square::wrapping(empty.trailing_zeros() as usize);
        // For a count below 64, `63 ^ count` is `63 - count`: the index of the highest bit.
        let last = Square::wrapping(63 ^ empty.leading_zeros() as usize);
        let first_flips = self.kernel.flips(node, first);
        let last_flips = self.kernel.flips(node, last);

        // In the comparisons below, `None` is less than any lead.
        let mut best = None;
        if !first_flips.is_empty() {
            let lead = -self.solve_one(node.after(first, first_flips), last, -alpha - 1);
            best = Some(lead);
        }
        if best <= Some(alpha) && !last_flips.is_empty() {
            let lead = -self.solve_one(node.after(last, last_flips), first, -alpha - 1);
            best = best.max(Some(lead));
        }
        best
    }

    /// Solves the last empty square, by counting its flips rather than playing them.
    #[inline(always)]
    fn solve_one(&mut self, node: Node, square: Square, alpha: i32) -> i32 {
        self.nodes += 1;

        // This is the lead if the mover gets the square and nothing is flipped: `mine + 1` discs
        // against `63 - mine`. Each disc that changes sides moves the lead by two.
        let lead_with_square = 2 * node.mine.len() - 62;
        let flips = self.kernel.flips(node, square).len();
        if flips > 0 {
            return lead_with_square + 2 * flips;
        }

        // The mover must pass. If neither side can play, the square goes to the winner. A move by
        // the other side could only lower that lead, so it is an upper bound.
        let lead_if_unplayed =
            if lead_with_square > 0 { lead_with_square } else { lead_with_square - 2 };
        if lead_if_unplayed <= alpha {
            return lead_if_unplayed;
        }

        match self.kernel.flips(node.passed(), square).len() {
            0 => lead_if_unplayed,
            their_flips => lead_with_square - 2 - 2 * their_flips,
        }
    }
}

/// The least rank of the candidates whose bits are set in `indices`.
///
/// A loop over the whole list would be compiled to gather instructions, which are slow.
#[inline(always)]
fn least_rank_among(candidates: &[Candidate], mut indices: u32) -> i32 {
    let mut least = i32::MAX;
    while indices != 0 {
        least = least.min(candidates[indices.trailing_zeros() as usize].rank);
        indices &= indices - 1;
    }
    least
}
