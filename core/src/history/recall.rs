//! When a move of a repertoire is asked for again.
//!
//! The schedule is that of SM-2, with two grades. Only the answers are stored, so the schedule can
//! change without a migration.

use std::collections::BTreeMap;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The days until a move that was right at once is asked for again.
const FIRST_INTERVAL: f32 = 2.0;
const LONGEST_INTERVAL: f32 = 365.0;
/// Each right answer multiplies the interval by the ease, which each miss lowers.
const FIRST_EASE: f32 = 2.5;
const EASE_PER_MISS: f32 = 0.2;
const LEAST_EASE: f32 = 1.3;

/// How a position went on one day. Of two for one day, the later in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recall {
    /// The move was found at the first try.
    Right,
    /// It was missed.
    Missed,
    /// It was missed, and found at the first try when it came back that day.
    Relearned,
}

/// How one position has gone on each day that it was asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answers(BTreeMap<Date, Recall>);

impl Answers {
    /// Notes an answer. A right one that wasn't due says nothing new, and is left out.
    pub fn add(&mut self, today: Date, is_right: bool) {
        if !is_right {
            self.0.insert(today, Recall::Missed);
        } else if self.0.get(&today) == Some(&Recall::Missed) {
            self.0.insert(today, Recall::Relearned);
        } else if self.due(today) <= today {
            self.0.insert(today, Recall::Right);
        }
    }

    /// Takes in the answers from another computer, or from a player who was merged.
    pub(super) fn merge(&mut self, other: Self) {
        for (day, recall) in other.0 {
            let known = self.0.entry(day).or_insert(recall);
            *known = recall.max(*known);
        }
    }

    /// The day on which it is next asked for. An answer from a day still to come doesn't count.
    pub fn due(&self, today: Date) -> Date {
        let mut due = today;
        let mut interval: f32 = 0.0;
        let mut ease = FIRST_EASE;

        for (&day, &recall) in self.0.range(..=today) {
            interval = match recall {
                Recall::Right => (interval * ease).round().clamp(FIRST_INTERVAL, LONGEST_INTERVAL),
                Recall::Missed => 0.0,
                Recall::Relearned => 1.0,
            };
            if recall != Recall::Right {
                ease = LEAST_EASE.max(ease - EASE_PER_MISS);
            }
            due = day.saturating_add((interval as i32).days());
        }
        due
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// Gives each answer on the day that it is due. Returns the days from each to the next.
    fn intervals(are_right: &[bool]) -> Vec<i32> {
        let mut answers = Answers::default();
        let mut today = date(2026, 3, 1);
        let mut intervals = Vec::new();

        for &is_right in are_right {
            answers.add(today, is_right);
            let due = answers.due(today);
            intervals.push((due - today).get_days());
            today = due;
        }
        intervals
    }

    #[test]
    fn a_known_move_comes_back_ever_later_and_a_missed_one_sooner() {
        assert_eq!(intervals(&[true; 8]), [2, 5, 13, 33, 83, 208, 365, 365]);
        assert_eq!(intervals(&[true, true, false, true, true, true, true]), [2, 5, 0, 1, 2, 5, 12]);
    }

    #[test]
    fn a_right_answer_before_its_day_changes_nothing_and_nor_does_a_fast_clock() {
        let mut answers = Answers::default();
        answers.add(date(2030, 1, 1), true);
        assert_eq!(answers.due(date(2026, 3, 1)), date(2026, 3, 1));

        answers.add(date(2026, 3, 1), true);
        answers.add(date(2026, 3, 2), true);
        assert_eq!(answers.due(date(2026, 3, 2)), date(2026, 3, 3));
    }
}
