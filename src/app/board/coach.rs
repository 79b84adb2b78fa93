//! Says why a move is good or bad, and plays the line that shows it.

use std::time::Duration;

use slint::ToSharedString;

use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Explanation, Seat, join_moves};

/// Long enough for the discs to turn, and to see what has changed.
const STEP: Duration = Duration::from_millis(1100);

/// An explanation, and the move that it is about.
#[derive(Clone, PartialEq)]
pub struct Advice<M> {
    /// How many moves came before it.
    pub ply: usize,
    pub explanation: Explanation<M>,
    /// The move that its sentence compares with, unless that would give an answer away.
    pub best: Option<M>,
}

/// The advice on show. While its line is played out, the board shows that in place of the game.
#[derive(Default)]
pub struct Coach<S: Stage> {
    advice: Option<Advice<Move<S>>>,
    /// The line, and when its next move is due.
    demonstration: Option<(Duel<S::Board>, Duration)>,
}

impl<S: Stage> Coach<S> {
    /// A line that is being played out goes on, with the advice that it belongs to.
    pub fn advise(&mut self, advice: Option<Advice<Move<S>>>) {
        if self.demonstration.is_none() {
            self.advice = advice;
        }
    }

    pub fn demonstration(&self) -> Option<&Duel<S::Board>> {
        self.demonstration.as_ref().map(|(duel, _)| duel)
    }

    pub fn demonstrate(&mut self, cx: &Context, game: &Duel<S::Board>) {
        let Some(Advice { ply, explanation, .. }) = &self.advice else { return };
        let mut duel = game.clone();
        duel.go_to(*ply);
        duel.clock = None;
        explanation.line.iter().try_for_each(|&next| duel.play(next)).ok();
        duel.go_to(*ply);
        self.demonstration = Some((duel, cx.now() + STEP / 3));
        cx.wake_at(cx.now() + STEP / 3);
    }

    /// Returns whether a line was being played out.
    pub fn stop(&mut self) -> bool {
        self.demonstration.take().is_some()
    }

    pub fn wake(&mut self, cx: &mut Context) {
        let Some((duel, due)) = self.demonstration.as_mut().filter(|(duel, _)| duel.can_redo())
        else {
            return;
        };
        if cx.now() >= *due {
            duel.go_to(duel.ply() + 1);
            *due = cx.now() + STEP;
            cx.play(S::SOUND);
            cx.refresh();
        }
        cx.wake_at(*due);
    }

    pub fn marks(&self, square: Move<S>) -> bool {
        self.advice.as_ref().is_some_and(|advice| advice.explanation.squares.contains(&square))
    }

    pub fn show(&self, cx: &Context, game: &Duel<S::Board>) {
        let describe = |Advice { ply, explanation, best }: &Advice<Move<S>>| {
            let Explanation { reason, squares, figures: [figure, instead], line } = explanation;
            let seat: Option<Seat> = game.line().nth(*ply).map(|(seat, _)| seat).or(game.turn());
            Why {
                is_shown: true,
                has_reason: reason.is_some(),
                reason: reason.map(ToView::to_view).unwrap_or_default(),
                seat: bridge::seat(seat),
                square: join_moves(&squares[..squares.len().min(1)]).into(),
                best: best.map(|best| best.to_shared_string()).unwrap_or_default(),
                figure: *figure,
                instead: *instead,
                line: join_moves(line).into(),
                lesson: reason.and_then(S::lesson_about).map_or(-1, |lesson| lesson as i32),
            }
        };
        let view = cx.view::<CoachView>();
        view.set_why(self.advice.as_ref().map(describe).unwrap_or_default());
        view.set_is_demonstrating(self.demonstration.is_some());
    }
}
