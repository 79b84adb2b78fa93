//! A game, and the other lines that have been tried in it.

use super::board::Board;
use super::square::Square;
use crate::games::duel::Position;

/// With more, the oldest is dropped. They are kept in one record, whose size has a limit.
pub const MOST_VARIATIONS: usize = 200;

/// Lines of play from one start, and a place in one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations {
    pub start: Board,
    /// Each runs from the start. The first is the game.
    lines: Vec<Vec<Square>>,
    current: usize,
    ply: usize,
    /// The game was played elsewhere, so a move after its end is a variation too.
    is_game_closed: bool,
}

impl Variations {
    /// The first of `lines` is the game. Variations that aren't legal are left out.
    pub fn new(start: Board, mut lines: Vec<Vec<Square>>) -> Self {
        lines.retain(|line| start.after_line(line).is_some());
        lines.resize(lines.len().clamp(1, MOST_VARIATIONS + 1), Vec::new());
        Self { start, is_game_closed: !lines[0].is_empty(), lines, current: 0, ply: 0 }
    }

    pub fn lines(&self) -> &[Vec<Square>] {
        &self.lines
    }

    /// The index of the line that is being followed.
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.lines[self.current].len());
    }

    fn shared(&self, one: usize, other: usize) -> usize {
        self.lines[one].iter().zip(&self.lines[other]).take_while(|(a, b)| a == b).count()
    }

    /// How many moves a line has before it leaves those that are older.
    pub fn fork(&self, index: usize) -> usize {
        (0..index).map(|older| self.shared(older, index)).max().unwrap_or(0)
    }

    /// Goes to a variation's first move, or back to the game where it was left.
    pub fn follow(&mut self, index: usize) {
        if index < self.lines.len() {
            let ply = if index == 0 {
                self.ply.min(self.shared(0, self.current))
            } else {
                self.fork(index) + 1
            };
            self.current = index;
            self.go_to(ply);
        }
    }

    /// Follows a line that has this legal move here, or else lengthens one, or else begins one.
    pub fn play(&mut self, square: Square) {
        let line = [&self.lines[self.current][..self.ply], &[square]].concat();
        let is_at_end = self.ply == self.lines[self.current].len()
            && (self.current > 0 || !self.is_game_closed);
        let mut known = [self.current].into_iter().chain(0..self.lines.len());
        if let Some(index) = known.find(|&index| self.lines[index].starts_with(&line)) {
            self.current = index;
        } else if is_at_end {
            self.lines[self.current] = line;
        } else {
            if self.lines.len() > MOST_VARIATIONS {
                self.lines.remove(1);
            }
            self.current = self.lines.len();
            self.lines.push(line);
        }
        self.ply += 1;
    }

    /// Drops the variation that is being followed, and returns to the game.
    pub fn drop_current(&mut self) {
        let index = self.current;
        self.follow(0);
        if index > 0 {
            self.lines.remove(index);
        }
    }

    /// `symmetry` is one of [`Square::images`].
    pub fn turn(&mut self, symmetry: usize) {
        self.start = self.start.mapped(|square| square.images()[symmetry]);
        self.lines.iter_mut().flatten().for_each(|square| *square = square.images()[symmetry]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::spelt;

    fn squares(text: &str) -> Vec<Square> {
        text.split(' ').flat_map(str::parse).collect()
    }

    #[test]
    fn a_new_move_begins_a_variation_and_the_game_is_never_changed() {
        let mut tree = Variations::new(Board::default(), vec![squares("f5 d6 c3"), squares("a1")]);
        squares("f5 f6 e6").into_iter().for_each(|square| tree.play(square));
        assert_eq!((tree.current(), tree.fork(1), tree.ply()), (1, 1, 3));
        tree.follow(0);
        assert_eq!((tree.current(), tree.ply()), (0, 1));
        squares("d6 c3 d3").into_iter().for_each(|square| tree.play(square));
        tree.turn(2);
        let lines = Vec::from_iter(tree.lines().iter().map(|line| spelt(line)));
        assert_eq!(
            (lines, tree.start),
            (["c4 e3 f6", "c4 c3 d3", "c4 e3 f6 e6"].map(String::from).into(), Board::default())
        );
        tree.drop_current();
        assert_eq!((tree.lines().len(), tree.ply()), (2, 3));
    }
}
