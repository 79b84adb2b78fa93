//! The score tables. Only ranked results count, and of equals the earlier comes first.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::archive::{Archive, ArchivedResult};
use super::result::Outcome;
use super::table::ScoreTable;
use crate::games::Scoring;
use crate::games::duel::Opponent;

/// How a table is ranked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    Scores,
    Players,
    Pairs,
}

impl Ranking {
    pub fn of(table: ScoreTable) -> Self {
        match table {
            ScoreTable::Board(_, Opponent::Friend) => Self::Pairs,
            _ if table.game().info().scoring == Scoring::Outcome => Self::Players,
            _ => Self::Scores,
        }
    }
}

/// A count of wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcomes {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Outcomes {
    pub fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Draw => self.drawn += 1,
            Outcome::Loss => self.lost += 1,
        }
    }

    fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}

/// A player's record against the computer, or against one friend.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    pub player: &'a str,
    pub friend: Option<&'a str>,
    pub outcomes: Outcomes,
    /// The longest run of games against the computer without a loss.
    pub longest_run: u32,
    /// The latest game counted.
    pub last: &'a ArchivedResult,
    run: u32,
}

fn ranked(archive: &Archive, table: ScoreTable) -> impl Iterator<Item = &ArchivedResult> {
    archive.results().filter(move |result| result.is_ranked() && result.table() == table)
}

/// Best first.
pub fn scores(archive: &Archive, table: ScoreTable) -> Vec<&ArchivedResult> {
    let mut results: Vec<_> = ranked(archive, table).collect();
    results.sort_by_cached_key(|result| Reverse(result.score));
    results
}

/// Everyone's outcomes together, and the result with the best score.
pub fn summary(archive: &Archive, table: ScoreTable) -> (Outcomes, Option<&ArchivedResult>) {
    let mut outcomes = Outcomes::default();
    let results = ranked(archive, table).inspect(|result| outcomes.count(result.outcome));
    let best = results.min_by_key(|result| Reverse(result.score));
    (outcomes, best)
}

/// A standing for each player or pair, most wins first. A pair is named with its leader first.
pub fn standings(archive: &Archive, table: ScoreTable) -> Vec<Standing<'_>> {
    let mut standings = tally(archive, table, ranked(archive, table));
    for standing in &mut standings {
        let is_behind = standing.outcomes.lost > standing.outcomes.won;
        if let Some(friend) = standing.friend.filter(|_| is_behind) {
            (standing.player, standing.friend) = (friend, Some(standing.player));
            standing.outcomes = standing.outcomes.reversed();
        }
    }
    standings.sort_by_key(|it| (Reverse((it.outcomes.won, it.outcomes.drawn)), it.outcomes.lost));
    standings
}

fn tally<'a>(
    archive: &'a Archive,
    table: ScoreTable,
    results: impl Iterator<Item = &'a ArchivedResult>,
) -> Vec<Standing<'a>> {
    let mut standings: Vec<Standing<'a>> = Vec::new();
    let mut places = HashMap::<_, usize>::new();
    let mut abandons = archive.abandons().iter().filter(|a| a.table == table).peekable();
    for result in results {
        while let Some(abandon) = abandons.next_if(|abandon| abandon.at < result.finished) {
            if let Some(&place) = places.get(&(abandon.player.as_str(), None)) {
                standings[place].run = 0;
            }
        }
        let (player, friend) = (result.player.as_str(), result.friend.as_deref());
        let key =
            friend.map_or((player, None), |friend| (player.min(friend), Some(player.max(friend))));
        let place = *places.entry(key).or_insert_with(|| {
            let ((outcomes, longest_run, run), last) = (Default::default(), result);
            standings.push(Standing { player, friend, outcomes, longest_run, last, run });
            standings.len() - 1
        });
        let standing = &mut standings[place];
        standing.outcomes.count(match result.outcome {
            Outcome::Win if standing.player != player => Outcome::Loss,
            Outcome::Loss if standing.player != player => Outcome::Win,
            outcome => outcome,
        });
        standing.run = if result.outcome == Outcome::Loss { 0 } else { standing.run + 1 };
        standing.longest_run = standing.longest_run.max(standing.run);
        standing.last = result;
    }
    standings
}

