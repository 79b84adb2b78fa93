//! How soon the window answers, and that it does nothing unasked.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::play::{CLASSIC, Felt, PLAY_BUTTONS};
use crate::desktop::{Desktop, Running};
use crate::gauge::{Row, median};

fn report_idle(what: &str, desktop: &Desktop, app: &Running) {
    sleep(Duration::from_secs(1));
    let (frames, wakeups) = (desktop.frames().len(), app.wakeups());
    sleep(Duration::from_secs(3));
    let (frames, wakeups) = (desktop.frames().len() - frames, app.wakeups() - wakeups);
    println!("{what}, over 3 s: {frames} frames, {wakeups} wake-ups");
}

pub fn idle() {
    let desktop = Desktop::new(1100, 720);
    for args in [&[][..], &["tictactoe"], &["reversi"], &CLASSIC] {
        report_idle(&format!("still {args:?}"), &desktop, &desktop.roundel(args));
    }
    let app = desktop.roundel(&CLASSIC);
    desktop.xdotool("key space sleep 0.5 search --name ^Roundel$ windowunmap");
    report_idle("hidden in mid-trial", &desktop, &app);
}

/// Holds the mouse button at `at`, and times how long lifting it takes to bring another screen.
pub fn time_opening(desktop: &Desktop, (x, y): (f32, f32)) -> f64 {
    desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    desktop.wait_until_still();
    let time = Row::of(desktop, 300).time_change(desktop, "mouseup 1", 20);
    desktop.wait_until_still();
    time
}

pub fn presses() {
    let desktop = Desktop::new(1100, 720);
    desktop.write("data/settings.json", &serde_json::json!({"ufo_mode": ["classic", "solo"]}));
    for (game, button) in ["tic-tac-toe", "Reversi", "Hit UFO"].into_iter().zip(PLAY_BUTTONS) {
        let times = [(); 7].map(|()| {
            // A game that is continued starts with a countdown.
            std::fs::remove_dir_all(desktop.path("data/saves")).ok();
            let _app = desktop.roundel(&[]);
            let opening = time_opening(&desktop, button);
            let (x, y) = match game {
                "Reversi" => Felt::on(&desktop.screen()).centre_of("d3"),
                _ => (396.0, 391.0),
            };
            desktop.xdotool(&format!("mousemove {x:.0} {y:.0}"));
            if game == "Hit UFO" {
                desktop.xdotool("key space sleep 0.3");
            }
            // The pointer hides the middle of a miss's cross.
            let row = y as usize + if game == "Hit UFO" { 10 } else { 0 };
            let press = Row::of(&desktop, row).time_change(&desktop, "mousedown 1", 4);
            // Sliding off cancels a move.
            desktop.xdotool("mousemove 1090 710 mouseup 1");
            (opening, press)
        });
        let (opening, press) = (median(times.map(|t| t.0)), median(times.map(|t| t.1)));
        println!(
            "{game}: menu to first frame {opening:.1} ms; press to changed pixels {press:.1} ms"
        );
    }
}
