//! Where a controller can ask to go.

use roundel_core::games::Game;
use roundel_core::games::duel::Reason;
use roundel_core::games::ufo::Playback;
use roundel_core::history::{Id, PlayerKey, ScoreTable};
use roundel_core::library::Games;
use roundel_core::session::Start;

use super::notices;
use super::subject::Subject;
use crate::app::bridge::ui::{Notice, OpenError, PuzzleTheme};

/// A screen, and all that is needed to build it.
pub enum Route {
    /// The screen that the player came from, as they left it.
    Back,
    Menu,
    Settings,
    /// The scores in a table. With `None`, it is the table of the newest result.
    Scores(Option<ScoreTable>),
    Records,
    /// A player's progress at one game, or their bests and badges in all of them.
    Progress(Option<Game>, PlayerKey),
    Library(GameSource),
    /// The player's repertoire, and where they leave the book.
    Openings,
    /// The moves of the player's repertoire that are due.
    Rehearsal,
    Play(Game, Start),
    /// A stored game's review or replay.
    Result(Id),
    Review(Box<Subject>),
    /// The player's mistakes. If one is named, it comes first, and then the others of its game.
    Drill(Game, Option<MistakeId>),
    /// The lesson on a bad habit if it is unfinished, and then the positions in which it showed.
    Habit(Game, Reason),
    Replay(Box<Playback>),
    /// The map of Hit UFO's Tour.
    Tour,
    /// The page that leads to a game's lessons, puzzles and analysis board.
    Learn(Game),
    /// The lesson with this index.
    Lesson(Game, usize),
    /// Puzzles of one theme, or of any.
    Puzzles(Game, PuzzleTheme),
    /// The analysis board, at the position before the subject's undone moves.
    Analysis(Box<Subject>),
}

/// A move of a stored game, which the player may have to put right in a drill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MistakeId {
    /// The id of the game's result or study.
    pub id: Id,
    /// How many moves came before it.
    pub ply: usize,
}

/// Which games a list shows.
pub enum GameSource {
    /// The household's library.
    Library,
    /// Those of a file. The name is empty if they were pasted.
    File { name: String, games: Games },
    /// Those of another list that reach one position.
    Position(Games),
}

/// What came of opening a game. One with an illegal move has both a route and a notice.
pub struct Opened {
    pub route: Option<Route>,
    pub notice: Option<Notice>,
    /// The games of Reversi that were read, which the library may want instead.
    pub games: Option<Games>,
}

impl From<Notice> for Opened {
    fn from(notice: Notice) -> Self {
        Self { route: None, notice: Some(notice), games: None }
    }
}

impl From<OpenError> for Opened {
    fn from(error: OpenError) -> Self {
        notices::not_opened(error, 0, "").into()
    }
}

impl From<Route> for Opened {
    fn from(route: Route) -> Self {
        Self { route: Some(route), notice: None, games: None }
    }
}
