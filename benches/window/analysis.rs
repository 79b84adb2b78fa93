//! How soon the analysis board and its explorer answer.

use std::fs;
use std::ops::Range;

use crate::desktop::Desktop;
use crate::gauge::{Row, median};

const GAMES: usize = 100_000;
const EXPLORE_BUTTON: (f32, f32) = (1020.0, 38.0);
const BACK_AND_FORTH: [&str; 2] = ["862 610", "1003 610"];
/// A row of pixels through the engine's first line, and one through the explorer's first move.
const FIRST_LINE: (usize, Range<usize>) = (80, 40..400);
const FIRST_MOVE: (usize, Range<usize>) = (432, 820..1040);

/// The milliseconds from a click until a stretch of the screen, which it clears, has other text.
fn time_answer(desktop: &Desktop, button: &str, (y, across): (usize, Range<usize>)) -> f64 {
    desktop.xdotool(&format!("mousemove {button}"));
    desktop.wait_until_still();
    let row = Row::of(desktop, y);
    let before = row.pixels();
    let press = || desktop.command("xdotool").args(["click", "1"]).spawn().unwrap();
    let is_answered = |now: &[[u8; 3]]| {
        let now = &now[across.clone()];
        *now != before[across.clone()] && now.iter().any(|&pixel| pixel != now[0])
    };
    let (time, mut xdotool) = row.time(press, is_answered);
    xdotool.wait().unwrap();
    time
}

/// Every game starts with f5, so the explorer has to play through all of them.
pub fn first_answers() {
    let desktop = Desktop::new(1100, 720);
    let openings = include_str!("../../assets/reversi-openings.txt").split_inclusive('\n');
    let file = desktop.path("games.txt");
    fs::write(&file, String::from_iter(openings.cycle().take(GAMES))).unwrap();
    let _app = desktop.roundel(&[file.to_str().unwrap()]);
    std::thread::sleep(std::time::Duration::from_secs(2));
    desktop.click(EXPLORE_BUTTON);
    desktop.xdotool("sleep 1 key f 5 Return d 6 Return");
    for (name, place) in
        [("first values", FIRST_LINE), ("the explorer, on 100,000 games", FIRST_MOVE)]
    {
        let times = BACK_AND_FORTH
            .repeat(6)
            .into_iter()
            .map(|button| time_answer(&desktop, button, place.clone()));
        let times = Vec::from_iter(times);
        let longest = times.iter().copied().fold(0.0, f64::max);
        println!("{name}: {:.1} ms, at most {longest:.1}", median(times));
    }
}
