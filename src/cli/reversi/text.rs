//! Text that several of the `reversi` commands print.

use roundel_core::base::text::inert;
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::BLACK;
use roundel_core::games::reversi::notation::{GameRecord, Tags};

/// The name of a side, in lower case.
pub fn colour(seat: Seat) -> &'static str {
    if seat == BLACK { "black" } else { "white" }
}

/// A line with the game's number, players, event and date, as far as there are any. A blank line
/// comes before it for every game but the first.
pub fn heading(game: &GameRecord, number: Option<usize>) -> String {
    let Tags { black, white, event, date } = &game.tags;
    let title = number.map(|number| format!("Game {number}")).unwrap_or_default();
    let players = join_non_empty(&[black, white], " - ");
    let line = join_non_empty(&[&title, &players, event, date], ", ");

    let mut heading = String::new();
    if number.is_some_and(|number| number > 1) {
        heading.push('\n');
    }
    if !line.is_empty() {
        // A file's tags must not be able to send commands to the terminal, or to reverse the line.
        heading += &inert(&line);
        heading.push('\n');
    }
    heading
}

fn join_non_empty(parts: &[&str], separator: &str) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}
