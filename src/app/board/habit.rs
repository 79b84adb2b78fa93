//! A player's costliest habit: how Progress shows it, and where working on it leads.

use roundel_core::games::duel::{Duel, Position, Reason};
use roundel_core::history::Archive;
use roundel_core::history::progress::{Drill, PlayerHistory};

use super::drill::{Drills, before_mistake};
use super::quiz::Quiz;
use super::squares;
use super::stage::Stage;
use crate::app::shell::prelude::*;

/// How many of the player's own positions illustrate a habit.
const EXAMPLES: usize = 3;

/// Opens the lesson on a habit, or its drills if the player has finished that lesson.
pub fn open<S: Stage>(cx: &Context, reason: Reason) -> Option<Box<dyn Controller>> {
    let finished = cx.session.profile().finished_lessons(S::GAME);

    match S::lesson_about(reason) {
        Some(index) if !finished[index] => S::open_lesson(cx, index, Some(reason)),
        _ => Some(Box::new(Quiz::<S, _>::new(cx, Drills::of_habit(S::GAME, reason)))),
    }
}

/// Describes the costliest habit. It isn't shown unless the game has a lesson on it.
pub fn describe<S: Stage>(history: &PlayerHistory<'_>) -> Habit {
    let Some(habit) = history.costliest_habit() else { return Habit::default() };
    if S::lesson_about(habit.reason).is_none() {
        return Habit::default();
    }

    let drills = history.habit_drills(habit.reason, clock::today());
    let examples = drills.iter().filter_map(|drill| example::<S>(history.archive, drill));
    let trend = history.habit_trend(habit.reason);

    Habit {
        is_shown: true,
        reason: habit.reason.to_view(),
        loss: habit.loss as i32,
        games: trend.len() as i32,
        trend: bridge::trend(&trend, 0),
        examples: model(examples.take(EXAMPLES)),
    }
}

/// The board just after a poor move. `None` if the game or its review is damaged.
fn example<S: Stage>(archive: &Archive, drill: &Drill<'_>) -> Option<HabitExample> {
    let subject = Subject::stored(archive, drill.id)?;
    let (duel, played): (Duel<S::Board>, _) = before_mistake(&subject, drill)?;

    let before = duel.position();
    let after = before.play(played).ok()?;
    let owners = squares::all::<S>().map(|square| bridge::seat(S::owner(&after, square)));

    Some(HabitExample {
        owners: model(owners),
        square: S::square_of(&before, played) as i32,
        name: played.to_string().into(),
        number: drill.mistake.ply as i32 + 1,
    })
}
