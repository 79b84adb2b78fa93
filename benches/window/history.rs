//! What a long history costs.

use std::fmt::Write;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::play::{BACK_BUTTON, Felt, SCORES_BUTTON};
use crate::desktop::{Desktop, ROUNDEL};
use crate::gauge::{self, frames_during, median, report_frames};
use crate::response::time_opening;

/// On the Scores screen.
const RECORDS_BUTTON: (f32, f32) = (620.0, 38.0);
const PROGRESS_BUTTON: (f32, f32) = (740.0, 38.0);
/// The shortest game: c5 would wipe White out.
const ONE_MOVE_TO_GO: &str = "e6 f4 e3 f6 g5 d6 e7 f5";

/// Black neither takes every corner nor comes from behind, so each game is searched for those badges.
const WHOLE_GAME: &str = "d3 c5 e6 d2 c3 e3 c6 d6 b5 b3 d7 f4 f3 f5 g4 f2 c4 f6 g5 g6 \
    e7 h4 h3 h5 h6 b4 g3 a6 f1 b6 e2 f7 a5 a4 c1 d8 c2 g2 a3 a2 f8 e8 c7 c8 b8 b7 h2 h1 \
    g1 b2 a8 a7 a1 h7 d1 b1 e1 g8 h8 g7";

/// All are in one table, which is the most work for Scores.
fn results(count: usize) -> String {
    (0..count).fold(String::new(), |mut lines, index| {
        let finished = jiff::Timestamp::from_second(1_600_000_000 + 1500 * index as i64).unwrap();
        let (player, score) = (index % 20, 2 + 2 * (index * 7919 % 31));
        let body = format!(
            r#"{{"format":1,"type":"result","id":"{index:016x}","game":"reversi","finished":"{finished}","player":"Player {player}","outcome":"win","score":{score},"ranked":true,"input":"mouse","play":{{"board":{{"setup":{{"opponent":2,"seat":"first"}},"seed":{index},"moves":"{WHOLE_GAME}"}}}}"#
        );
        writeln!(lines, r#"{body},"check":"{:08x}"}}"#, crc32fast::hash(body.as_bytes())).unwrap();
        lines
    })
}

pub fn many_results() {
    let desktops = [0, 10_000, 100_000].map(|count| {
        let desktop = Desktop::new(1100, 720);
        fs::create_dir(desktop.path("data")).unwrap();
        fs::write(desktop.path("data/results.jsonl"), results(count)).unwrap();
        (count, desktop)
    });
    let launch = |desktop: &Desktop| gauge::launch(desktop, desktop.command(ROUNDEL)).0;
    let launches = [(); 21].map(|()| desktops.each_ref().map(|(_, desktop)| launch(desktop)));
    for (index, (count, desktop)) in desktops.iter().enumerate() {
        println!("{count} results: launch {:.1} ms", median(launches.map(|round| round[index])));
        browse(desktop, *count);
        finish_games(desktop);
    }
}

fn browse(desktop: &Desktop, count: usize) {
    let app = desktop.roundel(&[]);
    sleep(Duration::from_secs(1));
    println!(
        "  loaded with {:.2} s of processor time, PSS {:.0} MiB",
        app.processor_seconds(),
        app.memory("Pss")
    );
    let openings = [(); 7].map(|()| {
        let time = time_opening(desktop, SCORES_BUTTON);
        desktop.click(BACK_BUTTON);
        time
    });
    println!("  Scores opens in {:.1} ms", median(openings));
    if count > 0 {
        time_opening(desktop, SCORES_BUTTON);
        for (name, button) in [("Records", RECORDS_BUTTON), ("Progress", PROGRESS_BUTTON)] {
            let openings = [(); 7].map(|()| {
                let time = time_opening(desktop, button);
                desktop.click(BACK_BUTTON);
                time
            });
            println!("  {name} opens in {:.1} ms", median(openings));
        }
        // The first player's games.
        desktop.click((300.0, 214.0));
        desktop.wait_until_still();
        let wheel = "mousemove 300 400 click --repeat 150 --delay 16 5";
        report_frames("  scrolling", &[frames_during(desktop, || desktop.xdotool(wheel))]);
    }
}

fn finish_games(desktop: &Desktop) {
    let runs = [(); 3].map(|()| {
        let setup = json!({"opponent": 2, "seat": "first"});
        desktop.save("reversi", &json!({"setup": setup, "seed": 1, "moves": ONE_MOVE_TO_GO}));
        let _app = desktop.roundel(&["reversi"]);
        sleep(Duration::from_secs(1));
        let (x, y) = Felt::on(&desktop.screen()).centre_of("c5");
        // The mouse keeps the preview blinking, so that frames are under way when the game ends.
        let blink = format!("mousemove 20 {y:.0} sleep 0.016 mousemove {x:.0} {y:.0} sleep 0.016");
        frames_during(desktop, || {
            desktop.xdotool(&format!("mousemove {x:.0} {y:.0} mousedown 1 {blink} mouseup 1"));
            desktop.wait_until_still();
        })
    });
    report_frames("  the move that stores a result", &runs);
}
