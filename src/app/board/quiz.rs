//! Sets one position after another, and judges the moves that are tried.

use std::mem;
use std::time::Duration;

use roundel_core::games::Scoring;
use roundel_core::games::duel::{Duel, Examiner, Judgement, Position, Reviewable};
use roundel_core::jobs::Judge;

use super::coach::Advice;
use super::course::{Course, Exercise};
use super::shown_game::ShownGame;
use super::stage::{Move, Stage};
use super::values::{Request, Values};
use crate::app::shell::prelude::*;

/// The defence waits so long, so that the player sees their own move first.
const DEFENCE_PAUSE: Duration = Duration::from_millis(800);

/// The exercise that is on the board, and how the player is doing at it.
struct CurrentExercise<S: Stage, E> {
    /// The latest position in which the player was asked for a move.
    position: S::Board,
    /// How many moves led to `position`.
    ply: usize,
    examiner: E,
    names: [SharedString; 2],
    /// Whether the player has neither tried a wrong move nor asked for the answer.
    is_first_try: bool,
    /// Whether the course has been told of a try in `position`.
    has_tried_here: bool,
    is_solved: bool,
    /// When the other side moves, in an exercise that is played out.
    defence_due: Option<Duration>,
}

/// Takes the player through a course.
pub struct Quiz<S: Stage, C: Course<S::Board>> {
    shown: ShownGame<S>,
    course: C,
    current: Option<CurrentExercise<S, C::Examiner>>,
    /// Checks a move that isn't among the known answers.
    checking: Option<Task<Judgement<Move<S>>>>,
    /// Finds out why a known answer is right.
    praising: Option<Task<Judgement<Move<S>>>>,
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
        let Some(current) = &self.current else { return false };
        self.checking.is_none() && !current.is_solved && current.defence_due.is_none()
    }

    fn set_next_exercise(&mut self, cx: &mut Context) {
        self.current = None;
        self.checking = None;
        self.praising = None;
        self.shown.note = None;
        self.shown.coach.advise(None);

        let Some(Exercise { duel, examiner, names }) = self.course.next(cx) else { return };
        self.current = Some(CurrentExercise {
            position: duel.position(),
            ply: duel.ply(),
            examiner,
            names,
            is_first_try: true,
            has_tried_here: false,
            is_solved: false,
            defence_due: None,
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

        if current.examiner.accepts(&current.position, chosen) {
            self.note_try(cx, true);
            self.accept(cx, chosen);
            self.praise_if_solved(cx);
        } else {
            self.praising = None;
            self.shown.set_note(Remark::Checking, chosen);
            self.checking = self.start_judging(cx, chosen);
        }
    }

    /// Only the first try in a position counts.
    fn note_try(&mut self, cx: &mut Context, is_right: bool) {
        let Some(current) = &mut self.current else { return };
        current.is_first_try &= is_right;
        if !mem::replace(&mut current.has_tried_here, true) {
            self.course.record_try(cx, &current.position, is_right);
        }
    }

    fn show_answer(&mut self, cx: &mut Context) {
        let Some(current) = &self.current else { return };
        let Some(answer) = current.examiner.answer(&current.position) else { return };
        self.note_try(cx, false);

        self.shown.set_note(Remark::Answer, answer);
        self.shown.coach.advise(None);
        self.praising = self.start_judging(cx, answer);
    }

    fn start_judging(&self, cx: &Context, chosen: Move<S>) -> Option<Task<Judgement<Move<S>>>> {
        let current = self.current.as_ref()?;
        let job = Judge { examiner: current.examiner.clone(), position: current.position, chosen };
        Some(Task::run(cx.waker(), job))
    }

    /// Starts to explain the player's last move, if the exercise is over.
    fn praise_if_solved(&mut self, cx: &Context) {
        if let Some(current) = &self.current
            && current.is_solved
            && let Some((_, last_move)) = self.shown.duel.line().nth(current.ply)
        {
            self.praising = self.start_judging(cx, last_move);
        }
    }

    /// Plays a right move, or the defence's.
    fn accept(&mut self, cx: &mut Context, chosen: Move<S>) {
        let Some(current) = &mut self.current else { return };
        let duel = &mut self.shown.duel;
        if duel.play(chosen).is_err() {
            return;
        }

        self.shown.note = None;
        self.praising = None;
        current.defence_due = None;

        if current.examiner.is_over(&duel.position()) {
            current.is_solved = true;
            self.course.record(cx, current.is_first_try);
            cx.play(Sound::Medal);
            return;
        }

        cx.play(S::SOUND);
        if duel.turn() == current.position.turn() {
            current.position = duel.position();
            current.ply = duel.ply();
            current.has_tried_here = false;
        } else {
            current.defence_due = Some(cx.now() + DEFENCE_PAUSE);
        }
    }

    /// Plays the defence's move, if it is due.
    fn defend(&mut self, cx: &mut Context) {
        if let Some(current) = &self.current
            && current.defence_due.is_some_and(|due| due <= cx.now())
            && let Some(defence) = current.examiner.defence(&self.shown.duel.position())
        {
            self.accept(cx, defence);
            self.praise_if_solved(cx);
            cx.refresh();
        }
        self.await_defence(cx);
    }

    fn await_defence(&self, cx: &Context) {
        if let Some(due) = self.current.as_ref().and_then(|current| current.defence_due) {
            cx.wake_at(due);
        }
    }

    /// Turns down a wrong move, and leaves the position as it is.
    fn reject(&mut self, cx: &mut Context, chosen: Move<S>) {
        cx.play(Sound::Refusal);
        self.shown.set_note(Remark::Wrong, chosen);
    }

    /// Has the coach say why a move is right or wrong.
    fn explain(&mut self, cx: &Context, Judgement { is_right, explanation }: Judgement<Move<S>>) {
        // The moves of a repertoire are the player's own choice, so the coach has nothing to add.
        if C::MODE == BoardMode::Rehearsal {
            return;
        }

        let Some(current) = &self.current else { return };
        cx.view::<Goals>().set_is_met(is_right);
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
        if !has_values || !current.is_solved || current.examiner.is_played_out() {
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
        self.await_defence(cx);

        if let Some(current) = &self.current {
            let view = cx.view::<QuizView>();
            view.set_is_played_out(current.examiner.is_played_out());
            view.set_side(bridge::seat(current.position.turn()));
        }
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

        if let Some(judgement) = cx.take(&mut self.checking)
            && let Some(&chosen) = judgement.explanation.line.first()
        {
            self.note_try(cx, judgement.is_right);
            if judgement.is_right {
                self.accept(cx, chosen);
            } else {
                self.reject(cx, chosen);
            }
            self.explain(cx, judgement);
        }
        if let Some(judgement) = cx.take(&mut self.praising) {
            self.explain(cx, judgement);
        }

        self.defend(cx);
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
