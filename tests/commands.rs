//! `roundel-cli`, run as a user runs it.

mod program;
mod storage;

use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::{fs, io};

use program::{PROGRAM, json_lines, json_of, run, run_in, run_with_input};
use roundel_core::history::testing::{reversi_save, ufo};
use roundel_core::history::{Event, Profile};
use roundel_core::store::Folder;
use serde_json::{Value, json};
use storage::folder_at;

/// One Reversi game, written in each of the ways that people paste it.
const PASTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/pasted");
const RELEASED_DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/3d0d599/data");

/// Takes a field that must exist out of a JSON object.
fn remove_field(object: &mut Value, field: &str) -> Value {
    object.as_object_mut().unwrap().remove(field).unwrap()
}

/// The lines of JSON that a command prints for the data folder of an earlier release.
fn json_for_released_data(args: &[&str]) -> Vec<Value> {
    let output =
        Command::new(PROGRAM).args(args).env("ROUNDEL_DATA_DIR", RELEASED_DATA).output().unwrap();
    json_lines(&String::from_utf8(output.stdout).unwrap())
}

#[test]
fn every_reversi_case_holds() {
    for line in include_str!("cases/reversi.tsv").lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [case, input, black, white, turn, legal, refused_at] = cells[..] else {
            panic!("seven columns in {line:?}");
        };
        let args = ["reversi", "show", input, "--json"];

        if refused_at.is_empty() {
            let turn = if turn == "over" { None } else { Some(turn) };
            let expected = json!({
                "black": black.parse::<u32>().unwrap(),
                "white": white.parse::<u32>().unwrap(),
                "turn": turn,
                "legal": legal.split_whitespace().collect::<Vec<_>>(),
            });
            let mut found = json_of(&args);
            remove_field(&mut found, "opening");
            assert_eq!(found, expected, "{case}");
        } else {
            let run = run(&args);
            assert_eq!(run.status, 1, "{case}");
            assert_eq!(run.out, "", "{case}");
            assert!(run.errors.contains(&format!("move {refused_at} (")), "{case}: {}", run.errors);
        }
    }
}

#[test]
fn whatever_people_paste_gives_one_position_and_any_doubt_is_told() {
    let expected = json_of(&["reversi", "show", "f5d6c3d3c4f4f6f3e6e7d7g6", "--json"]);
    assert_eq!(expected["opening"], "Comp'Oth");

    let paths: Vec<_> = fs::read_dir(PASTED).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 16);

    for path in &paths {
        let file = path.to_str().unwrap();
        let shown = run(&["reversi", "show", file, "--json"]);
        assert_eq!(shown.status, 0, "{file}");

        let [found] = &json_lines(&shown.out)[..] else {
            panic!("{file}: {}{}", shown.out, shown.errors)
        };
        for field in ["black", "white", "turn", "legal"] {
            assert_eq!(found[field], expected[field], "{file}");
        }

        let is_doubtful =
            ["square-in-a-note", "mirrored", "anti"].iter().any(|kind| file.contains(kind));
        assert_eq!(shown.errors.contains("warning"), is_doubtful, "{file}");
    }
}

#[test]
fn a_game_that_the_fewest_discs_win_is_not_solved_reviewed_or_converted() {
    let file = format!("{PASTED}/anti.ggf");
    let commands: [&[&str]; 3] = [
        &["reversi", "solve", &file],
        &["reversi", "review", &file],
        &["reversi", "convert", "--to", "ggf", &file],
    ];
    for args in commands {
        let refused = run(args);
        assert_eq!(refused.status, 1, "{args:?}");
        assert_eq!(refused.out, "", "{args:?}");
        assert!(refused.errors.contains("fewest discs"), "{args:?}");
    }
}

#[test]
fn a_position_may_start_with_a_dash() {
    let start = format!("{0}OX------XO{0} X;", "-".repeat(27));
    let shown = json_of(&["reversi", "show", &start, "--json"]);
    assert_eq!(shown["legal"], json!(["c4", "d3", "e6", "f5"]));
}

