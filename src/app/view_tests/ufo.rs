use super::*;
use std::any::Any;

use slint::ComponentHandle;

use crate::app::bridge::ui::{SheetId, UfoPhase, UfoView};
use crate::app::ufo::UfoPlay;
use roundel_core::history::Outcome;

impl Player {
    pub fn ufo(&self) -> UfoView<'_> {
        self.ui.global()
    }

    pub fn play_classic(&self) {
        self.direct(|director| director.cx.session.choose_ufo_mode(<_>::default()));
        self.settle();
        self.click("Play Hit UFO");
    }

    pub fn saucers(&self) -> Vec<Vec2> {
        self.direct(|director| {
            let live: &mut dyn Any = director.live().0;
            live.downcast_ref::<UfoPlay>().unwrap().saucers_on_screen()
        })
    }

    /// Launches with a tap, and either hits every saucer or lets them all go.
    pub fn play_trial(&self, shoots: bool) {
        self.drag(vec2(20.0, 300.0), vec2(20.0, 300.0));
        self.frame(0);
        while self.ufo().get_phase() == UfoPhase::Trial {
            self.frame(100);
            self.saucers().into_iter().filter(|_| shoots).for_each(|at| self.drag(at, at));
        }
    }
}

fn at_the_playfield() -> Player {
    let player = Player::new();
    player.play_classic();
    player
}

#[test]
fn a_hundred_trials_end_in_a_win_that_is_there_after_a_restart() {
    let player = at_the_playfield();
    for round in 1..=10 {
        (0..10).for_each(|_| player.play_trial(true));
        assert_eq!(player.sees(&format!("Round {round}: gold")), round < 10);
    }
    assert!(player.sees("You win") && player.sees("New record") && player.sees("550 / 550"));
    assert!(player.sees("New badge: Sharpshooter +4"));
    let id = player.stored().results().next().unwrap().id;
    assert_eq!(
        player.folder().load_replay(id).unwrap().0.unwrap().play().unwrap().referee().total().score,
        2530
    );

    let player = player.restart();
    player.click("Scores");
    assert!(player.sees("1. Player 1, 2,530"));
    player.click("Back");
    player.play_classic();
    player.play_trial(false);
    assert!(player.ufo().get_has_lead() && player.ufo().get_lead() < 0);
}

#[test]
fn a_game_with_no_hits_is_lost_after_its_last_trial() {
    let player = at_the_playfield();
    (0..99).for_each(|_| player.play_trial(false));
    assert_eq!(player.stored().results().count(), 0);
    player.play_trial(false);
    assert!(player.sees("The saucers win") && !player.sees("New record"));
    assert_eq!(player.stored().results().next().unwrap().outcome, Outcome::Loss);
}

#[test]
fn losing_the_focus_pauses_and_no_saucer_escapes_meanwhile() {
    use slint::Model;
    let player = at_the_playfield();
    player.key(' ');
    player.wait(1000);
    let before = player.saucers();
    player.direct(|director| director.focus_changed(false));
    player.wait(10_000);
    assert_eq!(
        (player.shell().get_sheet(), player.ufo().get_sprites().row_count()),
        (SheetId::Pause, 0)
    );
    assert!(!player.frame(16));

    player.click("Resume");
    player.wait(1500);
    assert_eq!((player.ufo().get_phase(), player.saucers()), (UfoPhase::Countdown, before.clone()));
    player.wait(400);
    assert_eq!(player.ufo().get_phase(), UfoPhase::Trial);
    assert_ne!(player.saucers(), before);
}

#[test]
fn trials_launch_by_themselves_only_when_asked_to() {
    let player = at_the_playfield();
    player.play_trial(true);
    player.wait(5000);
    assert!(player.ufo().get_trial() == 1 && !player.frame(16));
    player.key(Key::Escape);
    player.click("Launch Classic’s waves for me");
    player.key(Key::Escape);
    player.wait(12_000);
    assert_eq!(player.ufo().get_trial(), 3);
}

fn in_mode(mode: &str) -> Player {
    let player = Player::new();
    player.clicks("Hit UFO options > Classic");
    player.click(mode);
    player.click("Start a new game");
    player
}

fn first_saucer(player: &Player) -> Vec2 {
    player.key(' ');
    player.wait(300);
    player.saucers()[0]
}

#[test]
fn a_daily_started_again_has_the_same_saucers_and_has_used_its_first_try() {
    let player = in_mode("Daily");
    let first = first_saucer(&player);
    assert!(!player.sees("Not ranked"));
    player.shortcut('n');
    assert!(player.sees("Start the Daily over?") && player.stored().abandons().is_empty());
    player.click("Start over");
    assert!(player.sees("Not ranked"));
    assert!(first_saucer(&player).distance(first) < 0.01);
    assert!(player.stored().abandons()[0].table.daily().is_some());
}

#[test]
fn dragging_the_launch_point_moves_the_launch() {
    let player = in_mode("Practice");
    for to in [vec2(800.0, 500.0), vec2(300.0, 620.0)] {
        player.drag(player.centre_of("Launch point"), to);
        assert!(first_saucer(&player).distance(to) < 40.0);
        player.wait(4000);
    }
}

#[test]
fn practice_repeats_its_round_and_leaves_the_saved_game_alone() {
    let player = at_the_playfield();
    player.play_trial(true);
    player.click("Pause");
    for label in ["Hit UFO options", "Practice", "Next", "Start a new game"] {
        player.click(label);
    }
    (0..10).for_each(|_| player.play_trial(true));
    assert!(player.sees("Round 2: gold") && player.sees("20 / 20"));
    player.play_trial(true);
    assert_eq!((player.ufo().get_round(), player.ufo().get_trial()), (2, 1));
    assert_eq!(player.stored().results().count(), 0);
    assert!(player.restart().sees("Wave 2, score "));
}

#[test]
fn a_trials_pip_is_filled_as_far_as_its_saucers_were_hit() {
    use slint::Model;
    let player = at_the_playfield();
    [true, false].into_iter().for_each(|shoots| player.play_trial(shoots));
    assert_eq!(Vec::from_iter(player.ufo().get_pips().iter()), [1.0, 0.0]);
}

#[test]
fn a_replay_with_thousands_of_shots_in_one_step_draws_and_sounds_only_a_few() {
    use slint::Model;
    let (player, shots) = (Player::new(), r#",{"shot":[70,5,5]}"#.repeat(5000));
    let replay =
        r#""ruleset":1,"settings":{"difficulty":"easy","motion":"physics"},"seed":1,"steps":200"#;
    let inputs = format!(r#""inputs":[{{"launch":48}}{shots}]"#);
    player.open_text(&format!(
        r#"{{"format":1,"type":"replay","id":"1","replay":{{{replay},{inputs}}}}}"#
    ));
    while player.screen() != Screen::Replay {
        player.frame(0);
    }
    player.wait(400);
    assert!((2..70).contains(&player.ufo().get_sprites().row_count()));
    assert_eq!(player.sounds.try_iter().filter(|&sound| sound == Sound::Miss).count(), 1);
}
