//! Measures what a long history costs the store: `cargo bench --bench store [-- COUNT...]`.
//!
//! Each count of results, such as 1000000, is measured after the usual two. Needs GNU time.

mod long_history;
#[path = "../tests/storage/mod.rs"]
mod storage;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fmt, fs};

use long_history::WHOLE_GAME;
use roundel_core::games::{Game, reversi};
use roundel_core::session::{Session, Start};
use roundel_core::store::{Folder, Report, Request, Settings, StoreLink};
use storage::{SystemHost, folder_at};
use walkdir::WalkDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_roundel-cli");

const USUAL_COUNTS: [usize; 2] = [10_000, 100_000];
/// A command is run this many times, and the run with the median time is reported.
const RUNS: usize = 5;

const LAUNCHES: usize = 1000;
/// Every launch reads the whole folder, so the long history is there only for the last ones.
/// The others lose little by that, since its files are too large to be merged with theirs.
const LAUNCHES_WITH_HISTORY: usize = 10;
const MOVES_PER_LAUNCH: usize = 5;

/// What one run of a command took.
struct Cost {
    seconds: f64,
    peak_mib: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} s, peak RSS {:.0} MiB", self.seconds, self.peak_mib)
    }
}

fn main() {
    let mut counts = USUAL_COUNTS.to_vec();
    // Cargo adds `--bench`.
    for argument in env::args().skip(1).filter(|argument| !argument.starts_with('-')) {
        counts.push(argument.parse().expect("a count of results"));
    }

    for count in counts {
        println!("{count} results");
        report_commands(count);
        report_launches(count);
        report_changes(count);
    }
}

fn report_commands(count: usize) {
    let scratch = tempfile::tempdir().unwrap();
    let full = scratch.path().join("full");
    let empty = scratch.path().join("empty");
    let backup_file = scratch.path().join("backup.jsonl");
    let backup = backup_file.to_str().unwrap();
    long_history::add_to(&folder_at(&full), count);

    println!("  scores: {}", median(|| run(&full, &["scores", "--format", "json"])));
    println!("  backup: {}", run(&full, &["backup", backup]));

    let into_empty = median(|| {
        fs::remove_dir_all(&empty).ok();
        run(&empty, &["restore", backup])
    });
    println!("  restore into an empty folder: {into_empty}");
    println!("  restore into the full one: {}", median(|| run(&empty, &["restore", backup])));
    assert_eq!(result_count(&folder_at(&empty)), count);
}

fn median(measure: impl Fn() -> Cost) -> Cost {
    let mut costs: Vec<Cost> = (0..RUNS).map(|_| measure()).collect();
    costs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    costs.swap_remove(RUNS / 2)
}

/// Runs a command of `roundel-cli` that must succeed.
fn run(data: &Path, args: &[&str]) -> Cost {
    let mut command = Command::new("time");
    command.args(["--format", "%M", PROGRAM]).args(args);
    command.env("ROUNDEL_DATA_DIR", data).stdout(Stdio::null());

    let started = Instant::now();
    let output = command.output().expect("GNU time");
    let seconds = started.elapsed().as_secs_f64();

    // GNU time adds the last line, which is in KiB.
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");
    let peak_kib: f64 = errors.lines().last().unwrap().parse().unwrap();
    Cost { seconds, peak_mib: peak_kib / 1024.0 }
}

fn report_launches(count: usize) {
    let data = tempfile::tempdir().unwrap();
    let folder = folder_at(data.path());
    for _ in LAUNCHES_WITH_HISTORY..LAUNCHES {
        launch_and_play(&folder);
    }

    long_history::add_to(&folder, count);
    let started = Instant::now();
    let mut most_files = 0;
    for _ in 0..LAUNCHES_WITH_HISTORY {
        launch_and_play(&folder);
        most_files = most_files.max(file_count(&folder));
    }
    let seconds = started.elapsed().as_secs_f64() / LAUNCHES_WITH_HISTORY as f64;

    let files = file_count(&folder);
    println!(
        "  after {LAUNCHES} launches: {files} files, and at most {most_files} after the last few"
    );
    println!("  a launch with {MOVES_PER_LAUNCH} moves: {seconds:.3} s");

    let games = LAUNCHES * MOVES_PER_LAUNCH / WHOLE_GAME.split(' ').count();
    assert_eq!(result_count(&folder), count + games);
}

/// Opens the folder, and plays on in a game of Reversi.
fn launch_and_play(folder: &Folder) {
    let mut session = Session::open(folder.clone(), SystemHost);
    let begin = session.start(Game::Reversi, Start::Continue);
    let (mut live, mut duel) = session.open_board_game::<reversi::Board>(Game::Reversi, begin);

    for square in WHOLE_GAME.split(' ').skip(duel.ply()).take(MOVES_PER_LAUNCH) {
        duel.play(square.parse().unwrap()).unwrap();
        session.save_board_game(&mut live, &duel);
    }
    if duel.turn().is_none() {
        session.finish_board_game(&mut live, &duel);
    }
}

/// A store that reports one archive, and writes nothing. The window's store has its own thread.
struct IdleStore(Option<Report>);

impl StoreLink for IdleStore {
    fn send(&mut self, _request: Request) {}

    fn next_report(&mut self) -> Option<Report> {
        self.0.take()
    }
}

/// Times the work that each kind of change does on the window's thread, drawing aside.
fn report_changes(count: usize) {
    let data = tempfile::tempdir().unwrap();
    let folder = folder_at(data.path());
    long_history::add_to(&folder, count);

    let (archive, _damage) = folder.load_archive().unwrap();
    let oldest = archive.results().next().unwrap().id;
    let store = IdleStore(Some(Report::Loaded(Box::new(archive))));
    let mut session = Session::new(store, Settings::default(), SystemHost);
    session.take_reports();

    let deletion = report_time("deleting one game", || session.delete([oldest]));
    report_time("putting it back", || session.undo(deletion));
    report_time("renaming a player", || session.rename_player("Player 3", "Ann"));
    report_time("merging two players", || session.merge_players("Player 4", "Ann"));

    let deletion = report_time("deleting all results", || session.delete_all_results());
    report_time("putting them all back", || session.undo(deletion));
}

fn report_time<T>(what: &str, change: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let outcome = change();
    println!("  {what}: {:.1} ms", started.elapsed().as_secs_f64() * 1000.0);
    outcome
}

fn result_count(folder: &Folder) -> usize {
    let (archive, _damage) = folder.load_archive().unwrap();
    archive.results().count()
}

/// How many files the folder has, replays aside.
fn file_count(folder: &Folder) -> usize {
    let entries = WalkDir::new(folder.root()).into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "replays");
    entries.flatten().filter(|entry| entry.file_type().is_file()).count()
}
