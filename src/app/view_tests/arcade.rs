//! Rush, Endless and two players.

use slint::Model;

use super::*;
use crate::app::paint::ufo::{saucer_art, sky};
use roundel_core::games::ufo::{Bout, Colour, Kind, Mode};
use roundel_core::history::Device;
use roundel_core::history::{Outcome, Play};

impl Player {
    /// Plays until the phase is no longer a countdown or a trial, and shoots what `is_wanted`.
    pub fn play_waves(&self, is_wanted: impl Fn(Vec2) -> bool) {
        while matches!(self.ufo().get_phase(), UfoPhase::Countdown | UfoPhase::Trial) {
            self.frame(100);
            self.saucers()
                .into_iter()
                .filter(|&at| is_wanted(at))
                .take(1)
                .for_each(|at| self.drag(at, at));
        }
        self.settle();
    }
}

#[test]
fn a_newcomer_gets_rush_whose_result_has_a_replay_and_one_press_starts_again() {
    let player = Player::new();
    player.click("Play Hit UFO");
    player.play_waves(|_| true);
    assert!(player.sees("You win") && player.sees("New badge: Hot streak"));
    let result = player.stored().results().next().unwrap().clone();
    let replay = player.folder().load_replay(result.id).unwrap().0.unwrap();
    assert_eq!(
        (result.mode(), result.score),
        (Some(Mode::Rush), Some(replay.play().unwrap().referee().total().score))
    );
    let sounds = Vec::from_iter(player.sounds.try_iter());
    assert_eq!(sounds.iter().filter(|it| matches!(it, Sound::Music(_))).count(), 45);
    assert!((1..=12).all(|run| sounds.contains(&Sound::hit(run))));

    player.clicks("Replay > Part 6");
    assert!(player.sees("0:15"));
    player.click("Close");
    player.key(' ');
    assert!(player.sees("1:30") && player.ufo().get_score() == 0);
}

#[test]
fn music_has_its_own_switch() {
    let player = Player::new();
    player.clicks("Play Hit UFO > Pause > Music > Resume");
    player.wait(7000);
    let sounds = Vec::from_iter(player.sounds.try_iter());
    assert!(
        sounds.contains(&Sound::Escape) && !sounds.iter().any(|it| matches!(it, Sound::Music(_)))
    );
}

#[test]
fn each_mode_keeps_its_own_game_and_waves_go_on_from_where_they_were_left() {
    let player = Player::new();
    player.play_classic();
    player.play_trial(true);
    player.clicks("Pause > Hit UFO options > Daily > Start a new game");
    player.play_trial(true);
    player.clicks("Pause > Hit UFO options > Rush > Solo > Start a new game");
    player.wait(9000);
    let sky = player.saucers();
    player.clicks("Pause > Menu");
    let player = player.crash();
    player.click("Continue Hit UFO");
    assert!(
        !sky.is_empty()
            && player.saucers() == sky
            && player.ufo().get_phase() == UfoPhase::Countdown
    );
    for mode in ["Classic > Solo", "Daily"] {
        player.clicks(&format!("Pause > Hit UFO options > {mode} > Continue"));
        assert_eq!((player.ufo().get_trial(), player.ufo().get_phase()), (1, UfoPhase::Waiting));
    }
    assert!(player.stored().abandons().is_empty());
}

#[test]
fn endless_ends_with_the_last_life() {
    let player = Player::new();
    player.clicks("Hit UFO options > Endless > Start a new game");
    assert!(player.sees("3 lives"));
    player.play_waves(|_| false);
    assert!(player.sees("0 lives") && player.sees("You reached wave"));
    player.click("Scores");
    assert!(player.sees("Table: Endless · Easy") && player.sees("1. Player 1, 0"));
}

#[test]
fn two_players_shoot_side_by_side_by_touch_and_in_turn_by_mouse() {
    let player = Player::new();
    player.clicks("Hit UFO options > Two players > Close");
    for (device, turns) in [
        (Device::Touch, &["Player 1 left, Player 2 right"][..]),
        (Device::Mouse, &["Player 1’s turn", "Player 2’s turn"]),
    ] {
        player.direct(move |director| director.cx.use_device(device));
        player.click("Play Hit UFO");
        for (turn, text) in turns.iter().enumerate() {
            player.wait(5000);
            assert!(player.sees(text), "{text}");
            player.key(' ');
            player.play_waves(|at| if device == Device::Touch { at.x > 550.0 } else { turn == 1 });
        }
        assert!(player.sees("Player 2 wins"));
        let result = player.stored().results().last().unwrap().clone();
        let Play::Ufo { second: Some(second), .. } = result.play else { panic!("a second tally") };
        let bout =
            Bout::resume(&player.folder().load_replay(result.id).unwrap().0.unwrap()).unwrap();
        assert_eq!(
            (result.outcome, result.score, bout.second.unwrap().referee().total()),
            (Outcome::Loss, Some(0), second)
        );
        player.click("Menu");
    }
    player.click("Scores");
    assert!(player.sees("1. Player 2 2 – 0 Player 1"));
}

#[test]
fn a_saucer_is_ringed_before_it_escapes_and_with_reduced_motion_nothing_flies_off() {
    let player = Player::new();
    player.play_classic();
    for is_calm in [false, true] {
        player.direct(move |director| {
            director.cx.session.change_settings(|it| it.reduced_motion = is_calm)
        });
        player.key(' ');
        let count = |millis| (player.wait(millis), player.ufo().get_sprites().row_count()).1;
        assert_eq!([count(2000), count(1300)], [1, 2]);
        let last_seen = player.saucers()[0];
        player.wait(600);
        let highest = player.ufo().get_sprites().iter().map(|it| it.y).fold(f32::MAX, f32::min);
        assert_eq!(highest < last_seen.y - 200.0, !is_calm);
        player.wait(1000);
    }
}

#[test]
fn every_target_stands_out_against_every_sky() {
    let shade = |pixel: &slint::Rgba8Pixel| slint::Color::from_rgb_u8(pixel.r, pixel.g, pixel.b);
    let kinds =
        [Kind::Shielded, Kind::Splitter, Kind::Bomb, Kind::Clock, Kind::Balloon, Kind::Mothership];
    let targets = Colour::ALL
        .map(|it| (it, Kind::Plain))
        .into_iter()
        .chain(kinds.map(|it| (Colour::Blue, it)));
    let skies = (0..20).map(|step| sky::View {
        size: vec2(8.0, 72.0),
        horizon: 58.0,
        unit: 0.1,
        time: step as f32 / 16.0,
    });
    let skies =
        Vec::from_iter(skies.map(|view| view.paint_from(0.0).into_image().to_rgba8().unwrap()));
    for (colour, kind) in targets {
        let size = if kind == Kind::Mothership { 180 } else { 90 };
        let sprite = saucer_art::lone_saucer(size as f32, colour, kind).to_rgba8().unwrap();
        let solid = |row: &[slint::Rgba8Pixel]| {
            Vec::from_iter(row.iter().filter(|it| it.a > 240).map(shade))
        };
        let rows =
            Vec::from_iter(sprite.as_slice().chunks(size).map(solid).filter(|row| !row.is_empty()));
        for behind in skies.iter().flat_map(|sky| sky.as_slice().iter().step_by(33)).map(shade) {
            // Its outline shows if nearly every row of it has a clear edge.
            let is_clear =
                |row: &&Vec<_>| row.iter().any(|&it| super::access::contrast(it, behind) >= 3.0);
            assert!(
                5 * rows.iter().filter(is_clear).count() >= 4 * rows.len(),
                "{colour:?} {kind:?} on {behind}"
            );
        }
    }
}
