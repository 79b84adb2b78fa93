//! Lists of Reversi games: a file's, and those that are kept.

use std::path::Path;
use std::sync::Arc;

use super::records;
use crate::app::shell::prelude::*;
use crate::app::shell::{Library, Opened, known, notices};
use crate::platform::files;
use roundel_core::base::Cancel;
use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::IllegalMove;
use roundel_core::games::reversi::notation::{
    self, Caveat, GameError, GameRecord, ReadError, Tags,
};
use roundel_core::games::reversi::query::Query;
use roundel_core::history::Archive;

/// Leads to a review, or to a list if there are several games.
pub fn read(bytes: &[u8], path: Option<&Path>) -> Opened {
    let name = path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    match notation::read(bytes, &|other| files::read_beside(path?, other)).map(|games| Games {
        name,
        games: games.into(),
        kept: Vec::new(),
    }) {
        Ok(list) if list.count() == 1 => list.open(0),
        Ok(list) => Route::Library(Box::new(list)).into(),
        Err(ReadError::LongLine(_) | ReadError::TooMany) => OpenError::OverLimit.into(),
        Err(ReadError::Nothing | ReadError::Binary) => OpenError::Nothing.into(),
    }
}

pub fn kept_games(archive: &Archive) -> Route {
    let subjects = archive.kept().filter_map(|study| Subject::stored(archive, study.id));
    let (games, kept): (Vec<_>, _) =
        subjects.filter_map(|it| Some((records::record(it.clone())?, it))).unzip();
    Route::Library(Box::new(Games { name: String::new(), games: games.into(), kept }))
}

struct Games {
    name: String,
    games: Arc<Vec<GameRecord>>,
    /// The same games as they are stored, unless they are a file's.
    kept: Vec<Subject>,
}

impl Library for Games {
    fn name(&self) -> &str {
        &self.name
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn search(&self, typed: &str, filter: LibraryFilter, cancel: &Cancel) -> Option<Vec<usize>> {
        let mut query = Query::new(typed);
        query.seat = (filter.seat != ui::Seat::None).then(|| filter.seat.to_core());
        query.outcome = filter.has_outcome.then_some(1 - filter.outcome as i32);
        let all = (0..self.count()).take_while(|_| !cancel.is_cancelled());
        Some(all.filter(|&index| query.matches(&self.games[index])).collect())
    }

    fn row(&self, index: usize) -> LibraryRow {
        let game = &self.games[index];
        let Tags { black, white, event, date } = &game.tags;
        let [black, white, event, date] = [black, white, event, date].map(|tag| known(tag));
        let (number, moves) = (index as i32 + 1, game.moves.len() as i32);
        let (finished, score, has_error) =
            (game.score().is_some(), game.score().unwrap_or_default(), game.error.is_some());
        LibraryRow { number, black, white, event, date, moves, finished, score, has_error }
    }

    /// Opens a game as far as it is legal, and says what is wrong with the rest.
    fn open(&self, index: usize) -> Opened {
        use GameError::{BoardSize, NoSideToMove, OtherGame, SquareCount};
        let (game, collection) = (&self.games[index], self.games.clone());
        let subject = self.kept.get(index).cloned().unwrap_or_else(|| records::subject(game));
        let subject = Box::new(Subject { collection, ..subject });
        let route = match game.error.as_deref() {
            Some(BoardSize(_) | OtherGame(_) | SquareCount(_) | NoSideToMove) => None,
            _ if !self.kept.is_empty() || game.moves.is_empty() && !game.is_anti() => {
                Some(Route::Analysis(subject))
            }
            _ => Some(Route::Review(subject)),
        };
        Opened { route, notice: game.error.as_deref().map(explain).or_else(|| warn(&game.caveats)) }
    }

    fn explore(&self) -> Route {
        Route::Analysis(
            Subject { collection: self.games.clone(), ..Subject::empty(Game::Reversi) }.into(),
        )
    }
}

/// How text that could be read in two ways has been read.
fn warn(caveats: &[Caveat]) -> Option<Notice> {
    let (mut skipped, mut played) = (Vec::new(), Vec::new());
    for caveat in caveats {
        match caveat {
            Caveat::Skipped(square) => skipped.push(square),
            Caveat::Played(square) => played.push(square),
            Caveat::Mirrored | Caveat::Anti => (),
        }
    }
    let [skipped, played] = [skipped, played].map(|squares| join_moves(&squares).into());
    let [is_mirrored, is_anti] = [Caveat::Mirrored, Caveat::Anti].map(|it| caveats.contains(&it));
    let reading = Reading { is_mirrored, is_anti, skipped, played };
    (!caveats.is_empty()).then(|| Notice { reading, ..NoticeId::Caveat.into() })
}

fn explain(error: &GameError) -> Notice {
    let (kind, number, written) = match error {
        GameError::Illegal { number, written, why } => {
            let kind = match why {
                IllegalMove::Occupied => OpenError::Occupied,
                IllegalMove::FlipsNothing => OpenError::FlipsNothing,
                IllegalMove::GameOver => OpenError::AfterEnd,
                IllegalMove::NeedlessPass => OpenError::NeedlessPass,
            };
            (kind, *number, &**written)
        }
        GameError::NotASquare { number, written } => (OpenError::NotASquare, *number, &**written),
        GameError::OutOfTurn(number) => (OpenError::OutOfTurn, *number, ""),
        GameError::CutShort(number) => (OpenError::CutShort, *number, ""),
        GameError::BoardSize(size) => (OpenError::BoardSize, *size as usize, ""),
        GameError::SquareCount(_) | GameError::NoSideToMove => (OpenError::BadPosition, 0, ""),
        GameError::Numbering(number) => (OpenError::Numbering, *number, ""),
        GameError::OtherGame(_) | GameError::Anti => (OpenError::Nothing, 0, ""),
    };
    notices::not_opened(kind, number, written)
}
