//! Which results are compared with each other.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::games::duel::Opponent;
use crate::games::ufo::{Contest, Difficulty, Occasion};

/// Names one list of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub enum ScoreTable {
    Board(Game, Opponent),
    Ufo(Contest),
}

impl ScoreTable {
    pub fn game(self) -> Game {
        if let Self::Board(game, _) = self { game } else { Game::Ufo }
    }

    pub fn contest(self) -> Option<Contest> {
        if let Self::Ufo(contest) = self { Some(contest) } else { None }
    }

    /// The date of a table in which only each player's first try ranks.
    pub fn daily(self) -> Option<Date> {
        self.contest()?.daily
    }

    /// The table that is so many levels harder, if there is one.
    pub fn next_level(self, steps: i8) -> Option<Self> {
        match self {
            Self::Board(game, opponent) => {
                let next = Opponent::Level(opponent.level()?.checked_add_signed(steps)?);
                next.is_among(game.info().levels).then_some(Self::Board(game, next))
            }
            Self::Ufo(mut contest) => {
                let levels = contest.mode.difficulties();
                let next = levels
                    .iter()
                    .position(|&it| it == contest.settings.difficulty)?
                    .checked_add_signed(steps.into())?;
                let old = std::mem::replace(&mut contest.settings.difficulty, *levels.get(next)?);
                // Gentle is for small children. No run of games leads to it, or away from it.
                (contest.occasion() == Occasion::Solo
                    && old.min(levels[next]) != Difficulty::Gentle)
                    .then_some(Self::Ufo(contest))
            }
        }
    }

    /// The same table on another day, if it has one for each.
    pub fn on(self, day: Option<Date>) -> Self {
        let Self::Ufo(contest) = self else { return self };
        Self::Ufo(Contest { daily: contest.daily.and(day), ..contest })
    }
}

/// In files, a Daily of the first ruleset is its date alone.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stored {
    Board(Game, Opponent),
    Ufo(Contest),
    Daily(Date),
}

impl From<Stored> for ScoreTable {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Board(game, opponent) => Self::Board(game, opponent),
            Stored::Ufo(contest) => Self::Ufo(contest),
            Stored::Daily(day) => Self::Ufo(Contest::new(
                <_>::default(),
                <_>::default(),
                <_>::default(),
                Some(day),
                false,
            )),
        }
    }
}

impl From<ScoreTable> for Stored {
    fn from(table: ScoreTable) -> Self {
        match table {
            ScoreTable::Board(game, opponent) => Self::Board(game, opponent),
            ScoreTable::Ufo(it @ Contest { daily: Some(day), .. }) if it.ruleset.is_first() => {
                Self::Daily(day)
            }
            ScoreTable::Ufo(contest) => Self::Ufo(contest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::RulesetId;

    #[test]
    fn a_table_is_stored_as_in_format_1_and_names_any_later_ruleset() {
        let day = Some(jiff::civil::date(2026, 3, 1));
        for (ruleset, daily, json) in [
            (1, None, r#"{"ufo":{"difficulty":"easy","motion":"physics"}}"#),
            (1, day, r#"{"daily":"2026-03-01"}"#),
            (2, None, r#"{"ufo":{"difficulty":"easy","motion":"physics","ruleset":2}}"#),
            (
                2,
                day,
                r#"{"ufo":{"difficulty":"normal","motion":"physics","ruleset":2,"daily":"2026-03-01"}}"#,
            ),
        ] {
            let table = ScoreTable::Ufo(Contest::new(
                <_>::default(),
                RulesetId(ruleset),
                <_>::default(),
                daily,
                false,
            ));
            assert_eq!(serde_json::to_string(&table).unwrap(), json);
            assert_eq!(serde_json::from_str::<ScoreTable>(json).unwrap(), table);
        }
    }
}
