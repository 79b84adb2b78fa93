//! Named openings, and random ones that leave the game even.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::board::Board;
use super::engine::{Engine, SearchLimits};
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::Position;
use crate::games::random::Random;

/// The balanced openings, one to a line, as `roundel-cli reversi openings` lists them.
const BALANCED: &str = include_str!("../../../../assets/reversi-openings.txt");
/// How many moves a balanced opening has.
const BALANCED_MOVES: usize = 8;
const TABLE_BYTES: usize = 1 << 20;

/// The name that stands for a random balanced opening, where an opening is chosen by name.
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
    ("Raccoon Dog", "f5 f6 e6 f4 g4"),
    ("Heath", "f5 f6 e6 f4 g5"),
    ("Snake", "f5 f6 e6 f4 g6"),
];
/// No named opening has more moves.
const MAX_MOVES: usize = 10;

/// An opening is known by its position, however that is turned and whatever order led to it.
static NAMES: LazyLock<HashMap<Board, &str>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for (name, moves) in OPENINGS {
        if let Some(board) = board_after(moves) {
            names.insert(board.canonical(), name);
        }
    }
    names
});

/// The position after moves that have spaces between them, if they are legal.
pub(crate) fn board_after(moves: &str) -> Option<Board> {
    let mut board = Board::default();
    for name in moves.split(' ') {
        board = board.play(name.parse().ok()?).ok()?;
    }
    Some(board)
}

/// The name of the last named position that a game has passed through.
pub fn name(start: Board, moves: &[Square]) -> Option<&'static str> {
    let name_of = |board: Board| NAMES.get(&board.canonical()).copied();

    let mut board = start;
    let mut last_name = name_of(board);
    for &square in moves.iter().take(MAX_MOVES) {
        let Ok(next) = board.play(square) else { break };
        board = next;
        last_name = name_of(board).or(last_name);
    }
    last_name
}

/// The moves of the opening that has this name. For [`RANDOM`], the seed picks a balanced one.
pub fn moves_of(name: &str, seed: u64) -> Option<&'static str> {
    if name == RANDOM {
        let balanced: Vec<&str> = BALANCED.lines().collect();
        return Random::new(seed, 0).pick(&balanced);
    }

    let (_, moves) = OPENINGS.into_iter().find(|&(known, _)| known == name)?;
    Some(moves)
}

/// Balanced openings of random moves, each with a position of its own. There are many thousands.
pub fn search_for_balanced(seed: u64) -> impl Iterator<Item = Vec<Square>> {
    let mut random = Random::new(seed, 0);
    let mut seen = HashSet::new();

    std::iter::repeat_with(move || random_opening(&mut random))
        .flatten()
        .filter(move |(_, board)| seen.insert(board.canonical()) && is_balanced(board))
        .map(|(moves, _)| moves)
}

/// Random moves, and the position that they lead to. `None` if a side has to pass on the way.
fn random_opening(random: &mut Random) -> Option<(Vec<Square>, Board)> {
    // The four first moves are symmetric, so one stands for them all.
    let first = "f5".parse().ok()?;
    let mut moves = vec![first];
    let mut board = Board::default().after(first);

    while moves.len() < BALANCED_MOVES {
        let choices: Vec<Square> = board.moves().squares().collect();
        let square = random.pick(&choices)?;
        moves.push(square);
        board = board.after(square);
    }
    Some((moves, board))
}

/// A shallow search rules out most positions before the deep one is made.
fn is_balanced(board: &Board) -> bool {
    is_even(board, 6, 4.0) && is_even(board, 16, 2.0)
}

/// Whether a search finds neither side more than `discs` ahead.
fn is_even(board: &Board, depth: i32, discs: f64) -> bool {
    let mut engine = Engine::rough(TABLE_BYTES);
    let found = engine.search(board, &SearchLimits::to_depth(depth), &Cancel::never());
    found.is_some_and(|found| found.discs().abs() <= discs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::square::SYMMETRIES;

    #[test]
    fn the_random_openings_are_legal_distinct_and_even() {
        let boards: Vec<Board> = BALANCED.lines().map(|line| board_after(line).unwrap()).collect();
        let distinct: HashSet<Board> = boards.iter().map(Board::canonical).collect();

        assert_eq!(distinct.len(), 2000);
        assert!(boards.iter().all(|board| board.empty().len() == 52));
        assert!(boards.iter().step_by(100).all(|board| is_even(board, 8, 5.0)));
        assert_ne!(moves_of(RANDOM, 1), moves_of(RANDOM, 2));
    }

    #[test]
    fn each_opening_is_legal_has_its_own_position_and_is_named_under_all_four_symmetries() {
        assert_eq!(NAMES.len(), OPENINGS.len());

        for (expected, moves) in OPENINGS {
            let moves: Vec<Square> = moves.split(' ').map(|name| name.parse().unwrap()).collect();
            for symmetry in 0..SYMMETRIES {
                let turned: Vec<_> = moves.iter().map(|square| square.images()[symmetry]).collect();
                assert_eq!(name(Board::default(), &turned), Some(expected));
            }
        }

        assert_eq!(name(Board::default(), &["f5".parse().unwrap()]), None);
    }

    #[test]
    fn the_raccoon_dog_is_as_the_usual_lists_have_it() {
        // They start with c4.
        let moves = ["c4", "c3", "d3", "c5", "b5"].map(|name| name.parse().unwrap());
        assert_eq!(name(Board::default(), &moves), Some("Raccoon Dog"));
        assert_eq!(moves_of("Raccoon Dog", 0), Some("f5 f6 e6 f4 g4"));
    }
}
