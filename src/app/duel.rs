//! The controller that the board games share.

use std::time::Duration;

use slint::{ComponentHandle, Model, SharedString, ToSharedString};

use super::context::Context;
use super::convert::{self, Rows, seat_number};
use super::director::Controller;
use super::handle::Handle;
use super::sound::Sound;
use super::ui::{AppWindow, Choice, DuelView, MoveRow, NoticeId, Remark, Verdict};
use super::verdict;
use crate::duel::{Duel, Hint, Opponent, Position, Search, Seat, Transcript};
use crate::random;
use crate::store::{self, Game, GameResult, Outcome, Play, Progress, Save, Ticket};

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// Long enough to read that one has to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

pub type Move<S> = <<S as Stage>::Board as Position>::Move;

/// How one board game is shown.
pub trait Stage: 'static {
    type Board: Position;

    const GAME: Game;
    const PROGRESS: fn(Transcript) -> Progress;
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

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Play(usize),
    Undo,
    Redo,
    Hint,
    /// Part of a square's name, or `None` when the arrows have moved the cursor.
    Type(Option<u8>),
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<DuelView>();
    view.on_play(
        forward!(handle, |director, index| director.command(Command::Play(index as usize)))
    );
    view.on_undo(forward!(handle, |director| director.command(Command::Undo)));
    view.on_redo(forward!(handle, |director| director.command(Command::Redo)));
    view.on_hint(forward!(handle, |director| director.command(Command::Hint)));
    view.on_type(
        forward!(handle, |director, key| director.command(Command::Type(key.bytes().next())))
    );
    view.on_is_coordinate(|key, side| {
        key.len() == 1 && key.bytes().any(|key| coordinate(key, side).is_some())
    });
}

/// The column that a letter names, or the row that a digit does.
fn coordinate(key: u8, side: i32) -> Option<i32> {
    let first = if key.is_ascii_digit() { b'1' } else { b'a' };
    key.checked_sub(first).map(i32::from).filter(|&place| place < side)
}

/// A search for the current position. Whatever changes the position drops it.
enum Thought<M> {
    Reply { search: Search<M>, due: Duration },
    Hint(Search<Hint<M>>),
}

pub struct DuelController<S: Stage> {
    pub stage: S,
    duel: Duel<S::Board>,
    ticket: Ticket,
    thought: Option<Thought<Move<S>>>,
    note: Note<Move<S>>,
    rows: Rows<MoveRow>,
}

impl<S: Stage> DuelController<S> {
    /// Continues the saved game, or starts one.
    pub fn new(context: &mut Context, chosen_seed: Option<u64>) -> Self {
        let resume =
            |save: &Save| Some((Duel::resume(save.progress.transcript()?).ok()?, save.ticket));
        let (duel, ticket) = context.ledger.save(S::GAME).and_then(resume).unwrap_or_else(|| {
            let seed = chosen_seed.unwrap_or_else(random::fresh_seed);
            (Duel::new(context.settings.setup(S::GAME), seed), Ticket::new(chosen_seed.is_none()))
        });
        let view = context.ui.global::<DuelView>();
        view.set_choice(Choice::of_board(S::GAME, duel.setup()));
        view.set_counts(convert::model([]));
        view.set_cursor(S::CURSOR);
        view.set_size(S::SIDE);
        view.set_unranked(false);
        let rows = Rows::new(|rows| view.set_rows(rows));
        let mut controller =
            Self { stage: S::new(context), duel, ticket, thought: None, note: None, rows };
        controller.next_turn(context);
        controller
    }

    pub fn play(&mut self, context: &mut Context, chosen: Move<S>) {
        if !self.is_persons_turn() {
            return;
        }
        if let Err(illegal) = self.duel.play(chosen) {
            context.play(Sound::Refusal);
            return self.remark(context, Some((S::explain(illegal), chosen)));
        }
        self.ticket.count(context.device);
        context.notices.withdraw(&context.ui, &[NoticeId::Replaced]);
        context.ui.global::<DuelView>().set_unranked(false);
        self.moved(context);
    }

    fn remark(&mut self, context: &mut Context, note: Note<Move<S>>) {
        self.note = note;
        self.refresh(context);
    }

    fn is_persons_turn(&self) -> bool {
        self.duel.position().turn().is_some() && self.duel.computer_to_move().is_none()
    }

    fn moved(&mut self, context: &mut Context) {
        context.play(S::SOUND);
        if self.duel.passed().is_some() {
            context.play(Sound::Pass);
        }
        self.changed(context);
    }

    fn changed(&mut self, context: &mut Context) {
        if self.duel.position().turn().is_some() {
            self.keep(context);
        }
        self.next_turn(context);
    }

    fn keep(&self, context: &mut Context) {
        let progress = S::PROGRESS(self.duel.transcript());
        context.ledger.keep(Save { ticket: self.ticket, progress });
    }

