//! `roundel-cli reversi solve`, `engine` and `train`.

mod program;

use std::fs;

use program::{corpus, json_lines, json_of, run, run_with_input};

const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";
/// White has no move, and Black wipes it out with c1.
const WHITE_MUST_PASS: &str = "XO-------------------------------------------------------------- O";

/// What the engine answers, without its status and its count of nodes.
fn talk(options: &[&str], lines: &[u8]) -> Vec<String> {
    let mut said = hear_all(options, lines);
    said.retain(|line| !line.starts_with("status") && !line.starts_with("nodestats "));
    said
}

/// What the engine says to these lines. Its exit must be clean.
fn hear_all(options: &[&str], lines: &[u8]) -> Vec<String> {
    let run = run_with_input(&[&["reversi", "engine"], options].concat(), lines);
    assert_eq!(run.status, 0, "{}", run.errors);
    run.out.lines().map(String::from).collect()
}

#[test]
fn solve_speaks_for_the_side_that_the_input_names() {
    let solution = json_of(&["reversi", "solve", WHITE_MUST_PASS, "--json"]);
    assert_eq!((&solution["move"], &solution["score"]), (&"pass".into(), &(-64).into()));
    let solution = json_of(&["reversi", "solve", &WHITE_MUST_PASS.replace(" O", " X"), "--json"]);
    assert_eq!((&solution["move"], &solution["score"]), (&"c1".into(), &64.into()));
    assert!(solution["nodes"].as_u64() > Some(0) && solution["seconds"].is_f64());
    assert_eq!(json_of(&["reversi", "solve", "e6f4e3f6g5d6e7f5c5", "--json"])["score"], -64);
}

#[test]
fn the_engine_answers_each_command() {
    let lines = format!(
        "nboard 2\r\nset depth 2\nset contempt 0\nset game (;GM[Othello]{START}B[F5//0.1];)\nping 1\nmove D6/0.5/1\ngo\ngo\nhint 2\nlearn\nquit\nping 2\n"
    );
    let said = talk(&[], lines.as_bytes());
    assert_eq!(said[..2], ["set myname Roundel", "pong 1"]);
    // `go` doesn't play its move, so both are Black's, from the c column.
    assert!(said[2..4].iter().all(|line| line.starts_with("=== C")), "{said:?}");
    assert!(said[4..6].iter().all(|line| line.starts_with("search C") && line.ends_with(" 0 2")));
    assert_ne!(said[4][..9], said[5][..9]);
    assert_eq!(said[6..], ["learned"]);
}

#[test]
fn a_hint_has_a_status_whole_lines_an_exact_depth_and_its_nodes() {
    let position = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- *";
    let lines = format!("set game (;GM[Othello]BO[8 {position}];)\nset depth 60\nhint 1\n");
    let [busy, search, nodes, idle] = &hear_all(&[], lines.as_bytes())[..] else {
        panic!("four lines")
    };
    assert_eq!([busy, idle], ["status Thinking", "status"]);
    assert!(
        nodes.strip_prefix("nodestats ").unwrap().split(' ').all(|it| it.parse::<f64>().is_ok())
    );
    let ["search", line, "18.00", "0", "100%"] = Vec::from_iter(search.split(' '))[..] else {
        panic!("{search}")
    };
    let end = json_of(&["reversi", "show", &format!("{position} {line}"), "--json"]);
    assert_eq!((&end["black"], &end["white"]), (&41.into(), &23.into()));
}

#[test]
fn analyze_values_each_position_for_its_side_from_the_end() {
    let lines = format!(
        "set depth 2\nset game (;GM[Othello]BO[8 {WHITE_MUST_PASS}]W[PA]B[C1];)\nanalyze\n"
    );
    assert_eq!(
        talk(&[], lines.as_bytes()),
        ["analysis 2 -64.00", "analysis 1 64.00", "analysis 0 -64.00"]
    );
}

#[test]
fn the_games_clock_ends_a_search_that_its_depth_would_not() {
    let lines = format!("set depth 60\nset game (;GM[Othello]TI[0:01]{START};)\ngo\n");
    let said = talk(&[], lines.as_bytes());
    // With no clock it would think until it is stopped, three seconds after its input ends.
    assert!(said[0].rsplit('/').next().unwrap().parse::<f64>().unwrap() < 2.9, "{said:?}");
}

