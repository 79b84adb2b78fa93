//! Seeded random presses, keys and pastes in the real window, with 5,000 players stored.
//!
//! `ROUNDEL_MONKEY_STEPS` sets how long it goes on, and `ROUNDEL_MONKEY_SEED` what it does.
//! Needs Xvfb, xdotool and xclip.

#![cfg(target_os = "linux")]

#[expect(dead_code, reason = "shared with the other tests, which use other parts")]
mod desktop;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;
use std::{env, iter};

use desktop::display::{Desktop, ROUNDEL, Running};
use desktop::wait::wait_until;
use roundel_core::games::random::Random;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{Event, Outcome, Record};

const PLAYERS: i32 = 5000;
/// One run of xdotool makes this many steps.
const STEPS_PER_BURST: u64 = 25;
const BURSTS_PER_PASTE: u64 = 8;
/// Games are easier to get into than out of, so the monkey is led back to the menu this often.
const BURSTS_PER_OUTING: u64 = 4;
/// The menu has about this many controls.
const MOST_TABS: usize = 14;

const KEYS: &str = "Tab Tab Tab Tab shift+Tab Return Return Return space Escape Left Right Up Down Home End \
    Prior Next BackSpace F1 ctrl+a ctrl+c ctrl+n ctrl+o ctrl+v ctrl+y ctrl+z question \
    a b c d e f g h 1 2 3 4 5 6 7 8 9";

/// What the window logs while the menu shows, with no sheet over it.
const AT_MENU: &str = "Menu None";

/// The texts that are pasted: games, and things that no field expects.
fn clippings() -> Vec<String> {
    vec![
        "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4e8d8c5c6b4d2b5e3h5h7g4g8f2e2c7b3c1d1g3b1c8".into(),
        "(;PB[Ann]PW[Bo]B[f5]W[d6];)".repeat(2000),
        "W".repeat(5000),
        "one\ntwo\r\n\tthree\u{202e}four 김철수 🦊".into(),
        format!("a{}", "\u{301}".repeat(3000)),
        "﷽".repeat(400),
    ]
}

struct Monkey {
    app: Running,
    /// The program that holds the clipboard's text.
    clipboard: Option<Running>,
    desktop: Desktop,
    random: Random,
}

impl Monkey {
    fn start(seed: u64) -> Self {
        let desktop = Desktop::standard();
        let results = (0..PLAYERS).flat_map(|number| {
            let name = format!("Player {number}");
            [ufo(&name, number, number.into()), tictactoe(&name, Outcome::Win, number.into())]
        });
        let records = results.map(|result| Record::from(Event::Result(result)));
        desktop.folder().write_records(records).unwrap();

        // With nothing else on its path, Roundel can open neither a real dialog nor a browser.
        let mut command = desktop.command(ROUNDEL);
        command.env("PATH", desktop.fake_zenity()).env("RUST_LOG", "roundel::app::director=debug");
        let log = File::create(desktop.path("log")).unwrap();
        let app = Running(command.stderr(log).spawn().unwrap());

        desktop.xdotool("search --sync --onlyvisible --name ^Roundel$ windowfocus --sync");
        Self { app, clipboard: None, desktop, random: Random::new(seed, 0) }
    }

    fn random_point(&mut self) -> String {
        let x = self.random.below(self.desktop.width);
        let y = self.random.below(self.desktop.height);
        format!("{x} {y}")
    }

    /// One step, as commands for xdotool.
    fn random_step(&mut self) -> String {
        let here = self.random_point();
        let there = self.random_point();
        let keys: Vec<&str> = KEYS.split(' ').collect();

        match self.random.below(100) {
            0..8 => self.press_any_control(),
            8..45 => format!("key --delay 0 {}", self.random.pick(&keys).unwrap()),
            45..50 => format!("mousemove {here} mousedown 1 mousemove {there} mouseup 1"),
            50..54 => format!("mousemove {here} click --delay 0 --repeat 10 5"),
            54..55 => format!("mousemove {here} click --delay 0 --repeat 10 4"),
            _ => format!("mousemove {here} mousedown 1 mouseup 1"),
        }
    }

