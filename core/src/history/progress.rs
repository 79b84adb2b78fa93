//! One player's history in one game: their trend, their record by level, and their drills.

use std::collections::HashSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::archive::Archive;
use super::archived::ArchivedResult;
use super::id::Id;
use super::player::PlayerKey;
use super::rankings::Outcomes;
use super::result::{Outcome, Play};
use super::study::Study;
use super::table::ScoreTable;
use crate::games::duel::{Mistake, Seat, Transcript};
use crate::games::ufo::{Difficulty, Handicap, Mode};
use crate::games::{Game, Scoring};

/// A mistake is learned once it has been put right on this many days.
pub(super) const DAYS_TO_LEARN: usize = 2;
/// Advice rests on this many of the latest games at one level.
const ADVICE_GAMES: usize = 5;
/// Winning or losing this many of those games' points calls for another level.
const ADVICE_POINTS: f32 = 4.0;
/// So does winning or losing this many games in a row.
const ADVICE_RUN: usize = 3;
/// In a game with no score, the trend is the share of the points over this many games.
const AVERAGED_GAMES: usize = 5;
/// The trend shows this many of the latest games.
pub const TREND_GAMES: usize = 40;

/// One player's results in one game.
pub struct PlayerHistory<'a> {
    /// The archive that the results are from.
    pub archive: &'a Archive,
    /// The game that they are of.
    pub game: Game,
    player: PlayerKey,
    /// The results, newest first, each with the seat that the player had.
    games: Vec<(&'a ArchivedResult, Seat)>,
}

/// A mistake from one of the player's games, which they are set to put right.
pub struct Drill<'a> {
    /// The id of the result or the study that it is from.
    pub id: Id,
    /// Where the mistake was made, and the move to find.
    pub mistake: &'a Mistake,
    /// How far it has been put right.
    pub state: Learning,
}

/// How many drills are due, resting and learned, in that order.
pub fn count_drills(drills: &[Drill<'_>]) -> [i32; 3] {
    let count = |state| drills.iter().filter(|drill| drill.state == state).count() as i32;
    [Learning::Due, Learning::Resting, Learning::Learned].map(count)
}

/// How far a mistake has been put right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Learning {
    /// It is to be drilled today.
    Due,
    /// It was solved today, and is due again on another day.
    Resting,
    /// It has been solved on two different days.
    Learned,
}

impl Learning {
    fn of(archive: &Archive, id: Id, ply: usize, today: Date) -> Self {
        if Self::is_learned(archive, id, ply) {
            Self::Learned
        } else if archive.days_solved(id, ply).any(|day| day == today) {
            Self::Resting
        } else {
            Self::Due
        }
    }

    /// Whether the mistake at `ply` of the game `id` is learned.
    pub fn is_learned(archive: &Archive, id: Id, ply: usize) -> bool {
        archive.days_solved(id, ply).count() >= DAYS_TO_LEARN
    }
}

/// A player's results against one level.
pub struct AtLevel {
    /// The computer's level.
    pub level: u8,
    /// How the games ended for the player.
    pub outcomes: Outcomes,
    /// The player's mean accuracy in the reviewed games that have one. `None` if none has.
    pub accuracy: Option<u32>,
}

impl<'a> PlayerHistory<'a> {
    /// Gathers the results of `player` in `game`.
    pub fn new(archive: &'a Archive, game: Game, player: PlayerKey) -> Self {
        let games = archive
            .results_of(player)
            .rev()
            .filter(|result| result.game == game)
            .filter_map(|result| Some((result, result.seat_of(player)?)))
            .collect();
        Self { archive, game, player, games }
    }

    /// The results, newest first, each with the seat that the player had.
    pub fn games(&self) -> impl Iterator<Item = (&'a ArchivedResult, Seat)> {
        self.games.iter().copied()
    }

