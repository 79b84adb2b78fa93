//! Sets one position after another, and judges the moves that are tried.

use roundel_core::games::Scoring;
use roundel_core::games::duel::{self, Duel, Explanation, Reviewable};

use super::coach::Advice;
use super::course::{Course, Exercise};
use super::shown_game::ShownGame;
use super::stage::{Move, Stage};
use super::values::{Request, Values};
use crate::app::shell::prelude::*;

/// The exercise that is on the board, and how the player is doing at it.
struct CurrentExercise<S: Stage> {
    /// The position that was set. Once it is solved, the board is one move further.
    position: S::Board,
    /// How many moves led to `position`.
    ply: usize,
    answers: Vec<Move<S>>,
    names: [SharedString; 2],
    /// Whether the player has neither tried a wrong move nor asked for the answer.
    is_first_try: bool,
    is_solved: bool,
}

/// What the check of a move has found.
struct Judgement<M> {
    chosen: M,
    is_right: bool,
    explanation: Explanation<M>,
}

/// Takes the player through a course.
pub struct Quiz<S: Stage, C> {
    shown: ShownGame<S>,
    course: C,
    current: Option<CurrentExercise<S>>,
    /// Checks a move that isn't among the known answers.
    checking: Option<Task<Judgement<Move<S>>>>,
    /// Finds out why a known answer is right.
    praising: Option<Task<Explanation<Move<S>>>>,
    values: Values<S>,
}

impl<S: Stage, C: Course<S::Board>> Quiz<S, C> {
    pub fn new(cx: &Context, course: C) -> Self {
        // This is on the board until the first exercise is ready.
        let unplayed = Duel::new(cx.session.profile().setup(S::GAME), 0);

        Self {
            shown: ShownGame::new(unplayed, C::MODE),
            course,
            current: None,
            checking: None,
            praising: None,
            values: Values::default(),
        }
    }

    /// Whether the player may try a move now.
    fn is_open(&self) -> bool {
        self.checking.is_none() && self.current.as_ref().is_some_and(|current| !current.is_solved)
    }

    fn set_next_exercise(&mut self, cx: &mut Context) {
        self.current = None;
        self.checking = None;
        self.praising = None;
        self.shown.note = None;
        self.shown.coach.advise(None);

        let Some(Exercise { duel, answers, names }) = self.course.next(cx) else { return };
        self.current = Some(CurrentExercise {
            position: duel.position(),
            ply: duel.ply(),
            answers,
            names,
            is_first_try: true,
            is_solved: false,
        });
        self.shown.duel = duel;
    }

    /// Goes on to the next exercise. One that is skipped counts as missed.
    fn move_on(&mut self, cx: &mut Context) {
        let Some(current) = &self.current else { return };
        if !current.is_solved {
            self.course.record(cx, false);
        }
        self.set_next_exercise(cx);
    }

    fn try_move(&mut self, cx: &mut Context, square: usize) {
        let Some(current) = &self.current else { return };
        let Some(chosen) = self.shown.legal_move(cx, square) else { return };
        self.shown.coach.advise(None);

        let position = current.position;
        if current.answers.contains(&chosen) {
            self.accept(cx, chosen);
            self.start_praising(cx, position, chosen);
        } else {
            self.start_checking(cx, position, chosen);
        }
    }

    fn show_answer(&mut self, cx: &Context) {
        let Some(current) = &mut self.current else { return };
        current.is_first_try = false;

        let position = current.position;
        let answer = current.answers[0];
        self.shown.set_note(Remark::Answer, answer);
        self.shown.coach.advise(None);
        self.start_praising(cx, position, answer);
    }

    fn start_checking(&mut self, cx: &Context, position: S::Board, chosen: Move<S>) {
        self.praising = None;
        self.shown.set_note(Remark::Checking, chosen);
        self.checking = Some(Task::start(cx.waker(), move |cancel| {
            let (is_right, explanation) = duel::judge(&position, chosen, cancel)?;
            Some(Judgement { chosen, is_right, explanation })
        }));
    }

