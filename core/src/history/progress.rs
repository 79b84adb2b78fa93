//! One player's history in one game: their trend, their record by level, and what to practise.

use std::collections::HashSet;

use jiff::civil::Date;

use super::archive::{Archive, ArchivedResult};
use super::id::Id;
use super::player::PlayerKey;
use super::rankings::Outcomes;
use super::result::Outcome;
use super::table::ScoreTable;
use crate::games::Game;
use crate::games::duel::{Mistake, Seat, Transcript};

/// A mistake is learned once it has been put right on this many days.
const DAYS_TO_LEARN: usize = 2;
/// A suggestion rests on this many of the latest games at one level.
const SUGGESTION_GAMES: usize = 5;
/// This many wins or losses in a row are enough for one.
const RUN: usize = 3;
/// The trend of a game with no score is the share of the points in this many games.
const AVERAGED_GAMES: usize = 5;
/// The trend shows this many of the latest games.
pub const TREND_GAMES: usize = 40;

/// One player's results in one game.
pub struct PlayerHistory<'a> {
    pub archive: &'a Archive,
    pub game: Game,
    player: PlayerKey,
    /// Newest first, with the seat that the player had.
    games: Vec<(&'a ArchivedResult, Seat)>,
}

/// A mistake from one of the player's games.
pub struct Drill<'a> {
    /// Its result's, or its study's.
    pub id: Id,
    pub mistake: &'a Mistake,
    pub state: Learning,
}

/// How far a mistake has been put right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learning {
    Due,
    /// Solved today, and due again on another day.
    Resting,
    Learned,
}

impl Learning {
    pub fn of(archive: &Archive, id: Id, ply: usize, today: Date) -> Self {
        if Self::is_learned(archive, id, ply) {
            Self::Learned
        } else if archive.days_solved(id, ply).any(|day| day == today) {
            Self::Resting
        } else {
            Self::Due
        }
    }

    pub fn is_learned(archive: &Archive, id: Id, ply: usize) -> bool {
        archive.days_solved(id, ply).count() >= DAYS_TO_LEARN
    }
}

/// A player's results against one level.
pub struct AtLevel {
    pub level: u8,
    pub outcomes: Outcomes,
    /// The mean over the games that have been reviewed.
    pub accuracy: Option<u32>,
}

fn points(result: &ArchivedResult) -> f32 {
    match result.outcome {
        Outcome::Win => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Loss => 0.0,
    }
}

fn level_of(result: &ArchivedResult) -> Option<u8> {
    result.transcript()?.setup.opponent.level()
}

impl<'a> PlayerHistory<'a> {
    pub fn new(archive: &'a Archive, game: Game, player: PlayerKey) -> Self {
        let of_game = archive.results_of(player).rev().filter(|result| result.game == game);
        Self {
            archive,
            game,
            player,
            games: of_game.filter_map(|it| Some((it, it.seat_of(player)?))).collect(),
        }
    }

    pub fn games(&self) -> impl Iterator<Item = (&'a ArchivedResult, Seat)> {
        self.games.iter().copied()
    }

    /// Every game counts, ranked or not.
    pub fn outcomes(&self, table: ScoreTable) -> Outcomes {
        let mut outcomes = Outcomes::default();
        for (result, seat) in self.games().filter(|(result, _)| result.table() == table) {
            let is_friend = result.friend.is_some() && seat == Seat::Second;
            outcomes.count(if is_friend { result.outcome.reversed() } else { result.outcome });
        }
        outcomes
    }

    /// Up to `most` of the latest scores, oldest first; with no scores, percentages of the points.
    pub fn trend(&self, most: usize) -> Vec<i32> {
        let solo = self.games().map(|(result, _)| result).filter(|result| result.friend.is_none());
        // The modes' scores can't be compared, so it is of the one that was played last.
        let mode = self.latest_table().and_then(|table| Some(table.contest()?.mode));
        let solo = solo.filter(|result| result.mode() == mode);
        let games = Vec::from_iter(solo.take(most + AVERAGED_GAMES));
        let average = |index: usize| {
            let window = &games[index..games.len().min(index + AVERAGED_GAMES)];
            (100.0 * window.iter().copied().map(points).sum::<f32>() / window.len() as f32) as i32
        };
        let height = |index: usize| games[index].score.unwrap_or_else(|| average(index));
        (0..games.len().min(most)).rev().map(height).collect()
    }

