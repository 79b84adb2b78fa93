//! Adds up what each kind of mistake costs a player, across their games.

use std::collections::BTreeMap;

use super::reason::Reason;
use super::review::Fault;

/// One kind of poor move, and what it has cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    /// What is wrong with these moves.
    pub reason: Reason,
    /// How many of them there are.
    pub moves: usize,
    /// The sum of their losses.
    pub loss: f32,
}

/// A player's poor moves, by their reasons.
#[derive(Default)]
pub struct Habits(BTreeMap<Reason, Habit>);

impl Habits {
    /// Adds the player's faults from one game.
    pub fn add(&mut self, faults: &[Fault]) {
        for &Fault { reason, loss, .. } in faults {
            let habit = self.0.entry(reason).or_insert(Habit { reason, moves: 0, loss: 0.0 });
            habit.moves += 1;
            habit.loss += loss;
        }
    }

    /// Every habit, the costliest first.
    pub fn costliest_first(&self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.0.values().copied().collect();
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        habits
    }
}
