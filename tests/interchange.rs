//! Reading, converting and reviewing Reversi files, and verifying replays.

mod program;

use std::fs;

use program::{corpus, json_lines, json_of, run, run_with_input};
use serde_json::{Value, json};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// A game of one move, set up ten squares from the end so that its review is quick.
const LATE: &str =
    "(;GM[Othello]BO[8 --XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- *]B[g8];)";

/// A WTHOR file is a header, and then a record of fixed size for each game.
const WTHOR_HEADER_BYTES: usize = 16;
const WTHOR_RECORD_BYTES: usize = 68;
/// The byte of a record that holds Black's score.
const WTHOR_SCORE_OFFSET: usize = 6;

fn convert(text: &str, format: &str) -> String {
    run_with_input(&["reversi", "convert", "-", "--to", format], text.as_bytes()).out
}

/// The final lead, with perfect play, of the side that is to move at the end of `game`.
fn solve(game: &str) -> f64 {
    json_of(&["reversi", "solve", game, "--json"])["score"].as_f64().unwrap()
}

/// The games in a file of the corpus, one to a line.
fn transcripts(file: &str) -> String {
    run(&["reversi", "convert", corpus(file).to_str().unwrap(), "--to", "transcript"]).out
}

/// Black's score in a finished game. The winner gets the empty squares, and a draw shares them.
fn score_of_black(end: &Value) -> i64 {
    let black = end["black"].as_i64().unwrap();
    let white = end["white"].as_i64().unwrap();
    let empty = 64 - black - white;
    let lead = black - white + (black - white).signum() * empty;
    32 + lead / 2
}

#[test]
fn a_game_goes_round_every_format() {
    let games = format!("{WIPE_OUT}\nd3c3b3b2f5a3a1c1e3\n");
    assert!(convert(&games, "pgn").contains("[Result \"64-0\"]"));

    let ggf = convert(&games, "ggf");
    assert!(ggf.contains("W[c1]B[PA]W[e3]"));
    let pgn = convert(&ggf, "pgn");
    assert_eq!(convert(&pgn, "transcript"), games);
}

#[test]
fn a_set_up_game_is_not_passed_off_as_a_transcript() {
    let run = run(&["reversi", "convert", LATE, "--to", "transcript"]);
    assert_eq!(run.status, 1);
    assert_eq!(run.out, "");
    assert!(run.errors.contains("set-up position"));
}

#[test]
fn a_late_move_is_reviewed_exactly() {
    let value_before = solve(&LATE.replace("B[g8]", ""));
    let value_after = -solve(LATE);
    let loss = value_before - value_after;

    let review = json_of(&["reversi", "review", LATE, "--json"]);
    let graded = &review["moves"][0];
    assert_eq!(graded["move"], "g8");
    assert_eq!(graded["exact"], true);
    assert_eq!(graded["loss"], json!(loss));

    // Accuracy halves for every four discs that a move loses.
    let accuracy = 100.0 * (-loss / 4.0).exp2();
    assert_eq!(review["accuracy"]["black"], accuracy as u8);
}

#[test]
fn verify_recomputes_a_score_and_refuses_what_is_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.json");
    let file = path.to_str().unwrap();
    let simulated = json_of(&["ufo", "simulate", "--player", "3.7", "--replay", file, "--json"]);
    assert_eq!(json_of(&["ufo", "verify", file, "--json"]), simulated);

    let replay = fs::read_to_string(file).unwrap();
    let damaged = [
        (replay.replacen("\"launch\"", "\"abandon\"", 1), "input 1 is not possible"),
        (replay.replace("\"ruleset\":1", "\"ruleset\":9"), "ruleset 9"),
        (replay[..500].to_owned(), "no replay"),
    ];
    for (text, cause) in damaged {
        fs::write(file, text).unwrap();
        let run = run(&["ufo", "verify", file]);
        assert_eq!(run.status, 1, "{cause}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn every_replay_of_format_1_verifies_to_its_stored_score() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");
    let mut results = json_lines(&fs::read_to_string(format!("{folder}/results.jsonl")).unwrap());
    results.retain(|result| result["game"] == "ufo");
    assert!(!results.is_empty());

    for result in results {
        let file = format!("{folder}/replays/{}.json", result["id"].as_str().unwrap());
        let verified = json_of(&["ufo", "verify", &file, "--json"]);
        assert_eq!(verified["score"], result["score"]);
    }
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn every_public_game_is_read_or_refused_for_its_board() {
    let mut games = 0;
    for folder in ["ggf", "openings", "pgn", "positions", "wthor"] {
        for entry in fs::read_dir(corpus(folder)).unwrap() {
            let path = entry.unwrap().path();
            // These hold the names of WTHOR's players and tournaments, and no games.
            let extension = path.extension().unwrap();
            if extension == "JOU" || extension == "TRN" {
                continue;
            }

            let run = run(&["reversi", "show", path.to_str().unwrap(), "--json"]);
            for error in run.errors.lines() {
                let is_expected =
                    error.contains("its board is 4 × 4") || error.contains("left out");
                assert!(is_expected, "{error}");
            }
            games += run.out.lines().count();
        }
    }
    assert!(games > 19_000, "{games}");
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn each_finished_wthor_game_has_its_recorded_score() {
    for year in [1977, 1990, 2001, 2015, 2024] {
        let path = corpus(&format!("wthor/WTH_{year}.wtb"));
        let shown = run(&["reversi", "show", path.to_str().unwrap(), "--json"]);
        let ends = json_lines(&shown.out);
        let bytes = fs::read(path).unwrap();
        assert_eq!(ends.len(), bytes.len() / WTHOR_RECORD_BYTES);

        let records = bytes[WTHOR_HEADER_BYTES..].chunks(WTHOR_RECORD_BYTES);
        for (end, record) in ends.iter().zip(records) {
            let is_finished = end["turn"].is_null();
            if is_finished {
                let recorded = i64::from(record[WTHOR_SCORE_OFFSET]);
                assert_eq!(score_of_black(end), recorded, "{year}: {end}");
            }
        }
    }
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn the_games_of_1990_are_the_same_in_pgn_and_wthor() {
    let from_wthor = transcripts("wthor/WTH_1990.wtb");
    let from_pgn = transcripts("pgn/WTH_1990.pgn");
    assert_eq!(from_wthor.lines().count(), 2986);
    assert!(from_wthor == from_pgn, "the games differ");
}

#[cfg(unix)]
#[test]
fn text_in_an_argument_is_decoded_as_a_file_is() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let latin_1 = OsStr::from_bytes(b"[Black \"H\xE9l\xE8ne\"]\n1. f5 d6");
    let mut command = assert_cmd::Command::new(program::PROGRAM);
    command.args(["reversi", "convert"]).arg(latin_1).args(["--to", "pgn"]);

    let pgn = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(pgn.contains("[Black \"Hélène\"]"), "{pgn}");
}
