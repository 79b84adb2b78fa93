//! Processes that are killed, or that write at once. Each is this test program, running `writer`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use roundel_core::games::Game;
use roundel_core::games::random::Random;
use roundel_core::history::testing::{reversi_save, ufo};
use roundel_core::history::{Event, GameResult};
use roundel_core::store::{Folder, Job, StoreLink};
use serde_json::Value;

use super::helpers::{add_result, open_store, results_path, scratch, write};
use crate::platform::data_folder;

/// A writer that is given this many games plays until it is killed, and saves each game first.
const ENDLESS: usize = usize::MAX;

/// Plays games through the store as the window does, and prints each id once it is stored.
#[test]
#[ignore = "the other tests here run it"]
fn writer() {
    let Ok(games) = env::var("ROUNDEL_WRITER_GAMES") else { return };
    let games: usize = games.parse().unwrap();
    let folder = data_folder::locate();
    let mut store = open_store(&folder);

    if env::var_os("ROUNDEL_WRITER_DELETES").is_some() {
        for result in folder.stored_results().iter().filter(|result| result.player == "Zelda") {
            println!("\nstored {}.", result.id);
            write(&mut store, Job::Append(vec![Event::delete(result.id)]));
            write(&mut store, Job::Erase);
            store.settle();
        }
    }

    for _ in 0..games {
        let save = reversi_save("f5 d6");
        let id = save.attempt.id;
        if games == ENDLESS {
            write(&mut store, Job::Save(Box::new(save)));
            store.settle();
        }

        add_result(&mut store, GameResult { id, ..ufo("Ann", 1, 0) });
        write(&mut store, Job::RemoveSave(id));
        store.settle();
        assert!(store.next_report().is_none());
        println!("\nstored {id}.");
    }
}

fn writer_command(folder: &Folder, games: usize) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["processes::writer", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env("ROUNDEL_DATA_DIR", folder.root()).env("ROUNDEL_WRITER_GAMES", games.to_string());
    command
}

/// The ids that a writer says it has stored, as it prints them.
fn acknowledged(writer: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
    lines.filter_map(|line| Some(line.strip_prefix("stored ")?.strip_suffix('.')?.to_owned()))
}

fn kill_after(writer: &mut Child, microseconds: usize) {
    thread::sleep(Duration::from_micros(microseconds as u64));
    writer.kill().unwrap();
    writer.wait().unwrap();
}

/// The id of every result's line, with any repeats.
fn stored_ids(folder: &Folder) -> Vec<String> {
    let text = fs::read_to_string(results_path(folder)).unwrap();
    let records = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let results = records.filter(|record| record["type"] == "result");
    results.map(|result| result["id"].as_str().unwrap().into()).collect()
}

/// `ROUNDEL_KILLS` sets how many times.
#[test]
fn a_killed_writer_loses_and_doubles_nothing() {
    let kills = env::var("ROUNDEL_KILLS").map_or(60, |kills| kills.parse().unwrap());
    let mut random = Random::new(1, 0);
    let mut caught_in_between = 0;

    for _ in 0..kills / 10 {
        let (_parent, folder) = scratch();
        let mut promised = Vec::new();

        for _ in 0..10 {
            let mut writer = writer_command(&folder, ENDLESS).spawn().unwrap();
            let mut ids = acknowledged(&mut writer);
            promised.push(ids.next().unwrap());
            kill_after(&mut writer, random.below(8000));
            promised.extend(ids);

            let stored = stored_ids(&folder);
            let distinct: HashSet<&String> = stored.iter().collect();
            assert_eq!(distinct.len(), stored.len());
            assert!(promised.iter().all(|id| distinct.contains(id)));

            let (save, damage) = folder.load_save(Game::Reversi).unwrap();
            let (archive, _) = folder.load_archive().unwrap();
            assert_eq!(damage, []);
            if let Some(save) = save {
                let is_finished = distinct.contains(&save.attempt.id.to_string());
                assert_eq!(archive.is_open(&save), !is_finished);
                caught_in_between += u32::from(is_finished);
            }
        }
    }
    println!("{kills} kills, {caught_in_between} between a result and the removal of its save");
}

#[test]
fn erasing_that_is_killed_while_another_process_writes_loses_no_other_game() {
    let (_parent, folder) = scratch();
    let names = ["Bo", "Zelda"].into_iter().cycle().take(200);
    let results: Vec<_> = names.map(|name| Event::Result(ufo(name, 1, 0))).collect();
    folder.append(&results).unwrap();

    let other = writer_command(&folder, 300).spawn().unwrap();
    let mut random = Random::new(2, 0);
    for _ in 0..20 {
        let mut eraser =
            writer_command(&folder, 0).env("ROUNDEL_WRITER_DELETES", "").spawn().unwrap();
        let mut started = acknowledged(&mut eraser);
        started.next();
        kill_after(&mut eraser, random.below(40_000));
    }
    assert!(other.wait_with_output().unwrap().status.success());

    let (archive, _) = folder.load_archive().unwrap();
    let games_of = |name| archive.results().filter(|result| result.player == name).count();
    assert_eq!((games_of("Bo"), games_of("Ann")), (100, 300));
    assert!(archive.has_deletions());
}

#[test]
fn eight_writers_of_a_thousand_results_leave_eight_thousand() {
    let (_parent, folder) = scratch();
    let writers = [(); 8].map(|()| writer_command(&folder, 1000).spawn().unwrap());
    for writer in writers {
        assert!(writer.wait_with_output().unwrap().status.success());
    }

    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!((archive.results().count(), stored_ids(&folder).len()), (8000, 8000));
    assert_eq!(damage, []);
}
