//! How a board game is shown, whether it is being played, reviewed or practised.

use crate::history::SavedPlay;
use slint::{ComponentHandle, Model, SharedString, ToSharedString};

use super::context::Context;
use super::convert::{self, Rows, seat_number};
use super::sound::Sound;
use super::ui::{Choice, DuelMode, DuelView, MoveRow, Remark};
use crate::games::Game;
use crate::games::duel::{Duel, Position, Reviewable, Seat, Transcript};

/// Evaluates `$body` with `$stage` as the type that shows `$game`, or `$otherwise` for Hit UFO.
macro_rules! with_stage {
    ($game:expr, |$stage:ident| $body:expr, $otherwise:expr) => {
        match $game {
            $crate::games::Game::Tictactoe => {
                type $stage = $crate::app::tictactoe::TictactoeStage;
                $body
            }
            $crate::games::Game::Ultimate => {
                type $stage = $crate::app::ultimate::UltimateStage;
                $body
            }
            $crate::games::Game::Reversi => {
                type $stage = $crate::app::reversi::ReversiStage;
                $body
            }
            $crate::games::Game::Ufo => $otherwise,
        }
    };
}

pub type Move<S> = <<S as Stage>::Board as Position>::Move;

/// How one board game is shown.
pub trait Stage: 'static {
    type Board: Reviewable;

    const GAME: Game;
    const PROGRESS: fn(Transcript) -> SavedPlay;
    const SOUND: Sound;
    /// Where the keyboard starts.
    const CURSOR: i32;
    /// How many squares there are along each side of the board.
    const SIDE: i32;

    fn new(context: &Context) -> Self;

    /// The move that the view calls `index`.
    fn move_at(index: usize) -> Option<Move<Self>>;

    fn explain(illegal: <Self::Board as Position>::Illegal) -> Remark;

    /// Shows the game as it stands, moving there from what was shown before.
    fn show(&mut self, context: &Context, duel: &Duel<Self::Board>, note: Note<Move<Self>>);

    fn frame(&mut self, _context: &Context) -> bool {
        false
    }

    fn leave(&mut self, _context: &Context) {}
}

/// A remark to the player, and the move that it is about.
pub type Note<M> = Option<(Remark, M)>;

/// The column that a letter names, or the row that a digit does.
pub fn coordinate(key: u8, side: i32) -> Option<i32> {
    let first = if key.is_ascii_digit() { b'1' } else { b'a' };
    key.checked_sub(first).map(i32::from).filter(|&place| place < side)
}

/// A game on its stage, with the panel that all the board games have.
pub struct Staged<S: Stage> {
    pub stage: S,
    pub duel: Duel<S::Board>,
    pub note: Note<Move<S>>,
    rows: Rows<MoveRow>,
}

impl<S: Stage> Staged<S> {
    pub fn new(context: &Context, duel: Duel<S::Board>, mode: DuelMode) -> Self {
        let view = context.ui.global::<DuelView>();
        view.set_mode(mode);
        view.set_counts(convert::model([]));
        view.set_cursor(S::CURSOR);
        view.set_size(S::SIDE);
        view.set_unranked(false);
        view.set_thinking(false);
        Self {
            stage: S::new(context),
            duel,
            note: None,
            rows: Rows::new(|rows| view.set_rows(rows)),
        }
    }

    /// `otherwise` is the remark to show while there is no note. `is_open` lets a person move.
    pub fn show(&mut self, context: &Context, otherwise: Remark, is_open: bool) {
        let (view, position) = (context.ui.global::<DuelView>(), self.duel.position());
        view.set_choice(Choice::of_board(S::GAME, self.duel.setup()));
        view.set_turn(seat_number(position.turn()));
        view.set_winner(seat_number(position.winner().filter(|_| position.turn().is_none())));
        view.set_is_open(is_open && position.turn().is_some());
        view.set_subject(self.note.map(|(_, about)| about.to_shared_string()).unwrap_or_default());
        view.set_remark(self.note.map_or(otherwise, |(remark, _)| remark));
        let next = self.duel.next_move().filter(|_| view.get_mode() == DuelMode::Review);
        view.set_next_move(next.map(|next| next.to_shared_string()).unwrap_or_default());
        self.show_moves(&view);
        self.stage.show(context, &self.duel, self.note);
    }

    /// A letter moves the cursor to its column, and a digit to its row. No key takes the note back.
    pub fn type_key(&mut self, context: &Context, key: Option<u8>) {
        let view = context.ui.global::<DuelView>();
        let (column, row) = (view.get_cursor() % S::SIDE, view.get_cursor() / S::SIDE);
        let cursor = key.and_then(|key| {
            let place = coordinate(key, S::SIDE)?;
            Some(if key.is_ascii_digit() {
                place * S::SIDE + column
            } else {
                row * S::SIDE + place
            })
        });
        if let Some(cursor) = cursor {
            view.set_cursor(cursor);
            self.note = S::move_at(cursor as usize).map(|typed| (Remark::Typed, typed));
        } else if matches!(self.note, Some((Remark::Typed, _))) {
            self.note = None;
        }
    }

    fn show_moves(&self, view: &DuelView<'_>) {
        // A side that moves twice running leaves a pass in the other's column.
        let mut cells: Vec<(SharedString, i32)> = Vec::new();
        for (ply, (seat, played)) in (1..).zip(self.duel.line()) {
            if (seat == Seat::First) != cells.len().is_multiple_of(2) {
                cells.push(Default::default());
            }
            cells.push((played.to_shared_string(), ply));
        }
        let ply = self.duel.ply() as i32;
        let old_rows = view.get_rows();
        self.rows.set(cells.chunks(2).enumerate().map(|(index, row)| {
            let moves = || row.iter().map(|(text, _)| text.clone());
            let unchanged = old_rows.row_data(index).filter(|old| old.moves.iter().eq(moves()));
            unchanged.unwrap_or_else(|| MoveRow {
                moves: convert::model(moves()),
                plies: convert::model(row.iter().map(|&(_, ply)| ply)),
            })
        }));
        view.set_ply(ply);
        let marked = ply + i32::from(!view.get_next_move().is_empty());
        view.set_current_row(
            cells.iter().position(|&(_, at)| at == marked.max(1)).unwrap_or(0) as i32 / 2,
        );
        view.set_last_move(self.duel.last_move().map(|m| m.to_shared_string()).unwrap_or_default());
    }
}
