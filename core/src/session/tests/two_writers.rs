//! Two windows on one folder, and two computers that share one.

use super::helpers::{
    COMPUTER, Computer, Reversi, TestSession, Tictactoe, all_saved_moves, games_of, launch, learn,
    lessons_of, ranked, refresh, try_daily, win,
};
use crate::games::Game;
use crate::games::duel::Notes;
use crate::history::{Event, Study};
use crate::history::{Theme, testing::transcript};
use crate::session::{Elsewhere, Start};
use crate::store::{Folder, Memory, Storage};
use crate::testing::fresh_id;

#[test]
fn a_lesson_in_one_window_and_settings_in_both_are_all_kept() {
    let folder = Folder::in_memory();
    let [mut one, mut other] = [launch(&folder), launch(&folder)];
    learn(&mut one, &[1]);
    one.change_settings(|settings| settings.volume = 15);
    other.change_settings(|settings| settings.theme = Theme::Dark);

    let session = launch(&folder);
    assert_eq!(lessons_of(&session, "Player 1"), [1]);
    assert_eq!((session.settings().volume, session.settings().theme), (15, Theme::Dark));
}

#[test]
fn a_game_that_is_played_on_in_two_windows_is_two_games() {
    let folder = Folder::in_memory();
    let mut one = launch(&folder);
    let mut long = Reversi::against(&mut one, Game::Reversi, COMPUTER);
    long.play(&mut one, "f5 d6");
    let mut other = launch(&folder);
    let mut short = Reversi::open(&mut other, Game::Reversi, Start::Continue);

    long.play(&mut one, "c3 d3 c4 f4");
    short.play(&mut other, "c5");
    assert_eq!(all_saved_moves(&launch(&folder), Game::Reversi), ["f5 d6 c5", "f5 d6 c3 d3 c4 f4"]);
}

#[test]
fn help_in_one_window_unranks_the_game_in_both_and_both_endings_are_stored() {
    let folder = Folder::in_memory();
    let mut one = launch(&folder);
    let mut helped = Tictactoe::against(&mut one, Game::Tictactoe, COMPUTER);
    helped.play(&mut one, "1 4 2 5");
    let mut other = launch(&folder);
    let mut unaware = Tictactoe::open(&mut other, Game::Tictactoe, Start::Continue);

    helped.undo(&mut one);
    unaware.play(&mut other, "3");
    helped.play(&mut one, "9 5 8 6");
    assert_eq!(ranked(&launch(&folder)), [false, false]);
}

#[test]
fn help_after_one_fork_has_ended_leaves_that_ending_ranked() {
    let folder = Folder::in_memory();
    let mut one = launch(&folder);
    let mut first = Tictactoe::against(&mut one, Game::Tictactoe, COMPUTER);
    first.play(&mut one, "1 4 2 5");
    let mut other = launch(&folder);
    let mut second = Tictactoe::open(&mut other, Game::Tictactoe, Start::Continue);

    first.play(&mut one, "3");
    second.undo(&mut other);
    assert_eq!(ranked(&launch(&folder)), [true]);
}

#[test]
fn a_game_begun_on_one_computer_goes_on_at_the_other_and_the_first_follows_it() {
    let disk = Memory::default();
    let [mut home, mut away] = ["home", "away"].map(|name| Computer::new(&disk, name));
    let mut begun = Reversi::against(&mut home.session, Game::Reversi, COMPUTER);
    begun.play(&mut home.session, "f5 d6");
    home.sync();
    away.sync();

    Reversi::open(&mut away.session, Game::Reversi, Start::Continue)
        .play(&mut away.session, "c3 d3");
    away.sync();
    assert!(home.session.played_on_elsewhere(&begun.live).is_none());

    home.sync();
    let later = home.session.save(Game::Reversi).unwrap();
    assert_eq!(
        home.session.played_on_elsewhere(&begun.live),
        Some(Elsewhere::GoesOn(later.attempt.id))
    );
    assert_eq!(all_saved_moves(&home.session, Game::Reversi), ["f5 d6 c3 d3"]);
}

#[test]
fn play_goes_on_while_the_shared_folder_is_away_and_catches_up_even_if_it_comes_back_empty() {
    let disk = Memory::default();
    let mut home = Computer::new(&disk, "home");
    let id = try_daily(&mut home.session);
    home.sync();

    for path in disk.paths().iter().filter(|path| path.starts_with("Dropbox")) {
        disk.remove(path).unwrap();
    }
    win(&mut home.session, COMPUTER);
    assert!(home.mirror.exchange().is_err());
    assert!(!disk.paths().iter().any(|path| path.starts_with("Dropbox")));

    let mut away = Computer::new(&disk, "away");
    home.sync();
    away.sync();
    assert_eq!(games_of(&away.session, "Player 1"), 2);
    assert!(away.folder.load_replay(id).unwrap().0.is_some());
}