    /// The levels that have been played.
    pub fn levels(&self) -> Vec<AtLevel> {
        let at_level = |&level: &u8| {
            let (mut outcomes, mut accuracies) = (Outcomes::default(), Vec::new());
            for (result, seat) in self.games().filter(|(result, _)| level_of(result) == Some(level))
            {
                outcomes.count(result.outcome);
                let review = self.archive.review(result.id);
                accuracies.extend(review.map(|review| u32::from(review.accuracy[seat])));
            }
            let accuracy = accuracies.iter().sum::<u32>().checked_div(accuracies.len() as u32);
            (outcomes != Outcomes::default()).then_some(AtLevel { level, outcomes, accuracy })
        };
        self.game.info().levels.iter().filter_map(at_level).collect()
    }

    /// The table that the latest games call for after `table`: a harder one, an easier one, or the
    /// same. `None` while they are too few to tell. A win with help says nothing.
    pub fn advice(&self, table: ScoreTable) -> Option<ScoreTable> {
        let telling = |it: &&ArchivedResult| {
            it.table() == table && (it.ranked || it.outcome == Outcome::Loss)
        };
        let latest = Vec::from_iter(
            self.games().map(|(it, _)| it).filter(telling).take(SUGGESTION_GAMES).map(points),
        );
        let (won, is_run_of) =
            (latest.iter().sum::<f32>(), |points| latest.starts_with(&[points; RUN]));
        if won >= 4.0 || is_run_of(1.0) {
            table.next_level(1)
        } else if latest.len() as f32 - won >= 4.0 || is_run_of(0.0) {
            table.next_level(-1)
        } else {
            (latest.len() == SUGGESTION_GAMES).then_some(table)
        }
    }

    /// The table of the latest game that wasn't against a friend.
    pub fn latest_table(&self) -> Option<ScoreTable> {
        self.games().find(|(result, _)| result.friend.is_none()).map(|(result, _)| result.table())
    }

    /// The moves of their studies and then of their results, each newest first, with their seat.
    pub fn transcripts(&self) -> impl Iterator<Item = (Id, &'a Transcript, Seat)> {
        let studies = self.archive.studies().iter().rev();
        let own =
            studies.filter(|it| it.game == self.game && PlayerKey::of(&it.player) == self.player);
        let played = self.games().filter_map(|(it, seat)| Some((it.id, it.transcript()?, seat)));
        own.filter_map(|it| Some((it.id, &it.transcript, it.seat?))).chain(played)
    }

