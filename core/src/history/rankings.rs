//! The score tables. Only ranked results count, and of equals the earlier comes first.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::player::PlayerKey;
use super::result::Outcome;
use super::table::ScoreTable;
use crate::games::Scoring;
use crate::games::duel::Opponent;

/// A player's form compares this many of their latest scores with as many before them.
const FORM_GAMES: usize = 5;

/// How a table is ranked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ranking {
    /// Players, or pairs who play together, by their best scores.
    Scores,
    /// Players, by their wins, draws and losses.
    Players,
    /// Pairs of friends, by the leader's wins, draws and losses.
    Pairs,
}

impl Ranking {
    /// How `table` is ranked.
    pub fn of(table: ScoreTable) -> Self {
        let is_between_rivals = match table {
            ScoreTable::Board(_, opponent) => opponent == Opponent::Friend,
            ScoreTable::Ufo(contest) => contest.is_between_friends && !contest.is_cooperative(),
        };
        if is_between_rivals {
            return Self::Pairs;
        }

        match table.game().info().scoring {
            Scoring::Outcome => Self::Players,
            Scoring::Lead | Scoring::Points => Self::Scores,
        }
    }
}

/// A count of wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcomes {
    /// How many games were won.
    pub won: u32,
    /// How many games were drawn.
    pub drawn: u32,
    /// How many games were lost.
    pub lost: u32,
}

impl Outcomes {
    /// Counts one more game.
    pub(super) fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Draw => self.drawn += 1,
            Outcome::Loss => self.lost += 1,
        }
    }

    /// The other side's outcomes.
    fn reversed(self) -> Self {
        Self { won: self.lost, drawn: self.drawn, lost: self.won }
    }
}

/// A player's results in one table, or two friends' against each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing<'a> {
    /// The player, or the leader of a pair.
    pub player: PlayerKey,
    /// The other of a pair.
    pub friend: Option<PlayerKey>,
    /// How the games ended for `player`.
    pub outcomes: Outcomes,
    /// The longest run of games against the computer. A loss or an abandoned game ends a run.
    pub longest_run: u32,
    /// The run as it stood after the latest result.
    pub(super) run: u32,
    /// The game with the best score or, with no scores, the one that completed the longest run.
    pub best: &'a ArchivedResult,
    /// The results that are counted, oldest first.
    pub games: Vec<&'a ArchivedResult>,
}

impl<'a> Standing<'a> {
    /// A standing for whoever played `first`, which has yet to be added.
    fn new(first: &'a ArchivedResult) -> Self {
        Self {
            player: first.player_key,
            friend: first.friend_key,
            outcomes: Outcomes::default(),
            longest_run: 0,
            run: 0,
            best: first,
            games: Vec::new(),
        }
    }

    /// Whether it is the standing of whoever played `result`.
    pub(super) fn is_of(&self, result: &ArchivedResult) -> bool {
        entrant(self.best) == entrant(result)
    }

    /// What a record is measured in: the best score, or else the longest run.
    pub fn mark(&self) -> i32 {
        self.best.score.unwrap_or(self.longest_run as i32)
    }

    /// How the latest scores compare with those before them. `Equal` if there are too few games.
    pub fn form(&self) -> Ordering {
        let total = |games: &[&ArchivedResult]| -> i64 {
            games.iter().filter_map(|game| game.score).map(i64::from).sum()
        };

        let mut blocks = self.games.rchunks_exact(FORM_GAMES);
        match (blocks.next(), blocks.next()) {
            (Some(latest), Some(earlier)) => total(latest).cmp(&total(earlier)),
            _ => Ordering::Equal,
        }
    }

    /// Counts a result that is later than all so far.
    fn add(&mut self, result: &'a ArchivedResult) {
        self.outcomes.add(result.outcome_for(self.player));
        self.run = if result.outcome == Outcome::Loss { 0 } else { self.run + 1 };

        let is_best = match result.score {
            Some(score) => score > self.mark(),
            None => self.run > self.longest_run,
        };
        if is_best {
            self.best = result;
        }

        self.longest_run = self.longest_run.max(self.run);
        self.games.push(result);
    }

    /// Makes `player` the one of a pair who has won more.
    fn put_leader_first(&mut self) {
        if let Some(friend) = &mut self.friend
            && !self.best.is_cooperative()
            && self.outcomes.lost > self.outcomes.won
        {
            std::mem::swap(friend, &mut self.player);
            self.outcomes = self.outcomes.reversed();
        }
    }

