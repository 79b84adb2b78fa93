//! Boards that are drawn in eight rows: a position, or a score sheet with each move's number.

use std::borrow::Cow;

use super::record::{GameError, GameRecord, Token};
use super::transcript::from_start;
use super::turn;
use crate::games::duel::Seat;
use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::board::{BLACK, Board, WHITE};
use crate::games::reversi::square::Square;

/// No more of a line is looked at to tell whether it is a row. Each gap counts as a word.
const MAX_ROW_WORDS: usize = 100;
/// A row has eight squares, its number at each end, and perhaps a side's sign that starts a note.
const MAX_ROW_CELLS: usize = 11;
/// These follow a sign or a digit, and have it drawn as an emoji.
const EMOJI_STYLES: [char; 2] = ['\u{FE0F}', '\u{20E3}'];
/// A line of a frame is longer than this, in bytes.
const RULE_LONGER_THAN: usize = 16;
/// The index of d4, which has a disc in every game.
const D4: usize = 27;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Disc(Seat),
    /// It is a black disc, unless the board has another sign for those. Then it marks a legal move.
    Star,
    /// The number of a move, or of a row.
    Number(usize),
}

impl Cell {
    fn from_sign(sign: char) -> Option<Self> {
        match sign {
            'X' | 'x' | 'B' | 'b' | '#' | '●' | '⚫' => Some(Self::Disc(BLACK)),
            'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(Self::Disc(WHITE)),
            '-' | '.' | '_' | '+' | '·' | '・' | '□' | '🟩' => Some(Self::Empty),
            '*' => Some(Self::Star),
            _ => None,
        }
    }

    /// A score sheet gives each square two characters.
    fn from_pair(word: &str) -> Option<Self> {
        match word {
            "()" | "OO" => Some(Self::Disc(WHITE)),
            "##" | "XX" | "><" => Some(Self::Disc(BLACK)),
            "--" | ".." | "__" => Some(Self::Empty),
            _ => None,
        }
    }
}

/// The cells that a line starts with.
struct Row {
    /// Each has the offset at which its word ends.
    cells: Vec<(Cell, usize)>,
    text: String,
}

impl Row {
    /// `None` unless it has eight cells, or a few more.
    fn read(line: &str) -> Option<Self> {
        let line = &*with_empty_cells(line);
        let is_separator = |c: char| c.is_whitespace() || "|│┃".contains(c);
        let is_spaced = line.split(is_separator).filter(|word| !word.is_empty()).nth(7).is_some();

        let mut cells = Vec::new();
        let mut end = 0;
        for piece in line.split_inclusive(is_separator).take(MAX_ROW_WORDS) {
            let word = piece.trim_end_matches(is_separator);
            let Some(more) = cells_in(word, is_spaced) else { break };

            end += piece.len();
            cells.extend(more.into_iter().map(|cell| (cell, end)));
        }

        (8..=MAX_ROW_CELLS).contains(&cells.len()).then(|| Self { cells, text: line.into() })
    }

    fn has_number(&self, index: usize, number: usize) -> bool {
        self.cells.get(index).is_some_and(|&(cell, _)| cell == Cell::Number(number))
    }

    /// The eight squares from `first` on, and the note that follows them and the row's number.
    /// `None` if the row has more squares than that.
    fn split(&self, first: usize, number: usize) -> Option<(Vec<Cell>, &str)> {
        let squares = self.cells.get(first..first + 8)?;
        let used = first + 8 + usize::from(self.has_number(first + 8, number));
        let note = &self.text[self.cells[used - 1].1..];

        let is_side_in_note =
            self.cells.len() == used + 1 && note.split_whitespace().nth(1).is_some();
        if self.cells.len() > used && !is_side_in_note {
            return None;
        }
        Some((squares.iter().map(|&(cell, _)| cell).collect(), note))
    }
}

/// A spreadsheet, or a frame, leaves an empty square blank. This gives each of those a sign.
fn with_empty_cells(line: &str) -> Cow<'_, str> {
    let is_frame = |bar| line.matches(bar).nth(8).is_some();
    let (cells, separator) = if line.matches('\t').nth(6).is_some() {
        (line, '\t')
    } else if let Some(bar) = ['|', '│'].into_iter().find(|&bar| is_frame(bar)) {
        let line = line.trim();
        let line = line.strip_prefix(bar).unwrap_or(line);
        (line.strip_suffix(bar).unwrap_or(line), bar)
    } else {
        return line.into();
    };

    let mut signs = Vec::new();
    for cell in cells.split(separator) {
        // A table in Markdown may have its numbers in bold.
        let sign = cell.trim().trim_start_matches("**").trim_end_matches("**");
        signs.push(if sign.is_empty() { "." } else { sign });
    }
    signs.join(" ").into()
}

