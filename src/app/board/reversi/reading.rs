//! Opens the games of a file, and says what is wrong or doubtful in them.

use std::path::Path;

use roundel_core::base::text::inert;
use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::IllegalMove;
use roundel_core::games::reversi::notation::{self, Caveat, GameError, ReadError};
use roundel_core::history::ListedGame;
use roundel_core::library::Games;

use crate::app::shell::prelude::*;
use crate::app::shell::{GameSource, Opened, notices};
use crate::platform::files;

/// Reads a file, or pasted text if there is no `path`. Several games open as a list.
pub fn read(bytes: &[u8], path: Option<&Path>) -> Opened {
    let games = match notation::read(bytes, &|other| files::read_beside(path?, other)) {
        Ok(games) => Games::from(ListedGame::of_file(games)),
        Err(ReadError::LongLine(_) | ReadError::LongLink | ReadError::TooMany) => {
            return OpenError::OverLimit.into();
        }
        Err(ReadError::Nothing | ReadError::Binary) => return OpenError::Nothing.into(),
    };

    let opened = if let [game] = &games[..] {
        open(game, Subject::of_listed(game))
    } else {
        let name = path.and_then(Path::file_name).unwrap_or_default().display().to_string();
        Route::Library(GameSource::File { name: inert(&name).into(), games: games.clone() }).into()
    };
    Opened { games: Some(games), ..opened }
}

/// Opens a game as far as it is legal, and says what is wrong with the rest.
pub fn open(game: &ListedGame, subject: Subject) -> Opened {
    let notice = match game.error() {
        Some(error) => Some(error_notice(error)),
        None => game.details().and_then(|details| caveat_notice(&details.caveats)),
    };

    // Only the analysis board shows variations, and a position has no review.
    let is_position = game.moves.is_empty() && !game.is_anti();
    let route = if game.error().is_some_and(spoils_start) {
        None
    } else if is_position || !subject.variations.is_empty() {
        Some(Route::Analysis(subject.into()))
    } else {
        Some(Route::Review(subject.into()))
    };
    Opened { route, notice, games: None }
}

/// Whether an error leaves a game without even a first position.
fn spoils_start(error: &GameError) -> bool {
    use GameError::{BoardSize, BrokenJson, NoSideToMove, OtherGame, SquareCount, UnknownMarks};

    matches!(
        error,
        BoardSize(_) | OtherGame(_) | SquareCount(_) | NoSideToMove | UnknownMarks | BrokenJson
    )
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
            Caveat::CutComments => reading.has_cut_comments = true,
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
