//! Runs `roundel-cli` as a user does.

#![allow(dead_code, reason = "each test program uses a part")]

use std::env;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_roundel-cli");

/// The exit status of a finished command, and what it printed.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

/// Runs a command with an empty data folder, no display, and `input` as its standard input.
pub fn run_with_input(args: &[&str], input: &[u8]) -> Run {
    let data = tempfile::tempdir().unwrap();
    run_in(data.path(), args, input)
}

/// Runs a command with this data folder, no display, and `input` as its standard input.
pub fn run_in(data: &Path, args: &[&str], input: &[u8]) -> Run {
    let output = Command::new(PROGRAM)
        .args(args)
        .env("ROUNDEL_DATA_DIR", data)
        .env_remove("DISPLAY")
        .write_stdin(input)
        .output()
        .unwrap();

    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(args: &[&str]) -> Run {
    run_with_input(args, b"")
}

/// Runs a command that must succeed, and parses what it prints.
pub fn json_of(args: &[&str]) -> Value {
    let run = run(args);
    assert_eq!(run.status, 0, "{}", run.errors);
    serde_json::from_str(&run.out).unwrap()
}

/// Parses each line as JSON.
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A path in the folder of public games and positions that `ROUNDEL_CORPUS` names.
pub fn corpus(path: &str) -> PathBuf {
    let folder = env::var_os("ROUNDEL_CORPUS").expect("ROUNDEL_CORPUS");
    PathBuf::from(folder).join(path)
}
