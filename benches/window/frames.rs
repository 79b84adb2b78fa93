//! How evenly frames come while there is most to draw.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::desktop::display::{Desktop, ROUNDEL};
use crate::desktop::play::CLASSIC;
use crate::desktop::screen::{Felt, Point};
use crate::gauge::{LoadMeter, frames_during, launch, report_frames};

/// After these moves, c4 turns over 17 discs.
const BEFORE_LARGEST_FLIP: &str = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 \
    e3 e2 h7 d2 f7 g8 h8 c6 d3 a5 f8 e6 g3 c2 c1 h2 c8 d1 e1 c3 \
    a6 e8 h3 g2 f1 f2 a4 b8 b4 a3 b3 b2 a8 b7 a2";
/// The first 24 of those moves, after which f7 is legal.
const MIDDLE_GAME: &str = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 e3 e2 h7 d2";
const FIRST_GAME_IN_LIST: Point = (550.0, 170.0);
const REVERSI_RUNS: usize = 10;
const COMPUTER_LEVEL: u8 = 8;
/// How far the drag that turns the camera goes, in pixels.
const DRAG_LENGTH: i32 = 120;
/// How far below the centre of d8 that drag starts, which is off the board.
const DRAG_BELOW_BOARD: i32 = 62;

const TRIALS_BEFORE_ROUND_TEN: usize = 90;
/// Rush's last act starts after 60 seconds, of 120 steps each.
const STEPS_BEFORE_LAST_ACT: u32 = 60 * 120;

pub fn round_ten() {
    round_ten_on(&Desktop::standard(), 60);
    round_ten_on(&Desktop::new(1920, 1080), 60);
    round_ten_on(&Desktop::new(1920, 1080), 120);
}

fn round_ten_on(desktop: &Desktop, hertz: usize) {
    let Desktop { width, height, .. } = desktop;
    set_refresh_rate(desktop, hertz);
    desktop.save_ufo_after(TRIALS_BEFORE_ROUND_TEN, "hard");
    desktop.write("data/settings.json", &json!({"auto_launch": true, "window": [width, height]}));
    let app = desktop.roundel(&CLASSIC);

    let meter = LoadMeter::start(&app);
    // The shots are slow enough that the sky stays full.
    let frames = frames_during(desktop, || desktop.play_ufo(Duration::from_millis(400)));
    let load = meter.percent_of_a_core();

    let what = format!("Hit UFO round 10 at {width} × {height}, {hertz} Hz, {load:.0} % of a core");
    report_frames(&what, &[frames]);
}

/// Gives the display a mode with no blanking, whose pixel clock makes `hertz` frames a second.
fn set_refresh_rate(desktop: &Desktop, hertz: usize) {
    let Desktop { width, height, .. } = desktop;
    let megahertz = (width * height * hertz) as f64 / 1e6;
    let horizontal = format!("{width} {width} {width} {width}");
    let vertical = format!("{height} {height} {height} {height}");

    desktop.run("xrandr", &format!("--newmode chosen {megahertz} {horizontal} {vertical}"));
    desktop.run("xrandr", "--addmode screen chosen");
    desktop.run("xrandr", "--output screen --mode chosen");
}

pub fn rush() {
    rush_on(&Desktop::standard());
    rush_on(&Desktop::new(1920, 1080));
}

/// Plays the last act of a hard Rush, shooting seldom enough that the sky stays full.
fn rush_on(desktop: &Desktop) {
    let Desktop { width, height, .. } = desktop;
    let replay = json!({
        "ruleset": 2,
        "mode": "rush",
        "settings": {"difficulty": "hard", "motion": "physics"},
        "seed": 1,
        "inputs": [],
        "steps": STEPS_BEFORE_LAST_ACT,
    });
    desktop.save("ufo", &json!({"replay": replay}));
    desktop.write("data/settings.json", &json!({"window": [width, height]}));
    // `Desktop::roundel` would wait for a still screen, which Rush never has.
    let app = launch(desktop, desktop.command(ROUNDEL).args(["ufo", "--mode", "rush"])).program;
    sleep(Duration::from_secs(2));

    let started = Instant::now();
    let meter = LoadMeter::start(&app);
    let mut memory: f64 = 0.0;
    let frames = frames_during(desktop, || {
        while started.elapsed() < Duration::from_secs(16) {
            if let Some(saucer) = desktop.screen().find_saucer() {
                desktop.click(saucer);
            }
            memory = memory.max(app.memory("Pss"));
            sleep(Duration::from_millis(350));
        }
    });
    let load = meter.percent_of_a_core();

    let what = format!(
        "Rush's last act at {width} × {height}, {load:.0} % of a core, PSS up to {memory:.1} MiB"
    );
    report_frames(&what, &[frames]);
}

