//! The opening lines that a player means to play with one colour.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::square::{Square, squares};
use crate::games::duel::{Position, Seat};

/// The form that a position has however it is turned, and whatever order of moves led to it.
pub fn key_of(board: &Board) -> Board {
    board.after_forced_pass().canonical()
}

/// Each position of a line from the usual start, as far as the line is legal.
pub fn positions(line: &[Square]) -> Vec<Board> {
    let mut board = Board::default();
    let mut positions = vec![board];
    for &square in line {
        let Ok(next) = board.play(square) else { break };
        board = next.after_forced_pass();
        positions.push(board);
    }
    positions
}

/// Lines from the usual start. Where they transpose, each goes on with the others' moves too.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Lines")]
pub struct Repertoire {
    /// The player's colour.
    pub seat: Seat,
    lines: Vec<Vec<Square>>,
    /// The positions that follow each position. All are in the form of [`key_of`].
    #[serde(skip)]
    successors: HashMap<Board, Vec<Board>>,
}

/// What a [`Repertoire`] is made from.
#[derive(Deserialize)]
struct Lines {
    seat: Seat,
    lines: Vec<Vec<Square>>,
}

/// The move with which a game left a repertoire.
#[derive(Debug, PartialEq)]
pub struct Deviation {
    /// How many moves came before it.
    pub ply: usize,
    /// Whether it was the player's move, rather than the opponent's.
    pub is_own: bool,
    /// The move that was played.
    pub played: Square,
    /// A move that the repertoire has there.
    pub expected: Square,
}

impl From<Lines> for Repertoire {
    fn from(Lines { seat, mut lines }: Lines) -> Self {
        lines.retain(|line| Board::default().after_line(line).is_some());

        let mut successors: HashMap<Board, Vec<Board>> = HashMap::new();
        for line in &lines {
            let keys: Vec<Board> = positions(line).iter().map(key_of).collect();
            for step in keys.windows(2) {
                let known = successors.entry(step[0]).or_default();
                if !known.contains(&step[1]) {
                    known.push(step[1]);
                }
            }
        }
        Self { seat, lines, successors }
    }
}

impl Repertoire {
    /// Each line has spaces between its moves. An illegal one is left out.
    pub fn new<'a>(seat: Seat, lines: impl IntoIterator<Item = &'a str>) -> Self {
        Lines { seat, lines: lines.into_iter().map(squares).collect() }.into()
    }

    /// The lines, as the player entered them.
    pub fn lines(&self) -> &[Vec<Square>] {
        &self.lines
    }

    /// The lines that end in a position.
    pub fn lines_ending_in(&self, board: &Board) -> impl Iterator<Item = &[Square]> {
        let key = key_of(board);
        let ends_there = move |line: &&[Square]| {
            Board::default().after_line(line).is_some_and(|end| key_of(&end) == key)
        };
        self.lines.iter().map(Vec::as_slice).filter(ends_there)
    }

    /// The moves that the lines have in a position, whichever side is to move.
    pub fn moves(&self, board: &Board) -> Vec<Square> {
        let board = board.after_forced_pass();
        let Some(successors) = self.successors.get(&key_of(&board)) else { return Vec::new() };

        let is_known = |square: &Square| successors.contains(&key_of(&board.after(*square)));
        board.moves().squares().filter(is_known).collect()
    }

    /// Whether the player has a choice of their own lines in a position.
    pub fn is_own_fork(&self, board: &Board) -> bool {
        let choices = self.successors.get(&key_of(board)).map_or(0, Vec::len);
        board.turn() == Some(self.seat) && choices > 1
    }

    /// Whether the player has a move to find in a position, or in one that follows it.
    pub fn goes_on(&self, board: &Board) -> bool {
        let Some(successors) = self.successors.get(&key_of(board)) else { return false };
        board.turn() == Some(self.seat) || successors.iter().any(|next| self.goes_on(next))
    }

    /// Where a game left the lines for good. `None` if it followed one to its end.
    pub fn deviation(&self, moves: &[Square]) -> Option<Deviation> {
        let mut deviation = None;
        for (ply, (board, &played)) in positions(moves).iter().zip(moves).enumerate() {
            let known = self.moves(board);
            if known.contains(&played) {
                // The game has transposed back.
                deviation = None;
            } else if let Some(&expected) = known.first() {
                let is_own = board.turn() == Some(self.seat);
                deviation = Some(Deviation { ply, is_own, played, expected });
            }
        }
        deviation
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::board::{BLACK, WHITE};

    const TIGER: &str = "f5 d6 c3 d3 c4";

    fn after(moves: &str) -> Board {
        Board::default().after_line(&squares(moves)).unwrap()
    }

    #[test]
    fn a_line_is_known_however_the_board_is_turned() {
        let repertoire = Repertoire::new(BLACK, [TIGER, "f5 a1"]);

        assert_eq!(repertoire.lines().len(), 1);
        assert_eq!(repertoire.moves(&Board::default()), squares("d3 c4 f5 e6"));
        assert_eq!(repertoire.moves(&after("c4 e3")), squares("f6"));
        assert_eq!(repertoire.lines_ending_in(&after("c4 e3 f6 e6 f5")).count(), 1);
    }

    #[test]
    fn another_order_of_moves_is_the_same_position() {
        let repertoire = Repertoire::new(WHITE, ["f5 d6 c3 d3 c4 f4"]);
        let transposed = "f5 d6 c4 d3 c3";
        assert_eq!(after(transposed), after(TIGER));

        assert_eq!(repertoire.moves(&after(transposed)), squares("f4"));
        assert_eq!(repertoire.deviation(&squares("f5 d6 c4 d3 c3 f4 f6")), None);
    }

    #[test]
    fn a_game_leaves_the_lines_by_either_side_but_not_by_outlasting_them() {
        let repertoire = Repertoire::new(BLACK, [TIGER]);
        let left = |moves| {
            let Deviation { ply, is_own, expected, .. } = repertoire.deviation(&squares(moves))?;
            Some(format!("{ply} {is_own} {expected}"))
        };

        assert_eq!(left("f5 d6 c5 f4").unwrap(), "2 true c3");
        assert_eq!(left("f5 f6 e6").unwrap(), "1 false d6");
        assert_eq!(left("f5 d6 c3 d3 c4 f4 f6"), None);
    }

    #[test]
    fn a_line_is_over_after_the_last_of_the_players_own_moves() {
        let repertoire = Repertoire::new(WHITE, [TIGER]);

        assert!(repertoire.goes_on(&after("f5 d6")));
        assert!(!repertoire.goes_on(&after("f5 d6 c3 d3")));
    }
}
