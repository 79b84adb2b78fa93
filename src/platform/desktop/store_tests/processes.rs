//! Processes that are killed, or that write at once. Each is this program, running an ignored test.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use roundel_core::games::random::Random;
use roundel_core::games::{Game, reversi};
use roundel_core::history::testing::{transcript, ufo};
use roundel_core::history::{Archive, DefaultNames, Event, Id, PlayerKey};
use roundel_core::session::{Session, Start};
use roundel_core::store::{Folder, Report, Request, StoreLink};
use roundel_core::testing::fresh_id;
use serde_json::json;

use super::helpers::{SystemHost, add_result, child, folder_from_parent, open_store, scratch};

/// The shortest game of Reversi.
const WIPE_OUT: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

const KILLS_PER_FOLDER: usize = 5;
const OLD_RESULTS: usize = 3000;
/// The files of format 1 that [`write_format_1`] makes.
const OLD_FILES: [&str; 3] = ["results.jsonl", "settings.json", "saves/reversi.json"];

/// A writer waits for the disk after this many results.
const RESULTS_PER_WAIT: usize = 10;

/// Tells the parent something. The test harness may have left a line unfinished.
fn tell(message: &str) {
    println!("\nchild: {message}.");
}

/// What a child tells, as it tells it. A message that a kill has cut short is left out.
fn messages_of(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    lines.filter_map(|line| Some(line.strip_prefix("child: ")?.strip_suffix('.')?.to_owned()))
}

fn kill_after(child: &mut Child, delay: Duration) {
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
}

/// Plays one game after another until it is killed.
///
/// Once a move is stored, it tells the game's family and how many moves the game has.
#[test]
#[ignore = "the other tests here run it"]
fn child_that_plays() {
    let Some(folder) = folder_from_parent() else { return };
    tell("opening");
    let mut session = Session::open(folder, SystemHost);

    loop {
        let begin = session.start(Game::Reversi, Start::Continue);
        let (mut live, mut duel) = session.open_board_game::<reversi::Board>(Game::Reversi, begin);

        for square in &WIPE_OUT[duel.ply()..] {
            duel.play(square.parse().unwrap()).unwrap();
            if duel.turn().is_some() {
                session.save_board_game(&mut live, &duel);
            } else {
                session.finish_board_game(&mut live, &duel);
            }

            let alerts = session.take_reports();
            assert!(alerts.is_empty(), "{alerts:?}");
            tell(&format!("{} {}", live.attempt.family(), duel.ply()));
        }
    }
}

/// Stores `ROUNDEL_CHILD_RESULTS` results through the store's thread, which also merges files.
#[test]
#[ignore = "the other tests here run it"]
fn child_that_writes() {
    let Some(folder) = folder_from_parent() else { return };
    let results: usize = env::var("ROUNDEL_CHILD_RESULTS").unwrap().parse().unwrap();
    let mut store = open_store(&folder);
    store.send(Request::Load(DefaultNames::default()));

    for _ in 0..results / RESULTS_PER_WAIT {
        for _ in 0..RESULTS_PER_WAIT {
            add_result(&mut store, ufo("Ann", 1, 0));
        }

        store.settle();
        while let Some(report) = store.next_report() {
            assert!(!matches!(report, Report::Alert(_)), "{report:?}");
        }
    }
}

/// Deletes and erases Zelda's results, one at a time.
#[test]
#[ignore = "the other tests here run it"]
fn child_that_erases() {
    let Some(folder) = folder_from_parent() else { return };
    let mut session = Session::open(folder, SystemHost);
    let results = session.archive().results_of(PlayerKey::of("Zelda"));
    let ids: Vec<Id> = results.map(|result| result.id).collect();

    for id in ids {
        session.delete([id]);
        tell("erasing");
        session.empty_bin();
    }
}

fn start_writer(folder: &Folder, results: usize) -> Child {
    let mut command = child("child_that_writes", folder);
    command.env("ROUNDEL_CHILD_RESULTS", results.to_string()).spawn().unwrap()
}

/// How many moves of each game are known to be stored, by the game's family.
#[derive(Default)]
struct Confirmed(BTreeMap<Id, usize>);

impl Confirmed {
    /// Takes in a message of [`child_that_plays`].
    fn add(&mut self, message: &str) {
        let (family, moves) = message.split_once(' ').unwrap();
        self.0.insert(family.to_owned().try_into().unwrap(), moves.parse().unwrap());
    }

    /// Checks that each game is stored once, finished or not, and has all of its confirmed moves.
    fn assert_all_in(&self, archive: &Archive) {
        let mut stored = BTreeMap::new();
        for result in archive.results().filter(|result| result.game == Game::Reversi) {
            let family = result.family();
            assert_eq!(stored.insert(family, WIPE_OUT.len()), None, "{family} is doubled");
        }
        for save in archive.saves() {
            let family = save.attempt.family();
            let moves = save.transcript().unwrap().moves.split_whitespace().count();
            assert_eq!(stored.insert(family, moves), None, "{family} is doubled");
        }

        for (family, confirmed) in &self.0 {
            let moves = stored.get(family).copied().unwrap_or_default();
            assert!(moves >= *confirmed, "{family} has {moves} of its {confirmed} moves");
        }
    }
}

/// Writes Bo's results, and Ann's lessons and her game of two moves. Returns that game's id.
fn write_format_1(folder: &Folder) -> Id {
    let mut results = String::new();
    for minute in 0..OLD_RESULTS {
        let mut line = json!(ufo("Bo", 1, minute as i64));
        line["format"] = json!(1);
        line["type"] = json!("result");
        results += &format!("{line}\n");
    }

    let settings = json!({"format": 1, "player": "Ann", "volume": 15, "lessons": [0, 1]});
    let id = fresh_id();
    let save = json!({
        "format": 1,
        "type": "save",
        "ticket": {"id": id, "ranked": true, "presses": [1, 0, 0]},
        "progress": {"reversi": transcript(&WIPE_OUT[..2].join(" "))},
    });

    fs::create_dir_all(folder.root().join("saves")).unwrap();
    for (file, text) in OLD_FILES.iter().zip([results, settings.to_string(), save.to_string()]) {
        fs::write(folder.root().join(file), text).unwrap();
    }
    id
}

