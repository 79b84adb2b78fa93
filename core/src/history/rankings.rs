//! The score tables. Only ranked results count, and of equals the earlier comes first.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use fnv::FnvHashMap;

use super::archive::{Archive, ArchivedResult};
use super::player::PlayerKey;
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
            ScoreTable::Ufo(contest) if contest.is_between_friends => Self::Pairs,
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

/// Form compares a player's latest scores with this many before them.
const FORM_GAMES: usize = 5;

/// A player's results in one table, or two friends' against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    pub player: PlayerKey,
    pub friend: Option<PlayerKey>,
    pub outcomes: Outcomes,
    /// The longest run of games against the computer without a loss, and the one under way.
    pub longest_run: u32,
    pub run: u32,
    /// The game with the best score or, with no scores, the one that completed the longest run.
    pub best: &'a ArchivedResult,
    /// Oldest first.
    pub games: Vec<&'a ArchivedResult>,
}

impl Standing<'_> {
    /// What a record is measured in: the best score, or else the longest run.
    pub fn mark(&self) -> i32 {
        self.best.score.unwrap_or(self.longest_run as i32)
    }

    /// Whether the latest scores are higher than those before them. Equal with too few games.
    pub fn form(&self) -> Ordering {
        let sum = |games: &[&ArchivedResult]| {
            games.iter().flat_map(|it| it.score).map(i64::from).sum::<i64>()
        };
        let mut blocks = self.games.rchunks_exact(FORM_GAMES).map(sum);
        blocks.next().zip(blocks.next()).map_or(Ordering::Equal, |(late, early)| late.cmp(&early))
    }
}

/// A table's results, oldest first.
pub fn ranked(archive: &Archive, table: ScoreTable) -> impl Iterator<Item = &ArchivedResult> {
    let game = table.game();
    archive
        .results()
        .filter(move |result| result.game == game && result.is_ranked() && result.table() == table)
}

/// The result with a table's highest score.
pub fn best(archive: &Archive, table: ScoreTable) -> Option<&ArchivedResult> {
    ranked(archive, table).min_by_key(|result| Reverse(result.score))
}

/// The standing that has the best mark. Of equals, whoever got there first.
pub fn record<'s, 'a>(standings: &'s [Standing<'a>]) -> Option<&'s Standing<'a>> {
    standings.iter().min_by_key(|standing| (Reverse(standing.mark()), standing.best.place()))
}

/// A standing for each player or pair in some results of `table`, the best first. A pair has its
/// leader first.
pub fn standings<'a>(
    archive: &Archive,
    table: ScoreTable,
    results: impl IntoIterator<Item = &'a ArchivedResult>,
) -> Vec<Standing<'a>> {
    let mut standings = tally(archive, table, results);
    for standing in standings.iter_mut().filter(|it| it.outcomes.lost > it.outcomes.won) {
        if let Some(friend) = &mut standing.friend {
            std::mem::swap(friend, &mut standing.player);
            standing.outcomes = standing.outcomes.reversed();
        }
    }
    if Ranking::of(table) == Ranking::Scores {
        standings.sort_by_key(|it| (Reverse(it.mark()), it.best.place()));
    } else {
        standings
            .sort_by_key(|it| (Reverse((it.outcomes.won, it.outcomes.drawn)), it.outcomes.lost));
    }
    standings
}

/// The standings of every table that has a ranked result, in no order.
pub fn all_tables(archive: &Archive) -> impl Iterator<Item = (ScoreTable, Vec<Standing<'_>>)> {
    let mut tables = HashMap::<_, Vec<_>>::new();
    archive
        .results()
        .filter(|it| it.is_ranked())
        .for_each(|it| tables.entry(it.table()).or_default().push(it));
    tables.into_iter().map(|(table, results)| (table, standings(archive, table, results)))
}

