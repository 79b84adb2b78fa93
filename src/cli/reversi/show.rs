//! `roundel-cli reversi show`

use std::io::Write;

use super::input::Input;
use super::text::{colour, heading};
use crate::cli::output::json_line;
use roundel_core::games::duel::Position;
use roundel_core::games::reversi::notation::GameRecord;
use roundel_core::games::reversi::{BLACK, WHITE, openings};

/// Each side's final score in a draw: half of the squares.
const DRAWN_SCORE: i32 = 32;

/// Show the board after a game's moves, or a position
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(serde::Serialize)]
struct Summary {
    black: i32,
    white: i32,
    /// Who moves next, after any forced pass. `None` if the game is over.
    turn: Option<&'static str>,
    legal: Vec<String>,
    opening: Option<&'static str>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        self.input.describe_games(out, |game, number| {
            if self.json {
                Ok(json_line(&summarise(game))?)
            } else {
                Ok(heading(game, number) + &as_diagram(game))
            }
        })
    }
}

fn summarise(game: &GameRecord) -> Summary {
    let board = game.board();
    let mut legal: Vec<String> = board.legal().squares().map(|square| square.to_string()).collect();
    legal.sort();

    Summary {
        black: board.discs(BLACK).len(),
        white: board.discs(WHITE).len(),
        turn: board.turn().map(colour),
        legal,
        opening: openings::name(game.start, &game.moves),
    }
}

/// The board with its coordinates, and below it the discs, the game's status and its opening.
fn as_diagram(game: &GameRecord) -> String {
    let Summary { black, white, legal, opening, .. } = summarise(game);

    let mut lines = vec!["  a b c d e f g h".to_owned()];
    for (number, row) in (1..).zip(game.board().to_string().lines()) {
        lines.push(format!("{number} {row}"));
    }

    lines.push(format!("black (X) {black}, white (O) {white}"));
    lines.push(status(game, &legal));
    if let Some(name) = opening {
        lines.push(format!("opening: {name}"));
    }
    lines.join("\n") + "\n"
}

/// Who moves next and where they may, or else how the game ended.
fn status(game: &GameRecord, legal: &[String]) -> String {
    let board = game.board();
    let Some(mover) = board.turn() else {
        return format!("game over: {}", result(game));
    };

    let to_move = format!("{} to move: {}", colour(mover), legal.join(" "));
    if mover == board.side() {
        to_move
    } else {
        format!("{} must pass; {to_move}", colour(board.side()))
    }
}

/// The result of a finished game. The empty squares count for the winner.
fn result(game: &GameRecord) -> String {
    let board = game.board();
    let Some(leader) = board.winner() else {
        return format!("a draw, {DRAWN_SCORE}-{DRAWN_SCORE}");
    };
    if game.is_anti() {
        return format!("{} wins with the fewer discs", colour(leader.other()));
    }

    let [won, lost] = [leader, leader.other()].map(|seat| board.final_score(seat));
    format!("{} wins {won}-{lost}", colour(leader))
}
