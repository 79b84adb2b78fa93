//! Measures the real window on a virtual display: `cargo bench --bench window [NAME...]`.
//! Needs Xvfb, xrandr and xdotool, and GNOME Reversi to compare with.

mod analysis;
#[path = "../../tests/desktop/mod.rs"]
#[expect(dead_code, reason = "shared with the tests, which use other parts")]
mod desktop;
mod frames;
mod gauge;
mod history;
mod library;
#[path = "../long_history/mod.rs"]
mod long_history;
mod peer;
mod response;
mod tour;

use std::env;

/// A name, and the function that measures and prints.
type Benchmark = (&'static str, fn());

/// These run when no name is given.
const USUAL: [Benchmark; 12] = [
    ("launch", peer::launch),
    ("memory", peer::memory),
    ("idle", response::idle),
    ("response", response::presses),
    ("round-10", frames::round_ten),
    ("rush", frames::rush),
    ("tour", tour::busiest_stages),
    ("reversi", frames::reversi),
    ("review", frames::review),
    ("history", history::many_results),
    ("library", library::many_games),
    ("analysis", analysis::first_answers),
];

fn main() {
    // Cargo adds `--bench`.
    let names: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_named = |benchmark: &str| names.iter().any(|name| name == benchmark);

    for (name, run) in USUAL {
        if names.is_empty() || is_named(name) {
            run();
        }
    }
    // This one takes half an hour, so it runs only by name.
    if is_named("ten-games") {
        frames::ten_games();
    }
}
