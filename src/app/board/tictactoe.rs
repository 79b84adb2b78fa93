//! Shows tic-tac-toe.

use super::stage::Stage;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Seat};
use roundel_core::games::tictactoe::{Board, Cell, IllegalMove};

/// Adds the winning lines to the squares.
#[derive(Default)]
pub struct TictactoeStage {
    lines: Rows<WinningLine>,
}

impl Stage for TictactoeStage {
    type Board = Board;

    const GAME: Game = Game::Tictactoe;
    const SOUND: Sound = Sound::Mark;
    const SIDE: usize = 3;
    const CURSOR: usize = 4;

    fn move_at(index: usize) -> Option<Cell> {
        Cell::new(index)
    }

    fn owner(board: &Board, cell: Cell) -> Option<Seat> {
        board.at(cell)
    }

    fn explain(_: IllegalMove) -> Remark {
        Remark::Occupied
    }

    fn enter(&mut self, cx: &Context) {
        cx.view::<BoardView>().set_lines(self.lines.model());
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, squares: &mut [BoardSquare]) {
        let board = duel.position();
        board.winning_lines().flatten().for_each(|cell| squares[cell.index()].is_winning = true);
        self.lines.set(board.winning_lines().map(winning_line));
    }
}

pub fn winning_line([from, _, to]: [Cell; 3]) -> WinningLine {
    WinningLine { from: from.index() as i32, to: to.index() as i32 }
}
