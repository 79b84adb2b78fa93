//! The player's repertoire on a board: marking lines, where a game left them, and practising them.

use std::collections::HashMap;

use roundel_core::games::duel::{Duel, Seat};
use roundel_core::games::reversi::Board;
use roundel_core::library::rehearsal::{self, Card, Rehearsal};
use slint::ToSharedString;

use super::records;
use crate::app::board::course::{Course, Exercise};
use crate::app::shell::prelude::*;

/// Whether one of the player's lines for a side ends in the position on the board.
fn ends_a_line(cx: &Context, duel: &Duel<Board>, seat: Seat) -> bool {
    cx.session.profile().repertoire(seat).lines_ending_in(&duel.position()).next().is_some()
}

/// Shows whether the moves so far are a line of the player's, and where the game left their lines.
pub fn show(cx: &Context, duel: &Duel<Board>, own_seat: Option<Seat>) {
    let view = cx.view::<StudyView>();
    view.set_ends_line(model(Seat::BOTH.map(|seat| ends_a_line(cx, duel, seat))));
    view.set_deviation(own_seat.and_then(|seat| deviation(cx, duel, seat)).unwrap_or_default());
}

fn deviation(cx: &Context, duel: &Duel<Board>, seat: Seat) -> Option<Deviation> {
    let (start, moves) = duel.history();
    let found = cx.session.profile().repertoire(seat).deviation(moves)?;
    if start != Board::default() || found.ply < duel.given() {
        return None;
    }

    Some(Deviation {
        is_shown: true,
        ply: found.ply as i32,
        is_own: found.is_own,
        played: found.played.to_shared_string(),
        expected: found.expected.to_shared_string(),
    })
}

pub fn toggle_line(cx: &mut Context, duel: &Duel<Board>, seat: Seat) {
    if ends_a_line(cx, duel, seat) {
        cx.session.drop_line(seat, duel.played());
    } else {
        cx.session.keep_line(seat, duel.played());
        cx.close_sheet();
        cx.post(NoticeId::LineKept);
    }
}

/// The lines that have a move that is due, one after another.
#[derive(Default)]
pub struct Rehearsals {
    /// How often each card's line has been set. One that was missed comes back after the others.
    times_set: HashMap<Board, u32>,
}

fn due_cards(cx: &Context) -> Vec<Card> {
    let today = clock::today();
    let mut cards = rehearsal::cards(cx.session.profile(), today);
    cards.retain(|card| card.due <= today);
    cards
}

impl Course<Board> for Rehearsals {
    const MODE: BoardMode = BoardMode::Rehearsal;

    type Examiner = Rehearsal;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<Board, Rehearsal>> {
        let times_set = |card: &Card| self.times_set.get(&card.position).copied().unwrap_or(0);
        let card = due_cards(cx).into_iter().min_by_key(|card| (times_set(card), card.due))?;

        let (line, rehearsal) = card.rehearsal();
        for &position in rehearsal.path() {
            *self.times_set.entry(position).or_default() += 1;
        }

        let duel = Duel::resume(&records::transcript(Board::default(), line)).ok()?;
        let mut names = [SharedString::new(), SharedString::new()];
        names[card.position.side() as usize] = cx.session.player().into();
        Some(Exercise { duel, examiner: rehearsal, names })
    }

    /// Each move of the line has been recorded as it was tried.
    fn record(&mut self, _: &mut Context, _: bool) {}

    fn record_try(&mut self, cx: &mut Context, position: &Board, is_right: bool) {
        cx.session.change_profile(|profile| {
            rehearsal::note_answer(profile, position, clock::today(), is_right);
        });
    }

    fn show(&self, cx: &Context) {
        let due = due_cards(cx).len() as i32;
        cx.view::<QuizView>().set_counts(DrillCounts { due, ..DrillCounts::default() });
    }
}
