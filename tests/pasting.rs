//! Inputs that imitate what other programs save and what players post. Their games are made up.

mod program;

use program::{json_lines, run};
use serde_json::Value;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/imitated");

/// Each game's last position, as the answers write it.
fn positions(shown: &str) -> String {
    let describe = |game: &Value| {
        let legal = game["legal"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
        let legal = legal.collect::<Vec<_>>().join(",");
        let turn = game["turn"].as_str().unwrap_or("null");
        format!("black={} white={} turn={turn} legal={legal}", game["black"], game["white"])
    };
    json_lines(shown).iter().map(describe).collect::<Vec<_>>().join(" | ")
}

fn assert_has_tags(pgn: &str, tags: &str) {
    for tag in tags.split("; ") {
        let (name, value) = tag.split_once('=').unwrap();
        let (_, rest) = pgn.split_once(&format!("[{name} \"")).unwrap();
        let (written, _) = rest.split_once('"').unwrap();

        if let Some(winner) = value.strip_suffix(" wins") {
            let (black, white) = written.split_once('-').expect(pgn);
            let black_wins = black.parse::<u8>().unwrap() > white.parse().unwrap();
            assert_eq!(black_wins, winner == "black", "{pgn}");
        } else {
            assert_eq!(written, value, "{pgn}");
        }
    }
}

fn assert_opening_is_not_graded(review: &str) {
    let review = &json_lines(review)[0];
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.iter().position(|graded| !graded["grade"].is_null()), Some(8));
}

#[test]
fn every_imitated_input_is_read_right() {
    for line in include_str!("cases/imitated/answers.tsv").lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [name, command, _may_refuse, expected] = cells[..] else {
            panic!("four columns in {line:?}");
        };

        let file = format!("{CASES}/{name}");
        let options: &[&str] = if command == "convert" { &["--to", "pgn"] } else { &["--json"] };
        let answer = run(&[&["reversi", command, &file], options].concat());
        assert_eq!(answer.status, 0, "{name}: {}", answer.errors);

        match command {
            "show" => assert_eq!(positions(&answer.out), expected, "{name}"),
            "convert" => assert_has_tags(&answer.out, expected),
            _ => assert_opening_is_not_graded(&answer.out),
        }
    }
}

#[test]
fn a_score_sheet_is_drawn_for_one_game_only() {
    let one = run(&["reversi", "convert", "f5d6c3", "--to", "svg"]);
    assert!(one.out.starts_with("<svg ") && one.out.ends_with("</svg>\n"));

    let two = run(&["reversi", "convert", "f5d6c3\nd3c5f6", "--to", "svg"]);
    assert_eq!((two.status, two.out.as_str()), (1, ""));
    assert!(two.errors.contains("the input has 2"));
}
