//! Files that released versions wrote, and answers that they gave. Never change one: add the next
//! release's beside it, and name it in `RELEASES`.

mod program;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use program::{PROGRAM, json_lines};
use serde_json::{Deserializer, Value};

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

/// Later versions may add fields to an object.
fn assert_includes(found: &Value, expected: &Value, what: &str) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (field, value) in expected {
                let what = format!("{what}.{field}");
                assert_includes(found.get(field).expect(&what), value, &what);
            }
        }
        (Value::Array(found), Value::Array(expected)) => {
            assert_eq!(found.len(), expected.len(), "{what}");
            for (found, expected) in found.iter().zip(expected) {
                assert_includes(found, expected, what);
            }
        }
        _ => assert_eq!(found, expected, "{what}"),
    }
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

/// The sorted records of a new backup of `data`.
fn backed_up(data: &Path) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("backup.jsonl");
    run(data, &["backup", file.to_str().unwrap()]);
    records_in(&file)
}

/// The sorted records of a backup, without the first line, which counts them.
fn records_in(backup: &Path) -> Vec<String> {
    let text = fs::read_to_string(backup).unwrap();
    let mut lines: Vec<String> = text.lines().skip(1).map(String::from).collect();
    assert_eq!(json_lines(&text)[0]["records"], lines.len());

    lines.sort();
    lines
}

/// The records of a release's backup. Of a deleted game, only the deletion is carried on.
fn released_records(release: &str) -> Vec<String> {
    let mut lines = records_in(&release_folder(release).join("backup.jsonl"));

    for record in json_lines(&lines.join("\n")) {
        if record["type"] == "delete" {
            let id = record["id"].as_str().unwrap();
            lines.retain(|line| !line.contains(id) || line.contains("\"delete\""));
        }
    }
    lines
}

#[test]
fn every_command_answers_as_each_release_did() {
    for release in RELEASES {
        let answers = answers(release);
        assert!(answers.len() > 30);

        for answer in answers {
            let what = format!("{release} {}", answer["args"]);
            let args = answer["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
            let mut command = Command::new(PROGRAM);
            command.args(args).current_dir(release_folder(release));
            let output = command.env("ROUNDEL_DATA_DIR", "data").output().unwrap();

            assert_eq!(output.status.code().unwrap(), answer["status"], "{what}");
            let found = String::from_utf8(output.stdout).unwrap();
            assert_same_output(&found, answer["stdout"].as_str().unwrap(), &what);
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

/// Each replay was played by `ufo simulate` with its answer's arguments.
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

        let verify = vec!["ufo", "verify", "--json", file.to_str().unwrap()];
        let mut simulate = vec!["ufo", "simulate", "--json"];
        simulate.extend(["--mode", mode, "--difficulty", difficulty, "--player", player]);
        for args in [verify, simulate] {
            let found = json_lines(&run(scratch.path(), &args));
            assert_includes(&found[0], &answer["summary"], &args.join(" "));
        }
    }
}

#[test]
fn each_releases_backup_restores_its_scores_saves_replays_and_settings() {
    for release in RELEASES {
        let new = tempfile::tempdir().unwrap();
        let backup = release_folder(release).join("backup.jsonl");
        run(new.path(), &["restore", backup.to_str().unwrap()]);

        assert_has_scores(new.path(), answers(release)[0]["stdout"].as_str().unwrap());
        assert_eq!(backed_up(new.path()), released_records(release), "{release}");
    }
}

#[test]
fn every_record_of_each_releases_folder_is_read() {
    for release in RELEASES {
        let data = release_folder(release).join("data");
        assert_eq!(backed_up(&data), released_records(release), "{release}");
    }
}

#[test]
fn format_1_gives_the_same_scores_directly_and_through_a_backup() {
    let old = fixture("format-1");
    let expected = include_str!("cases/format-1-scores.json");
    assert_has_scores(&old, expected);

    let scratch = tempfile::tempdir().unwrap();
    let backup = scratch.path().join("backup.jsonl");
    let new = scratch.path().join("new");
    run(&old, &["backup", backup.to_str().unwrap()]);
    run(&new, &["restore", backup.to_str().unwrap()]);
    assert_has_scores(&new, expected);
}
