//! The engine's games against itself, and what their positions turned out to be worth.

use crate::base::{Cancel, cpu};
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::{
    Evaluation,
    linear::{WEIGHT_BYTES, Weights},
};
use crate::games::reversi::engine::node::{Node, Score};
use crate::games::reversi::engine::{driver::Engine, limits::SearchLimits};
use crate::games::reversi::{board::Board, square::Square};

/// The last squares are always solved, never evaluated.
const PLIES: usize = 57;
/// A search meets mostly positions that good play wouldn't, so some moves are random.
const RANDOM_MOVES: f64 = 0.05;

/// For each ply its square, or 64 once the game is over, and the mover's value before it.
#[derive(Clone, Copy)]
pub struct TrainingGame(pub [[u8; 3]; PLIES]);

impl TrainingGame {
    pub const BYTES: usize = 3 * PLIES;

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        Self(std::array::from_fn(|ply| bytes.as_chunks().0[ply]))
    }

    /// Each position in turn, and its value.
    pub(super) fn positions(&self) -> impl Iterator<Item = (Node, Score)> {
        let mut node = Node::of(&Board::default());
        self.0.iter().map_while(move |&[square, low, high]| {
            let square = Square::new(square.into())?;
            if node.mine.flips(node.theirs, square).is_empty() {
                node = node.passed();
            }
            let before = node;
            node = node.after(square, node.mine.flips(node.theirs, square));
            Some((before, i16::from_le_bytes([low, high]).into()))
        })
    }
}

/// One round of self-play and fitting.
#[derive(Clone, Copy)]
pub struct Generation {
    /// Its games, in hundredths of all that are played.
    pub share: usize,
    depth: i32,
    /// From this many empty squares on, positions get their exact value.
    solves_from: i32,
    /// As in TD(λ): the share of a position's value that comes from what followed, not its own search.
    lambda: f64,
    /// How many generations, this one included, its weights are fitted to.
    pub memory: usize,
}

/// The first ones are quick, and carry what is known of the end back to the opening.
pub const GENERATIONS: [Generation; 10] = [
    Generation { share: 1, depth: 1, solves_from: 8, lambda: 1.0, memory: 1 },
    Generation { share: 1, depth: 1, solves_from: 8, lambda: 1.0, memory: 1 },
    Generation { share: 2, depth: 2, solves_from: 8, lambda: 1.0, memory: 1 },
    Generation { share: 2, depth: 2, solves_from: 10, lambda: 0.95, memory: 2 },
    Generation { share: 4, depth: 2, solves_from: 10, lambda: 0.9, memory: 2 },
    Generation { share: 6, depth: 3, solves_from: 11, lambda: 0.9, memory: 2 },
    Generation { share: 10, depth: 4, solves_from: 12, lambda: 0.85, memory: 2 },
    Generation { share: 18, depth: 4, solves_from: 12, lambda: 0.8, memory: 2 },
    Generation { share: 26, depth: 4, solves_from: 13, lambda: 0.75, memory: 3 },
    Generation { share: 30, depth: 4, solves_from: 14, lambda: 0.75, memory: 4 },
];

impl Generation {
    /// Plays the games that have these numbers, on `threads` threads.
    pub fn play(
        self,
        weights: &[u8; WEIGHT_BYTES],
        seed: u64,
        numbers: std::ops::Range<usize>,
        threads: usize,
    ) -> Vec<TrainingGame> {
        let play = |number| play(self, Weights(weights), seed, number);
        cpu::map_numbers(numbers, threads, play, || ()).0
    }
}

fn play(generation: Generation, weights: Weights<'_>, seed: u64, number: usize) -> TrainingGame {
    let mut random = Random::new(seed, number as u64);
    let mut engine = Engine::new(1 << 18, 1);
    engine.evaluation = Evaluation::Linear(weights);
    let random_plies = if random.chance(0.15) { random.below(40) } else { 2 + random.below(10) };
    let (mut board, mut plies) = (Board::default(), Vec::new());
    while plies.len() < PLIES {
        let solves = board.empty().len() <= generation.solves_from;
        let limits = SearchLimits::to_depth(if solves { 64 } else { generation.depth });
        let Some(found) = engine.search(&board, &limits, &Cancel::never()) else { break };
        let strays = plies.len() < random_plies || random.chance(RANDOM_MOVES);
        let stray = strays.then(|| random.pick(&Vec::from_iter(board.moves().squares()))).flatten();
        let square = stray.unwrap_or(found.best);
        plies.push((board.side(), square, found));
        board = board.after(square).after_forced_pass();
    }

    let mut game = TrainingGame([[64, 0, 0]; PLIES]);
    let mut later: Option<(_, f64)> = None;
    for (ply, &(side, square, found)) in plies.iter().enumerate().rev() {
        let own = f64::from(found.score);
        let next = later.filter(|_| square == found.best && !found.is_exact);
        let next = next.map_or(own, |(mover, next)| if mover == side { next } else { -next });
        let value = own + generation.lambda * (next - own);
        later = Some((side, value));
        let [low, high] = (value.round() as i16).to_le_bytes();
        game.0[ply] = [square.index() as u8, low, high];
    }
    game
}
