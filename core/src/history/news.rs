//! What a finished game has changed in its table.

use super::archive::{Archive, ArchivedResult};
use super::player::PlayerKey;
use super::rankings::{self, Ranking, Standing};
use super::result::Outcome;

/// How a result compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// The table's best. It is taken `from` another player, unless it was free or their own.
    Record { from: Option<PlayerKey> },
    /// `short` of the record of `holder`, who may be the same player.
    Behind { short: u32, holder: PlayerKey, is_personal_best: bool },
}

impl News {
    /// A game with no score is measured by the run that it extends, and has only good news.
    pub fn of(archive: &Archive, result: &ArchivedResult) -> Option<Self> {
        let (table, player) = (result.table(), result.player_key);
        if !result.is_ranked() || Ranking::of(table) == Ranking::Pairs {
            return None;
        }
        let until = |place| {
            let results = rankings::ranked(archive, table).take_while(move |it| it.place() < place);
            rankings::standings(archive, table, results)
        };
        let is_own = |standing: &&Standing<'_>| standing.player == player;
        let mark = result
            .score
            .or_else(|| Some(until(result.place() + 1).iter().find(is_own)?.run as i32))?;
        let before = until(result.place());
        let Some(record) = rankings::record(&before) else {
            return (result.outcome == Outcome::Win).then_some(Self::Record { from: None });
        };
        if mark > record.mark() {
            return Some(Self::Record { from: Some(record.player).filter(|&it| it != player) });
        }
        let is_personal_best = before.iter().find(is_own).is_some_and(|own| mark > own.mark());
        let behind = Self::Behind {
            short: record.mark().abs_diff(mark),
            holder: record.player,
            is_personal_best,
        };
        (is_personal_best || result.score.is_some()).then_some(behind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::event::Event;
    use crate::history::result::GameResult;
    use crate::history::testing::{tictactoe, ufo};

    fn all_news(results: impl IntoIterator<Item = GameResult>) -> Vec<Option<News>> {
        let archive = Archive::from_iter(results.into_iter().map(Event::Result));
        archive.results().map(|result| News::of(&archive, result)).collect()
    }

    #[test]
    fn a_score_takes_a_record_is_a_personal_best_or_falls_short_and_an_equal_one_is_no_record() {
        let [ann, bo] = ["Ann", "Bo"].map(PlayerKey::of);
        let behind = |short, holder, is_personal_best| {
            Some(News::Behind { short, holder, is_personal_best })
        };
        let games = [("Ann", 500), ("Bo", 300), ("Bo", 500), ("Bo", 501), ("Bo", 400), ("Bo", 600)];
        let news = all_news((0..).zip(games).map(|(at, (name, score))| ufo(name, score, at)));
        let record = |from| Some(News::Record { from });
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
        use Outcome::{Draw, Loss, Win};
        let games =
            (0..).zip([Loss, Win, Loss, Win, Draw]).map(|(at, it)| tictactoe("Ann", it, at));
        let news =
            all_news(games.chain([GameResult { ranked: false, ..tictactoe("Ann", Win, 9) }]));
        assert_eq!(
            Vec::from_iter(news.iter().map(Option::is_some)),
            [false, true, false, false, true, false]
        );
    }
}
