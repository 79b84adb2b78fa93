//! Choosing, renaming and deleting players.

use super::helpers::{
    COMPUTER, Table, TestSession, games_of, launch, learn, lessons_of, saved_moves, win,
};
use crate::games::duel::Opponent;
use crate::games::{Game, reversi};
use crate::history::testing::ufo;
use crate::history::{Event, GUEST, Role};
use crate::session::RenameKind;
use crate::store::Folder;
use crate::store::tests::helpers::Fragile;

/// Ann and Bo have each won a game, and have puzzle skills of 1 and 2. Bo is playing.
fn household(folder: &Folder) -> TestSession {
    let mut session = launch(folder);
    for (name, skill) in [("Ann", 1), ("Bo", 2)] {
        session.choose_player(name);
        session.change_profile(|profile| profile.puzzle_skill = Some(skill));
        win(&mut session, COMPUTER);
    }
    session
}

#[test]
fn an_unnamed_player_keeps_their_options_when_someone_else_takes_over() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.change_profile(|profile| profile.best_of = Some(3));
    session.choose_player("Ann");
    assert_eq!(session.profile().best_of, None);

    let mut session = launch(&folder);
    session.choose_player("player 1");
    assert_eq!(session.profile().best_of, Some(3));
}

#[test]
fn a_friend_is_never_the_player() {
    let mut session = launch(&Folder::in_memory());
    assert_eq!(session.friend(), "Player 2");
    session.choose_player("Player 2");
    assert_eq!(session.friend(), GUEST);

    session.choose_side(Game::Reversi, Role::Friend, "Ann");
    session.choose_side(Game::Reversi, Role::Player, "Bo");
    assert_eq!([session.player(), session.friend()], ["Bo", "Ann"]);
}

#[test]
fn a_new_name_is_a_rename_a_merge_or_a_removal() {
    let session = household(&Folder::in_memory());
    for (new, kind) in [
        ("Ann", RenameKind::Unchanged),
        ("ANN", RenameKind::Rename),
        ("Cy", RenameKind::Rename),
        ("bo", RenameKind::Merge),
        ("guest", RenameKind::Removal),
    ] {
        assert_eq!(session.rename_kind("Ann", new), kind, "{new}");
    }
}

#[test]
fn a_renamed_player_keeps_their_games_and_their_options() {
    let folder = Folder::in_memory();
    let mut session = household(&folder);
    Table::<reversi::Board>::against(&mut session, Game::Reversi, COMPUTER)
        .play(&mut session, "f5");
    session.rename_player("Bo", "Bob");
    session.rename_player("Ann", "Annie");

    let mut session = launch(&folder);
    assert_eq!(session.archive().names(), ["Annie", "Bob"]);
    assert_eq!((session.player(), session.profile().puzzle_skill), ("Bob".into(), Some(2)));
    assert_eq!(saved_moves(&session, Game::Reversi), Some("f5"));
    session.choose_player("Annie");
    assert_eq!(session.profile().puzzle_skill, Some(1));
}

#[test]
fn a_merge_keeps_the_other_players_picture_and_options_and_can_be_undone() {
    let mut session = household(&Folder::in_memory());
    let picture = session.roster()[0].picture;
    for (name, games) in [("Ann", 3), ("Bo", 5)] {
        session.choose_player(name);
        session.change_profile(|profile| profile.best_of = Some(games));
    }

    let undo = session.merge_players("Bo", "Ann");
    assert_eq!((session.player(), games_of(&session, "Ann")), ("Ann".into(), 2));
    assert_eq!((session.roster()[0].picture, session.profile().best_of), (picture, Some(3)));

    session.undo(undo);
    assert_eq!((session.player(), games_of(&session, "Bo")), ("Bo".into(), 1));
    assert_eq!((session.profile().best_of, session.profile().puzzle_skill), (Some(5), Some(2)));
}

#[test]
fn a_merge_keeps_both_players_lessons_and_the_higher_puzzle_level_which_can_still_fall() {
    for (from, into) in [("Ann", "Bo"), ("Bo", "Ann")] {
        let mut session = household(&Folder::in_memory());
        learn(&mut session, &[1, 2, 3]);
        session.choose_player("Ann");
        learn(&mut session, &[6]);

        session.merge_players(from, into);
        assert_eq!(lessons_of(&session, into), [1, 2, 3, 6]);
        assert_eq!(session.profile().puzzle_skill, Some(2));

        session.change_profile(|profile| profile.puzzle_skill = Some(0));
        assert_eq!(session.profile().puzzle_skill, Some(0));
    }
}

