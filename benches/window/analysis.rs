//! How soon the analysis board and its explorer answer.

use std::fs;
use std::ops::Range;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::display::Desktop;
use crate::desktop::screen::Point;
use crate::gauge::{Row, median};

const GAMES: usize = 100_000;
/// How often to step back a move and forward again.
const ROUNDS: usize = 6;

const EXPLORE_BUTTON: Point = (950.0, 38.0);
const PREVIOUS_BUTTON: Point = (862.0, 610.0);
const NEXT_BUTTON: Point = (1003.0, 610.0);

/// A part of a row of pixels that runs through a line of text.
struct Strip {
    y: usize,
    columns: Range<usize>,
}

const ENGINES_FIRST_LINE: Strip = Strip { y: 80, columns: 40..400 };
const EXPLORERS_FIRST_MOVE: Strip = Strip { y: 432, columns: 820..1040 };

pub fn first_answers() {
    let desktop = Desktop::standard();
    // Every game starts with f5, so the explorer has to play through all of them.
    let openings = include_str!("../../assets/reversi-openings.txt").split_inclusive('\n');
    let games: String = openings.cycle().take(GAMES).collect();
    let file = desktop.path("games.txt");
    fs::write(&file, games).unwrap();

    let _app = desktop.roundel(&[file.to_str().unwrap()]);
    sleep(Duration::from_secs(2));
    desktop.click(EXPLORE_BUTTON);
    desktop.xdotool("sleep 1 key f 5 Return d 6 Return");

    report_answers("first values", &desktop, &ENGINES_FIRST_LINE);
    report_answers("the explorer, on 100,000 games", &desktop, &EXPLORERS_FIRST_MOVE);
}

fn report_answers(what: &str, desktop: &Desktop, strip: &Strip) {
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        times.push(time_answer(desktop, PREVIOUS_BUTTON, strip));
        times.push(time_answer(desktop, NEXT_BUTTON, strip));
    }

    let longest = times.iter().copied().fold(0.0, f64::max);
    println!("{what}: {:.1} ms, at most {longest:.1}", median(&times));
}

/// The milliseconds from a click until `strip` shows other text. The click clears it first, which
/// doesn't count as an answer.
fn time_answer(desktop: &Desktop, (x, y): Point, strip: &Strip) -> f64 {
    desktop.xdotool(&format!("mousemove {x} {y}"));
    desktop.wait_until_still();

    let row = Row::of(desktop, strip.y);
    let before = &row.pixels()[strip.columns.clone()];
    row.time_input(desktop, "click 1", |pixels| {
        let now = &pixels[strip.columns.clone()];
        let has_text = now.iter().any(|&pixel| pixel != now[0]);
        now != before && has_text
    })
}
