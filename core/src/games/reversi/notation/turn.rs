//! Finds who is to move, in the words beside a position.

use super::labels::{self, Field};
use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, WHITE};

/// These may stand between a side's name and the word for its turn.
const FILLERS: [&str; 14] =
    ["to", "s", "is", "the", "now", "ist", "am", "aux", "au", "las", "as", "il", "al", "aan"];
const TURN_WORDS: [&str; 19] = [
    "move",
    "moves",
    "play",
    "plays",
    "turn",
    "next",
    "zug",
    "zieht",
    "trait",
    "joue",
    "jouent",
    "juegan",
    "mueven",
    "jogam",
    "muove",
    "tocca",
    "zet",
    "ход",
    "ходят",
];

/// The side that a line beside a position says is to move. The line may be only that side's name.
pub fn side_to_move(line: &str) -> Option<Seat> {
    side_named(&line.trim().to_lowercase()).or_else(|| side_in_sentence(line))
}

fn side_named(word: &str) -> Option<Seat> {
    match (word, labels::field_of(word)) {
        ("x" | "b" | "*" | "●" | "⚫", _) | (_, Some(Field::Black)) => Some(BLACK),
        ("o" | "w" | "○" | "⚪", _) | (_, Some(Field::White)) => Some(WHITE),
        _ => None,
    }
}

/// Reads "White to move", "Black's turn" or "To play: X". `None` if it says so of both sides.
pub fn side_in_sentence(line: &str) -> Option<Seat> {
    let line = line.to_lowercase();
    let is_separator = |c: char| !c.is_alphanumeric() && !"*●○⚫⚪".contains(c);
    let is_kept = |word: &&str| !word.is_empty() && !FILLERS.contains(word);
    // Stars around a word make it bold.
    let words = line
        .split(is_separator)
        .map(|word| if word == "*" { word } else { word.trim_matches('*') });
    let words: Vec<&str> = words.filter(is_kept).collect();

    let mut named_before = Vec::new();
    let mut named_after = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let before = words[..index].last().copied().unwrap_or_default();

        if TURN_WORDS.contains(word) && before != "last" {
            named_before.extend(side_named(before));
            named_after.extend(words.get(index + 1).and_then(|after| side_named(after)));
        }
    }

    for (phrase, side) in [("黒番", BLACK), ("黑先", BLACK), ("白番", WHITE), ("白先", WHITE)]
    {
        if line.contains(phrase) {
            named_before.push(side);
        }
    }

    let mut named = if named_before.is_empty() { named_after } else { named_before };
    named.dedup();
    if named.len() == 1 { named.pop() } else { None }
}
