//! The game that is on the board, whether it is being played or studied.

use roundel_core::games::duel::{Duel, Position, Seat};
use slint::ToSharedString;

use super::coach::Coach;
use super::cursor::Cursor;
use super::facts;
use super::squares::{self, Highlights, name_of};
use super::stage::{Move, Stage};
use super::stopwatch::NO_CLOCK;
use crate::app::shell::prelude::*;

/// What the view takes for a grid that a move isn't drawn in.
const NO_NINTH: i32 = -1;

/// A remark to the player about a move in the current position.
#[derive(Clone, Copy)]
pub struct Note<M> {
    pub remark: Remark,
    pub about: M,
}

/// A game with all that shows it: its stage, its coach, the cursor, the squares and the move list.
pub struct ShownGame<S: Stage> {
    pub duel: Duel<S::Board>,
    pub note: Option<Note<Move<S>>>,
    pub stage: S,
    pub coach: Coach<S>,
    mode: BoardMode,
    cursor: Cursor<S>,
    squares: Rows<BoardSquare>,
    moves: Rows<ListedMove>,
}

impl<S: Stage> ShownGame<S> {
    pub fn new(duel: Duel<S::Board>, mode: BoardMode) -> Self {
        Self {
            duel,
            note: None,
            stage: S::default(),
            coach: Coach::default(),
            mode,
            cursor: Cursor::on(S::CURSOR),
            squares: Rows::default(),
            moves: Rows::default(),
        }
    }

    pub fn enter(&mut self, cx: &Context) {
        let view = cx.view::<BoardView>();
        view.set_mode(self.mode);
        view.set_has_views(S::HAS_VIEWS);
        view.set_squares(self.squares.model());
        view.set_moves(self.moves.model());

        // Not every board sets these, so another may have left them behind.
        view.set_counts(ModelRc::default());
        view.set_unranked(false);
        view.set_player("".into());
        view.set_people(ModelRc::default());
        view.set_tally(Tally::default());
        view.set_thinking(false);
        view.set_seconds(model([NO_CLOCK; 2]));
        view.set_offers_lesson(false);

        self.stage.enter(cx);
    }

    pub fn leave(&mut self, cx: &Context) {
        self.stage.leave(cx);
        self.coach.stop();
        cx.view::<StudyView>().set_values(ModelRc::default());
    }

    pub fn set_note(&mut self, remark: Remark, about: Move<S>) {
        self.note = Some(Note { remark, about });
    }

    /// Drops the note if it makes this remark.
    pub fn withdraw_note(&mut self, remark: Remark) {
        self.note.take_if(|note| note.remark == remark);
    }

    /// Deals with the cursor, the pointer and the view. Returns what is left for the controller.
    pub fn command(&mut self, cx: &mut Context, command: Command) -> Option<Command> {
        let is_about_the_view =
            matches!(command, Command::Point(..) | Command::Act(BoardAction::ChangeView));
        let was_demonstrating = if is_about_the_view { false } else { self.coach.stop() };

        if !matches!(command, Command::Type(_)) {
            self.cursor.stop_typing();
        }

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
            Command::Play(square) => self.cursor = Cursor::on(square),
            Command::Type(key) => self.type_key(key),
            Command::MoveCursor { right, down } => {
                self.cursor.step(right, down);
                self.withdraw_note(Remark::Typed);
            }
            Command::Act(BoardAction::ChangeView) => {
                cx.session.change_settings(|settings| settings.flat_view = !settings.flat_view);
            }
            _ => (),
        }

