//! Hit UFO's Tour: its map, its stages, and the ways between them.

use roundel_core::games::ufo::{Kind as TargetKind, STAGES};
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

fn at_the_map() -> Player {
    let player = Player::new();
    player.click_through("Tour > Play Hit UFO");
    assert_eq!(player.screen(), Screen::Tour);
    player
}

fn stage(player: &Player) -> i32 {
    player.ufo().get_choice().ufo.stage
}

#[test]
fn a_star_opens_the_next_stage_and_a_retry_is_one_press() {
    let player = at_the_map();
    assert_eq!(player.ui.global::<Tour>().get_stages().row_count(), usize::from(STAGES));

    player.click("Stage 1: First contact");
    player.play_waves(|_| false);
    assert!(player.sees("No star yet"));
    assert!(player.sees("Next star at 2,500"));

    player.click("Try again");
    assert_eq!((stage(&player), player.ufo().get_phase()), (1, UfoPhase::Countdown));
    player.play_waves(|_| true);
    assert!(player.sees("Stars: 3 of 3"));

    player.press(Key::Space);
    assert_eq!(stage(&player), 2);
    assert!(player.sees("Burst the bubble"));
}

#[test]
fn the_map_has_the_players_own_stars_and_the_households_best() {
    let player = at_the_map();
    player.click("Stage 1:");
    player.play_waves(|_| true);
    let score = player.ufo().get_score();
    player.click("Map");
    player.with_director(|director| director.cx.session.choose_player("Bo"));
    player.settle();

    let map = player.ui.global::<TourView>();
    let first = map.get_stages().row_data(0).unwrap();
    assert_eq!((first.stars, first.best, first.holder.as_str()), (0, score, "Player 1"));
    assert_eq!(map.get_furthest(), 1);

    // Nothing starts a stage that isn't open.
    map.invoke_play(2);
    assert_eq!(player.screen(), Screen::Tour);

    player.press(Key::Escape);
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn a_stage_that_was_left_goes_on_from_the_menu_and_from_the_map() {
    let player = at_the_map();
    player.click("Stage 1:");
    player.wait(6000);
    let saucers = player.saucers();
    assert!(!saucers.is_empty());

    player.click_through("Pause > Map > Stage 1:");
    assert_eq!(player.saucers(), saucers);

    player.click_through("Pause > Menu");
    let player = player.crash_and_restart();
    player.click("Continue Hit UFO");
    assert_eq!(player.saucers(), saucers);
}

#[test]
fn two_players_share_a_sky_and_are_listed_as_one_side() {
    let player = Player::new();
    player.click_through("Hit UFO options > Tour > Two players > Open the map > Stage 1:");
    player.play_waves(|_| true);

    player.click_through("Menu > Scores");
    assert!(player.sees("Table: Tour · Two players · Stage 1"));
    assert!(player.sees("1. Player 1 and Player 2"));
}

#[test]
fn a_new_kind_is_labelled_until_its_stage_has_a_star() {
    let labelled_kinds = |player: &Player| {
        player.wait(3500);
        player.ufo().get_tags().iter().map(|tag| tag.kind.to_core()).collect::<Vec<_>>()
    };
    let player = at_the_map();
    player.click("Stage 1:");
    player.play_waves(|_| true);

    player.click("Next stage");
    assert_eq!(labelled_kinds(&player), [TargetKind::Shielded]);
    player.play_waves(|_| true);

    player.click("Try again");
    assert_eq!(labelled_kinds(&player), []);
}
