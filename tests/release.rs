//! Files that released versions wrote, and answers that they gave. Never change one: add the next
//! release's beside it.

mod program;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use program::{PROGRAM, json_lines};
use serde_json::Value;

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// Runs a command that must succeed without a warning.
fn run(data: &Path, args: &[&str]) -> String {
    let mut command = Command::new(PROGRAM);
    let done = command.args(args).env("ROUNDEL_DATA_DIR", data).assert().success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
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
            found.iter().zip(expected).for_each(|(one, other)| assert_includes(one, other, what));
        }
        _ => assert_eq!(found, expected, "{what}"),
    }
}

fn assert_has_scores(data: &Path, expected: &str) {
    let found = json_lines(&run(data, &["scores", "--format", "json"]));
    assert_includes(&found[0], &serde_json::from_str(expected).unwrap(), "scores");
}

fn answers() -> Vec<Value> {
    json_lines(&fs::read_to_string(fixture("release/answers.jsonl")).unwrap())
}

/// The sorted lines of a backup of `data`.
fn backed_up(data: &Path) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("backup.jsonl");
    run(data, &["backup", file.to_str().unwrap()]);
    records_in(&file)
}

/// The sorted records of a backup, but for its first line.
fn records_in(backup: &Path) -> Vec<String> {
    let text = fs::read_to_string(backup).unwrap();
    let mut lines = Vec::from_iter(text.lines().skip(1).map(String::from));
    assert_eq!(json_lines(&text)[0]["records"], lines.len());
    lines.sort();
    lines
}

/// The release's backup holds a deleted game. Of that, only the deletion is carried on.
fn the_releases_records() -> Vec<String> {
    let mut lines = records_in(&fixture("release/backup.jsonl"));
    let records = json_lines(&lines.join("\n"));
    let deletion = records.iter().find(|record| record["type"] == "delete").unwrap();
    lines.retain(|line| {
        !line.contains(deletion["id"].as_str().unwrap()) || line.contains("\"delete\"")
    });
    lines
}

#[test]
fn every_command_answers_as_the_release_did() {
    let answers = answers();
    assert!(answers.len() > 30);
    for answer in answers {
        let args = answer["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let mut command = Command::new(PROGRAM);
        command.args(args).current_dir(fixture("release")).env("ROUNDEL_DATA_DIR", "data");
        let (output, what) = (command.output().unwrap(), answer["args"].to_string());
        assert_eq!(output.status.code().map(Value::from).unwrap(), answer["status"], "{what}");
        let found = String::from_utf8(output.stdout).unwrap();
        let expected = answer["stdout"].as_str().unwrap();
        match serde_json::from_str(expected) {
            Ok(expected) => assert_includes(&json_lines(&found)[0], &expected, &what),
            Err(_) => assert_eq!(found, expected, "{what}"),
        }
    }
}

#[test]
fn a_simulated_player_fires_the_shots_that_the_release_recorded() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("replay.json");
    let replay = |path: &Path| json_lines(&fs::read_to_string(path).unwrap())[0]["replay"].clone();
    let recordings = Vec::from_iter(fs::read_dir(fixture("release/replays")).unwrap());
    assert_eq!(recordings.len(), 6);
    for recorded in recordings.into_iter().map(|entry| replay(&entry.unwrap().path())) {
        let setting = |name: &str| recorded["settings"][name].as_str().unwrap();
        let (seed, difficulty, motion) =
            (recorded["seed"].to_string(), setting("difficulty"), setting("motion"));
        let game = ["--seed", &seed, "--difficulty", difficulty, "--motion", motion];
        let simulate = ["ufo", "simulate", "--player", "3.3", "--replay", file.to_str().unwrap()];
        run(scratch.path(), &[&simulate[..], &game].concat());
        assert_includes(&replay(&file), &recorded, &seed);
    }
}

/// Each replay was played by `ufo simulate` with its answer's arguments.
#[test]
fn ruleset_2_gives_its_frozen_replays_their_scores_and_simulated_players_their_shots() {
    let (scratch, answers) =
        (tempfile::tempdir().unwrap(), json_lines(include_str!("ruleset-2/answers.jsonl")));
    assert_eq!(answers.len(), 8);
    for answer in answers {
        let [mode, difficulty, player] =
            ["mode", "difficulty", "player"].map(|key| answer[key].as_str().unwrap());
        let file = fixture(&format!("ruleset-2/{mode}-{difficulty}-{player}.hitufo"));
        let verify = ["ufo", "verify", "--json", file.to_str().unwrap()];
        let simulate = [
            "ufo",
            "simulate",
            "--json",
            "--mode",
            mode,
            "--difficulty",
            difficulty,
            "--player",
            player,
        ];
        for args in [&verify[..], &simulate] {
            assert_includes(
                &json_lines(&run(scratch.path(), args))[0],
                &answer["summary"],
                &args.join(" "),
            );
        }
    }
}

#[test]
fn the_releases_backup_restores_its_scores_saves_replay_and_settings() {
    let (new, backup) = (tempfile::tempdir().unwrap(), fixture("release/backup.jsonl"));
    run(new.path(), &["restore", backup.to_str().unwrap()]);
    assert_has_scores(new.path(), answers()[0]["stdout"].as_str().unwrap());
    assert_eq!(backed_up(new.path()), the_releases_records());
}

#[test]
fn every_record_of_the_releases_folder_is_read() {
    assert_eq!(backed_up(&fixture("release/data")), the_releases_records());
}

#[test]
fn format_1_gives_the_same_scores_directly_and_through_a_backup() {
    let old = fixture("format-1");
    let expected = include_str!("cases/format-1-scores.json");
    assert_has_scores(&old, expected);

    let scratch = tempfile::tempdir().unwrap();
    let (backup, new) = (scratch.path().join("backup.jsonl"), scratch.path().join("new"));
    run(&old, &["backup", backup.to_str().unwrap()]);
    run(&new, &["restore", backup.to_str().unwrap()]);
    assert_has_scores(&new, expected);
}
