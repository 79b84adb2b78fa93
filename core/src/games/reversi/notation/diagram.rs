//! Boards that are drawn in eight rows: a position, or a score sheet with each move's number.

use std::borrow::Cow;

use super::record::{GameError, GameRecord, Token};
use super::transcript::from_start;
use crate::games::duel::Seat;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// No more of a line is looked at to tell whether it is a row. Each gap counts as a word.
const MAX_ROW_WORDS: usize = 100;
/// One sign more than a row has is enough to rule out a longer word.
const MAX_WORD_SIGNS: usize = 9;
/// A line of a frame is longer than this, in bytes.
const RULE_LONGER_THAN: usize = 16;
/// The index of d4, which has a disc in every game.
const D4: usize = 27;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Disc(Seat),
    /// The number of a move, or of a row.
    Number(usize),
}

impl Cell {
    fn from_sign(sign: char) -> Option<Self> {
        match sign {
            'X' | 'x' | '*' | 'B' | 'b' | '#' | '●' | '⚫' => Some(Self::Disc(BLACK)),
            'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Self::Disc(WHITE)),
            '-' | '.' | '_' | '+' | '·' | '・' | '□' => Some(Self::Empty),
            _ => None,
        }
    }

    fn is_row_number(self) -> bool {
        matches!(self, Self::Number(1..=8))
    }
}

/// A board as it is drawn.
pub struct Diagram {
    /// All 64, in reading order.
    cells: Vec<Cell>,
}

impl Diagram {
    /// Reads the diagram that starts at `first_line`. `lines` advances only if there is one.
    pub fn read<'a>(
        first_line: &str,
        lines: &mut (impl Iterator<Item = Cow<'a, str>> + Clone),
    ) -> Option<Self> {
        let mut cells = row(first_line)?.to_vec();
        let mut ahead = lines.clone();
        for _ in 1..8 {
            // One other line may stand between two rows.
            let line = ahead.by_ref().take(2).find(|line| !is_between_rows(line))?;
            cells.extend(row(&line)?);
        }

        // A table of figures has no disc in its middle.
        if !matches!(cells[D4], Cell::Disc(_)) {
            return None;
        }
        *lines = ahead;
        Some(Self { cells })
    }

    /// Whether it is a position with the same discs as `board`.
    pub fn shows(&self, board: &Board) -> bool {
        !self.is_score_sheet()
            && self.discs(BLACK) == board.discs(BLACK)
            && self.discs(WHITE) == board.discs(WHITE)
    }

    /// The game of a score sheet, or the position that is drawn. Only a position needs a `side`.
    pub fn to_game(&self, side: Option<Seat>) -> GameRecord {
        if self.is_score_sheet() {
            return self.play_score_sheet();
        }

        let position = match side {
            Some(side) => Ok(Board::new(self.discs(BLACK), self.discs(WHITE), side)),
            None => Err(GameError::NoSideToMove),
        };
        GameRecord::from_position(position)
    }

    fn is_score_sheet(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Number(_)))
    }

    fn discs(&self, seat: Seat) -> Bitboard {
        Square::all().filter(|square| self.cells[square.index()] == Cell::Disc(seat)).collect()
    }

    /// Plays the numbered squares in order, up to the first number that is missing or repeated.
    fn play_score_sheet(&self) -> GameRecord {
        let mut numbered = Vec::new();
        for (square, &cell) in Square::all().zip(&self.cells) {
            if let Cell::Number(number @ 1..) = cell {
                numbered.push((number, square));
            }
        }
        numbered.sort_unstable();

        let mut tokens = Vec::new();
        for (index, &(number, square)) in numbered.iter().enumerate() {
            let is_repeated = numbered.get(index + 1).is_some_and(|&(next, _)| next == number);
            if number != index + 1 || is_repeated {
                break;
            }
            tokens.push(Token::Move(square));
        }

        let mut game = from_start(&tokens);
        if tokens.len() < numbered.len() {
            game.fail(GameError::Numbering(tokens.len() + 1));
        }
        game
    }
}

/// Whether a line draws one row of a board.
pub fn is_row(line: &str) -> bool {
    row(line).is_some()
}

/// The cells of a line that draws one row, with or without its number and a frame.
fn row(line: &str) -> Option<[Cell; 8]> {
    let is_separator = |c: char| c.is_whitespace() || "|│┃".contains(c);

    let mut cells = Vec::new();
    for word in line.split(is_separator).take(MAX_ROW_WORDS) {
        if let Ok(number) = word.parse() {
            cells.push(Cell::Number(number));
        } else {
            // The row's number may touch its signs.
            let signs = word.trim_matches(|c: char| c.is_ascii_digit());
            for sign in signs.chars().take(MAX_WORD_SIGNS) {
                cells.push(Cell::from_sign(sign)?);
            }
        }
    }

    let squares = match cells.len() {
        9 if cells[0].is_row_number() => &cells[1..],
        10 if cells[0].is_row_number() && cells[9].is_row_number() => &cells[1..9],
        _ => &cells[..],
    };
    squares.try_into().ok()
}

/// Whether a line is blank, or is a rule of a frame such as `+-+-+-+-+-+-+-+-+`.
fn is_between_rows(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line.len() > RULE_LONGER_THAN
        && !line.contains(|c: char| c.is_alphanumeric() || c.is_whitespace())
        && !is_row(line);

    line.is_empty() || is_rule
}

/// The side that a line beside a diagram says is to move.
pub fn side_to_move(line: &str) -> Option<Seat> {
    let line = line.to_lowercase();
    let is_separator = |c: char| !c.is_alphanumeric() && c != '*';
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();

    let is_about_the_turn = words.len() == 1
        || words.iter().any(|word| ["move", "moves", "play", "plays", "turn"].contains(word));
    if !is_about_the_turn {
        return None;
    }

    // After a pass, the side that moves is named last.
    words.into_iter().rev().find_map(|word| match word {
        "black" | "x" | "b" | "*" | "黒番" | "黑先" => Some(BLACK),
        "white" | "o" | "w" | "白番" | "白先" => Some(WHITE),
        _ => None,
    })
}
