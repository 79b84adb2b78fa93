//! The games that two friends play in a row.

use serde::{Deserialize, Serialize};

/// The score of a series of games between two friends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// The games that each has won. The first number belongs to whoever moves first in this game.
    pub wins: [u8; 2],
    /// Its length. With `None` it goes on for as long as they like.
    pub best_of: Option<u8>,
}

impl Series {
    /// Whether one friend has won more than half of its games.
    pub fn is_decided(self) -> bool {
        self.best_of.is_some_and(|games| self.wins.iter().any(|&wins| wins > games / 2))
    }

    /// The score for the next game, in which the other friend moves first.
    pub fn rematch(self) -> Self {
        let [first, second] = if self.is_decided() { [0, 0] } else { self.wins };
        Self { wins: [second, first], ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rematch_swaps_sides_and_starts_afresh_once_the_series_is_won() {
        let next = |wins, best_of| Series { wins, best_of }.rematch().wins;
        assert_eq!(next([1, 0], Some(3)), [0, 1]);
        assert_eq!(next([1, 2], Some(3)), [0, 0]);
        assert_eq!(next([1, 2], Some(5)), [2, 1]);
        assert_eq!(next([9, 0], None), [0, 9]);
    }
}
