//! Asks the engine what would happen if things were different, to tell a cause from a coincidence.
//!
//! Every search is shallow, on one thread and from an empty table, so the answers are quick and
//! repeat exactly.

use std::cell::OnceCell;

use super::bitboard::Bitboard;
use super::board::Board;
use super::engine::{Engine, SearchLimits, SearchResult};
use super::features::is_ending;
use super::square::Square;
use crate::base::Cancel;
use crate::games::duel::{Position, Seat};

/// How many plies a test looks ahead.
const TEST_DEPTH: i32 = 10;
/// How many plies each move of a played-out line looks ahead.
const PLAY_OUT_DEPTH: i32 = 6;
const TABLE_BYTES: usize = 1 << 16;

/// A cause accounts for at least this share of the loss.
const MIN_SHARE: f64 = 0.4;
/// It also accounts for at least so many discs. Less than that is within an estimate's error.
const MIN_DISCS: f64 = 2.0;

/// The boards after a poor move and after the best one, and tests of why they differ in value.
pub struct Probe {
    /// The side whose move is being judged.
    own: Seat,
    played: Board,
    best: Board,
    /// The values of `played` and `best`, once a test has needed them.
    values: OnceCell<[f64; 2]>,
}

impl Probe {
    pub fn new(own: Seat, played: Board, best: Board) -> Self {
        Self { own, played, best, values: OnceCell::new() }
    }

    fn values(&self) -> [f64; 2] {
        *self.values.get_or_init(|| [self.played, self.best].map(|board| value(board, self.own)))
    }

    /// Whether the loss goes away if `seat` is given a square after either move.
    pub fn blames_square(&self, square: Square, seat: Seat) -> bool {
        let value_if_given = |board: Board| value(board.with(square, Some(seat)), self.own);
        self.is_mended(value_if_given(self.best) - value_if_given(self.played))
    }

    /// Whether the loss goes away if the other side may not make this reply.
    pub fn blames_reply(&self, reply: Square) -> bool {
        let other_replies = self.played.moves() & !Bitboard::from(reply);
        if other_replies.is_empty() {
            return false;
        }

        let [_, best_value] = self.values();
        search(&self.played, other_replies, TEST_DEPTH)
            .is_some_and(|found| self.is_mended(best_value + found.discs()))
    }

    fn is_mended(&self, loss_left: f64) -> bool {
        let [played_value, best_value] = self.values();
        let loss = best_value - played_value;
        loss - loss_left >= MIN_DISCS.max(MIN_SHARE * loss)
    }
}

/// Carries a line from `start` on to the end of the game.
pub fn play_out(start: Board, line: &[Square]) -> Vec<Square> {
    let mut line = line.to_vec();
    let Some(mut board) = start.after_line(&line) else { return line };

    loop {
        board = board.after_forced_pass();
        let Some(best) = best_among(&board, board.moves()) else { return line };

        line.push(best);
        board = board.after(best);
    }
}

/// The best of some moves, by a shallow search. `None` if there are none.
pub fn best_among(board: &Board, moves: Bitboard) -> Option<Square> {
    if moves.is_empty() {
        return None;
    }
    search(board, moves, PLAY_OUT_DEPTH).map(|found| found.best)
}

/// The lead that `seat` can expect, in discs.
fn value(board: Board, seat: Seat) -> f64 {
    let board = board.after_forced_pass();
    let movers_lead = match search(&board, board.moves(), TEST_DEPTH) {
        Some(found) => found.discs(),
        None => f64::from(board.final_lead()),
    };

    if board.side() == seat { movers_lead } else { -movers_lead }
}

/// An ending is searched exactly. `None` if the game is over.
fn search(board: &Board, among: Bitboard, depth: i32) -> Option<SearchResult> {
    board.turn()?;

    let limits =
        if is_ending(board) { SearchLimits::exact() } else { SearchLimits::to_depth(depth) };
    let mut engine = Engine::new(TABLE_BYTES, 1);
    engine.search(board, &SearchLimits { among, ..limits }, &Cancel::never())
}