    /// How the player's games in `table` ended for them. Every game counts, ranked or not.
    pub fn outcomes(&self, table: ScoreTable) -> Outcomes {
        let mut outcomes = Outcomes::default();
        for result in self.results().filter(|result| result.table() == table) {
            outcomes.add(result.outcome_for(self.player));
        }
        outcomes
    }

    /// The scores of up to `most` of the latest games in the [latest table](Self::latest_table), oldest
    /// first. The Dailies of one mode count as one table.
    ///
    /// In a game that keeps no score, each has the percentage of the points from it and the few
    /// before it. In any other, a game that ended on time is left out.
    pub fn trend(&self, most: usize) -> Vec<i32> {
        // The scores of different modes or levels can't be compared.
        let table = self.latest_table().map(ScoreTable::on_any_day);
        let keeps_score = self.game.info().scoring != Scoring::Outcome;
        let games: Vec<_> = self
            .solo_results()
            .filter(|result| Some(result.table().on_any_day()) == table)
            .filter(|result| !keeps_score || result.counted_score().is_some())
            .take(most + AVERAGED_GAMES)
            .collect();

        let mut trend = Vec::new();
        for index in (0..games.len().min(most)).rev() {
            let averaged = &games[index..games.len().min(index + AVERAGED_GAMES)];
            let percentage = || (100.0 * points(averaged) / averaged.len() as f32) as i32;
            trend.push(games[index].score.unwrap_or_else(percentage));
        }
        trend
    }

    /// The player's results against each level that they have played, the weakest first.
    pub fn levels(&self) -> Vec<AtLevel> {
        self.game.info().levels.iter().filter_map(|&level| self.at_level(level)).collect()
    }

    /// The table that the latest games in `table` call for: harder, easier or the same.
    ///
    /// `None` while the games are too few to tell, or if they call for a level that doesn't exist.
    pub fn advice(&self, table: ScoreTable) -> Option<ScoreTable> {
        // A game with help counts only if it was lost all the same.
        let latest: Vec<_> = self
            .results()
            .filter(|result| result.table() == table)
            .filter(|result| result.ranked || result.outcome == Outcome::Loss)
            .take(ADVICE_GAMES)
            .collect();

        let won = points(&latest);
        let lost = latest.len() as f32 - won;
        let is_on_run_of = |outcome| {
            latest.iter().take_while(|result| result.outcome == outcome).count() >= ADVICE_RUN
        };

        if won >= ADVICE_POINTS || is_on_run_of(Outcome::Win) {
            table.next_level(1)
        } else if lost >= ADVICE_POINTS || is_on_run_of(Outcome::Loss) {
            table.next_level(-1)
        } else if latest.len() == ADVICE_GAMES {
            Some(table)
        } else {
            None
        }
    }

    /// The player's usual score in Rush at a difficulty, alone or against a friend.
    pub fn usual_score(&self, difficulty: Difficulty) -> i32 {
        let scores = self.games().filter_map(|(result, seat)| rush_score(result, seat, difficulty));
        Handicap::usual_score(scores, difficulty)
    }

    /// The table of the latest game that wasn't against a friend.
    pub fn latest_table(&self) -> Option<ScoreTable> {
        self.solo_results().next().map(|result| result.table())
    }

    /// The id, the moves and the player's seat for each game that they had a side in, here or
    /// elsewhere. The newest is first.
    pub fn transcripts(&self) -> impl Iterator<Item = (Id, &'a Transcript, Seat)> {
        let mut studies = self.own_studies().into_iter().peekable();
        let mut results = self.games().peekable();

        std::iter::from_fn(move || {
            let result_day =
                results.peek().map(|(result, _)| TimeZone::UTC.to_datetime(result.finished).date());
            if let Some((study, seat)) =
                studies.next_if(|(study, _)| Some(study.day()) >= result_day)
            {
                return Some((study.id, &study.transcript, seat));
            }
            results.find_map(|(result, seat)| Some((result.id, result.transcript()?, seat)))
        })
    }

