//! Hit UFO's Rush, Endless and games for two players.

use roundel_core::games::ufo::{Bout, Mode, RulesetId};
use roundel_core::history::testing::ufo;
use roundel_core::history::{Device, Outcome, Play};
use slint::Model;
use slint::platform::Key;

use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;

fn count_music(sounds: &[Sound]) -> usize {
    sounds.iter().filter(|sound| matches!(sound, Sound::Music(_))).count()
}

#[test]
fn a_newcomer_gets_rush_whose_result_has_a_replay_and_one_press_starts_again() {
    let player = Player::new();

    player.click("Play Hit UFO");
    player.play_waves(|_| true);
    assert!(player.sees("You win"));
    assert!(player.sees("New badge: Hot streak"));

    let stored = player.stored();
    let result = stored.results().next().unwrap();
    let replayed = player.stored_replay(result.id).play().unwrap();
    assert_eq!(result.mode(), Some(Mode::Rush));
    assert_eq!(result.score, Some(replayed.referee().total().score));

    let sounds = player.take_sounds();
    assert_eq!(count_music(&sounds), (replayed.seconds() / 2.0).ceil() as usize);
    for streak in 1..=12 {
        assert!(sounds.contains(&Sound::hit(streak)), "hit {streak} in a row");
    }

    player.click_through("Replay > Part 5");
    let last_fifth = 0.8 * f64::from(replayed.step()) / 120.0;
    assert!((f64::from(player.ufo().get_seconds_left()) + last_fifth - 90.0).abs() <= 1.0);

    player.click("Close");
    player.press(Key::Space);
    assert!(player.sees("1:30"));
    assert_eq!(player.ufo().get_score(), 0);
}

#[test]
fn large_text_leaves_the_saucers_where_they_are() {
    let player = Player::new();
    player.click("Play Hit UFO");
    player.wait(5000);

    for window in [USUAL_WINDOW, SMALLEST_WINDOW] {
        player.resize(window);
        let usual = player.saucers();
        assert!(!usual.is_empty());

        player.ui.global::<Theme>().set_text_scale(2.0);
        player.settle();
        assert_eq!(player.saucers(), usual);

        player.ui.global::<Theme>().set_text_scale(1.0);
    }
}

#[test]
fn music_has_its_own_switch() {
    let player = Player::new();

    player.click_through("Play Hit UFO > Pause > Music > Resume");
    player.wait(7000);

    let sounds = player.take_sounds();
    assert!(sounds.contains(&Sound::Escape));
    assert_eq!(count_music(&sounds), 0);
}

#[test]
fn each_mode_keeps_its_own_game_and_waves_go_on_from_where_they_were_left() {
    let player = Player::playing_classic();
    player.clear_trial();
    player.click_through("Pause > Hit UFO options > Daily > Start a new game");
    player.clear_trial();
    player.click_through("Pause > Hit UFO options > Rush > Solo > Start a new game");
    player.wait(9000);
    let saucers = player.saucers();
    assert!(!saucers.is_empty());

    player.click_through("Pause > Menu");
    let player = player.crash_and_restart();
    player.click("Continue Hit UFO");
    assert_eq!(player.saucers(), saucers);
    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);

    for mode in ["Classic > Solo", "Daily"] {
        player.click_through(&format!("Pause > Hit UFO options > {mode} > Continue"));
        assert_eq!(player.ufo().get_trial(), 1);
        assert_eq!(player.ufo().get_phase(), UfoPhase::Waiting);
    }
    assert!(player.stored().abandons().is_empty());
}

#[test]
fn endless_ends_with_the_last_life() {
    let player = Player::new();

    player.click_through("Hit UFO options > Endless > Start a new game");
    assert!(player.sees("3 lives"));

    player.play_waves(|_| false);
    assert!(player.sees("0 lives"));
    assert!(player.sees("You reached wave"));

    player.click("Scores");
    assert!(player.sees("Table: Endless · Easy"));
    assert!(player.sees("1. Player 1, 0"));
}

/// Checks that the game waits with this announcement, and then starts it.
#[track_caller]
fn start_turn(player: &Player, announcement: &str) {
    player.wait(5000);
    assert!(player.sees(announcement), "{announcement}");
    player.press(Key::Space);
}

#[track_caller]
fn assert_only_player_2_scored(player: &Player) {
    assert!(player.sees("Player 2 wins"));

    let stored = player.stored();
    let result = stored.results().last().unwrap();
    assert_eq!(result.outcome, Outcome::Loss);
    assert_eq!(result.score, Some(0));

    let Play::Ufo { second: Some(second_tally), .. } = result.play else {
        panic!("the result should have a second tally");
    };
    let replayed = Bout::resume(&player.stored_replay(result.id)).unwrap();
    assert_eq!(replayed.second.unwrap().referee().total(), second_tally);
}

