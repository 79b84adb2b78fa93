//! What was played from a position, in any number of games.

use std::cmp::{Ordering, Reverse};

use super::bitboard::Bitboard;
use super::board::Board;
use super::notation::GameRecord;
use super::square::{SYMMETRIES, Square};
use crate::games::duel::Position;

/// Finds a position in games, under each of the start's symmetries and by any order of moves.
pub(super) struct Finder {
    images: [Board; SYMMETRIES],
}

/// Where a game has a position.
#[derive(Debug, PartialEq)]
pub(super) struct Occurrence {
    /// How many moves lead to it.
    plies: usize,
    /// The symmetry that turns the position into the game's, and back.
    symmetry: usize,
}

impl Finder {
    pub fn new(board: &Board) -> Self {
        Self { images: board.after_forced_pass().images() }
    }

    pub fn find(&self, game: &GameRecord) -> Option<Occurrence> {
        // Each move fills one square, so the position can be at only one place in a game.
        let plies = game.start.empty().len() - self.images[0].empty().len();
        let plies = usize::try_from(plies).ok()?;
        let moves = game.moves.get(..plies)?;

        // Few games fill the same squares, and that is far quicker to tell than to play them.
        let filled: Bitboard = moves.iter().copied().collect();
        let empty = game.start.empty() ^ filled;
        if !self.images.iter().any(|image| image.empty() == empty) {
            return None;
        }

        let board = game.start.after_line(moves)?.after_forced_pass();
        let symmetry = self.images.iter().position(|&image| image == board)?;
        Some(Occurrence { plies, symmetry })
    }
}

/// A move, and how the games in which it was played have ended for its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Continuation {
    /// The move.
    pub square: Square,
    /// In how many games it was played, including those that have no result.
    pub games: u32,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Continuation {
    fn new(square: Square) -> Self {
        Self { square, games: 0, won: 0, drawn: 0, lost: 0 }
    }

    /// Counts a game, with the player's final lead if it has a result.
    fn add_game(&mut self, lead: Option<i32>) {
        self.games += 1;

        let Some(lead) = lead else { return };
        match lead.cmp(&0) {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
    }

    /// The percentage of the points, with half for a draw. `None` if no game has a result.
    pub fn score(&self) -> Option<u32> {
        let results = self.won + self.drawn + self.lost;
        (100 * self.won + 50 * self.drawn).checked_div(results)
    }
}

/// The moves that were played from a position, the most played first. Anti-Reversi doesn't count.
pub fn continuations(games: &[GameRecord], board: &Board) -> Vec<Continuation> {
    let Some(mover) = board.turn() else { return Vec::new() };
    let finder = Finder::new(board);
    let mut continuations: Vec<_> = Square::all().map(Continuation::new).collect();

    for game in games.iter().filter(|game| !game.is_anti()) {
        let Some(Occurrence { plies, symmetry }) = finder.find(game) else { continue };
        let Some(next) = game.moves.get(plies) else { continue };

        let square = next.images()[symmetry];
        continuations[square.index()].add_game(game.lead(mover));
    }

    continuations.retain(|continuation| continuation.games > 0);
    continuations.sort_by_key(|continuation| Reverse(continuation.games));
    continuations
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::notation::read_text;

    #[test]
    fn every_position_of_a_game_with_a_pass_is_found() {
        let game = read_text("f5 f6 d3 g5 h5 h4 f7 h6 c5").unwrap().remove(0);
        assert!(game.plies().any(|(_, square)| square.is_none()));

        for plies in 1..=game.moves.len() {
            let board = game.start.after_line(&game.moves[..plies]).unwrap();
            assert_eq!(Finder::new(&board).find(&game), Some(Occurrence { plies, symmetry: 0 }));
        }
    }

    #[test]
    fn turned_games_count_together_and_are_scored_for_the_mover() {
        let text = concat!(
            "[Result \"40-24\"]\nf5 d6 c3\n",
            "[Result \"32-32\"]\nc4 e3 f6\n",
            "[Result \"20-44\"]\nd3 c5\n",
            "[Result \"*\"]\nf5 f6\n",
            "[Result \"64-0\"]\nf5\n",
        );
        let games = read_text(text).unwrap();
        let after_f5 = read_text("f5").unwrap()[0].board();

        let rows: Vec<_> = continuations(&games, &after_f5)
            .iter()
            .map(|row| (row.square.to_string(), row.games, row.score()))
            .collect();
        assert_eq!(rows, [("d6".into(), 3, Some(50)), ("f6".into(), 1, None)]);
    }
}
