//! Which results are compared with each other.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Game;
use crate::games::duel::Opponent;
use crate::games::ufo::{Contest, Mode, Occasion, RulesetId, Settings};

/// Names one list of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub enum ScoreTable {
    /// A board game against one opponent.
    Board(Game, Opponent),
    /// One way to play Hit UFO.
    Ufo(Contest),
}

impl ScoreTable {
    /// The game whose results it lists.
    pub fn game(self) -> Game {
        match self {
            Self::Board(game, _) => game,
            Self::Ufo(_) => Game::Ufo,
        }
    }

    /// What its games of Hit UFO have in common. `None` for a board game.
    pub fn contest(self) -> Option<Contest> {
        if let Self::Ufo(contest) = self { Some(contest) } else { None }
    }

    /// The date of a table in which only each player's first try ranks.
    pub fn daily(self) -> Option<Date> {
        self.contest()?.daily
    }

    /// Whether games for the two tables share a save.
    ///
    /// A player has one save of each board game, and one of each mode and occasion of Hit UFO.
    pub fn shares_save_with(self, other: Self) -> bool {
        let way_to_play = |contest: Contest| (contest.mode, contest.occasion());
        self.game() == other.game()
            && self.contest().map(way_to_play) == other.contest().map(way_to_play)
    }

    /// The table that is `steps` levels harder, if there is one. Negative steps are easier.
    pub fn next_level(self, steps: i8) -> Option<Self> {
        match self {
            Self::Board(game, opponent) => {
                let next = Opponent::Level(opponent.level()?.checked_add_signed(steps)?);
                next.is_among(game.info().levels).then_some(Self::Board(game, next))
            }
            Self::Ufo(contest) => next_difficulty(contest, steps).map(Self::Ufo),
        }
    }

    /// A Daily's table for another day. Any other table stays as it is.
    pub fn on(self, day: Option<Date>) -> Self {
        match self {
            Self::Ufo(contest) if contest.daily.is_some() => {
                Self::Ufo(Contest { daily: day, ..contest })
            }
            Self::Ufo(_) | Self::Board(..) => self,
        }
    }

    /// One table that stands for a Daily's tables of all days. Any other table stays as it is.
    pub(super) fn on_any_day(self) -> Self {
        self.on(Some(Date::ZERO))
    }
}

fn next_difficulty(mut contest: Contest, steps: i8) -> Option<Contest> {
    let difficulties = contest.mode.difficulties();
    let current = contest.settings.difficulty;
    let index = difficulties.iter().position(|&difficulty| difficulty == current)?;
    let next = *difficulties.get(index.checked_add_signed(steps.into())?)?;

    if contest.occasion() != Occasion::Solo {
        return None;
    }
    contest.settings.difficulty = next;
    Some(contest)
}

/// A table as files hold it. There, a Daily of the first ruleset is its date alone.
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
            Stored::Daily(day) => {
                let ruleset = RulesetId::default();
                Self::Ufo(Contest::new(Mode::Classic, ruleset, Settings::DAILY, Some(day), false))
            }
        }
    }
}

impl From<ScoreTable> for Stored {
    fn from(table: ScoreTable) -> Self {
        match table {
            ScoreTable::Board(game, opponent) => Self::Board(game, opponent),
            ScoreTable::Ufo(Contest { daily: Some(day), ruleset, .. }) if ruleset.is_first() => {
                Self::Daily(day)
            }
            ScoreTable::Ufo(contest) => Self::Ufo(contest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let contest =
                Contest::new(Mode::Classic, RulesetId(ruleset), Settings::default(), daily, false);
            let table = ScoreTable::Ufo(contest);
            assert_eq!(serde_json::to_string(&table).unwrap(), json);
            assert_eq!(serde_json::from_str::<ScoreTable>(json).unwrap(), table);
        }
    }
}
