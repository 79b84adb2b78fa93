//! Converts between a game as a file has it and a game to study.

use roundel_core::games::duel::{Duel, Opponent, Position, Setup, Transcript, join_moves};
use roundel_core::games::reversi::notation::{self, Format, GameRecord};
use roundel_core::games::reversi::{Board, Square};

use crate::app::board::stage::GameFile;
use crate::app::shell::prelude::*;
use crate::platform;

/// Parses squares that have spaces between them. A word that is no square is left out.
pub fn squares(text: &str) -> Vec<Square> {
    text.split(' ').filter_map(|word| word.parse().ok()).collect()
}

/// The transcript of a game between two people.
pub fn transcript(start: Board, moves: &[Square]) -> Transcript {
    let setup = Setup::against(Opponent::Friend);
    let mut transcript = Transcript::new(setup, platform::fresh_seed(), join_moves(moves));
    if start != Board::default() {
        transcript.start = Some(notation::write_position(&start));
    }
    transcript
}

/// A file's game, ready to be studied.
pub fn subject(game: &GameRecord) -> Subject {
    Subject {
        transcript: Transcript { given: game.given, ..transcript(game.start, &game.moves) },
        variations: game.variations.iter().map(|line| join_moves(line)).collect(),
        tags: game.tags.clone(),
        result: game.result,
        is_anti: game.is_anti(),
        ..Subject::empty(Game::Reversi)
    }
}

/// A game as a file would have it. `None` if its moves are illegal.
pub fn record(subject: Subject) -> Option<GameRecord> {
    let duel = Duel::resume(&subject.transcript).ok()?;
    let (start, moves) = duel.history();

    let mut record = GameRecord::of(subject.tags, start, moves.iter().copied());
    record.result = subject.result;
    record.given = duel.given();

    let variations = subject.variations.iter().map(|line| squares(line));
    record.variations = variations.filter(|line| start.after_line(line).is_some()).collect();
    Some(record)
}

/// Writes a game in `format`, or as GGF if that format can't hold it.
pub fn write(subject: Subject, format: Format, remarks: Vec<String>) -> Option<GameFile> {
    let mut record = record(subject)?;
    record.remarks = remarks;
    write_as(&record, format).or_else(|| write_as(&record, Format::Ggf))
}

fn write_as(record: &GameRecord, format: Format) -> Option<GameFile> {
    let text = format.write(record)?;
    Some(GameFile { extension: format.extension(), text })
}
