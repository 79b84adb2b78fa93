//! Reading, converting and reviewing Reversi files, and verifying replays.

mod program;

use std::fs;

use program::{corpus, json_lines, json_of, run, run_with_input};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Ten squares from the end, so that its review is quick.
const LATE: &str =
    "(;GM[Othello]BO[8 --XXXXX-XOOOXXOOXOOOXXOXXOXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- *]B[g8];)";

#[test]
fn a_game_goes_round_every_format() {
    let convert = |text: String, to| {
        run_with_input(&["reversi", "convert", "-", "--to", to], text.as_bytes()).out
    };
    let text = format!("{WIPE_OUT}\nd3c3b3b2f5a3a1c1e3\n");
    assert!(convert(text.clone(), "ggf").contains("W[c1]B[PA]W[e3]"));
    assert!(convert(text.clone(), "pgn").contains("[Result \"64-0\"]"));
    assert_eq!(["ggf", "pgn", "transcript"].into_iter().fold(text.clone(), convert), text);
}

#[test]
fn a_set_up_game_is_not_passed_off_as_a_transcript() {
    let run = run(&["reversi", "convert", LATE, "--to", "transcript"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("set-up position"));
}

#[test]
fn a_late_move_is_reviewed_exactly() {
    let review = json_of(&["reversi", "review", LATE, "--json"]);
    let solve =
        |text: &str| json_of(&["reversi", "solve", text, "--json"])["score"].as_f64().unwrap();
    let loss = solve(&LATE.replace("B[g8]", "")) + solve(LATE);
    let graded = &review["moves"][0];
    assert_eq!(
        (&graded["move"], &graded["exact"], &graded["loss"]),
        (&"g8".into(), &true.into(), &loss.into())
    );
    assert_eq!(review["accuracy"]["black"], (100.0 * (-loss / 4.0).exp2()) as u8);
}

#[test]
fn verify_recomputes_a_score_and_refuses_what_is_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.json");
    let file = path.to_str().unwrap();
    let simulated = json_of(&["ufo", "simulate", "--player", "3.7", "--replay", file, "--json"]);
    assert_eq!(json_of(&["ufo", "verify", file, "--json"]), simulated);

    let replay = fs::read_to_string(file).unwrap();
    for (text, cause) in [
        (replay.replacen("\"launch\"", "\"abandon\"", 1), "input 1 is not possible"),
        (replay.replace("\"ruleset\":1", "\"ruleset\":9"), "ruleset 9"),
        (replay[..500].into(), "no replay"),
    ] {
        fs::write(file, text).unwrap();
        let run = run(&["ufo", "verify", file]);
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn every_replay_of_format_1_verifies_to_its_stored_score() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");
    let results = json_lines(&fs::read_to_string(format!("{folder}/results.jsonl")).unwrap());
    let games = Vec::from_iter(results.iter().filter(|result| result["game"] == "ufo"));
    assert!(!games.is_empty());
    for game in games {
        let file = format!("{folder}/replays/{}.json", game["id"].as_str().unwrap());
        assert_eq!(json_of(&["ufo", "verify", &file, "--json"])["score"], game["score"]);
    }
}

fn transcripts(file: &str) -> String {
    run(&["reversi", "convert", corpus(file).to_str().unwrap(), "--to", "transcript"]).out
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn every_public_game_is_read_or_refused_for_its_board() {
    let mut count = 0;
    for folder in ["ggf", "openings", "pgn", "positions", "wthor"] {
        for path in fs::read_dir(corpus(folder)).unwrap().map(|entry| entry.unwrap().path()) {
            if !["JOU", "TRN"].iter().any(|names| path.extension().unwrap() == *names) {
                let run = run(&["reversi", "show", path.to_str().unwrap(), "--json"]);
                let is_expected =
                    |line: &str| line.contains("its board is 4 × 4") || line.contains("left out");
                assert!(run.errors.lines().all(is_expected), "{}", run.errors);
                count += run.out.lines().count();
            }
        }
    }
    assert!(count > 19_000, "{count}");
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn each_finished_wthor_game_has_its_recorded_score() {
    for year in [1977, 1990, 2001, 2015, 2024] {
        let path = corpus(&format!("wthor/WTH_{year}.wtb"));
        let ends = json_lines(&run(&["reversi", "show", path.to_str().unwrap(), "--json"]).out);
        let bytes = fs::read(path).unwrap();
        assert_eq!(ends.len(), bytes.len() / 68);
        for (end, game) in
            ends.iter().zip(bytes[16..].chunks(68)).filter(|(end, _)| end["turn"].is_null())
        {
            let [black, white] = ["black", "white"].map(|side| end[side].as_i64().unwrap());
            let lead = black - white + (black - white).signum() * (64 - black - white);
            assert_eq!(32 + lead / 2, i64::from(game[6]), "{year}: {end}");
        }
    }
}

#[test]
#[ignore = "needs the public games in ROUNDEL_CORPUS"]
fn the_games_of_1990_are_the_same_in_pgn_and_wthor() {
    let from_wthor = transcripts("wthor/WTH_1990.wtb");
    assert!(from_wthor.lines().count() == 2986 && from_wthor == transcripts("pgn/WTH_1990.pgn"));
}
