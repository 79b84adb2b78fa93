mod damage;
mod erasing;
mod processes;

use std::fs;
use std::sync::Arc;

use super::damage::Damage;
use super::folder::Folder;
use super::testing::{scratch, table};
use super::worker::{Job, Report, Store};
use crate::platform::{Task, Update};
use roundel_core::games::Game;
use roundel_core::games::duel::{BySeat, Mistake};
use roundel_core::history::progress::PlayerHistory;
use roundel_core::history::testing::{minute, reversi_save, tictactoe, ufo};
use roundel_core::history::{
    Abandon, Archive, ArchivedResult, Event, Outcome, Play, Reviewed, Role,
};

fn players(folder: &Folder) -> Vec<String> {
    table(folder).into_iter().map(|result| result.player).collect()
}

#[test]
fn a_missing_folder_reads_as_empty_and_is_not_created() {
    let (_dir, folder) = scratch();
    assert_eq!(folder.load_archive().unwrap(), Default::default());
    assert_eq!(folder.load_settings().unwrap(), Default::default());
    assert_eq!(folder.load_save(Game::Ufo).unwrap(), Default::default());
    assert!(!folder.root().exists());
}

#[test]
fn later_lines_rename_and_delete() {
    let (_dir, folder) = scratch();
    let (first, second) = (ufo("Player 1", 1, 0), ufo("Bo", 2, 1));
    let rename = Archive::default().rename(first.id, Role::Player, "Zoë 小明 🎯", minute(2));
    let delete = Event::delete(second.id);
    folder.append(&[Event::Result(first), Event::Result(second), rename, delete]).unwrap();
    assert_eq!(players(&folder), ["Zoë 小明 🎯"]);
}

#[test]
fn a_rename_wins_over_one_from_a_clock_that_is_ahead() {
    let result = ufo("Ann", 1, 0);
    let mut archive: Archive = [Event::Result(result.clone())].into_iter().collect();
    archive.extend([archive.rename(result.id, Role::Player, "Zed", minute(500))]);
    archive.extend([archive.rename(result.id, Role::Player, "Bo", minute(1))]);
    assert_eq!(archive.names(), ["Bo"]);
}

#[test]
fn an_unreadable_save_is_kept_before_it_is_replaced() {
    let (_dir, folder) = scratch();
    let illegal = reversi_save("f5 a1");
    folder.write_save(&illegal).unwrap();
    let before = fs::read(folder.save_path(illegal.attempt.id)).unwrap();
    let (save, reports) = folder.load_save(Game::Reversi).unwrap();
    assert_eq!((save, reports[0].damage), (None, Damage::Damaged));

    let legal = roundel_core::history::Save { attempt: illegal.attempt, ..reversi_save("f5 d6") };
    folder.write_save(&legal).unwrap();
    assert_eq!(folder.load_save(Game::Reversi).unwrap(), (Some(legal), Vec::new()));
    assert_eq!(fs::read(folder.kept_path(&reports[0])).unwrap(), before);
}

