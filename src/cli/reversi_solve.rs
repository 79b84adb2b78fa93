//! `roundel-cli reversi solve`

use std::ffi::OsString;
use std::io::Write;
use std::time::Instant;

use serde::Serialize;

use super::{Threads, input, progress_bar, write_json_line};
use crate::duel::Cancel;
use crate::reversi::Board;
use crate::reversi::engine::{DISC, Engine, Question};

#[derive(clap::Args)]
pub struct Args {
    /// Positions, or games whose last position to solve: a file, - for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: OsString,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solution {
    #[serde(rename = "move")]
    best: String,
    score: i32,
    nodes: u64,
    seconds: f64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let games = input::read_games(&self.input)?;
        let bar = progress_bar(games.len(), "solving".into());
        input::for_each_game(&games, |_, game| {
            let solution = solve(&game.board(), self.threads.count());
            bar.inc(1);
            bar.suspend(|| {
                if self.json {
                    write_json_line(out, &solution)?;
                } else {
                    let Solution { best, score, nodes, seconds } = solution;
                    writeln!(out, "{best} {score:+} ({nodes} nodes, {seconds:.3} s)")?;
                }
                out.flush()
            })
        })
    }
}

fn solve(board: &Board, threads: usize) -> Solution {
    let started = Instant::now();
    // A table that is larger than the search needs only takes time to clear.
    let table_bytes = 1 << (board.empty().len() + 1).clamp(16, 27);
    let (mut engine, mover) = (Engine::new(table_bytes, threads), board.after_forced_pass());
    let (best, score) = match engine.judge(&mover, &Question::exact(), &Cancel::default()) {
        Some(judged) if mover == *board => (judged.best.to_string(), judged.score / DISC),
        Some(judged) => ("pass".into(), -judged.score / DISC),
        None => ("pass".into(), board.final_lead()),
    };
    Solution { best, score, nodes: engine.nodes().max(1), seconds: started.elapsed().as_secs_f64() }
}
