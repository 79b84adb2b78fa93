//! Measures the Reversi engine: `cargo bench --bench engine [-- FILE FIRST LAST THREADS...]`.
//!
//! With no arguments it compares the kernels, and times a stop. With them it solves those lines of an OBF file,
//! and checks each against the scores that the file gives.

#[path = "../tests/program/mod.rs"]
mod program;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn main() {
    let arguments =
        Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    match &arguments[..] {
        [] => {
            kernels();
            stopping();
        }
        [file, first, last, threads @ ..] => {
            let text = std::fs::read_to_string(file).expect("a file of positions");
            let [first, last] =
                [first, last].map(|line| line.parse::<usize>().expect("a line's number"));
            let problems = Vec::from_iter(text.lines().take(last).skip(first - 1));
            threads.iter().for_each(|threads| solve(&problems, threads));
        }
        _ => panic!("expected FILE FIRST LAST THREADS..."),
    }
}

/// `perft` is nothing but moves and flips. A kernel that the processor lacks runs as its best.
fn kernels() {
    let time = |kernel| {
        let mut perft = Command::new(program::PROGRAM);
        perft.args(["reversi", "perft", "12"]).env("ROUNDEL_KERNEL", kernel);
        let started = Instant::now();
        assert_eq!(perft.output().unwrap().stdout, b"1939886636\n");
        started.elapsed().as_secs_f64()
    };
    let kernels = ["portable", "avx2", "avx512"];
    let rounds = [(); 3].map(|()| kernels.map(time));
    let least = |index: usize| rounds.iter().map(|round| round[index]).fold(f64::MAX, f64::min);
    for (index, kernel) in kernels.into_iter().enumerate() {
        println!(
            "{kernel}: {:.2} s, {:.2} times as fast as portable",
            least(index),
            least(0) / least(index)
        );
    }
}

fn solve(problems: &[&str], threads: &str) {
    let (mut nodes, mut seconds) = (0.0, 0.0);
    for problem in problems {
        let solution =
            program::json_of(&["reversi", "solve", problem, "--json", "--threads", threads]);
        println!("{solution}");
        let score = format!(":{:+}", solution["score"].as_i64().unwrap());
        let best = solution["move"].as_str().unwrap().to_uppercase();
        if let Some(published) =
            problem.split(';').nth(1).filter(|given| given.contains(':') && !given.contains("-127"))
        {
            assert!(
                published.ends_with(&score) && problem.contains(&format!("{best}{score};")),
                "{problem}"
            );
        }
        nodes += solution["nodes"].as_f64().unwrap() / 1e6;
        seconds += solution["seconds"].as_f64().unwrap();
    }
    println!(
        "{threads} threads: {nodes:.0} million nodes in {seconds:.1} s, {:.1} million a second",
        nodes / seconds
    );
}

/// How long a search on every core takes to answer the `ping` that stops it, all through a game.
fn stopping() {
    let mut engine = Command::new(program::PROGRAM);
    let mut engine = engine
        .args(["reversi", "engine"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (engine.stdin.take().unwrap(), engine.stdout.take().unwrap());
    let is_answer = |line: &String| line.starts_with("===") || line.starts_with("pong");
    let mut lines = BufReader::new(output).lines().map(Result::unwrap).filter(is_answer);
    let mut longest = Duration::ZERO;
    // Its start isn't timed.
    writeln!(input, "ping 0").unwrap();
    lines.next();
    for _ in 0..40 {
        writeln!(input, "set depth 60\ngo").unwrap();
        std::thread::sleep(Duration::from_millis(100));
        let told = Instant::now();
        writeln!(input, "ping 1").unwrap();
        let answer = lines.next().unwrap();
        assert_eq!(lines.next().unwrap(), "pong 1");
        longest = longest.max(told.elapsed());
        writeln!(input, "move {}", &answer[4..]).unwrap();
    }
    drop(input);
    engine.wait().unwrap();
    println!("the longest of 40 stops: {longest:.1?}");
}