#[test]
fn one_bad_setting_costs_only_itself_and_unknown_ones_survive() {
    let (_dir, folder) = scratch();
    fs::create_dir(folder.root()).unwrap();
    fs::write(folder.settings_path(), r#"{"volume": "loud", "muted": true, "later": [1]}"#)
        .unwrap();
    let (settings, reports) = folder.load_settings().unwrap();
    assert_eq!((settings.volume, settings.muted, reports.len()), (70, true, 1));
    folder.write_settings(&settings).unwrap();
    assert_eq!(folder.load_settings().unwrap(), (settings, Vec::new()));
    assert!(fs::read_to_string(folder.settings_path()).unwrap().contains("\"later\""));
}

#[test]
fn a_failed_write_is_reported_once_and_retried() {
    let (_dir, folder) = scratch();
    fs::write(folder.root(), "a file where the folder should be").unwrap();
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    let writes = |store: &Store| {
        store.settle();
        let reports = std::iter::from_fn(|| store.next_report(std::time::Duration::ZERO));
        reports.filter(|report| !matches!(report, Report::Unreadable(_))).collect::<Vec<_>>()
    };
    store.write(Job::Append(vec![Event::Result(ufo("Ann", 1, 0))]));
    store.write(Job::Append(vec![Event::Result(ufo("Bo", 1, 1))]));
    assert!(matches!(writes(&store)[..], [Report::WriteFailed(_)]));
    fs::remove_file(folder.root()).unwrap();
    assert!(matches!(writes(&store)[..], [Report::WriteRecovered]));
    assert_eq!(players(&folder), ["Ann", "Bo"]);
}

#[test]
fn results_that_cannot_be_read_are_tried_again() {
    let (_dir, folder) = scratch();
    fs::create_dir_all(folder.results_path()).unwrap();
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    let next = || store.next_report(std::time::Duration::from_secs(60)).unwrap();
    store.load();
    assert!(matches!(
        [next(), next()],
        [Report::Unreadable(_), Report::Loaded { archive: None, .. }]
    ));
    fs::remove_dir(folder.results_path()).unwrap();
    let line = super::codec::encode(&Event::Result(ufo("Ann", 1, 0)));
    crate::platform::files::replace(&folder.results_path(), line.as_bytes()).unwrap();
    assert!(matches!(next(), Report::Reread(archive) if archive.results().count() == 1));
}

#[test]
fn one_unknown_game_in_the_settings_costs_no_other_its_options() {
    let setup = r#"{"opponent": 7, "seat": "second"}"#;
    let json =
        format!(r#"{{"setups": {{"go": {setup}, "reversi": {setup}}}, "learned": ["go", "ufo"]}}"#);
    let (settings, damage) = super::folder::read_settings(json.as_bytes());
    assert_eq!(settings.own.setup(Game::Reversi).opponent.level(), Some(7));
    assert_eq!(
        (Vec::from_iter(settings.own.learned), damage),
        (vec![Game::Ufo], Some(Damage::Damaged))
    );
}

#[test]
fn stored_values_are_held_to_the_limits_of_typed_ones() {
    let json = br#"{"window": [20000, 1], "volume": 255}"#;
    let (settings, _) = super::folder::read_settings(json);
    assert_eq!((settings.window, settings.volume), ([8192, 480], 100));

    let result = tictactoe(&"x".repeat(70_000), Outcome::Loss, 0);
    let mistakes = [2, 5, 900].map(|ply| Mistake { ply, best: "5".into() });
    let (accuracy, mistakes) = (BySeat([255; 2]), BySeat([mistakes.into(), Vec::new()]));
    let review = Reviewed { id: result.id, passes: 1, at: minute(1), accuracy, mistakes };
    let archive = Archive::from_iter([Event::Result(result), Event::Review(review)]);
    let history = PlayerHistory::new(
        &archive,
        Game::Tictactoe,
        roundel_core::history::PlayerKey::of(&("x".repeat(39) + "…")),
    );
    assert_eq!(history.levels()[0].accuracy, Some(100));
    assert_eq!(history.drill_counts(jiff::civil::date(2026, 3, 1)), [1, 0, 0]);
}

#[test]
fn closing_the_store_finishes_its_writes() {
    let (_dir, folder) = scratch();
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    (0..20).for_each(|at| store.write(Job::Append(vec![Event::Result(ufo("Ann", 1, at))])));
    drop(store);
    assert_eq!(players(&folder).len(), 20);
}

#[test]
fn only_a_players_first_try_at_a_daily_ranks() {
    let date = jiff::civil::date(2026, 3, 1);
    let daily = |player, at| {
        let mut result = ufo(player, 100, at);
        let Play::Ufo { daily, .. } = &mut result.play else { unreachable!() };
        *daily = Some(date);
        result
    };
    let gave_up = Abandon {
        id: crate::platform::fresh_id(),
        at: minute(0),
        player: "Cy".into(),
        table: daily("", 0).table(),
    };
    let tries = [daily("Ann", 1), daily("Ann", 2), daily("Cy", 3), daily("Ann", 4)];
    let mut archive: Archive =
        tries.iter().cloned().map(Event::Result).chain([Event::Abandon(gave_up)]).collect();
    let ranked =
        |archive: &Archive| archive.results().map(ArchivedResult::is_ranked).collect::<Vec<_>>();
    assert_eq!(ranked(&archive), [true, false, false, false]);
    archive.extend([
        archive.rename(tries[3].id, Role::Player, "Bo", minute(5)),
        Event::delete(tries[0].id),
    ]);
    assert_eq!(ranked(&archive), [false, false, true]);
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = Folder::at(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1"));
    let ((archive, reports), (settings, more)) =
        (folder.load_archive().unwrap(), folder.load_settings().unwrap());
    assert_eq!((reports, more), (vec![], vec![]));
    assert_eq!((archive.abandons().len(), settings.player.as_deref()), (1, Some("Zoe")));
    for &game in Game::ALL {
        let (save, reports) = folder.load_save(game).unwrap();
        assert!(archive.is_open(&save.unwrap()) && reports.is_empty(), "{game:?}");
    }
    let result = archive.results().find(|result| result.game == Game::Ufo).unwrap();
    let Play::Ufo { tally, .. } = result.play else { panic!("a game of Hit UFO") };
    let replayed = folder.load_replay(result.id).unwrap().0.unwrap().play().unwrap();
    assert_eq!((replayed.referee().total(), tally.score), (tally, 2530));
}

#[test]
fn a_task_that_panics_on_the_stores_thread_fails_and_results_are_still_stored() {
    let (_dir, folder) = scratch();
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    let task: Task<()> = store.run(|_| panic!("on purpose"));
    store.write(Job::Append(vec![Event::Result(ufo("Ann", 1, 0))]));
    store.settle();
    assert_eq!((task.poll(), players(&folder)), (Some(Update::Failed), vec!["Ann".into()]));
}
