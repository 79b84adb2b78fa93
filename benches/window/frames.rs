//! How evenly frames come while there is most to draw.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::desktop::Desktop;
use crate::desktop::play::{CLASSIC, Felt, saucer_on};
use crate::gauge::{frames_during, report_frames};

/// After these moves, c4 turns over 17 discs.
const BEFORE_LARGEST_FLIP: &str = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 e3 e2 h7 d2 f7 g8 h8 c6 \
    d3 a5 f8 e6 g3 c2 c1 h2 c8 d1 e1 c3 a6 e8 h3 g2 f1 f2 a4 b8 b4 a3 b3 b2 a8 b7 a2";

pub fn set_refresh_rate(desktop: &Desktop, hertz: usize) {
    let (width, height) = desktop.size;
    let (clock, size) = (
        (width * height * hertz) as f64 / 1e6,
        format!("{width} ").repeat(4) + &format!("{height} ").repeat(4),
    );
    for words in [
        &format!("--newmode chosen {clock} {size}"),
        "--addmode screen chosen",
        "--output screen --mode chosen",
    ] {
        assert!(
            desktop.command("xrandr").args(words.split_whitespace()).status().unwrap().success()
        );
    }
}

pub fn round_ten() {
    for (width, height, hertz) in [(1100, 720, 60), (1920, 1080, 60), (1920, 1080, 120)] {
        let desktop = Desktop::new(width, height);
        set_refresh_rate(&desktop, hertz);
        desktop.save_ufo_after(90, "hard");
        desktop
            .write("data/settings.json", &json!({"auto_launch": true, "window": [width, height]}));
        let app = desktop.roundel(&CLASSIC);
        let (started, used) = (Instant::now(), app.processor_seconds());
        // Slow enough that the sky stays full.
        let frames = frames_during(&desktop, || desktop.play_ufo(Duration::from_millis(400)));
        let load = 100.0 * (app.processor_seconds() - used) / started.elapsed().as_secs_f64();
        report_frames(
            &format!("Hit UFO round 10 at {width} × {height}, {hertz} Hz, {load:.0} % of a core"),
            &[frames],
        );
    }
}

/// Hard Rush from its last act on, with a slow shot now and then, so that the sky stays full.
pub fn rush() {
    for (width, height) in [(1100, 720), (1920, 1080)] {
        let desktop = Desktop::new(width, height);
        let settings = json!({"difficulty": "hard", "motion": "physics"});
        let replay = json!({"ruleset": 2, "mode": "rush", "settings": settings, "seed": 1, "inputs": [], "steps": 60 * 120});
        desktop.save("ufo", &json!({"replay": replay}));
        desktop.write("data/settings.json", &json!({"window": [width, height]}));
        let app = crate::gauge::launch(&desktop, {
            let mut command = desktop.command(crate::desktop::ROUNDEL);
            command.args(["ufo", "--mode", "rush"]);
            command
        })
        .1;
        sleep(Duration::from_secs(2));
        let (started, used, mut memory) = (Instant::now(), app.processor_seconds(), 0.0f64);
        let frames = frames_during(&desktop, || {
            while started.elapsed() < Duration::from_secs(16) {
                saucer_on(&desktop.screen()).into_iter().for_each(|at| desktop.click(at));
                memory = memory.max(app.memory("Pss"));
                sleep(Duration::from_millis(350));
            }
        });
        let load = 100.0 * (app.processor_seconds() - used) / started.elapsed().as_secs_f64();
        report_frames(
            &format!(
                "Rush's last act at {width} × {height}, {load:.0} % of a core, PSS up to {memory:.1} MiB"
            ),
            &[frames],
        );
    }
}

/// Continues a game from the first `plies` of [`BEFORE_LARGEST_FLIP`], does `act` ten times,
/// undoing it each time, and reports the frames that it caused.
fn report_reversi(
    what: &str,
    plies: usize,
    opponent: serde_json::Value,
    act: impl Fn(&Desktop, &Felt),
) {
    let desktop = Desktop::new(1100, 720);
    let moves = Vec::from_iter(BEFORE_LARGEST_FLIP.split(' ').take(plies)).join(" ");
    let setup = json!({"opponent": opponent, "seat": "first"});
    desktop.save("reversi", &json!({"setup": setup, "seed": 1, "moves": moves}));
    let _app = desktop.roundel(&["reversi"]);
    let felt = Felt::on(&desktop.screen());
    let runs = [(); 10].map(|()| {
        let run = frames_during(&desktop, || act(&desktop, &felt));
        desktop.xdotool("key ctrl+z");
        desktop.wait_until_still();
        run
    });
    report_frames(what, &runs);
}

pub fn reversi() {
    report_reversi("the largest flip", 55, "friend".into(), |desktop, felt| {
        desktop.click(felt.centre_of("c4"));
        desktop.wait_until_still();
    });
    report_reversi("a flip while the computer thinks", 24, 8.into(), |desktop, felt| {
        desktop.click(felt.centre_of("f7"));
        // Its answer comes after a pause, in which there is nothing to draw.
        sleep(Duration::from_millis(500));
    });
    report_reversi(
        "the camera swinging while a hint uses every core",
        24,
        8.into(),
        |desktop, _| {
            desktop.xdotool("key question Return mousemove 855 662 click 1 sleep 0.24");
        },
    );
    report_reversi("the camera turning", 55, "friend".into(), |desktop, felt| {
        let (x, y) = felt.centre_of("d8");
        let step =
            |along: i32| format!("mousemove {} {} sleep 0.004", x as i32 + along, y as i32 + 62);
        let path = Vec::from_iter((0..120).chain((0..120).rev()).map(step));
        desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", path[0], path.join(" ")));
        // A key press asks for one more frame, so that the full repaint after the drag is timed.
        desktop.xdotool("sleep 0.005 key shift sleep 0.1");
    });
}

pub fn ten_games() {
    let desktop = Desktop::new(1100, 720);
    // Its saucers come closest together.
    desktop
        .write("data/settings.json", &json!({"ufo": {"difficulty": "hard", "motion": "physics"}}));
    let app = desktop.roundel(&CLASSIC);
    for game in 0..10 {
        desktop.play_ufo(Duration::from_millis(200));
        desktop.wait_until_still();
        let (score, memory) = (&desktop.scores("ufo")[game]["score"], app.memory("Rss"));
        println!("game {} of Hit UFO: {score} points, then RSS {memory:.2} MiB", game + 1);
        desktop.xdotool("key ctrl+n");
    }
}