    /// In the order of [`Self::transcripts`]. A position that is in several games is set from the oldest.
    pub fn drills(&self, today: Date) -> impl Iterator<Item = Drill<'a>> {
        let reviewed = self.transcripts().filter_map(|(id, moves, seat)| {
            Some((id, moves, &self.archive.review(id)?.mistakes[seat]))
        });
        let (mut seen, mut drills) = (HashSet::new(), Vec::new());
        for (id, transcript, mistakes) in Vec::from_iter(reviewed).into_iter().rev() {
            for mistake in mistakes.iter().rev() {
                let end = transcript.moves.match_indices(' ').map(|(at, _)| at);
                let before =
                    [0].into_iter().chain(end).nth(mistake.ply).map(|end| &transcript.moves[..end]);
                if before.is_some_and(|before| seen.insert((&transcript.start, before))) {
                    drills.push(Drill {
                        id,
                        mistake,
                        state: Learning::of(self.archive, id, mistake.ply, today),
                    });
                }
            }
        }
        drills.into_iter().rev()
    }

    /// How many drills are due, resting and learned.
    pub fn drill_counts(&self, today: Date) -> [i32; 3] {
        let mut counts = [0; 3];
        self.drills(today).for_each(|drill| counts[drill.state as usize] += 1);
        counts
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::duel::{BySeat, Opponent};
    use crate::history::event::{Event, Reviewed, Solved};
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::study::Study;
    use crate::history::testing::{LEVEL_2, minute, tictactoe, transcript};

    fn ann(archive: &Archive) -> PlayerHistory<'_> {
        PlayerHistory::new(archive, Game::Tictactoe, PlayerKey::of("Ann"))
    }

    fn after(outcomes: &[Outcome]) -> Archive {
        let games = (0..).zip(outcomes).map(|(at, &outcome)| tictactoe("Ann", outcome, at));
        games.chain([tictactoe("Bo", Loss, 99)]).map(Event::Result).collect()
    }

    #[test]
    fn advice_rests_on_five_games_or_a_run_of_three() {
        for (outcomes, level) in [
            (&[Loss, Loss, Win, Win, Draw, Draw, Win][..], Some(3)),
            (&[Win, Win, Win], Some(3)),
            (&[Win, Loss, Loss, Loss, Loss], Some(1)),
            (&[Win, Loss, Win, Loss, Draw], Some(2)),
            (&[Win, Win], None),
            (&[Loss], None),
            (&[], None),
        ] {
            let expected =
                level.map(|level| ScoreTable::Board(Game::Tictactoe, Opponent::Level(level)));
            assert_eq!(ann(&after(outcomes)).advice(LEVEL_2), expected, "{outcomes:?}");
        }
    }

    #[test]
    fn a_position_counts_once_and_a_study_only_for_whoever_played_in_it() {
        let (played, again) = (tictactoe("Ann", Loss, 0), tictactoe("Ann", Loss, 1));
        let study = |at, seat| Study {
            id: crate::testing::fresh_id(),
            at: minute(at),
            game: Game::Tictactoe,
            player: "ann".into(),
            seat,
            transcript: transcript("5 2 1 4"),
            variations: Vec::new(),
            tags: <_>::default(),
            result: None,
        };
        let (watched, own) = (study(2, None), study(3, Some(Seat::Second)));
        let ids = [played.id, again.id, watched.id, own.id];
        let reviews = ids.map(|id| {
            let mistakes = BySeat([2, 3].map(|ply| vec![Mistake { ply, best: "9".into() }]));
            Event::Review(Reviewed {
                id,
                passes: 1,
                at: minute(4),
                accuracy: BySeat([0, 0]),
                mistakes,
            })
        });
        let earlier = Study { at: minute(0), seat: None, ..own.clone() };
        let games = [played, again]
            .map(Event::Result)
            .into_iter()
            .chain([watched, own, earlier].map(Event::Study));
        let mut archive = Archive::from_iter(games.chain(reviews));
        let drills = |archive: &Archive| {
            Vec::from_iter(ann(archive).drills(date(2026, 3, 2)).map(|it| (it.id, it.mistake.ply)))
        };
        assert_eq!(drills(&archive), [(ids[3], 3), (ids[0], 2)]);
        archive.extend([Event::delete(ids[3])]);
        assert!(drills(&archive) == [(ids[0], 2)] && archive.has_remains());
    }

    #[test]
    fn the_trend_is_oldest_first() {
        assert_eq!(ann(&after(&[Win, Loss, Draw, Loss])).trend(3), [50, 50, 37]);
    }

    #[test]
    fn a_mistake_is_due_until_it_is_solved_on_two_different_days() {
        let mut archive = after(&[Loss]);
        let id = ann(&archive).games().next().unwrap().0.id;
        let review = |passes, accuracy| {
            let mistakes = [2, 3].map(|ply| vec![Mistake { ply, best: "5".into() }]);
            Event::Review(Reviewed {
                id,
                passes,
                at: minute(0),
                accuracy: BySeat([accuracy, 0]),
                mistakes: BySeat(mistakes),
            })
        };
        archive.extend([review(2, 60), review(1, 90)]);
        assert_eq!(ann(&archive).levels()[0].accuracy, Some(60));

        let [monday, tuesday] = [2, 3].map(|day| date(2026, 3, day));
        let solved = |day| Event::Solved(Solved { id, ply: 2, day });
        assert_eq!(ann(&archive).drill_counts(monday), [1, 0, 0]);
        archive.extend([solved(monday), solved(monday)]);
        assert_eq!(
            [monday, tuesday].map(|day| ann(&archive).drill_counts(day)),
            [[0, 1, 0], [1, 0, 0]]
        );
        archive.extend([solved(tuesday)]);
        assert_eq!(ann(&archive).drill_counts(tuesday), [0, 0, 1]);
    }
}