/// The cells of one word of a row. `None` if it is no part of a row.
fn cells_in(word: &str, is_spaced: bool) -> Option<Vec<Cell>> {
    if let Ok(number) = word.parse() {
        return Some(vec![Cell::Number(number)]);
    }
    if is_spaced && let Some(cell) = Cell::from_pair(word) {
        return Some(vec![cell]);
    }

    // The row's number may touch its signs.
    let mut cells = Vec::new();
    for sign in word.chars().filter(|sign| !EMOJI_STYLES.contains(sign)).take(MAX_ROW_CELLS + 1) {
        let digit = sign.to_digit(10).map(|digit| Cell::Number(digit as usize));
        cells.push(Cell::from_sign(sign).or(digit)?);
    }
    Some(cells)
}

/// A board as it is drawn.
pub struct Diagram {
    /// All 64, in reading order.
    cells: Vec<Cell>,
    /// The side that a note beside the board says is to move.
    pub side: Option<Seat>,
}

impl Diagram {
    /// Reads the diagram that starts at `first_line`. `lines` advances only if there is one.
    pub fn read<'a>(
        first_line: &str,
        lines: &mut (impl Iterator<Item = Cow<'a, str>> + Clone),
    ) -> Option<Self> {
        let mut rows = vec![Row::read(first_line)?];
        let mut ahead = lines.clone();
        for _ in 1..8 {
            // One other line may stand between two rows.
            let line = ahead.by_ref().take(2).find(|line| !is_between_rows(line))?;
            rows.push(Row::read(&line)?);
        }

        let diagram = Self::of_rows(rows)?;
        // A table of figures has no disc in its middle.
        if !matches!(diagram.cells[D4], Cell::Disc(_) | Cell::Star) {
            return None;
        }
        *lines = ahead;
        Some(diagram)
    }

    /// The rows may be numbered, on either side, and from the top or from the bottom.
    fn of_rows(mut rows: Vec<Row>) -> Option<Self> {
        let is_numbered = |rows: &[Row], index| {
            (1..)
                .zip(rows)
                .all(|(number, row)| row.cells.len() > 8 && row.has_number(index, number))
        };

        rows.reverse();
        if !is_numbered(&rows, 0) && !is_numbered(&rows, 8) {
            rows.reverse();
        }
        let first = usize::from(is_numbered(&rows, 0));

        let mut diagram = Self { cells: Vec::new(), side: None };
        for (number, row) in (1..).zip(&rows) {
            let (squares, note) = row.split(first, number)?;
            diagram.cells.extend(squares);
            diagram.side = diagram.side.or_else(|| turn::side_in_sentence(note));
        }
        Some(diagram)
    }

    /// Turns a board whose columns are drawn from h to a.
    pub fn mirror(&mut self) {
        for row in self.cells.chunks_mut(8) {
            row.reverse();
        }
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
            self.play_score_sheet()
        } else {
            GameRecord::from_position(self.position(side))
        }
    }

    fn position(&self, side: Option<Seat>) -> Result<Board, GameError> {
        let side = side.ok_or(GameError::NoSideToMove)?;
        let board = Board::new(self.discs(BLACK), self.discs(WHITE), side);

        let marks = self.squares_with(Cell::Star) & !board.discs(BLACK);
        if marks.is_empty() || marks == board.legal() {
            Ok(board)
        } else {
            Err(GameError::UnknownMarks)
        }
    }

    fn is_score_sheet(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Number(_)))
    }

    fn squares_with(&self, cell: Cell) -> Bitboard {
        Square::all().filter(|square| self.cells[square.index()] == cell).collect()
    }

    fn discs(&self, seat: Seat) -> Bitboard {
        let discs = self.squares_with(Cell::Disc(seat));
        if seat == BLACK && discs.is_empty() { self.squares_with(Cell::Star) } else { discs }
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
    Row::read(line).is_some()
}

/// Whether a line is blank, or is a rule of a frame such as `+-+-+-+-+-+-+-+-+`.
fn is_between_rows(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line.len() > RULE_LONGER_THAN
        && !line.contains(|c: char| c.is_alphanumeric() || c.is_whitespace())
        && !is_row(line);

    line.is_empty() || is_rule
}
