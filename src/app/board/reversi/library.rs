//! Lists of Reversi games: a file's, and those that are kept.

use std::path::Path;
use std::sync::Arc;

use roundel_core::base::Cancel;
use roundel_core::base::text::inert;
use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::IllegalMove;
use roundel_core::games::reversi::notation::{self, Caveat, GameError, GameRecord, ReadError};
use roundel_core::games::reversi::query::Query;
use roundel_core::history::Archive;

use super::records;
use crate::app::shell::prelude::*;
use crate::app::shell::{Library, Opened, known, notices};
use crate::platform::files;

/// Reads a file, or pasted text if there is no `path`. Several games open as a list.
pub fn read(bytes: &[u8], path: Option<&Path>) -> Opened {
    let games = match notation::read(bytes, &|other| files::read_beside(path?, other)) {
        Ok(games) => games,
        Err(ReadError::LongLine(_) | ReadError::TooMany) => return OpenError::OverLimit.into(),
        Err(ReadError::Nothing | ReadError::Binary) => return OpenError::Nothing.into(),
    };

    let name = path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    let list = Games { name: inert(&name).into(), games: Arc::new(games), kept: Vec::new() };
    if list.count() == 1 { list.open(0) } else { Route::Library(Box::new(list)).into() }
}

/// The route to the list of kept games. Any whose moves are damaged is left out.
pub fn kept_games(archive: &Archive) -> Route {
    let mut games = Vec::new();
    let mut kept = Vec::new();
    for study in archive.kept() {
        if let Some(subject) = Subject::stored(archive, study.id)
            && let Some(record) = records::record(subject.clone())
        {
            games.push(record);
            kept.push(subject);
        }
    }
    Route::Library(Box::new(Games { name: String::new(), games: Arc::new(games), kept }))
}

struct Games {
    name: String,
    games: Arc<Vec<GameRecord>>,
    /// The same games as they are stored. Empty if they are a file's.
    kept: Vec<Subject>,
}

impl Games {
    /// Where a game opens. `None` if not even its first position could be read.
    fn route_to(&self, index: usize) -> Option<Route> {
        let game = &self.games[index];
        if game.error.as_deref().is_some_and(spoils_start) {
            return None;
        }

        let kept = self.kept.get(index);
        let mut subject = kept.cloned().unwrap_or_else(|| records::subject(game));
        subject.collection = self.games.clone();

        // Only the analysis board shows variations, and a position has no review.
        let is_position = game.moves.is_empty() && !game.is_anti();
        if kept.is_some() || is_position || !game.variations.is_empty() {
            Some(Route::Analysis(subject.into()))
        } else {
            Some(Route::Review(subject.into()))
        }
    }
}

impl Library for Games {
    fn name(&self) -> &str {
        &self.name
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn search(&self, typed: &str, filter: LibraryFilter, cancel: &Cancel) -> Option<Vec<usize>> {
        let query = query(typed, &filter);
        let mut found = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            if cancel.is_cancelled() {
                return None;
            }
            if query.matches(game) {
                found.push(index);
            }
        }
        Some(found)
    }

    fn row(&self, index: usize) -> LibraryRow {
        let game = &self.games[index];
        let score = game.score();
        LibraryRow {
            number: index as i32 + 1,
            black: known(&game.tags.black),
            white: known(&game.tags.white),
            event: known(&game.tags.event),
            date: known(&game.tags.date),
            moves: game.moves.len() as i32,
            finished: score.is_some(),
            score: score.unwrap_or_default(),
            has_error: game.error.is_some(),
        }
    }

    /// Opens a game as far as it is legal, and says what is wrong with the rest.
    fn open(&self, index: usize) -> Opened {
        let game = &self.games[index];
        let notice = match game.error.as_deref() {
            Some(error) => Some(error_notice(error)),
            None => caveat_notice(&game.caveats),
        };
        Opened { route: self.route_to(index), notice }
    }

    fn explore(&self) -> Route {
        let subject = Subject { collection: self.games.clone(), ..Subject::empty(Game::Reversi) };
        Route::Analysis(subject.into())
    }
}

/// Whether an error leaves a game without even a first position.
fn spoils_start(error: &GameError) -> bool {
    use GameError::{BoardSize, BrokenJson, NoSideToMove, OtherGame, SquareCount, UnknownMarks};

    matches!(
        error,
        BoardSize(_) | OtherGame(_) | SquareCount(_) | NoSideToMove | UnknownMarks | BrokenJson
    )
}

fn query(typed: &str, filter: &LibraryFilter) -> Query {
    let mut query = Query::new(typed);
    if filter.seat != ui::Seat::None {
        query.seat = Some(filter.seat.to_core());
    }
    if filter.has_outcome {
        query.outcome = Some(match filter.outcome {
            ui::Outcome::Win => 1,
            ui::Outcome::Draw => 0,
            ui::Outcome::Loss => -1,
        });
    }
    query
}

/// Says how ambiguous text has been read. `None` if there was no doubt.
fn caveat_notice(caveats: &[Caveat]) -> Option<Notice> {
    if caveats.is_empty() {
        return None;
    }

    let mut reading = Reading::default();
    let mut skipped = Vec::new();
    let mut played = Vec::new();
    for caveat in caveats {
        match caveat {
            Caveat::Skipped(square) => skipped.push(square),
            Caveat::Played(square) => played.push(square),
            Caveat::Mirrored => reading.is_mirrored = true,
            Caveat::Anti => reading.is_anti = true,
        }
    }

    reading.skipped = join_moves(&skipped).into();
    reading.played = join_moves(&played).into();
    Some(Notice { reading, ..NoticeId::Caveat.into() })
}

/// Says why a game can't be read to its end.
fn error_notice(error: &GameError) -> Notice {
    use notices::not_opened;

    match error {
        GameError::Illegal { number, written, why } => {
            not_opened(broken_rule(why), *number, written)
        }
        GameError::NotASquare { number, written } => {
            not_opened(OpenError::NotASquare, *number, &inert(written))
        }
        GameError::Ambiguous { number, square } => {
            not_opened(OpenError::Ambiguous, *number, &square.to_string())
        }
        GameError::BrokenJson => not_opened(OpenError::Damaged, 0, ""),
        GameError::UnknownMarks => not_opened(OpenError::UnknownMarks, 0, ""),
        GameError::OutOfTurn(number) => not_opened(OpenError::OutOfTurn, *number, ""),
        GameError::CutShort(number) => not_opened(OpenError::CutShort, *number, ""),
        GameError::Numbering(number) => not_opened(OpenError::Numbering, *number, ""),
        GameError::BoardSize(size) => not_opened(OpenError::BoardSize, *size as usize, ""),
        GameError::SquareCount(_) | GameError::NoSideToMove => {
            not_opened(OpenError::BadPosition, 0, "")
        }
        GameError::OtherGame(_) | GameError::Anti => not_opened(OpenError::Nothing, 0, ""),
    }
}

fn broken_rule(illegal: &IllegalMove) -> OpenError {
    match illegal {
        IllegalMove::Occupied => OpenError::Occupied,
        IllegalMove::FlipsNothing => OpenError::FlipsNothing,
        IllegalMove::GameOver => OpenError::AfterEnd,
        IllegalMove::NeedlessPass => OpenError::NeedlessPass,
    }
}
