//! Folders of format 1, and their migration.

use serde_json::{Value, json};

use super::helpers::{Fragile, old_line, start};
use crate::games::Game;
use crate::games::ufo::{self, CLASSIC, Difficulty, Scene};
use crate::history::testing::{daily, minute, reversi_save, ufo};
use crate::history::{
    Archive, ArchivedResult, Event, GameResult, Id, Play, PlayerKey, Profile, Save,
};
use crate::store::{Damage, Folder, Settings};
use crate::testing::fresh_id;

const FIXTURES: [&str; 3] = ["format-1", "releases/3d0d599/data", "releases/c5bb1af/data"];

/// All that a player can see of a folder.
#[derive(Debug, PartialEq)]
struct Contents {
    results: Vec<GameResult>,
    saves: Vec<Save>,
    players: Vec<(String, Profile)>,
    settings: Settings,
}

fn contents(folder: &Folder) -> Contents {
    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!(damage, []);

    let players = archive
        .roster()
        .iter()
        .map(|player| (player.name.clone(), archive.profile(player.key).clone()));
    Contents {
        results: folder.stored_results(),
        saves: archive.saves().to_vec(),
        players: players.collect(),
        settings: folder.load_settings().unwrap().0,
    }
}

fn old_save(id: Id, moves: &str, at: i64) -> String {
    let ticket = json!({"id": id, "ranked": true, "presses": [1, 0, 0]});
    let progress = reversi_save(moves).play;
    json!({"format": 1, "type": "save", "ticket": ticket, "progress": progress, "player": "Ann", "at": minute(at)})
        .to_string()
}

fn old_results(results: &[GameResult]) -> String {
    results.iter().map(|result| old_line(&Event::Result(result.clone()))).collect()
}

fn saved_moves(folder: &Folder) -> Vec<String> {
    let (archive, _) = folder.load_archive().unwrap();
    archive.saves().iter().map(|save| save.transcript().unwrap().moves.clone()).collect()
}

fn with_settings(file: &Value) -> Folder {
    let folder = Folder::in_memory();
    folder.put("settings.json", file.to_string());
    start(&folder);
    folder
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = Folder::in_memory().with_fixture("format-1");
    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!((archive.abandons().len(), damage), (1, vec![]));
    let (settings, damage) = folder.load_settings().unwrap();
    assert_eq!((settings.player(), damage), (Some("Zoe"), vec![]));

    for game in [Game::Tictactoe, Game::Ultimate, Game::Reversi, Game::Ufo] {
        assert_eq!(folder.load_save(game).unwrap().0.unwrap().owner(), "Zoe", "{game:?}");
    }

    let result = archive.results().find(|result| result.game == Game::Ufo).unwrap();
    let Play::Ufo { tally, .. } = result.play else { panic!("a game of Hit UFO") };
    let (replay, _) = folder.load_replay(result.id).unwrap();
    let replayed = replay.unwrap().play().unwrap();
    assert_eq!((replayed.referee().total(), tally.score), (tally, 2530));
}

#[test]
fn a_kill_at_any_call_of_the_migration_changes_nothing_and_the_next_start_finishes_it() {
    for fixture in FIXTURES {
        let expected = contents(&Folder::in_memory().with_fixture(fixture));
        for calls in 0.. {
            let storage = Fragile::default();
            let folder = storage.folder().with_fixture(fixture);
            storage.kill_after(calls);
            start(&folder);
            let was_killed = storage.revive();
            assert_eq!(contents(&folder), expected, "{fixture} after {calls} calls");

            start(&folder);
            assert!(!folder.has("results.jsonl") && !folder.has("settings.json"));
            if !was_killed {
                assert_eq!(contents(&folder), expected, "{fixture}");
                assert_eq!(folder.old_files().unwrap(), []);
                break;
            }
        }
    }
}

#[test]
fn migrating_the_same_files_again_adds_nothing() {
    for fixture in FIXTURES {
        let folder = Folder::in_memory().with_fixture(fixture);
        start(&folder);
        let once = folder.all_text();

        let folder = folder.with_fixture(fixture);
        start(&folder);
        assert_eq!(folder.all_text(), once, "{fixture}");
    }
}

