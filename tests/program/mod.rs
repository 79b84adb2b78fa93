//! Runs `roundel-cli` as a user does.

#![allow(dead_code, reason = "each test program uses a part")]

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_roundel-cli");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn run_with_input(args: &[&str], input: &[u8]) -> Run {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(args).env("ROUNDEL_DATA_DIR", data.path()).env_remove("DISPLAY");
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub fn run(args: &[&str]) -> Run {
    run_with_input(args, b"")
}

pub fn json_of(args: &[&str]) -> Value {
    let run = run(args);
    assert_eq!(run.status, 0, "{}", run.errors);
    serde_json::from_str(&run.out).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A path among the public games and positions.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("ROUNDEL_CORPUS").expect("ROUNDEL_CORPUS")).join(path)
}
