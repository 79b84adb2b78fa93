//! Says why a move is good or bad, and plays the line that shows it.

use std::time::Duration;

use roundel_core::games::duel::{Duel, Explanation, join_moves};

use super::squares::name_of;
use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;

/// The time between a demonstration's moves, in which the player can see what has changed.
const STEP: Duration = Duration::from_millis(1100);
/// What the view takes for a reason that no lesson teaches.
const NO_LESSON: i32 = -1;

/// An explanation of one move of the game.
#[derive(Clone, PartialEq)]
pub struct Advice<M> {
    /// How many moves came before the move that is explained.
    pub ply: usize,
    pub explanation: Explanation<M>,
    /// The best move, for the sentence to compare with. `None` if it would give an answer away.
    pub best: Option<M>,
}

/// An explanation's line, while it is played out.
struct Demonstration<S: Stage> {
    /// A copy of the game, in which the rest of the line waits to be redone.
    duel: Duel<S::Board>,
    next_move_due: Duration,
}

/// The advice on show. While its line is demonstrated, the board shows that in place of the game.
#[derive(Default)]
pub struct Coach<S: Stage> {
    advice: Option<Advice<Move<S>>>,
    demonstration: Option<Demonstration<S>>,
}

impl<S: Stage> Coach<S> {
    /// Replaces the advice, unless its line is being demonstrated.
    pub fn advise(&mut self, advice: Option<Advice<Move<S>>>) {
        if self.demonstration.is_none() {
            self.advice = advice;
        }
    }

    /// The line that is being demonstrated, as far as it has got.
    pub fn demonstration(&self) -> Option<&Duel<S::Board>> {
        self.demonstration.as_ref().map(|demonstration| &demonstration.duel)
    }

    /// Starts to play out the advice's line.
    pub fn demonstrate(&mut self, cx: &Context, game: &Duel<S::Board>) {
        let Some(advice) = &self.advice else { return };

        let mut duel = game.clone();
        duel.clock = None;
        duel.go_to(advice.ply);
        for &next in &advice.explanation.line {
            // A line is shown as far as it is legal.
            if duel.play(next).is_err() {
                break;
            }
        }
        duel.go_to(advice.ply);

        // The first move comes sooner, since there is nothing new to look at yet.
        let next_move_due = cx.now() + STEP / 3;
        self.demonstration = Some(Demonstration { duel, next_move_due });
        cx.wake_at(next_move_due);
    }

    /// Ends the demonstration. Returns whether there was one.
    pub fn stop(&mut self) -> bool {
        self.demonstration.take().is_some()
    }

    /// Plays the demonstration's next move, if it is due.
    pub fn wake(&mut self, cx: &mut Context) {
        let Some(Demonstration { duel, next_move_due }) = &mut self.demonstration else { return };
        if !duel.can_redo() {
            return;
        }

        if cx.now() >= *next_move_due {
            duel.go_to(duel.ply() + 1);
            *next_move_due = cx.now() + STEP;
            cx.play(S::SOUND);
            cx.refresh();
        }
        cx.wake_at(*next_move_due);
    }

    /// The squares that the advice points at.
    pub fn marked_squares(&self, game: &Duel<S::Board>) -> Vec<usize> {
        let Some(advice) = &self.advice else { return Vec::new() };
        let position = game.position_at(advice.ply);
        advice.explanation.squares.iter().map(|&marked| S::square_of(&position, marked)).collect()
    }

    pub fn show(&self, cx: &Context, game: &Duel<S::Board>) {
        let why = match &self.advice {
            Some(advice) => describe::<S>(advice, game),
            None => Why::default(),
        };

        let view = cx.view::<CoachView>();
        view.set_why(why);
        view.set_is_demonstrating(self.demonstration.is_some());
    }
}

fn describe<S: Stage>(advice: &Advice<Move<S>>, game: &Duel<S::Board>) -> Why {
    let Explanation { reason, squares, figures: [figure, instead], line } = &advice.explanation;
    let mover = match game.line().nth(advice.ply) {
        Some((seat, _)) => Some(seat),
        // A hint is about a move that hasn't been made yet.
        None => game.turn(),
    };
    let lesson = reason.and_then(S::lesson_about);

    Why {
        is_shown: true,
        has_reason: reason.is_some(),
        reason: reason.map(ToView::to_view).unwrap_or_default(),
        seat: bridge::seat(mover),
        square: name_of(squares.first()),
        best: name_of(advice.best),
        figure: *figure,
        instead: *instead,
        line: join_moves(line).into(),
        lesson: lesson.map_or(NO_LESSON, |lesson| lesson as i32),
    }
}
