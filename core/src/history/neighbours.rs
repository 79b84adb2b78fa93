//! The tables that a player can step to from another: other days' Dailies, and older rules.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::archive::Archive;
use super::table::ScoreTable;
use crate::games::ufo::{Contest, Mode, RulesetId};

/// The next or the previous Daily of a table's mode that has a result. Today's always counts.
pub fn daily(
    archive: &Archive,
    table: ScoreTable,
    today: Date,
    is_later: bool,
) -> Option<ScoreTable> {
    let shown = table.contest()?;

    // The rules may have changed between two days, or in the course of one.
    let mut dailies = BTreeSet::from([(Some(today), shown.mode.rules().id)]);
    for contest in contests_of(archive, shown.mode).filter(|contest| contest.daily.is_some()) {
        dailies.insert((contest.daily, contest.ruleset));
    }

    let current = (shown.daily, shown.ruleset);
    let (daily, ruleset) = if is_later {
        dailies.into_iter().find(|&other| other > current)?
    } else {
        dailies.into_iter().rfind(|&other| other < current)?
    };
    Some(ScoreTable::Ufo(Contest { daily, ruleset, ..shown }))
}

/// Earlier rules by which a table's mode has results, if there are any.
pub fn old_ruleset(archive: &Archive, table: ScoreTable) -> Option<RulesetId> {
    let mode = table.contest()?.mode;
    contests_of(archive, mode).map(|contest| contest.ruleset).find(|&id| id < mode.rules().id)
}

/// The contest of each result in a mode.
fn contests_of(archive: &Archive, mode: Mode) -> impl Iterator<Item = Contest> {
    let contests = archive.results().filter_map(|result| result.table().contest());
    contests.filter(move |contest| contest.mode == mode)
}
