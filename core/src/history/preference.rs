//! A profile as records: one for each option, and one for each thing that has been learned.

use std::mem;

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::look::Theme;
use super::profile::Profile;
use super::recall::Answers;
use crate::games::duel::{Seat, Setup};
use crate::games::{Game, ufo};

/// A longer language tag is ignored.
const LONGEST_TAG: usize = 35;

/// One value in one player's [`Profile`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preference {
    /// A later choice of the same option has the same id, and takes this one's place.
    pub id: Id,
    /// Whose it is.
    pub player: String,
    /// What they chose, or learned.
    pub value: Value,
}

/// One part of a [`Profile`], whose fields say what each means.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is described by its field of `Profile`")]
pub enum Value {
    Friend(Option<String>),
    BestOf(Option<u8>),
    Setup(Game, Option<Setup>),
    Opening(Game, Option<String>),
    Minutes(Game, Option<u8>),
    Variants(Vec<Game>),
    Ufo(ufo::Settings),
    UfoMode(Option<(ufo::Mode, ufo::Occasion)>),
    Learned(Game),
    LessonsOffered,
    Lesson(usize),
    PuzzleSkill(u8),
    TextSize(u16),
    HighContrast(bool),
    Theme(Theme),
    Language(String),
    ReducedMotion(bool),
    OwnNames(Vec<String>),
    ReviewQueue(Vec<Id>),
    Line { seat: Seat, moves: String, kept: bool },
    Answers(String, Answers),
}

impl Value {
    /// Whether two values are for one part of a profile, so that the later replaces the earlier.
    pub(crate) fn is_for_same_part(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Setup(game, _), Self::Setup(other_game, _))
            | (Self::Opening(game, _), Self::Opening(other_game, _))
            | (Self::Minutes(game, _), Self::Minutes(other_game, _)) => game == other_game,
            (Self::Learned(_) | Self::Lesson(_), _) => self == other,
            (
                Self::Line { seat, moves, .. },
                Self::Line { seat: other_seat, moves: other_moves, .. },
            ) => seat == other_seat && moves == other_moves,
            (Self::Answers(position, _), Self::Answers(other_position, _)) => {
                position == other_position
            }
            _ => mem::discriminant(self) == mem::discriminant(other),
        }
    }

    /// Whether it took some play to get, rather than being chosen.
    pub(crate) fn is_earned(&self) -> bool {
        matches!(
            self,
            Self::Lesson(_) | Self::PuzzleSkill(_) | Self::Line { .. } | Self::Answers(..)
        )
    }

    pub(super) fn without_names(&self) -> Option<&Self> {
        if let Self::Friend(_) = self { None } else { Some(self) }
    }
}

impl Profile {
    /// Takes in a value. An option is replaced, and what has been learned is added.
    pub(super) fn apply(&mut self, value: Value) {
        match value {
            Value::Friend(friend) => self.friend = friend,
            Value::BestOf(games) => self.best_of = games,
            Value::Setup(game, setup) => self.board_mut(game).setup = setup,
            Value::Opening(game, opening) => self.board_mut(game).opening = opening,
            Value::Minutes(game, minutes) => self.board_mut(game).minutes = minutes,
            Value::Variants(games) => self.variants = games.into_iter().collect(),
            Value::Ufo(settings) => self.ufo = settings,
            Value::UfoMode(mode) => self.ufo_mode = mode,
            Value::Learned(game) => {
                self.learned.insert(game);
            }
            Value::LessonsOffered => {
                self.lessons.get_or_insert_default();
            }
            Value::Lesson(lesson) => {
                self.lessons.get_or_insert_default().insert(lesson);
            }
            // A player has several of these after a merge, or from two devices.
            Value::PuzzleSkill(skill) => self.puzzle_skill = self.puzzle_skill.max(Some(skill)),
            Value::TextSize(percent) => self.look.text_size = Some(percent),
            Value::HighContrast(is_on) => self.look.high_contrast = Some(is_on),
            Value::Theme(theme) => self.look.theme = Some(theme),
            Value::Language(tag) => self.look.language = (tag.len() <= LONGEST_TAG).then_some(tag),
            Value::ReducedMotion(is_on) => self.look.reduced_motion = Some(is_on),
            Value::OwnNames(names) => self.own_names = names,
            Value::ReviewQueue(games) => self.review_queue = games,
            Value::Line { seat, moves, kept: true } => {
                self.lines[seat].insert(moves);
            }
            Value::Line { seat, moves, kept: false } => {
                self.lines[seat].remove(&moves);
            }
            Value::Answers(position, answers) => {
                self.answers.entry(position).or_default().merge(answers);
            }
        }
    }

    /// The values in which this profile differs from `before`.
    pub(crate) fn changes_since(&self, before: &Self) -> Vec<Value> {
        let old_values = before.values();
        let mut values = self.values();
        values.retain(|value| !old_values.contains(value));

        for seat in Seat::BOTH {
            let lines = &self.lines[seat];
            for moves in lines.symmetric_difference(&before.lines[seat]) {
                values.push(Value::Line {
                    seat,
                    moves: moves.clone(),
                    kept: lines.contains(moves),
                });
            }
        }
        for (position, answers) in &self.answers {
            if before.answers.get(position) != Some(answers) {
                values.push(Value::Answers(position.clone(), answers.clone()));
            }
        }
        values
    }

    /// All but the repertoire, which may be too long to compare in this form.
    fn values(&self) -> Vec<Value> {
        // Naming every field makes a new one a compile error until it is stored.
        let Self {
            look,
            friend,
            best_of,
            boards: _,
            variants,
            ufo,
            ufo_mode,
            learned,
            lessons,
            puzzle_skill,
            own_names,
            review_queue,
            lines: _,
            answers: _,
        } = self;

        let mut values = vec![
            Value::Friend(friend.clone()),
            Value::BestOf(*best_of),
            Value::Variants(variants.iter().copied().collect()),
            Value::Ufo(*ufo),
            Value::UfoMode(*ufo_mode),
            Value::OwnNames(own_names.clone()),
            Value::ReviewQueue(review_queue.clone()),
        ];
        for &game in Game::ALL {
            let options = self.board(game);
            values.push(Value::Setup(game, options.setup));
            values.push(Value::Opening(game, options.opening));
            values.push(Value::Minutes(game, options.minutes));
        }

        values.extend(look.text_size.map(Value::TextSize));
        values.extend(look.high_contrast.map(Value::HighContrast));
        values.extend(look.theme.map(Value::Theme));
        values.extend(look.language.clone().map(Value::Language));
        values.extend(look.reduced_motion.map(Value::ReducedMotion));

        values.extend(learned.iter().copied().map(Value::Learned));
        values.extend(puzzle_skill.map(Value::PuzzleSkill));
        if let Some(lessons) = lessons {
            values.push(Value::LessonsOffered);
            values.extend(lessons.iter().copied().map(Value::Lesson));
        }
        values
    }
}
