//! Processes that are killed, or write at once. Each is this test program, running `writer`.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use crate::store::codec;
use crate::store::folder::Folder;
use crate::store::record::Record;
use crate::store::testing::scratch;
use crate::store::worker::{Job, Store};
use roundel_core::games::Game;
use roundel_core::games::random::Random;
use roundel_core::history::testing::{reversi_save, ufo};
use roundel_core::history::{Event, GameResult};

/// Plays games through the store as the window does, and prints each id once it is stored.
#[test]
#[ignore = "the other tests here run it"]
fn writer() {
    let Ok(Ok(games)) = std::env::var("ROUNDEL_WRITER_GAMES").map(|games| games.parse()) else {
        return;
    };
    let folder = Folder::locate();
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    let with_saves = games == usize::MAX;
    if std::env::var_os("ROUNDEL_WRITER_DELETES").is_some() {
        for result in
            folder.load_archive().unwrap().0.results().filter(|result| result.player == "Zelda")
        {
            println!("\nstored {}.", result.id);
            store.write(Job::Append(vec![Event::delete(result.id)]));
            store.write(Job::Erase);
            store.settle();
        }
    }
    for _ in 0..games {
        let save = reversi_save("f5 d6");
        let id = save.attempt.id;
        if with_saves {
            store.write(Job::Save(save));
            store.settle();
        }
        store.write(Job::Append(vec![Event::Result(GameResult { id, ..ufo("Ann", 1, 0) })]));
        store.write(Job::RemoveSave(id));
        store.settle();
        assert!(store.next_report(std::time::Duration::ZERO).is_none());
        println!("\nstored {id}.");
    }
}

fn spawn_writer(folder: &Folder, games: usize) -> Child {
    writer_command(folder, games).spawn().unwrap()
}

fn writer_command(folder: &Folder, games: usize) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["processes::writer", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env("ROUNDEL_DATA_DIR", folder.root()).env("ROUNDEL_WRITER_GAMES", games.to_string());
    command
}

fn acknowledged(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    lines.filter_map(|line| Some(line.strip_prefix("stored ")?.strip_suffix('.')?.to_owned()))
}

/// The id of every result line, before repeats are merged.
fn stored_ids(folder: &Folder) -> Vec<String> {
    let bytes = folder.read_results().unwrap();
    let id = |piece: codec::Piece| match piece.record? {
        Record::Event(Event::Result(result)) => Some(result.id.to_string()),
        _ => None,
    };
    codec::pieces(&bytes).filter_map(id).collect()
}

/// `ROUNDEL_KILLS` sets how many times.
#[test]
fn a_killed_writer_loses_and_doubles_nothing() {
    let kills = std::env::var("ROUNDEL_KILLS").map_or(60, |kills| kills.parse().unwrap());
    let (mut random, mut caught_in_between) = (Random::new(1, 0), 0);
    for _ in 0..kills / 10 {
        let ((_dir, folder), mut promised) = (scratch(), Vec::new());
        for _ in 0..10 {
            let mut child = spawn_writer(&folder, usize::MAX);
            let mut ids = acknowledged(&mut child);
            promised.push(ids.next().unwrap());
            std::thread::sleep(Duration::from_micros(random.below(8000) as u64));
            child.kill().unwrap();
            child.wait().unwrap();
            promised.extend(ids);

            let stored = stored_ids(&folder);
            let distinct: HashSet<&String> = stored.iter().collect();
            assert_eq!(distinct.len(), stored.len());
            assert!(promised.iter().all(|id| distinct.contains(id)));

            let ((save, reports), (archive, _)) =
                (folder.load_save(Game::Reversi).unwrap(), folder.load_archive().unwrap());
            assert_eq!(reports, []);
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
    let ((_dir, folder), mut random) = (scratch(), Random::new(2, 0));
    let names = ["Bo", "Zelda"].into_iter().cycle().take(200);
    folder.append(&Vec::from_iter(names.map(|name| Event::Result(ufo(name, 1, 0))))).unwrap();
    let other = spawn_writer(&folder, 300);
    for _ in 0..20 {
        let mut eraser =
            writer_command(&folder, 0).env("ROUNDEL_WRITER_DELETES", "").spawn().unwrap();
        let mut started = acknowledged(&mut eraser);
        started.next();
        std::thread::sleep(Duration::from_micros(random.below(40_000) as u64));
        eraser.kill().unwrap();
        eraser.wait().unwrap();
    }
    assert!(other.wait_with_output().unwrap().status.success());
    let archive = folder.load_archive().unwrap().0;
    let games_of = |name| archive.results().filter(|result| result.player == name).count();
    assert_eq!((games_of("Bo"), games_of("Ann"), archive.has_deletions()), (100, 300, true));
}

#[test]
fn eight_writers_of_a_thousand_results_leave_eight_thousand() {
    let (_dir, folder) = scratch();
    let writers = [(); 8].map(|()| spawn_writer(&folder, 1000));
    for writer in writers {
        assert!(writer.wait_with_output().unwrap().status.success());
    }
    let (archive, reports) = folder.load_archive().unwrap();
    assert_eq!(
        (archive.results().count(), stored_ids(&folder).len(), reports),
        (8000, 8000, vec![])
    );
}
