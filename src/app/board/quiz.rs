//! Sets one position after another, and judges the moves that are tried.

use super::coach::Advice;
use super::stage::{Move, Stage};
use super::staged::Staged;
use super::values::Values;
use crate::app::shell::prelude::*;
use roundel_core::games::Scoring;
use roundel_core::games::duel::{self, Duel, Explanation, Reason, Reviewable};

/// A position in which to find the best move.
pub struct Exercise<S: Stage> {
    pub duel: Duel<S::Board>,
    /// Any other move is checked, since it may be as good.
    pub answers: Vec<Move<S>>,
    pub names: [SharedString; 2],
}

/// Where exercises come from: the player's mistakes, a lesson, or puzzles.
pub trait Course<S: Stage>: 'static {
    const MODE: BoardMode;

    /// `None` if there is none yet, or none left.
    fn next(&mut self, cx: &mut Context) -> Option<Exercise<S>>;

    /// The exercise has been solved or skipped.
    fn count(&mut self, cx: &mut Context, is_right_at_first: bool);

    /// Whether it is at work on finding another.
    fn is_seeking(&self) -> bool {
        false
    }

    /// Returns whether [`Self::next`] is worth asking again.
    fn wake(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// Whether the player is ready to be given this reason.
    fn explains(&self, _reason: Reason) -> bool {
        true
    }

    /// Drops its tasks.
    fn leave(&mut self) {}

    fn show(&self, cx: &Context);
}

/// The exercise that is on the board.
struct Try<S: Stage> {
    position: S::Board,
    ply: usize,
    answers: Vec<Move<S>>,
    names: [SharedString; 2],
    is_first: bool,
    is_solved: bool,
}

/// A move, whether it is right, and why.
type Judgement<M> = (M, bool, Explanation<M>);

/// A sitting of one course.
pub struct Quiz<S: Stage, C> {
    staged: Staged<S>,
    course: C,
    current: Option<Try<S>>,
    checking: Option<Task<Judgement<Move<S>>>>,
    /// Why an answer that is known is right.
    praising: Option<Task<Explanation<Move<S>>>>,
    values: Values<S>,
}

impl<S: Stage, C: Course<S>> Quiz<S, C> {
    pub fn new(cx: &Context, course: C) -> Self {
        let staged = Staged::new(Duel::new(cx.session.profile().setup(S::GAME), 0), C::MODE);
        let (current, checking, praising, values) = Default::default();
        Self { staged, course, current, checking, praising, values }
    }

    fn set_next(&mut self, cx: &mut Context) {
        (self.checking, self.praising, self.staged.note) = (None, None, None);
        self.staged.coach.advise(None);
        self.current = self.course.next(cx).map(|Exercise { duel, answers, names }| {
            let (position, ply) = (duel.position(), duel.ply());
            self.staged.duel = duel;
            Try { position, ply, answers, names, is_first: true, is_solved: false }
        });
    }

    fn is_open(&self) -> bool {
        self.checking.is_none() && self.current.as_ref().is_some_and(|it| !it.is_solved)
    }

    fn try_move(&mut self, cx: &mut Context, square: usize) {
        let Some(Try { position, answers, .. }) = &self.current else { return };
        let (position, Some(chosen)) = (*position, self.staged.legal_move(cx, square)) else {
            return;
        };
        self.staged.coach.advise(None);
        if answers.contains(&chosen) {
            self.judge(cx, chosen, true);
            self.praise(cx, chosen);
        } else {
            let check = move |cancel: &_| {
                duel::judge(&position, chosen, cancel)
                    .map(|(is_right, why)| (chosen, is_right, why))
            };
            (self.checking, self.praising) = (Some(Task::start(cx.waker(), check)), None);
            self.staged.note = Some((Remark::Checking, chosen));
        }
    }

    fn praise(&mut self, cx: &Context, answer: Move<S>) {
        let start = |position: S::Board| {
            Task::start(cx.waker(), move |cancel| duel::praise(&position, answer, cancel))
        };
        self.praising = self.current.as_ref().map(|it| start(it.position));
    }

    fn judge(&mut self, cx: &mut Context, chosen: Move<S>, is_right: bool) {
        let Some(current) = &mut self.current else { return };
        current.is_solved = is_right && self.staged.duel.play(chosen).is_ok();
        current.is_first &= is_right;
        if is_right {
            self.course.count(cx, current.is_first);
        }
        cx.play(if is_right { Sound::Medal } else { Sound::Refusal });
        self.staged.note = (!is_right).then_some((Remark::Wrong, chosen));
    }

    fn advise(&mut self, mut explanation: Explanation<Move<S>>) {
        if explanation.reason.is_some_and(|reason| !self.course.explains(reason)) {
            explanation = Explanation::line_alone(&explanation.line);
        }
        self.staged.coach.advise(self.current.as_ref().map(|it| Advice {
            ply: it.ply,
            explanation,
            best: None,
        }));
    }

    fn phase(&self) -> QuizPhase {
        match &self.current {
            None if self.course.is_seeking() => QuizPhase::Seeking,
            None => QuizPhase::AllDone,
            Some(Try { is_solved: false, .. }) => QuizPhase::Set,
            Some(Try { is_first: false, .. }) => QuizPhase::SolvedLate,
            Some(_) => QuizPhase::Solved,
        }
    }
}

impl<S: Stage, C: Course<S>> Controller for Quiz<S, C> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        if self.current.is_none() {
            self.set_next(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.course.show(cx);
        cx.view::<QuizView>().set_phase(self.phase());
        cx.view::<BoardView>()
            .set_names(model(self.current.iter().flat_map(|it| it.names.clone())));
        // A check that has failed leaves its note behind.
        self.staged.note.take_if(|note| note.0 == Remark::Checking && self.checking.is_none());
        // Figures would only distract from a lesson.
        let has_values = C::MODE != BoardMode::Lesson && S::GAME.info().scoring == Scoring::Lead;
        let solved = self.current.as_ref().filter(|it| it.is_solved && has_values);
        self.values
            .show(cx, solved.map(|it| (it.position, S::Board::PASSES - 1..=S::Board::PASSES - 1)));
        self.staged.show(cx, Remark::None, self.is_open());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.staged.leave(cx);
        self.course.leave();
        (self.checking, self.praising, self.values) = Default::default();
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.course.wake(cx) && self.current.is_none() {
            self.set_next(cx);
        }
        if let Some((chosen, is_right, explanation)) = cx.take(&mut self.checking) {
            self.judge(cx, chosen, is_right);
            self.advise(explanation);
        }
        cx.take(&mut self.praising).into_iter().for_each(|explanation| self.advise(explanation));
        self.values.wake(cx);
        self.staged.coach.wake(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.staged.command(cx, command) else { return };
        let is_open = self.is_open();
        let Some(current) = self.current.as_mut().filter(|_| cx.sheet() == SheetId::None) else {
            return;
        };
        match command {
            Command::Act(BoardAction::Next) => {
                if !current.is_solved {
                    self.course.count(cx, false);
                }
                self.set_next(cx);
            }
            Command::Play(square) if is_open => self.try_move(cx, square),
            Command::Act(BoardAction::Hint) if is_open => {
                let answer = current.answers[0];
                current.is_first = false;
                self.staged.note = Some((Remark::Answer, answer));
                self.staged.coach.advise(None);
                self.praise(cx, answer);
            }
            _ => (),
        }
    }
}
