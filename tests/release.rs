//! Files that released versions wrote, and answers that they gave. Never change one: add the next
//! release's beside it, and name it in `RELEASES`.

mod meaning;
mod program;
mod storage;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use meaning::{assert_holds, assert_includes};
use program::{PROGRAM, json_lines, run_in};
use roundel_core::games::ufo::{Replay, SimulatedPlayer};
use roundel_core::session::Session;
use roundel_core::store;
use serde_json::{Deserializer, Value};
use storage::{SystemHost, folder_at};
use tempfile::TempDir;
use walkdir::WalkDir;

/// The folders in `tests/releases`. Each is named after the commit that wrote it.
const RELEASES: [&str; 2] = ["3d0d599", "c5bb1af"];

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn release_folder(release: &str) -> PathBuf {
    fixture("releases").join(release)
}

/// Runs a command that must succeed without a warning.
fn run(data: &Path, args: &[&str]) -> String {
    let mut command = Command::new(PROGRAM);
    command.args(args).env("ROUNDEL_DATA_DIR", data);

    let finished = command.assert().success().stderr("");
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

/// JSON may have gained fields. Any other output must be the same to the byte.
fn assert_same_output(found: &str, expected: &str, what: &str) {
    let values: Result<Vec<Value>, _> = Deserializer::from_str(expected).into_iter().collect();
    match values {
        Ok(values) if values.iter().any(|value| value.is_object() || value.is_array()) => {
            assert_includes(&json_lines(found).into(), &values.into(), what);
        }
        _ => assert_eq!(found, expected, "{what}"),
    }
}

fn assert_has_scores(data: &Path, expected: &str) {
    assert_same_output(&run(data, &["scores", "--format", "json"]), expected, "scores");
}

fn answers(release: &str) -> Vec<Value> {
    json_lines(&fs::read_to_string(release_folder(release).join("answers.jsonl")).unwrap())
}

/// Runs the command of one of a release's answers on `data`, and checks that it answers the same.
fn assert_same_answer(release: &str, data: &Path, answer: &Value) {
    let what = format!("{release} {}", answer["args"]);
    let args = answer["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
    let mut command = Command::new(PROGRAM);
    command.args(args).current_dir(release_folder(release));
    let output = command.env("ROUNDEL_DATA_DIR", data).output().unwrap();

    assert_eq!(output.status.code().unwrap(), answer["status"], "{what}");
    let found = String::from_utf8(output.stdout).unwrap();
    assert_same_output(&found, answer["stdout"].as_str().unwrap(), &what);
}

/// Checks that `data` holds all that a release's backup does, and gives the release's answers.
fn assert_is_whole(release: &str, data: &Path) {
    let backup = fs::read_to_string(release_folder(release).join("backup.jsonl")).unwrap();
    assert_holds(&folder_at(data), json_lines(&backup));

    // No other command reads the data folder.
    let mut answers = answers(release);
    answers.retain(|answer| answer["args"][0] == "scores" || answer["args"][0] == "players");
    assert!(!answers.is_empty());
    for answer in answers {
        assert_same_answer(release, data, &answer);
    }
}

/// A new data folder in which a backup has been restored, with no warning.
fn restored(backup: &Path) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    let restore = run_in(data.path(), &["restore", backup.to_str().unwrap()], b"");

    assert_eq!(restore.status, 0, "{}", restore.errors);
    assert!(restore.errors.starts_with("The backup brings "), "{}", restore.errors);
    assert_eq!(restore.errors.lines().count(), 1, "{}", restore.errors);
    data
}

/// A new data folder in which a new backup of `data` has been restored.
fn through_a_backup(data: &Path) -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    let backup = scratch.path().join("backup.jsonl");
    run(data, &["backup", backup.to_str().unwrap()]);

    let lines = json_lines(&fs::read_to_string(&backup).unwrap());
    assert_eq!(lines[0]["records"], lines.len() - 1);
    restored(&backup)
}

/// Each file in a folder, by its path within it.
fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            files.insert(path.strip_prefix(folder).unwrap().into(), fs::read(&path).unwrap());
        }
    }
    files
}

