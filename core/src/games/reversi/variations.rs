//! A game, and the other lines that have been tried in it.

use super::board::Board;
use super::square::Square;
use crate::games::duel::Position;

/// One more variation drops the oldest. They are stored in one record, whose size has a limit.
pub(super) const MAX_VARIATIONS: usize = 200;

/// The index of the game among the lines.
const GAME: usize = 0;
const OLDEST_VARIATION: usize = 1;

/// Lines of play from one start, and a place in one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations {
    /// The position from which every line runs.
    pub start: Board,
    lines: Vec<Vec<Square>>,
    current: usize,
    ply: usize,
    /// The game was played elsewhere, so a move after its end is a variation too.
    is_game_closed: bool,
}

impl Variations {
    /// The first of `lines` is the game. Lines that aren't legal are left out.
    pub fn new(start: Board, mut lines: Vec<Vec<Square>>) -> Self {
        lines.retain(|line| start.after_line(line).is_some());
        lines.truncate(1 + MAX_VARIATIONS);
        if lines.is_empty() {
            lines.push(Vec::new());
        }

        let is_game_closed = !lines[GAME].is_empty();
        Self { start, lines, current: GAME, ply: 0, is_game_closed }
    }

    /// The game, and then the variations, the oldest first. Each has all its moves from the start.
    pub fn lines(&self) -> &[Vec<Square>] {
        &self.lines
    }

    /// The index of the line that is being followed.
    pub fn current(&self) -> usize {
        self.current
    }

    /// How many moves of the current line have been played.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Goes to the position after so many moves of the current line, or to its end.
    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.lines[self.current].len());
    }

    /// How many moves two lines have in common before they part.
    fn shared_plies(&self, one: usize, other: usize) -> usize {
        let pairs = self.lines[one].iter().zip(&self.lines[other]);
        pairs.take_while(|(a, b)| a == b).count()
    }

    /// How many moves a line has before it leaves those that are older.
    pub fn fork(&self, index: usize) -> usize {
        (0..index).map(|older| self.shared_plies(older, index)).max().unwrap_or(0)
    }

    /// Goes to a variation's first move, or back to the game where it was left.
    pub fn follow(&mut self, index: usize) {
        if index >= self.lines.len() {
            return;
        }

        let ply = if index == GAME {
            self.ply.min(self.shared_plies(GAME, self.current))
        } else {
            self.fork(index) + 1
        };
        self.current = index;
        self.go_to(ply);
    }

    /// Plays a legal move. It follows a line that has the move here, or else lengthens the current
    /// line, or else begins a variation.
    pub fn play(&mut self, square: Square) {
        let mut moves = self.lines[self.current][..self.ply].to_vec();
        moves.push(square);

        if let Some(index) = self.line_starting_with(&moves) {
            self.current = index;
        } else if self.can_lengthen() {
            self.lines[self.current] = moves;
        } else {
            self.begin_variation(moves);
        }
        self.ply += 1;
    }

    /// The current line is preferred, and then the oldest.
    fn line_starting_with(&self, moves: &[Square]) -> Option<usize> {
        if self.lines[self.current].starts_with(moves) {
            return Some(self.current);
        }
        self.lines.iter().position(|line| line.starts_with(moves))
    }

    fn can_lengthen(&self) -> bool {
        let is_at_end = self.ply == self.lines[self.current].len();
        let is_closed = self.current == GAME && self.is_game_closed;
        is_at_end && !is_closed
    }

    fn begin_variation(&mut self, moves: Vec<Square>) {
        if self.lines.len() > MAX_VARIATIONS {
            self.lines.remove(OLDEST_VARIATION);
        }
        self.current = self.lines.len();
        self.lines.push(moves);
    }

    /// Adds a variation, unless it is illegal, a line already has its moves, or there is no room.
    pub fn add(&mut self, moves: Vec<Square>) {
        let is_new = self.line_starting_with(&moves).is_none();
        let has_room = self.lines.len() <= MAX_VARIATIONS;
        if is_new && has_room && self.start.after_line(&moves).is_some() {
            self.lines.push(moves);
        }
    }

    /// Drops the variation that is being followed, and returns to the game.
    pub fn drop_current(&mut self) {
        let index = self.current;
        self.follow(GAME);
        if index != GAME {
            self.lines.remove(index);
        }
    }

    /// Turns or reflects the start and every line. `symmetry` is an index into [`Square::images`].
    pub fn turn(&mut self, symmetry: usize) {
        self.start = self.start.image(symmetry);
        for square in self.lines.iter_mut().flatten() {
            *square = square.images()[symmetry];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::square::squares;

    const HALF_TURN: usize = 2;

    fn play(variations: &mut Variations, moves: &str) {
        for square in squares(moves) {
            variations.play(square);
        }
    }

    #[test]
    fn a_new_move_begins_a_variation_and_the_game_is_never_changed() {
        let mut tree = Variations::new(Board::default(), vec![squares("f5 d6 c3"), squares("a1")]);
        play(&mut tree, "f5 f6 e6");
        assert_eq!(tree.current(), 1);
        assert_eq!(tree.fork(1), 1);
        assert_eq!(tree.ply(), 3);

        tree.follow(GAME);
        assert_eq!(tree.current(), GAME);
        assert_eq!(tree.ply(), 1);

        play(&mut tree, "d6 c3 d3");
        tree.turn(HALF_TURN);
        assert_eq!(tree.lines(), ["c4 e3 f6", "c4 c3 d3", "c4 e3 f6 e6"].map(squares));
        assert_eq!(tree.start, Board::default());

        tree.drop_current();
        assert_eq!(tree.lines().len(), 2);
        assert_eq!(tree.ply(), 3);
    }

    #[test]
    fn only_a_new_and_legal_variation_is_added() {
        let mut tree = Variations::new(Board::default(), vec![squares("f5 d6")]);

        for moves in ["f5", "f5 f6", "f5 a1", "f5 f6"] {
            tree.add(squares(moves));
        }

        assert_eq!(tree.lines(), ["f5 d6", "f5 f6"].map(squares));
        assert_eq!(tree.current(), GAME);
    }
}
