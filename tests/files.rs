//! The commands on awkward files and file systems.

mod program;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use program::PROGRAM;

const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/3d0d599/backup.jsonl");

fn command(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).env("ROUNDEL_DATA_DIR", data);
    command
}

fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

fn scores(data: &Path) -> Vec<u8> {
    succeed(&mut command(data, &["scores", "--format", "json"])).stdout
}

#[test]
fn a_backup_goes_through_standard_output_and_input_and_adds_to_a_log() {
    let scratch = tempfile::tempdir().unwrap();
    let [old, new, log] = ["old", "new", "log"].map(|name| scratch.path().join(name));
    succeed(&mut command(&old, &["restore", BACKUP]));
    let backup = succeed(&mut command(&old, &["backup", "-"])).stdout;
    for name in if cfg!(unix) { &["/dev/stdout", "/dev/fd/1", "-"][..] } else { &["-"] } {
        fs::write(&log, "\n").unwrap();
        succeed(
            command(&old, &["backup", name])
                .stdout(File::options().append(true).open(&log).unwrap()),
        );
        assert_eq!(fs::read(&log).unwrap(), [b"\n", &backup[..]].concat(), "{name}");
    }
    succeed(command(&new, &["restore", "-"]).stdin(File::open(&log).unwrap()));
    assert_eq!(scores(&new), scores(&old));
}

#[test]
fn damaged_lines_are_counted() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("results.jsonl"), "nonsense\n".repeat(20_000)).unwrap();
    for args in [&["scores"][..], &["backup", "-"]] {
        let warnings = String::from_utf8(succeed(&mut command(data.path(), args)).stderr).unwrap();
        assert!(
            warnings.contains("line 1 is damaged (the first of 20000 such records)"),
            "{warnings}"
        );
    }
}

#[test]
fn a_very_long_name_in_a_backup_leaves_the_table_its_usual_width() {
    let scratch = tempfile::tempdir().unwrap();
    let (file, data) = (scratch.path().join("backup"), scratch.path().join("data"));
    fs::write(&file, fs::read_to_string(BACKUP).unwrap().replace("Ada", &"A".repeat(70_000)))
        .unwrap();
    succeed(&mut command(&data, &["restore", file.to_str().unwrap()]));
    let table = String::from_utf8(succeed(&mut command(&data, &["scores"])).stdout).unwrap();
    assert!(table.contains("AAA…") && table.lines().all(|line| line.len() < 200));
}

/// A library that is loaded first makes every lock and sync fail, as some network folders do.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_folder_with_no_locks_and_no_syncs_still_stores_but_a_failed_sync_is_an_error() {
    let scratch = tempfile::tempdir().unwrap();
    let [source, library, usual] =
        ["refuse.c", "refuse.so", "usual"].map(|name| scratch.path().join(name));
    succeed(&mut command(&usual, &["restore", BACKUP]));
    let cases =
        [("ENOLCK", "ENOTSUP"), ("ENOTSUP", "EINVAL"), ("ENOSYS", "ENOTTY"), ("ENOLCK", "EIO")];
    for (lock, sync) in cases {
        let refuse = |(name, error)| format!("int {name}() {{ errno = {error}; return -1; }}\n");
        let functions = [("flock", lock), ("fsync", sync), ("fdatasync", sync)].map(refuse);
        fs::write(&source, format!("#include <errno.h>\n{}", functions.concat())).unwrap();
        succeed(Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&library, &source]));
        let data = scratch.path().join(sync);
        let restored =
            command(&data, &["restore", BACKUP]).env("LD_PRELOAD", &library).output().unwrap();
        assert_eq!(restored.status.success(), sync != "EIO", "{lock} {sync}");
        let mut list = command(&data, &["scores", "--format", "json"]);
        assert_eq!(
            succeed(list.env("LD_PRELOAD", &library)).stdout == scores(&usual),
            sync != "EIO"
        );
    }
}
