//! How evenly frames come in the stages of the Tour that have most to draw.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::display::{Desktop, ROUNDEL, Running};
use crate::gauge::{LoadMeter, Row, frames_during, launch, median, report_frames};

/// The stages with the largest clouds, with the searchlight, and with the most saucers.
const BUSIEST: [u8; 3] = [12, 13, 23];
const SHOTS: u32 = 100;
const SECONDS_PER_SHOT: f64 = 0.31;
/// A place in the bottom left corner, and a row that only a miss there changes.
const CORNER: &str = "60 1066";
const CORNER_ROW: usize = 1078;
const PRESSES: usize = 21;

pub fn busiest_stages() {
    for stage in BUSIEST {
        let desktop = Desktop::new(1920, 1080);
        let app = start_stage(&desktop, stage);

        let meter = LoadMeter::start(&app);
        let frames = frames_during(&desktop, || desktop.xdotool(&shots_around_the_sky()));
        let load = meter.percent_of_a_core();
        report_frames(&format!("stage {stage} at 1920 × 1080, {load:.0} % of a core"), &[frames]);
    }
    report_presses();
}

/// Opens a stage, and waits for its countdown to end.
fn start_stage(desktop: &Desktop, stage: u8) -> Running {
    let settings = json!({"difficulty": "normal", "motion": "physics", "stage": stage});
    let replay = json!({
        "ruleset": 3, "mode": "tour", "settings": settings, "seed": 1, "inputs": [], "steps": 0,
    });
    desktop.save("ufo", &json!({"replay": replay}));
    desktop.write(
        "data/settings.json",
        &json!({"window": [desktop.width, desktop.height], "ufo_mode": ["tour", "solo"]}),
    );

    let app = launch(desktop, desktop.command(ROUNDEL).arg("ufo")).program;
    sleep(Duration::from_secs(2));
    app
}

/// Shots that circle the middle of the sky. Some hit, and enough miss to keep the sky full.
fn shots_around_the_sky() -> String {
    let shot = |index: u32| {
        let (sine, cosine) = (2.4 * f64::from(index)).sin_cos();
        let x = 960.0 + 380.0 * cosine;
        let y = 590.0 + 210.0 * sine;
        format!("mousemove {x:.0} {y:.0} mousedown 1 mouseup 1 sleep {SECONDS_PER_SHOT}")
    };
    (0..SHOTS).map(shot).collect::<Vec<_>>().join(" ")
}

/// Times presses in the stage with the most saucers, once its sky is full.
fn report_presses() {
    let desktop = Desktop::new(1920, 1080);
    let _app = start_stage(&desktop, 23);
    desktop.xdotool(&format!("mousemove {CORNER} sleep 7"));

    let row = Row::of(&desktop, CORNER_ROW);
    let mut times = Vec::new();
    for _ in 0..PRESSES {
        times.push(row.time_change(&desktop, "mousedown 1", 4));
        desktop.xdotool("mouseup 1 sleep 0.7");
    }

    let longest = times.iter().copied().fold(0.0, f64::max);
    println!("stage 23: press to changed pixels {:.1} ms, longest {longest:.1} ms", median(&times));
}
