//! `roundel-cli reversi solve`

use std::io::Write;
use std::time::Instant;

use super::input;
use super::show::colour;
use super::threads::Threads;
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::games::reversi::Board;
use roundel_core::games::reversi::engine::{DISC, Engine, SearchLimits};

/// Find a position's best move and exact final score
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Input,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Solution {
    #[serde(rename = "move")]
    best: String,
    score: i32,
    nodes: u64,
    seconds: f64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        input::for_each_game(&self.input, out, |game, _| {
            let board = game.ordinary()?;
            let solution = solve(&board, self.threads.count());
            let Solution { best, score, nodes, seconds } = &solution;
            // `show` names the side that moves after a pass, so this says whose the score is.
            let whose = if best == "pass" {
                format!(" for {}", colour(board.side()))
            } else {
                String::new()
            };
            let text = format!("{best} {score:+}{whose} ({nodes} nodes, {seconds:.3} s)\n");
            Ok(if self.json { json_line(&solution)? } else { text })
        })
    }
}

fn solve(board: &Board, threads: usize) -> Solution {
    let started = Instant::now();
    // A table that is larger than the search needs only takes time to clear.
    let table_bytes = 1 << (board.empty().len() + 1).clamp(16, 27);
    let (mut engine, mover) = (Engine::new(table_bytes, threads), board.after_forced_pass());
    let (best, score) = match engine.search(&mover, &SearchLimits::exact(), &clock::timed_cancel())
    {
        Some(found) if mover == *board => (found.best.to_string(), found.score / DISC),
        Some(found) => ("pass".into(), -found.score / DISC),
        None => ("pass".into(), board.final_lead()),
    };
    Solution { best, score, nodes: engine.nodes().max(1), seconds: started.elapsed().as_secs_f64() }
}
