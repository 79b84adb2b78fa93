//! Finds things on the screen, and plays.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Desktop, Screen, wait_for};

/// Places in the default window.
pub const SCORES_BUTTON: (f32, f32) = (866.0, 53.0);
pub const BACK_BUTTON: (f32, f32) = (40.0, 38.0);
pub const PLAY_BUTTONS: [(f32, f32); 3] = [(200.0, 606.0), (550.0, 606.0), (900.0, 606.0)];

/// The arguments for Hit UFO's mode that waits for a launch.
pub const CLASSIC: [&str; 3] = ["ufo", "--mode", "classic"];

const HULLS: [u32; 5] = [0xF0564A, 0x3CCB7F, 0x4C9AFF, 0xFFD84D, 0xC084FC];

/// The Reversi board's felt: a trapezium, since it is tilted but not turned.
pub struct Felt {
    middle: f32,
    /// The far and the near edge: each one's height on the screen, and width.
    edges: [(f32, f32); 2],
}

impl Felt {
    pub fn on(screen: &Screen) -> Self {
        let green = screen.find(|pixel| {
            let [_, red, green, blue] = pixel.to_be_bytes().map(i32::from);
            green > red + 40 && green > blue + 15
        });
        let edge = |y: f32| {
            let row: Vec<f32> = green.iter().filter(|at| at.1 == y).map(|at| at.0).collect();
            (y, row[row.len() - 1] - row[0], (row[row.len() - 1] + row[0]) / 2.0)
        };
        let (far, near) = (edge(green[0].1 + 4.0), edge(green[green.len() - 1].1 - 4.0));
        Self { middle: near.2, edges: [(far.0, far.1), (near.0, near.1)] }
    }

    pub fn centre_of(&self, square: &str) -> (f32, f32) {
        let [letter, digit] = square.as_bytes() else { panic!("{square} is no square") };
        let (across, down) =
            ((f32::from(letter - b'a') - 3.5) / 8.0, (f32::from(digit - b'1') + 0.5) / 8.0);
        // In perspective it is the reciprocal of the width that changes evenly.
        let [(far_y, far), (near_y, near)] = self.edges;
        let width = 1.0 / ((1.0 - down) / far + down / near);
        (self.middle + across * width, far_y + (near_y - far_y) * (width - far) / (near - far))
    }
}

/// The middle of the densest patch of hull colour.
pub fn saucer_on(screen: &Screen) -> Option<(f32, f32)> {
    let hull = screen.find(|pixel| HULLS.contains(&pixel));
    let around = |&(x, y): &(f32, f32)| {
        hull.iter().filter(move |at| (at.0 - x).abs() < 26.0 && (at.1 - y).abs() < 14.0)
    };
    let densest = hull.iter().step_by(hull.len() / 40 + 1).max_by_key(|at| around(at).count())?;
    let count = Some(around(densest).count()).filter(|&count| count >= 10)? as f32;
    let (x, y) = around(densest).fold((0.0, 0.0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
    Some((x / count, y / count - 4.0))
}

impl Desktop {
    /// A field of a game's saved progress. `None` if there is no save.
    pub fn saved(&self, game: &str, field: &str) -> Option<Value> {
        let files = fs::read_dir(self.path("data/saves")).ok()?.flatten().map(|file| file.path());
        let files = files.filter(|path| path.extension().is_some()).flat_map(fs::read);
        let mut saves = files.flat_map(|json| serde_json::from_slice::<Value>(&json));
        Some(saves.find(|save| save["progress"][game].is_object())?["progress"][game][field].take())
    }

    pub fn saved_moves(&self, game: &str) -> Option<String> {
        Some(self.saved(game, "moves")?.as_str()?.to_owned())
    }

    pub fn save(&self, game: &str, progress: &Value) {
        let ticket = json!({"id": format!("{:016x}", rand::random::<u64>()), "ranked": true, "presses": [0, 0, 0]});
        let save =
            json!({"format": 1, "type": "save", "ticket": ticket, "progress": {game: progress}});
        self.write(&format!("data/saves/{game}.json"), &save);
    }

    /// Clicks until the game has a result. `choose` gives a place for the moves so far, unless it
    /// is the computer's turn.
    pub fn play_board_game(&self, game: &str, choose: impl Fn(&str) -> Option<(f32, f32)>) {
        let mut moves = Some(String::new());
        while let Some(before) = moves {
            if let Some(at) = choose(&before) {
                self.click(at);
            }
            moves = wait_for("a move", || match self.saved_moves(game) {
                Some(now) => (now != before).then_some(Some(now)),
                None => (!self.scores(game).is_empty()).then_some(None),
            });
        }
    }

    pub fn play_reversi(&self) {
        let felt = Felt::on(&self.screen());
        self.play_board_game("reversi", |moves| {
            let board = self.ask(&["reversi", "show", moves, "--json"]);
            (board["turn"] == "black").then(|| felt.centre_of(board["legal"][0].as_str().unwrap()))
        });
    }

    /// Saves a game of Hit UFO in which a simulated player has played the first `trials`.
    pub fn save_ufo_after(&self, trials: usize, difficulty: &str) -> i64 {
        let path = self.path("replay.json");
        let simulate =
            ["ufo", "simulate", "--json", "--player", "idle", "--difficulty", difficulty];
        let idle = self.ask(&[&simulate[..], &["--replay", path.to_str().unwrap()]].concat());
        let mut file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        let inputs = file["replay"]["inputs"].as_array_mut().unwrap();
        let end = inputs.split_off(trials)[0]["launch"].take();
        file["replay"]["steps"] = end;
        self.save("ufo", &json!({"replay": file["replay"]}));
        idle["score"].as_i64().unwrap()
    }

    /// Launches trials and shoots at what it sees, until the game has one more result. Saucers are
    /// left alone for `patience` after each shot.
    pub fn play_ufo(&self, patience: Duration) {
        let results = || fs::metadata(self.path("data/results.jsonl")).map_or(0, |file| file.len());
        let (before, started) = (results(), std::time::Instant::now());
        while results() == before {
            assert!(started.elapsed() < Duration::from_secs(900), "the game doesn't end");
            match saucer_on(&self.screen()) {
                Some(at) => {
                    self.click(at);
                    sleep(patience);
                }
                None => self.xdotool("key --delay 0 space"),
            }
            sleep(Duration::from_millis(40));
        }
    }
}
