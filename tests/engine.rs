//! `roundel-cli reversi solve`, `engine`, `train` and `book`.

mod program;

use std::fs;
use std::path::Path;

use program::{corpus, json_lines, json_of, run, run_with_input};

/// The starting position, as a field of a GGF game.
const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";
/// White has no move, and Black wipes it out with c1.
const WHITE_MUST_PASS: &str = "XO-------------------------------------------------------------- O";

/// Every line that the engine prints for these NBoard commands. It must exit cleanly.
fn engine_output(options: &[&str], commands: &[u8]) -> Vec<String> {
    let mut args = vec!["reversi", "engine"];
    args.extend(options);

    let run = run_with_input(&args, commands);
    assert_eq!(run.status, 0, "{}", run.errors);
    run.out.lines().map(String::from).collect()
}

/// The engine's output without its status and its counts of nodes.
fn engine_answers(options: &[&str], commands: &[u8]) -> Vec<String> {
    let mut lines = engine_output(options, commands);
    lines.retain(|line| !line.starts_with("status") && !line.starts_with("nodestats "));
    lines
}

/// Trains on a few games in `folder`, and returns the contents of the two files that result.
fn train(folder: &Path, threads: &str) -> [Vec<u8>; 2] {
    let path = folder.to_str().unwrap();
    let run = run(&["reversi", "train", path, "--games", "100", "--threads", threads]);
    assert_eq!(run.status, 0, "{}", run.errors);
    ["weights.bin", "network.bin"].map(|name| fs::read(folder.join(name)).unwrap())
}

#[test]
fn solve_speaks_for_the_side_that_the_input_names() {
    let for_white = json_of(&["reversi", "solve", WHITE_MUST_PASS, "--json"]);
    assert_eq!(for_white["move"], "pass");
    assert_eq!(for_white["score"], -64);

    let black_to_move = WHITE_MUST_PASS.replace(" O", " X");
    let for_black = json_of(&["reversi", "solve", &black_to_move, "--json"]);
    assert_eq!(for_black["move"], "c1");
    assert_eq!(for_black["score"], 64);
    assert!(for_black["nodes"].as_u64().unwrap() > 0);
    assert!(for_black["seconds"].is_f64());

    let wiped_out = json_of(&["reversi", "solve", "e6f4e3f6g5d6e7f5c5", "--json"]);
    assert_eq!(wiped_out["score"], -64);
}

#[test]
fn the_engine_answers_each_command() {
    let commands = format!(
        "nboard 2\r\n\
         set depth 2\n\
         set contempt 0\n\
         set game (;GM[Othello]{START}B[F5//0.1];)\n\
         ping 1\n\
         move D6/0.5/1\n\
         go\n\
         go\n\
         hint 2\n\
         learn\n\
         quit\n\
         ping 2\n"
    );
    let answers = engine_answers(&[], commands.as_bytes());
    let [name, pong, first_move, second_move, hints @ .., learned] = &answers[..] else {
        panic!("too few answers in {answers:?}")
    };
    let [_, _, first_hint, second_hint] = hints else { panic!("two hints a depth in {hints:?}") };

    assert_eq!(name, "set myname Roundel");
    assert_eq!(pong, "pong 1");
    // `go` doesn't play its move, so both are Black's, from the c column.
    for answer in [first_move, second_move] {
        assert!(answer.starts_with("=== C"), "{answer}");
    }
    for hint in [first_hint, second_hint] {
        assert!(hint.starts_with("search C"), "{hint}");
        assert!(hint.ends_with(" 0 2"), "{hint}");
    }
    let end_of_move = "search C3".len();
    assert_ne!(first_hint[..end_of_move], second_hint[..end_of_move]);
    assert_eq!(learned, "learned");
}

#[test]
fn a_hint_has_a_status_whole_lines_an_exact_depth_and_its_nodes() {
    let position = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- *";
    let commands = format!("set game (;GM[Othello]BO[8 {position}];)\nset depth 60\nhint 1\n");
    let [busy, shallower @ .., search, nodes, idle] = &engine_output(&[], commands.as_bytes())[..]
    else {
        panic!("at least four lines")
    };
    assert_eq!(shallower.len(), 7);

    assert_eq!(busy, "status Thinking");
    assert_eq!(idle, "status");
    for number in nodes.strip_prefix("nodestats ").unwrap().split(' ') {
        assert!(number.parse::<f64>().is_ok(), "{nodes}");
    }

    let words: Vec<&str> = search.split(' ').collect();
    let ["search", line, "18.00", "0", "100%"] = words[..] else { panic!("{search}") };
    let end = json_of(&["reversi", "show", &format!("{position} {line}"), "--json"]);
    assert_eq!(end["black"], 41);
    assert_eq!(end["white"], 23);
}

#[test]
fn a_hint_gives_each_of_its_moves_a_value_at_each_depth() {
    let answers = engine_answers(&[], b"move F5\nset depth 4\nhint 2\n");
    let depths: Vec<&str> = answers.iter().filter_map(|line| line.rsplit(' ').next()).collect();
    assert_eq!(depths, ["1", "1", "2", "2", "3", "3", "4", "4"]);
}

#[test]
fn a_hint_that_runs_out_of_time_still_ends_with_all_of_its_moves() {
    let answers = engine_answers(&["--movetime", "1"], b"move F5\nhint 9\n");
    let mut last: Vec<&str> = answers.iter().rev().take(3).map(|line| &line[..9]).collect();
    last.sort();
    assert_eq!(last, ["search D6", "search F4", "search F6"]);
}

