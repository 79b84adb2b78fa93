//! Seeded random use of the whole window.
//!
//! `ROUNDEL_MONKEY_STEPS` sets how long it goes on, and `ROUNDEL_MONKEY_SEED` what it does.

use std::collections::HashSet;
use std::env;

use glam::{Vec2, vec2};
use roundel_core::games::random::Random;
use roundel_core::history::Id;
use slint::platform::Key;
use slint::{LogicalSize, Model};
use tempfile::TempDir;

use super::support::elements::{centre, label_of};
use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;
use crate::platform::choosing::Answer;
use crate::platform::data_folder;

/// After this many steps it goes on with an empty data folder, so that a long run stays quick.
const STEPS_PER_FOLDER: u64 = 20_000;
const STEPS_PER_RESTART: u64 = 900;
const STEPS_PER_RETURN_TO_MENU: u64 = 400;

const WINDOWS: &[LogicalSize] = &[
    SMALLEST_WINDOW,
    LogicalSize::new(640.0, 480.0),
    LogicalSize::new(720.0, 1100.0),
    USUAL_WINDOW,
    LogicalSize::new(1500.0, 800.0),
];
const KEYS: &[Key] = &[
    Key::Tab,
    Key::Backtab,
    Key::Return,
    Key::Space,
    Key::Escape,
    Key::LeftArrow,
    Key::RightArrow,
    Key::UpArrow,
    Key::DownArrow,
    Key::Home,
    Key::End,
    Key::F1,
    Key::Backspace,
];
const SHORTCUTS: &[u8] = b"nzyovcq";
const CHARACTERS: &[u8] = b"abcdefgh123456789?";
/// The milliseconds that may pass after a step.
const PAUSES: &[u64] = &[0, 16, 100, 700, 700];

struct Monkey {
    player: Player,
    random: Random,
    /// The games whose end has been shown.
    finished: HashSet<Id>,
}

impl Monkey {
    fn new(random: Random) -> Self {
        Self { player: open_window(TempDir::new().unwrap()), random, finished: HashSet::new() }
    }

    fn step(&mut self) {
        self.act();

        let pause = self.pick(PAUSES);
        self.player.frame(pause);

        if let Some(id) = self.finished_game_on_show() {
            self.finished.insert(id);
        }
        assert_ne!(self.player.notice(), NoticeId::Stopped, "a worker has panicked");
    }

    fn act(&mut self) {
        let here = self.random_point();
        let there = self.random_point();

        match self.random.below(1000) {
            0..2 => self.resize(),
            2..6 => self.leave_and_return(),
            6..14 => self.press_shortcut(),
            14..30 => self.player.scroll_at(here, here.y - there.y),
            30..50 => self.player.drag(here, there),
            50..70 => self.click_control(),
            70..170 => self.press_key(),
            170..220 => self.type_character(),
            220..500 => self.player.click_at(here),
            // Without these, few games would reach their end.
            500..700 => self.play_open_square(),
            _ => (),
        }
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        self.random.pick(items).unwrap()
    }

    fn random_point(&mut self) -> Vec2 {
        let size = self.player.ui.window().size().to_logical(1.0);
        let x = size.width * self.random.unit() as f32;
        let y = size.height * self.random.unit() as f32;
        vec2(x, y)
    }

    fn resize(&mut self) {
        let window = self.pick(WINDOWS);
        self.player.resize(window);
    }

    fn leave_and_return(&self) {
        self.player.with_director(|director| {
            director.focus_changed(false);
            director.focus_changed(true);
        });
    }

    fn press_shortcut(&mut self) {
        let letter = char::from(self.pick(SHORTCUTS));
        self.player.with_control(|| self.player.send_key(letter));
    }

    fn press_key(&mut self) {
        let key = self.pick(KEYS);
        self.player.send_key(key);
    }

    fn type_character(&mut self) {
        let character = char::from(self.pick(CHARACTERS));
        self.player.send_key(character);
    }

    fn click_control(&mut self) {
        let centres: Vec<_> = self.player.controls().iter().map(centre).collect();
        if let Some(point) = self.random.pick(&centres) {
            self.player.click_at(point);
        }
    }

