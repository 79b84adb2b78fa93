//! Between a game as a file has it and a game to study.

use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Opponent, Setup, Transcript, join_moves};
use roundel_core::games::reversi::notation::{self, Format, GameRecord};
use roundel_core::games::reversi::{Board, Square};

/// A game between two people.
pub fn transcript(start: Board, moves: &[Square]) -> Transcript {
    let start = (start != Board::default()).then(|| notation::write_position(&start));
    Transcript {
        start,
        ..Transcript::new(
            Setup::against(Opponent::Friend),
            crate::platform::fresh_seed(),
            join_moves(moves),
        )
    }
}

pub fn subject(game: &GameRecord) -> Subject {
    Subject {
        transcript: transcript(game.start, &game.moves),
        tags: game.tags.clone(),
        result: game.result,
        is_anti: game.is_anti(),
        ..Subject::empty(Game::Reversi)
    }
}

/// `None` if its moves are illegal.
pub fn record(subject: Subject) -> Option<GameRecord> {
    let duel = Duel::resume(&subject.transcript).ok()?;
    let (start, moves) = duel.history();
    let mut record = GameRecord::of(subject.tags, start, moves.iter().copied());
    record.result = subject.result;
    Some(record)
}

/// A game that a transcript can't hold is written as GGF instead.
pub fn write(
    subject: Subject,
    format: Format,
    remarks: Vec<String>,
) -> Option<(&'static str, String)> {
    let mut record = record(subject)?;
    record.remarks = remarks;
    let written = |format: Format| Some((format.extension(), format.write(&record)?));
    written(format).or_else(|| written(Format::Ggf))
}
