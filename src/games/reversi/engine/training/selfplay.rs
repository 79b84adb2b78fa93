//! One game against itself, and what its positions turned out to be worth.

use super::Generation;
use crate::games::random::Random;
use crate::games::reversi::board::Board;
use crate::games::reversi::engine::node::{Node, Score};
use crate::games::reversi::engine::weights::WEIGHT_BYTES;
use crate::games::reversi::engine::weights::Weights;
use crate::games::reversi::engine::{Engine, SearchLimits};
use crate::games::reversi::square::Square;
use crate::platform::cancel::Cancel;

/// The last squares are always solved, never evaluated.
const PLIES: usize = 57;
/// A search meets mostly positions that good play wouldn't, so some moves are random.
const STRAY: f64 = 0.05;

/// For each ply its square, or 64 once the game is over, and the mover's value before it.
#[derive(Clone, Copy)]
pub struct Lesson(pub [[u8; 3]; PLIES]);

impl Lesson {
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

pub fn play(
    generation: Generation,
    weights: &[u8; WEIGHT_BYTES],
    seed: u64,
    number: usize,
) -> Lesson {
    let mut random = Random::new(seed, number as u64);
    let mut engine = Engine { weights: Weights(weights), ..Engine::new(1 << 18, 1) };
    let random_plies = if random.chance(0.15) { random.below(40) } else { 2 + random.below(10) };
    let (mut board, mut plies) = (Board::default(), Vec::new());
    while plies.len() < PLIES {
        let solves = board.empty().len() <= generation.solves_from;
        let question =
            if solves { SearchLimits::exact() } else { SearchLimits::to_depth(generation.depth) };
        let Some(judged) = engine.judge(&board, &question, &Cancel::default()) else { break };
        let strays = plies.len() < random_plies || random.chance(STRAY);
        let stray = strays.then(|| random.pick(&Vec::from_iter(board.moves().squares()))).flatten();
        let square = stray.unwrap_or(judged.best);
        plies.push((board.side(), square, judged));
        board = board.after(square).after_forced_pass();
    }

    let mut lesson = Lesson([[64, 0, 0]; PLIES]);
    let mut later: Option<(_, f64)> = None;
    for (ply, &(side, square, judged)) in plies.iter().enumerate().rev() {
        let own = f64::from(judged.score);
        let value = match later.filter(|_| square == judged.best && !judged.is_exact) {
            Some((next_side, next)) => {
                own + generation.hindsight * (if next_side == side { next } else { -next } - own)
            }
            None => own,
        };
        later = Some((side, value));
        let [low, high] = (value.round() as i16).to_le_bytes();
        lesson.0[ply] = [square.index() as u8, low, high];
    }
    lesson
}
