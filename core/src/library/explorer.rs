//! What was played from a position, in any number of games.

use std::cmp::{Ordering, Reverse};
use std::sync::Arc;

use crate::games::reversi::finder::Finder;
use crate::games::reversi::{Board, Square};
use crate::history::ListedGame;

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
    pub(super) fn new(square: Square) -> Self {
        Self { square, games: 0, won: 0, drawn: 0, lost: 0 }
    }

    /// Counts a game, with the player's final lead if it has a result.
    pub(super) fn add_game(&mut self, lead: Option<i32>) {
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

/// What some games have to say about a position.
#[derive(Default)]
pub struct Exploration {
    /// The games that reach it.
    pub games: Vec<Arc<ListedGame>>,
    /// The moves that were played from it, the most played first.
    pub continuations: Vec<Continuation>,
}

/// Looks a position up in some games. Anti-Reversi doesn't count.
pub fn explore(games: &[Arc<ListedGame>], board: &Board) -> Exploration {
    let board = board.after_forced_pass();
    let finder = Finder::new(&board);
    let mut reaching = Vec::new();
    let mut leads: Vec<Vec<Option<i32>>> = vec![Vec::new(); 64];

    for game in games.iter().filter(|game| !game.is_anti()) {
        let Some(found) = finder.find(game.start(), &game.moves) else { continue };
        reaching.push(Arc::clone(game));
        if let Some(square) = found.next {
            leads[square.index()].push(game.lead(board.side()));
        }
    }

    let mut played: Vec<Square> = board.moves().squares().collect();
    played.retain(|square| !leads[square.index()].is_empty());
    played.sort_by_key(|square| Reverse(leads[square.index()].len()));

    // Moves that are the same but for a symmetry count under the one that was played most.
    let mut continuations: Vec<Continuation> = Vec::new();
    for square in played {
        let twin = continuations.iter().position(|other| board.are_twins(other.square, square));
        let index = twin.unwrap_or(continuations.len());
        if twin.is_none() {
            continuations.push(Continuation::new(square));
        }
        for &lead in &leads[square.index()] {
            continuations[index].add_game(lead);
        }
    }

    continuations.sort_by_key(|continuation| Reverse(continuation.games));
    Exploration { games: reaching, continuations }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::notation::read_text;

    #[test]
    fn turned_games_count_together_and_are_scored_for_the_mover() {
        let text = concat!(
            "[Result \"40-24\"]\nf5 d6 c3\n",
            "[Result \"32-32\"]\nc4 e3 f6\n",
            "[Result \"20-44\"]\nd3 c5\n",
            "[Result \"*\"]\nf5 f6\n",
            "[Result \"64-0\"]\nf5\n",
        );
        let games = ListedGame::of_file(read_text(text).unwrap());
        let rows = |board| -> Vec<_> {
            let continuations = explore(&games, &board).continuations;
            continuations
                .iter()
                .map(|row| (row.square.to_string(), row.games, row.score()))
                .collect()
        };
        let after_f5 = read_text("f5").unwrap()[0].board();

        assert_eq!(rows(Board::default()), [("f5".into(), 5, Some(62))]);
        assert_eq!(rows(after_f5), [("d6".into(), 3, Some(50)), ("f6".into(), 1, None)]);
        assert_eq!(explore(&games, &after_f5).games.len(), 5);
    }
}
