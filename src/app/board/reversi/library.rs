//! Reversi games from files, and to them.

use std::path::Path;

use crate::app::shell::prelude::*;
use crate::app::shell::{Library, Opened, known, notices};
use crate::games::duel::{Duel, Opponent, Position, Setup, Transcript};
use crate::games::reversi::notation::{self, Format, GameError, GameRecord, ReadError, Tags};
use crate::games::reversi::{BLACK, Board, IllegalMove};
use crate::platform::{self, files};

/// Leads to a review, or to a list if there are several games.
pub fn read(bytes: &[u8], path: Option<&Path>) -> Opened {
    let name = path.and_then(Path::file_name).unwrap_or_default().display().to_string();
    match notation::read(bytes, &|other| files::read_beside(path?, other)) {
        Ok(games) if games.len() == 1 => GameFile { name, games }.open(0),
        Ok(games) => Route::Library(Box::new(GameFile { name, games })).into(),
        Err(ReadError::LongLine(_) | ReadError::TooMany) => OpenError::OverLimit.into(),
        Err(ReadError::Nothing | ReadError::Binary) => OpenError::Nothing.into(),
    }
}

/// A game that a transcript can't hold is written as GGF instead.
pub fn write(subject: Subject, format: Format) -> Option<(&'static str, String)> {
    let duel = Duel::resume(&subject.transcript).ok()?;
    let (start, moves) = duel.history();
    let record = GameRecord::of(subject.tags, start, moves.iter().copied());
    let written = |format: Format| Some((format.extension(), format.write(&record)?));
    written(format).or_else(|| written(Format::Ggf))
}

struct GameFile {
    name: String,
    games: Vec<GameRecord>,
}

impl Library for GameFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn matches(&self, index: usize, words: &[&str]) -> bool {
        matches(&self.games[index], words)
    }

    fn row(&self, index: usize) -> LibraryRow {
        let game = &self.games[index];
        let (Tags { black, white, event, date }, end) = (&game.tags, game.board());
        let [black, white, event, date] = [black, white, event, date].map(|tag| known(tag));
        let (number, moves) = (index as i32 + 1, game.moves.len() as i32);
        let score = 32 + end.lead(BLACK).unwrap_or_default() / 2;
        let (finished, has_error) = (end.turn().is_none(), game.error.is_some());
        LibraryRow { number, black, white, event, date, moves, finished, score, has_error }
    }

    /// Opens a game as far as it is legal, and says what is wrong with the rest.
    fn open(&self, index: usize) -> Opened {
        use GameError::{BoardSize, NoSideToMove, OtherGame, SquareCount};
        let GameRecord { tags, start, moves, error, .. } = &self.games[index];
        let transcript = Transcript {
            setup: Setup::against(Opponent::Friend),
            seed: platform::fresh_seed(),
            start: (*start != Board::default()).then(|| notation::write_position(start)),
            moves: Vec::from_iter(moves.iter().map(ToString::to_string)).join(" "),
            undone: 0,
        };
        let subject = Subject { game: Game::Reversi, id: None, transcript, tags: tags.clone() };
        let route = match error.as_deref() {
            Some(BoardSize(_) | OtherGame(_) | SquareCount(_) | NoSideToMove) => None,
            _ => Some(Route::Review(subject)),
        };
        Opened { route, notice: error.as_deref().map(explain) }
    }
}

/// Each word must be in a name, the event or the date, or be how the game opens: `f5d6`.
fn matches(game: &GameRecord, words: &[&str]) -> bool {
    let Tags { black, white, event, date } = &game.tags;
    let opens_with = |word: &str| {
        let mut moves = game.moves.iter();
        let square = |name| str::from_utf8(name).ok()?.parse().ok();
        let mut names = word.as_bytes().chunks(2);
        names.all(|name| square(name).is_some_and(|at| moves.next() == Some(&at)))
    };
    let is_in_a_tag =
        |word| [black, white, event, date].iter().any(|tag| tag.to_lowercase().contains(word));
    words.iter().all(|word| opens_with(word) || is_in_a_tag(word))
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
        GameError::OtherGame(_) => (OpenError::Nothing, 0, ""),
    };
    notices::not_opened(kind, number, written)
}