#[test]
fn two_players_shoot_side_by_side_by_touch_and_in_turn_by_mouse() {
    let player = Player::new();
    player.click_through("Hit UFO options > Two players > Close");

    player.use_device(Device::Touch);
    player.click("Play Hit UFO");
    start_turn(&player, "Player 1 left, Player 2 right");
    player.play_waves(|saucer| saucer.x > USUAL_WINDOW.width / 2.0);
    assert_only_player_2_scored(&player);

    player.click("Menu");
    player.use_device(Device::Mouse);
    player.click("Play Hit UFO");
    start_turn(&player, "Player 1’s turn");
    player.play_waves(|_| false);
    start_turn(&player, "Player 2’s turn");
    player.play_waves(|_| true);
    assert_only_player_2_scored(&player);

    player.click_through("Menu > Scores");
    assert!(player.sees("1. Player 2 2 – 0 Player 1"));
}

/// The top edge of the highest sprite.
fn highest_sprite(player: &Player) -> f32 {
    player.ufo().get_sprites().iter().map(|sprite| sprite.y).fold(f32::MAX, f32::min)
}

#[test]
fn a_saucer_is_ringed_before_it_escapes_and_with_reduced_motion_nothing_flies_off() {
    let player = Player::playing_classic();

    for reduced_motion in [false, true] {
        player.with_director(move |director| {
            let session = &mut director.cx.session;
            session.change_settings(|settings| settings.reduced_motion = reduced_motion);
        });

        player.press(Key::Space);
        player.wait(2000);
        assert_eq!(player.sprite_count(), 1, "the saucer alone");

        player.wait(1300);
        assert_eq!(player.sprite_count(), 2, "the saucer and its ring");

        let last_seen = player.saucers()[0];
        player.wait(600);
        let flew_off = highest_sprite(&player) < last_seen.y - 200.0;
        assert_eq!(flew_off, !reduced_motion);

        player.wait(1000);
    }
}

#[test]
fn a_hit_shows_why_it_earned_its_points() {
    let player = Player::new();
    player.click("Play Hit UFO");
    player.wait(2500);

    player.click_at(player.saucers()[0]);
    player.frame(16);

    let floater = player.ufo().get_floaters().row_data(0).unwrap();
    assert_eq!(floater.reason, FloaterReason::Judged);
    assert_eq!(floater.points, (10 + floater.aim + floater.speed) * floater.multiplier);
    assert_eq!(floater.points, player.ufo().get_score());
    assert!(floater.is_splendid);
}

#[test]
fn a_player_who_lets_nothing_escape_is_offered_the_next_difficulty() {
    let player = Player::new();
    player.click("Play Hit UFO");
    player.play_waves(|_| true);

    player.click("Try Normal");
    assert_eq!(player.ufo().get_choice().ufo.difficulty, Difficulty::Normal);
}

#[test]
fn help_lists_the_points_of_the_mode_that_is_played() {
    let player = Player::new();
    player.click_through("Play Hit UFO > Pause > How to play");
    assert!(player.sees("+50") && !player.sees("Classic is ten rounds"));

    player.click("Classic");
    assert!(!player.sees("+50") && player.sees("Classic is ten rounds"));
}

#[test]
fn the_daily_is_on_the_menu_in_a_large_window_and_in_a_small_one() {
    let player = Player::new();
    for (window, path) in [(USUAL_WINDOW, "Daily > Play Hit UFO"), (SMALLEST_WINDOW, "Daily")] {
        player.go_to_menu();
        player.ufo().invoke_choose_mode(ui::Mode::Rush, Occasion::Solo);
        player.resize(window);

        player.click_through(path);
        assert_eq!(player.screen(), Screen::Game);
        assert_eq!(player.ufo().get_choice().ufo.occasion, Occasion::Daily);
    }
}

#[test]
fn a_table_by_the_old_rules_can_be_reached_from_todays() {
    let in_rush = |score, ruleset, at| {
        let mut result = ufo("Ann", score, at);
        let Play::Ufo { mode, ruleset: rules, .. } = &mut result.play else { unreachable!() };
        *mode = Mode::Rush;
        *rules = RulesetId(ruleset);
        result
    };
    let player = Player::with_results([in_rush(14_000, 2, 0), in_rush(250_000, 3, 1)]);

    player.click("Scores");
    assert!(player.sees("1. Ann, 250,000"));

    player.click_through("Table: > Old rules > Done");
    assert!(player.sees("Table: Rush · Easy · Old rules"));
    assert!(player.sees("1. Ann, 14,000"));
}

#[test]
fn a_near_miss_hits_only_for_a_finger_in_a_small_window() {
    let player = Player::new();
    player.resize(SMALLEST_WINDOW);

    for (device, is_hit) in [(Device::Touch, true), (Device::Mouse, false)] {
        player.with_director(|director| {
            director.cx.go(Route::Play(Game::Ufo, Start::New { opponent: None, seed: Some(1) }));
        });
        player.use_device(device);
        player.frame(0);
        player.wait_until(|| player.ufo().get_phase() == UfoPhase::Trial);
        player.wait(1000);

        let highest = player.saucers().into_iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
        player.click_at(highest - glam::vec2(0.0, 21.0));
        player.frame(0);
        assert_eq!(player.ufo().get_score() > 0, is_hit, "{device:?}");
    }
}
