//! Sets the player their own mistakes to put right.

use std::collections::HashMap;

use super::backlog::Backlog;
use super::stage::{Move, Stage};
use super::staged::Staged;
use crate::app::shell::prelude::*;
use crate::games::duel::{self, Duel};
use crate::history::progress::{Drill, Learning, PlayerHistory};
use crate::history::{Event, Id, Solved};

/// A game, and how many of its moves came before the mistake.
type Key = (Id, usize);

/// The mistake that is on the board.
struct Exercise<M> {
    key: Key,
    best: M,
    /// What was played in the game.
    mistake: M,
    /// Only a first try counts.
    is_first_try: bool,
    is_solved: bool,
}

/// A session of exercises.
pub struct Drilling<S: Stage> {
    staged: Staged<S>,
    exercise: Option<Exercise<Move<S>>>,
    /// A move that isn't the known best is checked, since it may be as good.
    checking: Option<Task<(Move<S>, bool)>>,
    first: Option<Key>,
    /// How often each has been set. One that was missed comes back after the others.
    times_set: HashMap<Key, u32>,
    backlog: Backlog,
}

impl<S: Stage> Drilling<S> {
    pub fn new(cx: &Context, first: Option<Key>) -> Self {
        let staged = Staged::new(Duel::new(cx.settings.own.setup(S::GAME), 0), BoardMode::Drill);
        let (exercise, checking, times_set, backlog) = Default::default();
        Self { staged, exercise, checking, first, times_set, backlog }
    }

    fn set_next(&mut self, cx: &Context) {
        let history = cx.history(S::GAME, cx.player_key());
        let key = |drill: &Drill<'_>| (drill.result.id, drill.mistake.ply);
        // The one that was asked for is set even if it isn't due.
        let is_asked_for =
            |drill: &Drill<'_>| Some(key(drill)) == self.first && self.times_set.is_empty();
        let mut due = Vec::from_iter(history.drills(clock::today()));
        due.retain(|drill| drill.state == Learning::Due || is_asked_for(drill));
        due.sort_by_key(|drill| {
            let is_elsewhere = self.first.is_none_or(|(id, _)| id != drill.result.id);
            (self.times_set.get(&key(drill)), !is_asked_for(drill), is_elsewhere)
        });
        let next = due.iter().find_map(|drill| {
            let subject = Subject::of_result(drill.result)?;
            let mut duel = Duel::<S::Board>::resume(&subject.transcript).ok()?;
            duel.go_to(drill.mistake.ply);
            let (best, mistake) = (drill.mistake.best.parse().ok()?, duel.next_move()?);
            duel.cut();
            cx.view::<BoardView>().set_names(model(subject.names()));
            let (key, is_first_try, is_solved) = (key(drill), true, false);
            Some((duel, Exercise { key, best, mistake, is_first_try, is_solved }))
        });
        (self.checking, self.staged.note, self.exercise) = (None, None, None);
        if let Some((duel, exercise)) = next {
            *self.times_set.entry(exercise.key).or_default() += 1;
            (self.staged.duel, self.exercise) = (duel, Some(exercise));
        } else {
            self.backlog.advance(cx, S::GAME, cx.player_key(), usize::MAX);
        }
    }

    fn is_open(&self) -> bool {
        self.checking.is_none()
            && self.exercise.as_ref().is_some_and(|exercise| !exercise.is_solved)
    }

    fn try_move(&mut self, cx: &mut Context, square: usize) {
        let Some(exercise) = &self.exercise else { return };
        let Some(chosen) = self.staged.legal_move(cx, square) else { return };
        if chosen == exercise.best || chosen == exercise.mistake {
            return self.judge(cx, chosen, chosen == exercise.best);
        }
        let position = self.staged.duel.position();
        let check =
            move |cancel: &_| Some((chosen, duel::is_as_good_as_any(&position, chosen, cancel)?));
        self.checking = Some(Task::start(cx.waker(), check));
        self.staged.note = Some((Remark::Checking, chosen));
    }

    fn judge(&mut self, cx: &mut Context, chosen: Move<S>, is_right: bool) {
        let Some(exercise) = &mut self.exercise else { return };
        exercise.is_solved = is_right && self.staged.duel.play(chosen).is_ok();
        exercise.is_first_try &= is_right;
        if exercise.is_first_try {
            let (id, ply) = exercise.key;
            cx.record([Event::Solved(Solved { id, ply, day: clock::today() })]);
        }
        cx.play(if is_right { Sound::Medal } else { Sound::Refusal });
        self.staged.note = (!is_right).then_some((Remark::Wrong, chosen));
    }

    fn phase(&self, cx: &Context) -> DrillPhase {
        let state = |(id, ply)| Learning::of(cx.cache.archive(), id, ply, clock::today());
        match &self.exercise {
            None if self.backlog.is_busy() => DrillPhase::Seeking,
            None => DrillPhase::AllDone,
            Some(Exercise { is_solved: false, .. }) => DrillPhase::Set,
            Some(Exercise { is_first_try: false, .. }) => DrillPhase::SolvedLate,
            Some(Exercise { key, .. }) if state(*key) == Learning::Learned => DrillPhase::Learned,
            Some(_) => DrillPhase::Solved,
        }
    }
}

impl<S: Stage> Controller for Drilling<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        self.set_next(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<StudyView>();
        show_drill_counts(cx, &cx.history(S::GAME, cx.player_key()));
        view.set_phase(self.phase(cx));
        let mistake = self.exercise.as_ref().map(|exercise| exercise.mistake.to_string());
        view.set_mistake(mistake.unwrap_or_default().into());
        // A check that has failed leaves its note behind.
        self.staged.note.take_if(|note| note.0 == Remark::Checking && self.checking.is_none());
        self.staged.show(cx, Remark::None, self.is_open());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.staged.stage.leave(cx);
        (self.checking, self.backlog) = Default::default();
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.backlog.collect(cx) {
            self.set_next(cx);
        } else if let Some((chosen, is_right)) = cx.take(&mut self.checking) {
            self.judge(cx, chosen, is_right);
        }
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        let Some(command) = self.staged.command(cx, command) else { return };
        let is_open = self.is_open() && cx.sheet == SheetId::None;
        match (command, &mut self.exercise) {
            (Command::Act(BoardAction::Next), Some(_)) => self.set_next(cx),
            (Command::Play(square), _) if is_open => self.try_move(cx, square),
            (Command::Act(BoardAction::Hint), Some(exercise)) if is_open => {
                exercise.is_first_try = false;
                self.staged.note = Some((Remark::Answer, exercise.best));
            }
            _ => (),
        }
    }
}

pub fn show_drill_counts(cx: &Context, history: &PlayerHistory<'_>) {
    let [due, resting, learned] = history.drill_counts(clock::today());
    cx.view::<StudyView>().set_counts(DrillCounts { due, resting, learned });
}
