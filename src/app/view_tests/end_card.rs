//! The card at the end of a game: its news, its guard against stray taps, and handing over.

use glam::vec2;
use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::ufo;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

/// Starts as Ann, in a household that also has Bo.
fn ann_with_bo() -> Player {
    let player = Player::with_results([ufo("Bo", 10, 0), ufo("Ann", 10, 1)]);
    player.click_through("Playing: > Ann");
    player
}

fn verdict(player: &Player) -> Verdict<'_> {
    player.ui.global()
}

fn current_name(player: &Player) -> String {
    player.with_director(|director| director.cx.session.player())
}

/// Goes from the menu to the end of a game of Endless, with `tap` called on every frame.
fn lose_endless(player: &Player, tap: impl Fn()) {
    player.click_through("Hit UFO options > Endless > Start a new game");
    while player.ufo().get_phase() != UfoPhase::Over {
        tap();
        player.frame(100);
    }
    player.settle();
}

fn finish_tictactoe(player: &Player, opponent: Opponent) {
    player.start(Game::Tictactoe, opponent);
    while !verdict(player).get_shown() {
        player.click_first_square("empty");
        player.wait_for_computer();
    }
}

#[test]
fn one_tap_starts_the_next_players_game_with_their_own_options() {
    let player = ann_with_bo();
    player.click_through("Playing: > Bo > Hit UFO options > Endless > Hard > Close");
    player.click_through("Playing: > Ann");
    lose_endless(&player, || ());

    player.click("Next player: Bo");
    assert_eq!(current_name(&player), "Bo");
    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);
    assert_eq!(player.ufo().get_choice().ufo.difficulty, Difficulty::Hard);

    player.play_waves(|_| false);
    player.click("Next player: Ann");
    assert_eq!(player.ufo().get_choice().ufo.difficulty, Difficulty::Easy);
}

#[test]
fn a_board_game_is_handed_over_too_and_the_next_players_saved_game_goes_on() {
    let player = ann_with_bo();
    player.click_through("Playing: > Bo");
    player.start(Game::Tictactoe, Opponent::Level(2));
    player.click_first_square("empty");
    player.wait_for_computer();
    player.click_through("Back > Playing: > Ann");

    finish_tictactoe(&player, Opponent::Level(1));
    assert!(verdict(&player).get_has_next_player());
    let next = verdict(&player).get_next_player();
    verdict(&player).invoke_hand_over(next, GameId::Tictactoe);
    player.settle();

    assert_eq!(current_name(&player), "Bo");
    assert_eq!(player.game(), Some(Game::Tictactoe));
    assert_eq!(player.board().get_ply(), 2);
    assert!(!verdict(&player).get_shown());
}

#[test]
fn nobody_is_offered_to_a_lone_player_or_after_a_game_between_friends() {
    let player = Player::new();

    finish_tictactoe(&player, Opponent::Level(1));
    assert!(!verdict(&player).get_has_next_player());

    finish_tictactoe(&player, Opponent::Friend);
    assert!(!verdict(&player).get_has_next_player());
}

#[test]
fn the_card_takes_no_press_or_key_until_the_tapping_has_stopped() {
    let player = Player::new();
    let corner = vec2(20.0, 700.0);
    lose_endless(&player, || player.click_at(corner));

    for _ in 0..4 {
        player.wait(600);
        player.click("Play again");
    }
    for key in [Key::Space, Key::Return, Key::DownArrow, Key::Tab, Key::Space] {
        player.wait(600);
        player.press(key);
    }
    assert_eq!(player.ufo().get_phase(), UfoPhase::Over);

    player.wait(1000);
    assert!(!player.frame(16), "the card asks for no frames");

    // Once the card is open, a stray tap beside it doesn't close it again.
    player.click_at(corner);
    player.settle();
    player.click("Play again");
    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);
}

#[test]
fn a_first_record_is_celebrated_in_a_lost_game() {
    let player = Player::new();
    player.click_through("Hit UFO options > Endless > Start a new game");
    player.play_waves(|_| player.ufo().get_score() == 0);

    assert_eq!(verdict(&player).get_outcome(), ui::Outcome::Loss);
    assert!(player.sees("New record"));
    assert!(!player.heard(Sound::Loss));
}
