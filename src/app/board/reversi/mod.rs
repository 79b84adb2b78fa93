//! Reversi in the window: its 3D board, its files, and its studies.

mod analysis;
mod animation;
mod courses;
mod library;
mod records;
mod scenery;
mod stage;

use super::quiz::Quiz;
use crate::app::shell::prelude::*;

pub use library::{kept_games, read};
pub use stage::{ReversiStage, connect};

/// What only Reversi's board is opened for.
pub enum Topic {
    Analysis(Box<Subject>),
    Lesson(usize),
    Puzzles,
}

/// `None` if the game's moves are illegal.
pub fn study(topic: Topic, cx: &Context) -> Option<Box<dyn Controller>> {
    Some(match topic {
        Topic::Analysis(subject) => Box::new(analysis::Analysing::new(cx, *subject)?),
        Topic::Lesson(index) => Box::new(Quiz::new(cx, courses::Lesson::new(index))),
        Topic::Puzzles => Box::new(Quiz::new(cx, courses::Puzzles::default())),
    })
}