    fn next_turn(&mut self, context: &mut Context) {
        let (position, mut random) = (self.duel.position(), self.duel.random());
        self.thought = self.duel.computer_to_move().and_then(|level| {
            let think = move |cancel: &_| position.reply(level, &mut random, cancel);
            let pause = if self.duel.passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
            let due = context.now() + pause;
            context.wake_at(due);
            Some(Thought::Reply { search: Search::start(think, context.waker())?, due })
        });
        let verdict = context.ui.global::<Verdict>();
        if position.turn().is_none() {
            verdict::finish(context, self.result(context));
        } else if verdict.get_shown() {
            verdict.set_shown(false);
            context.shell().invoke_refocus();
        }
        self.remark(context, None);
    }

    fn result(&self, context: &Context) -> GameResult {
        let (position, setup) = (self.duel.position(), self.duel.setup());
        let [player, friend] = context.names();
        GameResult {
            id: self.ticket.id,
            game: S::GAME,
            finished: store::now(),
            player,
            friend: (setup.opponent == Opponent::Friend).then_some(friend),
            outcome: match position.winner() {
                None => Outcome::Draw,
                Some(seat) if seat == setup.player() => Outcome::Win,
                Some(_) => Outcome::Loss,
            },
            score: position.lead(setup.player()),
            ranked: self.ticket.ranked,
            input: self.ticket.device(),
            play: Play::Board(self.duel.transcript()),
        }
    }

    /// Help of any kind takes a game out of the rankings, and the first time says so.
    fn accept_help(&mut self, context: &Context) {
        let is_stored = context.ledger.archive().has_finished(self.ticket.id);
        let was_ranked = std::mem::replace(&mut self.ticket.ranked, false);
        context.ui.global::<DuelView>().set_unranked(was_ranked && !is_stored);
    }

    fn seek_hint(&mut self, context: &mut Context) {
        self.accept_help(context);
        self.keep(context);
        let (position, mut random) = (self.duel.position(), self.duel.random());
        let think = move |cancel: &_| position.hint(&mut random, cancel);
        self.thought = Search::start(think, context.waker()).map(Thought::Hint);
        self.remark(context, None);
    }

    fn type_key(&mut self, context: &mut Context, key: Option<u8>) {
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
            self.remark(context, S::move_at(cursor as usize).map(|typed| (Remark::Typed, typed)));
        } else if matches!(self.note, Some((Remark::Typed, _))) {
            self.remark(context, None);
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
        view.set_current_row(
            cells.iter().position(|&(_, at)| at == ply.max(1)).unwrap_or(0) as i32 / 2,
        );
        view.set_last_move(self.duel.last_move().map(|m| m.to_shared_string()).unwrap_or_default());
    }
}

impl<S: Stage> Controller for DuelController<S> {
    fn refresh(&mut self, context: &mut Context) {
        let (view, position) = (context.ui.global::<DuelView>(), self.duel.position());
        view.set_names(convert::model(context.names().map(SharedString::from)));
        view.set_turn(seat_number(position.turn()));
        view.set_winner(seat_number(position.winner().filter(|_| position.turn().is_none())));
        view.set_thinking(self.duel.computer_to_move().is_some());
        view.set_can_undo(self.duel.can_undo());
        view.set_can_redo(self.duel.can_redo());
        view.set_subject(self.note.map(|(_, about)| about.to_shared_string()).unwrap_or_default());
        let is_novice = !context.settings.learned.contains(&S::GAME) && !self.duel.can_undo();
        view.set_remark(match self.note {
            Some((remark, _)) => remark,
            None if matches!(self.thought, Some(Thought::Hint(_))) => Remark::SeekingHint,
            None if self.duel.passed().is_some() => Remark::Passed,
            None if is_novice && self.is_persons_turn() => Remark::Tip,
            None => Remark::None,
        });
        self.show_moves(&view);
        self.stage.show(context, &self.duel, self.note);
    }

    fn wake(&mut self, context: &mut Context) {
        match &self.thought {
            Some(Thought::Reply { due, .. }) if context.now() < *due => context.wake_at(*due),
            Some(Thought::Reply { search, .. }) => {
                if let Some(Ok(())) = search.answer().map(|reply| self.duel.play(reply)) {
                    self.moved(context);
                }
            }
            Some(Thought::Hint(search)) => {
                if let Some(Hint { best, exact_lead }) = search.answer() {
                    self.thought = None;
                    context.ui.global::<DuelView>().set_exact_lead(exact_lead.unwrap_or_default());
                    let remark = exact_lead.map_or(Remark::Hint, |_| Remark::ExactHint);
                    self.remark(context, Some((remark, best)));
                }
            }
            None => (),
        }
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        if context.shell().get_sheet() != super::ui::SheetId::None {
            return;
        }
        match command {
            Command::Play(index) => {
                S::move_at(index).into_iter().for_each(|m| self.play(context, m))
            }
            Command::Undo if self.duel.can_undo() => {
                self.accept_help(context);
                self.duel.undo();
                self.changed(context);
            }
            Command::Redo if self.duel.can_redo() => {
                self.duel.redo();
                self.moved(context);
            }
            Command::Type(key) => self.type_key(context, key),
            Command::Hint if self.is_persons_turn() => self.seek_hint(context),
            _ => (),
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.stage.leave(context);
    }
}