/// Whether a result beats all the others in its table: by its score, or by the run that it extends.
/// A table's first result must be a win.
pub fn is_new_best(archive: &Archive, result: &ArchivedResult) -> bool {
    let table = result.table();
    let others = || ranked(archive, table).filter(|other| other.id != result.id);
    let longest = |all: Vec<Standing<'_>>| all.iter().map(|standing| standing.longest_run).max();
    let worth_telling = result.outcome == Outcome::Win || others().next().is_some();
    let before = || tally(archive, table, others());
    let beats_all = match Ranking::of(table) {
        Ranking::Scores => others().all(|other| other.score < result.score),
        Ranking::Players => longest(standings(archive, table)) > longest(before()),
        Ranking::Pairs => false,
    };
    result.is_ranked() && worth_telling && beats_all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::RulesetId;
    use crate::history::event::{Abandon, Event};
    use crate::history::id::Id;
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::result::{GameResult, Play};
    use crate::history::testing::{LEVEL_2, minute, tictactoe, ufo};

    fn archive(results: impl IntoIterator<Item = GameResult>) -> Archive {
        results.into_iter().map(Event::Result).collect()
    }

    fn last_is_new_best(archive: &Archive) -> bool {
        is_new_best(archive, archive.results().last().unwrap())
    }

    #[test]
    fn an_equal_score_ranks_below_the_earlier_and_is_no_new_best() {
        let mut archive = archive([ufo("Bo", 500, 2), ufo("Ann", 500, 1), ufo("Cy", 20, 0)]);
        let table = ufo("", 0, 0).table();
        let names: Vec<_> = scores(&archive, table).iter().map(|result| &result.player).collect();
        assert_eq!(names, ["Ann", "Bo", "Cy"]);
        assert!(!last_is_new_best(&archive));
        archive.extend([Event::Result(ufo("Bo", 501, 3))]);
        assert!(last_is_new_best(&archive));
    }

    #[test]
    fn results_of_different_rulesets_are_in_different_tables() {
        let (first, mut second) = (ufo("Ann", 5, 0), ufo("Bo", 900, 1));
        let Play::Ufo { ruleset, .. } = &mut second.play else { unreachable!() };
        *ruleset = RulesetId(2);
        let tables = [first.table(), second.table()];
        let archive = archive([first, second]);
        let players = |table| {
            Vec::from_iter(scores(&archive, table).iter().map(|result| result.player.as_str()))
        };
        assert_eq!(tables.map(players), [["Ann"], ["Bo"]]);
    }

    #[test]
    fn an_unranked_game_is_kept_but_in_no_table() {
        let archive = archive([GameResult { ranked: false, ..ufo("Ann", 900, 0) }]);
        assert_eq!(summary(&archive, archive.results().next().unwrap().table()).1, None);
        assert!(!last_is_new_best(&archive));
    }

    #[test]
    fn a_loss_or_an_abandoned_game_ends_a_run() {
        let outcomes = [Win, Draw, Loss, Win, Win, Draw, Win];
        let mut archive = archive((0..).zip(outcomes).map(|(i, o)| tictactoe("Ann", o, 2 * i)));
        let [standing] = &standings(&archive, LEVEL_2)[..] else { panic!("one player") };
        assert_eq!(
            (standing.outcomes, standing.longest_run),
            (Outcomes { won: 4, drawn: 2, lost: 1 }, 4)
        );
        assert!(last_is_new_best(&archive));

        let abandon =
            Abandon { id: Id::random(), at: minute(9), player: "Ann".into(), table: LEVEL_2 };
        archive.extend([Event::Abandon(abandon)]);
        assert_eq!(standings(&archive, LEVEL_2)[0].longest_run, 2);
        assert!(!last_is_new_best(&archive));
    }

    #[test]
    fn two_friends_share_one_line_whoever_moves_first() {
        let games =
            [("Ann", "Bo", Loss), ("Bo", "Ann", Win), ("Bo", "Ann", Loss), ("Ann", "Bo", Draw)];
        let archive = archive((0..).zip(games).map(|(at, (player, friend, outcome))| GameResult {
            friend: Some(friend.into()),
            ..tictactoe(player, outcome, at)
        }));
        let [standing] = &standings(&archive, LEVEL_2)[..] else { panic!("one pair") };
        assert_eq!((standing.player, standing.friend), ("Bo", Some("Ann")));
        assert_eq!(standing.outcomes, Outcomes { won: 2, drawn: 1, lost: 1 });
    }
}
