//! One saved game that was finished on two computers in format 1.

use super::helpers::{Computer, TestSession, launch, refresh, restore};
use crate::games::ufo::{CLASSIC, Scene, Settings, SimulatedPlayer};
use crate::history::testing::ufo;
use crate::history::{Event, GameResult, Id, Play};
use crate::store::tests::helpers::old_line;
use crate::store::{Folder, Memory};

/// Which ending comes first, and which second.
const ARRIVALS: [[usize; 2]; 2] = [[0, 1], [1, 0]];

/// The earlier ending, and then the later.
fn endings() -> [GameResult; 2] {
    [ufo("Ann", 1, 0), ufo("Zelda", 2, 9)].map(|result| GameResult { id: Id::new(7), ..result })
}

/// Gives a folder some results in format 1, and migrates it.
fn migrated(folder: Folder, results: &[GameResult]) -> Folder {
    let lines = results.iter().map(|result| old_line(&Event::Result(result.clone())));
    folder.put("results.jsonl", lines.collect::<String>());
    launch(&folder);
    folder
}

fn alone(ending: usize) -> Folder {
    migrated(Folder::in_memory(), &endings()[ending..=ending])
}

/// What a folder lists if it had both endings before it migrated.
fn both() -> Vec<GameResult> {
    let results = migrated(Folder::in_memory(), &endings()).stored_results();
    assert_eq!(results.len(), 2);
    assert_eq!(results[0], endings()[0]);
    results
}

fn listed(session: &TestSession) -> Vec<GameResult> {
    session.archive().results().map(|result| GameResult::clone(result)).collect()
}

fn assert_lists_and_backs_up_both(folder: &Folder) {
    assert_eq!(folder.stored_results(), both());

    let new = Folder::in_memory();
    new.restore(folder.whole_backup().as_bytes()).unwrap();
    assert_eq!(new.stored_results(), both());
}

#[test]
fn both_endings_reach_every_computer_whichever_shares_first() {
    // The third computer had both endings when it migrated.
    let holdings = [0..1, 1..2, 0..2];
    let orders: [&[usize]; 8] =
        [&[0, 1], &[1, 0], &[0, 1, 2], &[0, 2, 1], &[1, 0, 2], &[1, 2, 0], &[2, 0, 1], &[2, 1, 0]];

    for order in orders {
        let disk = Memory::default();
        let mut computers = Vec::new();
        for &index in order {
            let name = format!("computer {index}");
            migrated(Folder::unshared(disk.clone(), &name), &endings()[holdings[index].clone()]);

            let mut computer = Computer::new(&disk, &name);
            computer.sync();
            computers.push(computer);
        }

        for computer in &mut computers {
            // What a mirror writes to the shared folder comes home with its next exchange.
            computer.sync();
            computer.sync();
            assert_eq!(listed(&computer.session), both(), "{order:?}");
            assert_lists_and_backs_up_both(&computer.folder);
        }
    }
}

#[test]
fn the_commands_see_both_endings_before_any_window_has() {
    for [first, second] in ARRIVALS {
        let folder = alone(first);
        let other = alone(second);
        folder.put("records/other.jsonl", other.bytes_of(&other.record_files()[0]));
        assert_lists_and_backs_up_both(&folder);

        assert_eq!(listed(&launch(&folder)), both());
        assert_lists_and_backs_up_both(&folder);
    }
}

#[test]
fn an_old_file_that_arrives_after_the_migration_adds_its_ending() {
    for [first, second] in ARRIVALS {
        let folder = alone(first);
        folder.put("results.jsonl", old_line(&Event::Result(endings()[second].clone())));
        assert_lists_and_backs_up_both(&folder);

        assert_eq!(listed(&launch(&folder)), both());
        assert_lists_and_backs_up_both(&folder);
    }
}

#[test]
fn a_restore_adds_the_other_ending_once_and_an_undo_takes_only_that_away() {
    for [own, other] in ARRIVALS {
        let folder = alone(own);
        let backup = alone(other).whole_backup();
        let mut session = launch(&folder);

        let undo = restore(&mut session, &folder, &backup);
        assert_eq!(listed(&session), both());
        assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.results, 0);
        assert_lists_and_backs_up_both(&folder);

        session.undo(undo);
        assert_eq!(folder.stored_results(), both()[own..=own]);
    }
}

#[test]
fn either_ending_is_erased_without_the_other() {
    for [erased, kept] in ARRIVALS {
        let folder = alone(1);
        let mut session = launch(&folder);
        restore(&mut session, &folder, &alone(0).whole_backup());

        session.delete([both()[erased].id]);
        session.empty_bin();
        refresh(&mut session);
        assert!(!folder.all_text().contains(&both()[erased].player));

        folder.restore(alone(kept).whole_backup().as_bytes()).unwrap();
        assert_eq!(listed(&launch(&folder)), both()[kept..=kept]);
    }
}

#[test]
fn the_later_ending_takes_its_replay_to_every_computer() {
    let players = [SimulatedPlayer::Idle, SimulatedPlayer::Perfect];
    let scenes = players.map(|player| player.finish(Scene::new(&CLASSIC, Settings::default(), 1)));

    for order in ARRIVALS {
        let disk = Memory::default();
        let mut computers = order.map(|index| {
            let mut ending = endings()[index].clone();
            let Play::Ufo { tally, .. } = &mut ending.play else { unreachable!() };
            *tally = scenes[index].referee().total();

            let name = format!("computer {index}");
            let folder = Folder::unshared(disk.clone(), &name);
            folder.write_replay(ending.id, &scenes[index].replay()).unwrap();
            migrated(folder, &[ending]);
            Computer::new(&disk, &name)
        });
        for _round in 0..3 {
            for computer in &mut computers {
                computer.sync();
            }
        }

        for computer in &computers {
            let (replay, _) = computer.folder.load_replay(both()[1].id).unwrap();
            assert_eq!(replay, Some(scenes[1].replay()), "{order:?}");
        }
        let (replay, _) = Folder::unshared(disk, "computer 0").load_replay(both()[0].id).unwrap();
        assert_eq!(replay, Some(scenes[0].replay()), "{order:?}");
    }
}
