//! What a long history costs.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::display::{Desktop, ROUNDEL};
use crate::desktop::play::{BACK_BUTTON, SCORES_BUTTON};
use crate::desktop::screen::{Felt, Point};
use crate::gauge::{Row, frames_during, launch, median, report_frames, time_opening};
use crate::long_history;

const RESULT_COUNTS: [usize; 3] = [0, 10_000, 100_000];
const LAUNCHES: usize = 21;
const OPENINGS: usize = 7;
const FINISHED_GAMES: usize = 7;
/// A move has been answered when more than this many pixels of its row have changed.
const MOVE_PIXELS: usize = 4;

// These are places on the Scores screen.
const RECORDS_BUTTON: Point = (775.0, 38.0);
const PROGRESS_BUTTON: Point = (895.0, 38.0);
const FIRST_PLAYER: Point = (300.0, 214.0);
const NEWEST_RESULT: Point = (900.0, 220.0);
const DELETE_BUTTON: Point = (550.0, 475.0);
const CONFIRM_BUTTON: Point = (650.0, 410.0);

/// All but the last move of the shortest game: c5 wipes White out.
const ONE_MOVE_TO_GO: &str = "e6 f4 e3 f6 g5 d6 e7 f5";

/// A display whose data folder holds a number of results, and the launch times measured on it.
struct Sample {
    results: usize,
    desktop: Desktop,
    launch_times: Vec<f64>,
}

impl Sample {
    fn new(results: usize) -> Self {
        let desktop = Desktop::standard();
        long_history::add_to(&desktop.folder(), results);
        Self { results, desktop, launch_times: Vec::new() }
    }
}

pub fn many_results() {
    let mut samples = RESULT_COUNTS.map(Sample::new);
    // The samples take turns, so that a slow moment of the machine affects them all.
    for _ in 0..LAUNCHES {
        for sample in &mut samples {
            let launched = launch(&sample.desktop, &mut sample.desktop.command(ROUNDEL));
            sample.launch_times.push(launched.milliseconds);
        }
    }

    for Sample { results, desktop, launch_times } in &samples {
        println!("{results} results: launch {:.1} ms", median(launch_times));
        browse(desktop, *results);
        finish_games(desktop);
        delete_results(desktop);
    }
}

fn browse(desktop: &Desktop, results: usize) {
    let app = desktop.roundel(&[]);
    sleep(Duration::from_secs(1));
    let seconds = app.processor_seconds();
    let memory = app.memory("Pss");
    println!("  loaded with {seconds:.2} s of processor time, PSS {memory:.0} MiB");

    report_opening("Scores", desktop, SCORES_BUTTON);
    if results == 0 {
        return;
    }

    time_opening(desktop, SCORES_BUTTON);
    report_opening("Records", desktop, RECORDS_BUTTON);
    report_opening("Progress", desktop, PROGRESS_BUTTON);

    desktop.click(FIRST_PLAYER);
    desktop.wait_until_still();
    let turn_wheel = "mousemove 300 400 click --repeat 150 --delay 16 5";
    let frames = frames_during(desktop, || desktop.xdotool(turn_wheel));
    report_frames("  scrolling", &[frames]);
}

/// Opens a screen and leaves it again, several times, and prints the median time that it took.
fn report_opening(screen: &str, desktop: &Desktop, button: Point) {
    let mut times = Vec::new();
    for _ in 0..OPENINGS {
        times.push(time_opening(desktop, button));
        desktop.click(BACK_BUTTON);
    }
    println!("  {screen} opens in {:.1} ms", median(&times));
}

fn finish_games(desktop: &Desktop) {
    let mut times = Vec::new();
    let mut runs = Vec::new();
    for _ in 0..FINISHED_GAMES {
        let setup = json!({"opponent": 2, "seat": "first"});
        desktop.save("reversi", &json!({"setup": setup, "seed": 1, "moves": ONE_MOVE_TO_GO}));
        let _app = desktop.roundel(&["reversi"]);
        sleep(Duration::from_secs(2));

        let (x, y) = Felt::on(&desktop.screen()).centre_of("c5");
        desktop.xdotool(&format!("mousemove {x:.0} {y:.0} mousedown 1"));
        desktop.wait_until_still();

        let row = Row::of(desktop, y as usize);
        runs.push(frames_during(desktop, || {
            times.push(row.time_change(desktop, "mouseup 1", MOVE_PIXELS));
            desktop.wait_until_still();
        }));
    }

    println!("  the move that stores a result shows in {:.1} ms", median(&times));
    report_frames("  the frames after it", &runs);
}

/// Deletes the results that [`finish_games`] has added.
fn delete_results(desktop: &Desktop) {
    let _app = desktop.roundel(&[]);
    sleep(Duration::from_secs(2));
    time_opening(desktop, SCORES_BUTTON);

    let mut times = Vec::new();
    for _ in 0..FINISHED_GAMES {
        time_opening(desktop, NEWEST_RESULT);
        desktop.click(DELETE_BUTTON);
        desktop.wait_until_still();
        times.push(time_opening(desktop, CONFIRM_BUTTON));
    }
    println!("  deleting a result shows in {:.1} ms", median(&times));
}
