//! Shows Ultimate tic-tac-toe.

use super::stage::Stage;
use super::staged::Staged;
use super::tictactoe::winning_line;
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Seat};
use roundel_core::games::tictactoe::Cell;
use roundel_core::games::ultimate::{Board, IllegalMove, Square};

/// Adds the small boards to the squares.
#[derive(Default)]
pub struct UltimateStage {
    sends_to: Rows<i32>,
    boards: Rows<SmallBoard>,
    lines: Rows<WinningLine>,
}

impl Stage for UltimateStage {
    type Board = Board;

    const GAME: Game = Game::Ultimate;
    const SOUND: Sound = Sound::Mark;
    const SIDE: usize = 9;
    const CURSOR: usize = 40;

    fn move_at(index: usize) -> Option<Square> {
        Square::new(index)
    }

    fn owner(board: &Board, square: Square) -> Option<Seat> {
        board.at(square)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Taken { Remark::Occupied } else { Remark::OtherBoard }
    }

    /// A first game is guided: each rule is told when it first matters.
    fn tip(duel: &Duel<Board>) -> Option<usize> {
        let board = duel.position();
        let won = |board: &Board| {
            Cell::all().filter(|&small| board.owner(small) == duel.position().turn()).count()
        };
        let mut next = Staged::<Self>::all_squares().filter_map(|(_, at)| board.play(at).ok());
        match duel.ply() {
            0 => Some(0),
            1..=3 => Some(1),
            _ if next.any(|next| won(&next) > won(&board)) => Some(3),
            _ if board.open_boards().count() > 1 => Some(4),
            _ if won(&board) > 0 => Some(5),
            4..=9 => Some(2),
            _ => None,
        }
    }

    fn enter(&mut self, cx: &Context) {
        cx.view::<UltimateView>().set_sends_to(self.sends_to.model());
        cx.view::<UltimateView>().set_boards(self.boards.model());
        cx.view::<BoardView>().set_lines(self.lines.model());
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, _: &mut [BoardSquare]) {
        let board = duel.position();
        let bits = |next: Board| next.open_boards().map(|small| 1 << small.index()).sum();
        self.sends_to
            .set(Staged::<Self>::all_squares().map(|(_, at)| board.play(at).map_or(0, bits)));
        self.boards.set(Cell::all().map(|small| SmallBoard {
            owner: bridge::seat(board.owner(small)),
            open: board.open_boards().any(|open| open == small),
        }));
        self.lines.set(board.winning_lines().map(winning_line));
    }
}
