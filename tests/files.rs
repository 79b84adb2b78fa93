//! The commands on awkward files and file systems.

mod program;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use program::PROGRAM;

const BACKUP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/3d0d599/backup.jsonl");

/// A command of `roundel-cli` whose data folder is `data`.
fn command(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args).env("ROUNDEL_DATA_DIR", data);
    command
}

/// Runs a command that must succeed.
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
    let old = scratch.path().join("old");
    let new = scratch.path().join("new");
    let log = scratch.path().join("log");
    succeed(&mut command(&old, &["restore", BACKUP]));
    let backup = succeed(&mut command(&old, &["backup", "-"])).stdout;

    let names_of_stdout: &[&str] =
        if cfg!(unix) { &["/dev/stdout", "/dev/fd/1", "-"] } else { &["-"] };
    for name in names_of_stdout {
        fs::write(&log, "\n").unwrap();
        let end_of_log = File::options().append(true).open(&log).unwrap();
        succeed(command(&old, &["backup", name]).stdout(end_of_log));
        assert_eq!(fs::read(&log).unwrap(), [b"\n", &backup[..]].concat(), "{name}");
    }

    succeed(command(&new, &["restore", "-"]).stdin(File::open(&log).unwrap()));
    assert_eq!(scores(&new), scores(&old));
}

#[test]
fn damaged_lines_are_counted() {
    for file in ["records/damaged.jsonl", "results.jsonl"] {
        let data = tempfile::tempdir().unwrap();
        fs::create_dir(data.path().join("records")).unwrap();
        fs::write(data.path().join(file), "nonsense\n".repeat(20_000)).unwrap();

        let commands: [&[&str]; 2] = [&["scores"], &["backup", "-"]];
        for args in commands {
            let output = succeed(&mut command(data.path(), args));
            let warnings = String::from_utf8(output.stderr).unwrap();
            let expected = "line 1 is damaged (the first of 20000 such records)";
            assert!(warnings.contains(expected), "{file}: {warnings}");
        }
    }
}

#[test]
fn the_hidden_files_that_macos_writes_beside_ours_are_ignored() {
    let data = tempfile::tempdir().unwrap();
    succeed(&mut command(data.path(), &["restore", BACKUP]));
    let before = scores(data.path());

    for file in [
        "._settings.json",
        "._results.jsonl",
        "saves/._reversi.json",
        "records/._0123456789abcdef.jsonl",
        "device/._0123456789abcdef.jsonl",
        "replays/._c632713bef796603.json",
    ] {
        let path = data.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, b"\0\x05\x16\x07\0\x02\0\0Mac OS X        ").unwrap();
    }

    let commands: [&[&str]; 3] = [&["scores"], &["players"], &["backup", "-"]];
    for args in commands {
        let output = succeed(&mut command(data.path(), args));
        assert_eq!(String::from_utf8(output.stderr).unwrap(), "");
    }
    assert_eq!(scores(data.path()), before);
}

#[test]
fn a_name_stays_text_in_all_that_is_written_and_is_exact_in_json() {
    const NAME: &str = "a\u{202E};=1+1";

    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("backup");
    let data = scratch.path().join("data");
    fs::write(&file, fs::read_to_string(BACKUP).unwrap().replace("Ada", NAME)).unwrap();

    let game = format!("[Black \"{NAME}\"]\nf5");
    let commands: [(&[&str], &str); 7] = [
        (&["restore", file.to_str().unwrap()], "a;=1+1"),
        (&["scores"], "a;=1+1"),
        (&["scores", "--format", "csv"], ",\"a;'=1+1\","),
        (&["players"], "a;=1+1"),
        (&["reversi", "show", &game], "a;=1+1"),
        (&["reversi", "convert", &game, "--to", "ggf"], "PB[a;=1+1]"),
        (&["reversi", "convert", &game, "--to", "pgn"], "[Black \"a;=1+1\"]"),
    ];
    for (args, expected) in commands {
        let output = succeed(&mut command(&data, args));
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains(expected) && !text.contains('\u{202E}'), "{args:?}: {text}");
    }
    assert!(String::from_utf8(scores(&data)).unwrap().contains(NAME));
}

#[test]
fn a_very_long_name_in_a_backup_leaves_the_table_its_usual_width() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("backup");
    let data = scratch.path().join("data");
    let backup = fs::read_to_string(BACKUP).unwrap();
    fs::write(&file, backup.replace("Ada", &"A".repeat(70_000))).unwrap();
    succeed(&mut command(&data, &["restore", file.to_str().unwrap()]));

    let output = succeed(&mut command(&data, &["scores"]));
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.contains("AAA…"));
    assert!(table.lines().all(|line| line.len() < 200));
}

/// Compiles a library in which every lock and every sync fails with the given `errno`.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn compile_failing_library(library: &Path, lock_error: &str, sync_error: &str) {
    let source = library.with_extension("c");
    let code = format!(
        "#include <errno.h>
         int flock() {{ errno = {lock_error}; return -1; }}
         int fsync() {{ errno = {sync_error}; return -1; }}
         int fdatasync() {{ errno = {sync_error}; return -1; }}\n"
    );
    fs::write(&source, code).unwrap();
    succeed(Command::new("cc").args(["-shared", "-fPIC", "-o"]).arg(library).arg(&source));
}

/// A preloaded library makes every lock and sync fail, as some network folders do.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_folder_with_no_locks_and_no_syncs_still_stores_but_a_failed_sync_is_an_error() {
    let scratch = tempfile::tempdir().unwrap();
    let library = scratch.path().join("refuse.so");
    let usual = scratch.path().join("usual");
    succeed(&mut command(&usual, &["restore", BACKUP]));

    let cases =
        [("ENOLCK", "ENOTSUP"), ("ENOTSUP", "EINVAL"), ("ENOSYS", "ENOTTY"), ("ENOLCK", "EIO")];
    for (lock_error, sync_error) in cases {
        compile_failing_library(&library, lock_error, sync_error);
        let data = scratch.path().join(sync_error);
        // The other errors only say that the file system has no such operation.
        let should_store = sync_error != "EIO";

        let mut restore = command(&data, &["restore", BACKUP]);
        let restored = restore.env("LD_PRELOAD", &library).output().unwrap();
        assert_eq!(restored.status.success(), should_store, "{lock_error} {sync_error}");

        let mut list = command(&data, &["scores", "--format", "json"]);
        let listed = succeed(list.env("LD_PRELOAD", &library));
        let is_stored = listed.stdout == scores(&usual);
        assert_eq!(is_stored, should_store, "{lock_error} {sync_error}");
    }
}
