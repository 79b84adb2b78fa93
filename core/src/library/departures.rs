//! Where a player leaves the opening book, and what that costs them.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::explorer::Continuation;
use crate::games::duel::{Position, Seat};
use crate::games::reversi::engine::book;
use crate::games::reversi::repertoire::key_of;
use crate::games::reversi::{Board, Square};
use crate::history::ListedGame;

/// A move that leads out of the book, though the book has a better one.
#[derive(Debug, PartialEq)]
pub struct Departure {
    /// The moves before it, as the first of its games has them.
    pub line: Vec<Square>,
    /// The move, in how many games it was played, and how those ended.
    pub played: Continuation,
    /// The book's move.
    pub best: Square,
    /// The discs that it loses each time, by the book's values.
    pub loss: i32,
}

/// The departures in some games, each given with the player's side. The costliest in all is first.
pub fn find<'a>(games: impl IntoIterator<Item = (&'a ListedGame, Seat)>) -> Vec<Departure> {
    let mut departures: Vec<Departure> = Vec::new();
    let mut indices = HashMap::new();

    for (game, seat) in games {
        let Some((step, departure)) = departure_in(game, seat) else { continue };
        let index = *indices.entry(step).or_insert(departures.len());
        if index == departures.len() {
            departures.push(departure);
        }
        departures[index].played.add_game(game.lead(seat));
    }

    departures.sort_by_key(|departure| Reverse(departure.loss * departure.played.games as i32));
    departures
}

/// The departure with no game counted, and the positions before and after it.
///
/// `None` if the opponent left the book first, or if the player followed it to its end.
fn departure_in(game: &ListedGame, seat: Seat) -> Option<([Board; 2], Departure)> {
    if game.start() != Board::default() {
        return None;
    }

    let given = game.details().map_or(0, |details| details.given);
    let mut board = Board::default();
    for (ply, &square) in game.moves.iter().enumerate() {
        let next = board.play(square).ok()?;
        if book::moves(&next).next().is_some() {
            board = next;
            continue;
        }

        let best = book::moves(&board).next()?;
        let played = book::moves(&board).find(|listed| listed.best == square)?;
        let loss = (best.discs() - played.discs()).round() as i32;
        if board.side() != seat || ply < given || loss == 0 {
            return None;
        }

        let line = game.moves[..ply].to_vec();
        let departure =
            Departure { line, played: Continuation::new(square), best: best.best, loss };
        return Some(([key_of(&board), key_of(&next)], departure));
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::notation::read_text;
    use crate::games::reversi::{BLACK, WHITE, squares};

    #[test]
    fn turned_games_count_together_and_only_for_the_side_that_left_the_book() {
        let text = "[Result \"0-1\"]\nf5 d6 c7 f3\n[Result \"1-0\"]\nc4 e3 f2 c6\n";
        let games = ListedGame::of_file(read_text(text).unwrap());
        let departures_of = |seat| find(games.iter().map(|game| (&**game, seat)));

        let [departure] = &departures_of(BLACK)[..] else { panic!("one departure") };
        assert_eq!(departure.line, squares("f5 d6"));
        assert_eq!(departure.played.square.to_string(), "c7");
        assert_eq!((departure.played.games, departure.played.score()), (2, Some(50)));
        assert!(squares("c3 c4 c5").contains(&departure.best));
        assert!(departure.loss >= 4);

        assert_eq!(departures_of(WHITE), []);
    }
}
