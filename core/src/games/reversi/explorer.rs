//! What was played from a position, in any number of games.

use std::cmp::Reverse;

use super::bitboard::Bitboard;
use super::board::{BLACK, Board};
use super::notation::GameRecord;
use super::square::Square;
use crate::games::duel::Position;

/// Finds a position in games, under each of the start's symmetries and by any order of moves.
pub struct Finder([Board; 4]);

impl Finder {
    pub fn new(board: &Board) -> Self {
        Self(
            [0, 1, 2, 3]
                .map(|index| board.after_forced_pass().mapped(|square| square.images()[index])),
        )
    }

    /// After how many moves a game has the position, and under which symmetry.
    pub fn find(&self, game: &GameRecord) -> Option<(usize, usize)> {
        let plies = usize::try_from(game.start.empty().len() - self.0[0].empty().len()).ok()?;
        let moves = game.moves.get(..plies)?;
        // Few games fill the same squares, and that is far quicker to tell than to play them.
        let empty = game.start.empty() ^ Bitboard::from_iter(moves.iter().copied());
        self.0.iter().find(|image| image.empty() == empty)?;
        let board = game.start.after_line(moves)?.after_forced_pass();
        Some((plies, self.0.iter().position(|&image| image == board)?))
    }
}

/// A move, and how the games in which it was played have ended for its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Continuation {
    pub square: Square,
    pub games: u32,
    /// Lost, drawn and won. A game with no result is in none.
    results: [u32; 3],
}

impl Continuation {
    /// The percentage of the points, with half for a draw.
    pub fn score(&self) -> Option<u32> {
        let [lost, drawn, won] = self.results;
        (100 * won + 50 * drawn).checked_div(lost + drawn + won)
    }
}

/// The most played first.
pub fn continuations(games: &[GameRecord], board: &Board) -> Vec<Continuation> {
    let (finder, sign) = (Finder::new(board), if board.turn() == Some(BLACK) { 1 } else { -1 });
    let mut all = Vec::from_iter(Square::all().map(|square| Continuation {
        square,
        games: 0,
        results: [0; 3],
    }));
    for game in games.iter().filter(|game| !game.is_anti()) {
        let Some((plies, symmetry)) = finder.find(game) else { continue };
        let Some(next) = game.moves.get(plies) else { continue };
        let continuation = &mut all[next.images()[symmetry].index()];
        continuation.games += 1;
        if let Some(score) = game.score() {
            continuation.results[(1 + sign * (score - 32).signum()) as usize] += 1;
        }
    }
    all.retain(|continuation| continuation.games > 0);
    all.sort_by_key(|continuation| Reverse(continuation.games));
    all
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
            assert_eq!(Finder::new(&board).find(&game), Some((plies, 0)));
        }
    }

    #[test]
    fn turned_games_count_together_and_are_scored_for_the_mover() {
        let games = [
            ("f5 d6 c3", "40-24"),
            ("c4 e3 f6", "32-32"),
            ("d3 c5", "20-44"),
            ("f5 f6", "*"),
            ("f5", "64-0"),
        ];
        let text = String::from_iter(
            games.map(|(moves, result)| format!("[Result \"{result}\"]\n{moves}\n")),
        );
        let found = continuations(&read_text(&text).unwrap(), &read_text("f5").unwrap()[0].board());
        let rows =
            Vec::from_iter(found.iter().map(|it| (it.square.to_string(), it.games, it.score())));
        assert_eq!(rows, [("d6".into(), 3, Some(50)), ("f6".into(), 1, None)]);
    }
}
