//! Plays a board game.

use std::time::Duration;

use roundel_core::jobs::{ExplainedHint, Reply, Suggest};
use roundel_core::session::{Begin, Elsewhere, Ending, LiveGame};

use super::coach::Advice;
use super::party;
use super::shown_game::ShownGame;
use super::stage::{Move, Stage};
use super::stopwatch::{self, Stopwatch};
use crate::app::shell::prelude::*;
use crate::app::shell::verdict;

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// After a pass it waits long enough for the player to read about it.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

/// A game in play. Whatever changes the position drops its searches.
pub struct Playing<S: Stage> {
    shown: ShownGame<S>,
    live: LiveGame,
    /// The search for the computer's move.
    reply: Option<Task<Move<S>>>,
    /// The earliest time at which the computer's move is shown.
    reply_due: Duration,
    hint: Option<Task<ExplainedHint<Move<S>>>>,
    /// The final lead that the last hint promised, if it was exact.
    exact_lead: i32,
    stopwatch: Stopwatch,
    /// A new player is offered the first lesson until they move.
    offers_lesson: bool,
    /// Help has just taken the game out of the rankings, and the player should be told.
    is_newly_unranked: bool,
    ending: Option<Ending>,
}

impl<S: Stage> Playing<S> {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        let (live, duel) = cx.session.open_board_game(S::GAME, begin);
        let profile = cx.session.profile();
        let is_new = profile.lessons.is_none() && !profile.learned.contains(&S::GAME);

        Self {
            shown: ShownGame::new(duel, BoardMode::Play),
            live,
            reply: None,
            reply_due: Duration::ZERO,
            hint: None,
            exact_lead: 0,
            stopwatch: Stopwatch::default(),
            offers_lesson: is_new && !S::GAME.info().lessons.is_empty(),
            is_newly_unranked: false,
            ending: None,
        }
    }

    fn is_persons_turn(&self) -> bool {
        self.shown.duel.turn().is_some() && self.shown.duel.computer_to_move().is_none()
    }

    /// Whether the computer is to move, but its search has failed.
    fn is_stalled(&self) -> bool {
        self.shown.duel.computer_to_move().is_some() && self.reply.is_none()
    }

    fn save(&mut self, cx: &mut Context) {
        cx.session.save_board_game(&mut self.live, &self.shown.duel);
    }

    /// Charges the time that has passed, which may end the game. A refresh restarts the clock.
    fn stop_clock(&mut self, cx: &mut Context) {
        if self.shown.duel.clock.is_some() {
            cx.refresh();
        }

        let has_run_out = self.stopwatch.stop(cx, &mut self.shown.duel);
        if has_run_out {
            self.begin_turn(cx);
        }
    }

    /// Plays a person's move.
    fn play(&mut self, cx: &mut Context, square: usize) {
        let Some(chosen) = self.shown.legal_move(cx, square) else { return };
        if self.shown.duel.play(chosen).is_ok() {
            self.live.attempt.count(cx.device());
            self.is_newly_unranked = false;
            self.offers_lesson = false;
            cx.notices.withdraw(&[NoticeId::Replaced]);
            self.after_move(cx);
        }
    }

    fn after_move(&mut self, cx: &mut Context) {
        cx.play(S::SOUND);
        if self.shown.duel.passed().is_some() {
            cx.play(Sound::Pass);
        }
        self.save(cx);
        self.begin_turn(cx);
    }

    /// Drops what belonged to the last position. Then starts the computer, or ends the game.
    fn begin_turn(&mut self, cx: &mut Context) {
        self.shown.note = None;
        self.shown.coach.advise(None);
        self.hint = None;
        self.reply = None;

        if let Some(level) = self.shown.duel.computer_to_move() {
            self.seek_reply(cx, level);
        }

        if self.shown.duel.turn().is_none() {
            let ending = cx.session.finish_board_game(&mut self.live, &self.shown.duel);
            verdict::sound(cx, &ending);
            self.ending = Some(ending);
        } else if self.ending.is_some() {
            // An undo has reopened the game, so the board takes the focus from the verdict.
            self.ending = None;
            cx.view::<Shell>().invoke_refocus();
        }
    }

    fn seek_reply(&mut self, cx: &Context, level: u8) {
        let duel = &self.shown.duel;
        let pause = if duel.passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
        self.reply_due = cx.now() + pause;
        cx.wake_at(self.reply_due);

        let job = Reply { position: duel.position(), level, random: duel.random() };
        self.reply = Some(Task::run(cx.waker(), job));
    }

    /// Plays the computer's move, once it is found and its pause is over.
    fn take_reply(&mut self, cx: &mut Context) {
        if self.reply.is_some() && cx.now() < self.reply_due {
            cx.wake_at(self.reply_due);
        } else if let Some(reply) = cx.take(&mut self.reply)
            && self.shown.duel.play(reply).is_ok()
        {
            self.after_move(cx);
        }
    }

    /// Whether help would cost the game its ranking. A result that is already stored keeps its own.
    fn is_ranking_at_stake(&self, cx: &Context) -> bool {
        let attempt = &self.live.attempt;
        attempt.ranked && !cx.session.archive().has_finished(attempt.id)
    }

    /// Help of any kind takes a game out of the rankings.
    fn accept_help(&mut self, cx: &Context) {
        self.is_newly_unranked = self.is_ranking_at_stake(cx);
        self.live.attempt.ranked = false;
    }

    /// In a ranked game, the player must first agree to leave the rankings.
    fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.live.attempt.ranked {
            cx.open_sheet(SheetId::Hint);
        } else {
            self.seek_hint(cx);
        }
    }

    fn seek_hint(&mut self, cx: &mut Context) {
        self.accept_help(cx);
        self.save(cx);
        self.shown.note = None;
        self.shown.coach.advise(None);

        let job =
            Suggest { position: self.shown.duel.position(), random: self.shown.duel.random() };
        self.hint = Some(Task::run(cx.waker(), job));
    }

    fn take_hint(&mut self, cx: &mut Context) {
        let Some((hint, explanation)) = cx.take(&mut self.hint) else { return };

        let remark = if hint.exact_lead.is_some() { Remark::ExactHint } else { Remark::Hint };
        self.shown.set_note(remark, hint.best);
        self.exact_lead = hint.exact_lead.unwrap_or_default();

        let ply = self.shown.duel.ply();
        self.shown.coach.advise(Some(Advice { ply, explanation, best: None }));
    }

    fn ask_to_undo(&mut self, cx: &mut Context) {
        if self.is_ranking_at_stake(cx) {
            cx.open_sheet(SheetId::Undo);
        } else {
            self.undo(cx);
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        self.accept_help(cx);
        self.shown.duel.undo();
        self.save(cx);
        self.begin_turn(cx);
    }

    fn redo(&mut self, cx: &mut Context) {
        self.shown.duel.redo();
        self.after_move(cx);
    }

    fn play_again(&self, cx: &mut Context) {
        let is_rematch = cx.session.save_rematch(&self.live, &self.shown.duel);
        let start = if is_rematch { Start::Continue } else { Start::NEW };
        cx.go(Route::Play(S::GAME, start));
    }

    fn review(&self, cx: &mut Context) {
        let duel = &self.shown.duel;
        let names = cx.session.party_after(&self.live, duel).names();
        let subject = Subject::of(S::GAME, self.live.attempt.id, duel.transcript(), names);
        cx.go(Route::Review(subject.into()));
    }

    /// The tip for a player who hasn't learned the game yet.
    fn tip(&self, cx: &Context) -> Option<usize> {
        let is_novice = !cx.session.profile().learned.contains(&S::GAME);
        if is_novice && self.is_persons_turn() { S::tip(&self.shown.duel) } else { None }
    }

    /// What the line above the board says while there is no note.
    fn remark(&self, has_tip: bool) -> Remark {
        if self.hint.is_some() {
            Remark::SeekingHint
        } else if self.is_stalled() {
            Remark::Stalled
        } else if self.shown.duel.passed().is_some() {
            Remark::Passed
        } else if has_tip {
            Remark::Tip
        } else {
            Remark::None
        }
    }
}

