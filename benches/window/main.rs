//! Measures the real window on a virtual display: `cargo bench --bench window [NAME...]`.
//! Needs Xvfb, xrandr and xdotool, and GNOME Reversi to compare with.

mod analysis;
#[path = "../../tests/desktop/mod.rs"]
#[expect(dead_code, reason = "shared with the tests, which use other parts")]
mod desktop;
mod frames;
mod gauge;
mod history;
mod peer;
mod response;

type Benchmark = (&'static str, fn());

const USUAL: [Benchmark; 9] = [
    ("launch", peer::launch),
    ("memory", peer::memory),
    ("idle", response::idle),
    ("response", response::presses),
    ("round-10", frames::round_ten),
    ("rush", frames::rush),
    ("reversi", frames::reversi),
    ("history", history::many_results),
    ("analysis", analysis::first_answers),
];
/// This takes half an hour.
const BY_NAME_ONLY: Benchmark = ("ten-games", frames::ten_games);

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    for (name, run) in USUAL.into_iter().chain([BY_NAME_ONLY]) {
        if wanted.iter().any(|w| w == name) || wanted.is_empty() && name != BY_NAME_ONLY.0 {
            run();
        }
    }
}
