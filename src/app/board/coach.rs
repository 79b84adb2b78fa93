//! Says why a move is good or bad, and plays the lines that show it.

use std::time::Duration;

use roundel_core::games::duel::{Duel, Explanation, join_moves};

use super::squares::name_of;
use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;

/// The time between a demonstration's moves, in which the player can see what has changed.
const STEP: Duration = Duration::from_millis(1100);
/// How long the end of the first line stays on the board, before the better line starts.
const PAUSE_BETWEEN_LINES: Duration = Duration::from_millis(2500);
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

/// An explanation's line and then its better line, while they are played out.
struct Demonstration<S: Stage> {
    /// A copy of the game, in which the rest of the line waits to be redone.
    duel: Duel<S::Board>,
    /// The same for the better line, until its turn comes.
    better: Option<Duel<S::Board>>,
    shows_better: bool,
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

        let Explanation { line, better, .. } = &advice.explanation;
        let duel = branch::<S>(game, advice.ply, line);
        let better = (!better.is_empty()).then(|| branch::<S>(game, advice.ply, better));

        // The first move comes sooner, since there is nothing new to look at yet.
        let next_move_due = cx.now() + STEP / 3;
        self.demonstration =
            Some(Demonstration { duel, better, shows_better: false, next_move_due });
        cx.wake_at(next_move_due);
    }

    /// Ends the demonstration. Returns whether there was one.
    pub fn stop(&mut self) -> bool {
        self.demonstration.take().is_some()
    }

    /// Plays the demonstration's next move, if it is due.
    pub fn wake(&mut self, cx: &mut Context) {
        let Some(shown) = &mut self.demonstration else { return };
        if !shown.duel.can_redo() && shown.better.is_none() {
            return;
        }

        if cx.now() >= shown.next_move_due {
            if shown.duel.can_redo() {
                shown.duel.go_to(shown.duel.ply() + 1);
                cx.play(S::SOUND);
            } else if let Some(better) = shown.better.take() {
                shown.duel = better;
                shown.shows_better = true;
            }

            let wait = if shown.duel.can_redo() { STEP } else { PAUSE_BETWEEN_LINES };
            shown.next_move_due = cx.now() + wait;
            cx.refresh();
        }
        cx.wake_at(shown.next_move_due);
    }

    fn shows_better(&self) -> bool {
        self.demonstration.as_ref().is_some_and(|shown| shown.shows_better)
    }

    /// The squares that the advice names, and those that it counts once its line is on the board.
    ///
    /// The move itself has a mark of its own, and gets another only if it is counted.
    pub fn marked_squares(&self, game: &Duel<S::Board>) -> Vec<usize> {
        let Some(Advice { ply, explanation, .. }) = &self.advice else { return Vec::new() };
        let Explanation { squares, counted: [counted, counted_instead], .. } = explanation;

        let (line, named, counted) = if self.shows_better() {
            (&explanation.better, &[][..], counted_instead)
        } else {
            (&explanation.line, &squares[..], counted)
        };

        let mut marked = named.to_vec();
        marked.retain(|&square| line.first() != Some(&square));

        let on_board = self.demonstration().unwrap_or(game);
        if on_board.ply() == ply + line.len() {
            marked.extend(counted);
        }

        let position = game.position_at(*ply);
        marked.into_iter().map(|square| S::square_of(&position, square)).collect()
    }

    pub fn show(&self, cx: &Context, game: &Duel<S::Board>) {
        let why = match &self.advice {
            Some(advice) => describe::<S>(advice, game),
            None => Why::default(),
        };

        let view = cx.view::<CoachView>();
        view.set_why(why);
        view.set_is_demonstrating(self.demonstration.is_some());
        view.set_shows_better(self.shows_better());
    }
}

/// A copy of the game at `ply`, in which `line` waits to be redone.
fn branch<S: Stage>(game: &Duel<S::Board>, ply: usize, line: &[Move<S>]) -> Duel<S::Board> {
    let mut duel = game.clone();
    duel.clock = None;
    duel.go_to(ply);

    for &next in line {
        // A line is shown as far as it is legal.
        if duel.play(next).is_err() {
            break;
        }
    }
    duel.go_to(ply);
    duel
}

fn describe<S: Stage>(advice: &Advice<Move<S>>, game: &Duel<S::Board>) -> Why {
    let Explanation { reason, squares, figures: [figure, instead], line, .. } = &advice.explanation;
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
        is_counted_out: advice.explanation.is_counted_out,
        line: join_moves(line).into(),
        lesson: lesson.map_or(NO_LESSON, |lesson| lesson as i32),
    }
}
