//! The square that the keyboard is on.

use std::marker::PhantomData;

use super::stage::Stage;

/// A place on the board of `S`.
pub struct Cursor<S> {
    column: usize,
    row: usize,
    /// The letter of a column that has been typed, until its row is.
    typed_column: Option<char>,
    stage: PhantomData<S>,
}

impl<S: Stage> Cursor<S> {
    pub fn on(square: usize) -> Self {
        Self {
            column: square % S::INFO.columns,
            row: square / S::INFO.columns,
            typed_column: None,
            stage: PhantomData,
        }
    }

    pub fn square(&self) -> usize {
        self.row * S::INFO.columns + self.column
    }

    pub fn typed_column(&self) -> Option<char> {
        self.typed_column
    }

    /// Gives up a square that is half typed.
    pub fn stop_typing(&mut self) {
        self.typed_column = None;
    }

    /// Moves by so many squares, and stops at the edges.
    pub fn step(&mut self, right: i32, down: i32) {
        self.column = self.column.saturating_add_signed(right as isize).min(S::INFO.columns - 1);
        self.row = self.row.saturating_add_signed(down as isize).min(S::INFO.rows - 1);
    }

    /// Goes to the column of a letter, or to the row of a digit. Returns whether the board has it.
    pub fn jump(&mut self, key: u8) -> bool {
        let mut column = self.column;
        let mut row = self.row;
        match key {
            b'a'..=b'z' => column = usize::from(key - b'a'),
            b'1'..=b'9' => row = usize::from(key - b'1'),
            _ => return false,
        }

        let is_on_board = column < S::INFO.columns && row < S::INFO.rows;
        if is_on_board {
            self.column = column;
            self.row = row;
            self.typed_column = key.is_ascii_lowercase().then_some(char::from(key));
        }
        is_on_board
    }
}
