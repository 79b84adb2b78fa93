//! What makes a game between two unequal players fair.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::settings::Difficulty;

/// A player's usual score is the median of this many of their latest.
const USUAL_GAMES: usize = 5;
/// A lower usual score would let one lucky hit decide a game.
const LEAST_USUAL_SCORE: i32 = 2000;

/// The terms of a game of Rush for two. Whoever reaches the larger share of their usual score wins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handicap {
    /// The second player's difficulty. The game's own settings have the first player's.
    pub second_difficulty: Difficulty,
    /// Each player's usual score at their difficulty, the first player's first.
    pub usual: [i32; 2],
}

impl Handicap {
    /// A player's usual score, from their scores at `difficulty`, newest first.
    ///
    /// Someone who has none is taken for a casual player.
    pub fn usual_score(scores: impl Iterator<Item = i32>, difficulty: Difficulty) -> i32 {
        let mut latest: Vec<i32> = scores.take(USUAL_GAMES).collect();
        if latest.is_empty() {
            return casual_score(difficulty);
        }

        latest.sort_unstable();
        let median = latest[(latest.len() - 1) / 2].midpoint(latest[latest.len() / 2]);
        median.max(LEAST_USUAL_SCORE)
    }

    /// Each score as a percentage of its player's usual one, rounded down.
    pub fn percentages(&self, scores: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|player| {
            // A file may hold any usual score.
            let usual = self.usual[player].max(LEAST_USUAL_SCORE);
            (100 * i64::from(scores[player]) / i64::from(usual)) as i32
        })
    }

    /// How the first player has done, compared with the second.
    ///
    /// The percentages are compared as they are shown, so two that look equal are a draw.
    pub fn compare(&self, scores: [i32; 2]) -> Ordering {
        let [first, second] = self.percentages(scores);
        first.cmp(&second)
    }
}

/// About what the simulated player of 3 bits a second scores in Rush.
fn casual_score(difficulty: Difficulty) -> i32 {
    match difficulty {
        Difficulty::Gentle => 270_000,
        Difficulty::Easy => 200_000,
        Difficulty::Normal => 120_000,
        Difficulty::Hard => 60_000,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usual(scores: &[i32]) -> i32 {
        Handicap::usual_score(scores.iter().copied(), Difficulty::Easy)
    }

    #[test]
    fn the_usual_score_is_the_median_of_the_latest_five() {
        assert_eq!(usual(&[30_000, 0, 50_000, 40_000, 90_000, 1, 1, 1]), 40_000);
        assert_eq!(usual(&[30_000, 40_000]), 35_000);
        assert_eq!(usual(&[0]), LEAST_USUAL_SCORE);
        assert_eq!(usual(&[]), casual_score(Difficulty::Easy));
    }

    #[test]
    fn the_larger_share_wins_and_no_usual_score_can_divide_by_zero() {
        let handicap = |usual| Handicap { second_difficulty: Difficulty::Easy, usual };

        assert_eq!(handicap([10_000, 100_000]).compare([11_000, 105_000]), Ordering::Greater);
        assert_eq!(handicap([10_000, 100_000]).compare([11_000, 110_000]), Ordering::Equal);
        assert_eq!(handicap([0, i32::MIN]).compare([1, i32::MAX]), Ordering::Less);
    }
}
