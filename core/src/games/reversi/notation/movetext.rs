//! The moves of a game in PGN, with its variations in brackets.

use std::fmt::Write;

use super::record::{Caveat, GameRecord, plies};
use super::transcript::Line;
use crate::base::text::inert;
use crate::games::duel::{Position, Seat};
use crate::games::reversi::board::BLACK;
use crate::games::reversi::square::Square;
use crate::games::reversi::variations::MAX_VARIATIONS;

/// So many numbered moves of the game are written on a line.
const NUMBERS_PER_LINE: usize = 6;

/// Gathers the variations of one game, as their text comes in.
#[derive(Default)]
pub struct Brackets {
    /// The lines whose brackets are open, the outermost first. Each runs from the game's start.
    open: Vec<Vec<Square>>,
    /// How many more are open than are kept.
    excess: usize,
}

impl Brackets {
    pub fn are_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// A variation takes the place of the move before its bracket.
    pub fn open(&mut self, game: &GameRecord) {
        if self.open.len() == MAX_VARIATIONS {
            self.excess += 1;
            return;
        }

        let mut line = self.open.last().unwrap_or(&game.moves).clone();
        line.pop();
        self.open.push(line);
    }

    /// Adds the moves in some text to the innermost variation, as far as they are legal.
    pub fn add(&mut self, game: &GameRecord, text: &str) {
        if self.excess > 0 {
            return;
        }

        let Some(line) = self.open.last_mut() else { return };
        let Some(mut board) = game.start.after_line(line) else { return };

        for square in Line::of(text).squares() {
            let Ok(next) = board.play(square) else { return };
            line.push(square);
            board = next;
        }
    }

    /// Attaches a comment to the last move that was read, in the game or in a variation.
    pub fn comment(&self, game: &mut GameRecord, text: &str) {
        let line = self.open.last().unwrap_or(&game.moves);
        let has_room = self.excess == 0 && game.notes.add_comment(line, text);
        if !has_room {
            game.add_caveat(Caveat::CutComments);
        }
    }

    /// Gives the innermost variation to the game, unless it has no move of its own.
    pub fn close(&mut self, game: &mut GameRecord) {
        if self.excess > 0 {
            self.excess -= 1;
        } else if let Some(line) = self.open.pop()
            && !self.open.last().unwrap_or(&game.moves).starts_with(&line)
            && game.variations.len() < MAX_VARIATIONS
        {
            game.variations.push(line);
        }
    }
}

/// Writes each move with its comment and a space, and then the variations that take its place.
pub fn write(game: &GameRecord) -> String {
    let mut writer = Writer { text: String::new(), game };
    let variations: Vec<&[Square]> = game.variations.iter().map(Vec::as_slice).collect();
    writer.write_comment(game.notes.comment(&game.moves[..0]));
    writer.write_line(&game.moves, 0, &variations, true);

    // A line that goes on after the game's end repeats its last move.
    if let Some(last) = game.moves.len().checked_sub(1) {
        let mut longer = variations;
        longer.retain(|line| line.len() > game.moves.len() && line.starts_with(&game.moves));
        writer.write_brackets(longer, last);
    }
    writer.text
}

struct Writer<'a> {
    text: String,
    game: &'a GameRecord,
}

impl Writer<'_> {
    /// Writes a line from the move at `from` on. `others` have the same moves before that one.
    fn write_line(&mut self, line: &[Square], from: usize, others: &[&[Square]], is_game: bool) {
        let mut others = others.to_vec();
        let mut ply = 0;
        let mut number = 0;
        let mut needs_number = true;

        for (seat, square) in plies(self.game.start, line) {
            if seat == BLACK || number == 0 {
                number += 1;
            }
            if ply < from {
                ply += usize::from(square.is_some());
                continue;
            }

            self.write_number(seat, number, needs_number, is_game);
            let Some(square) = square else {
                self.text.push_str("-- ");
                needs_number = false;
                continue;
            };

            let comment = self.game.notes.comment(&line[..=ply]);
            let annotation = if is_game { self.game.annotations.get(ply) } else { None };
            let sign = annotation.map_or("", |annotation| annotation.sign);
            write!(self.text, "{square}{sign} ").ok();

            // A game that was saved with its grades has them among its comments already.
            if let Some(annotation) = annotation
                && !comment.contains(&annotation.text)
            {
                self.write_comment(&annotation.text);
            }
            self.write_comment(comment);

            others.retain(|other| other.len() > ply);
            let parting: Vec<_> = others.extract_if(.., |other| other[ply] != square).collect();
            needs_number = !parting.is_empty() || !comment.is_empty();
            self.write_brackets(parting, ply);
            ply += 1;
        }
    }

    /// Curly brackets can't be escaped, so a comment that has one runs to the end of its line.
    fn write_comment(&mut self, comment: &str) {
        let comment = inert(comment);
        if comment.contains(['{', '}']) {
            write!(self.text, "; {comment}\n ").ok();
        } else if !comment.is_empty() {
            write!(self.text, "{{{comment}}} ").ok();
        }
    }

    /// Writes lines from the move at `ply` on. Those that share that move share a bracket.
    fn write_brackets(&mut self, mut lines: Vec<&[Square]>, ply: usize) {
        // The longest leads, so that no line is left to go on after its end.
        lines.sort_by_key(|line| line.len());

        while let Some(longest) = lines.pop() {
            let alike: Vec<_> = lines.extract_if(.., |line| line[ply] == longest[ply]).collect();

            self.text.push('(');
            self.write_line(longest, ply, &alike, false);
            self.text.pop();
            self.text.push_str(") ");
        }
    }

    /// Black's moves are numbered, and so is one that starts a line or follows a bracket.
    fn write_number(&mut self, seat: Seat, number: usize, needs_number: bool, is_game: bool) {
        if seat == BLACK {
            if is_game && number > 1 && number % NUMBERS_PER_LINE == 1 {
                self.text.pop();
                self.text.push('\n');
            }
            write!(self.text, "{number}. ").ok();
        } else if needs_number {
            write!(self.text, "{number}... ").ok();
        }
    }
}