#[test]
fn the_engine_passes_when_it_must() {
    let lines = format!("set game (;GM[Othello]BO[8 {WHITE_MUST_PASS}];)\ngo\nmove PA\ngo\n");
    for options in [["--level", "1"], ["--movetime", "10"]] {
        let said = talk(&options, lines.as_bytes());
        assert!(said[0] == "=== PA" && said[1].starts_with("=== C1/"), "{said:?}");
    }
}

#[test]
fn a_ping_stops_a_search_that_would_never_end() {
    assert_eq!(talk(&[], b"set depth 60\ngo\nping 7\n").last().unwrap(), "pong 7");
}

#[test]
fn malformed_lines_change_nothing() {
    let mut lines = b"move F5\n\n\xFF\xFE\0\nset\nset depth\nset depth -1\nset game\nset game (;GM[\nmove\nmove Z9\nmove A1\nmove PA\nhint 0\nfly\n".to_vec();
    lines.extend(
        format!("set game (;GM[Othello]{START}W[F5];)\nset game (;BO[4 -----O*--*O----- *];)\n")
            .bytes(),
    );
    lines.extend("go ".repeat(1 << 20).bytes().chain(*b"\ngo\n"));
    let [answer] = &talk(&["--level", "3"], &lines)[..] else { panic!("one answer") };
    assert!(["D6", "F4", "F6"].contains(&&answer[4..6]), "{answer}");
}

#[test]
fn training_that_is_resumed_gives_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let train = |threads| {
        let path = folder.path().to_str().unwrap();
        assert_eq!(
            run(&["reversi", "train", path, "--games", "100", "--threads", threads]).status,
            0
        );
        ["weights.bin", "network.bin"].map(|name| fs::read(folder.path().join(name)).unwrap())
    };
    let whole = train("2");
    assert!(whole.iter().all(|weights| weights.iter().any(|&weight| weight != 0)));
    let last = folder.path().join("seed-1-games-100-generation-10");
    fs::remove_file(last.with_extension("weights")).unwrap();
    let games = fs::read(last.with_extension("games")).unwrap();
    fs::write(last.with_extension("games"), &games[..games.len() - 500]).unwrap();
    assert!(train("1") == whole);

    fs::write(folder.path().join("seed-1-games-100-network.progress"), "cut short").unwrap();
    let path = folder.path().to_str().unwrap();
    let again = run(&["reversi", "train", path, "--games", "100", "--only", "network"]);
    assert!(again.status == 1 && again.errors.contains("network.progress: it is damaged"));
}

#[test]
fn a_book_starts_at_the_start_and_values_every_move_of_its_positions() {
    let book = run(&["reversi", "book", "--positions", "3", "--depth", "4"]).out;
    let lines = Vec::from_iter(book.lines().map(|line| line.split_once(':').unwrap()));
    let shape =
        |(line, values): &(&str, &str)| [line, values].map(|it| it.split_whitespace().count());
    assert_eq!(Vec::from_iter(lines.iter().map(shape))[..2], [[0, 4], [1, 3]]);
    assert_eq!(lines.len(), 3);
}

#[test]
#[ignore = "needs the public positions in ROUNDEL_CORPUS"]
fn the_first_nineteen_problems_solve_to_their_published_scores() {
    let problems = fs::read_to_string(corpus("positions/fforum-1-19.obf")).unwrap();
    let solved =
        json_lines(&run_with_input(&["reversi", "solve", "-", "--json"], problems.as_bytes()).out);
    assert_eq!(solved.len(), 19);
    for (problem, solution) in problems.lines().zip(solved) {
        let score = format!(":{:+}", solution["score"].as_i64().unwrap());
        assert!(problem.split(';').nth(1).unwrap().ends_with(&score), "{problem}");
        let best = solution["move"].as_str().unwrap().to_uppercase();
        assert!(problem.contains(&format!("{best}{score};")), "{problem}");
    }
}