#[test]
fn the_games_in_a_sync_tools_conflict_copies_are_all_shown() {
    let results: Vec<GameResult> = (0..4).map(|at| ufo("Ann", 1, at)).collect();
    let other_ending = GameResult { id: results[0].id, ..ufo("Ann", 2, 9) };

    let folder = Folder::in_memory();
    folder.put("results.jsonl", old_results(&results[..2]));
    folder.put("results.sync-conflict-20260301-120000-ABCDEFG.jsonl", old_results(&results[1..3]));
    folder.put(
        "results (conflicted copy 2026-03-01).jsonl",
        old_results(&[results[3].clone(), other_ending]),
    );

    for _ in ["as it is", "migrated"] {
        let scores: Vec<_> =
            folder.stored_results().iter().map(|result| result.score.unwrap()).collect();
        assert_eq!(scores, [1, 1, 1, 1, 2]);
        start(&folder);
    }
    assert_eq!(folder.old_files().unwrap(), []);
}

#[test]
fn of_a_save_and_its_conflict_copy_the_one_that_went_further_goes_on_and_a_fork_is_two_games() {
    let id = fresh_id();
    for (copy, expected) in [("f5 d6", &["f5 d6 c3"][..]), ("f5 f6", &["f5 d6 c3", "f5 f6"])] {
        let folder = Folder::in_memory();
        folder.put(format!("saves/{id}.json"), old_save(id, "f5 d6 c3", 1));
        folder.put(
            format!("saves/{id}.sync-conflict-20260301-120000-ABCDEFG.json"),
            old_save(id, copy, 2),
        );
        start(&folder);
        assert_eq!(saved_moves(&folder), expected);
    }
}

#[test]
fn what_an_old_roundel_plays_after_the_migration_is_added() {
    let id = fresh_id();
    let results = [ufo("Ann", 1, 0), ufo("Ann", 2, 5), ufo("Bo", 3, 6)];
    let folder = with_settings(&json!({"player": "Ann", "lessons": [1]}));
    folder.put("results.jsonl", old_results(&results[..2]));
    folder.put(format!("saves/{id}.json"), old_save(id, "f5 d6", 1));
    start(&folder);

    let deletion = json!({"format": 1, "type": "delete", "id": results[0].id});
    let rename = json!({"format": 1, "type": "rename", "id": results[1].id, "role": "player", "name": "Cy", "at": minute(7)});
    folder.put("results.jsonl", format!("{}{deletion}\n{rename}\n", old_results(&results[2..])));
    folder.put(format!("saves/{id}.json"), old_save(id, "f5 d6 c3 d3", 8));
    folder.put("settings.json", json!({"player": "Ann", "lessons": [2]}).to_string());
    start(&folder);

    let names: Vec<_> = folder.stored_results().into_iter().map(|result| result.player).collect();
    assert_eq!(names, ["Cy", "Bo"]);
    assert_eq!(saved_moves(&folder), ["f5 d6 c3 d3"]);
    assert_eq!(folder.stored_profile("Ann").lessons, Some([1, 2].into()));
}

#[test]
fn an_old_file_that_is_cut_short_empty_or_newer_is_read_as_far_as_it_goes_and_left_as_it_is() {
    let results = [ufo("Ann", 1, 0), ufo("Bo", 2, 1)];
    let whole = old_results(&results);
    let newer = format!("{whole}{{\"format\":3,\"type\":\"result\"}}\n");

    for (text, readable) in [(&whole[..whole.len() - 9], 1), ("", 0), (&newer, 2)] {
        let folder = Folder::in_memory();
        let path = folder.put("results.jsonl", text);
        start(&folder);
        assert_eq!(folder.stored_results(), results[..readable]);
        assert_eq!(folder.bytes_of(&path), text.as_bytes());

        folder.put("results.jsonl", &whole);
        start(&folder);
        assert_eq!(folder.stored_results(), results);
    }
}

