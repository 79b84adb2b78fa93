//! Data folders that released versions wrote. Never change one: add the next format beside it.

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

fn run(data: &Path, args: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_roundel-cli"));
    let done = command.args(args).env("ROUNDEL_DATA_DIR", data).assert().success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// Later versions may add fields.
fn assert_has_scores(data: &Path, expected: &str) {
    let read =
        |json: &str| serde_json::from_str::<Vec<serde_json::Map<String, Value>>>(json).unwrap();
    let (found, expected) = (read(&run(data, &["scores", "--format", "json"])), read(expected));
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        expected.iter().for_each(|(field, value)| assert_eq!(&found[field], value, "{field}"));
    }
}

#[test]
fn format_1_gives_the_same_scores_directly_and_through_a_backup() {
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let expected = include_str!("cases/format-1-scores.json");
    assert_has_scores(&old, expected);

    let scratch = tempfile::tempdir().unwrap();
    let (backup, new) = (scratch.path().join("backup.jsonl"), scratch.path().join("new"));
    run(&old, &["backup", backup.to_str().unwrap()]);
    run(&new, &["restore", backup.to_str().unwrap()]);
    assert_has_scores(&new, expected);
}
