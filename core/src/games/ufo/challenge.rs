//! A score to beat in a game that is set by its seed, as a link holds it.

use clap::ValueEnum;
use jiff::civil::Date;

use super::mode::{Contest, Occasion, Options};
use super::ruleset::RulesetId;
use super::settings::{Mode, Settings};
use crate::base::link::{self, Fragment};

const KIND: &str = "ufo";

/// One player's game, for another to play again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    contest: Contest,
    /// Sets every saucer's flight.
    pub seed: u64,
    /// The score to beat.
    pub score: i32,
}

/// Why a link's challenge can't be played.
#[derive(Debug, PartialEq)]
pub enum ChallengeError {
    /// A field is missing, or has a value that it can't have.
    Damaged,
    /// Its ruleset is from a newer version.
    Newer,
}

impl Challenge {
    /// `None` unless one player played alone. A link would give a Daily away, and the Tour's stages
    /// are the same for everyone.
    pub fn new(contest: Contest, seed: u64, score: i32) -> Option<Self> {
        let is_fit = contest.occasion() == Occasion::Solo && contest.mode != Mode::Tour;
        is_fit.then_some(Self { contest, seed, score })
    }

    /// Reads the first link to a challenge in a text. `None` if it has no such link.
    pub fn find(text: &str) -> Option<Result<Self, ChallengeError>> {
        let fragment = text.split_whitespace().find_map(|word| Fragment::of(word, KIND))?;
        let Some(challenge) = Self::read(fragment) else {
            return Some(Err(ChallengeError::Damaged));
        };

        let options = challenge.options(Date::default());
        Some(if challenge.contest.ruleset.rules().is_none() {
            Err(ChallengeError::Newer)
        } else if options.fitted().contest() == challenge.contest {
            Ok(challenge)
        } else {
            Err(ChallengeError::Damaged)
        })
    }

    fn read(fragment: Fragment<'_>) -> Option<Self> {
        if fragment.is_too_long() {
            return None;
        }

        let mode = Mode::from_str(&fragment.field(KIND)?, true).ok()?;
        let ruleset = RulesetId(fragment.field("ruleset")?.parse().ok()?);
        let settings = Settings {
            difficulty: ValueEnum::from_str(&fragment.field("difficulty")?, true).ok()?,
            motion: ValueEnum::from_str(&fragment.field("motion")?, true).ok()?,
            stage: None,
        };

        let seed = fragment.field("seed")?.parse().ok()?;
        let score = fragment.field("score")?.parse().ok().filter(|&score| score >= 0)?;
        Self::new(Contest::new(mode, ruleset, settings, None, false), seed, score)
    }

    /// The fragment of a link to it.
    pub fn link(self) -> String {
        let Contest { mode, settings, ruleset, .. } = self.contest;
        let fields = [
            (KIND, name_of(&mode)),
            ("difficulty", name_of(&settings.difficulty)),
            ("motion", name_of(&settings.motion)),
            ("score", self.score.to_string()),
            ("seed", self.seed.to_string()),
            // It comes last, so that a link which is cut short is refused.
            ("ruleset", ruleset.0.to_string()),
        ];
        link::write(fields.iter().map(|(name, value)| (*name, value.as_str())))
    }

    /// The options of its game.
    pub fn options(self, today: Date) -> Options {
        Options::of(self.contest, today)
    }
}

fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "#ufo=rush&difficulty=hard&motion=physics&score=1200&seed=77&ruleset=2";

    #[test]
    fn a_link_sets_the_same_game_under_its_own_ruleset() {
        let challenge = Challenge::find(&format!("Beat this: http://localhost/{LINK}!"));
        let challenge = challenge.unwrap().unwrap();
        let replay = challenge.options(Date::default()).bout(challenge.seed, false).replay();

        assert_eq!((replay.mode, replay.ruleset, replay.seed), (Mode::Rush, RulesetId(2), 77));
        assert_eq!(challenge.score, 1200);
        assert_eq!(challenge.link(), LINK);
    }

    #[test]
    fn a_link_that_is_cut_short_or_altered_is_refused() {
        for end in "#ufo=".len()..LINK.len() {
            assert_eq!(Challenge::find(&LINK[..end]), Some(Err(ChallengeError::Damaged)));
        }
        for (old, new, error) in [
            ("rush", "tour", ChallengeError::Damaged),
            ("rush", "classic", ChallengeError::Damaged),
            ("1200", "-1", ChallengeError::Damaged),
            ("ruleset=2", "ruleset=99", ChallengeError::Newer),
        ] {
            assert_eq!(Challenge::find(&LINK.replace(old, new)), Some(Err(error)), "{new}");
        }
        assert_eq!(Challenge::find("f5d6 #ufo"), None);
    }
}
