//! The commands follow the shared folder that was chosen in Settings.

// Only here does a variable move the system's place for Roundel's data.
#![cfg(target_os = "linux")]

mod program;
mod storage;

use std::fs;

use assert_cmd::Command;
use program::{PROGRAM, json_lines};
use roundel_core::history::Event;
use roundel_core::history::testing::ufo;
use roundel_core::store::Folder;
use storage::folder_at;
use tempfile::TempDir;

/// A computer that has a result of Ann's, and shares a folder that has one of Bo's.
struct Computer {
    home: TempDir,
    own: Folder,
    shared: Folder,
}

impl Computer {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let own = folder_at(&home.path().join("data/roundel"));
        let shared = folder_at(&own.prepare_to_share(&home.path().join("Dropbox")).unwrap());
        own.append(&[Event::Result(ufo("Ann", 30, 0))]).unwrap();
        shared.append(&[Event::Result(ufo("Bo", 20, 1))]).unwrap();

        let (mut settings, _damage) = own.load_settings().unwrap();
        settings.shared_folder = Some(shared.root().display().to_string());
        own.write_settings(&settings).unwrap();
        Self { home, own, shared }
    }

    /// A command that finds the data folder by itself.
    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env_remove("ROUNDEL_DATA_DIR");
        command.env("HOME", self.home.path()).env("XDG_DATA_HOME", self.home.path().join("data"));
        command
    }

    /// A command that is told to use that same folder.
    fn overridden_command(&self, args: &[&str]) -> Command {
        let mut command = self.command(args);
        command.env("ROUNDEL_DATA_DIR", self.own.root());
        command
    }
}

/// Runs a command that must succeed, and returns what it prints.
fn output_of(mut command: Command) -> String {
    let finished = command.assert().success();
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

fn players_in(folder: &Folder) -> Vec<String> {
    folder.stored_results().into_iter().map(|result| result.player).collect()
}

/// The players that `scores`, `players` and `backup` each know of, if they agree.
fn players_known_to(command: impl Fn(&[&str]) -> Command) -> Vec<String> {
    let restored = Folder::in_memory();
    restored.restore(output_of(command(&["backup", "-"])).as_bytes()).unwrap();
    let backed_up = players_in(&restored);

    let players = json_lines(&output_of(command(&["players", "--json"])));
    let listed: Vec<_> = players.iter().map(|player| player["name"].as_str().unwrap()).collect();
    assert_eq!(listed, backed_up);

    let scores = json_lines(&output_of(command(&["scores", "--format", "json"])));
    let games = scores[0].as_array().unwrap();
    let scorers: Vec<_> = games.iter().map(|game| game["player"].as_str().unwrap()).collect();
    assert_eq!(scorers, backed_up);

    backed_up
}

/// Restores a backup with a result of Cy's, through a command that reads standard input.
fn restore_cy(mut restore: Command) {
    let elsewhere = Folder::in_memory();
    elsewhere.append(&[Event::Result(ufo("Cy", 10, 2))]).unwrap();
    restore.write_stdin(elsewhere.backup_text());
    assert_eq!(output_of(restore), "Restored 1 result\n");
}

#[test]
fn the_commands_read_both_folders_and_write_to_neither() {
    let computer = Computer::new();

    assert_eq!(players_known_to(|args| computer.command(args)), ["Ann", "Bo"]);

    assert_eq!(players_in(&computer.own), ["Ann"]);
    assert_eq!(players_in(&computer.shared), ["Bo"]);
}

#[test]
fn a_restore_reaches_the_shared_folder() {
    let computer = Computer::new();

    restore_cy(computer.command(&["restore", "-"]));

    assert_eq!(players_in(&computer.own), ["Ann", "Bo", "Cy"]);
    assert_eq!(players_in(&computer.shared), ["Ann", "Bo", "Cy"]);
}

#[test]
fn a_data_folder_that_is_named_by_the_variable_is_used_alone() {
    let computer = Computer::new();

    restore_cy(computer.overridden_command(&["restore", "-"]));

    assert_eq!(players_known_to(|args| computer.overridden_command(args)), ["Ann", "Cy"]);
    assert_eq!(players_in(&computer.shared), ["Bo"]);
}

#[test]
fn the_commands_go_on_while_the_shared_folder_is_away() {
    let computer = Computer::new();
    fs::remove_dir_all(computer.shared.root()).unwrap();

    restore_cy(computer.command(&["restore", "-"]));

    assert_eq!(players_known_to(|args| computer.command(args)), ["Ann", "Cy"]);
    assert!(!computer.shared.root().exists());
}
