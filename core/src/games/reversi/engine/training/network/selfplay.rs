//! The network's games against itself, and what their positions turned out to be worth.

use super::sample::Sample;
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
const STRAYS: f64 = 0.1;
/// Each game is also played out in this many other ways. Its later positions are the hardest to value.
const ENDINGS: usize = 3;

/// A position of a game.
struct Ply {
    board: Board,
    /// The value of the best move.
    value: Score,
    /// That move was made, so the rest of the game can correct the value.
    is_followed: bool,
}

/// The network playing against itself.
struct Player<'a, K> {
    kernel: K,
    network: &'a Network,
    cache: EndgameCache,
    random: Random,
    samples: Vec<Sample>,
}

/// The samples from so many games, and from their other endings.
pub fn play(kernel: impl Kernel, network: &Network, games: usize, random: Random) -> Vec<Sample> {
    let mut player = Player { kernel, network, cache: <_>::default(), random, samples: Vec::new() };
    for _ in 0..games {
        let start = player.opening();
        let plies = player.play_out(start);
        for _ in 0..ENDINGS {
            let empties = 16 + player.random.below(22) as i32;
            if let Some(ply) = plies.iter().find(|ply| ply.board.empty().len() == empties)
                && let Some(square) = player.stray(&player.ranked_moves(&ply.board))
            {
                player.play_out(ply.board.after(square).after_forced_pass());
            }
        }
    }
    player.samples
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub fn value(kernel: impl Kernel, network: &Network, node: Node) -> Score {
    Evaluation::Network(network, [0; 2]).of(kernel, node, kernel.moves(node))
}

impl<K: Kernel> Player<'_, K> {
    /// A few moves at random. Now and then there are many, for the lopsided games of beginners.
    fn opening(&mut self) -> Board {
        let random = &mut self.random;
        let plies = if random.chance(0.08) { random.below(44) } else { random.below(10) };
        (0..plies).fold(Board::default(), |board, _| {
            let square = random.pick(&Vec::from_iter(board.moves().squares()));
            square.map_or(board, |square| board.after(square).after_forced_pass())
        })
    }

    /// Each move and the network's value for it, the best first.
    fn ranked_moves(&self, board: &Board) -> Vec<(Square, Score)> {
        let (kernel, node, mut moves) = (self.kernel, Node::of(board), Vec::with_capacity(32));
        enter!(kernel, {
            for square in kernel.moves(node).squares() {
                moves.push((square, -value(kernel, self.network, kernel.play(node, square))));
            }
            moves.sort_by_key(|&(_, value)| -value);
            moves
        })
    }

    /// The second best move half of the time, the third a quarter of the time, and so on.
    fn stray(&mut self, ranked: &[(Square, Score)]) -> Option<Square> {
        ranked.iter().skip(1).find(|_| self.random.chance(0.5)).map(|&(square, _)| square)
    }

    fn choose(&mut self, board: Board) -> Option<(Square, Ply)> {
        let ranked = self.ranked_moves(&board);
        let &(best, value) = ranked.first()?;
        // The side that is ahead strays more, which keeps games as close as strong players' are.
        let boldness = match value {
            _ if value > 4 * DISC => 3.0,
            _ if value < -4 * DISC => 0.3,
            _ => 1.0,
        };
        let strays = self.random.chance(STRAYS * boldness);
        let square = strays.then(|| self.stray(&ranked)).flatten().unwrap_or(best);
        Some((square, Ply { board, value, is_followed: square == best }))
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
            plies.push(Ply { board, value: self.solve(Node::of(&board)), is_followed: false });
        }
        let mut later = None;
        for ply in plies.iter().rev() {
            let (own, side) = (f64::from(ply.value), ply.board.side());
            let seen = |(mover, next): (_, f64)| if mover == side { next } else { -next };
            let next = later.filter(|_| ply.is_followed).map_or(own, seen);
            let target = own + LAMBDA * (next - own);
            later = Some((side, target));
            self.samples.push(Sample::new(Node::of(&ply.board), target.round() as Score));
        }
        plies
    }

    /// The exact value, by null windows that start from the network's guess.
    fn solve(&mut self, node: Node) -> Score {
        let (kernel, network) = (self.kernel, self.network);
        let mut solver = Solver { kernel, cache: &mut self.cache, nodes: 0 };
        enter!(kernel, {
            let (mut lead, mut least, mut most) = (value(kernel, network, node) / DISC, -64, 64);
            while least < most {
                // Final leads are even, so an odd bound parts them.
                let alpha = (lead | 1).clamp(least + 1, most - 1);
                lead = solver.solve(node, kernel.moves(node), alpha);
                if lead > alpha {
                    least = (lead + 1) & !1;
                } else {
                    most = lead & !1;
                }
            }
            DISC * least
        })
    }
}
