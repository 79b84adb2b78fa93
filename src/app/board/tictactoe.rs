//! Shows tic-tac-toe.

use roundel_core::games::duel::{Duel, Seat};
use roundel_core::games::tictactoe::{Board, Cell, IllegalMove};

use super::stage::{Ninths, Stage};
use crate::app::shell::prelude::*;

/// Adds the winning lines to the squares.
#[derive(Default)]
pub struct TictactoeStage {
    lines: Rows<WinningLine>,
}

impl Stage for TictactoeStage {
    type Board = Board;

    const GAME: Game = Game::Tictactoe;
    const SOUND: Sound = Sound::Mark;
    /// The centre.
    const CURSOR: usize = 4;

    fn move_at(_: &Board, square: usize) -> Option<Cell> {
        Cell::new(square)
    }

    fn square_of(_: &Board, cell: Cell) -> usize {
        cell.index()
    }

    fn owner(board: &Board, square: usize) -> Option<Seat> {
        board.at(Cell::new(square)?)
    }

    fn explain(_: IllegalMove) -> Remark {
        Remark::Occupied
    }

    fn ninths(square: usize) -> Ninths {
        Ninths { board: None, cell: Some(square) }
    }

    fn enter(&mut self, cx: &Context) {
        cx.view::<BoardView>().set_lines(self.lines.model());
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, squares: &mut [BoardSquare]) {
        let board = duel.position();
        for cell in board.winning_lines().flatten() {
            squares[cell.index()].is_winning = true;
        }
        self.lines.set(board.winning_lines().map(winning_line));
    }
}

/// Three in a row, as the view takes it: by its two ends.
pub fn winning_line([from, _, to]: [Cell; 3]) -> WinningLine {
    WinningLine { from: from.index() as i32, to: to.index() as i32 }
}