impl<S: Stage> Controller for Playing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.shown.enter(cx);

        // A profile with a list of lessons, even an empty one, isn't offered the first again.
        if self.offers_lesson {
            cx.session.change_profile(|profile| {
                profile.lessons.get_or_insert_default();
            });
        }

        if self.ending.is_none() {
            self.begin_turn(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let duel = &self.shown.duel;
        party::show(cx, &cx.session.party_after(&self.live, duel), duel.setup());
        if self.shown.coach.demonstration().is_none() {
            self.stopwatch.start(cx, duel);
        }

        let tip = self.tip(cx);
        let view = cx.view::<BoardView>();
        view.set_seconds(model(stopwatch::seconds_left(duel)));
        view.set_offers_lesson(self.offers_lesson);
        view.set_thinking(self.reply.is_some());
        view.set_can_undo(duel.can_undo());
        view.set_can_redo(duel.can_redo());
        view.set_exact_lead(self.exact_lead);
        view.set_unranked(self.is_newly_unranked);
        view.set_tip(tip.unwrap_or_default() as i32);

        self.shown.show(cx, self.remark(tip.is_some()), self.is_persons_turn());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_clock(cx);

        // The time since the last move must be saved, unless another game has replaced this one.
        let id = self.live.attempt.id;
        if self.shown.duel.clock.is_some() && cx.session.archive().save(id).is_some() {
            self.save(cx);
        }

        self.shown.leave(cx);
        self.reply = None;
        self.hint = None;
    }

    fn cover(&mut self, cx: &mut Context, _: bool) {
        self.stop_clock(cx);
    }

    fn focus(&mut self, cx: &mut Context, focused: bool) {
        self.stopwatch.is_away = !focused;
        self.stop_clock(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        if let Some(elsewhere) = cx.session.played_on_elsewhere(&self.live) {
            cx.go(match elsewhere {
                Elsewhere::GoesOn(id) => Route::Play(S::GAME, Start::Saved(id)),
                Elsewhere::Finished => Route::Menu,
            });
            return;
        }

        self.stop_clock(cx);
        self.shown.coach.wake(cx);
        self.take_hint(cx);
        self.take_reply(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.shown.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        self.stop_clock(cx);
        let Some(command) = self.shown.command(cx, command) else { return };

        match command {
            Command::Act(BoardAction::ConfirmHint) if self.is_persons_turn() => {
                cx.close_sheet();
                self.seek_hint(cx);
            }
            Command::Act(BoardAction::ConfirmUndo) if self.shown.duel.can_undo() => {
                cx.close_sheet();
                self.undo(cx);
            }
            // Shortcuts still arrive while a sheet is open.
            _ if cx.sheet() != SheetId::None => (),
            Command::Play(square) if self.is_persons_turn() => self.play(cx, square),
            Command::Play(_) if self.is_stalled() => self.begin_turn(cx),
            Command::Act(BoardAction::Undo) if self.shown.duel.can_undo() => self.ask_to_undo(cx),
            Command::Act(BoardAction::Redo) if self.shown.duel.can_redo() => self.redo(cx),
            Command::Act(BoardAction::Hint) if self.is_persons_turn() => self.ask_for_hint(cx),
            Command::Act(BoardAction::PlayAgain) if self.ending.is_some() => self.play_again(cx),
            Command::Act(BoardAction::Review) => self.review(cx),
            _ => (),
        }
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }
}
