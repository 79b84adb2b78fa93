//! Plays the games with the mouse, and reads and writes their saves.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::display::Desktop;
use super::screen::{Felt, Point};
use super::wait::wait_for;

// These are places in the default window.
pub const SCORES_BUTTON: Point = (866.0, 53.0);
pub const BACK_BUTTON: Point = (40.0, 38.0);
pub const TICTACTOE_BUTTON: Point = (200.0, 606.0);
pub const REVERSI_BUTTON: Point = (550.0, 606.0);
pub const UFO_BUTTON: Point = (900.0, 606.0);

/// The arguments that open Hit UFO in its Classic mode, which waits for a launch.
pub const CLASSIC: [&str; 3] = ["ufo", "--mode", "classic"];

const UFO_GAME_TIMEOUT: Duration = Duration::from_secs(900);

/// What happened next in a board game.
enum Progress {
    /// These are now the moves.
    Moved(String),
    Finished,
}

impl Desktop {
    /// A field of the play in a game's latest save, or `None` if there is no save.
    pub fn saved(&self, game: &str, field: &str) -> Option<Value> {
        let (archive, _damage) = self.folder().load_archive().unwrap();
        let save = archive.saves().iter().rfind(|save| save.game().info().name == game)?;
        Some(json!(save.play)[game][field].clone())
    }

    pub fn saved_moves(&self, game: &str) -> Option<String> {
        let moves = self.saved(game, "moves")?;
        moves.as_str().map(String::from)
    }

    /// Writes a save of format 1, which Roundel migrates, and continues when it opens that game.
    pub fn save(&self, game: &str, progress: &Value) {
        let id = format!("{:016x}", rand::random::<u64>());
        let save = json!({
            "format": 1,
            "type": "save",
            "ticket": {"id": id, "ranked": true, "presses": [0, 0, 0]},
            "progress": {game: progress},
        });
        self.write(&format!("data/saves/{game}.json"), &save);
    }

    /// Clicks until the game has a result. Given the moves so far, `choose` returns the place to
    /// click, or `None` if it is the computer's turn.
    pub fn play_board_game(&self, game: &str, choose: impl Fn(&str) -> Option<Point>) {
        let mut moves = String::new();
        loop {
            if let Some(place) = choose(&moves) {
                self.click(place);
            }
            match wait_for("a move", || self.progress_since(game, &moves)) {
                Progress::Moved(new_moves) => moves = new_moves,
                Progress::Finished => return,
            }
        }
    }

    fn progress_since(&self, game: &str, known_moves: &str) -> Option<Progress> {
        match self.saved_moves(game) {
            Some(moves) if moves != known_moves => Some(Progress::Moved(moves)),
            None if !self.scores(game).is_empty() => Some(Progress::Finished),
            Some(_) | None => None,
        }
    }

    /// Plays Black's first legal move until the game has a result.
    pub fn play_reversi(&self) {
        let felt = Felt::on(&self.screen());
        self.play_board_game("reversi", |moves| {
            let board = self.cli_json(&["reversi", "show", moves, "--json"]);
            if board["turn"] != "black" {
                return None;
            }
            Some(felt.centre_of(board["legal"][0].as_str().unwrap()))
        });
    }

    /// Saves a game of Hit UFO whose first `trials` went by without a shot. Returns the score that
    /// the game ends with if no shot is ever fired.
    pub fn save_ufo_after(&self, trials: usize, difficulty: &str) -> i64 {
        let path = self.path("replay.json");
        let mut args = vec!["ufo", "simulate", "--json", "--player", "idle"];
        args.extend(["--difficulty", difficulty, "--replay", path.to_str().unwrap()]);
        let idle_game = self.cli_json(&args);

        // An idle player's only inputs are launches, one for each trial.
        let mut file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        let replay = &mut file["replay"];
        let next_launch = replay["inputs"][trials]["launch"].clone();
        replay["inputs"].as_array_mut().unwrap().truncate(trials);
        replay["steps"] = next_launch;
        self.save("ufo", &json!({"replay": replay}));

        idle_game["score"].as_i64().unwrap()
    }

    /// Launches trials and shoots at the saucers on the screen, until one more result is stored.
    pub fn play_ufo(&self, pause_after_shot: Duration) {
        let results_before = self.result_count();
        let started = Instant::now();

        while self.result_count() == results_before {
            assert!(started.elapsed() < UFO_GAME_TIMEOUT, "the game doesn't end");
            if let Some(saucer) = self.screen().find_saucer() {
                self.click(saucer);
                sleep(pause_after_shot);
            } else {
                self.xdotool("key --delay 0 space");
            }
            sleep(Duration::from_millis(40));
        }
    }

    fn result_count(&self) -> usize {
        self.folder().stored_results().len()
    }
}
