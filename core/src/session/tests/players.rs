//! Choosing, renaming and deleting players.

use super::helpers::{Table, TestSession, launch, saved_moves, win};
use crate::games::duel::Opponent;
use crate::games::{Game, reversi};
use crate::history::{GUEST, PlayerKey, Role};
use crate::session::RenameKind;
use crate::store::Folder;

const COMPUTER: Opponent = Opponent::Level(2);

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

fn games_of(session: &TestSession, name: &str) -> usize {
    session.archive().results_of(PlayerKey::of(name)).count()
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

    let undo = session.merge_players("Bo", "Ann");
    assert_eq!((session.player(), games_of(&session, "Ann")), ("Ann".into(), 2));
    assert_eq!((session.roster()[0].picture, session.profile().puzzle_skill), (picture, Some(1)));

    session.undo(undo);
    assert_eq!((session.player(), games_of(&session, "Bo")), ("Bo".into(), 1));
    assert_eq!(session.profile().puzzle_skill, Some(2));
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
fn an_erased_player_leaves_no_name_in_any_file() {
    let folder = Folder::in_memory();
    let mut session = household(&folder);
    session.choose_side(Game::Reversi, Role::Friend, "Ann");
    session.erase_player("Ann");

    let everything = String::from_utf8(folder.all_files().concat()).unwrap();
    assert!(!everything.to_lowercase().contains("ann") && everything.contains("Bo"));
}

#[test]
fn deleting_all_results_keeps_the_players_who_were_added() {
    let folder = Folder::in_memory();
    household(&folder).delete_all_results();

    assert_eq!(folder.stored_results(), []);
    assert_eq!(launch(&folder).archive().names(), ["Ann", "Bo"]);
}
