//! `roundel-cli reversi show`

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;

use super::{input, write_json_line};
use crate::duel::{Position, Seat};
use crate::reversi::{BLACK, Board, WHITE};

#[derive(clap::Args)]
pub struct Args {
    /// Moves such as f5d6c3, or an OBF position: a file, - for standard input, or the text itself
    #[arg(allow_hyphen_values = true)]
    input: OsString,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    black: i32,
    white: i32,
    turn: Option<&'static str>,
    legal: Vec<String>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let games = input::read_games(&self.input)?;
        input::for_each_game(&games, |number, game| {
            let board = &game.board();
            if self.json {
                write_json_line(out, &summarise(board))
            } else {
                draw(out, board, (games.len() > 1).then_some(number))
            }
        })
    }
}

fn colour(seat: Seat) -> &'static str {
    if seat == BLACK { "black" } else { "white" }
}

fn summarise(board: &Board) -> Summary {
    let mut legal: Vec<_> = board.legal().squares().map(|square| square.to_string()).collect();
    legal.sort();
    let (black, white) = (board.discs(BLACK).len(), board.discs(WHITE).len());
    Summary { black, white, turn: board.turn().map(colour), legal }
}

fn draw(out: &mut impl Write, board: &Board, number: Option<usize>) -> io::Result<()> {
    if let Some(number) = number {
        writeln!(out, "{}Game {number}", if number > 1 { "\n" } else { "" })?;
    }
    writeln!(out, "  a b c d e f g h")?;
    for (row, line) in (1..).zip(board.to_string().lines()) {
        writeln!(out, "{row} {line}")?;
    }
    let Summary { black, white, turn, legal } = summarise(board);
    writeln!(out, "black (X) {black}, white (O) {white}")?;
    let margin = board.final_lead().abs() / 2;
    match (turn, board.winner()) {
        (Some(turn), _) => writeln!(out, "{turn} to move: {}", legal.join(" ")),
        (_, Some(seat)) => {
            writeln!(out, "game over: {} wins {}-{}", colour(seat), 32 + margin, 32 - margin)
        }
        (_, None) => writeln!(out, "game over: a draw, 32-32"),
    }
}
