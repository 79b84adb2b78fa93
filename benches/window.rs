//! Measures the real window on a virtual display: `cargo bench --bench window [NAME]`.

#[path = "../tests/desktop/mod.rs"]
#[expect(dead_code, reason = "shared with the tests, which use other parts")]
mod desktop;

use std::time::Duration;

use desktop::Desktop;
use desktop::play::Felt;
use serde_json::json;

/// After these moves, c4 turns over 17 discs.
const BEFORE_LARGEST_FLIP: &str = "f5 d6 c5 b6 d7 g5 g6 c7 b5 d8 g4 f6 a7 f4 e7 h4 h5 g7 f3 h6 e3 e2 h7 d2 f7 g8 h8 c6 \
    d3 a5 f8 e6 g3 c2 c1 h2 c8 d1 e1 c3 a6 e8 h3 g2 f1 f2 a4 b8 b4 a3 b3 b2 a8 b7 a2";

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let benchmarks: [(&str, fn()); 3] =
        [("flip", flip), ("round-10", round_ten), ("whole-game", whole_game)];
    for (name, run) in benchmarks {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            run();
        }
    }
}

/// Prints the intervals within runs of frames. The waits between runs aren't frames.
fn report_frames<'a>(what: &str, runs: impl IntoIterator<Item = &'a [u64]>) {
    let pairs = runs.into_iter().flat_map(|run| run.windows(2));
    let mut intervals: Vec<f64> = pairs.map(|pair| (pair[1] - pair[0]) as f64 / 1000.0).collect();
    intervals.sort_by(f64::total_cmp);
    let at = |share: f64| intervals[((intervals.len() - 1) as f64 * share) as usize];
    let rate = 1000.0 * intervals.len() as f64 / intervals.iter().sum::<f64>();
    println!(
        "{what}: {} frames, {rate:.1} a second; median {:.1} ms, 99th percentile {:.1} ms, longest {:.1} ms",
        intervals.len(),
        at(0.5),
        at(0.99),
        at(1.0),
    );
}

fn flip() {
    let desktop = Desktop::new(1100, 720);
    let setup = json!({"opponent": "friend", "seat": "first"});
    desktop.save("reversi", &json!({"setup": setup, "seed": 1, "moves": BEFORE_LARGEST_FLIP}));
    let _app = desktop.roundel(&["reversi"]);
    let c4 = Felt::on(&desktop.screen()).centre_of("c4");
    let runs = [(); 10].map(|()| {
        let before = desktop.frames().len();
        desktop.click(c4);
        desktop.wait_until_still();
        let run = desktop.frames().split_off(before);
        desktop.xdotool("key ctrl+z");
        desktop.wait_until_still();
        run
    });
    report_frames("largest Reversi flip", runs.iter().map(Vec::as_slice));
}

fn round_ten() {
    let desktop = Desktop::new(1100, 720);
    desktop.save_ufo_after(90, "hard");
    desktop.write("data/settings.json", &json!({"auto_launch": true}));
    let _app = desktop.roundel(&["ufo"]);
    let before = desktop.frames().len();
    // Slow enough that the sky stays full.
    desktop.play_ufo(Duration::from_millis(400));
    report_frames("Hit UFO round 10", [&desktop.frames()[before..]]);
}

fn whole_game() {
    let desktop = Desktop::new(1100, 720);
    let _app = desktop.roundel(&["ufo"]);
    desktop.play_ufo(Duration::ZERO);
    println!("a whole game, aimed from screenshots: {} points", desktop.scores("ufo")[0]["score"]);
}