fn tally<'a>(
    archive: &Archive,
    table: ScoreTable,
    results: impl IntoIterator<Item = &'a ArchivedResult>,
) -> Vec<Standing<'a>> {
    let (mut standings, mut places) =
        (Vec::<Standing<'a>>::new(), FnvHashMap::<_, usize>::default());
    let mut abandons = archive.abandons().iter().filter(|a| a.table == table).peekable();
    // A merge can leave a game that someone played against themselves.
    for result in results.into_iter().filter(|it| it.friend_key != Some(it.player_key)) {
        while let Some(abandon) = abandons.next_if(|abandon| abandon.at < result.finished) {
            if let Some(&place) = places.get(&(PlayerKey::of(&abandon.player), None)) {
                standings[place].run = 0;
            }
        }
        let (player, friend) = (result.player_key, result.friend_key);
        let key =
            friend.map_or((player, None), |friend| (player.min(friend), Some(player.max(friend))));
        let place = *places.entry(key).or_insert_with(|| {
            let (outcomes, longest_run, run, games) = Default::default();
            standings.push(Standing {
                player,
                friend,
                outcomes,
                longest_run,
                run,
                best: result,
                games,
            });
            standings.len() - 1
        });
        let standing = &mut standings[place];
        standing.outcomes.count(if standing.player == player {
            result.outcome
        } else {
            result.outcome.reversed()
        });
        standing.run = if result.outcome == Outcome::Loss { 0 } else { standing.run + 1 };
        if result.score.map_or(standing.run > standing.longest_run, |score| score > standing.mark())
        {
            standing.best = result;
        }
        standing.longest_run = standing.longest_run.max(standing.run);
        standing.games.push(result);
    }
    standings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::RulesetId;
    use crate::history::event::{Abandon, Event};
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::result::{GameResult, Play};
    use crate::history::testing::{LEVEL_2, minute, tictactoe, ufo};

    fn archive(results: impl IntoIterator<Item = GameResult>) -> Archive {
        results.into_iter().map(Event::Result).collect()
    }

    fn whole(archive: &Archive, table: ScoreTable) -> Vec<Standing<'_>> {
        standings(archive, table, ranked(archive, table))
    }

    fn names(archive: &Archive, table: ScoreTable) -> Vec<&str> {
        whole(archive, table).iter().map(|it| it.best.player.as_str()).collect()
    }

    #[test]
    fn each_player_ranks_once_by_their_best_and_of_equals_the_earlier_is_first() {
        let archive =
            archive([ufo("Bo", 500, 2), ufo("Ann", 500, 1), ufo("Cy", 20, 0), ufo("ann", 90, 3)]);
        assert_eq!(names(&archive, ufo("", 0, 0).table()), ["Ann", "Bo", "Cy"]);
    }

    #[test]
    fn form_needs_ten_games_and_compares_the_last_five_with_the_five_before() {
        let form = |scores: &[i32]| {
            let archive = archive((0..).zip(scores).map(|(at, &score)| ufo("Ann", score, at)));
            whole(&archive, ufo("", 0, 0).table())[0].form()
        };
        assert_eq!(form(&[1, 1, 1, 1, 1, 2, 2, 2, 2]), Ordering::Equal);
        assert_eq!(form(&[99, 1, 1, 1, 1, 1, 2, 2, 2, 2, 0]), Ordering::Greater);
    }

    #[test]
    fn results_of_different_rulesets_are_in_different_tables() {
        let (first, mut second) = (ufo("Ann", 5, 0), ufo("Bo", 900, 1));
        let Play::Ufo { ruleset, .. } = &mut second.play else { unreachable!() };
        *ruleset = RulesetId(2);
        let tables = [first.table(), second.table()];
        let archive = archive([first, second]);
        assert_eq!(tables.map(|table| names(&archive, table)), [["Ann"], ["Bo"]]);
    }

    #[test]
    fn an_unranked_game_is_kept_but_in_no_table() {
        let archive = archive([GameResult { ranked: false, ..ufo("Ann", 900, 0) }]);
        assert_eq!((archive.results().count(), all_tables(&archive).count()), (1, 0));
    }

    #[test]
    fn a_loss_or_an_abandoned_game_ends_a_run() {
        let outcomes = [Win, Draw, Loss, Win, Win, Draw, Win];
        let mut archive = archive((0..).zip(outcomes).map(|(i, o)| tictactoe("Ann", o, 2 * i)));
        let [standing] = &whole(&archive, LEVEL_2)[..] else { panic!("one player") };
        assert_eq!(
            (standing.outcomes, standing.longest_run),
            (Outcomes { won: 4, drawn: 2, lost: 1 }, 4)
        );

        let abandon = Abandon {
            id: crate::testing::fresh_id(),
            at: minute(9),
            player: "Ann".into(),
            table: LEVEL_2,
        };
        archive.extend([Event::Abandon(abandon)]);
        assert_eq!(whole(&archive, LEVEL_2)[0].longest_run, 2);
    }

    #[test]
    fn two_friends_share_one_line_whoever_moves_first() {
        let games =
            [("Ann", "Bo", Loss), ("Bo", "Ann", Win), ("Bo", "Ann", Loss), ("Ann", "Bo", Draw)];
        let archive = archive((0..).zip(games).map(|(at, (player, friend, outcome))| GameResult {
            friend: Some(friend.into()),
            ..tictactoe(player, outcome, at)
        }));
        let [standing] = &whole(&archive, LEVEL_2)[..] else { panic!("one pair") };
        assert_eq!(
            (standing.player, standing.friend),
            (PlayerKey::of("Bo"), Some(PlayerKey::of("Ann")))
        );
        assert_eq!(standing.outcomes, Outcomes { won: 2, drawn: 1, lost: 1 });
    }
}
