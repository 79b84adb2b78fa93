//! Sets the player their own mistakes to put right.

use std::collections::HashMap;

use super::backlog::Backlog;
use super::quiz::{Course, Exercise};
use super::stage::Stage;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::Duel;
use roundel_core::history::progress::{Drill, Learning, PlayerHistory};
use roundel_core::history::{Event, Id, Solved};

/// A game, and how many of its moves came before the mistake.
type Key = (Id, usize);

/// The mistakes that are due.
#[derive(Default)]
pub struct Mistakes {
    first: Option<Key>,
    /// The one that is set, and what was played in the game.
    current: Option<(Key, String)>,
    /// How often each has been set. One that was missed comes back after the others.
    times_set: HashMap<Key, u32>,
    backlog: Backlog,
}

impl Mistakes {
    pub fn new(first: Option<Key>) -> Self {
        Self { first, ..Self::default() }
    }
}

impl<S: Stage> Course<S> for Mistakes {
    const MODE: BoardMode = BoardMode::Drill;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<S>> {
        let history = cx.session.history(S::GAME, cx.session.player_key());
        let key = |drill: &Drill<'_>| (drill.id, drill.mistake.ply);
        // The one that was asked for is set even if it isn't due.
        let is_asked_for =
            |drill: &Drill<'_>| Some(key(drill)) == self.first && self.times_set.is_empty();
        let mut due = Vec::from_iter(history.drills(clock::today()));
        due.retain(|drill| drill.state == Learning::Due || is_asked_for(drill));
        due.sort_by_key(|drill| {
            let is_elsewhere = self.first.is_none_or(|(id, _)| id != drill.id);
            (self.times_set.get(&key(drill)), !is_asked_for(drill), is_elsewhere)
        });
        let next = due.iter().find_map(|drill| {
            let subject = Subject::stored(history.archive, drill.id)?;
            let mut duel = Duel::<S::Board>::resume(&subject.transcript).ok()?;
            duel.go_to(drill.mistake.ply);
            let (answers, mistake) = (vec![drill.mistake.best.parse().ok()?], duel.next_move()?);
            duel.cut();
            duel.clock = None;
            Some((
                (key(drill), mistake.to_string()),
                Exercise { duel, answers, names: subject.names() },
            ))
        });
        let exercise;
        (self.current, exercise) = next.unzip();
        match &self.current {
            Some((key, _)) => *self.times_set.entry(*key).or_default() += 1,
            None => self.backlog.advance(cx, S::GAME, cx.session.player_key(), usize::MAX),
        }
        exercise
    }

    fn count(&mut self, cx: &mut Context, is_right_at_first: bool) {
        if let Some(((id, ply), _)) = self.current.clone().filter(|_| is_right_at_first) {
            cx.session.record([Event::Solved(Solved { id, ply, day: clock::today() })]);
        }
    }

    fn is_seeking(&self) -> bool {
        self.backlog.is_busy()
    }

    fn wake(&mut self, cx: &mut Context) -> bool {
        self.backlog.collect(cx)
    }

    fn leave(&mut self) {
        self.backlog = Backlog::default();
    }

    fn show(&self, cx: &Context) {
        show_drill_counts(cx, &cx.session.history(S::GAME, cx.session.player_key()));
        if let Some(((id, ply), mistake)) = &self.current {
            cx.view::<QuizView>().set_mistake(mistake.into());
            cx.view::<QuizView>().set_is_learned(Learning::is_learned(
                cx.session.archive(),
                *id,
                *ply,
            ));
        }
    }
}

pub fn show_drill_counts(cx: &Context, history: &PlayerHistory<'_>) {
    let [due, resting, learned] = history.drill_counts(clock::today());
    cx.view::<QuizView>().set_counts(DrillCounts { due, resting, learned });
}