    /// The player's games from elsewhere, newest first, each with the seat that they had.
    fn own_studies(&self) -> Vec<(&'a Study, Seat)> {
        let archive = self.archive;
        let own_names = &archive.profile(self.player).own_names;

        let mut own = Vec::new();
        for study in archive.claimed_games().chain(archive.studies()) {
            if study.game == self.game
                && !archive.has_finished(study.id)
                && let Some(seat) = study.seat_of(self.player, own_names)
            {
                own.push((study, seat));
            }
        }

        own.sort_by_cached_key(|(study, _)| study.day());
        own.reverse();
        own
    }

    /// The player's mistakes, in the order of [`Self::transcripts`].
    ///
    /// A position that is in several games is taken from the last of them in that order.
    pub fn drills(&self, today: Date) -> Vec<Drill<'a>> {
        let mut mistakes = Vec::new();
        for (id, transcript, seat) in self.transcripts() {
            if let Some(review) = self.archive.review(id) {
                mistakes.extend(review.mistakes[seat].iter().map(|found| (id, transcript, found)));
            }
        }

        // Going backwards, the oldest game is the first to claim a position.
        let mut drills = self.distinct_drills(mistakes.into_iter().rev(), today);
        drills.reverse();
        drills
    }

    /// A drill for each position. The first mistake that was made in it stands for the others.
    pub(super) fn distinct_drills(
        &self,
        mistakes: impl Iterator<Item = (Id, &'a Transcript, &'a Mistake)>,
        today: Date,
    ) -> Vec<Drill<'a>> {
        let mut seen = HashSet::new();
        let mut drills = Vec::new();
        for (id, transcript, mistake) in mistakes {
            let Some(line) = moves_before(transcript, mistake.ply) else { continue };
            if seen.insert((&transcript.start, line)) {
                let state = Learning::of(self.archive, id, mistake.ply, today);
                drills.push(Drill { id, mistake, state });
            }
        }
        drills
    }

    /// The player's accuracy in each of up to `most` of their latest games that has one, oldest first.
    pub fn accuracy_trend(&self, most: usize) -> Vec<i32> {
        let latest = self.games().take(most);
        let accuracies =
            latest.filter_map(|(result, seat)| accuracy_of(self.archive, result, seat));

        let mut trend: Vec<i32> = accuracies.map(i32::from).collect();
        trend.reverse();
        trend
    }

    /// The results, newest first.
    fn results(&self) -> impl Iterator<Item = &'a ArchivedResult> {
        self.games().map(|(result, _)| result)
    }

    /// The results that weren't against a friend, newest first.
    fn solo_results(&self) -> impl Iterator<Item = &'a ArchivedResult> {
        self.results().filter(|result| result.friend.is_none())
    }

    /// `None` if the level hasn't been played.
    fn at_level(&self, level: u8) -> Option<AtLevel> {
        let mut outcomes = Outcomes::default();
        let mut total_accuracy = 0_u32;
        let mut reviews = 0;
        for (result, seat) in self.games().filter(|(result, _)| level_of(result) == Some(level)) {
            outcomes.add(result.outcome);
            if let Some(accuracy) = accuracy_of(self.archive, result, seat) {
                total_accuracy += u32::from(accuracy);
                reviews += 1;
            }
        }

        if outcomes == Outcomes::default() {
            return None;
        }
        Some(AtLevel { level, outcomes, accuracy: total_accuracy.checked_div(reviews) })
    }
}

/// The points from some games: 1 for each win, and a half for each draw.
fn points(results: &[&ArchivedResult]) -> f32 {
    let points_of = |result: &&ArchivedResult| match result.outcome {
        Outcome::Win => 1.0,
        Outcome::Draw => 0.5,
        Outcome::Loss => 0.0,
    };
    results.iter().map(points_of).sum()
}

