//! Where a controller can ask to go.

use super::notices;
use super::subject::Subject;
use crate::app::bridge::ui::{LibraryFilter, LibraryRow, Notice, OpenError};
use roundel_core::base::Cancel;
use roundel_core::games::Game;
use roundel_core::games::ufo::Playback;
use roundel_core::history::{Id, PlayerKey, ScoreTable};
use roundel_core::session::Start;

/// A screen, and all that is needed to build it.
pub enum Route {
    /// The screen that the player came from, as they left it.
    Back,
    Menu,
    Settings,
    /// A table, or else that of the newest result.
    Scores(Option<ScoreTable>),
    Records,
    Progress(Game, PlayerKey),
    Library(Box<dyn Library>),
    Play(Game, Start),
    /// A stored game's review or replay.
    Result(Id),
    Review(Box<Subject>),
    /// The player's mistakes, starting with one game's, at one ply.
    Drill(Game, Option<(Id, usize)>),
    Replay(Box<Playback>),
    /// The page that leads to the next three.
    Learn(Game),
    Lesson(Game, usize),
    Puzzles(Game),
    /// It opens before the moves that are undone.
    Analysis(Box<Subject>),
}

/// The games of a file.
pub trait Library: Send + Sync {
    /// The file's name, or nothing for pasted text.
    fn name(&self) -> &str;

    fn count(&self) -> usize;
    /// The index of each game that matches. `None` once cancelled.
    fn search(&self, typed: &str, filter: LibraryFilter, cancel: &Cancel) -> Option<Vec<usize>>;

    fn row(&self, index: usize) -> LibraryRow;

    fn open(&self, index: usize) -> Opened;
    /// An analysis board from the start, which shows what was played in these games.
    fn explore(&self) -> Route;
}

/// What came of opening a game. One with an illegal move has both a route and a notice.
pub struct Opened {
    pub route: Option<Route>,
    pub notice: Option<Notice>,
}

impl From<Notice> for Opened {
    fn from(notice: Notice) -> Self {
        Self { route: None, notice: Some(notice) }
    }
}

impl From<OpenError> for Opened {
    fn from(error: OpenError) -> Self {
        notices::not_opened(error, 0, "").into()
    }
}

impl From<Route> for Opened {
    fn from(route: Route) -> Self {
        Self { route: Some(route), notice: None }
    }
}
