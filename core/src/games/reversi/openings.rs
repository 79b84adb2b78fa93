//! Named openings, and random ones that leave the game even.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::board::Board;
use super::engine::{Engine, SearchLimits};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::Position;
use crate::games::random::Random;

/// What `roundel-cli reversi openings` lists.
const BALANCED: &str = include_str!("../../../../assets/reversi-openings.txt");
const BALANCED_MOVES: usize = 8;
/// What stands for a random one, where an opening is chosen by name.
pub const RANDOM: &str = "XOT";

/// Each name, and the moves that usually lead to it.
pub const OPENINGS: [(&str, &str); 29] = [
    ("Perpendicular", "f5 d6"),
    ("Diagonal", "f5 f6"),
    ("Parallel", "f5 f4"),
    ("Tiger", "f5 d6 c3 d3 c4"),
    ("Aubrey", "f5 d6 c3 d3 c4 b3"),
    ("Brightwell", "f5 d6 c3 d3 c4 f4 e3"),
    ("Leader's Tiger", "f5 d6 c3 d3 c4 f4 e6"),
    ("Stephenson", "f5 d6 c3 d3 c4 f4 f6"),
    ("No-Kung", "f5 d6 c3 d3 c4 f4 f6 g5"),
    ("Comp'Oth", "f5 d6 c3 d3 c4 f4 f6 f3"),
    ("Kung", "f5 d6 c3 d3 c4 f4 f6 b4"),
    ("Rose-Bill", "f5 d6 c3 d3 c4 f4 c5 b3 c2"),
    ("Tamenori", "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"),
    ("No-Cat", "f5 d6 c4 g5"),
    ("Swallow", "f5 d6 c4 g5 c6"),
    ("Italian", "f5 d6 c4 d3 e6"),
    ("Cat", "f5 d6 c4 d3 c5"),
    ("Horse", "f5 d6 c5 f4 d3"),
    ("Mimura", "f5 d6 c5 f4 e3 d3"),
    ("Ralle", "f5 d6 c5 f4 e3 c6 d3 f3"),
    ("Inoue", "f5 d6 c5 f4 e3 c6 e6"),
    ("Shaman", "f5 d6 c5 f4 e3 c6 f3"),
    ("Rose", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"),
    ("Cow", "f5 f6 e6 f4 e3"),
    ("Chimney", "f5 f6 e6 f4 e3 d6"),
    ("Buffalo", "f5 f6 e6 f4 c3"),
    ("Raccoon Dog", "f5 f6 e6 f4 d3"),
    ("Heath", "f5 f6 e6 f4 g5"),
    ("Snake", "f5 f6 e6 f4 g6"),
];
/// No opening is longer.
const LONGEST: usize = 10;

/// An opening is known by its position, however that is turned and whatever order led to it.
static NAMES: LazyLock<HashMap<Board, &str>> = LazyLock::new(|| {
    let end = |moves: &str| {
        moves.split(' ').try_fold(Board::default(), |board, at| board.play(at.parse().ok()?).ok())
    };
    OPENINGS.iter().filter_map(|&(name, moves)| Some((end(moves)?.canonical(), name))).collect()
});

/// The last named position that a game has passed through.
pub fn name(start: Board, moves: &[Square]) -> Option<&'static str> {
    let after = |board: &mut Board, &square| board.play(square).ok().inspect(|&next| *board = next);
    let positions = [start].into_iter().chain(moves.iter().take(LONGEST).scan(start, after));
    positions.filter_map(|board| NAMES.get(&board.canonical()).copied()).last()
}

/// The moves of the opening that has this name, or of one of the balanced ones.
pub fn moves_of(name: &str, seed: u64) -> Option<&'static str> {
    let named = OPENINGS.iter().find(|it| it.0 == name).map(|it| it.1);
    if name == RANDOM {
        Random::new(seed, 0).pick(&Vec::from_iter(BALANCED.lines()))
    } else {
        named
    }
}

/// Whether a search finds neither side more than `discs` ahead.
fn is_even(board: &Board, depth: i32, discs: f64) -> bool {
    let found =
        Engine::rough(1 << 20).search(board, &SearchLimits::to_depth(depth), &Cancel::never());
    found.is_some_and(|found| found.discs().abs() <= discs)
}

/// Openings of random moves, each with a position of its own. There are many thousands.
pub fn search_for_balanced(seed: u64) -> impl Iterator<Item = Vec<Square>> {
    let (mut random, mut seen) = (Random::new(seed, 0), HashSet::new());
    let draw =
        move || {
            let mut moves = vec!["f5".parse().ok()?];
            while moves.len() < BALANCED_MOVES {
                moves.push(random.pick(&Vec::from_iter(
                    Board::default().after_line(&moves)?.moves().squares(),
                ))?);
            }
            let board = Board::default().after_line(&moves)?;
            (seen.insert(board.canonical()) && is_even(&board, 6, 4.0) && is_even(&board, 16, 2.0))
                .then_some(moves)
        };
    std::iter::repeat_with(draw).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_random_openings_are_legal_distinct_and_even() {
        let end = |line: &str| {
            Board::default()
                .after_line(&Vec::from_iter(line.split(' ').flat_map(str::parse)))
                .unwrap()
        };
        let boards = Vec::from_iter(BALANCED.lines().map(end));
        assert_eq!(HashSet::<Board>::from_iter(boards.iter().map(Board::canonical)).len(), 2000);
        assert!(boards.iter().all(|board| board.empty().len() == 52));
        assert!(boards.iter().step_by(100).all(|board| is_even(board, 8, 5.0)));
        assert_ne!(moves_of(RANDOM, 1), moves_of(RANDOM, 2));
    }

    #[test]
    fn each_opening_is_legal_has_its_own_position_and_is_named_under_all_four_symmetries() {
        assert_eq!(NAMES.len(), OPENINGS.len());
        for ((expected, moves), symmetry) in
            OPENINGS.into_iter().flat_map(|it| [(it, 0), (it, 1), (it, 2), (it, 3)])
        {
            let moves = Vec::from_iter(
                moves.split(' ').map(|at| at.parse::<Square>().unwrap().images()[symmetry]),
            );
            assert_eq!(name(Board::default(), &moves), Some(expected));
        }
        assert_eq!(name(Board::default(), &["f5".parse().unwrap()]), None);
    }
}