    fn start_praising(&mut self, cx: &Context, position: S::Board, answer: Move<S>) {
        self.praising =
            Some(Task::start(cx.waker(), move |cancel| duel::praise(&position, answer, cancel)));
    }

    /// Plays a right move, which solves the exercise.
    fn accept(&mut self, cx: &mut Context, chosen: Move<S>) {
        let Some(current) = &mut self.current else { return };
        current.is_solved = self.shown.duel.play(chosen).is_ok();
        self.course.record(cx, current.is_first_try);
        cx.play(Sound::Medal);
        self.shown.note = None;
    }

    /// Turns down a wrong move, and leaves the position as it is.
    fn reject(&mut self, cx: &mut Context, chosen: Move<S>) {
        let Some(current) = &mut self.current else { return };
        current.is_first_try = false;
        cx.play(Sound::Refusal);
        self.shown.set_note(Remark::Wrong, chosen);
    }

    /// Has the coach give an explanation, without its reason if the player isn't ready for that.
    fn explain(&mut self, mut explanation: Explanation<Move<S>>) {
        let Some(current) = &self.current else { return };
        if explanation.reason.is_some_and(|reason| !self.course.explains(reason)) {
            explanation = Explanation::line_alone(&explanation.line);
        }
        self.shown.coach.advise(Some(Advice { ply: current.ply, explanation, best: None }));
    }

    fn phase(&self) -> QuizPhase {
        match &self.current {
            None if self.course.is_seeking() => QuizPhase::Seeking,
            None => QuizPhase::AllDone,
            Some(current) if !current.is_solved => QuizPhase::Set,
            Some(current) if current.is_first_try => QuizPhase::Solved,
            Some(_) => QuizPhase::SolvedLate,
        }
    }

    /// A solved exercise shows what each move was worth, in a game that keeps score.
    fn values_wanted(&self) -> Option<Request<S::Board>> {
        let current = self.current.as_ref()?;
        // Figures would only distract from a lesson.
        let has_values = C::MODE != BoardMode::Lesson && S::GAME.info().scoring == Scoring::Lead;
        if !has_values || !current.is_solved {
            return None;
        }

        let last_pass = S::Board::PASSES - 1;
        Some(Request { position: current.position, passes: last_pass..=last_pass })
    }
}

impl<S: Stage, C: Course<S::Board>> Controller for Quiz<S, C> {
    fn enter(&mut self, cx: &mut Context) {
        self.shown.enter(cx);
        if self.current.is_none() {
            self.set_next_exercise(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        // A check that has failed leaves its note behind.
        if self.checking.is_none() {
            self.shown.withdraw_note(Remark::Checking);
        }

        let names = match &self.current {
            Some(current) => model(current.names.clone()),
            None => ModelRc::default(),
        };
        self.course.show(cx);
        cx.view::<QuizView>().set_phase(self.phase());
        cx.view::<BoardView>().set_names(names);
        self.values.show(cx, self.values_wanted());
        self.shown.show(cx, Remark::None, self.is_open());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.shown.leave(cx);
        self.course.leave();
        self.checking = None;
        self.praising = None;
        self.values = Values::default();
    }

    fn wake(&mut self, cx: &mut Context) {
        let may_have_more = self.course.wake(cx);
        if may_have_more && self.current.is_none() {
            self.set_next_exercise(cx);
        }

        if let Some(Judgement { chosen, is_right, explanation }) = cx.take(&mut self.checking) {
            if is_right {
                self.accept(cx, chosen);
            } else {
                self.reject(cx, chosen);
            }
            self.explain(explanation);
        }
        if let Some(explanation) = cx.take(&mut self.praising) {
            self.explain(explanation);
        }

        self.values.wake(cx);
        self.shown.coach.wake(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.shown.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.shown.command(cx, command) else { return };
        // Shortcuts still arrive while a sheet is open.
        if cx.sheet() != SheetId::None {
            return;
        }

        match command {
            Command::Act(BoardAction::Next) => self.move_on(cx),
            Command::Play(square) if self.is_open() => self.try_move(cx, square),
            Command::Act(BoardAction::Hint) if self.is_open() => self.show_answer(cx),
            _ => (),
        }
    }
}
