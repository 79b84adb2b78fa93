//! What the fuzz targets in `.fuzz` run. Each panics if a reader breaks a promise on its input.

use std::io;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::games::reversi::Board;
use crate::games::reversi::notation::{self, Format, GameRecord};
use crate::games::ufo::{Challenge, Marksmanship, Playback};
use crate::history::news::News;
use crate::history::{Id, badges};
use crate::library::query::Query;
use crate::library::{self, explorer, rehearsal};
use crate::store::{self, Brings, Folder};

/// Writing more of a file's games would only slow the fuzzer down.
const GAMES_WRITTEN: usize = 4;

/// Any bytes are read or refused, and a game that is read can be written and read again.
pub fn notation(bytes: &[u8]) {
    if let Some(Ok(challenge)) = Challenge::find(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Challenge::find(&challenge.link()), Some(Ok(challenge)));
        challenge.options(Date::MAX).bout(challenge.seed, false);
    }

    let games = notation::read(bytes, &|_| Some(bytes.into())).unwrap_or_default();
    let playable = games.iter().filter(|game| game.error.is_none() && !game.moves.is_empty());

    // A transcript has no passes, so a pass that ends a record isn't written.
    let end = |game: &GameRecord| game.outcome().map(|board| board.after_forced_pass());
    for game in playable.take(GAMES_WRITTEN) {
        assert!(Format::Svg.write(game).is_some());

        let texts = [Format::Transcript, Format::Ggf, Format::Pgn].map(|format| format.write(game));
        for text in texts.into_iter().flatten().chain([notation::write_link(game)]) {
            let reread = notation::read_text(&text).expect(&text);
            let reread: Vec<_> = reread.iter().map(|again| (end(again), &again.moves)).collect();
            assert_eq!(reread, [(end(game), &game.moves)], "{text}");
        }
    }
}

/// Any bytes are restored or refused, what is restored can be ranked, and twice is the same as once.
pub fn records(bytes: &[u8]) {
    let folder = Folder::in_memory();
    let restore = || folder.restore(bytes);
    if restore().is_err() {
        return;
    }

    let (archive, _) = folder.load_archive().expect("the results");
    for result in archive.results() {
        News::of(&archive, result);
        let mut all = badges::earned(&archive, result.player_key);
        all.retain(|_, game| *game == result.id);
        assert!(all.into_keys().eq(badges::earned_in(&archive, result.player_key, result)));
    }

    let games = library::list(&archive, &TimeZone::UTC);
    Query::new("tiger f5").search(&games);
    explorer::explore(&games, &Board::default());
    for game in games.iter() {
        Format::Pgn.write(&game.record());
    }
    for player in archive.roster().iter() {
        for card in rehearsal::cards(archive.profile(player.key), Date::MAX) {
            card.rehearsal();
        }
    }

    store::write_csv(archive.results(), io::sink()).expect("an export");
    assert_eq!(restore().expect("a second restore").brings, Brings::default());
}

/// A replay that is accepted plays to its end, with one score however it is played.
pub fn replay(bytes: &[u8]) {
    let (Some(replay), _) = store::read_replay(bytes) else { return };
    let file = store::encode_replay(Id::new(1), &replay);
    assert_eq!(store::read_replay(file.as_bytes()), (Some(replay.clone()), None));

    let Ok(scene) = replay.play() else { return };
    let Ok(mut playback) = Playback::new(replay.clone()) else { return };
    playback.jump_to(u32::MAX);
    assert_eq!(playback.scene().referee(), scene.referee());

    Marksmanship::default().add(Playback::new(replay).expect("it was accepted before"));
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn run_seeds(name: &str, target: fn(&[u8])) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../.fuzz/seeds").join(name);
        let seeds: Vec<_> = fs::read_dir(folder).unwrap().collect();
        assert!(!seeds.is_empty());

        for seed in seeds {
            target(&fs::read(seed.unwrap().path()).unwrap());
        }
    }

    #[test]
    fn the_seeds_and_all_that_fuzzing_has_found_pass() {
        run_seeds("notation", notation);
        run_seeds("records", records);
        run_seeds("replay", replay);
    }
}