#[test]
fn a_rename_on_one_computer_renames_whoever_is_playing_on_the_other() {
    let disk = Memory::default();
    let [mut home, mut away] = ["home", "away"].map(|name| Computer::new(&disk, name));
    home.session.choose_player("Ann");
    home.sync();
    away.sync();

    away.session.rename_player("Ann", "Annie");
    away.sync();
    home.sync();
    assert_eq!(home.session.player(), "Annie");
}

#[test]
fn emptying_the_bin_erases_the_bytes_in_every_copy() {
    let disk = Memory::default();
    let [mut home, mut away] = ["home", "away"].map(|name| Computer::new(&disk, name));
    home.session.choose_player("Zelda");
    let id = try_daily(&mut home.session);
    home.sync();
    away.sync();
    assert!(away.folder.all_text().contains("Zelda"));

    home.session.delete_player("Zelda");
    home.session.empty_bin();
    home.sync();
    away.sync();
    for folder in [home.folder.at("Dropbox/Roundel"), home.folder, away.folder] {
        assert!(!folder.all_text().contains("Zelda"), "{}", folder.root().display());
        assert_eq!(folder.load_replay(id).unwrap().0, None);
    }
}

#[test]
fn a_shared_folder_of_format_1_is_merged_with_what_is_here() {
    let disk = Memory::default();
    let old = Folder::unshared(disk.clone(), "Dropbox").with_fixture("releases/c5bb1af/data");
    let old_games = old.stored_results().len();

    let mut home = Computer::new(&disk, "home");
    win(&mut home.session, COMPUTER);
    home.sync();
    home.sync();
    assert_eq!(home.session.archive().results().count(), old_games + 1);
    assert_eq!(old.stored_results(), home.folder.stored_results());
}

#[test]
fn a_window_learns_that_its_game_has_been_finished_in_another() {
    let folder = Folder::in_memory();
    let mut one = launch(&folder);
    let mut left_open = Tictactoe::against(&mut one, Game::Tictactoe, COMPUTER);
    left_open.play(&mut one, "1 4 2 5");

    let mut other = launch(&folder);
    Tictactoe::open(&mut other, Game::Tictactoe, Start::Continue).play(&mut other, "3");
    refresh(&mut one);
    assert_eq!(one.played_on_elsewhere(&left_open.live), Some(Elsewhere::Finished));
}

#[test]
fn joining_a_shared_folder_erases_nothing_that_either_side_has() {
    for is_erasing_side_first in [true, false] {
        let disk = Memory::default();
        let [keeping, erasing] =
            ["keeping", "erasing"].map(|name| Folder::unshared(disk.clone(), name));
        win(&mut launch(&keeping), COMPUTER);
        erasing.restore(keeping.whole_backup().as_bytes()).unwrap();
        let mut session = launch(&erasing);
        session.delete_all_results();
        session.empty_bin();

        let names =
            if is_erasing_side_first { ["erasing", "keeping"] } else { ["keeping", "erasing"] };
        let mut computers = names.map(|name| {
            let mut computer = Computer::new(&disk, name);
            computer.sync();
            computer
        });
        for computer in &mut computers {
            computer.sync();
            assert_eq!(computer.folder.stored_results().len(), 1);
        }
    }
}

#[test]
fn variations_that_two_windows_add_to_one_game_are_all_kept_and_a_removed_one_stays_removed() {
    let folder = Folder::in_memory();
    let id = fresh_id();
    let keep = |session: &mut TestSession, lines: &[&str]| {
        session.record([Event::Study(Study {
            id,
            at: session.now(),
            game: Game::Reversi,
            player: session.player(),
            seat: None,
            transcript: transcript("f5 d6"),
            variations: lines.iter().map(ToString::to_string).collect(),
            tags: [(); 4].map(|()| String::new()),
            result: None,
            notes: Notes::default(),
            replaces: Vec::new(),
        })]);
    };
    let variations = || launch(&folder).archive().study(id).unwrap().variations.clone();

    let mut one = launch(&folder);
    keep(&mut one, &["d3"]);
    let mut other = launch(&folder);
    keep(&mut one, &["d3", "f5 f6"]);
    keep(&mut other, &["d3", "f5 f4"]);
    assert_eq!(variations(), ["d3", "f5 f4", "f5 f6"]);

    refresh(&mut one);
    keep(&mut one, &["f5 f4"]);
    assert_eq!(variations(), ["f5 f4"]);
}
