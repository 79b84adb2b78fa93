//! `roundel-cli reversi show`

use std::io::Write;

use super::input;
use crate::cli::output::json_line;
use roundel_core::games::duel::{Position, Seat};
use roundel_core::games::reversi::notation::{GameRecord, Tags};
use roundel_core::games::reversi::{BLACK, WHITE, openings};

/// Show the board after a game's moves, or a position
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Input,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Summary {
    black: i32,
    white: i32,
    turn: Option<&'static str>,
    legal: Vec<String>,
    opening: Option<&'static str>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        input::for_each_game(&self.input, out, |game, number| {
            let text = || heading(game, number) + &draw(game);
            Ok(if self.json { json_line(&summarise(game))? } else { text() })
        })
    }
}

/// Who played, and the game's number among several.
pub fn heading(game: &GameRecord, number: Option<usize>) -> String {
    let Tags { black, white, event, date } = &game.tags;
    let join = |parts: &[&str], by| {
        Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(by)
    };
    let title = number.map(|number| format!("Game {number}")).unwrap_or_default();
    let line = join(&[&title, &join(&[black, white], " - "), event, date], ", ");
    let (before, after) = (usize::from(number > Some(1)), usize::from(!line.is_empty()));
    // A file mustn't be able to send the terminal commands.
    "\n".repeat(before) + &line.replace(char::is_control, " ") + &"\n".repeat(after)
}

pub fn colour(seat: Seat) -> &'static str {
    if seat == BLACK { "black" } else { "white" }
}

fn summarise(game: &GameRecord) -> Summary {
    let (board, opening) = (game.board(), openings::name(game.start, &game.moves));
    let mut legal: Vec<_> = board.legal().squares().map(|square| square.to_string()).collect();
    legal.sort();
    let (black, white) = (board.discs(BLACK).len(), board.discs(WHITE).len());
    Summary { black, white, turn: board.turn().map(colour), legal, opening }
}

fn draw(game: &GameRecord) -> String {
    let board = game.board();
    let numbered = |(row, line)| format!("{row} {line}\n");
    let rows = String::from_iter((1..).zip(board.to_string().lines()).map(numbered));
    let Summary { black, white, turn, legal, opening } = summarise(game);
    let margin = board.final_lead().abs() / 2;
    let state = match (turn, board.winner()) {
        (Some(turn), _) if turn != colour(board.side()) => {
            format!("{} must pass; {turn} to move: {}", colour(board.side()), legal.join(" "))
        }
        (Some(turn), _) => format!("{turn} to move: {}", legal.join(" ")),
        (_, Some(seat)) if game.is_anti() => {
            format!("game over: {} wins with the fewer discs", colour(seat.other()))
        }
        (_, Some(seat)) => {
            format!("game over: {} wins {}-{}", colour(seat), 32 + margin, 32 - margin)
        }
        (_, None) => "game over: a draw, 32-32".into(),
    };
    let opening = opening.map(|name| format!("opening: {name}\n")).unwrap_or_default();
    format!("  a b c d e f g h\n{rows}black (X) {black}, white (O) {white}\n{state}\n{opening}")
}
