//! One player's best in each table that they have played.

use std::collections::BTreeMap;

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::player::PlayerKey;
use super::rankings::{self, Ranking};
use super::table::ScoreTable;

/// The best that a player has done in one table. All the Dailies of a mode count as one.
#[derive(Debug)]
pub struct Best<'a> {
    /// The game in which they did it. Between friends, it is the latest game.
    pub result: &'a ArchivedResult,
    /// Their best score, or their longest run without a loss, or their wins against friends.
    pub mark: i32,
    /// How many ranked games they have played there.
    pub games: usize,
}

/// A player's bests, in the order of the tables. A guest has none.
pub fn of(archive: &Archive, player: PlayerKey) -> Vec<Best<'_>> {
    if player.is_guest() {
        return Vec::new();
    }

    let mut tables: BTreeMap<ScoreTable, Vec<&ArchivedResult>> = BTreeMap::new();
    for result in archive.results_of(player).filter(|result| result.is_ranked()) {
        tables.entry(result.table().on_any_day()).or_default().push(result);
    }
    tables.into_iter().filter_map(|(table, games)| best_in(archive, table, player, games)).collect()
}

/// `None` if none of the games can have a place in the table.
fn best_in<'a>(
    archive: &Archive,
    table: ScoreTable,
    player: PlayerKey,
    results: Vec<&'a ArchivedResult>,
) -> Option<Best<'a>> {
    let latest = *results.last()?;
    let standings = rankings::standings(archive, table, results);
    let first = standings.first()?;
    let games = standings.iter().map(|standing| standing.games.len()).sum();

    if Ranking::of(table) != Ranking::Pairs {
        return Some(Best { result: first.best, mark: first.mark(), games });
    }

    // A pair's outcomes are its leader's.
    let mut wins = 0;
    for pair in &standings {
        wins += if pair.player == player { pair.outcomes.won } else { pair.outcomes.lost };
    }
    Some(Best { result: latest, mark: wins as i32, games })
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::history::event::Event;
    use crate::history::result::{GameResult, Outcome, Play};
    use crate::history::testing::{daily, tictactoe, ufo};

    /// The mark and the number of games of each of a player's bests.
    fn bests(results: impl IntoIterator<Item = GameResult>, name: &str) -> Vec<(i32, usize)> {
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        of(&archive, PlayerKey::of(name)).iter().map(|best| (best.mark, best.games)).collect()
    }

    #[test]
    fn each_table_has_the_players_own_best_ranked_game() {
        let results = [
            ufo("Ann", 30, 0),
            ufo("Ann", 20, 1),
            ufo("Bo", 90, 2),
            GameResult { ranked: false, ..ufo("Ann", 80, 3) },
            tictactoe("Ann", Outcome::Draw, 4),
            ufo("Guest", 10, 5),
        ];

        assert_eq!(bests(results.clone(), "Ann"), [(1, 1), (30, 2)]);
        assert_eq!(bests(results, "Guest"), []);
    }

    #[test]
    fn the_dailies_of_all_days_have_one_best() {
        let mut later = GameResult { score: Some(250), ..daily("Ann", 1) };
        let Play::Ufo { daily: day, .. } = &mut later.play else { unreachable!() };
        *day = Some(date(2026, 3, 2));

        assert_eq!(bests([daily("Ann", 0), later], "Ann"), [(250, 2)]);
    }

    #[test]
    fn wins_against_all_friends_are_added_up_from_either_side() {
        let game = |player, friend: &str, outcome, at| GameResult {
            friend: Some(friend.into()),
            play: tictactoe_between_friends(),
            ..tictactoe(player, outcome, at)
        };
        let results = [
            game("Ann", "Bo", Outcome::Win, 0),
            game("Cy", "Ann", Outcome::Loss, 1),
            game("Cy", "Ann", Outcome::Win, 2),
            game("Cy", "Ann", Outcome::Win, 3),
        ];

        assert_eq!(bests(results, "Ann"), [(2, 4)]);
    }

    fn tictactoe_between_friends() -> Play {
        let mut transcript = crate::history::testing::transcript("1 4 2 5 3");
        transcript.setup.opponent = crate::games::duel::Opponent::Friend;
        Play::Board(transcript)
    }
}
