//! What is written to a folder is read back.

use crate::games::Game;
use crate::history::testing::{minute, reversi_save, ufo};
use crate::history::{Archive, Event, Play, Role, Save};
use crate::store::{Damage, Folder, Settings};

#[test]
fn an_empty_folder_reads_as_empty_and_stays_so() {
    let folder = Folder::in_memory();
    assert_eq!(folder.load_archive().unwrap(), (Archive::default(), vec![]));
    assert_eq!(folder.load_settings().unwrap(), (Settings::default(), vec![]));
    assert_eq!(folder.load_save(Game::Ufo).unwrap(), (None, vec![]));
    assert!(folder.all_files().is_empty());
}

#[test]
fn later_lines_rename_and_delete() {
    let first = ufo("Player 1", 1, 0);
    let second = ufo("Bo", 2, 1);
    let rename = Archive::default().rename(first.id, Role::Player, "Zoë 小明 🎯", minute(2));
    let delete = Event::delete(second.id);

    let folder = Folder::in_memory();
    folder.append(&[Event::Result(first), Event::Result(second), rename, delete]).unwrap();

    let results = folder.stored_results();
    assert_eq!(results.len(), 1);
    assert_eq!(results[0].player, "Zoë 小明 🎯");
}

#[test]
fn an_unreadable_save_is_kept_before_it_is_replaced() {
    let folder = Folder::in_memory();
    let illegal = reversi_save("f5 a1");
    folder.write_save(&illegal).unwrap();
    let before = folder.bytes_of(&folder.save_path(illegal.attempt.id));
    let (save, reports) = folder.load_save(Game::Reversi).unwrap();
    assert_eq!((save, reports[0].damage), (None, Damage::Damaged));

    let legal = Save { attempt: illegal.attempt, ..reversi_save("f5 d6") };
    folder.write_save(&legal).unwrap();
    assert_eq!(folder.load_save(Game::Reversi).unwrap(), (Some(legal), Vec::new()));
    assert_eq!(folder.bytes_of(&folder.kept_path(&reports[0])), before);
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = Folder::copy_of_fixture("format-1");
    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!((archive.abandons().len(), damage), (1, vec![]));
    let (settings, damage) = folder.load_settings().unwrap();
    assert_eq!((settings.player(), damage), (Some("Zoe"), vec![]));

    for game in [Game::Tictactoe, Game::Ultimate, Game::Reversi, Game::Ufo] {
        let (save, damage) = folder.load_save(game).unwrap();
        assert!(archive.is_open(&save.unwrap()) && damage.is_empty(), "{game:?}");
    }

    let result = archive.results().find(|result| result.game == Game::Ufo).unwrap();
    let Play::Ufo { tally, .. } = result.play else { panic!("a game of Hit UFO") };
    let (replay, _) = folder.load_replay(result.id).unwrap();
    let replayed = replay.unwrap().play().unwrap();
    assert_eq!((replayed.referee().total(), tally.score), (tally, 2530));
}
