//! Links that are pasted into the desktop's window.

use roundel_core::games::ufo::{Difficulty, Mode};

use super::support::player::Player;
use crate::app::shell::prelude::*;

const CHALLENGE: &str = "#ufo=rush&difficulty=normal&motion=physics&score=1200&seed=77&ruleset=3";

fn paste_link(player: &Player, fragment: &str) {
    let text = format!("Try this: http://localhost/roundel/{fragment}");
    player.with_director(move |director| director.cx.clipboard().set(&text));
    player.shortcut('v');
}

#[test]
fn a_link_opens_its_game_with_its_names() {
    let player = Player::new();
    paste_link(&player, "#reversi=f5d6c3&black=Ann+Lee&white=Bo");

    player.wait_until(|| player.reads("Ann Lee"));
    assert_eq!(player.ui.global::<StudyView>().get_length(), 3);
}

#[test]
fn a_challenge_is_played_unranked_and_keeps_the_game_in_progress() {
    let player = Player::new();
    player.click("Play Hit UFO");
    player.wait(6000);
    player.go_to_menu();

    paste_link(&player, CHALLENGE);
    player.wait_to_see("Score to beat: 1,200");
    player.play_waves(|_| true);
    assert!(player.sees("You beat 1,200!"));

    let stored = player.stored();
    let result = stored.results().next().unwrap();
    assert_eq!((result.mode(), result.ranked), (Some(Mode::Rush), false));
    assert_eq!(player.stored_replay(result.id).seed, 77);
    assert_eq!(stored.saves().len(), 1);
}

#[test]
fn a_challenge_is_tried_again_until_it_is_beaten() {
    let player = Player::new();
    paste_link(&player, CHALLENGE);
    player.wait_to_see("Score to beat: 1,200");
    player.play_waves(|_| false);

    player.click("Try again");
    player.play_waves(|_| true);
    assert!(player.sees("You beat 1,200!") && player.sees("Play again"));

    let stored = player.stored();
    let seeds: Vec<u64> =
        stored.results().map(|result| player.stored_replay(result.id).seed).collect();
    assert_eq!(seeds, [77, 77]);
}

#[test]
fn a_challenge_keeps_its_score_to_beat_through_a_kill() {
    let mut player = Player::new();
    paste_link(&player, CHALLENGE);
    player.wait_to_see("Score to beat: 1,200");
    player.wait(6000);

    player = player.crash_and_restart();
    player.click("Continue Hit UFO");
    assert!(player.sees("Score to beat: 1,200"));

    player.play_waves(|_| false);
    player.click("Try again");
    player.play_waves(|_| true);
    assert!(player.sees("You beat 1,200!"));
}

#[test]
fn a_challenge_leaves_the_players_own_difficulty_alone() {
    let player = Player::new();
    paste_link(&player, &CHALLENGE.replace("normal", "hard"));
    player.wait_to_see("Score to beat: 1,200");
    player.play_waves(|_| true);

    player.click("Play again");
    player.play_waves(|_| false);

    let stored = player.stored();
    let difficulties: Vec<Difficulty> = stored
        .results()
        .map(|result| player.stored_replay(result.id).settings.difficulty)
        .collect();
    assert_eq!(difficulties, [Difficulty::Hard, Difficulty::default()]);
}

#[test]
fn a_damaged_challenge_says_so_and_starts_nothing() {
    let player = Player::new();
    paste_link(&player, &CHALLENGE[..40]);

    player.wait_until(|| player.notice() == NoticeId::NotOpened);
    assert_eq!(player.screen(), Screen::Menu);
}