fn copy_of(folder: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for (name, bytes) in files_in(folder) {
        let path = copy.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    copy
}

/// A copy of a data folder that a session has opened, as the window does.
fn migrated(data: &Path) -> TempDir {
    let copy = copy_of(data);
    drop(Session::open(folder_at(copy.path()), SystemHost));

    for name in files_in(copy.path()).keys() {
        let is_new = ["records", "device", "replays"].iter().any(|new| name.starts_with(new));
        assert!(is_new, "{} should have been removed", name.display());
    }
    copy
}

#[test]
fn every_command_answers_as_each_release_did() {
    for release in RELEASES {
        let answers = answers(release);
        assert!(answers.len() > 30);

        for answer in answers {
            assert_same_answer(release, Path::new("data"), &answer);
        }
    }
}

#[test]
fn a_simulated_player_fires_the_shots_that_the_first_release_recorded() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("replay.json");
    let replay = |path: &Path| json_lines(&fs::read_to_string(path).unwrap())[0]["replay"].clone();

    let folder = release_folder("3d0d599").join("replays");
    let recordings: Vec<_> = fs::read_dir(folder).unwrap().collect();
    assert_eq!(recordings.len(), 6);

    for recording in recordings {
        let recorded = replay(&recording.unwrap().path());
        let seed = recorded["seed"].to_string();
        let difficulty = recorded["settings"]["difficulty"].as_str().unwrap();
        let motion = recorded["settings"]["motion"].as_str().unwrap();

        let game = ["--seed", &seed, "--difficulty", difficulty, "--motion", motion];
        let simulate = ["ufo", "simulate", "--player", "3.3", "--replay", file.to_str().unwrap()];
        run(scratch.path(), &[&simulate[..], &game].concat());
        assert_includes(&replay(&file), &recorded, &seed);
    }
}

/// Each replay was played by c5bb1af's `ufo simulate`, with its answer's arguments.
#[test]
fn ruleset_2_gives_its_frozen_replays_their_scores_and_simulated_players_their_shots() {
    let scratch = tempfile::tempdir().unwrap();
    let answers = json_lines(include_str!("ruleset-2/answers.jsonl"));
    assert_eq!(answers.len(), 8);

    for answer in answers {
        let mode = answer["mode"].as_str().unwrap();
        let difficulty = answer["difficulty"].as_str().unwrap();
        let player = answer["player"].as_str().unwrap();
        let file = fixture(&format!("ruleset-2/{mode}-{difficulty}-{player}.hitufo"));

        let verify = ["ufo", "verify", "--json", file.to_str().unwrap()];
        let found = json_lines(&run(scratch.path(), &verify));
        assert_includes(&found[0], &answer["summary"], &verify.join(" "));

        // The command now plays by newer rules.
        let frozen = store::read_replay(&fs::read(&file).unwrap()).0.unwrap();
        let start = Replay { inputs: Vec::new(), steps: 0, ..frozen.clone() }.play().unwrap();
        let played = player.parse::<SimulatedPlayer>().unwrap().finish(start);
        assert!(played.replay() == frozen, "{}", file.display());
    }
}

#[test]
fn each_releases_backup_is_restored_whole() {
    for release in RELEASES {
        let data = restored(&release_folder(release).join("backup.jsonl"));

        assert_is_whole(release, data.path());
        assert_is_whole(release, through_a_backup(data.path()).path());
    }
}

#[test]
fn each_releases_folder_is_read_whole_and_left_as_it_is() {
    for release in RELEASES {
        let original = release_folder(release).join("data");
        let data = copy_of(&original);

        assert_is_whole(release, data.path());
        assert_is_whole(release, through_a_backup(data.path()).path());
        assert!(files_in(data.path()) == files_in(&original), "{release} has changed");
    }
}

#[test]
fn each_releases_folder_is_migrated_whole() {
    for release in RELEASES {
        let data = migrated(&release_folder(release).join("data"));

        assert_is_whole(release, data.path());
        assert_is_whole(release, through_a_backup(data.path()).path());
    }
}

#[test]
fn format_1_gives_the_same_scores_directly_through_a_backup_and_after_its_migration() {
    let old = fixture("format-1");
    let expected = include_str!("cases/format-1-scores.json");

    assert_has_scores(&old, expected);
    assert_has_scores(through_a_backup(&old).path(), expected);
    assert_has_scores(migrated(&old).path(), expected);
}

#[test]
fn format_2_gives_the_same_scores_and_players_directly_and_through_a_backup() {
    let data = fixture("format-2");
    for folder in [data.as_path(), through_a_backup(&data).path()] {
        assert_has_scores(folder, include_str!("cases/format-2-scores.json"));
        let players = run(folder, &["players", "--json"]);
        assert_same_output(&players, include_str!("cases/format-2-players.jsonl"), "players");
    }
}

#[test]
fn format_2_keeps_its_games_in_progress_its_bin_and_its_settings() {
    let folder = folder_at(&fixture("format-2"));
    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!(damage, []);

    let anns_saves = archive.saves().iter().filter(|save| save.owner() == "Ann");
    assert_eq!((archive.saves().len(), anns_saves.count()), (7, 1));
    let bin = archive.bin(archive.latest_order().time());
    assert_eq!(bin.iter().map(|entry| entry.games).collect::<Vec<_>>(), [1]);
    assert_eq!(folder.load_settings().unwrap().0.player(), Some("Ann"));
}
