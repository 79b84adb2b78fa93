//! Results and standings as rows of a list.
//!
//! Throughout, `newest` is the id of the result whose row is highlighted.

use std::rc::Rc;

use jiff::civil::Date;
use roundel_core::history::rankings::{Outcomes, Standing};
use roundel_core::history::{ArchivedResult, Id, PlayerKey};

use crate::app::bridge::lazy_model;
use crate::app::shell::People;
use crate::app::shell::prelude::*;

/// What a standing's row shows, without the standing's hold on the archive.
struct Summary {
    player: PlayerKey,
    friend: Option<PlayerKey>,
    outcomes: Outcomes,
    longest_run: u32,
    is_improving: bool,
    is_newest: bool,
    /// The place of their best game in the archive.
    best: usize,
}

impl Summary {
    fn of(standing: &Standing<'_>, newest: Option<Id>) -> Self {
        Self {
            player: standing.player,
            friend: standing.friend,
            outcomes: standing.outcomes,
            longest_run: standing.longest_run,
            is_improving: standing.form().is_gt(),
            is_newest: has_newest(standing, newest),
            best: standing.best.place(),
        }
    }

    fn row(&self, people: &People, best: &ArchivedResult, daily_date: Date) -> ScoreRow {
        ScoreRow {
            is_standing: true,
            player: people.get(self.player),
            friend: self.friend.map(|key| people.get(key)).unwrap_or_default(),
            won: self.outcomes.won as i32,
            drawn: self.outcomes.drawn as i32,
            lost: self.outcomes.lost as i32,
            run: self.longest_run as i32,
            is_improving: self.is_improving,
            newest: self.is_newest,
            ..game(people, best, daily_date)
        }
    }
}

/// Whether `newest` is one of a standing's games.
pub fn has_newest(standing: &Standing<'_>, newest: Option<Id>) -> bool {
    standing.games.last().is_some_and(|latest| Some(latest.id) == newest)
}

/// The row of a player or a pair. It has the score and the date of their best game.
pub fn standing(cx: &Context, people: &People, standing: &Standing<'_>) -> ScoreRow {
    Summary::of(standing, None).row(people, standing.best, cx.session.daily_date())
}

/// A row for each standing. Each is made only when it scrolls into view.
pub fn standings(
    cx: &Context,
    standings: &[Standing<'_>],
    newest: Option<Id>,
) -> ModelRc<ScoreRow> {
    // A strong reference would make the next change copy the whole archive.
    let archive = Rc::downgrade(cx.session.archive());
    let people = cx.people();
    let daily_date = cx.session.daily_date();
    let summaries: Vec<_> =
        standings.iter().map(|standing| Summary::of(standing, newest)).collect();

    lazy_model(summaries.len(), move |row| {
        let summary = summaries.get(row)?;
        let archive = archive.upgrade()?;
        Some(summary.row(&people, archive.at(summary.best)?, daily_date))
    })
}

/// A row for each result. Each is made only when it scrolls into view.
pub fn games<'a>(
    cx: &Context,
    results: impl IntoIterator<Item = &'a ArchivedResult>,
    newest: Option<Id>,
) -> ModelRc<ScoreRow> {
    // A strong reference would make the next change copy the whole archive.
    let archive = Rc::downgrade(cx.session.archive());
    let people = cx.people();
    let daily_date = cx.session.daily_date();
    let places: Vec<usize> = results.into_iter().map(ArchivedResult::place).collect();

    lazy_model(places.len(), move |row| {
        let place = *places.get(row)?;
        let archive = archive.upgrade()?;
        let result = archive.at(place)?;
        Some(ScoreRow { newest: Some(result.id) == newest, ..game(&people, result, daily_date) })
    })
}

fn game(people: &People, result: &ArchivedResult, daily_date: Date) -> ScoreRow {
    let score = result.counted_score().unwrap_or_default();
    let friend_score = result.friend_score().unwrap_or_default();
    let percentages = result.handicap().map(|handicap| handicap.percentages([score, friend_score]));

    ScoreRow {
        key: result.place() as i32,
        player: people.get(result.player_key),
        friend: result.friend_key.map(|key| people.get(key)).unwrap_or_default(),
        choice: Choice::of(result.table(), daily_date).to_view(),
        outcome: result.outcome.to_view(),
        score,
        friend_score,
        has_handicap: percentages.is_some(),
        percentage: percentages.map_or(0, |[first, _]| first),
        friend_percentage: percentages.map_or(0, |[_, second]| second),
        accuracy: result.shot_accuracy().unwrap_or_default() as i32,
        ranked: result.is_ranked(),
        date: bridge::day(clock::date_of(result.finished)),
        ..ScoreRow::default()
    }
}
