//! Shows Ultimate tic-tac-toe.

use slint::{ComponentHandle, ToSharedString};

use super::context::Context;
use super::convert::{Rows, seat_number};
use super::sound::Sound;
use super::stage::{Note, Stage};
use super::ui::{Remark, SmallBoard, UltimateCell, UltimateView, WinningLine};
use crate::games::Game;
use crate::games::duel::{Duel, Position, Transcript};
use crate::games::tictactoe::Cell;
use crate::games::ultimate::{Board, IllegalMove, Square};
use crate::history::SavedPlay;

pub struct UltimateStage {
    cells: Rows<UltimateCell>,
    boards: Rows<SmallBoard>,
    lines: Rows<WinningLine>,
}

impl Stage for UltimateStage {
    type Board = Board;

    const GAME: Game = Game::Ultimate;
    const PROGRESS: fn(Transcript) -> SavedPlay = SavedPlay::Ultimate;
    const SOUND: Sound = Sound::Mark;
    const CURSOR: i32 = 40;
    const SIDE: i32 = 9;

    fn new(context: &Context) -> Self {
        let view = context.ui.global::<UltimateView>();
        Self {
            cells: Rows::new(|rows| view.set_cells(rows)),
            boards: Rows::new(|rows| view.set_boards(rows)),
            lines: Rows::new(|rows| view.set_lines(rows)),
        }
    }

    fn move_at(index: usize) -> Option<Square> {
        Square::new(index)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Taken { Remark::Occupied } else { Remark::OtherBoard }
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, _: Note<Square>) {
        let board = duel.position();
        self.cells.set((0..81).flat_map(Square::new).map(|square| {
            let next = board.play(square).ok();
            let open_after = next.iter().flat_map(Board::open_boards);
            UltimateCell {
                name: square.to_shared_string(),
                seat: seat_number(board.at(square)),
                legal: next.is_some(),
                sends_to: open_after.map(|board| 1 << board.index()).sum(),
            }
        }));
        self.boards.set(Cell::all().map(|small| SmallBoard {
            owner: seat_number(board.owner(small)),
            open: board.open_boards().any(|open| open == small),
        }));
        self.lines.set(board.winning_lines().map(WinningLine::from));
    }
}
