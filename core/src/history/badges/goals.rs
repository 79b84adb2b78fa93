//! How near a player is to each badge.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::badge::Badge;
use super::career::Career;
use super::earning::{
    ALL_ROUNDER_GAMES, HOT_STREAK_HITS, PRECISE_ACCURACY, Performance, RIVALS_GAMES,
    SHARPSHOOTER_ACCURACY, SURVIVOR_WAVES, WEEK_DAYS, WINNING_RUN_GAMES, earned, walk_career,
};
use crate::games::Game;
use crate::history::archive::Archive;
use crate::history::player::PlayerKey;
use crate::history::progress::{DAYS_TO_LEARN, accuracy_of, level_of};

/// A badge, and how a player stands with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    /// The badge.
    pub badge: Badge,
    /// The game in which it is earned. `None` if any game will do.
    pub game: Option<Game>,
    /// Whether the player has it.
    pub is_earned: bool,
    /// How far they have come, if they have begun and have yet to earn it.
    pub steps: Option<Steps>,
}

/// So many wins, days, levels or the like, out of those that a badge asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steps {
    /// More than 0, and less than `needed`.
    pub done: u32,
    /// What the badge asks for.
    pub needed: u32,
}

impl Goal {
    /// From 0 for a badge that hasn't been begun, to 1 for one that is earned.
    fn nearness(&self) -> f32 {
        if self.is_earned {
            return 1.0;
        }
        self.steps.map_or(0.0, |steps| steps.done as f32 / steps.needed as f32)
    }
}

/// Every badge: the earned ones, then those that are begun, nearest first, and then the easiest.
///
/// `today` is the date of the current Daily.
pub fn goals(archive: &Archive, player: PlayerKey, today: Date) -> Vec<Goal> {
    let earned = earned(archive, player);
    let mut peaks = Peaks::default();
    let career = walk_career(archive, player, |performance| peaks.add(performance));

    let mut goals = Vec::new();
    for (game, badges) in Badge::BY_GAME {
        for (hardness, &badge) in badges.iter().enumerate() {
            let is_earned = earned.contains_key(&badge);
            let steps = steps_towards(badge, &career, &peaks, today)
                .filter(|steps| !is_earned && (1..steps.needed).contains(&steps.done));
            goals.push((Goal { badge, game, is_earned, steps }, hardness));
        }
    }

    goals.sort_by(|(one, one_hardness), (other, other_hardness)| {
        other.nearness().total_cmp(&one.nearness()).then(one_hardness.cmp(other_hardness))
    });
    goals.into_iter().map(|(goal, _)| goal).collect()
}

/// `None` for a badge that is earned all at once.
fn steps_towards(badge: Badge, career: &Career, peaks: &Peaks, today: Date) -> Option<Steps> {
    let level = |game| peaks.levels.get(&game).copied().unwrap_or_default().into();

    let (done, needed) = match badge {
        Badge::AllRounder => {
            let won = ALL_ROUNDER_GAMES.iter().filter(|game| career.games_won.contains(game));
            (won.count() as u32, ALL_ROUNDER_GAMES.len() as u32)
        }
        Badge::WinningRun => (career.run, WINNING_RUN_GAMES),
        Badge::Rivals => (career.most_meetings, RIVALS_GAMES),
        Badge::Learner => (peaks.days_solved as u32, DAYS_TO_LEARN as u32),
        Badge::TictactoeHard => (level(Game::Tictactoe), 3),
        Badge::UltimateHard => (level(Game::Ultimate), 3),
        Badge::UltimateExpert => (level(Game::Ultimate), 4),
        Badge::Reversi2 => (level(Game::Reversi), 2),
        Badge::Reversi4 => (level(Game::Reversi), 4),
        Badge::Reversi6 => (level(Game::Reversi), 6),
        Badge::Reversi8 => (level(Game::Reversi), 8),
        Badge::Precise => (peaks.move_accuracy.into(), PRECISE_ACCURACY.into()),
        Badge::Sharpshooter => (peaks.shot_accuracy, SHARPSHOOTER_ACCURACY),
        Badge::HotStreak => (peaks.hits, HOT_STREAK_HITS),
        Badge::Survivor => (peaks.waves, SURVIVOR_WAVES),
        Badge::DailyWeek => {
            // A run that has missed a day can't be carried on.
            if career.latest_daily() < today.yesterday().ok() {
                return None;
            }
            (career.daily_run(WEEK_DAYS), WEEK_DAYS)
        }

        Badge::FirstWin
        | Badge::FriendlyWin
        | Badge::TictactoeDraw
        | Badge::Corners
        | Badge::Wipeout
        | Badge::Comeback
        | Badge::UfoWin
        | Badge::UfoHard
        | Badge::PerfectRound
        | Badge::PerfectFinale
        | Badge::Mothership => return None,
    };
    Some(Steps { done, needed })
}