#[test]
fn a_bad_game_is_named_and_the_others_are_shown() {
    let run = run_with_input(&["reversi", "show", "-", "--json"], b"f5d6c3\nf5d6a1\nd3c5f6\n");
    assert_eq!(run.status, 1);
    assert_eq!(run.out.lines().count(), 2);
    assert!(run.errors.contains("game 2: move 3 (a1) is illegal: it flips nothing"));
}

#[test]
fn a_missing_file_is_not_read_as_moves() {
    let run = run(&["reversi", "show", "games/f5.txt"]);
    assert_eq!(run.status, 1);
    assert_eq!(run.errors.trim(), "roundel-cli: games/f5.txt: no such file");
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["reversi", "perft", "6"]).out.trim_end(), "8200");
}

#[test]
fn simulate_reports_a_whole_game() {
    let mut perfect = json_of(&["ufo", "simulate", "--seed", "7", "--player", "perfect", "--json"]);
    let seconds = remove_field(&mut perfect, "seconds");
    assert!(seconds.as_f64().unwrap() > 200.0);
    let expected = json!({
        "mode": "classic", "score": 2530, "won": true,
        "trials": 100, "launched": 550, "hits": 550, "escapes": 0,
    });
    assert_eq!(perfect, expected);

    let rush = json_of(&["ufo", "simulate", "--mode", "rush", "--player", "spray", "--json"]);
    assert_eq!(rush["mode"], "rush");
    assert_eq!(rush["seconds"], json!(90.0));

    let idle = json_of(&["ufo", "simulate", "--seed", "7", "--player", "idle", "--json"]);
    assert_eq!(idle["won"], false);
}

#[test]
fn a_stage_of_the_tour_has_stars_when_it_is_simulated_and_when_it_is_verified() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("stage.hitufo");
    let file = file.to_str().unwrap();
    let stage = ["ufo", "simulate", "--mode", "tour", "--stage", "24"];

    let simulated = json_of(&[&stage[..], &["--json", "--replay", file]].concat());
    assert_eq!((&simulated["mode"], &simulated["stars"]), (&json!("tour"), &json!(3)));
    assert_eq!(json_of(&["ufo", "verify", "--json", file]), simulated);
    assert!(run(&stage).out.ends_with("Stage 24: 3 of 3 stars\n"));
}

#[test]
fn a_stage_goes_with_the_tour_and_the_tour_with_a_stage() {
    for (args, expected) in [
        ("--mode tour", "--stage"),
        ("--mode tour --stage 25", "1..=24"),
        ("--mode tour --stage 1 --difficulty hard", "no difficulty but normal"),
        ("--mode rush --stage 1", "--stage goes with --mode tour"),
    ] {
        let command: Vec<_> = ["ufo", "simulate"].into_iter().chain(args.split(' ')).collect();
        let refused = run(&command);
        assert_ne!(refused.status, 0, "{args}");
        assert!(refused.errors.contains(expected), "{}", refused.errors);
    }
}

#[test]
fn an_empty_data_folder_has_no_scores() {
    assert_eq!(json_of(&["scores", "--format", "json"]), json!([]));
}

#[test]
fn players_and_their_scores_are_found_under_any_spelling() {
    let players = [("Player 1", 1), ("Zoe", 2), ("Ada", 5), ("Bo", 1), ("小明", 1), ("=Bo", 2)];
    let expected = players.map(
        |(name, games)| json!({"name": name, "games": games, "lessons": 0, "puzzle_level": 1}),
    );
    assert_eq!(json_for_released_data(&["players", "--json"]), expected);

    let scores = json_for_released_data(&["scores", "--player", " ADA", "--format", "json"]);
    let games = scores[0].as_array().unwrap();
    let names: Vec<&str> = games.iter().map(|game| game["player"].as_str().unwrap()).collect();
    assert_eq!(names, ["Ada", "Ada", "ada", "ada", "=Bo"]);
}

