//! What all the board games show, whether they are being played or studied.

use slint::ToSharedString;

use super::coach::Coach;
use super::stage::{Move, Stage};
use crate::app::shell::prelude::*;
use roundel_core::games::duel::{Duel, Position, Seat};

/// A game on its stage, with the squares and the move list that all the board games have.
pub struct Staged<S: Stage> {
    pub duel: Duel<S::Board>,
    /// A remark to the player, and the move that it is about.
    pub note: Option<(Remark, Move<S>)>,
    pub stage: S,
    pub coach: Coach<S>,
    mode: BoardMode,
    cursor: usize,
    squares: Rows<BoardSquare>,
    moves: Rows<ListedMove>,
}

impl<S: Stage> Staged<S> {
    pub fn new(duel: Duel<S::Board>, mode: BoardMode) -> Self {
        let (stage, coach, squares, moves) = Default::default();
        Self { duel, note: None, stage, coach, mode, cursor: S::CURSOR, squares, moves }
    }

    pub fn enter(&mut self, cx: &Context) {
        let view = cx.view::<BoardView>();
        view.set_mode(self.mode);
        view.set_has_views(S::HAS_VIEWS);
        view.set_squares(self.squares.model());
        view.set_moves(self.moves.model());
        view.set_counts(ModelRc::default());
        view.set_unranked(false);
        view.set_player("".into());
        view.set_tally(Tally::default());
        view.set_thinking(false);
        view.set_seconds(model([-1, -1]));
        view.set_offers_lesson(false);
        self.stage.enter(cx);
    }

    pub fn leave(&mut self, cx: &Context) {
        self.stage.leave(cx);
        self.coach.stop();
        cx.view::<StudyView>().set_values(ModelRc::default());
    }

    /// Deals with the cursor, the pointer and the view. Returns what is left for the controller.
    pub fn command(&mut self, cx: &mut Context, command: Command) -> Option<Command> {
        let (column, row) = (self.cursor % S::SIDE, self.cursor / S::SIDE);
        let step = |from: usize, by: i32| from.saturating_add_signed(by as isize).min(S::SIDE - 1);
        let is_about_the_view =
            matches!(command, Command::Point(..) | Command::Act(BoardAction::ChangeView));
        let was_demonstrating = !is_about_the_view && self.coach.stop();
        match command {
            // A press that ends a demonstration was aimed at another position.
            Command::Play(_) | Command::Act(BoardAction::ShowMe) if was_demonstrating => {
                cx.refresh();
                return None;
            }
            Command::Act(BoardAction::ShowMe) => self.coach.demonstrate(cx, &self.duel),
            Command::Point(phase, at) => {
                let square = self.stage.point(cx, phase, at)?;
                return self.command(cx, Command::Play(square));
            }
            Command::Play(square) => self.cursor = square,
            Command::Type(key @ b'a'..) => self.type_square((key - b'a').into(), row),
            Command::Type(key @ b'1'..) => self.type_square(column, (key - b'1').into()),
            Command::MoveCursor(right, down) => {
                self.cursor = S::SIDE * step(row, down) + step(column, right);
                self.note.take_if(|(remark, _)| *remark == Remark::Typed);
            }
            Command::Act(BoardAction::ChangeView) => {
                cx.session.change_settings(|it| it.flat_view ^= true)
            }
            _ => (),
        }
        cx.refresh();
        Some(command)
    }

    fn type_square(&mut self, column: usize, row: usize) {
        if column.max(row) < S::SIDE {
            self.cursor = row * S::SIDE + column;
            self.note = S::move_at(self.cursor).map(|typed| (Remark::Typed, typed));
        }
    }

    /// Each square's index, and the move on it.
    pub fn all_squares() -> impl Iterator<Item = (usize, Move<S>)> {
        (0..S::SIDE * S::SIDE).filter_map(|index| Some((index, S::move_at(index)?)))
    }

    /// The move on a square, if it is legal. Otherwise the player is told why it isn't.
    pub fn legal_move(&mut self, cx: &mut Context, square: usize) -> Option<Move<S>> {
        let chosen = S::move_at(square)?;
        let Err(illegal) = self.duel.position().play(chosen) else { return Some(chosen) };
        cx.play(Sound::Refusal);
        self.note = Some((S::explain(illegal), chosen));
        None
    }

    /// `otherwise` is the remark to show while there is no note. `is_open` lets a person move.
    pub fn show(&mut self, cx: &Context, otherwise: Remark, is_open: bool) {
        self.coach.show(cx, &self.duel);
        let (duel, is_game) =
            self.coach.demonstration().map_or((&self.duel, true), |line| (line, false));
        let (view, position) = (cx.view::<BoardView>(), duel.position());
        let name = |at: Option<Move<S>>| at.map(|at| at.to_shared_string()).unwrap_or_default();
        let (remark, about) = self.note.unzip();
        let remark = remark.unwrap_or(otherwise);
        let next = self.duel.next_move().filter(|_| self.mode == BoardMode::Review);
        let (is_open, ringed) = (is_open && is_game, about.filter(|_| is_game));
        let ring = match remark {
            Remark::Hint | Remark::ExactHint | Remark::Better | Remark::Answer => Ring::Hint,
            Remark::Occupied | Remark::FlipsNothing | Remark::OtherBoard | Remark::Wrong => {
                Ring::Refusal
            }
            _ => Ring::None,
        };
        let is_open = is_open && duel.turn().is_some();
        view.set_choice(Choice::Board(S::GAME, self.duel.setup()).to_view());
        view.set_turn(bridge::seat(duel.turn()));
        view.set_winner(bridge::seat(duel.winner()));
        view.set_is_on_time(duel.flagged().is_some());
        view.set_opening(S::opening(&self.duel).unwrap_or_default().into());
        view.set_is_open(is_open);
        view.set_remark(remark);
        view.set_is_refused(ring == Ring::Refusal);
        view.set_subject(name(about));
        view.set_last_move(name(duel.last_move()));
        view.set_next_move(name(next));
        view.set_cursor(self.cursor as i32);
        view.set_flat(cx.settings().flat_view);
        let mut squares = Vec::from_iter(Self::all_squares().map(|(_, square)| BoardSquare {
            name: name(Some(square)),
            seat: bridge::seat(S::owner(&position, square)),
            legal: position.play(square).is_ok(),
            is_open: is_open && position.play(square).is_ok(),
            ring: match ring {
                Ring::Hint | Ring::Refusal if ringed == Some(square) => ring,
                _ if self.coach.marks(square) => Ring::Mark,
                _ => Ring::None,
            },
            is_last: duel.last_move() == Some(square),
            is_next: is_game && next == Some(square),
            is_winning: false,
        }));
        self.stage.show(cx, duel, &mut squares);
        self.squares.set(squares);
        self.show_moves(&view, next.is_some());
    }

    fn show_moves(&self, view: &BoardView<'_>, marks_next: bool) {
        // A side that moves twice running leaves a pass in the other's column.
        let mut listed = Vec::new();
        for (ply, (seat, played)) in (1..).zip(self.duel.line()) {
            if (seat == Seat::First) != listed.len().is_multiple_of(2) {
                listed.push(ListedMove::default());
            }
            listed.push(ListedMove { name: played.to_shared_string(), ply });
        }
        let marked = (self.duel.ply() as i32 + i32::from(marks_next)).max(1);
        view.set_ply(self.duel.ply() as i32);
        view.set_current(listed.iter().position(|it| it.ply == marked).unwrap_or(0) as i32);
        self.moves.set(listed);
    }
}
