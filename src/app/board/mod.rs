//! Playing and studying any board game. Each game adds only a [`Stage`](stage::Stage).

mod backlog;
mod coach;
mod course;
mod cursor;
mod details;
mod drill;
mod facts;
mod grades;
mod habit;
mod input;
mod keeping;
mod party;
mod play;
mod progress;
mod queue;
mod quiz;
pub mod reversi;
mod review;
mod sharing;
mod shown_game;
mod squares;
mod stage;
mod stopwatch;
#[cfg(test)]
mod tests;
mod tictactoe;
mod ultimate;
mod values;

use roundel_core::games::duel::Reason;
use roundel_core::history::PlayerKey;
use roundel_core::session::Begin;

use crate::app::shell::MistakeId;
use crate::app::shell::prelude::*;
pub use queue::ReviewQueue;
#[cfg(all(test, feature = "view-tests"))]
pub use stage::Stage;

/// What a board is opened for. Every game has the first five, and its stage may offer the rest.
pub enum Purpose {
    Play(Begin),
    Review(Box<Subject>),
    /// The player's mistakes. If one is named, it comes first.
    Drill(Option<MistakeId>),
    /// Working on one kind of mistake.
    Habit(Reason),
    /// The game's part of a player's Progress screen.
    Progress(PlayerKey),
    /// The lesson with this index.
    Lesson(usize),
    Puzzles(PuzzleTheme),
    Analysis(Box<Subject>),
}

/// Opens a game's board. `None` if it has no board for this purpose, or if a move is illegal.
pub fn open(game: Game, purpose: Purpose, cx: &Context) -> Option<Box<dyn Controller>> {
    match game {
        Game::Tictactoe => on_stage::<tictactoe::TictactoeStage>(purpose, cx),
        Game::Ultimate => on_stage::<ultimate::UltimateStage>(purpose, cx),
        Game::Reversi => on_stage::<reversi::ReversiStage>(purpose, cx),
        Game::Ufo => None,
    }
}

/// Like [`open`], for the game that `S` shows.
pub fn on_stage<S: stage::Stage>(purpose: Purpose, cx: &Context) -> Option<Box<dyn Controller>> {
    match purpose {
        Purpose::Play(begin) => Some(Box::new(play::Playing::<S>::new(cx, begin))),
        Purpose::Review(subject) => Some(Box::new(review::Reviewing::<S>::new(*subject)?)),
        Purpose::Drill(first) => {
            let drills = drill::Drills::new(S::GAME, first);
            Some(Box::new(quiz::Quiz::<S, _>::new(cx, drills)))
        }
        Purpose::Habit(reason) => habit::open::<S>(cx, reason),
        Purpose::Progress(player) => Some(Box::new(progress::BoardProgress::<S>::new(player))),
        Purpose::Lesson(index) => S::open_lesson(cx, index, None),
        Purpose::Puzzles(theme) => S::open_puzzles(cx, theme),
        Purpose::Analysis(subject) => S::open_analysis(cx, *subject),
    }
}

/// Connects the callbacks of every board's views.
pub fn connect(ui: &AppWindow, handle: &Handle) {
    input::connect(ui, handle);
    progress::connect(ui, handle);
    reversi::connect(ui, handle);
}
