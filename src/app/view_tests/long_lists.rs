//! Lists with thousands of rows, and files with very long texts.

use roundel_core::history::Event;
use roundel_core::history::testing::ufo;
use slint::platform::Key;
use tempfile::TempDir;

use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;
use crate::platform::data_folder;

/// One result for each of this many players, from `Player 0` on.
fn crowd(count: i32) -> Vec<Event> {
    (0..count)
        .map(|index| Event::Result(ufo(&format!("Player {index}"), 10, index.into())))
        .collect()
}

fn current_name(player: &Player) -> SharedString {
    player.ui.global::<Players>().get_current().name
}

#[test]
fn the_list_of_five_thousand_players_opens_at_the_current_one() {
    let player = Player::with_renderer(|folder| folder.append(&crowd(5000)).unwrap());
    player.with_director(|director| director.cx.session.choose_player("Player 4000"));

    for (window, text_scale) in [(USUAL_WINDOW, 1.0), (SMALLEST_WINDOW, 2.0)] {
        player.resize_with_text(window, text_scale);
        player.click("Playing:");
        player.draw();
        assert!(player.elements().len() < 100);

        player.click("Edit Player 4000");
        assert_eq!(player.sheet(), SheetId::Player);
        player.press(Key::Escape);
    }
}

#[test]
fn a_player_is_picked_and_edited_by_keys() {
    let player = Player::with_folder(|folder| folder.append(&crowd(50)).unwrap());

    player.click("Playing:");
    player.press_each(&[Key::Tab, Key::End, Key::UpArrow, Key::Return]);
    assert_eq!(current_name(&player), "Player 49");

    // An arrow goes from the button back to the list.
    player.click("Playing:");
    player.press_each(&[Key::Tab, Key::Tab, Key::UpArrow, Key::Tab, Key::Return]);
    assert_eq!(player.sheet(), SheetId::Player);
    assert_eq!(player.ui.global::<Players>().get_edited().name, "Player 48");
}

#[test]
fn a_restore_names_only_the_first_few_players() {
    let elsewhere = TempDir::new().unwrap();
    let folder = data_folder::at(elsewhere.path().join("data"));
    let backup = elsewhere.path().join("backup.jsonl");
    folder.append(&crowd(1000)).unwrap();
    data_folder::back_up(&folder, &backup).unwrap();

    let player = Player::with_renderer(|_| ());
    player.resize(slint::LogicalSize::new(1100.0, 1400.0));
    player.click("Settings");
    player.choose_backup(&backup);
    assert!(player.reads(", …"));

    player.magnify(SMALLEST_WINDOW);
    player.draw();
}

#[test]
fn very_long_names_in_a_list_of_games_are_shortened() {
    let player = Player::with_renderer(|_| ());
    let name = "W".repeat(4000);

    player.open_text(&format!("(;PB[{name}]PW[Bo]B[f5];)(;PB[Cy]PW[Ann]B[f5];)"));
    player.wait_to_see("WWW");
    player.magnify(SMALLEST_WINDOW);
    player.draw();

    assert!(player.labels().iter().all(|label| label.len() < 1000));
}