/// One side's score in a ranked game of Rush by today's rules, if they played it at `difficulty`.
fn rush_score(result: &ArchivedResult, seat: Seat, difficulty: Difficulty) -> Option<i32> {
    let Play::Ufo { mode: Mode::Rush, ruleset, settings, tally, second, handicap, .. } =
        result.play
    else {
        return None;
    };
    let (played_at, score) = match seat {
        Seat::First => (settings.difficulty, tally.score),
        Seat::Second => (handicap?.second_difficulty, second?.score),
    };

    let is_comparable = ruleset == Mode::Rush.rules().id && played_at == difficulty;
    (is_comparable && result.is_ranked()).then_some(score)
}

/// The computer's level, in a board game against the computer.
pub(super) fn level_of(result: &ArchivedResult) -> Option<u8> {
    result.transcript()?.setup.opponent.level()
}

/// A side's accuracy. `None` if the game has no review, or the side never had a choice of moves.
pub(super) fn accuracy_of(archive: &Archive, result: &ArchivedResult, seat: Seat) -> Option<u8> {
    let accuracy = archive.review(result.id)?.accuracy[seat];
    if accuracy < 100 {
        return Some(accuracy);
    }

    // A review holds 100 for a side with no accuracy too, so only the moves can tell.
    let rules = result.game.info().board?.rules;
    let had_choice = (rules.had_choice)(result.transcript()?, seat)?;
    if had_choice { Some(accuracy) } else { None }
}