#[test]
fn lessons_follow_someone_who_names_themselves() {
    for games in 0..3 {
        let folder = Folder::in_memory();
        let mut session = launch(&folder);
        learn(&mut session, &[1, 2]);
        let endings: Vec<_> = (0..games).map(|_| win(&mut session, COMPUTER)).collect();

        match endings.last() {
            Some(ending) => session.claim_game(ending.id, Role::Player, "Zoe"),
            None => session.choose_player("Zoe"),
        }
        let session = launch(&folder);
        assert_eq!((session.player(), lessons_of(&session, "Zoe")), ("Zoe".into(), vec![1, 2]));
    }
}

#[test]
fn choosing_another_player_on_an_end_card_leaves_their_options_alone() {
    let mut session = household(&Folder::in_memory());
    win(&mut session, Opponent::Level(4));
    let options = session.profile().clone();

    session.choose_player("Ann");
    let ending = win(&mut session, Opponent::Level(1));
    session.claim_game(ending.id, Role::Player, "Bo");
    session.claim_game(ending.id, Role::Player, "Ann");

    session.choose_player("Bo");
    assert_eq!(*session.profile(), options);
}

#[test]
fn a_kill_during_a_rename_a_merge_or_a_deletion_leaves_it_done_or_not_begun() {
    type Change = fn(&mut TestSession) -> crate::session::Undo;
    // Each change comes with who plays after it, and whether they get Bo's lesson.
    let changes: [(Change, &str, bool); 4] = [
        (|session| session.rename_player("Bo", "Bob"), "Bob", true),
        (|session| session.merge_players("Bo", "Ann"), "Ann", true),
        (|session| session.remove_player("Bo"), "Ann", false),
        (|session| session.delete_player("Bo"), "Ann", false),
    ];

    for (change, next_player, gets_lesson) in changes {
        for calls in 0.. {
            let storage = Fragile::default();
            let mut session = household(&storage.folder());
            learn(&mut session, &[4]);
            storage.kill_after(calls);
            change(&mut session);
            let was_killed = storage.revive();

            let session = launch(&storage.folder());
            let has_bo = session.archive().names().contains(&"Bo");
            assert_eq!(session.player(), if has_bo { "Bo" } else { next_player });
            assert_eq!(games_of(&session, "Bo"), usize::from(has_bo));
            assert_eq!(lessons_of(&session, "Bo").len(), usize::from(has_bo));
            assert_eq!(lessons_of(&session, next_player).contains(&4), gets_lesson && !has_bo);
            if !was_killed {
                assert!(!has_bo);
                break;
            }
        }
    }
}

#[test]
fn removing_the_player_gives_their_games_to_the_guest_and_the_device_to_another() {
    let mut session = household(&Folder::in_memory());
    session.remove_player("Bo");
    assert_eq!((session.player(), games_of(&session, GUEST)), ("Ann".into(), 1));
}

#[test]
fn naming_a_first_game_takes_the_other_games_along_and_naming_a_later_one_does_not() {
    for (games, expected_save) in [(1, Some("f5")), (2, None)] {
        let mut session = launch(&Folder::in_memory());
        let mut table = Table::<reversi::Board>::against(&mut session, Game::Reversi, COMPUTER);
        table.play(&mut session, "f5");
        let endings: Vec<_> = (0..games).map(|_| win(&mut session, COMPUTER)).collect();

        session.claim_game(endings[games - 1].id, Role::Player, "Zoe");
        assert_eq!((session.player(), games_of(&session, "Zoe")), ("Zoe".into(), 1));
        assert_eq!(saved_moves(&session, Game::Reversi), expected_save);
    }
}

#[test]
fn only_the_first_move_of_a_game_lists_the_players_again() {
    let mut session = household(&Folder::in_memory());
    let mut table = Table::<reversi::Board>::against(&mut session, Game::Reversi, Opponent::Friend);
    table.play(&mut session, "f5");

    let before = session.roster();
    table.play(&mut session, "d6 c3");
    assert_eq!(session.roster().as_ptr(), before.as_ptr());
}

#[test]
fn thousands_of_players_outlast_their_results_in_one_write() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    session.record((0..3000).map(|at| Event::Result(ufo(&format!("P{at}"), 1, at))));

    session.delete_all_results();
    assert_eq!(session.archive().roster().len(), 3000);
    assert_eq!(session.archive().results().count(), 0);
    assert!(folder.record_files().len() <= 3);
}
