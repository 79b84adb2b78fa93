//! Shows tic-tac-toe.

use slint::ComponentHandle;

use super::context::Context;
use super::convert::{Rows, seat_number};
use super::sound::Sound;
use super::stage::{Note, Stage};
use super::ui::{CellState, Remark, TictactoeView, WinningLine};
use crate::games::Game;
use crate::games::duel::{Duel, Transcript};
use crate::games::tictactoe::{Board, Cell, IllegalMove};
use crate::history::SavedPlay;

pub struct TictactoeStage {
    cells: Rows<CellState>,
    lines: Rows<WinningLine>,
}

impl Stage for TictactoeStage {
    type Board = Board;

    const GAME: Game = Game::Tictactoe;
    const PROGRESS: fn(Transcript) -> SavedPlay = SavedPlay::Tictactoe;
    const SOUND: Sound = Sound::Mark;
    const CURSOR: i32 = 4;
    const SIDE: i32 = 3;

    fn new(context: &Context) -> Self {
        let view = context.ui.global::<TictactoeView>();
        Self {
            cells: Rows::new(|rows| view.set_cells(rows)),
            lines: Rows::new(|rows| view.set_lines(rows)),
        }
    }

    fn move_at(index: usize) -> Option<Cell> {
        Cell::new(index)
    }

    fn explain(_: IllegalMove) -> Remark {
        Remark::Occupied
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, _: Note<Cell>) {
        let board = duel.position();
        self.cells.set(Cell::all().map(|cell| CellState {
            seat: seat_number(board.at(cell)),
            winning: board.winning_lines().any(|line| line.contains(&cell)),
        }));
        self.lines.set(board.winning_lines().map(WinningLine::from));
    }
}

impl From<[Cell; 3]> for WinningLine {
    fn from([from, _, to]: [Cell; 3]) -> Self {
        Self { from: from.index() as i32, to: to.index() as i32 }
    }
}
