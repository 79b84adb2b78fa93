//! A restore only adds.

use super::helpers::{
    COMPUTER, Reversi, all_saved_moves, games_of, launch, learn, lessons_of, refresh, restore, win,
};
use crate::games::Game;
use crate::history::{GUEST, Theme};
use crate::session::Start;
use crate::store::{Brings, Folder, Spool};

/// A folder in which Ann has won three games, and has finished two lessons and begun a game.
fn anns_folder() -> Folder {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.choose_player("Ann");
    for _ in 0..3 {
        win(&mut session, COMPUTER);
    }
    learn(&mut session, &[1, 2]);
    session.change_profile(|profile| profile.puzzle_skill = Some(7));
    Reversi::against(&mut session, Game::Reversi, COMPUTER).play(&mut session, "f5 d6 c3");
    folder
}

#[test]
fn a_backup_from_a_computer_where_everything_was_deleted_removes_nothing_here() {
    let there = anns_folder();
    let here = Folder::in_memory();
    here.restore(there.whole_backup().as_bytes()).unwrap();

    let mut session = launch(&there);
    session.delete_all_results();
    session.empty_bin();
    win(&mut session, COMPUTER);

    assert_eq!(here.restore(there.whole_backup().as_bytes()).unwrap().brings.results, 1);
    assert_eq!(games_of(&launch(&here), "Ann"), 4);
}

#[test]
fn a_backup_brings_back_what_was_deleted_removed_or_erased_here() {
    for case in 0..6 {
        let folder = anns_folder();
        let backup = folder.whole_backup();
        let mut session = launch(&folder);
        match case % 3 {
            0 => session.delete_all_results(),
            1 => session.delete_player("Ann"),
            _ => session.remove_player("Ann"),
        };
        if case >= 3 {
            session.empty_bin();
        }

        assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.results, 3, "case {case}");
        refresh(&mut session);
        session.empty_bin();
        for mut session in [session, launch(&folder)] {
            session.choose_player("Ann");
            assert_eq!(
                (games_of(&session, "Ann"), games_of(&session, GUEST)),
                (3, 0),
                "case {case}"
            );
            assert_eq!(lessons_of(&session, "Ann"), [1, 2], "case {case}");
            assert_eq!(all_saved_moves(&session, Game::Reversi), ["f5 d6 c3"], "case {case}");
        }
    }
}

#[test]
fn a_new_computer_with_a_theme_and_a_move_of_its_own_keeps_those_and_gets_everything() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.change_settings(|settings| settings.theme = Theme::Dark);
    session.choose_player("Ann");
    Reversi::against(&mut session, Game::Reversi, COMPUTER).play(&mut session, "d3");

    restore(&mut session, &folder, &anns_folder().whole_backup());
    assert_eq!(session.settings().theme, Theme::Dark);
    assert_eq!(
        (lessons_of(&session, "Ann"), session.profile().puzzle_skill),
        (vec![1, 2], Some(7))
    );
    assert_eq!(all_saved_moves(&session, Game::Reversi), ["f5 d6 c3", "d3"]);
}

#[test]
fn a_restore_says_what_it_will_bring_before_it_writes_anything() {
    let folder = Folder::in_memory();
    let backup = anns_folder().whole_backup();
    let plan =
        || folder.plan_restore(backup.as_bytes(), "backup".as_ref(), Spool::in_memory()).unwrap();

    assert_eq!(
        plan().brings,
        Brings { players: vec!["Ann".into()], results: 3, saves: 1, lessons: 2, added_games: 0 }
    );
    assert!(folder.all_files().is_empty());

    folder.restore(backup.as_bytes()).unwrap();
    assert!(plan().is_empty());
}

#[test]
fn undoing_a_restore_takes_away_what_it_brought_and_gives_back_the_old_names() {
    let there = anns_folder();
    let here = Folder::in_memory();
    here.restore(there.whole_backup().as_bytes()).unwrap();
    let before = here.stored_results();

    let mut elsewhere = launch(&there);
    win(&mut elsewhere, COMPUTER);
    learn(&mut elsewhere, &[3]);
    elsewhere.change_profile(|profile| profile.puzzle_skill = Some(9));
    elsewhere.rename_player("Ann", "Annie");

    let mut session = launch(&here);
    let undo = restore(&mut session, &here, &there.whole_backup());
    assert_eq!(games_of(&session, "Annie"), 4);

    session.undo(undo);
    assert_eq!(here.stored_results(), before);
    assert_eq!(session.archive().names(), ["Ann"]);
    assert_eq!(
        (lessons_of(&session, "Ann"), here.stored_profile("Ann").puzzle_skill),
        (vec![1, 2], Some(7))
    );
}

#[test]
fn a_backup_brings_back_a_game_that_was_given_up_but_not_one_that_was_played_on() {
    for (start, moves, expected) in
        [(Start::NEW, "d3", &["d3", "f5 d6 c3"][..]), (Start::Continue, "d3", &["f5 d6 c3 d3"])]
    {
        let folder = anns_folder();
        let backup = folder.whole_backup();
        let mut session = launch(&folder);
        Reversi::open(&mut session, Game::Reversi, start).play(&mut session, moves);
        session.empty_bin();

        assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.saves, expected.len() - 1);
        assert_eq!(folder.restore(backup.as_bytes()).unwrap().brings.saves, 0);
        assert_eq!(all_saved_moves(&launch(&folder), Game::Reversi), expected);
    }
}

#[test]
fn undoing_a_restore_that_carried_a_game_on_gives_back_the_game_as_it_was() {
    let there = anns_folder();
    let here = Folder::in_memory();
    here.restore(there.whole_backup().as_bytes()).unwrap();
    let mut elsewhere = launch(&there);
    Reversi::open(&mut elsewhere, Game::Reversi, Start::Continue).play(&mut elsewhere, "d3");

    let mut session = launch(&here);
    let undo = restore(&mut session, &here, &there.whole_backup());
    assert_eq!(all_saved_moves(&session, Game::Reversi), ["f5 d6 c3 d3"]);
    session.undo(undo);
    assert_eq!(all_saved_moves(&session, Game::Reversi), ["f5 d6 c3"]);
}
