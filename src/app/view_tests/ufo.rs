//! Hit UFO's Classic, with its Daily and its Practice.

use glam::{Vec2, vec2};
use roundel_core::history::Outcome;
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

fn clear_round(player: &Player) {
    for _ in 0..10 {
        player.clear_trial();
    }
}

#[test]
fn a_hundred_trials_end_in_a_win_that_is_there_after_a_restart() {
    let player = Player::playing_classic();

    for round in 1..=10 {
        clear_round(&player);
        // After the last round, the game's result is shown instead.
        assert_eq!(player.sees(&format!("Round {round}: gold")), round < 10);
    }
    assert!(player.sees("You win"));
    assert!(player.sees("New record"));
    assert!(player.sees("550 / 550"));
    assert!(player.sees("New badge: Sharpshooter"));
    assert_eq!(player.labels().iter().filter(|label| label.starts_with("New badge: ")).count(), 5);

    let id = player.stored().results().next().unwrap().id;
    let replayed = player.stored_replay(id).play().unwrap();
    assert_eq!(replayed.referee().total().score, 2530);

    let player = player.restart();
    player.click("Scores");
    assert!(player.sees("1. Player 1, 2,530"));

    // The next game is compared with that one.
    player.click("Back");
    player.start_classic();
    player.miss_trial();
    assert!(player.ufo().get_has_lead());
    assert!(player.ufo().get_lead() < 0);
}

#[test]
fn a_game_with_no_hits_is_lost_after_its_last_trial() {
    let player = Player::playing_classic();

    for _ in 0..99 {
        player.miss_trial();
    }
    assert_eq!(player.stored().results().count(), 0);

    player.miss_trial();
    assert!(player.sees("The saucers win"));
    assert!(!player.sees("New record"));
    assert_eq!(player.stored().results().next().unwrap().outcome, Outcome::Loss);
}

#[test]
fn losing_the_focus_pauses_and_no_saucer_escapes_meanwhile() {
    let player = Player::playing_classic();
    player.press(Key::Space);
    player.wait(1000);
    let before = player.saucers();

    player.leave_window();
    player.wait(10_000);
    assert_eq!(player.sheet(), SheetId::Pause);
    assert_eq!(player.sprite_count(), 0);
    assert!(!player.frame(16), "a paused game asks for no frames");

    player.click("Resume");
    player.wait(1500);
    assert_eq!(player.ufo().get_phase(), UfoPhase::Countdown);
    assert_eq!(player.saucers(), before);

    player.wait(400);
    assert_eq!(player.ufo().get_phase(), UfoPhase::Trial);
    assert_ne!(player.saucers(), before);
}

#[test]
fn trials_launch_by_themselves_only_when_asked_to() {
    let player = Player::playing_classic();

    player.clear_trial();
    player.wait(5000);
    assert_eq!(player.ufo().get_trial(), 1);
    assert!(!player.frame(16), "a waiting game asks for no frames");

    player.press(Key::Escape);
    player.click("Launch Classic’s waves for me");
    player.press(Key::Escape);
    player.wait(12_000);
    assert_eq!(player.ufo().get_trial(), 3);
}

/// Starts Classic with one more option, such as Daily.
fn playing_classic_with(option: &str) -> Player {
    let player = Player::new();
    player.click_through(&format!("Hit UFO options > Classic > {option} > Start a new game"));
    player
}

/// Launches a trial, and returns where its first saucer is a moment later.
fn launch_saucer(player: &Player) -> Vec2 {
    player.press(Key::Space);
    player.wait(300);
    player.saucers()[0]
}

#[test]
fn a_daily_started_again_has_the_same_saucers_and_has_used_its_first_try() {
    let player = playing_classic_with("Daily");
    let first_try = launch_saucer(&player);
    assert!(!player.sees("Not ranked"));

    player.shortcut('n');
    assert!(player.sees("Start the Daily over?"));
    assert!(player.stored().abandons().is_empty());

    player.click("Start over");
    assert!(player.sees("Not ranked"));

    let second_try = launch_saucer(&player);
    assert!(second_try.distance(first_try) < 0.01);
    assert!(player.stored().abandons()[0].table.daily().is_some());
}

#[test]
fn dragging_the_launch_point_moves_the_launch() {
    let player = playing_classic_with("Practice");

    for point in [vec2(800.0, 500.0), vec2(300.0, 620.0)] {
        player.drag(player.centre_of("Launch point"), point);
        let saucer = launch_saucer(&player);

        assert!(saucer.distance(point) < 40.0);
        player.wait(4000);
    }
}

#[test]
fn practice_repeats_its_round_and_leaves_the_saved_game_alone() {
    let player = Player::playing_classic();
    player.clear_trial();
    player.click_through("Pause > Hit UFO options > Practice > Next > Start a new game");

    clear_round(&player);
    assert!(player.sees("Round 2: gold"));
    assert!(player.sees("20 / 20"));

    player.clear_trial();
    assert_eq!(player.ufo().get_round(), 2);
    assert_eq!(player.ufo().get_trial(), 1);
    assert_eq!(player.stored().results().count(), 0);

    let player = player.restart();
    assert!(player.sees("Wave 2, score "));
}

#[test]
fn a_trials_pip_is_filled_as_far_as_its_saucers_were_hit() {
    let player = Player::playing_classic();

    player.clear_trial();
    player.miss_trial();

    let pips: Vec<_> = player.ufo().get_pips().iter().collect();
    assert_eq!(pips, [1.0, 0.0]);
}

/// A replay file with one launch, and then `count` shots that all miss in the same step.
fn replay_with_misses(count: usize) -> String {
    let rules = r#""ruleset":1,"settings":{"difficulty":"easy","motion":"physics"}"#;
    let shots = r#",{"shot":[70,5,5]}"#.repeat(count);
    let replay = format!(r#"{{{rules},"seed":1,"steps":200,"inputs":[{{"launch":48}}{shots}]}}"#);
    format!(r#"{{"format":1,"type":"replay","id":"1","replay":{replay}}}"#)
}

#[test]
fn a_replay_with_thousands_of_shots_in_one_step_draws_and_sounds_only_a_few() {
    let player = Player::new();
    player.open_text(&replay_with_misses(5000));
    player.wait_with_clock_stopped(|| player.screen() == Screen::Replay);

    player.wait(400);

    let misses_heard = player.take_sounds().iter().filter(|&&sound| sound == Sound::Miss).count();
    assert!((2..70).contains(&player.sprite_count()));
    assert_eq!(misses_heard, 1);
}
