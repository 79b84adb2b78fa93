//! The app can be used by keys alone, with a screen reader, at any size and in another language.

use glam::{Vec2, vec2};
use i_slint_backend_testing::ElementHandle;
use roundel_core::games::duel::Opponent;
use roundel_core::history::Device;
use slint::platform::Key;
use slint::{LogicalSize, Model};

use super::support::boards::is_square_label;
use super::support::elements::label_of;
use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;

#[test]
fn both_boards_are_played_by_keys_and_each_turn_is_announced() {
    let player = Player::playing(Game::Reversi, Opponent::Friend);

    player.enter("f5");
    assert!(
        player.sees("Player 1 plays f5. It turns 1 disc: e5. Black 4, White 1. White to move.")
    );

    player.press_each(&[Key::DownArrow, Key::LeftArrow, Key::LeftArrow, Key::Space]);
    assert!(player.sees("d6, white"));
    assert!(
        player.sees("Player 2 plays d6. It turns 1 disc: d5. Black 3, White 3. Black to move.")
    );

    player.press_each(&[Key::Escape, Key::Tab, Key::Return]);
    assert_eq!(player.game(), Some(Game::Tictactoe));

    player.press_each(&[Key::UpArrow, Key::Return]);
    assert!(player.sees("Cell 2, X"));
}

#[test]
fn the_focus_goes_round_inside_a_sheet_in_both_directions() {
    let player = Player::new();

    // The help has four tabs and Close. A whole lap ends where it began. One step back is Close.
    for (keys, sheet) in [
        (vec![Key::Tab; 6], SheetId::Help),
        (vec![Key::Backtab], SheetId::None),
        (vec![Key::Tab, Key::UpArrow], SheetId::None),
    ] {
        player.press(Key::F1);
        player.press_each(&keys);
        player.press(Key::Return);

        assert_eq!(player.sheet(), sheet);
        assert_eq!(player.screen(), Screen::Menu);
        player.press(Key::Escape);
    }
}

/// The middle of the keyboard's sight, which is the topmost sprite.
fn sight(player: &Player) -> Vec2 {
    let sprite = player.ufo().get_sprites().iter().last().unwrap();
    vec2(sprite.x + sprite.width / 2.0, sprite.y + sprite.height / 2.0)
}

fn arrow_towards(offset: Vec2) -> Key {
    if offset.x.abs() > offset.y.abs() {
        if offset.x < 0.0 { Key::LeftArrow } else { Key::RightArrow }
    } else if offset.y < 0.0 {
        Key::UpArrow
    } else {
        Key::DownArrow
    }
}

fn aim_at_first_saucer(player: &Player) {
    for _ in 0..150 {
        let offset = player.saucers()[0] - sight(player);
        if offset.length() < 12.0 {
            return;
        }
        player.press(arrow_towards(offset));
    }
}

#[test]
fn a_saucer_is_hit_with_the_arrows_and_enter() {
    let player = Player::playing_classic();
    player.use_device(Device::Keyboard);

    player.press(Key::Space);
    player.wait(1500);
    assert_eq!(player.sprite_count(), 1, "no sight before an arrow is used");

    player.press(Key::UpArrow);
    aim_at_first_saucer(&player);
    player.press(Key::Return);
    assert!(player.ufo().get_score() > 0);
}

/// The ways from the menu to the screens and sheets whose controls are checked.
const PATHS: &[&str] = &[
    "Scores",
    "Play Tic-tac-toe",
    "Play Reversi",
    "Play Hit UFO",
    "Play Hit UFO > Pause",
    "Hit UFO options",
    "Reversi options",
    "Learn > The rules",
    "Scores > 1. Player 1 > Player 1, Lost > Review this game > Summary",
    "Scores > 1. Player 1 > Player 1, Lost > Review this game > More > Play from here",
    "Playing:",
    "Playing: > Edit Player 1",
    "Playing: > Add a player",
    "Scores > Records",
    "Scores > 1. Player 1",
    "Scores > 1. Player 1 > Player 1, Lost > Review this game",
    "Scores > 1. Player 1 > Player 1, Lost > Review this game > More",
    "Tic-tac-toe options > Friend > Medium",
    "Scores > Progress > Practise your mistakes",
];

fn assert_usable(control: &ElementHandle, window: LogicalSize) {
    /// 48 pixels, less a rounding error.
    const SMALLEST_CONTROL: f32 = 47.9;

    let label = label_of(control);
    let corner = control.absolute_position();
    let size = control.size();

    assert!(!label.is_empty(), "the control at {corner:?} has no name");
    // A whole board has to fit in the window, so its squares may be smaller.
    if !is_square_label(&label) {
        assert!(size.width.min(size.height) >= SMALLEST_CONTROL, "{label} {size:?}");
    }
    assert!(corner.x >= 0.0, "{label}");
    assert!(corner.y >= 0.0, "{label}");
    assert!(corner.x + size.width <= window.width, "{label}");
    assert!(corner.y + size.height <= window.height, "{label}");
}

#[test]
fn every_control_is_named_full_sized_and_inside_the_window_at_every_size() {
    let player = Player::after_a_loss();

    for window in [
        SMALLEST_WINDOW,
        LogicalSize::new(640.0, 480.0),
        LogicalSize::new(720.0, 1100.0),
        USUAL_WINDOW,
        LogicalSize::new(2560.0, 1440.0),
    ] {
        player.resize(window);
        for control in player.controls() {
            assert_usable(&control, window);
        }

        for path in PATHS {
            player.click_through(path);
            for control in player.controls() {
                assert_usable(&control, window);
            }
            player.go_to_menu();
        }

        // In a small window, the way to this sheet has to be scrolled to.
        player.ui.global::<LibraryView>().invoke_choose_source();
        player.settle();
        for control in player.controls() {
            assert_usable(&control, window);
        }
        player.go_to_menu();
    }
}

#[test]
fn the_language_changes_at_once_and_is_remembered() {
    let player = Player::new();

    player.click_through("Settings > Language: English > 简体中文");
    assert!(player.sees("减少动画"));

    let player = player.restart();
    assert!(player.sees("开始黑白棋"));
}
