//! What the fuzz targets in `.fuzz` run. Each panics if a reader breaks a promise on its input.

use crate::store::{self, Folder};
use roundel_core::games::reversi::notation::{self, Format, GameRecord};
use roundel_core::games::ufo::{Marksmanship, Playback};
use roundel_core::history::badges;
use roundel_core::history::news::News;

/// Any bytes are read or refused, and a game that is read can be written and read again.
pub fn notation(bytes: &[u8]) {
    let games = notation::read(bytes, &|_| Some(bytes.into())).unwrap_or_default();
    for game in games.iter().filter(|game| game.error.is_none() && !game.moves.is_empty()).take(4) {
        for text in [Format::Transcript, Format::Ggf, Format::Pgn]
            .map(|it| it.write(game))
            .into_iter()
            .flatten()
        {
            let again = notation::read_text(&text).expect(&text);
            // A transcript has no passes, so one that ends a record isn't written.
            let end = |it: &GameRecord| it.outcome().map(|board| board.after_forced_pass());
            let again = Vec::from_iter(again.iter().map(|it| (end(it), &it.moves)));
            assert_eq!(again, [(end(game), &game.moves)], "{text}");
        }
    }
}

/// Any bytes are restored or refused, what is restored can be ranked, and twice is the same as once.
pub fn records(bytes: &[u8]) {
    store::read_settings(bytes);
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let (folder, name) = (Folder::at(scratch.path()), "input".as_ref());
    if folder.restore_from(bytes, name).is_ok() {
        let archive = folder.load_archive().expect("the results").0;
        for result in archive.results() {
            News::of(&archive, result);
            badges::earned(&archive, result.player_key);
        }
        store::write_csv(archive.results(), std::io::sink()).expect("an export");
        assert_eq!(folder.restore_from(bytes, name).expect("a second restore").results, 0);
    }
}

/// A replay that is accepted plays to its end, with one score however it is played.
pub fn replay(bytes: &[u8]) {
    let Some(replay) = store::read_replay(bytes).0 else { return };
    let file = store::encode_replay(crate::platform::fresh_id(), &replay);
    assert_eq!(store::read_replay(file.as_bytes()), (Some(replay.clone()), None));
    let (Ok(scene), Ok(mut playback)) = (replay.play(), Playback::new(replay.clone())) else {
        return;
    };
    playback.jump_to(u32::MAX);
    assert_eq!(playback.scene().referee(), scene.referee());
    Playback::new(replay).into_iter().for_each(|playback| Marksmanship::default().add(playback));
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_seeds_and_all_that_fuzzing_has_found_pass() {
        for (name, target) in
            [("notation", notation as fn(&[u8])), ("records", records), ("replay", replay)]
        {
            let folder = format!("{}/.fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"));
            let files = Vec::from_iter(fs::read_dir(folder).unwrap());
            assert!(!files.is_empty());
            files.into_iter().for_each(|file| target(&fs::read(file.unwrap().path()).unwrap()));
        }
    }
}
