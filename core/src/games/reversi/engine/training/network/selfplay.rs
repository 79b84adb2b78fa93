//! The network's games against itself, and what their positions turned out to be worth.

use std::ops::Range;

use super::sample::Sample;
use crate::games::duel::Seat;
use crate::games::random::Random;
use crate::games::reversi::engine::endgame::{EndgameCache, Solver};
use crate::games::reversi::engine::evaluation::Evaluation;
use crate::games::reversi::engine::evaluation::network::{FEWEST_EMPTIES, Network};
use crate::games::reversi::engine::kernel::Kernel;
use crate::games::reversi::engine::node::{DISC, Node, Score};
use crate::games::reversi::{board::Board, square::Square};

/// TD(λ): how far a position's target is drawn from its own value towards the next one's target.
const LAMBDA: f64 = 0.7;
/// The chance of a move that isn't the best, in a close game.
const STRAY_CHANCE: f64 = 0.1;
/// A game is close while neither side leads by more than this.
const CLOSE_LEAD: Score = 4 * DISC;
/// The chance that a game opens with many random moves, which gives a lopsided game like those of
/// beginners.
const LONG_OPENING_CHANCE: f64 = 0.08;
/// Each game is also played out in this many other ways. Its later positions are the hardest to
/// value.
const OTHER_ENDINGS: usize = 3;
/// The numbers of empty squares at which another ending may branch off.
const BRANCH_EMPTIES: Range<usize> = 16..38;
/// The greatest final lead, in discs.
const MAX_LEAD: i32 = 64;

/// A position of a game.
struct Ply {
    board: Board,
    /// The value of the best move.
    value: Score,
    /// Whether the best move was made, so that the rest of the game can correct the value.
    is_best_played: bool,
}

/// The network playing against itself.
struct Player<'a, K> {
    kernel: K,
    network: &'a Network,
    cache: EndgameCache,
    random: Random,
    samples: Vec<Sample>,
}

/// Plays `games` games and their other endings, and returns a sample for each position.
pub fn play(kernel: impl Kernel, network: &Network, games: usize, random: Random) -> Vec<Sample> {
    let cache = EndgameCache::default();
    let mut player = Player { kernel, network, cache, random, samples: Vec::new() };
    for _ in 0..games {
        let start = player.opening();
        let plies = player.play_out(start);
        for _ in 0..OTHER_ENDINGS {
            player.play_other_ending(&plies);
        }
    }
    player.samples
}

/// The network's value of a position, without the correction that a deep search needs.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn value(kernel: impl Kernel, network: &Network, node: Node) -> Score {
    Evaluation::Network(network, [0; 2]).of(kernel, node, kernel.moves(node))
}

impl<K: Kernel> Player<'_, K> {
    /// The position after some random moves.
    fn opening(&mut self) -> Board {
        let is_long = self.random.chance(LONG_OPENING_CHANCE);
        let plies = self.random.below(if is_long { 44 } else { 10 });

        let mut board = Board::default();
        for _ in 0..plies {
            let squares: Vec<Square> = board.moves().squares().collect();
            if let Some(square) = self.random.pick(&squares) {
                board = board.after(square).after_forced_pass();
            }
        }
        board
    }

    /// Strays from a game at a random late position, if it has one there, and plays on.
    fn play_other_ending(&mut self, game: &[Ply]) {
        let empties = (BRANCH_EMPTIES.start + self.random.below(BRANCH_EMPTIES.len())) as i32;
        let Some(ply) = game.iter().find(|ply| ply.board.empty().len() == empties) else { return };

        let ranked = self.ranked_moves(&ply.board);
        if let Some(square) = self.stray(&ranked) {
            self.play_out(ply.board.after(square).after_forced_pass());
        }
    }

    /// Each move and the network's value for it, the best first.
    fn ranked_moves(&self, board: &Board) -> Vec<(Square, Score)> {
        let kernel = self.kernel;
        let node = Node::of(board);
        let mut moves = Vec::with_capacity(32);
        enter!(kernel, {
            for square in kernel.moves(node).squares() {
                let next = kernel.play(node, square);
                moves.push((square, -value(kernel, self.network, next)));
            }
            moves.sort_by_key(|&(_, value)| -value);
            moves
        })
    }

    /// Picks the second best move half of the time, the third a quarter of the time, and so on.
    /// `None` if the moves run out.
    fn stray(&mut self, ranked: &[(Square, Score)]) -> Option<Square> {
        let mut other_moves = ranked.iter().skip(1).map(|&(square, _)| square);
        other_moves.find(|_| self.random.chance(0.5))
    }

    /// Chooses a move, which is usually the best. `None` if the game is over.
    fn choose(&mut self, board: Board) -> Option<(Square, Ply)> {
        let ranked = self.ranked_moves(&board);
        let &(best, value) = ranked.first()?;

        // The side that is ahead strays more, which keeps games as close as strong players' are.
        let boldness = if value > CLOSE_LEAD {
            3.0
        } else if value < -CLOSE_LEAD {
            0.3
        } else {
            1.0
        };
        let strays = self.random.chance(STRAY_CHANCE * boldness);
        let square = if strays { self.stray(&ranked).unwrap_or(best) } else { best };
        Some((square, Ply { board, value, is_best_played: square == best }))
    }

    /// Plays until the rest can be solved, and adds a sample for each position.
    fn play_out(&mut self, mut board: Board) -> Vec<Ply> {
        let mut plies = Vec::new();
        while board.empty().len() > FEWEST_EMPTIES {
            let Some((square, ply)) = self.choose(board) else { break };
            plies.push(ply);
            board = board.after(square).after_forced_pass();
        }
        if !board.moves().is_empty() {
            let value = self.solve(Node::of(&board));
            plies.push(Ply { board, value, is_best_played: false });
        }

        self.add_samples(&plies);
        plies
    }

    /// Gives each position its target by TD(λ), working back from the end of the game.
    fn add_samples(&mut self, plies: &[Ply]) {
        // The next position's mover and target.
        let mut later: Option<(Seat, f64)> = None;
        for ply in plies.iter().rev() {
            let side = ply.board.side();
            let own = f64::from(ply.value);
            let next = match later {
                Some((mover, target)) if ply.is_best_played && mover == side => target,
                Some((_, target)) if ply.is_best_played => -target,
                _ => own,
            };
            let target = own + LAMBDA * (next - own);
            later = Some((side, target));

            self.samples.push(Sample::new(Node::of(&ply.board), target.round() as Score));
        }
    }

    /// The exact value, by null-window searches that start from the network's guess.
    fn solve(&mut self, node: Node) -> Score {
        let kernel = self.kernel;
        let network = self.network;
        let mut solver = Solver { kernel, cache: &mut self.cache, nodes: 0 };
        enter!(kernel, {
            let mut lead = value(kernel, network, node) / DISC;
            let mut lower = -MAX_LEAD;
            let mut upper = MAX_LEAD;
            while lower < upper {
                // Final leads are even. So each search tests an odd number, and the bound that it
                // finds is rounded to an even one.
                let alpha = (lead | 1).clamp(lower + 1, upper - 1);
                lead = solver.solve(node, kernel.moves(node), alpha);
                if lead > alpha {
                    lower = (lead + 1) & !1;
                } else {
                    upper = lead & !1;
                }
            }
            DISC * lower
        })
    }
}
