//! Works out what each square of a board shows.

use std::ops::Range;

use roundel_core::games::duel::{Duel, Position};
use slint::ToSharedString;

use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;

/// The squares that stand out, besides that of the last move.
#[derive(Default)]
pub struct Highlights {
    /// In a review, the square of the move that was played from this position.
    pub next: Option<usize>,
    /// The square of a hint or of a refused move, and the ring that it gets.
    pub ringed: Option<(usize, Ring)>,
    /// The squares that the coach's explanation points at.
    pub marked: Vec<usize>,
}

impl Highlights {
    fn ring_on(&self, square: usize) -> Ring {
        match self.ringed {
            Some((ringed, ring)) if ringed == square => ring,
            _ if self.marked.contains(&square) => Ring::Mark,
            _ => Ring::None,
        }
    }
}

/// Every square of the board, in reading order.
pub fn all<S: Stage>() -> Range<usize> {
    0..S::INFO.rows * S::INFO.columns
}

/// Each legal move once, however many squares play it.
pub fn legal_moves<S: Stage>(position: &S::Board) -> Vec<Move<S>> {
    let mut moves = Vec::new();
    for square in all::<S>() {
        if let Some(chosen) = S::move_at(position, square)
            && position.play(chosen).is_ok()
            && !moves.contains(&chosen)
        {
            moves.push(chosen);
        }
    }
    moves
}

/// The squares of the position that is on the board. Each is named after the move that it plays.
///
/// `is_open` says whether a person may move now.
pub fn describe<S: Stage>(
    duel: &Duel<S::Board>,
    is_open: bool,
    highlights: &Highlights,
) -> Vec<BoardSquare> {
    let position = duel.position();
    let last = square_of_last_move::<S>(duel);

    let before = duel.position_at(duel.ply().saturating_sub(1));
    let numbers = move_numbers::<S>(duel);

    let describe_square = |square| {
        let chosen = S::move_at(&position, square);
        let legal = chosen.is_some_and(|chosen| position.play(chosen).is_ok());
        BoardSquare {
            name: name_of(chosen),
            seat: bridge::seat(S::owner(&position, square)),
            legal,
            is_open: is_open && legal,
            ring: highlights.ring_on(square),
            is_last: last == Some(square),
            is_next: highlights.next == Some(square),
            is_winning: false,
            is_flipped: S::owner(&before, square)
                .is_some_and(|old| Some(old) != S::owner(&position, square)),
            number: numbers[square],
        }
    };
    all::<S>().map(describe_square).collect()
}

/// For each square, the number of the move that has been played on it, or 0.
fn move_numbers<S: Stage>(duel: &Duel<S::Board>) -> Vec<i32> {
    let mut numbers = vec![0; all::<S>().len()];
    for (ply, (_, played)) in duel.line().take(duel.ply()).enumerate() {
        numbers[S::square_of(&duel.position_at(ply), played)] = ply as i32 + 1;
    }
    numbers
}

fn square_of_last_move<S: Stage>(duel: &Duel<S::Board>) -> Option<usize> {
    let last = duel.last_move()?;
    let before = duel.position_at(duel.ply() - 1);
    Some(S::square_of(&before, last))
}

/// A move as it is written, or the empty string for no move.
pub fn name_of(chosen: Option<impl ToSharedString>) -> SharedString {
    chosen.map(|chosen| chosen.to_shared_string()).unwrap_or_default()
}
