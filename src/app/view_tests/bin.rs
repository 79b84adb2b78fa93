//! Whatever is deleted or merged waits in the bin, and a small child can't delete everything.

use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome};
use slint::platform::Key;

use super::support::player::{Player, SMALLEST_WINDOW};
use crate::app::shell::prelude::*;

/// Starts as Ann, who has two results. Bo has one.
fn ann_and_bo() -> Player {
    let player = Player::with_results([ufo("Ann", 30, 0), ufo("Bo", 20, 1), ufo("Ann", 10, 2)]);
    player.click_through("Playing: > Ann");
    player
}

/// The name on each stored result.
fn result_names(player: &Player) -> Vec<String> {
    player.stored().results().map(|result| result.player.clone()).collect()
}

fn open_bin(player: &Player) {
    player.go_to_menu();
    player.click_through("Settings > Bin");
}

#[test]
fn an_empty_bin_says_so_and_cannot_be_emptied() {
    let player = Player::new();

    open_bin(&player);

    assert!(player.sees("The bin is empty."));
    assert!(!player.sees("Empty the bin"));
}

#[test]
fn a_deleted_result_is_listed_after_a_restart_and_put_back() {
    let player = ann_and_bo();
    player.click_through("Scores > Bo, Won > Delete this result > Delete");
    assert_eq!(result_names(&player), ["Ann", "Ann"]);

    let player = player.restart();
    open_bin(&player);
    assert!(player.reads("Today · 30 days left"));

    player.click("Put back: Hit UFO · Classic");
    assert_eq!(result_names(&player), ["Ann", "Bo", "Ann"]);
    assert!(player.sees("The bin is empty."));
}

#[test]
fn a_deleted_player_and_a_merge_are_put_back() {
    let player = ann_and_bo();

    for (change, button) in [
        ("Remove > Delete their games > Delete", "Put back: Bo · 1 game"),
        ("Merge > Ann > Merge", "Put back: Merge of Bo into Ann"),
    ] {
        player.go_to_menu();
        player.click_through("Playing: > Edit Bo");
        player.click_through(change);
        assert!(!result_names(&player).contains(&"Bo".to_owned()));

        open_bin(&player);
        player.click(button);
        assert_eq!(result_names(&player), ["Ann", "Bo", "Ann"]);
    }
}

#[test]
fn each_deletion_is_undone_from_its_notice() {
    let player = ann_and_bo();

    player.click_through("Playing: > Edit Bo > Remove > Delete their games > Delete");
    assert_eq!(player.notice(), NoticeId::PlayerDeleted);
    player.click("Undo");
    assert_eq!(result_names(&player).len(), 3);

    player.click_through("Scores > Bo, Won > Delete this result > Delete");
    assert_eq!(player.notice(), NoticeId::ResultDeleted);
    player.click("Undo");
    assert_eq!(result_names(&player).len(), 3);

    player.delete_all_results();
    assert_eq!(player.notice(), NoticeId::Deleted);
    player.click("Undo");
    assert_eq!(result_names(&player).len(), 3);

    open_bin(&player);
    assert!(player.sees("The bin is empty."));
}

#[test]
fn emptying_the_bin_asks_first_and_takes_the_undo_away() {
    let player = ann_and_bo();
    player.delete_all_results();

    player.click_through("Bin > Empty the bin > Empty the bin > Cancel > Bin");
    assert!(player.sees("Put back: 3 games"));

    player.click("Empty the bin");
    player.pass_gate();
    player.click_through("Empty the bin > Dismiss");
    assert!(!player.sees("Undo"));

    player.click("Bin");
    assert!(!player.sees("Put back"));
    assert_eq!(result_names(&player).len(), 0);
}

#[test]
fn taps_in_one_place_never_delete_everything() {
    let player = ann_and_bo();
    player.click_through("Settings > Delete all results");

    for number in 1..=9 {
        for _ in 0..4 {
            player.click(&number.to_string());
            assert!(!player.can_click("Delete"));
        }
    }
    player.click("Delete");

    assert_eq!(result_names(&player).len(), 3);
}

#[test]
fn a_wrong_number_starts_again_with_new_ones() {
    let player = ann_and_bo();
    player.click_through("Settings > Delete all results");
    let numbers = player.gate_numbers();

    player.click(&numbers[0].to_string());
    assert_eq!(player.gate_numbers(), numbers);

    player.click(&numbers[2].to_string());
    assert_ne!(player.gate_numbers(), numbers);

    player.pass_gate();
    assert!(player.can_click("Delete"));

    player.click_through("Cancel > Delete all results");
    assert!(!player.can_click("Delete"), "each opening asks again");
}

#[test]
fn the_numbers_are_pressed_by_keys() {
    let player = ann_and_bo();
    player.click_through("Settings > Delete all results");

    // The pad comes first in the sheet, so each Tab goes to the next number.
    let mut focused: usize = 0;
    for number in player.gate_numbers() {
        let key = if number > focused { Key::Tab } else { Key::Backtab };
        player.press_each(&vec![key; number.abs_diff(focused)]);
        player.press(Key::Return);
        focused = number;
    }

    assert!(player.can_click("Delete"));
}

#[test]
fn the_oldest_of_hundreds_of_entries_is_put_back_by_keys_in_the_smallest_window() {
    let results: Vec<_> = (0..300).map(|minute| ufo("Ann", 1, minute)).collect();
    let ids: Vec<_> = results.iter().map(|result| result.id).collect();
    let oldest = ids[0];
    let player = Player::with_results(results);
    player.with_director(move |director| {
        for id in ids {
            director.cx.session.delete([id]);
        }
    });

    open_bin(&player);
    player.resize(SMALLEST_WINDOW);
    assert!(player.controls().len() < 50);

    player.press_each(&[Key::Tab, Key::End, Key::Return]);
    let stored: Vec<_> = player.stored().results().map(|result| result.id).collect();
    assert_eq!(stored, [oldest]);
}

#[test]
fn a_merge_warns_only_if_the_two_have_played_each_other() {
    let between = GameResult { friend: Some("Bo".into()), ..tictactoe("Ann", Outcome::Win, 0) };
    let player = Player::with_results([between, ufo("Cy", 1, 1)]);

    player.click_through("Playing: > Edit Ann > Merge > Bo");
    assert!(player.reads("They have played 1 game against each other"));
    assert!(player.reads("undone from the bin for 30 days"));

    player.click_through("Cancel > Playing: > Edit Ann > Merge > Cy");
    assert!(!player.reads("against each other"));
    assert!(player.reads("undone from the bin for 30 days"));
}
