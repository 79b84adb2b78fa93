//! `roundel-cli`, run as a user runs it.

mod program;

use std::process::Stdio;

use program::{PROGRAM, json_of, run, run_with_input};
use serde_json::json;

#[test]
fn every_reversi_case_holds() {
    for line in include_str!("cases/reversi.tsv").lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [case, input, black, white, turn, legal, refused_at] = cells[..] else {
            panic!("seven columns in {line:?}");
        };
        let args = ["reversi", "show", input, "--json"];
        if refused_at.is_empty() {
            let expected = json!({
                "black": black.parse::<u32>().unwrap(),
                "white": white.parse::<u32>().unwrap(),
                "turn": (turn != "over").then_some(turn),
                "legal": legal.split_whitespace().collect::<Vec<_>>(),
            });
            let mut found = json_of(&args);
            found.as_object_mut().unwrap().remove("opening").unwrap();
            assert_eq!(found, expected, "{case}");
        } else {
            let run = run(&args);
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{case}");
            assert!(run.errors.contains(&format!("move {refused_at} (")), "{case}: {}", run.errors);
        }
    }
}

#[test]
fn whatever_people_paste_gives_one_position_and_any_doubt_is_told() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/pasted");
    let expected = json_of(&["reversi", "show", "f5d6c3d3c4f4f6f3e6e7d7g6", "--json"]);
    assert_eq!(expected["opening"], "Comp'Oth");
    let files = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    assert_eq!(files.len(), 16);
    for file in files.iter().map(|path| path.to_str().unwrap()) {
        let shown = run(&["reversi", "show", file, "--json"]);
        let [found] = &program::json_lines(&shown.out)[..] else {
            panic!("{file}: {}{}", shown.out, shown.errors)
        };
        assert!(
            ["black", "white", "turn", "legal"].iter().all(|&it| found[it] == expected[it]),
            "{file}"
        );
        let is_doubtful = ["square-in", "mirrored", "anti"].iter().any(|kind| file.contains(kind));
        assert_eq!((shown.status, shown.errors.contains("warning")), (0, is_doubtful), "{file}");
    }
    for command in [&["solve"][..], &["review"], &["convert", "--to", "ggf"]] {
        let refused = run(&[&["reversi"], command, &[&format!("{folder}/anti.ggf")]].concat());
        assert!(
            refused.status == 1
                && refused.out.is_empty()
                && refused.errors.contains("fewest discs")
        );
    }
}

#[test]
fn a_position_may_start_with_a_dash() {
    let start = format!("{0}OX------XO{0} X;", "-".repeat(27));
    assert_eq!(
        json_of(&["reversi", "show", &start, "--json"])["legal"],
        json!(["c4", "d3", "e6", "f5"])
    );
}

#[test]
fn a_bad_game_is_named_and_the_others_are_shown() {
    let run = run_with_input(&["reversi", "show", "-", "--json"], b"f5d6c3\nf5d6a1\nd3c5f6\n");
    assert_eq!((run.status, run.out.lines().count()), (1, 2));
    assert!(run.errors.contains("game 2: move 3 (a1) is illegal: it flips nothing"));
}

#[test]
fn a_missing_file_is_not_read_as_moves() {
    let run = run(&["reversi", "show", "games/f5.txt"]);
    assert_eq!((run.status, run.errors.trim()), (1, "roundel-cli: games/f5.txt: no such file"));
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["reversi", "perft", "6"]).out.trim_end(), "8200");
}

#[test]
fn simulate_reports_a_whole_game() {
    let game = |player| json_of(&["ufo", "simulate", "--seed", "7", "--player", player, "--json"]);
    let perfect = json!({
        "score": 2530, "won": true, "trials": 100, "launched": 550, "hits": 550, "escapes": 0,
    });
    let mut found = game("perfect");
    let [mode, seconds] =
        ["mode", "seconds"].map(|field| found.as_object_mut().unwrap().remove(field).unwrap());
    assert_eq!((found, mode), (perfect, "classic".into()));
    assert!(seconds.as_f64() > Some(200.0));
    let rush = json_of(&["ufo", "simulate", "--mode", "rush", "--player", "spray", "--json"]);
    assert_eq!((&rush["mode"], &rush["seconds"]), (&json!("rush"), &json!(90.0)));
    assert_eq!(game("idle")["won"], false);
}

#[test]
fn an_empty_data_folder_has_no_scores() {
    assert_eq!(json_of(&["scores", "--format", "json"]), json!([]));
}

#[test]
fn players_and_their_scores_are_found_under_any_spelling() {
    let ask = |args: &[&str]| {
        let data = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/3d0d599/data");
        let output =
            std::process::Command::new(PROGRAM).args(args).env("ROUNDEL_DATA_DIR", data).output();
        program::json_lines(&String::from_utf8(output.unwrap().stdout).unwrap())
    };
    let expected = [("Player 1", 1), ("Zoe", 2), ("Ada", 5), ("Bo", 1), ("小明", 1), ("=Bo", 2)];
    assert_eq!(
        ask(&["players", "--json"]),
        expected.map(|(name, games)| json!({"name": name, "games": games}))
    );
    let games = ask(&["scores", "--player", " ADA", "--format", "json"]).remove(0);
    let names = Vec::from_iter(
        games.as_array().unwrap().iter().map(|game| game["player"].as_str().unwrap()),
    );
    assert_eq!(names, ["Ada", "Ada", "ada", "ada", "=Bo"]);
}

#[test]
fn wrong_usage_exits_with_two() {
    for args in [&["scores", "--game", "chess"][..], &["ufo", "simulate", "--player", "0"], &[]] {
        assert_eq!(run(args).status, 2, "{args:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(PROGRAM);
    command.args(["reversi", "show", "f5"]).stdout(writer).stderr(Stdio::piped());
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
