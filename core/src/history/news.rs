//! What a finished game has changed in its table.

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::player::PlayerKey;
use super::rankings::{self, Ranking, Standing};
use super::result::Outcome;
use super::table::ScoreTable;

/// How a result compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// It is the table's best.
    Record {
        /// Who held the record before. `None` if nobody did, or the same player.
        from: Option<PlayerKey>,
    },
    /// It doesn't beat the table's best.
    Behind {
        /// How far it is below the record; 0 if it equals it.
        short: u32,
        /// Who holds the record. It may be the same player.
        holder: PlayerKey,
        /// Whether it beats all of the player's earlier results, of which there must be one.
        is_personal_best: bool,
    },
}

impl News {
    /// Compares a result with those before it in its table. `None` for an unranked game, one
    /// between friends, or one that takes no place in the table.
    ///
    /// A game with no score is measured by the run that it extends, and has only good news.
    pub fn of(archive: &Archive, result: &ArchivedResult) -> Option<Self> {
        let table = result.table();
        if !result.is_ranked() || Ranking::of(table) == Ranking::Pairs {
            return None;
        }
        if !rankings::can_place(result) {
            return None;
        }

        let player = result.player_key;
        let mark = match result.score {
            Some(score) => score,
            None => {
                let after = standings_before(archive, table, result.place() + 1);
                standing_of(&after, player)?.run as i32
            }
        };

        let before = standings_before(archive, table, result.place());
        let Some(record) = rankings::record(&before) else {
            // In an empty table, only a win is news.
            let is_won = result.outcome == Outcome::Win;
            return if is_won { Some(Self::Record { from: None }) } else { None };
        };
        if mark > record.mark() {
            let from = if record.player == player { None } else { Some(record.player) };
            return Some(Self::Record { from });
        }

        let is_personal_best = standing_of(&before, player).is_some_and(|own| mark > own.mark());
        if result.score.is_none() && !is_personal_best {
            return None;
        }
        let short = record.mark().abs_diff(mark);
        Some(Self::Behind { short, holder: record.player, is_personal_best })
    }
}

/// A table's standings as they were before the result at `place` in the archive.
fn standings_before(archive: &Archive, table: ScoreTable, place: usize) -> Vec<Standing<'_>> {
    let results = rankings::ranked(archive, table).take_while(|result| result.place() < place);
    rankings::standings(archive, table, results)
}

fn standing_of<'s, 'a>(
    standings: &'s [Standing<'a>],
    player: PlayerKey,
) -> Option<&'s Standing<'a>> {
    standings.iter().find(|standing| standing.player == player)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::event::Event;
    use crate::history::result::GameResult;
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::testing::{loss_on_time, reversi_loss, tictactoe, ufo};

    fn all_news(results: impl IntoIterator<Item = GameResult>) -> Vec<Option<News>> {
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        archive.results().map(|result| News::of(&archive, result)).collect()
    }

    #[test]
    fn a_score_takes_a_record_is_a_personal_best_or_falls_short_and_an_equal_one_is_no_record() {
        let [ann, bo] = ["Ann", "Bo"].map(PlayerKey::of);
        let behind = |short, holder, is_personal_best| {
            Some(News::Behind { short, holder, is_personal_best })
        };
        let record = |from| Some(News::Record { from });

        let games = [("Ann", 500), ("Bo", 300), ("Bo", 500), ("Bo", 501), ("Bo", 400), ("Bo", 600)];
        let news = all_news((0..).zip(games).map(|(at, (name, score))| ufo(name, score, at)));
        assert_eq!(
            news,
            [
                record(None),
                behind(200, ann, false),
                behind(0, ann, true),
                record(Some(ann)),
                behind(101, bo, false),
                record(None)
            ]
        );
    }

    #[test]
    fn a_run_is_news_only_when_it_is_the_longest_and_an_unranked_game_never() {
        let outcomes = [Loss, Win, Loss, Win, Draw];
        let ranked = (0..).zip(outcomes).map(|(at, outcome)| tictactoe("Ann", outcome, at));
        let unranked = GameResult { ranked: false, ..tictactoe("Ann", Win, 9) };

        let news = all_news(ranked.chain([unranked]));
        let has_news: Vec<bool> = news.iter().map(Option::is_some).collect();
        assert_eq!(has_news, [false, true, false, false, true, false]);
    }

    #[test]
    fn a_loss_on_time_is_no_news_and_no_record_to_beat() {
        let news =
            all_news([loss_on_time("Ann", 0), reversi_loss("Bo", 30, 1), loss_on_time("Bo", 2)]);

        assert_eq!(news, [None, None, None]);
    }
}