        cx.refresh();
        Some(command)
    }

    fn type_key(&mut self, key: u8) {
        if !self.cursor.jump(key) {
            return;
        }

        self.note = None;
        let position = self.duel.position();
        if self.cursor.typed_column().is_none()
            && let Some(typed) = S::move_at(&position, self.cursor.square())
            && position.play(typed).is_ok()
        {
            self.set_note(Remark::Typed, typed);
        }
    }

    /// The move that `square` plays, if it is legal. Otherwise the player is told why it isn't.
    pub fn legal_move(&mut self, cx: &mut Context, square: usize) -> Option<Move<S>> {
        let position = self.duel.position();
        let chosen = S::move_at(&position, square)?;
        match position.play(chosen) {
            Ok(_) => Some(chosen),
            Err(illegal) => {
                cx.play(Sound::Refusal);
                self.set_note(S::explain(illegal), chosen);
                None
            }
        }
    }

    /// Writes the game to the view.
    ///
    /// `remark` is shown unless there is a note. `may_move` says whether a person may move now.
    pub fn show(&mut self, cx: &Context, remark: Remark, may_move: bool) {
        let is_demonstrating = self.coach.demonstration().is_some();
        let is_open = may_move && !is_demonstrating && self.duel.turn().is_some();
        if !is_open {
            self.withdraw_note(Remark::Typed);
        }

        let view = cx.view::<BoardView>();
        view.set_is_open(is_open);
        view.set_cursor(self.cursor.square() as i32);
        view.set_flat(cx.settings().flat_view);

        self.coach.show(cx, &self.duel);
        self.show_state(&view);
        self.show_remark(&view, remark);
        self.show_squares(cx, is_open);
        self.show_moves(&view);
    }

    /// In a review, the move that was played from this position.
    fn next_move(&self) -> Option<Move<S>> {
        if self.mode == BoardMode::Review { self.duel.next_move() } else { None }
    }

    fn show_state(&self, view: &BoardView<'_>) {
        view.set_choice(Choice::Board(S::GAME, self.duel.setup()).to_view());
        view.set_opening(S::opening(&self.duel).unwrap_or_default().into());
        view.set_next_move(name_of(self.next_move()));

        let on_board = self.coach.demonstration().unwrap_or(&self.duel);
        view.set_turn(bridge::seat(on_board.turn()));
        view.set_winner(bridge::seat(on_board.winner()));
        view.set_is_on_time(on_board.flagged().is_some());
        view.set_last_move(name_of(on_board.last_move()));
    }

    fn show_remark(&self, view: &BoardView<'_>, without_note: Remark) {
        let column = self.cursor.typed_column();
        let remark = match self.note {
            Some(note) => note.remark,
            None if column.is_some() => Remark::Column,
            None => without_note,
        };

        view.set_typed_column(name_of(column));
        view.set_remark(remark);
        view.set_is_refused(ring_for(remark) == Some(Ring::Refusal));
        view.set_subject(name_of(self.note.map(|note| note.about)));
    }

    fn show_squares(&mut self, cx: &Context, is_open: bool) {
        let on_board = self.coach.demonstration().unwrap_or(&self.duel);
        let highlights = self.highlights();
        cx.view::<Commentary>().set_facts(facts::of::<S>(on_board, &highlights.marked));

        let mut squares = squares::describe::<S>(on_board, is_open, &highlights);
        self.stage.show(cx, on_board, &mut squares);
        self.squares.set(squares);
    }

    fn highlights(&self) -> Highlights {
        let marked = self.coach.marked_squares(&self.duel);
        let mut highlights = Highlights { marked, ..Highlights::default() };

        // The rest belong to the game's position, which a demonstration hides.
        if self.coach.demonstration().is_some() {
            return highlights;
        }

        let position = self.duel.position();
        highlights.next = self.next_move().map(|next| S::square_of(&position, next));
        if let Some(note) = self.note
            && let Some(ring) = ring_for(note.remark)
        {
            highlights.ringed = Some((S::square_of(&position, note.about), ring));
        }
        highlights
    }

    fn show_moves(&self, view: &BoardView<'_>) {
        let mut listed = Vec::new();
        for (ply, (seat, played)) in (1..).zip(self.duel.line()) {
            // The list has a column for each side. A side that has passed gets an empty entry.
            let column = if listed.len().is_multiple_of(2) { Seat::First } else { Seat::Second };
            if seat != column {
                listed
                    .push(ListedMove { seat: bridge::seat(Some(column)), ..ListedMove::default() });
            }

            let before = self.duel.position_at(ply as usize - 1);
            let ninths = S::ninths(S::square_of(&before, played));
            listed.push(ListedMove {
                name: played.to_shared_string(),
                ply,
                seat: bridge::seat(Some(seat)),
                board: ninths.board.map_or(NO_NINTH, |board| board as i32),
                cell: ninths.cell.map_or(NO_NINTH, |cell| cell as i32),
            });
        }

        // A review keeps the next move in view, and any other board the last.
        let ply = self.duel.ply() as i32;
        let in_view = if self.next_move().is_some() { ply + 1 } else { ply.max(1) };
        let current = listed.iter().position(|entry| entry.ply == in_view).unwrap_or(0);

        view.set_ply(ply);
        view.set_current(current as i32);
        self.moves.set(listed);
    }
}

/// The ring around the move that a remark is about.
fn ring_for(remark: Remark) -> Option<Ring> {
    match remark {
        Remark::Hint | Remark::ExactHint | Remark::Better | Remark::Answer => Some(Ring::Hint),
        Remark::Occupied | Remark::FlipsNothing | Remark::OtherBoard | Remark::Wrong => {
            Some(Ring::Refusal)
        }
        _ => None,
    }
}