/// The most that a player has done in any one game that could have earned the badge for it.
#[derive(Default)]
struct Peaks {
    /// The highest level that they have beaten at each game.
    levels: BTreeMap<Game, u8>,
    /// The days on which one mistake was put right.
    days_solved: usize,
    /// Their accuracy in a win at Reversi.
    move_accuracy: u8,
    /// The share of their shots that were on target in a win.
    shot_accuracy: u32,
    /// Hits in a row.
    hits: u32,
    waves: u32,
}

impl Peaks {
    fn add(&mut self, performance: &Performance<'_>) {
        let Performance { archive, result, seat, is_won, .. } = *performance;
        self.days_solved = self.days_solved.max(performance.most_days_solved());
        if !result.is_ranked() || result.friend_key.is_some() {
            return;
        }

        if is_won && let Some(level) = level_of(result) {
            let highest = self.levels.entry(result.game).or_default();
            *highest = level.max(*highest);
        }
        if is_won && result.game == Game::Reversi {
            let accuracy = accuracy_of(archive, result, seat).unwrap_or_default();
            self.move_accuracy = self.move_accuracy.max(accuracy);
        }

        if performance.is_lenient() {
            return;
        }
        self.hits = self.hits.max(performance.feats().longest_run);
        self.waves = self.waves.max(performance.feats().waves);
        if is_won {
            self.shot_accuracy = self.shot_accuracy.max(result.shot_accuracy().unwrap_or_default());
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::history::event::Event;
    use crate::history::result::{GameResult, Outcome};
    use crate::history::testing::{daily, tictactoe};

    fn anns_goals(results: impl IntoIterator<Item = GameResult>, today: Date) -> Vec<Goal> {
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        goals(&archive, PlayerKey::of("Ann"), today)
    }

    fn steps_of(badge: Badge, goals: &[Goal]) -> Option<(u32, u32)> {
        let steps = goals.iter().find(|goal| goal.badge == badge)?.steps?;
        Some((steps.done, steps.needed))
    }

    #[test]
    fn earned_badges_come_first_and_then_the_nearest() {
        let wins = (0..3).map(|at| tictactoe("Ann", Outcome::Win, at));

        let goals = anns_goals(wins, date(2026, 3, 1));

        let first: Vec<_> = goals[..4].iter().map(|goal| goal.badge).collect();
        let expected =
            [Badge::FirstWin, Badge::TictactoeHard, Badge::WinningRun, Badge::AllRounder];
        assert_eq!(first, expected);
        assert_eq!(steps_of(Badge::TictactoeHard, &goals), Some((2, 3)));
        assert_eq!(steps_of(Badge::WinningRun, &goals), Some((3, 5)));
        assert!(goals[4..].iter().all(|goal| !goal.is_earned && goal.steps.is_none()));
    }

    #[test]
    fn a_broken_run_and_a_win_with_help_are_no_progress() {
        let today = date(2026, 3, 1);

        let broken = [tictactoe("Ann", Outcome::Win, 0), tictactoe("Ann", Outcome::Loss, 1)];
        assert_eq!(steps_of(Badge::WinningRun, &anns_goals(broken, today)), None);

        let helped = GameResult { ranked: false, ..tictactoe("Ann", Outcome::Win, 0) };
        assert!(anns_goals([helped], today).iter().all(|goal| goal.steps.is_none()));
    }

    #[test]
    fn a_run_of_dailies_counts_until_a_day_is_missed() {
        for (day, expected) in [(1, Some((1, 7))), (2, Some((1, 7))), (3, None)] {
            let goals = anns_goals([daily("Ann", 0)], date(2026, 3, day));
            assert_eq!(steps_of(Badge::DailyWeek, &goals), expected, "{day}");
        }
    }
}
