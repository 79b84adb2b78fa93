//! `roundel-cli reversi solve`

use std::io::Write;
use std::time::Instant;

use super::input::Input;
use super::text::colour;
use super::threads::Threads;
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::games::reversi::Board;
use roundel_core::games::reversi::engine::{DISC, Engine, SearchLimits};

/// Stands for the best move when the side to move has none.
const PASS: &str = "pass";

/// Find a position's best move and exact final score
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(serde::Serialize)]
struct Solution {
    #[serde(rename = "move")]
    best: String,
    /// The final lead, in discs, of the side to move, even if that side must pass.
    score: i32,
    nodes: u64,
    seconds: f64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        self.input.describe_games(out, |game, _| {
            let board = game.ordinary()?;
            let solution = solve(&board, self.threads.count());

            if self.json { Ok(json_line(&solution)?) } else { Ok(as_text(&solution, &board)) }
        })
    }
}

fn solve(board: &Board, threads: usize) -> Solution {
    let started = Instant::now();
    let mut engine = Engine::new(table_bytes(board), threads);
    let after_pass = board.after_forced_pass();
    let found = engine.search(&after_pass, &SearchLimits::exact(), &clock::timed_cancel());

    let must_pass = after_pass != *board;
    let (best, score) = match found {
        Some(found) if must_pass => (PASS.to_owned(), -found.score / DISC),
        Some(found) => (found.best.to_string(), found.score / DISC),
        // The game is over.
        None => (PASS.to_owned(), board.final_lead()),
    };

    Solution { best, score, nodes: engine.nodes().max(1), seconds: started.elapsed().as_secs_f64() }
}

/// The size of the transposition table. It doubles with each empty square, from 64 KiB to 128 MiB,
/// because a table that is larger than the search needs only takes time to clear.
fn table_bytes(board: &Board) -> usize {
    let exponent = (board.empty().len() + 1).clamp(16, 27);
    1 << exponent
}

fn as_text(solution: &Solution, board: &Board) -> String {
    let Solution { best, score, nodes, seconds } = solution;

    // `show` names the side that moves after a pass, so this says whose score it is.
    let whose = if best == PASS { format!(" for {}", colour(board.side())) } else { String::new() };
    format!("{best} {score:+}{whose} ({nodes} nodes, {seconds:.3} s)\n")
}
