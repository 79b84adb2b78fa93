//! Asks a player for the moves of their repertoire, as they fall due.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::base::Cancel;
use crate::games::duel::{Examiner, Explanation, Judgement, Position, Seat};
use crate::games::reversi::repertoire::{Repertoire, key_of, positions};
use crate::games::reversi::{Board, Square, notation};
use crate::history::Profile;

/// A position in which the player has a move to remember.
pub struct Card {
    /// The position, in the form that stands for all its orientations.
    pub position: Board,
    /// The day on which it is next asked for.
    pub due: Date,
    repertoire: Arc<Repertoire>,
    /// The index of a line that has it, and how many of that line's moves lead to it.
    line: usize,
    ply: usize,
}

/// What a profile files the answers in a position under.
fn name_of(position: &Board) -> String {
    notation::write_position(&key_of(position))
}

/// Every card of a player's repertoire, line by line.
pub fn cards(profile: &Profile, today: Date) -> Vec<Card> {
    let mut seen = HashSet::new();
    let mut cards = Vec::new();

    for seat in Seat::BOTH {
        let repertoire = Arc::new(profile.repertoire(seat));
        for (line, moves) in repertoire.lines().iter().enumerate() {
            for (ply, board) in positions(moves).iter().enumerate().take(moves.len()) {
                let position = key_of(board);
                if board.side() != seat || !seen.insert(position) {
                    continue;
                }

                let answers = profile.answers.get(&name_of(board));
                let due = answers.map_or(today, |answers| answers.due(today));
                cards.push(Card { position, due, repertoire: Arc::clone(&repertoire), line, ply });
            }
        }
    }
    cards
}

/// Notes whether the player found their move in a position at the first try.
pub fn note_answer(profile: &mut Profile, position: &Board, today: Date, is_right: bool) {
    profile.answers.entry(name_of(position)).or_default().add(today, is_right);
}

impl Card {
    /// The moves that are on the board when the player is first asked, and what examines the rest.
    ///
    /// The line starts after the player's last choice between lines, so that it reaches this card.
    pub fn rehearsal(&self) -> (&[Square], Rehearsal) {
        let line = &self.repertoire.lines()[self.line];
        let boards = positions(line);

        let last_fork = (0..self.ply).rfind(|&ply| self.repertoire.is_own_fork(&boards[ply]));
        let earliest = last_fork.map_or(0, |ply| ply + 1);
        let is_own = |&ply: &usize| boards[ply].side() == self.repertoire.seat;
        let first = (earliest..self.ply).find(is_own).unwrap_or(self.ply);

        let path = boards.iter().map(key_of).collect();
        (&line[..first], Rehearsal { repertoire: Repertoire::clone(&self.repertoire), path })
    }
}

/// Plays the other side along one line, and accepts any move of the repertoire.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rehearsal {
    repertoire: Repertoire,
    /// The positions of that line.
    path: Vec<Board>,
}

impl Rehearsal {
    /// The positions of the line, in the form that a [`Card`] has them.
    pub fn path(&self) -> &[Board] {
        &self.path
    }

    /// The line's move, or another of the repertoire if the player has chosen another line.
    fn next_move(&self, position: &Board) -> Option<Square> {
        let moves = self.repertoire.moves(position);
        let leads_to = |is_wanted: &dyn Fn(&Board) -> bool| {
            let is_right =
                |&square: &Square| position.play(square).is_ok_and(|next| is_wanted(&next));
            moves.iter().copied().find(is_right)
        };

        leads_to(&|next| self.path.contains(&key_of(next)))
            .or_else(|| leads_to(&|next| self.repertoire.goes_on(next)))
            .or(moves.first().copied())
    }
}

impl Examiner<Board> for Rehearsal {
    fn answer(&self, position: &Board) -> Option<Square> {
        self.next_move(position)
    }

    fn accepts(&self, position: &Board, chosen: Square) -> bool {
        self.repertoire.moves(position).contains(&chosen)
    }

    fn judge(&self, position: &Board, chosen: Square, _: &Cancel) -> Option<Judgement<Square>> {
        let explanation = Explanation::line_alone(&[chosen]);
        Some(Judgement { is_right: self.accepts(position, chosen), explanation })
    }

    fn is_played_out(&self) -> bool {
        true
    }

    fn is_over(&self, position: &Board) -> bool {
        !self.repertoire.goes_on(position)
    }

    fn defence(&self, position: &Board) -> Option<Square> {
        self.next_move(position)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::duel::join_moves;
    use crate::games::reversi::{BLACK, WHITE, squares};

    const TODAY: Date = date(2026, 3, 1);

    fn profile_with(seat: Seat, lines: &[&str]) -> Profile {
        let mut profile = Profile::default();
        profile.lines[seat].extend(lines.iter().map(ToString::to_string));
        profile
    }

    /// Answers every card that is due on a day rightly. Returns each line as it was played.
    fn rehearse(profile: &mut Profile, today: Date) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(card) = cards(profile, today).iter().find(|card| card.due <= today) {
            let (start, rehearsal) = card.rehearsal();
            let mut line = start.to_vec();
            let mut board = Board::default().after_line(start).unwrap();

            while !rehearsal.is_over(&board) {
                if board.turn() == Some(card.repertoire.seat) {
                    note_answer(profile, &board, today, true);
                }
                line.push(rehearsal.answer(&board).unwrap());
                board = Board::default().after_line(&line).unwrap();
            }
            lines.push(join_moves(&line));
        }
        lines
    }

    #[test]
    fn every_line_is_reached_and_then_rests_until_a_later_day() {
        let lines = ["f5 d6 c3 d3", "f5 d6 c5 f4", "f5 f6 e6 f4"];
        let mut profile = profile_with(WHITE, &lines);

        assert_eq!(rehearse(&mut profile, TODAY), lines);
        assert!(rehearse(&mut profile, date(2026, 3, 2)).is_empty());
        assert_eq!(rehearse(&mut profile, date(2026, 3, 3)), lines);
    }

    #[test]
    fn a_miss_brings_back_only_its_own_line_in_whatever_orientation_it_was_made() {
        let mut profile = profile_with(WHITE, &["f5 d6 c3 d3", "f5 d6 c5 f4"]);
        rehearse(&mut profile, TODAY);

        let turned = Board::default().after_line(&squares("c4 e3 f4")).unwrap();
        note_answer(&mut profile, &turned, TODAY, false);

        assert_eq!(rehearse(&mut profile, TODAY), ["f5 d6 c5 f4"]);
        assert_eq!(rehearse(&mut profile, date(2026, 3, 2)), ["f5 d6 c5 f4"]);
    }

    #[test]
    fn lines_that_transpose_share_their_cards() {
        let profile = profile_with(BLACK, &["f5 d6 c3 d3 c4 f4 f6", "c4 e3 f5 e6 f6 c5 c3"]);

        // The start, the position after two moves, two after four, and one after six.
        assert_eq!(cards(&profile, TODAY).len(), 5);
    }
}
