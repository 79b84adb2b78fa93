//! The engine's games against itself, and what their positions turned out to be worth.

use std::ops::Range;

use crate::base::{Cancel, cpu};
use crate::games::duel::Seat;
use crate::games::random::Random;
use crate::games::reversi::engine::evaluation::{
    Evaluation,
    linear::{WEIGHT_BYTES, Weights},
};
use crate::games::reversi::engine::node::{Node, Score};
use crate::games::reversi::engine::{
    driver::Engine,
    limits::{SearchLimits, SearchResult},
};
use crate::games::reversi::{board::Board, square::Square};

/// The most plies that a game has. The last squares are always solved, never evaluated.
const PLIES: usize = 57;
/// What is stored in place of a square once the game is over.
const NO_SQUARE: u8 = 64;
/// The chance that a move is random. A search meets mostly positions that good play wouldn't reach.
const RANDOM_MOVE_CHANCE: f64 = 0.05;
/// The chance that a game opens with many random moves rather than a few.
const LONG_OPENING_CHANCE: f64 = 0.15;
/// The size of each game's transposition table.
const TABLE_BYTES: usize = 1 << 18;
/// A search that is this deep reaches the end of any game.
const TO_THE_END: i32 = 64;

/// A game as it is stored.
///
/// Each ply has three bytes. The first is its square, or 64 once the game is over. The others are
/// the mover's value before the move, as a little-endian `i16`.
#[derive(Clone, Copy)]
pub struct TrainingGame(pub [[u8; 3]; PLIES]);

impl TrainingGame {
    /// The size of a stored game.
    pub const BYTES: usize = 3 * PLIES;

    /// Reads a stored game.
    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let (plies, _) = bytes.as_chunks();
        Self(std::array::from_fn(|ply| plies[ply]))
    }

    /// Each position in turn, and its value for the side to move.
    pub(super) fn positions(&self) -> impl Iterator<Item = (Node, Score)> {
        let mut node = Node::of(&Board::default());
        self.0.iter().map_while(move |&[square, low, high]| {
            let square = Square::new(square.into())?;
            // Passes aren't stored. A move that the mover can't make is the other side's.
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
    /// The percentage of all the training's games that it plays.
    pub share: usize,
    /// How many plies deep each move is searched.
    depth: i32,
    /// From this many empty squares on, positions get their exact value.
    solves_from: i32,
    /// As in TD(λ): the share of a position's value that comes from what followed, rather than from
    /// its own search.
    lambda: f64,
    /// How many generations, this one included, its weights are fitted to.
    pub memory: usize,
}

/// The generations, in order. The first are quick, and carry what is known of the end back to the
/// opening.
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

/// A move of a game, and what the search found before it.
struct Ply {
    side: Seat,
    played: Square,
    found: SearchResult,
}

impl Generation {
    /// Plays the games that have these numbers, on `threads` threads.
    pub fn play(
        self,
        weights: &[u8; WEIGHT_BYTES],
        seed: u64,
        numbers: Range<usize>,
        threads: usize,
    ) -> Vec<TrainingGame> {
        let play_numbered = |number: usize| {
            let plies = self.play_game(Weights(weights), Random::new(seed, number as u64));
            self.with_values(&plies)
        };
        let (games, ()) = cpu::map_numbers(numbers, threads, play_numbered, || ());
        games
    }

    fn play_game(self, weights: Weights<'_>, mut random: Random) -> Vec<Ply> {
        let mut engine = Engine::new(TABLE_BYTES, 1);
        engine.evaluation = Evaluation::Linear(weights);
        let is_long_opening = random.chance(LONG_OPENING_CHANCE);
        let opening_plies = if is_long_opening { random.below(40) } else { 2 + random.below(10) };

        let mut board = Board::default();
        let mut plies = Vec::new();
        while plies.len() < PLIES {
            let is_solved = board.empty().len() <= self.solves_from;
            let limits = SearchLimits::to_depth(if is_solved { TO_THE_END } else { self.depth });
            let Some(found) = engine.search(&board, &limits, &Cancel::never()) else { break };

            let played = if plies.len() < opening_plies || random.chance(RANDOM_MOVE_CHANCE) {
                let squares: Vec<Square> = board.moves().squares().collect();
                random.pick(&squares).unwrap_or(found.best)
            } else {
                found.best
            };
            plies.push(Ply { side: board.side(), played, found });
            board = board.after(played).after_forced_pass();
        }
        plies
    }

    /// Gives each position its value by TD(λ), working back from the end of the game.
    fn with_values(self, plies: &[Ply]) -> TrainingGame {
        let mut game = TrainingGame([[NO_SQUARE, 0, 0]; PLIES]);
        // The next position's mover and value.
        let mut later: Option<(Seat, f64)> = None;
        for (index, ply) in plies.iter().enumerate().rev() {
            let own = f64::from(ply.found.score);
            // What followed can correct only an estimate, and only if its move was played.
            let is_corrected = ply.played == ply.found.best && !ply.found.is_exact;
            let next = match later {
                Some((mover, value)) if is_corrected && mover == ply.side => value,
                Some((_, value)) if is_corrected => -value,
                _ => own,
            };
            let value = own + self.lambda * (next - own);
            later = Some((ply.side, value));

            let [low, high] = (value.round() as i16).to_le_bytes();
            game.0[index] = [ply.played.index() as u8, low, high];
        }
        game
    }
}
