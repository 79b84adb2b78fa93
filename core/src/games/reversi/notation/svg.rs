//! A game's score sheet as a picture: a board with each move's number on its square.

use std::fmt::Write;

use super::record::GameRecord;
use crate::base::text::inert;
use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, WHITE};
use crate::games::reversi::square::Square;

/// The side of a square, in pixels.
const SQUARE: i32 = 48;
const BOARD: i32 = 8 * SQUARE;
/// The room for the coordinates.
const MARGIN: i32 = 32;
/// The room for the names, above the board.
const HEADING: i32 = 56;
const DISC_RADIUS: i32 = 21;
/// A longer heading wouldn't fit over the board.
const MAX_HEADING_CHARS: usize = 52;

const PAPER: &str = "#FFFFFF";
const INK: &str = "#14171E";
const FELT: &str = "#23805A";

/// A disc has the colour of the side that played it, as on a sheet that is filled in during a game.
pub fn write(game: &GameRecord) -> String {
    let width = BOARD + 2 * MARGIN;
    let height = width + HEADING;

    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"Inter, sans-serif\" \
         font-size=\"16\" text-anchor=\"middle\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n"
    );
    write_heading(&mut svg, game, width / 2);
    write_board(&mut svg);

    for square in Square::all() {
        if let Some(seat) = game.start.at(square) {
            write_disc(&mut svg, square, seat, "");
        }
    }

    let moves = game.plies().filter_map(|(seat, square)| Some((seat, square?)));
    for (number, (seat, square)) in (1..).zip(moves) {
        write_disc(&mut svg, square, seat, &format!("{number}"));
    }
    svg + "</svg>\n"
}

fn write_heading(svg: &mut String, game: &GameRecord, middle: i32) {
    let score = game.score().map_or("–".into(), |black| format!("{black} – {}", 64 - black));
    let name = |name: &str| -> String { name.chars().take(MAX_HEADING_CHARS / 3).collect() };
    let players = format!("● {} {score} {} ○", name(&game.tags.black), name(&game.tags.white));

    let occasion = format!("{} {}", game.tags.event, game.tags.date);
    let occasion: String = occasion.trim().chars().take(MAX_HEADING_CHARS).collect();

    write_text(svg, (middle, 22), INK, &players);
    write_text(svg, (middle, 46), INK, &occasion);
}

fn write_board(svg: &mut String) {
    let top = HEADING + MARGIN;

    for square in Square::all() {
        let x = MARGIN + square.column() * SQUARE;
        let y = top + square.row() * SQUARE;
        let size = format!("width=\"{SQUARE}\" height=\"{SQUARE}\"");
        writeln!(svg, "<rect x=\"{x}\" y=\"{y}\" {size} fill=\"{FELT}\" stroke=\"{INK}\"/>").ok();
    }

    for (index, letter) in (0..).zip('a'..='h') {
        let along = index * SQUARE + SQUARE / 2;
        write_text(svg, (MARGIN + along, top - MARGIN / 2), INK, &letter.to_string());
        write_text(svg, (MARGIN / 2, top + along), INK, &(index + 1).to_string());
    }
}

fn write_disc(svg: &mut String, square: Square, seat: Seat, number: &str) {
    let x = MARGIN + square.column() * SQUARE + SQUARE / 2;
    let y = HEADING + MARGIN + square.row() * SQUARE + SQUARE / 2;
    let (fill, ink) = match seat {
        BLACK => (INK, PAPER),
        WHITE => (PAPER, INK),
    };

    writeln!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{DISC_RADIUS}\" fill=\"{fill}\"/>").ok();
    write_text(svg, (x, y), ink, number);
}

/// Writes text around a centre. Names stay text, whatever they hold.
fn write_text(svg: &mut String, (x, y): (i32, i32), ink: &str, text: &str) {
    if text.is_empty() {
        return;
    }

    // XML allows neither of these two characters.
    let text = inert(text).replace(['\u{FFFE}', '\u{FFFF}'], "");
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(svg, "<text x=\"{x}\" y=\"{y}\" dy=\"0.35em\" fill=\"{ink}\">{text}</text>").ok();
}
