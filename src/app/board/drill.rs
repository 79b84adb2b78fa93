//! Sets the player their own mistakes to put right.

use std::collections::HashMap;

use slint::{ComponentHandle, ToSharedString};

use super::backlog::Backlog;
use super::stage::{Move, Stage};
use super::staged::Staged;
use crate::app::bridge::model;
use crate::app::bridge::ui::{BoardAction, BoardMode, BoardView, DrillCounts, DrillPhase, Remark};
use crate::app::bridge::ui::{SheetId, StudyView};
use crate::app::shell::{Command, Context, Controller, Sound, Subject};
use crate::games::Game;
use crate::games::duel::{self, Duel};
use crate::history::progress::{Drill, Learning};
use crate::history::{Event, Id, Solved};
use crate::platform::{Task, clock};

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
    pub fn new(context: &Context, first: Option<Key>) -> Self {
        let staged = Staged::new(Duel::new(context.settings.setup(S::GAME), 0), BoardMode::Drill);
        let (exercise, checking, times_set, backlog) = Default::default();
        Self { staged, exercise, checking, first, times_set, backlog }
    }

    fn set_next(&mut self, context: &Context) {
        let history = context.history(S::GAME);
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
            context.ui.global::<BoardView>().set_names(model(subject.names()));
            Some((
                duel,
                Exercise { key: key(drill), best, mistake, is_first_try: true, is_solved: false },
            ))
        });
        (self.checking, self.staged.note, self.exercise) = (None, None, None);
        if let Some((duel, exercise)) = next {
            *self.times_set.entry(exercise.key).or_default() += 1;
            (self.staged.duel, self.exercise) = (duel, Some(exercise));
        } else {
            self.backlog.advance(context, S::GAME, usize::MAX);
        }
    }

    fn is_open(&self) -> bool {
        self.checking.is_none()
            && self.exercise.as_ref().is_some_and(|exercise| !exercise.is_solved)
    }

    fn try_move(&mut self, context: &mut Context, square: usize) {
        let (Some(chosen), Some(exercise)) =
            (self.staged.legal_move(context, square), &self.exercise)
        else {
            return;
        };
        if chosen == exercise.best || chosen == exercise.mistake {
            return self.judge(context, chosen, chosen == exercise.best);
        }
        let position = self.staged.duel.position();
        let check =
            move |cancel: &_| Some((chosen, duel::is_as_good_as_any(&position, chosen, cancel)?));
        self.checking = Some(Task::start(context.waker(), check));
        self.staged.note = Some((Remark::Checking, chosen));
    }

    fn judge(&mut self, context: &mut Context, chosen: Move<S>, is_right: bool) {
        let Some(exercise) = &mut self.exercise else { return };
        exercise.is_solved = is_right && self.staged.duel.play(chosen).is_ok();
        exercise.is_first_try &= is_right;
        if exercise.is_first_try {
            let (id, ply) = exercise.key;
            context.record([Event::Solved(Solved { id, ply, day: clock::today() })]);
        }
        context.play(if is_right { Sound::Medal } else { Sound::Refusal });
        self.staged.note = (!is_right).then_some((Remark::Wrong, chosen));
    }

    fn phase(&self, context: &Context) -> DrillPhase {
        let is_learned = |(id, ply)| {
            Learning::of(context.cache.archive(), id, ply, clock::today()) == Learning::Learned
        };
        match &self.exercise {
            None if self.backlog.is_busy() => DrillPhase::Seeking,
            None => DrillPhase::AllDone,
            Some(Exercise { is_solved: false, .. }) => DrillPhase::Set,
            Some(Exercise { is_first_try: false, .. }) => DrillPhase::SolvedLate,
            Some(Exercise { key, .. }) if is_learned(*key) => DrillPhase::Learned,
            Some(_) => DrillPhase::Solved,
        }
    }
}

impl<S: Stage> Controller for Drilling<S> {
    fn enter(&mut self, context: &mut Context) {
        self.staged.enter(context);
        self.set_next(context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let view = context.ui.global::<StudyView>();
        show_drill_counts(context, S::GAME);
        view.set_phase(self.phase(context));
        view.set_mistake(
            self.exercise
                .as_ref()
                .map(|exercise| exercise.mistake.to_shared_string())
                .unwrap_or_default(),
        );
        self.staged
            .note
            .take_if(|(remark, _)| *remark == Remark::Checking && self.checking.is_none());
        self.staged.show(context, Remark::None, self.is_open());
    }

    fn leave(&mut self, context: &mut Context) {
        self.staged.stage.leave(context);
        (self.checking, self.backlog) = Default::default();
    }

    fn wake(&mut self, context: &mut Context) {
        if self.backlog.collect(context) {
            self.set_next(context);
        } else if let Some((chosen, is_right)) = context.take(&mut self.checking) {
            self.judge(context, chosen, is_right);
        }
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.staged.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        let Some(command) = self.staged.command(context, command) else { return };
        let is_open = self.is_open() && context.sheet == SheetId::None;
        match (command, &mut self.exercise) {
            (Command::Act(BoardAction::Next), Some(_)) => self.set_next(context),
            (Command::Play(square), _) if is_open => self.try_move(context, square),
            (Command::Act(BoardAction::Hint), Some(exercise)) if is_open => {
                exercise.is_first_try = false;
                self.staged.note = Some((Remark::Answer, exercise.best));
            }
            _ => (),
        }
    }
}

pub fn show_drill_counts(context: &Context, game: Game) {
    let [due, resting, learned] = context.history(game).drill_counts(clock::today());
    context.ui.global::<StudyView>().set_counts(DrillCounts { due, resting, learned });
}