/// Stores two results of Ann's, a game in progress of Player 1's, and what Bo has learned.
fn add_household(folder: &Folder) {
    let results = [ufo("Ann", 30, 0), ufo("Ann", 10, 1)];
    folder.append(&results.map(Event::Result)).unwrap();
    folder.write_save(&reversi_save("f5 d6")).unwrap();

    let lessons = Some(BTreeSet::from([0, 1, 5]));
    let profile = Profile { lessons, puzzle_skill: Some(7), ..Profile::default() };
    folder.write_profile("Bo", &profile).unwrap();
}

#[test]
fn players_are_listed_with_their_finished_lessons_and_their_puzzle_level() {
    let data = tempfile::tempdir().unwrap();
    add_household(&folder_at(data.path()));

    let listed = run_in(data.path(), &["players", "--json"], b"");

    let expected = [
        json!({"name": "Ann", "games": 2, "lessons": 0, "puzzle_level": 1}),
        json!({"name": "Player 1", "games": 0, "lessons": 0, "puzzle_level": 1}),
        json!({"name": "Bo", "games": 0, "lessons": 3, "puzzle_level": 3}),
    ];
    assert_eq!(json_lines(&listed.out), expected);
}

#[test]
fn a_restore_says_on_standard_error_what_it_brings() {
    let old = Folder::in_memory();
    add_household(&old);
    let backup = old.backup_text();
    let data = tempfile::tempdir().unwrap();

    let first = run_in(data.path(), &["restore", "-"], backup.as_bytes());
    let preview =
        "The backup brings 2 results, 1 game in progress and 3 lessons, for Ann, Player 1, Bo\n";
    assert_eq!(first.status, 0);
    assert_eq!(first.errors, preview);
    assert_eq!(first.out, "Restored 2 results\n");

    let second = run_in(data.path(), &["restore", "-"], backup.as_bytes());
    assert_eq!(second.status, 0);
    assert_eq!(second.errors, "");
    assert_eq!(second.out, "Restored 0 results\n");
}

#[test]
fn wrong_usage_exits_with_two() {
    let commands: [&[&str]; 3] =
        [&["scores", "--game", "chess"], &["ufo", "simulate", "--player", "0"], &[]];
    for args in commands {
        assert_eq!(run(args).status, 2, "{args:?}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);

    let output = Command::new(PROGRAM)
        .args(["reversi", "show", "f5"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

/// The same ending twice. A C-square loses a corner: Ann's in the first, and Bob's in the second.
const TWO_ENDINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/two-endings.ggf");

#[test]
fn a_review_gives_each_move_a_refutation_that_starts_with_it() {
    let review = json_lines(&run(&["reversi", "review", TWO_ENDINGS, "--json"]).out).remove(0);
    let moves = &review["moves"];

    assert_eq!(moves[0]["reason"], "c-square");
    assert_eq!(moves[0]["refutation"], json!(["b1", "a1"]));
    assert_eq!(moves[1]["refutation"], json!(["a1"]));
}

#[test]
fn habits_add_up_only_the_moves_of_the_player_who_is_named() {
    let review = json_lines(&run(&["reversi", "review", TWO_ENDINGS, "--json"]).out).remove(0);
    let loss = review["moves"][0]["loss"].as_f64().unwrap() as u32;

    let habits = json_of(&["reversi", "habits", TWO_ENDINGS, "--player", "ann", "--json"]);
    assert_eq!(habits, json!({ "reason": "c-square", "moves": 1, "discs": loss }));
}

#[test]
fn habits_know_a_player_however_their_name_is_typed() {
    // The game has a composed ë and a sharp s, and the name that is typed has neither.
    let game = fs::read_to_string(TWO_ENDINGS).unwrap().replace("Ann", "Zoë Weiß");
    let habits =
        json_of(&["reversi", "habits", game.trim(), "--player", "ZOE\u{308} WEISS", "--json"]);

    assert_eq!(habits["reason"], "c-square");
}

#[test]
fn habits_of_an_unknown_player_are_an_error_that_lists_the_players() {
    let refusal = run(&["reversi", "habits", TWO_ENDINGS, "--player", "Eve"]);
    assert_eq!(refusal.status, 1);
    assert!(refusal.errors.contains("no player is called \"Eve\". The players are: Ann, Bob"));
}
