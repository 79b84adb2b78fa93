//! The shared code on a board that isn't square, and whose moves aren't squares.

use std::error::Error;
use std::fmt;

use roundel_core::base::Cancel;
use roundel_core::games::BoardInfo;
use roundel_core::games::duel::{
    Assessment, Computer, Duel, Explanation, Opponent, Position, Reviewable, Seat, Setup,
    Transcript,
};
use roundel_core::games::random::Random;

use super::coach::{Advice, Coach};
use super::cursor::Cursor;
use super::squares::{self, Highlights};
use super::stage::Stage;
use crate::app::shell::prelude::*;

const COLUMNS: usize = 7;
const ROWS: usize = 6;

/// Discs drop into columns, and nobody ever wins. A move is a column's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
struct Drops {
    rows: [[Option<Seat>; COLUMNS]; ROWS],
    turn: Seat,
}

#[derive(Debug)]
struct ColumnIsFull;

impl fmt::Display for ColumnIsFull {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the column is full")
    }
}

impl Error for ColumnIsFull {}

impl Drops {
    fn lowest_empty_row(&self, column: usize) -> Option<usize> {
        self.rows.iter().rposition(|row| row[column].is_none())
    }
}

impl Position for Drops {
    type Move = usize;
    type Illegal = ColumnIsFull;

    fn turn(&self) -> Option<Seat> {
        Some(self.turn)
    }

    fn play(&self, column: usize) -> Result<Self, ColumnIsFull> {
        let row = self.lowest_empty_row(column).ok_or(ColumnIsFull)?;
        let mut rows = self.rows;
        rows[row][column] = Some(self.turn);
        Ok(Self { rows, turn: self.turn.other() })
    }

    fn winner(&self) -> Option<Seat> {
        None
    }
}

impl Computer for Drops {
    const LEVELS: &[u8] = &[];

    fn reply(&self, _: u8, _: &mut Random, _: &Cancel) -> Option<usize> {
        None
    }
}

impl Reviewable for Drops {
    const PASSES: u8 = 1;
    const SLIP: f32 = 1.0;

    fn assess(&self, _: usize, _: u8, _: &Cancel) -> Option<Assessment<usize>> {
        None
    }
}

#[derive(Default)]
struct DropsStage;

impl Stage for DropsStage {
    type Board = Drops;

    // It borrows a real game's entry, and changes the shape.
    const GAME: Game = Game::ALL[0];
    const INFO: BoardInfo =
        BoardInfo { rows: ROWS, columns: COLUMNS, ..Self::GAME.info().board.unwrap() };
    const SOUND: Sound = Sound::Disc;
    const CURSOR: usize = 3;

    fn move_at(_: &Drops, square: usize) -> Option<usize> {
        Some(square % COLUMNS)
    }

    fn square_of(board: &Drops, column: usize) -> usize {
        square(column, board.lowest_empty_row(column).unwrap_or(0))
    }

    fn owner(board: &Drops, square: usize) -> Option<Seat> {
        board.rows[square / COLUMNS][square % COLUMNS]
    }

    fn explain(_: ColumnIsFull) -> Remark {
        Remark::Occupied
    }

    fn enter(&mut self, _: &Context) {}

    fn show(&mut self, _: &Context, _: &Duel<Drops>, _: &mut [BoardSquare]) {}
}

fn square(column: usize, row: usize) -> usize {
    row * COLUMNS + column
}

fn after(moves: &str) -> Duel<Drops> {
    Duel::resume(&Transcript::new(Setup::against(Opponent::Friend), 1, moves)).unwrap()
}

fn squares_where(duel: &Duel<Drops>, has: impl Fn(&BoardSquare) -> bool) -> Vec<usize> {
    let shown = squares::describe::<DropsStage>(duel, true, &Highlights::default());
    (0..shown.len()).filter(|&index| has(&shown[index])).collect()
}

#[test]
fn every_square_of_a_column_plays_it_until_it_is_full() {
    assert_eq!(squares_where(&after("2 2"), |shown| shown.is_open).len(), ROWS * COLUMNS);

    let full = after("2 2 2 2 2 2");
    let column: Vec<_> = (0..ROWS).map(|row| square(2, row)).collect();
    assert_eq!(squares_where(&full, |shown| !shown.is_open), column);
    assert_eq!(squares::legal_moves::<DropsStage>(&full.position()), [0, 1, 3, 4, 5, 6]);
}

#[test]
fn the_last_move_is_shown_only_where_its_disc_landed() {
    let duel = after("6 6");
    assert_eq!(squares_where(&duel, |shown| shown.is_last), [square(6, 4)]);
    assert_eq!(squares_where(&duel, |shown| shown.seat == ui::Seat::First), [square(6, 5)]);
}

#[test]
fn advice_marks_the_squares_of_the_position_that_it_is_about() {
    let explanation = Explanation { squares: vec![6], ..Explanation::line_alone(&[]) };
    let mut coach = Coach::<DropsStage>::default();
    coach.advise(Some(Advice { ply: 1, explanation, best: None }));

    assert_eq!(coach.marked_squares(&after("6 6 6")), [square(6, 4)]);
}

#[test]
fn the_cursor_keeps_to_the_rows_and_the_columns() {
    let mut cursor = Cursor::<DropsStage>::on(DropsStage::CURSOR);
    cursor.step(9, 9);
    assert_eq!(cursor.square(), square(6, 5));
    cursor.step(-9, -1);
    assert_eq!(cursor.square(), square(0, 4));

    assert!(cursor.jump(b'g'));
    assert!(cursor.jump(b'6'));
    assert!(!cursor.jump(b'h'));
    assert!(!cursor.jump(b'7'));
    assert_eq!(cursor.square(), square(6, 5));
}