pub fn reversi() {
    let friend = json!("friend");
    let computer = json!(COMPUTER_LEVEL);

    report_reversi("the largest flip", BEFORE_LARGEST_FLIP, &friend, |desktop, felt| {
        desktop.click(felt.centre_of("c4"));
        desktop.wait_until_still();
    });

    report_reversi("a flip while the computer thinks", MIDDLE_GAME, &computer, |desktop, felt| {
        desktop.click(felt.centre_of("f7"));
        // Stop before the computer's answer, which follows a pause with nothing to draw.
        sleep(Duration::from_millis(500));
    });

    let what = "the camera swinging while a hint uses every core";
    report_reversi(what, MIDDLE_GAME, &computer, |desktop, _| {
        desktop.xdotool("key question Return mousemove 855 662 click 1 sleep 0.24");
    });

    report_reversi("the camera turning", BEFORE_LARGEST_FLIP, &friend, turn_camera);
}

/// Steps back through a game, so that discs keep turning, in the first seconds of its review.
pub fn review() {
    let desktop = Desktop::standard();
    let file = desktop.path("game.txt");
    // Two games open as a list, so that the review starts only with the click.
    fs::write(&file, format!("{BEFORE_LARGEST_FLIP}\n{MIDDLE_GAME}")).unwrap();

    let mut runs = Vec::new();
    for _ in 0..REVERSI_RUNS {
        let _app = desktop.roundel(&[file.to_str().unwrap()]);
        desktop.click(FIRST_GAME_IN_LIST);
        sleep(Duration::from_millis(300));

        runs.push(frames_during(&desktop, || desktop.xdotool("key --delay 200 --repeat 8 Left")));
    }
    report_frames("stepping while a review uses every core", &runs);
}

/// Continues a game after `moves`, does `act` several times, undoing it each time, and reports the
/// frames that it caused.
fn report_reversi(what: &str, moves: &str, opponent: &Value, act: impl Fn(&Desktop, &Felt)) {
    let desktop = Desktop::standard();
    let setup = json!({"opponent": opponent, "seat": "first"});
    desktop.save("reversi", &json!({"setup": setup, "seed": 1, "moves": moves}));
    let _app = desktop.roundel(&["reversi"]);
    let felt = Felt::on(&desktop.screen());

    let mut runs = Vec::new();
    for _ in 0..REVERSI_RUNS {
        runs.push(frames_during(&desktop, || act(&desktop, &felt)));
        desktop.xdotool("key ctrl+z");
        desktop.wait_until_still();
    }
    report_frames(what, &runs);
}

/// Drags to the right and back again, a pixel at a time.
fn turn_camera(desktop: &Desktop, felt: &Felt) {
    let (x, y) = felt.centre_of("d8");
    let left = x as i32;
    let y = y as i32 + DRAG_BELOW_BOARD;

    let columns = left..left + DRAG_LENGTH;
    let there_and_back = columns.clone().chain(columns.rev());
    let steps: Vec<String> =
        there_and_back.map(|x| format!("mousemove {x} {y} sleep 0.004")).collect();
    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", steps[0], steps.join(" ")));

    // A key press asks for one more frame, so that the full repaint after the drag is timed.
    desktop.xdotool("sleep 0.005 key shift sleep 0.1");
}

/// Shows whether memory grows from one game of Hit UFO to the next.
pub fn ten_games() {
    let desktop = Desktop::standard();
    // With these settings the saucers come closest together.
    let settings = json!({"ufo": {"difficulty": "hard", "motion": "physics"}});
    desktop.write("data/settings.json", &settings);
    let app = desktop.roundel(&CLASSIC);

    for game in 0..10 {
        desktop.play_ufo(Duration::from_millis(200));
        desktop.wait_until_still();

        let score = &desktop.scores("ufo")[game]["score"];
        let memory = app.memory("Rss");
        println!("game {} of Hit UFO: {score} points, then RSS {memory:.2} MiB", game + 1);
        desktop.xdotool("key ctrl+n");
    }
}
