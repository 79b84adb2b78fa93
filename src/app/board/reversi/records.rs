//! Writes lines of play as transcripts, and games as files.

use roundel_core::games::duel::{Annotation, Opponent, Setup, Transcript, join_moves};
use roundel_core::games::reversi::notation::{self, Format, GameRecord};
use roundel_core::games::reversi::{Board, Square};
use roundel_core::history::Study;

use crate::app::board::stage::GameFile;
use crate::platform;

/// The transcript of a game between two people.
pub fn transcript(start: Board, moves: &[Square]) -> Transcript {
    let setup = Setup::against(Opponent::Friend);
    let mut transcript = Transcript::new(setup, platform::fresh_seed(), join_moves(moves));
    if start != Board::default() {
        transcript.start = Some(notation::write_position(&start));
    }
    transcript
}

/// Writes a game in `format`, or as GGF if that format can't hold it.
pub fn write(game: &Study, format: Format, annotations: Vec<Annotation>) -> Option<GameFile> {
    let mut record = game.record()?;
    record.annotations = annotations;
    write_as(&record, format).or_else(|| write_as(&record, Format::Ggf))
}

fn write_as(record: &GameRecord, format: Format) -> Option<GameFile> {
    let text = format.write(record)?;
    Some(GameFile { extension: format.extension(), text })
}