#[test]
fn what_an_older_version_only_hid_is_in_no_backup_and_is_erased_by_the_migration() {
    let doomed = ufo("Zelda", 1, 0);
    let deletion = json!({"format": 1, "type": "delete", "id": doomed.id});
    let lines = old_results(&[doomed.clone(), ufo("Ann", 1, 1)]);

    let folder = Folder::in_memory();
    folder.put("results.jsonl", format!("{lines}{deletion}\n"));
    folder.put("kept/results-0.txt", lines.lines().next().unwrap());
    let replay = Scene::new(&CLASSIC, ufo::Settings::default(), 987_654_321).replay();
    folder.write_replay(doomed.id, &replay).unwrap();
    let is_clean = |text: String| !text.contains("Zelda") && !text.contains("987654321");
    assert!(is_clean(folder.whole_backup()));

    start(&folder);
    assert!(is_clean(folder.all_text()));
    assert_eq!(folder.stored_results().len(), 1);
}

#[test]
fn a_later_try_at_a_daily_stays_unranked_when_the_first_was_erased() {
    let tries = [daily("Zelda", 1), daily("Bo", 2)];
    let checksum = crc32fast::hash(&serde_json::to_vec(&(tries[0].table(), "zelda")).unwrap());
    let deletion = json!({"format": 1, "type": "delete", "id": fresh_id(), "first_try": checksum});

    let folder = Folder::in_memory();
    folder.put("results.jsonl", format!("{deletion}\n{}", old_results(&tries)));
    start(&folder);
    let (archive, _) = folder.load_archive().unwrap();
    let ranked: Vec<_> = archive.results().map(ArchivedResult::is_ranked).collect();
    assert_eq!(ranked, [false, true]);
}

#[test]
fn an_old_save_with_an_illegal_move_is_reported_and_left_as_it_is() {
    let folder = Folder::in_memory();
    folder.put("saves/reversi.json", old_save(fresh_id(), "f5 a1", 0));
    start(&folder);

    let (save, reports) = folder.load_save(Game::Reversi).unwrap();
    assert_eq!((save, reports[0].damage), (None, Damage::Damaged));
    assert!(folder.has("saves/reversi.json"));
}

#[test]
fn one_bad_setting_or_unknown_game_costs_only_itself() {
    let setup = json!({"opponent": 7, "seat": "second"});
    let file = json!({"volume": "loud", "muted": true, "setups": {"go": setup, "reversi": setup}, "learned": ["go", "ufo"]});
    let folder = with_settings(&file);

    let (settings, _) = folder.load_settings().unwrap();
    assert_eq!((settings.volume, settings.muted), (70, true));
    let profile = folder.stored_profile("Player 1");
    assert_eq!(profile.setup(Game::Reversi).opponent.level(), Some(7));
    assert_eq!(profile.learned, [Game::Ufo].into());
    assert_eq!(folder.load_archive().unwrap().1[0].damage, Damage::Damaged);
}

#[test]
fn each_player_in_the_settings_has_their_own_profile() {
    let folder = Folder::in_memory().with_fixture("releases/c5bb1af/data");
    let (archive, _): (Archive, _) = folder.load_archive().unwrap();
    assert_eq!(archive.profile(PlayerKey::of("Grandpa Joe")).lessons, Some([0].into()));

    let leo = archive.profile(PlayerKey::of("LEO"));
    assert_eq!((&leo.lessons, leo.friend.as_deref()), (&None, Some("Mia")));
    assert_eq!(leo.ufo.difficulty, Difficulty::Hard);
}

#[test]
fn the_old_opening_and_clock_are_reversis_and_the_old_variant_is_on_the_card() {
    let folder = with_settings(
        &json!({"opening": "Tiger", "minutes": 5, "ultimate": true, "no_music": true}),
    );

    let profile = folder.stored_profile("Player 1");
    assert_eq!(profile.board(Game::Reversi).opening.as_deref(), Some("Tiger"));
    assert_eq!(profile.board(Game::Reversi).minutes, Some(5));
    assert_eq!(profile.board(Game::Tictactoe).minutes, None);
    assert!(profile.has_card(Game::Ultimate) && !profile.has_card(Game::Tictactoe));
    assert!(!folder.load_settings().unwrap().0.music);
}