/// The text of the moves before the one at `ply`. `None` if the game doesn't get that far.
fn moves_before(transcript: &Transcript, ply: usize) -> Option<&str> {
    if ply == 0 {
        return Some("");
    }
    let (end, _) = transcript.moves.match_indices(' ').nth(ply - 1)?;
    Some(&transcript.moves[..end])
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::duel::{BySeat, Notes, Opponent};
    use crate::history::event::{Event, Reviewed, Solved};
    use crate::history::result::Outcome::{Draw, Loss, Win};
    use crate::history::testing::{
        LEVEL_2, loss_on_time, minute, reversi_loss, tictactoe, transcript, ufo,
    };

    fn ann(archive: &Archive) -> PlayerHistory<'_> {
        PlayerHistory::new(archive, Game::Tictactoe, PlayerKey::of("Ann"))
    }

    /// An archive with these outcomes for Ann, oldest first, and a later loss for Bo.
    fn after(outcomes: &[Outcome]) -> Archive {
        let games = (0..).zip(outcomes).map(|(at, &outcome)| tictactoe("Ann", outcome, at));
        games.chain([tictactoe("Bo", Loss, 99)]).map(Event::Result).collect()
    }

    /// A review that finds a mistake at ply 2 for the first side, and at ply 3 for the second.
    fn review(id: Id, passes: u8, accuracy: u8) -> Event {
        let mistakes = [2, 3].map(|ply| vec![Mistake { ply, best: "9".into() }]);
        Event::Review(Reviewed {
            id,
            passes,
            at: minute(4),
            accuracy: BySeat([accuracy, 0]),
            mistakes: BySeat(mistakes),
            faults: None,
        })
    }

    fn anns_study(at: i64, seat: Option<Seat>) -> Study {
        Study {
            id: crate::testing::fresh_id(),
            at: minute(at),
            game: Game::Tictactoe,
            player: "ann".into(),
            seat,
            transcript: transcript("5 2 1 4"),
            variations: Vec::new(),
            replaces: Vec::new(),
            tags: std::array::from_fn(|_| String::new()),
            result: None,
            notes: Notes::default(),
        }
    }

    /// The game and the ply of each of Ann's drills.
    fn anns_drills(archive: &Archive) -> Vec<(Id, usize)> {
        ann(archive)
            .drills(date(2026, 3, 2))
            .iter()
            .map(|drill| (drill.id, drill.mistake.ply))
            .collect()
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
        let played = tictactoe("Ann", Loss, 0);
        let played_again = tictactoe("Ann", Loss, 1);
        let watched = anns_study(2, None);
        let own = anns_study(3, Some(Seat::Second));
        let own_earlier = Study { at: minute(0), seat: None, ..own.clone() };

        let mut events = vec![Event::Result(played.clone()), Event::Result(played_again.clone())];
        events.extend([watched.clone(), own.clone(), own_earlier].map(Event::Study));
        events.extend([played.id, played_again.id, watched.id, own.id].map(|id| review(id, 1, 0)));
        let mut archive: Archive = events.into_iter().collect();
        assert_eq!(anns_drills(&archive), [(own.id, 3), (played.id, 2)]);

        archive.extend([Event::delete(own.id)]);
        assert_eq!(anns_drills(&archive), [(played.id, 2)]);
        assert!(archive.is_deleted(own.id));
    }

    #[test]
    fn the_trend_is_oldest_first() {
        assert_eq!(ann(&after(&[Win, Loss, Draw, Loss])).trend(3), [50, 50, 37]);
    }

    #[test]
    fn the_trend_keeps_to_the_level_that_was_played_last() {
        let mut gentle = ufo("Ann", 900, 1);
        let Play::Ufo { settings, .. } = &mut gentle.play else { unreachable!() };
        settings.difficulty = Difficulty::Gentle;

        let mut easier = reversi_loss("Ann", 2, 4);
        let Play::Board(transcript) = &mut easier.play else { unreachable!() };
        transcript.setup.opponent = Opponent::Level(1);

        let results =
            [ufo("Ann", 10, 0), gentle, ufo("Ann", 20, 2), easier, reversi_loss("Ann", 30, 5)];
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        let trend = |game| PlayerHistory::new(&archive, game, PlayerKey::of("Ann")).trend(9);

        assert_eq!(trend(Game::Ufo), [10, 20]);
        assert_eq!(trend(Game::Reversi), [-30]);
    }

    #[test]
    fn a_mistake_is_due_until_it_is_solved_on_two_different_days() {
        let mut archive = after(&[Loss]);
        let id = ann(&archive).results().next().unwrap().id;
        archive.extend([review(id, 2, 60), review(id, 1, 90)]);
        assert_eq!(ann(&archive).levels()[0].accuracy, Some(60));

        let [monday, tuesday] = [2, 3].map(|day| date(2026, 3, day));
        let solved = |day| Event::Solved(Solved { id, ply: 2, day });
        assert_eq!(count_drills(&ann(&archive).drills(monday)), [1, 0, 0]);

        archive.extend([solved(monday), solved(monday)]);
        assert_eq!(count_drills(&ann(&archive).drills(monday)), [0, 1, 0]);
        assert_eq!(count_drills(&ann(&archive).drills(tuesday)), [1, 0, 0]);

        archive.extend([solved(tuesday)]);
        assert_eq!(count_drills(&ann(&archive).drills(tuesday)), [0, 0, 1]);
    }

    #[test]
    fn a_loss_on_time_with_no_move_counts_as_a_loss_but_has_no_score_and_no_accuracy() {
        let played = reversi_loss("Ann", 30, 0);
        let on_time = loss_on_time("Ann", 1);
        let reviews = [review(played.id, 1, 60), review(on_time.id, 1, 100)];
        let results = [played, on_time].map(Event::Result);
        let archive: Archive = results.into_iter().chain(reviews).collect();

        let history = PlayerHistory::new(&archive, Game::Reversi, PlayerKey::of("Ann"));

        assert_eq!(history.trend(TREND_GAMES), [-30]);
        assert_eq!(history.accuracy_trend(TREND_GAMES), [60]);
        assert_eq!(history.levels()[0].outcomes.lost, 2);
        assert_eq!(history.levels()[0].accuracy, Some(60));
    }
}