#[test]
fn analyze_values_each_position_for_its_side_from_the_end() {
    let commands = format!(
        "set depth 2\nset game (;GM[Othello]BO[8 {WHITE_MUST_PASS}]W[PA]B[C1];)\nanalyze\n"
    );
    let answers = engine_answers(&[], commands.as_bytes());
    assert_eq!(answers, ["analysis 2 -64.00", "analysis 1 64.00", "analysis 0 -64.00"]);
}

#[test]
fn the_games_clock_ends_a_search_that_its_depth_would_not() {
    let commands = format!("set depth 60\nset game (;GM[Othello]TI[0:01]{START};)\ngo\n");
    let answers = engine_answers(&[], commands.as_bytes());

    // With no clock it would think until it is stopped, three seconds after its input ends.
    let (_, seconds) = answers[0].rsplit_once('/').unwrap();
    assert!(seconds.parse::<f64>().unwrap() < 2.9, "{answers:?}");
}

#[test]
fn the_engine_passes_when_it_must() {
    let commands = format!("set game (;GM[Othello]BO[8 {WHITE_MUST_PASS}];)\ngo\nmove PA\ngo\n");
    for options in [["--level", "1"], ["--movetime", "10"]] {
        let answers = engine_answers(&options, commands.as_bytes());
        assert_eq!(answers[0], "=== PA");
        assert!(answers[1].starts_with("=== C1/"), "{answers:?}");
    }
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    let answers = engine_answers(&[], b"set depth 60\ngo\nping 7\n");
    assert_eq!(answers.last().unwrap(), "pong 7");
}

#[test]
fn malformed_lines_change_nothing() {
    let wrong_side_moves = format!("set game (;GM[Othello]{START}W[F5];)");
    let very_long = "go ".repeat(1 << 20);
    let malformed: &[&[u8]] = &[
        b"",
        b"\xFF\xFE\0",
        b"set",
        b"set depth",
        b"set depth -1",
        b"set game",
        b"set game (;GM[",
        b"move",
        b"move Z9",
        b"move A1",
        b"move PA",
        b"hint 0",
        b"fly",
        wrong_side_moves.as_bytes(),
        b"set game (;BO[4 -----O*--*O----- *];)",
        very_long.as_bytes(),
    ];
    let mut commands = b"move F5\n".to_vec();
    commands.extend(malformed.join(&b'\n'));
    commands.extend(b"\ngo\n");

    let [answer] = &engine_answers(&["--level", "3"], &commands)[..] else { panic!("one answer") };
    let replies_to_f5 = ["=== D6", "=== F4", "=== F6"];
    assert!(replies_to_f5.iter().any(|reply| answer.starts_with(reply)), "{answer}");
}

/// On Linux, each thread has a priority of its own.
#[cfg(target_os = "linux")]
#[test]
fn the_threads_of_a_review_keep_their_priority() {
    let niceness = || rustix::process::getpriority_process(None).unwrap();
    let usual = niceness();
    roundel_core::base::cpu::share_out(&[(); 4], |()| niceness(), |_, own| assert_eq!(own, usual));
}

#[test]
fn training_that_is_resumed_gives_the_same_weights() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let uninterrupted = train(folder, "2");
    for weights in &uninterrupted {
        assert!(weights.iter().any(|&weight| weight != 0));
    }

    // Leave the files as if training had stopped while it wrote the last generation's games.
    let last_generation = folder.join("seed-1-games-100-generation-10");
    fs::remove_file(last_generation.with_extension("weights")).unwrap();
    let games = fs::read(last_generation.with_extension("games")).unwrap();
    fs::write(last_generation.with_extension("games"), &games[..games.len() - 500]).unwrap();
    let resumed = train(folder, "1");
    assert!(resumed == uninterrupted, "the weights differ");

    fs::write(folder.join("seed-1-games-100-network.progress"), "cut short").unwrap();
    let path = folder.to_str().unwrap();
    let refused = run(&["reversi", "train", path, "--games", "100", "--only", "network"]);
    assert_eq!(refused.status, 1);
    assert!(refused.errors.contains("network.progress: it is damaged"));
}

#[test]
fn a_book_starts_at_the_start_and_values_every_move_of_its_positions() {
    let book = run(&["reversi", "book", "--positions", "3", "--depth", "4"]).out;
    let entries: Vec<_> = book.lines().map(|line| line.split_once(':').unwrap()).collect();
    assert_eq!(entries.len(), 3);

    let (moves, values) = entries[0];
    assert_eq!(moves.split_whitespace().count(), 0);
    assert_eq!(values.split_whitespace().count(), 4);

    let (moves, values) = entries[1];
    assert_eq!(moves.split_whitespace().count(), 1);
    assert_eq!(values.split_whitespace().count(), 3);
}

#[test]
#[ignore = "needs the public positions in ROUNDEL_CORPUS"]
fn the_first_nineteen_problems_solve_to_their_published_scores() {
    let problems = fs::read_to_string(corpus("positions/fforum-1-19.obf")).unwrap();
    let run = run_with_input(&["reversi", "solve", "-", "--json"], problems.as_bytes());
    let solutions = json_lines(&run.out);
    assert_eq!(solutions.len(), 19);

    // After its position, a problem lists moves with their scores, the best first: `G8:+18;`.
    for (problem, solution) in problems.lines().zip(solutions) {
        let score = format!(":{:+}", solution["score"].as_i64().unwrap());
        let published_best = problem.split(';').nth(1).unwrap();
        assert!(published_best.ends_with(&score), "{problem}");

        let square = solution["move"].as_str().unwrap().to_uppercase();
        assert!(problem.contains(&format!("{square}{score};")), "{problem}");
    }
}
