//! Plays Hit UFO.

use std::any::Any;

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{CLASSIC, Options, Scene, Settings, SimulatedPlayer};
use roundel_core::history::Event;
use roundel_core::history::testing::ufo;
use slint::Model;

use super::player::Player;
use crate::app::shell::prelude::*;
use crate::app::ufo::UfoPlay;

/// A point of the playfield that no control covers.
const OPEN_SKY: Vec2 = vec2(20.0, 300.0);

/// A whole game of Classic, which is the same every time.
pub fn finished_game() -> Scene {
    SimulatedPlayer::Fitts(3.0).play(&CLASSIC, Settings::default(), 1)
}

impl Player {
    /// Starts at Scores, with [`finished_game`] and its replay stored for Player 1.
    pub fn after_a_game_of_ufo() -> Self {
        let scene = finished_game();
        let result = ufo("Player 1", scene.referee().total().score, 0);

        let player = Self::with_folder(|folder| {
            folder.write_replay(result.id, &scene.replay()).unwrap();
            folder.append(&[Event::Result(result)]).unwrap();
        });
        player.click("Scores");
        player
    }

    /// Starts on an empty data folder, at a new game of Classic.
    pub fn playing_classic() -> Self {
        let player = Self::new();
        player.start_classic();
        player
    }

    /// Goes from the menu to a game of Classic.
    pub fn start_classic(&self) {
        self.with_director(|director| director.cx.session.choose_ufo_mode(Options::default()));
        self.settle();
        self.click("Play Hit UFO");
    }

    pub fn ufo(&self) -> UfoView<'_> {
        self.ui.global()
    }

    pub fn sprite_count(&self) -> usize {
        self.ufo().get_sprites().row_count()
    }

    /// Where the saucers are in the window.
    pub fn saucers(&self) -> Vec<Vec2> {
        self.with_director(|director| {
            let (controller, _cx) = director.live();
            let controller: &mut dyn Any = controller;
            controller.downcast_ref::<UfoPlay>().unwrap().saucers_on_screen()
        })
    }

    /// Launches a trial of Classic, and hits every saucer.
    pub fn clear_trial(&self) {
        self.launch_trial();
        while self.ufo().get_phase() == UfoPhase::Trial {
            self.frame(100);
            for saucer in self.saucers() {
                self.click_at(saucer);
            }
        }
    }

    /// Launches a trial of Classic, and lets every saucer escape.
    pub fn miss_trial(&self) {
        self.launch_trial();
        while self.ufo().get_phase() == UfoPhase::Trial {
            self.frame(100);
        }
    }

    /// Plays Rush or Endless until it stops. On each frame it shoots one saucer that `is_target`.
    pub fn play_waves(&self, is_target: impl Fn(Vec2) -> bool) {
        while matches!(self.ufo().get_phase(), UfoPhase::Countdown | UfoPhase::Trial) {
            self.frame(100);
            let target = self.saucers().into_iter().find(|&saucer| is_target(saucer));
            if let Some(target) = target {
                self.click_at(target);
            }
        }

        while self.ufo().get_phase() == UfoPhase::Over && self.ufo().get_is_guarded() {
            self.frame(100);
        }
        self.settle();
    }

    fn launch_trial(&self) {
        self.click_at(OPEN_SKY);
        self.frame(0);
    }
}