fn has_old_files(folder: &Folder) -> bool {
    OLD_FILES.iter().any(|file| folder.root().join(file).exists())
}

/// Checks the rest of what [`write_format_1`] has written.
fn assert_has_old_data(folder: &Folder, archive: &Archive) {
    let ann = PlayerKey::of("Ann");
    assert_eq!(archive.results_of(PlayerKey::of("Bo")).count(), OLD_RESULTS);
    assert_eq!(archive.profile(ann).lessons, Some(BTreeSet::from([0, 1])));
    assert!(archive.saves().iter().all(|save| save.owner() == "Ann"));

    let (settings, damage) = folder.load_settings().unwrap();
    assert_eq!(settings.player(), Some("Ann"));
    assert_eq!(settings.volume, 15);
    assert_eq!(damage, []);
}

/// How long a child takes on this machine to migrate a folder and to store its first move.
fn time_migration() -> Duration {
    let (_parent, folder) = scratch();
    write_format_1(&folder);
    let mut player = child("child_that_plays", &folder).spawn().unwrap();
    let mut messages = messages_of(&mut player);

    messages.next();
    let started = Instant::now();
    let first_move = messages.next();
    let elapsed = started.elapsed();
    kill_after(&mut player, Duration::ZERO);

    assert!(first_move.is_some());
    assert!(!has_old_files(&folder));
    elapsed
}

/// Kills a child while it migrates the folder or, if that is done, soon after its first move.
fn play_and_kill(
    folder: &Folder,
    migration_time: Duration,
    random: &mut Random,
    confirmed: &mut Confirmed,
) {
    let will_migrate = has_old_files(folder);
    let mut player = child("child_that_plays", folder).spawn().unwrap();
    let mut messages = messages_of(&mut player);
    assert_eq!(messages.next().as_deref(), Some("opening"));

    if will_migrate {
        // A migration begins by only reading, so its later part is the one to hit.
        kill_after(&mut player, migration_time.mul_f64(random.between(0.4, 1.1)));
    } else {
        confirmed.add(&messages.next().unwrap());
        kill_after(&mut player, Duration::from_millis(40).mul_f64(random.unit()));
    }

    for message in messages {
        confirmed.add(&message);
    }
}

/// `ROUNDEL_KILLS` sets how many times.
#[test]
fn a_kill_at_any_moment_loses_and_doubles_no_game_and_no_confirmed_move() {
    let kills: usize = env::var("ROUNDEL_KILLS").map_or(60, |kills| kills.parse().unwrap());
    let migration_time = time_migration();
    let mut random = Random::new(1, 0);
    let mut unfinished_migrations = 0;

    for round in 0..kills.div_ceil(KILLS_PER_FOLDER) {
        let (_parent, folder) = scratch();
        let mut confirmed = Confirmed::default();
        let starts_in_format_1 = round.is_multiple_of(2);
        if starts_in_format_1 {
            confirmed.0.insert(write_format_1(&folder), 2);
        }

        for _ in 0..KILLS_PER_FOLDER {
            play_and_kill(&folder, migration_time, &mut random, &mut confirmed);
            unfinished_migrations += usize::from(has_old_files(&folder));

            let (archive, damage) = folder.load_archive().unwrap();
            assert_eq!(damage, []);
            confirmed.assert_all_in(&archive);
            if starts_in_format_1 {
                assert_has_old_data(&folder, &archive);
            }
        }

        // A start that isn't killed finishes whatever the others have begun.
        let session = Session::open(folder.clone(), SystemHost);
        confirmed.assert_all_in(session.archive());
        assert!(!has_old_files(&folder));
        if starts_in_format_1 {
            assert_has_old_data(&folder, &folder.load_archive().unwrap().0);
        }
    }
    println!("{kills} kills, {unfinished_migrations} before the end of a migration");
}

#[test]
fn erasing_that_is_killed_while_another_process_writes_loses_no_other_game() {
    let (_parent, folder) = scratch();
    let names = ["Bo", "Zelda"].into_iter().cycle().take(200);
    let results: Vec<_> = names.map(|name| Event::Result(ufo(name, 1, 0))).collect();
    folder.append(&results).unwrap();

    let other = start_writer(&folder, 300);
    let mut random = Random::new(2, 0);
    for _ in 0..20 {
        let mut eraser = child("child_that_erases", &folder).spawn().unwrap();
        let mut messages = messages_of(&mut eraser);
        messages.next();
        kill_after(&mut eraser, Duration::from_millis(40).mul_f64(random.unit()));
    }
    assert!(other.wait_with_output().unwrap().status.success());

    let (archive, damage) = folder.load_archive().unwrap();
    let games_of = |name| archive.results_of(PlayerKey::of(name)).count();
    assert_eq!(games_of("Bo"), 100);
    assert_eq!(games_of("Ann"), 300);
    assert!(games_of("Zelda") <= 80);
    assert_eq!(damage, []);
}

#[test]
fn eight_writers_of_a_thousand_results_leave_eight_thousand() {
    let (_parent, folder) = scratch();
    let writers = [(); 8].map(|()| start_writer(&folder, 1000));
    for writer in writers {
        assert!(writer.wait_with_output().unwrap().status.success());
    }

    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!(archive.results().count(), 8000);
    assert_eq!(damage, []);
}