    /// Sorts the highest mark first, and of equals the one that was made first.
    fn key_by_mark(&self) -> (Reverse<i32>, usize) {
        (Reverse(self.mark()), self.best.place())
    }
}

/// Whether a result can have a place in its table. In a table of scores, that takes a score.
pub(super) fn can_place(result: &ArchivedResult) -> bool {
    result.counted_score().is_some() || Ranking::of(result.table()) != Ranking::Scores
}

/// A table's ranked results, oldest first.
pub fn ranked(archive: &Archive, table: ScoreTable) -> impl Iterator<Item = &ArchivedResult> {
    archive.results().filter(move |result| result.is_ranked() && result.table() == table)
}

/// The result with a table's highest score.
pub fn best(archive: &Archive, table: ScoreTable) -> Option<&ArchivedResult> {
    // `max_by_key` would give the last of equals.
    let placed = ranked(archive, table).filter(|result| can_place(result));
    placed.min_by_key(|result| Reverse(result.score))
}

/// The standing that has the best mark. Of equals, it is the one that got there first.
pub fn record<'s, 'a>(standings: &'s [Standing<'a>]) -> Option<&'s Standing<'a>> {
    standings.iter().min_by_key(|standing| standing.key_by_mark())
}

/// A standing for each player or pair in `results`, the best first.
///
/// The results must be of `table`, and oldest first.
pub fn standings<'a>(
    archive: &Archive,
    table: ScoreTable,
    results: impl IntoIterator<Item = &'a ArchivedResult>,
) -> Vec<Standing<'a>> {
    let mut standings = tally(archive, table, results);
    for standing in &mut standings {
        standing.put_leader_first();
    }

    match Ranking::of(table) {
        Ranking::Scores => standings.sort_by_key(Standing::key_by_mark),
        Ranking::Players | Ranking::Pairs => standings.sort_by_key(|standing| {
            let Outcomes { won, drawn, lost } = standing.outcomes;
            (Reverse(won), Reverse(drawn), lost)
        }),
    }
    standings
}

/// The standings of every table that has a ranked result, in no order.
pub fn all_tables(archive: &Archive) -> impl Iterator<Item = (ScoreTable, Vec<Standing<'_>>)> {
    let mut tables: HashMap<ScoreTable, Vec<&ArchivedResult>> = HashMap::new();
    for result in archive.results().filter(|result| result.is_ranked()) {
        tables.entry(result.table()).or_default().push(result);
    }
    tables.into_iter().map(|(table, results)| (table, standings(archive, table, results)))
}

/// A player alone, or two friends in an order that doesn't depend on who moved first.
type Entrant = (PlayerKey, Option<PlayerKey>);

fn entrant(result: &ArchivedResult) -> Entrant {
    let player = result.player_key;
    match result.friend_key {
        Some(friend) => (player.min(friend), Some(player.max(friend))),
        None => (player, None),
    }
}

