//! Deleting, putting back, and emptying the bin.

use super::helpers::{
    COMPUTER, Clock, Reversi, TestSession, games_of, launch, launch_with, learn, lessons_of,
    try_daily, win,
};
use crate::games::Game;
use crate::games::duel::Opponent;
use crate::history::{Change, GUEST, Role};
use crate::session::Start;
use crate::store::Folder;
use crate::store::tests::helpers::Fragile;

/// Zelda, who was once Yolanda, has some of everything. She is Ann's friend, and is playing.
fn household(folder: &Folder) -> TestSession {
    let mut session = launch(folder);
    session.choose_player("Ann");
    session.choose_side(Game::Tictactoe, Role::Friend, "Yolanda");
    win(&mut session, Opponent::Friend);
    win(&mut session, COMPUTER);

    session.choose_player("Yolanda");
    learn(&mut session, &[3]);
    try_daily(&mut session);
    Reversi::against(&mut session, Game::Reversi, COMPUTER).play(&mut session, "f5 d6");
    Reversi::open(&mut session, Game::Reversi, Start::Continue).play(&mut session, "c3 d3");
    Reversi::open(&mut session, Game::Reversi, Start::NEW).play(&mut session, "d3");
    session.rename_player("Yolanda", "Zelda");
    session
}

fn mentions_zelda(text: &str) -> bool {
    ["zelda", "yolanda"].iter().any(|name| text.to_lowercase().contains(name))
}

#[test]
fn a_deleted_or_removed_player_leaves_nothing_to_the_next_and_no_name_once_the_bin_is_emptied() {
    for (change, guests_games) in
        [(TestSession::delete_player as fn(&mut _, &_) -> _, 0), (TestSession::remove_player, 2)]
    {
        let folder = Folder::in_memory();
        let mut session = household(&folder);
        change(&mut session, "Zelda");
        assert_eq!((session.player(), session.profile().lessons.clone()), ("Ann".into(), None));
        assert!(!mentions_zelda(&folder.whole_backup()));

        session.empty_bin();
        assert!(!mentions_zelda(&folder.all_text()), "{}", folder.all_text());
        assert_eq!(games_of(&launch(&folder), GUEST), guests_games);
    }
}

#[test]
fn deleting_the_only_player_gives_the_default_one_nothing_of_theirs() {
    let mut session = launch(&Folder::in_memory());
    session.choose_player("Ann");
    learn(&mut session, &[1]);

    session.delete_player("Ann");
    assert_eq!((session.player(), session.profile().lessons.clone()), ("Player 1".into(), None));
}

#[test]
fn every_kind_of_change_can_be_put_back_after_a_restart() {
    let changes: [fn(&mut TestSession) -> _; 4] = [
        |session| session.delete_all_results(),
        |session| session.delete_player("Zelda"),
        |session| session.remove_player("Zelda"),
        |session| session.merge_players("Zelda", "Ann"),
    ];

    for change in changes {
        let folder = Folder::in_memory();
        let mut session = household(&folder);
        session.empty_bin();
        let results = folder.stored_results();
        let saves = session.archive().saves().to_vec();
        change(&mut session);
        assert_ne!(folder.stored_results(), results);

        let mut session = launch(&folder);
        session.put_back(session.bin()[0].id);
        session.empty_bin();

        let session = launch(&folder);
        assert_eq!(folder.stored_results(), results);
        assert_eq!(session.archive().saves(), saves);
        assert_eq!((lessons_of(&session, "Zelda"), lessons_of(&session, "Ann")), (vec![3], vec![]));
        assert_eq!(session.bin(), []);
    }
}

#[test]
fn a_merge_of_two_who_have_played_each_other_is_known_beforehand_and_outlasts_a_rename_in_the_bin()
{
    let mut session = household(&Folder::in_memory());
    assert_eq!(session.games_between("Zelda", "Ann"), 1);
    session.merge_players("Zelda", "Ann");
    session.rename_player("Ann", "Annie");

    let entry = session.bin().swap_remove(0);
    assert_eq!(entry.change, Change::Merge { from: "Zelda".into(), into: "Ann".into() });
    session.put_back(entry.id);
    assert_eq!(session.games_between("Zelda", "Annie"), 1);
}

#[test]
fn deleting_all_results_keeps_every_player_with_their_lessons() {
    let folder = Folder::in_memory();
    let mut session = household(&folder);
    let ending = win(&mut session, COMPUTER);
    session.claim_game(ending.id, Role::Player, "Cy");
    learn(&mut session, &[5]);
    session.delete_all_results();
    session.empty_bin();

    let session = launch(&folder);
    assert_eq!(folder.stored_results(), []);
    assert_eq!(session.archive().names(), ["Ann", "Zelda", "Cy"]);
    assert_eq!((lessons_of(&session, "Zelda"), lessons_of(&session, "Cy")), (vec![3], vec![5]));
}

#[test]
fn the_bin_holds_a_game_for_thirty_days_and_then_erases_it_with_its_replay() {
    let folder = Folder::in_memory();
    let clock = Clock::new();
    let mut session = launch_with(&folder, &clock);
    let id = try_daily(&mut session);
    session.delete([id]);

    clock.add_hours(30 * 24 - 1);
    assert_eq!(launch_with(&folder, &clock).bin()[0].days_left, 1);
    assert!(folder.load_replay(id).unwrap().0.is_some());

    clock.add_hours(2);
    assert_eq!(launch_with(&folder, &clock).bin(), []);
    assert!(!folder.all_text().contains("\"result\"") && !folder.all_text().contains("\"replay\""));
}

#[test]
fn a_kill_at_any_call_of_the_erasing_costs_no_other_game_and_the_next_start_finishes_it() {
    for calls in 0.. {
        let storage = Fragile::default();
        let folder = storage.folder();
        let mut session = household(&folder);
        session.delete_player("Zelda");
        storage.kill_after(calls);
        session.empty_bin();
        let was_killed = storage.revive();

        let session = launch(&folder);
        assert_eq!(games_of(&session, "Ann"), 1);
        assert_eq!(mentions_zelda(&folder.all_text()), !session.bin().is_empty());
        if !was_killed {
            break;
        }
    }
}
