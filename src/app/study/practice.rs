//! Sets the player their own mistakes to put right.

use std::any::Any;
use std::collections::HashMap;

use slint::ComponentHandle;

use super::Subject;
use super::backlog::Backlog;
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::convert;
use crate::app::duel::Command;
use crate::app::sound::Sound;
use crate::app::stage::{Move, Stage, Staged};
use crate::app::ui::{DuelMode, PuzzlePhase, Remark, StudyView};
use crate::games::duel::{self, Duel, Position};
use crate::history::progress::{Drill, Learning, PlayerHistory};
use crate::history::{Event, Id, Solved};
use crate::platform::clock;
use crate::platform::task::Search;

/// A game, and how many of its moves came before the mistake.
type Place = (Id, usize);

struct Task<M> {
    place: Place,
    best: M,
    /// What was played in the game.
    mistake: M,
    /// Only a first try counts.
    is_first_try: bool,
    is_solved: bool,
}

pub struct PracticeController<S: Stage> {
    staged: Staged<S>,
    task: Option<Task<Move<S>>>,
    /// A move that isn't the known best is checked, since it may be as good.
    checking: Option<(Move<S>, Search<bool>)>,
    first: Option<Place>,
    /// How often each has been set. One that was missed comes back after the others.
    times_set: HashMap<Place, u32>,
    backlog: Backlog,
}

impl<S: Stage> PracticeController<S> {
    pub fn new(context: &Context, first: Option<Place>) -> Self {
        let staged =
            Staged::new(context, Duel::new(context.settings.setup(S::GAME), 0), DuelMode::Practice);
        let mut controller = Self {
            staged,
            task: None,
            checking: None,
            first,
            times_set: HashMap::new(),
            backlog: Backlog::default(),
        };
        controller.set_next(context);
        controller
    }

    fn set_next(&mut self, context: &Context) {
        let [player, _] = context.names();
        let history =
            PlayerHistory { archive: context.cache.archive(), game: S::GAME, player: &player };
        let place = |drill: &Drill<'_>| (drill.entry.id, drill.mistake.ply);
        // The one that was asked for is set even if it isn't due.
        let is_asked_for = |place: Place| Some(place) == self.first && self.times_set.is_empty();
        let mut due = Vec::from_iter(
            history
                .drills(clock::today())
                .filter(|drill| drill.state == Learning::Due || is_asked_for(place(drill))),
        );
        due.sort_by_key(|drill| {
            let is_elsewhere = self.first.is_none_or(|(id, _)| id != drill.entry.id);
            (self.times_set.get(&place(drill)), !is_asked_for(place(drill)), is_elsewhere)
        });
        let next = due.iter().find_map(|drill| {
            let mut duel = Duel::<S::Board>::resume(drill.entry.transcript()?).ok()?;
            duel.go_to(drill.mistake.ply);
            let (best, mistake) = (drill.mistake.best.parse().ok()?, duel.next_move()?);
            duel.cut();
            Subject::of_entry(drill.entry)?.show_names(context);
            Some((
                duel,
                Task { place: place(drill), best, mistake, is_first_try: true, is_solved: false },
            ))
        });
        (self.checking, self.staged.note, self.task) = (None, None, None);
        if let Some((duel, task)) = next {
            *self.times_set.entry(task.place).or_default() += 1;
            (self.staged.duel, self.task) = (duel, Some(task));
        } else {
            self.backlog.advance(context, S::GAME, usize::MAX);
        }
    }

    fn is_open(&self) -> bool {
        self.checking.is_none() && self.task.as_ref().is_some_and(|task| !task.is_solved)
    }

    fn attempt(&mut self, context: &mut Context, chosen: Move<S>) {
        let (Some(task), position) = (&self.task, self.staged.duel.position()) else { return };
        if let Err(illegal) = position.play(chosen) {
            context.play(Sound::Refusal);
            self.staged.note = Some((S::explain(illegal), chosen));
        } else if chosen == task.best || chosen == task.mistake {
            self.judge(context, chosen, chosen == task.best);
        } else {
            let search = Search::start(
                move |cancel| duel::is_as_good_as_any(&position, chosen, cancel),
                context.waker(),
            );
            (self.checking, self.staged.note) =
                (search.map(|search| (chosen, search)), Some((Remark::Checking, chosen)));
        }
    }

    fn judge(&mut self, context: &mut Context, chosen: Move<S>, is_right: bool) {
        let Some(task) = &mut self.task else { return };
        task.is_solved = is_right && self.staged.duel.play(chosen).is_ok();
        task.is_first_try &= is_right;
        if task.is_first_try {
            let (id, ply) = task.place;
            context.cache.record(vec![Event::Solved(Solved { id, ply, day: clock::today() })]);
        }
        context.play(if is_right { Sound::Medal } else { Sound::Refusal });
        self.staged.note = (!is_right).then_some((Remark::Wrong, chosen));
    }

    fn phase(&self, context: &Context) -> PuzzlePhase {
        match &self.task {
            None if self.backlog.is_busy() => PuzzlePhase::Seeking,
            None => PuzzlePhase::AllDone,
            Some(Task { is_solved: false, .. }) => PuzzlePhase::Set,
            Some(Task { is_first_try: false, .. }) => PuzzlePhase::SolvedLate,
            Some(Task { place: (id, ply), .. })
                if context.cache.archive().days_solved(*id, *ply).count() > 1 =>
            {
                PuzzlePhase::Learned
            }
            Some(_) => PuzzlePhase::Solved,
        }
    }
}

impl<S: Stage> Controller for PracticeController<S> {
    fn refresh(&mut self, context: &mut Context) {
        let (view, [player, _]) = (context.ui.global::<StudyView>(), context.names());
        let history =
            PlayerHistory { archive: context.cache.archive(), game: S::GAME, player: &player };
        view.set_counts(convert::model(history.drill_counts(clock::today())));
        view.set_phase(self.phase(context));
        view.set_mistake(
            self.task.as_ref().map(|task| task.mistake.to_string()).unwrap_or_default().into(),
        );
        self.staged.show(context, Remark::None, self.is_open());
    }

    fn wake(&mut self, context: &mut Context) {
        if self.backlog.collect(context) {
            self.set_next(context);
        } else if let Some((chosen, is_right)) =
            self.checking.as_ref().and_then(|(chosen, search)| Some((*chosen, search.answer()?)))
        {
            self.checking = None;
            self.judge(context, chosen, is_right);
        } else {
            return;
        }
        self.refresh(context);
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.staged.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        match command {
            Command::Next if self.task.is_some() => self.set_next(context),
            _ if !self.is_open() => return,
            Command::Play(index) => {
                S::move_at(index).into_iter().for_each(|chosen| self.attempt(context, chosen))
            }
            Command::Type(key) => self.staged.type_key(context, key),
            Command::Hint => {
                if let Some(task) = &mut self.task {
                    (task.is_first_try, self.staged.note) =
                        (false, Some((Remark::Answer, task.best)));
                }
            }
            _ => return,
        }
        self.refresh(context);
    }

    fn stage(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.staged.stage)
    }

    fn leave(&mut self, context: &mut Context) {
        self.staged.stage.leave(context);
    }
}
