//! Shows Ultimate tic-tac-toe.

use roundel_core::games::duel::{Duel, Position, Seat};
use roundel_core::games::tictactoe::Cell;
use roundel_core::games::ultimate::{Board, IllegalMove, Square};

use super::facts::listing;
use super::squares;
use super::stage::{Ninths, Stage};
use super::tictactoe::winning_line;
use crate::app::shell::prelude::*;

// The places of the tips among the game's words, in `ui/state/catalog.slint`.
const TIP_GOAL: usize = 0;
const TIP_SENT_TO_BOARD: usize = 1;
const TIP_CELL_PICKS_BOARD: usize = 2;
const TIP_CAN_WIN_BOARD: usize = 3;
const TIP_FREE_CHOICE: usize = 4;
const TIP_HAS_WON_BOARD: usize = 5;

/// Adds the small boards to the squares.
#[derive(Default)]
pub struct UltimateStage {
    /// For each square, the small boards that a move there would open, with one bit for each.
    sends_to: Rows<i32>,
    boards: Rows<SmallBoard>,
    lines: Rows<WinningLine>,
}

impl Stage for UltimateStage {
    type Board = Board;

    const GAME: Game = Game::Ultimate;
    const SOUND: Sound = Sound::Mark;
    /// The centre.
    const CURSOR: usize = 40;

    fn move_at(_: &Board, square: usize) -> Option<Square> {
        Square::new(square)
    }

    fn square_of(_: &Board, square: Square) -> usize {
        square.index()
    }

    fn owner(board: &Board, square: usize) -> Option<Seat> {
        board.at(Square::new(square)?)
    }

    fn explain(illegal: IllegalMove) -> Remark {
        if illegal == IllegalMove::Taken { Remark::Occupied } else { Remark::OtherBoard }
    }

    /// A first game is guided: each rule is told when it first matters.
    fn tip(duel: &Duel<Board>) -> Option<usize> {
        let board = duel.position();
        let mover = board.turn()?;

        match duel.ply() {
            0 => Some(TIP_GOAL),
            1..=3 => Some(TIP_SENT_TO_BOARD),
            _ if can_win_a_board(&board, mover) => Some(TIP_CAN_WIN_BOARD),
            _ if board.open_boards().count() > 1 => Some(TIP_FREE_CHOICE),
            _ if boards_won(&board, mover) > 0 => Some(TIP_HAS_WON_BOARD),
            4..=9 => Some(TIP_CELL_PICKS_BOARD),
            _ => None,
        }
    }

    fn ninths(square: usize) -> Ninths {
        let square = Square::new(square);
        Ninths {
            board: square.map(|square| square.board.index()),
            cell: square.map(|square| square.cell.index()),
        }
    }

    fn add_facts(duel: &Duel<Board>, facts: &mut Facts) {
        let board = duel.position();
        let won_by = |seat| {
            let won = Cell::all().filter(|&small| board.owner(small) == Some(seat));
            listing(won.map(name_of_board))
        };

        facts.has_boards = true;
        facts.wins_board = duel.last_move().is_some_and(|last| board.owner(last.board).is_some());
        facts.open_boards = listing(board.open_boards().map(name_of_board));
        facts.first_boards = won_by(Seat::First);
        facts.second_boards = won_by(Seat::Second);
    }

    fn enter(&mut self, cx: &Context) {
        let view = cx.view::<UltimateView>();
        view.set_sends_to(self.sends_to.model());
        view.set_boards(self.boards.model());
        cx.view::<BoardView>().set_lines(self.lines.model());
    }

    fn show(&mut self, _: &Context, duel: &Duel<Board>, _: &mut [BoardSquare]) {
        let board = duel.position();
        let all_squares = squares::all::<Self>().filter_map(Square::new);
        self.sends_to.set(all_squares.map(|square| boards_opened_by(&board, square)));
        self.boards.set(Cell::all().map(|small| SmallBoard {
            owner: bridge::seat(board.owner(small)),
            open: board.open_boards().any(|open| open == small),
        }));
        self.lines.set(board.winning_lines().map(winning_line));
    }
}

/// Names a small board by its first and last squares, such as `a1–c3`.
fn name_of_board(board: Cell) -> String {
    let corners = [Cell::all().next(), Cell::all().last()];
    let names: Vec<_> =
        corners.into_iter().flatten().map(|cell| Square { board, cell }.to_string()).collect();
    names.join("–")
}

fn boards_won(board: &Board, seat: Seat) -> usize {
    Cell::all().filter(|&small| board.owner(small) == Some(seat)).count()
}

fn can_win_a_board(board: &Board, mover: Seat) -> bool {
    let won = boards_won(board, mover);
    board.moves().any(|square| board.play(square).is_ok_and(|next| boards_won(&next, mover) > won))
}

/// The small boards that are open after a move, with one bit for each. An illegal move opens none.
fn boards_opened_by(board: &Board, square: Square) -> i32 {
    match board.play(square) {
        Ok(next) => next.open_boards().map(|small| 1 << small.index()).sum(),
        Err(_) => 0,
    }
}
