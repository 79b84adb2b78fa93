//! Measures the Reversi engine: `cargo bench --bench engine [-- FILE FIRST LAST THREADS...]`.
//!
//! With no arguments it compares the kernels, and times how soon a search stops. With arguments it
//! solves those lines of an OBF file, and checks each against the scores that the file gives.

#[path = "../tests/program/mod.rs"]
mod program;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use program::{PROGRAM, json_of};
use serde_json::Value;

/// The others are compared with the first.
const KERNELS: [&str; 3] = ["portable", "avx2", "avx512"];
const KERNEL_ROUNDS: usize = 3;
const STOPS: usize = 40;
/// What an OBF file gives for a move whose score isn't known.
const UNKNOWN_SCORE: &str = "-127";

fn main() {
    // Cargo adds `--bench`.
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match &args[..] {
        [] => {
            compare_kernels();
            time_stops();
        }
        [file, first, last, thread_counts @ ..] => {
            let text = fs::read_to_string(file).expect("a file of positions");
            let first: usize = first.parse().expect("a line's number");
            let last: usize = last.parse().expect("a line's number");
            let problems: Vec<&str> = text.lines().take(last).skip(first - 1).collect();
            for threads in thread_counts {
                solve(&problems, threads);
            }
        }
        _ => panic!("expected FILE FIRST LAST THREADS..."),
    }
}

/// Prints each kernel's best time. If the processor lacks a kernel, its best one runs instead.
fn compare_kernels() {
    let mut best_times = [f64::MAX; KERNELS.len()];
    for _ in 0..KERNEL_ROUNDS {
        for (kernel, best) in KERNELS.iter().zip(&mut best_times) {
            *best = best.min(time_perft(kernel));
        }
    }

    let portable = best_times[0];
    for (kernel, seconds) in KERNELS.iter().zip(best_times) {
        println!("{kernel}: {seconds:.2} s, {:.2} times as fast as portable", portable / seconds);
    }
}

/// The seconds that `perft` takes. It does nothing but find moves and flip discs.
fn time_perft(kernel: &str) -> f64 {
    let mut perft = Command::new(PROGRAM);
    perft.args(["reversi", "perft", "12"]).env("ROUNDEL_KERNEL", kernel);

    let started = Instant::now();
    assert_eq!(perft.output().unwrap().stdout, b"1939886636\n");
    started.elapsed().as_secs_f64()
}

fn solve(problems: &[&str], threads: &str) {
    let mut million_nodes = 0.0;
    let mut seconds = 0.0;
    for problem in problems {
        let solution = json_of(&["reversi", "solve", problem, "--json", "--threads", threads]);
        println!("{solution}");
        check_solution(problem, &solution);
        million_nodes += solution["nodes"].as_f64().unwrap() / 1e6;
        seconds += solution["seconds"].as_f64().unwrap();
    }

    let speed = million_nodes / seconds;
    println!(
        "{threads} threads: {million_nodes:.0} million nodes in {seconds:.1} s, \
         {speed:.1} million a second"
    );
}

/// After its position, a problem may list moves with their scores, the best first: `G8:+18;`.
fn check_solution(problem: &str, solution: &Value) {
    let score = format!(":{:+}", solution["score"].as_i64().unwrap());
    let square = solution["move"].as_str().unwrap().to_uppercase();

    let published_best = problem.split(';').nth(1).unwrap_or_default();
    if published_best.contains(':') && !published_best.contains(UNKNOWN_SCORE) {
        assert!(published_best.ends_with(&score), "{problem}");
        assert!(problem.contains(&format!("{square}{score};")), "{problem}");
    }
}

/// Times how long a search on every core takes to answer the `ping` that stops it, at each move of
/// a game.
fn time_stops() {
    let mut engine = Command::new(PROGRAM)
        .args(["reversi", "engine"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.starts_with("===") || line.starts_with("pong"));

    // Wait for the engine to start, so that its start isn't timed.
    writeln!(input, "ping 0").unwrap();
    answers.next();

    let mut longest = Duration::ZERO;
    for _ in 0..STOPS {
        writeln!(input, "set depth 60\ngo").unwrap();
        thread::sleep(Duration::from_millis(100));

        let stopped = Instant::now();
        writeln!(input, "ping 1").unwrap();
        let answer = answers.next().unwrap();
        assert_eq!(answers.next().unwrap(), "pong 1");
        longest = longest.max(stopped.elapsed());

        let chosen_move = answer.strip_prefix("=== ").unwrap();
        writeln!(input, "move {chosen_move}").unwrap();
    }

    drop(input);
    engine.wait().unwrap();
    println!("the longest of {STOPS} stops: {longest:.1?}");
}
