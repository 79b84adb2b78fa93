//! How soon the window answers, and that it does nothing unasked.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::display::{Desktop, Running};
use crate::desktop::play::{CLASSIC, REVERSI_BUTTON, TICTACTOE_BUTTON, UFO_BUTTON};
use crate::desktop::screen::{Felt, Point};
use crate::gauge::{Row, median, time_opening};

const RUNS: usize = 7;
/// The centre of tic-tac-toe's board. In Hit UFO it is in the sky.
const CENTRE: Point = (396.0, 391.0);
/// A press has been answered when more than this many pixels of a row have changed.
const PRESS_PIXELS: usize = 4;

pub fn idle() {
    let desktop = Desktop::standard();
    let screens: [&[&str]; 4] = [&[], &["tictactoe"], &["reversi"], &CLASSIC];
    for args in screens {
        let app = desktop.roundel(args);
        report_idle(&format!("still {args:?}"), &desktop, &app);
    }

    let app = desktop.roundel(&CLASSIC);
    desktop.xdotool("key space sleep 0.5 search --name ^Roundel$ windowunmap");
    report_idle("hidden in mid-trial", &desktop, &app);
}

fn report_idle(what: &str, desktop: &Desktop, app: &Running) {
    sleep(Duration::from_secs(1));
    let frames_before = desktop.frames().len();
    let wakeups_before = app.wakeups();

    sleep(Duration::from_secs(3));
    let frames = desktop.frames().len() - frames_before;
    let wakeups = app.wakeups() - wakeups_before;
    println!("{what}, over 3 s: {frames} frames, {wakeups} wake-ups");
}

pub fn presses() {
    let desktop = Desktop::standard();

    report_presses("tic-tac-toe", &desktop, TICTACTOE_BUTTON, aim_at_cell);
    report_presses("Reversi", &desktop, REVERSI_BUTTON, aim_at_square);
    report_presses("Hit UFO", &desktop, UFO_BUTTON, aim_at_sky);
}

/// Times opening a game with its `button`, and then a press in it. `aim` puts the pointer in place,
/// and returns the row of pixels that the press will change.
fn report_presses(game: &str, desktop: &Desktop, button: Point, aim: fn(&Desktop) -> usize) {
    let mut opening_times = Vec::new();
    let mut press_times = Vec::new();
    for _ in 0..RUNS {
        // A saved game would be continued, which starts with a countdown.
        fs::remove_dir_all(desktop.path("data")).ok();
        let settings = json!({"ufo_mode": ["classic", "solo"], "lessons": []});
        desktop.write("data/settings.json", &settings);

        let _app = desktop.roundel(&[]);
        opening_times.push(time_opening(desktop, button));

        let row = Row::of(desktop, aim(desktop));
        press_times.push(row.time_change(desktop, "mousedown 1", PRESS_PIXELS));
        // Sliding off cancels a move.
        desktop.xdotool("mousemove 1090 710 mouseup 1");
    }

    let opening = median(&opening_times);
    let press = median(&press_times);
    println!("{game}: menu to first frame {opening:.1} ms; press to changed pixels {press:.1} ms");
}

/// Moves the pointer, and returns the row that it is on.
fn move_pointer(desktop: &Desktop, (x, y): Point) -> usize {
    desktop.xdotool(&format!("mousemove {x:.0} {y:.0}"));
    y as usize
}

fn aim_at_cell(desktop: &Desktop) -> usize {
    move_pointer(desktop, CENTRE)
}

fn aim_at_square(desktop: &Desktop) -> usize {
    let felt = Felt::on(&desktop.screen());
    move_pointer(desktop, felt.centre_of("d3"))
}

fn aim_at_sky(desktop: &Desktop) -> usize {
    let row = move_pointer(desktop, CENTRE);
    desktop.xdotool("key space sleep 0.3");
    // The pointer hides the middle of the cross that marks a miss, so watch a row below it.
    row + 10
}
