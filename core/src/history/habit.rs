//! The kind of mistake that has cost a player most in their latest games.

use jiff::civil::Date;

use super::id::Id;
use super::progress::{Drill, PlayerHistory, TREND_GAMES};
use crate::games::duel::{Fault, Habit, Habits, Reason, Transcript};

/// A habit is drilled with so many of its costliest positions.
const DRILLS_PER_HABIT: usize = 10;

/// The player's poor moves in one game.
struct GameFaults<'a> {
    id: Id,
    transcript: &'a Transcript,
    faults: &'a [Fault],
}

impl<'a> PlayerHistory<'a> {
    /// `None` until a review has found a poor move.
    pub fn costliest_habit(&self) -> Option<Habit> {
        let mut habits = Habits::default();
        for game in self.faults() {
            habits.add(game.faults);
        }
        habits.costliest_first().first().copied()
    }

    /// What the moves with this reason lost in each of the latest reviewed games, oldest first.
    pub fn habit_trend(&self, reason: Reason) -> Vec<i32> {
        let mut trend = Vec::new();
        for game in self.faults().iter().rev() {
            let faults = game.faults.iter().filter(|fault| fault.reason == reason);
            trend.push(faults.map(|fault| fault.loss).sum::<f32>() as i32);
        }
        trend
    }

    /// The positions in which the player made a move with this reason, the costliest first.
    pub fn habit_drills(&self, reason: Reason, today: Date) -> Vec<Drill<'a>> {
        let mut found = Vec::new();
        for GameFaults { id, transcript, faults } in self.faults().into_iter().rev() {
            for fault in faults.iter().filter(|fault| fault.reason == reason) {
                found.push((id, transcript, fault));
            }
        }
        found.sort_by(|(.., a), (.., b)| b.loss.total_cmp(&a.loss));

        let mistakes = found.into_iter().map(|(id, game, fault)| (id, game, &fault.mistake));
        let mut drills = self.distinct_drills(mistakes, today);
        drills.truncate(DRILLS_PER_HABIT);
        drills
    }

    /// Those of the latest games whose reviews have reasons, newest first.
    fn faults(&self) -> Vec<GameFaults<'a>> {
        let mut games = Vec::new();
        for (id, transcript, seat) in self.transcripts().take(TREND_GAMES) {
            if let Some(review) = self.archive.review(id)
                && let Some(faults) = &review.faults
            {
                games.push(GameFaults { id, transcript, faults: &faults[seat] });
            }
        }
        games
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::Game;
    use crate::games::duel::{BySeat, Mistake};
    use crate::history::testing::{minute, tictactoe};
    use crate::history::{Archive, Event, Outcome, PlayerKey, Reviewed};

    fn fault(ply: usize, reason: Reason, loss: f32) -> Fault {
        Fault { mistake: Mistake { ply, best: "9".into() }, reason, loss }
    }

    /// One of Ann's games, and a review that finds these faults of hers and a worse one of the
    /// computer's.
    fn reviewed_game(at: i64, own: Option<Vec<Fault>>) -> [Event; 2] {
        let result = tictactoe("Ann", Outcome::Loss, at);
        let review = Reviewed {
            id: result.id,
            passes: 1,
            at: minute(at),
            accuracy: BySeat([50; 2]),
            mistakes: BySeat([Vec::new(), Vec::new()]),
            faults: own.map(|own| BySeat([own, vec![fault(1, Reason::MissesWin, 99.0)]])),
        };
        [Event::Result(result), Event::Review(review)]
    }

    #[test]
    fn the_costliest_habit_is_the_players_own_summed_over_the_games_that_have_reasons() {
        let games = [
            Some(vec![fault(0, Reason::AllowsFork, 3.0), fault(2, Reason::MissesBlock, 5.0)]),
            None,
            Some(Vec::new()),
            Some(vec![fault(0, Reason::AllowsFork, 1.0), fault(2, Reason::AllowsFork, 4.0)]),
        ];
        let archive: Archive =
            (0..).zip(games).flat_map(|(at, own)| reviewed_game(at, own)).collect();
        let history = PlayerHistory::new(&archive, Game::Tictactoe, PlayerKey::of("Ann"));

        let habit = Habit { reason: Reason::AllowsFork, moves: 3, loss: 8.0 };
        assert_eq!(history.costliest_habit(), Some(habit));
        assert_eq!(history.habit_trend(habit.reason), [3, 0, 5]);

        // Both games start from the same position, which is drilled once.
        let drills = history.habit_drills(habit.reason, date(2026, 3, 2));
        assert_eq!(drills.iter().map(|drill| drill.mistake.ply).collect::<Vec<_>>(), [2, 0]);
    }
}