/// A standing for each player or pair, in the order in which they first played.
fn tally<'a>(
    archive: &Archive,
    table: ScoreTable,
    results: impl IntoIterator<Item = &'a ArchivedResult>,
) -> Vec<Standing<'a>> {
    let mut standings: Vec<Standing<'a>> = Vec::new();
    let mut indices: FxHashMap<Entrant, usize> = FxHashMap::default();
    let mut abandons =
        archive.abandons().iter().filter(|abandon| abandon.table == table).peekable();

    for result in results {
        if !can_place(result) {
            continue;
        }

        // Merging two players can leave a game that someone played against themselves.
        if result.friend_key == Some(result.player_key) {
            continue;
        }

        // An abandoned game ends its player's run.
        while let Some(abandon) = abandons.next_if(|abandon| abandon.order < result.order) {
            if let Some(&index) = indices.get(&(PlayerKey::of(&abandon.player), None)) {
                standings[index].run = 0;
            }
        }

        let index = *indices.entry(entrant(result)).or_insert_with(|| {
            standings.push(Standing::new(result));
            standings.len() - 1
        });
        standings[index].add(result);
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
    use crate::history::testing::{LEVEL_2, loss_on_time, minute, reversi_loss, tictactoe, ufo};

    fn archive(results: impl IntoIterator<Item = GameResult>) -> Archive {
        results.into_iter().map(Event::Result).collect()
    }

    fn all_standings(archive: &Archive, table: ScoreTable) -> Vec<Standing<'_>> {
        standings(archive, table, ranked(archive, table))
    }

    fn names(archive: &Archive, table: ScoreTable) -> Vec<&str> {
        all_standings(archive, table).iter().map(|standing| standing.best.player.as_str()).collect()
    }

    fn ufo_table() -> ScoreTable {
        ufo("", 0, 0).table()
    }

    #[test]
    fn each_player_ranks_once_by_their_best_and_of_equals_the_earlier_is_first() {
        let archive =
            archive([ufo("Bo", 500, 2), ufo("Ann", 500, 1), ufo("Cy", 20, 0), ufo("ann", 90, 3)]);
        assert_eq!(names(&archive, ufo_table()), ["Ann", "Bo", "Cy"]);
    }

    #[test]
    fn form_needs_ten_games_and_compares_the_last_five_with_the_five_before() {
        let form = |scores: &[i32]| {
            let archive = archive((0..).zip(scores).map(|(at, &score)| ufo("Ann", score, at)));
            all_standings(&archive, ufo_table())[0].form()
        };
        assert_eq!(form(&[1, 1, 1, 1, 1, 2, 2, 2, 2]), Ordering::Equal);
        assert_eq!(form(&[99, 1, 1, 1, 1, 1, 2, 2, 2, 2, 0]), Ordering::Greater);
    }

    #[test]
    fn results_of_different_rulesets_are_in_different_tables() {
        let first = ufo("Ann", 5, 0);
        let mut second = ufo("Bo", 900, 1);
        let Play::Ufo { ruleset, .. } = &mut second.play else { unreachable!() };
        *ruleset = RulesetId(2);

        let tables = [first.table(), second.table()];
        let archive = archive([first, second]);
        assert_eq!(tables.map(|table| names(&archive, table)), [["Ann"], ["Bo"]]);
    }

    #[test]
    fn an_unranked_game_is_kept_but_in_no_table() {
        let archive = archive([GameResult { ranked: false, ..ufo("Ann", 900, 0) }]);
        assert_eq!(archive.results().count(), 1);
        assert_eq!(all_tables(&archive).count(), 0);
    }

    #[test]
    fn a_loss_or_an_abandoned_game_ends_a_run() {
        let outcomes = [Win, Draw, Loss, Win, Win, Draw, Win];
        let minutes = (0..).step_by(2);
        let results = minutes.zip(outcomes).map(|(at, outcome)| tictactoe("Ann", outcome, at));
        let mut archive = archive(results);
        let [standing] = &all_standings(&archive, LEVEL_2)[..] else { panic!("one player") };
        assert_eq!(standing.outcomes, Outcomes { won: 4, drawn: 2, lost: 1 });
        assert_eq!(standing.longest_run, 4);

        let abandon = Abandon {
            id: crate::testing::fresh_id(),
            at: minute(9),
            player: "Ann".into(),
            table: LEVEL_2,
        };
        archive.extend([Event::Abandon(abandon)]);
        assert_eq!(all_standings(&archive, LEVEL_2)[0].longest_run, 2);
    }

    #[test]
    fn two_friends_share_one_line_whoever_moves_first() {
        let games =
            [("Ann", "Bo", Loss), ("Bo", "Ann", Win), ("Bo", "Ann", Loss), ("Ann", "Bo", Draw)];
        let archive = archive((0..).zip(games).map(|(at, (player, friend, outcome))| GameResult {
            friend: Some(friend.into()),
            ..tictactoe(player, outcome, at)
        }));

        let [standing] = &all_standings(&archive, LEVEL_2)[..] else { panic!("one pair") };
        assert_eq!(standing.player, PlayerKey::of("Bo"));
        assert_eq!(standing.friend, Some(PlayerKey::of("Ann")));
        assert_eq!(standing.outcomes, Outcomes { won: 2, drawn: 1, lost: 1 });
    }

    #[test]
    fn a_loss_on_time_takes_no_place_even_if_it_was_stored_with_a_score() {
        let table = loss_on_time("", 0).table();
        let archive = archive([
            loss_on_time("Ann", 0),
            GameResult { score: Some(-2), ..loss_on_time("Bo", 1) },
            loss_on_time("Cy", 2),
            reversi_loss("Cy", 30, 3),
        ]);

        assert_eq!(names(&archive, table), ["Cy"]);
        assert_eq!(all_standings(&archive, table)[0].mark(), -30);
        assert_eq!(best(&archive, table).unwrap().score, Some(-30));
    }
}