    /// Reaches a control by keys, however small it is, and presses it.
    fn press_any_control(&mut self) -> String {
        let tabs = 1 + self.random.below(MOST_TABS);
        format!("key --delay 0 --repeat {tabs} Tab key --delay 0 Return")
    }

    fn burst(&mut self) {
        let steps: Vec<String> =
            iter::repeat_with(|| self.random_step()).take(STEPS_PER_BURST as usize).collect();
        self.send(&steps.join(" "));
    }

    fn copy_something(&mut self) {
        let clippings = clippings();
        let index = self.random.below(clippings.len());
        let file = self.desktop.path("clipping");
        fs::write(&file, &clippings[index]).unwrap();

        let mut xclip = self.desktop.command("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).arg(file);
        xclip.stdout(Stdio::null()).stderr(Stdio::null());
        self.clipboard = Some(Running(xclip.spawn().expect("xclip")));
    }

    /// Sends input, and waits until the window's thread has dealt with it and gone to sleep.
    fn send(&mut self, commands: &str) {
        self.desktop.xdotool(commands);

        wait_until("an idle window", || {
            assert!(self.app.0.try_wait().unwrap().is_none(), "Roundel ended: {}", self.crashes());
            self.status("State:").starts_with('S')
        });
    }

    /// A line of what the kernel says about Roundel.
    fn status(&self, label: &str) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.app.0.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix(label)).unwrap().trim().into()
    }

    /// The panics of every thread so far.
    fn crashes(&self) -> String {
        fs::read_to_string(self.desktop.path("data/crash.log")).unwrap_or_default()
    }

    /// Each screen and sheet that has been shown, in order.
    fn places(&self) -> Vec<String> {
        let log = fs::read_to_string(self.desktop.path("log")).unwrap();
        log.lines().filter_map(|line| Some(line.split_once("showing ")?.1.into())).collect()
    }

    fn return_to_menu(&mut self) {
        for _ in 0..200 {
            let place = self.places().pop().unwrap_or_default();
            if place == AT_MENU {
                return;
            }

            // Escape only resumes a paused game. One of that sheet's buttons leaves it.
            if place.ends_with(" Pause") {
                let press = self.press_any_control();
                self.send(&format!("{press} sleep 0.03"));
            } else {
                self.send("key Escape sleep 0.03");
            }
        }
        panic!("a dead end: {:?}", self.places().last());
    }
}

fn number_from_environment(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    Some(text.parse().expect(name))
}

#[test]
fn nothing_crashes_and_the_menu_can_always_be_reached() {
    let steps = number_from_environment("ROUNDEL_MONKEY_STEPS").unwrap_or(1000);
    let mut monkey = Monkey::start(number_from_environment("ROUNDEL_MONKEY_SEED").unwrap_or(1));

    for burst in 0..steps / STEPS_PER_BURST {
        if burst % BURSTS_PER_OUTING == 0 {
            monkey.return_to_menu();
            let way_in = monkey.press_any_control();
            monkey.send(&way_in);
        }
        if burst % BURSTS_PER_PASTE == 0 {
            monkey.copy_something();
        }
        monkey.burst();
    }
    monkey.return_to_menu();

    // Memory is given back a moment after a screen is left.
    sleep(Duration::from_secs(1));
    let places: BTreeSet<String> = monkey.places().into_iter().collect();
    println!("{steps} steps reached {} places: {places:?}", places.len());
    for measure in ["VmRSS:", "RssAnon:", "RssFile:", "VmHWM:"] {
        println!("{measure} {}", monkey.status(measure));
    }

    assert_eq!(monkey.crashes(), "");
    assert!(places.len() > 1, "no input reached the window");
}