    fn play_open_square(&mut self) {
        let mut open = Vec::new();
        for (index, square) in self.player.board().get_squares().iter().enumerate() {
            if square.is_open {
                open.push(index as i32);
            }
        }

        if let Some(index) = self.random.pick(&open) {
            self.player.board().invoke_play(index);
        }
    }

    fn finished_game_on_show(&self) -> Option<Id> {
        self.player.with_director(|director| {
            let (controller, _cx) = director.live();
            controller.ending().map(|ending| ending.id)
        })
    }

    /// Checks that the buttons which a newcomer would try lead to the menu.
    fn return_to_menu(&self) {
        let player = &self.player;
        // The monkey may have changed the language.
        player.ui.global::<SettingsView>().invoke_choose_language("en".into());

        for _ in 0..200 {
            player.settle();
            if player.screen() == Screen::Menu && player.sheet() == SheetId::None {
                return;
            }
            match way_out(player) {
                Some(button) => player.click(button),
                None => player.wait(500),
            }
        }
        panic!("a dead end: {:?}, {:?}", player.screen(), player.sheet());
    }

    fn restart(self) -> Self {
        let data = self.player.quit();
        assert_stored_once(&data, &self.finished);
        Self { player: open_window(data), random: self.random, finished: self.finished }
    }

    /// Returns how many games were finished.
    fn quit(self) -> usize {
        let data = self.player.quit();
        assert_stored_once(&data, &self.finished);
        self.finished.len()
    }
}

/// Opens a window with far more answers to file dialogs than it will need.
fn open_window(data: TempDir) -> Player {
    let player = Player::open(data);
    // The names repeat, so that a file that one dialog saves is opened by a later one.
    for name in ["one", "two", "one"].repeat(100) {
        player.queue_answer(Answer::Chosen(player.path(name)));
    }
    player
}

/// The button on show that a newcomer would try first, in order to reach the menu.
fn way_out(player: &Player) -> Option<&'static str> {
    let buttons: &[&str] = match player.sheet() {
        SheetId::None => &["Dismiss", "Back", "Menu", "Close", "Pause"],
        SheetId::Pause => &["Menu", "Close"],
        _ => &["Close"],
    };
    let labels: Vec<_> = player.elements().iter().map(label_of).collect();
    buttons.iter().copied().find(|button| labels.iter().any(|label| label == button))
}

/// Checks that nothing is damaged, and that each game is stored once unless it was deleted.
fn assert_stored_once(data: &TempDir, games: &HashSet<Id>) {
    let (archive, damage) = data_folder::at(data.path()).load_archive().unwrap();
    assert_eq!(damage, []);

    for &id in games {
        assert_eq!(archive.get(id).is_some(), !archive.is_deleted(id), "{id}");
    }

    // A game gets a new id whenever it is continued, but it stays in its family.
    let families: HashSet<Id> = archive.results().map(|result| result.family()).collect();
    assert_eq!(families.len(), archive.results().count());
}

/// Runs a monkey on an empty data folder, and returns how many games it finished.
fn run_monkey(random: Random, steps: u64) -> usize {
    let mut monkey = Monkey::new(random);
    for step in 1..=steps {
        monkey.step();
        if step % STEPS_PER_RESTART == 0 {
            monkey = monkey.restart();
        } else if step % STEPS_PER_RETURN_TO_MENU == 0 {
            monkey.return_to_menu();
        }
    }
    monkey.quit()
}

fn number_from_environment(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    Some(text.parse().expect(name))
}

#[test]
fn nothing_panics_no_screen_is_a_dead_end_and_every_finished_game_is_stored_once() {
    let steps = number_from_environment("ROUNDEL_MONKEY_STEPS").unwrap_or(2000);
    let seed = number_from_environment("ROUNDEL_MONKEY_SEED").unwrap_or(1);
    i_slint_backend_testing::init_no_event_loop();

    let mut games = 0;
    for folder in 0..steps.div_ceil(STEPS_PER_FOLDER) {
        let steps_left = steps - folder * STEPS_PER_FOLDER;
        games += run_monkey(Random::new(seed, folder), steps_left.min(STEPS_PER_FOLDER));
    }

    println!("{steps} steps finished {games} games");
    assert!(games > 0);
}
