//! What a finished game has achieved.

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::player::PlayerKey;
use super::rankings::{self, Ranking, Standing};
use super::result::Outcome;
use super::table::ScoreTable;
use crate::games::Scoring;

/// A gap in points is small up to this percentage of the score to beat.
const SMALL_GAP_PERCENT: u32 = 5;
/// A gap in the final lead is small up to this many pieces.
const SMALL_GAP_IN_LEAD: u32 = 4;

/// What is worth saying about a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// It is the table's best.
    Record {
        /// Who held the record before. `None` if nobody did, or the same player.
        from: Option<PlayerKey>,
    },
    /// It beats all of the player's earlier results, of which there must be one.
    PersonalBest,
    /// It comes close to the record, or to the player's own best.
    Close {
        /// How far it is below that; 0 if it equals it.
        short: u32,
        /// Who holds the record. `None` if the player's own best is meant.
        holder: Option<PlayerKey>,
    },
}

impl News {
    /// Compares a result with those before it in its table. Only a ranked game is compared, and
    /// not one between rivals.
    ///
    /// A game with no score is measured by the run that it extends, and has only good news.
    pub fn of(archive: &Archive, result: &ArchivedResult) -> Option<Self> {
        let table = result.table();
        let is_between_rivals = Ranking::of(table) == Ranking::Pairs;
        if is_between_rivals || !result.is_ranked() || !rankings::can_place(result) {
            return None;
        }

        let mark = match result.score {
            Some(score) => score,
            None => {
                let after = standings_before(archive, table, result.place() + 1);
                standing_of(&after, result)?.run as i32
            }
        };

        let before = standings_before(archive, table, result.place());
        let Some(record) = rankings::record(&before) else {
            // The first result in a table is its record, unless it has nothing to show.
            let is_achievement = mark > 0 || result.outcome == Outcome::Win;
            return if is_achievement { Some(Self::Record { from: None }) } else { None };
        };
        let holder = if record.is_of(result) { None } else { Some(record.player) };
        if mark > record.mark() {
            return Some(Self::Record { from: holder });
        }

        // A player's first game in a table is measured against nobody.
        let own_best = standing_of(&before, result)?.mark();
        if mark > own_best {
            return Some(Self::PersonalBest);
        }

        for (target, holder) in [(record.mark(), holder), (own_best, None)] {
            let short = target.abs_diff(mark);
            if is_worth_mentioning(result, short, target) {
                return Some(Self::Close { short, holder });
            }
        }
        None
    }

    /// Whether it is something to celebrate.
    pub fn is_good(self) -> bool {
        !matches!(self, Self::Close { .. })
    }
}

/// Whether a result that is `short` of `target` is close enough to encourage another try.
fn is_worth_mentioning(result: &ArchivedResult, short: u32, target: i32) -> bool {
    match result.game.info().scoring {
        Scoring::Outcome => false,
        Scoring::Lead => result.outcome != Outcome::Loss && short <= SMALL_GAP_IN_LEAD,
        Scoring::Points => {
            target > 0 && u64::from(short) * 100 <= target as u64 * u64::from(SMALL_GAP_PERCENT)
        }
    }
}

/// A table's standings as they were before the result at `place` in the archive.
fn standings_before(archive: &Archive, table: ScoreTable, place: usize) -> Vec<Standing<'_>> {
    let results = rankings::ranked(archive, table).take_while(|result| result.place() < place);
    rankings::standings(archive, table, results)
}

fn standing_of<'s, 'a>(
    standings: &'s [Standing<'a>],
    result: &ArchivedResult,
) -> Option<&'s Standing<'a>> {
    standings.iter().find(|standing| standing.is_of(result))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{Opponent, Setup, Transcript};
    use crate::history::event::Event;
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::result::{GameResult, Play};
    use crate::history::series::Series;
    use crate::history::testing::{loss_on_time, reversi_loss, tictactoe, ufo};

    const FIRST_RECORD: Option<News> = Some(News::Record { from: None });

    fn all_news(results: impl IntoIterator<Item = GameResult>) -> Vec<Option<News>> {
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        archive.results().map(|result| News::of(&archive, result)).collect()
    }

    /// The news of the last of these games of Hit UFO.
    fn last_news(games: &[(&str, i32)]) -> Option<News> {
        let results = (0..).zip(games).map(|(at, &(name, score))| ufo(name, score, at));
        all_news(results).pop().unwrap()
    }

    #[test]
    fn a_score_takes_a_record_or_is_a_personal_best_and_an_equal_one_is_no_record() {
        let from_ann = Some(News::Record { from: Some(PlayerKey::of("Ann")) });

        assert_eq!(last_news(&[("Ann", 500), ("Bo", 501)]), from_ann);
        assert_eq!(last_news(&[("Ann", 500), ("Ann", 501)]), Some(News::Record { from: None }));
        assert_eq!(last_news(&[("Ann", 500), ("Bo", 300), ("Bo", 500)]), Some(News::PersonalBest));
    }

    #[test]
    fn a_first_score_is_a_record_even_in_a_lost_game_unless_it_has_nothing_to_show() {
        let lost = |score| GameResult { outcome: Loss, ..ufo("Ann", score, 0) };

        assert_eq!(all_news([ufo("Ann", 0, 0)]), [FIRST_RECORD]);
        assert_eq!(all_news([lost(12_150)]), [FIRST_RECORD]);
        assert_eq!(all_news([tictactoe("Ann", Draw, 0)]), [FIRST_RECORD]);
        assert_eq!(all_news([lost(0)]), [None]);
        assert_eq!(all_news([reversi_loss("Ann", 30, 0)]), [None]);
    }

    #[test]
    fn a_gap_is_news_only_when_it_is_small_and_never_in_a_first_game() {
        let close =
            |short, holder: Option<&str>| News::Close { short, holder: holder.map(PlayerKey::of) };

        assert_eq!(last_news(&[("Ann", 1000), ("Ann", 1000)]), Some(close(0, None)));
        assert_eq!(last_news(&[("Ann", 1000), ("Ann", 950)]), Some(close(50, None)));
        assert_eq!(last_news(&[("Ann", 1000), ("Ann", 949)]), None);
        assert_eq!(last_news(&[("Ann", 0), ("Ann", 0)]), None);

        assert_eq!(last_news(&[("Ann", 1000), ("Bo", 999)]), None);
        assert_eq!(
            last_news(&[("Ann", 1000), ("Bo", 999), ("Bo", 990)]),
            Some(close(10, Some("Ann")))
        );
        assert_eq!(last_news(&[("Ann", 1000), ("Bo", 500), ("Bo", 490)]), Some(close(10, None)));
    }

    #[test]
    fn a_lost_board_game_has_no_gap_however_small() {
        let won = |discs: i32, at| GameResult { outcome: Win, ..reversi_loss("Ann", -discs, at) };

        let news =
            all_news([won(2, 0), reversi_loss("Ann", 2, 1), won(8, 2), won(4, 3), won(2, 4)]);

        let close = Some(News::Close { short: 4, holder: None });
        assert_eq!(news, [FIRST_RECORD, None, Some(News::Record { from: None }), close, None]);
    }

    #[test]
    fn a_game_between_rivals_is_never_news() {
        let game = |wins, at| GameResult {
            friend: Some("Bo".into()),
            series: Some(Series { wins, best_of: Some(3) }),
            play: Play::Board(Transcript::new(Setup::against(Opponent::Friend), 1, "1 4 2 5 3")),
            ..tictactoe("Ann", Win, at)
        };

        let news = all_news([game([1, 1], 0), game([1, 2], 1)]);

        assert_eq!(news, [None, None]);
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
