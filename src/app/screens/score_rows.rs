//! Results and standings as rows of a list.

use std::rc::Rc;

use crate::app::bridge::lazy_model;
use crate::app::shell::People;
use crate::app::shell::prelude::*;
use roundel_core::history::rankings::Standing;
use roundel_core::history::{ArchivedResult, Id};

/// It has the score and the date of the standing's best game.
pub fn standing(people: &People, standing: &Standing<'_>, newest: Option<Id>) -> ScoreRow {
    ScoreRow {
        is_standing: true,
        player: people.get(standing.player),
        friend: standing.friend.map(|key| people.get(key)).unwrap_or_default(),
        won: standing.outcomes.won as i32,
        drawn: standing.outcomes.drawn as i32,
        lost: standing.outcomes.lost as i32,
        run: standing.longest_run as i32,
        is_improving: standing.form().is_gt(),
        newest: standing.games.last().map(|it| it.id) == newest,
        ..game(people, standing.best, None)
    }
}

pub fn game(people: &People, result: &ArchivedResult, newest: Option<Id>) -> ScoreRow {
    ScoreRow {
        key: result.place() as i32,
        player: people.get(result.player_key),
        friend: result.friend_key.map(|key| people.get(key)).unwrap_or_default(),
        choice: Choice::of(result.table(), clock::today_in_utc()).to_view(),
        outcome: result.outcome.to_view(),
        score: result.score.unwrap_or_default(),
        friend_score: result.friend_score().unwrap_or_default(),
        accuracy: result.shot_accuracy().unwrap_or_default() as i32,
        ranked: result.is_ranked(),
        date: bridge::day(clock::date_of(result.finished)),
        newest: Some(result.id) == newest,
        ..ScoreRow::default()
    }
}

/// A row is made only when it scrolls into view.
pub fn games<'a>(
    cx: &Context,
    results: impl Iterator<Item = &'a ArchivedResult>,
    newest: Option<Id>,
) -> ModelRc<ScoreRow> {
    let (archive, people) = (Rc::clone(cx.session.archive()), cx.people());
    let places = Vec::from_iter(results.map(ArchivedResult::place));
    lazy_model(places.len(), move |row| Some(game(&people, archive.at(*places.get(row)?)?, newest)))
}
