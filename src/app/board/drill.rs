//! Drills: the player's own mistakes, which they are set to put right.

use std::collections::HashMap;

use roundel_core::games::duel::{BestMove, Duel, Position, Reason, Reviewable};
use roundel_core::history::progress::{Drill, Learning, PlayerHistory, TREND_GAMES, count_drills};
use roundel_core::history::{Archive, Event, Solved};

use super::backlog::Backlog;
use super::course::{Course, Exercise};
use crate::app::shell::MistakeId;
use crate::app::shell::prelude::*;

type DrillExercise<P> = Exercise<P, BestMove<<P as Position>::Move>>;

/// The drills that are due in one game.
pub struct Drills {
    game: Game,
    /// The mistake that the player asked to start with.
    first: Option<MistakeId>,
    /// The one kind of mistake to drill, if the player is working on a habit.
    habit: Option<Reason>,
    current: Option<CurrentDrill>,
    /// How often each has been set. One that was missed comes back after the others.
    times_set: HashMap<MistakeId, u32>,
    backlog: Backlog,
}

/// The drill that is on the board.
struct CurrentDrill {
    mistake: MistakeId,
    /// The move that was played in the game, as it is written.
    played: String,
}

impl Drills {
    pub fn new(game: Game, first: Option<MistakeId>) -> Self {
        Self {
            game,
            first,
            habit: None,
            current: None,
            times_set: HashMap::new(),
            backlog: Backlog::default(),
        }
    }

    pub fn of_habit(game: Game, reason: Reason) -> Self {
        Self { habit: Some(reason), ..Self::new(game, None) }
    }

    /// Every drill, whether or not it is due.
    fn all<'a>(&self, history: &PlayerHistory<'a>) -> Vec<Drill<'a>> {
        match self.habit {
            Some(reason) => history.habit_drills(reason, clock::today()),
            None => history.drills(clock::today()),
        }
    }

    /// Whether this is the drill that the player asked for, and none has been set yet.
    fn is_asked_for(&self, drill: &Drill<'_>) -> bool {
        self.first == Some(id_of(drill)) && self.times_set.is_empty()
    }

    /// The drills to set, in order. The one that was asked for is there even if it isn't due.
    fn queue<'a>(&self, history: &PlayerHistory<'a>) -> Vec<Drill<'a>> {
        let mut queue = self.all(history);
        queue.retain(|drill| drill.state == Learning::Due || self.is_asked_for(drill));

        queue.sort_by_key(|drill| {
            let times_set = self.times_set.get(&id_of(drill)).copied().unwrap_or(0);
            let is_from_first_game = self.first.is_some_and(|first| first.id == drill.id);
            (times_set, !self.is_asked_for(drill), !is_from_first_game)
        });
        queue
    }
}

impl<P: Reviewable> Course<P> for Drills {
    const MODE: BoardMode = BoardMode::Drill;

    type Examiner = BestMove<P::Move>;

    fn next(&mut self, cx: &mut Context) -> Option<Exercise<P, Self::Examiner>> {
        let player = cx.session.player_key();
        let history = cx.session.history(self.game, player);
        for drill in self.queue(&history) {
            if let Some((current, exercise)) = set_up(history.archive, &drill) {
                *self.times_set.entry(current.mistake).or_default() += 1;
                self.current = Some(current);
                return Some(exercise);
            }
        }

        // None is left, but a game that has no review yet may hold more.
        self.current = None;
        let latest = if self.habit.is_some() { TREND_GAMES } else { usize::MAX };
        self.backlog.advance(cx, self.game, player, latest);
        None
    }

    fn record(&mut self, cx: &mut Context, is_right_at_first: bool) {
        if is_right_at_first && let Some(current) = &self.current {
            let MistakeId { id, ply } = current.mistake;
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
        let history = cx.session.history(self.game, cx.session.player_key());
        show_drill_counts(cx, &self.all(&history));

        if let Some(CurrentDrill { mistake, played }) = &self.current {
            let view = cx.view::<QuizView>();
            view.set_mistake(played.into());
            view.set_is_learned(Learning::is_learned(history.archive, mistake.id, mistake.ply));
        }
    }
}

fn id_of(drill: &Drill<'_>) -> MistakeId {
    MistakeId { id: drill.id, ply: drill.mistake.ply }
}

/// A drill's game up to the mistake, and the move that was played. `None` if it is damaged.
pub fn before_mistake<P: Position>(
    subject: &Subject,
    drill: &Drill<'_>,
) -> Option<(Duel<P>, P::Move)> {
    let mut duel = Duel::<P>::resume(&subject.transcript).ok()?;
    duel.go_to(drill.mistake.ply);

    let played = duel.next_move()?;
    duel.cut();
    duel.clock = None;
    Some((duel, played))
}

/// `None` if the drill's game or its review is damaged.
fn set_up<P: Reviewable>(
    archive: &Archive,
    drill: &Drill<'_>,
) -> Option<(CurrentDrill, DrillExercise<P>)> {
    let subject = Subject::stored(archive, drill.id)?;
    let (duel, played) = before_mistake::<P>(&subject, drill)?;
    let best: P::Move = drill.mistake.best.parse().ok()?;

    let current = CurrentDrill { mistake: id_of(drill), played: played.to_string() };
    let exercise = Exercise { duel, examiner: BestMove(best), names: subject.names() };
    Some((current, exercise))
}

/// Shows how many of these drills are due, resting and learned.
pub fn show_drill_counts(cx: &Context, drills: &[Drill<'_>]) {
    let [due, resting, learned] = count_drills(drills);
    cx.view::<QuizView>().set_counts(DrillCounts { due, resting, learned });
}
