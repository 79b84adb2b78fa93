//! Plays a board game.

use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use super::stage::{Move, Stage};
use super::staged::Staged;
use crate::app::bridge::model;
use crate::app::bridge::ui::{BoardAction, BoardMode, BoardView, NoticeId, Remark, SheetId, Shell};
use crate::app::shell::verdict::{self, Verdict};
use crate::app::shell::{Begin, Command, Context, Controller, Route, Sound, Subject};
use crate::games::duel::{Computer, Duel, Hint, Opponent, Position};
use crate::history::{Attempt, GameResult, Outcome, Play, Save, SavedPlay};
use crate::platform::{Task, clock};

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// Long enough to read that one has to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

/// A game in play. Whatever changes the position drops its searches.
pub struct Playing<S: Stage> {
    staged: Staged<S>,
    attempt: Attempt,
    reply: Option<Task<Move<S>>>,
    /// The earliest time at which the computer's move is shown.
    reply_due: Duration,
    hint: Option<Task<Hint<Move<S>>>>,
    exact_lead: i32,
    /// Help has just taken the game out of the rankings, and the player should be told.
    is_newly_unranked: bool,
    verdict: Option<Verdict>,
}

impl<S: Stage> Playing<S> {
    pub fn new(context: &Context, begin: Begin) -> Self {
        let resume = |save: &Save| Some((Duel::resume(save.transcript()?).ok()?, save.attempt));
        let (duel, attempt) = begin.save(context, S::GAME).and_then(resume).unwrap_or_else(|| {
            let (seed, attempt) = begin.fresh();
            (Duel::new(context.settings.setup(S::GAME), seed), attempt)
        });
        let (reply, reply_due, hint, exact_lead, is_newly_unranked, verdict) = Default::default();
        let staged = Staged::new(duel, BoardMode::Play);
        Self { staged, attempt, reply, reply_due, hint, exact_lead, is_newly_unranked, verdict }
    }

    fn play(&mut self, context: &mut Context, square: usize) {
        if self
            .staged
            .legal_move(context, square)
            .is_some_and(|chosen| self.staged.duel.play(chosen).is_ok())
        {
            self.attempt.count(context.device);
            self.is_newly_unranked = false;
            context.notices.withdraw(&context.ui, &[NoticeId::Replaced]);
            self.moved(context);
        }
    }

    fn is_persons_turn(&self) -> bool {
        self.staged.duel.position().turn().is_some()
            && self.staged.duel.computer_to_move().is_none()
    }

    /// The computer is to move, and its search has failed.
    fn is_stalled(&self) -> bool {
        self.staged.duel.computer_to_move().is_some() && self.reply.is_none()
    }

    fn moved(&mut self, context: &mut Context) {
        context.play(S::SOUND);
        if self.staged.duel.passed().is_some() {
            context.play(Sound::Pass);
        }
        self.save(context);
        self.next_turn(context);
    }

    fn save(&self, context: &mut Context) {
        if self.staged.duel.position().turn().is_some() {
            let play = SavedPlay::Board(S::GAME, self.staged.duel.transcript());
            context.cache.write_save(Save { attempt: self.attempt, play });
        }
    }

    fn next_turn(&mut self, context: &mut Context) {
        let (position, mut random) = (self.staged.duel.position(), self.staged.duel.random());
        (self.staged.note, self.hint) = (None, None);
        self.reply = self.staged.duel.computer_to_move().map(|level| {
            let pause = if self.staged.duel.passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
            self.reply_due = context.now() + pause;
            context.wake_at(self.reply_due);
            Task::start(context.waker(), move |cancel| position.reply(level, &mut random, cancel))
        });
        if position.turn().is_none() {
            self.verdict = Some(verdict::finish(context, self.result(context)));
        } else if self.verdict.take().is_some() {
            context.ui.global::<Shell>().invoke_refocus();
        }
    }

    fn result(&self, context: &Context) -> GameResult {
        let (position, setup) = (self.staged.duel.position(), self.staged.duel.setup());
        let [player, friend] = context.names();
        GameResult {
            id: self.attempt.id,
            game: S::GAME,
            finished: clock::now(),
            player,
            friend: (setup.opponent == Opponent::Friend).then_some(friend),
            outcome: match position.winner() {
                None => Outcome::Draw,
                Some(seat) if seat == setup.player() => Outcome::Win,
                Some(_) => Outcome::Loss,
            },
            score: position.lead(setup.player()),
            ranked: self.attempt.ranked,
            input: self.attempt.device(),
            play: Play::Board(self.staged.duel.transcript()),
        }
    }

    /// Help of any kind takes a game out of the rankings.
    fn accept_help(&mut self, context: &Context) {
        let is_stored = context.cache.archive().has_finished(self.attempt.id);
        self.is_newly_unranked = std::mem::replace(&mut self.attempt.ranked, false) && !is_stored;
    }
}

impl<S: Stage> Controller for Playing<S> {
    fn enter(&mut self, context: &mut Context) {
        self.staged.enter(context);
        if self.verdict.is_none() {
            self.next_turn(context);
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        let (view, duel) = (context.ui.global::<BoardView>(), &self.staged.duel);
        view.set_names(model(context.names().map(SharedString::from)));
        view.set_thinking(self.reply.is_some());
        view.set_can_undo(duel.can_undo());
        view.set_can_redo(duel.can_redo());
        view.set_exact_lead(self.exact_lead);
        view.set_unranked(self.is_newly_unranked);
        let is_novice = !context.settings.learned.contains(&S::GAME) && !duel.can_undo();
        let remark = match self.hint {
            Some(_) => Remark::SeekingHint,
            _ if self.is_stalled() => Remark::Stalled,
            _ if duel.passed().is_some() => Remark::Passed,
            _ if is_novice && self.is_persons_turn() => Remark::Tip,
            _ => Remark::None,
        };
        self.staged.show(context, remark, self.is_persons_turn());
    }

    fn leave(&mut self, context: &mut Context) {
        self.staged.stage.leave(context);
        (self.reply, self.hint) = (None, None);
    }

    fn wake(&mut self, context: &mut Context) {
        if let Some(Hint { best, exact_lead }) = context.take(&mut self.hint) {
            self.exact_lead = exact_lead.unwrap_or_default();
            self.staged.note = Some((exact_lead.map_or(Remark::Hint, |_| Remark::ExactHint), best));
        }
        if context.now() < self.reply_due {
            context.wake_at(self.reply_due);
        } else if context
            .take(&mut self.reply)
            .is_some_and(|reply| self.staged.duel.play(reply).is_ok())
        {
            self.moved(context);
        }
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.staged.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        let Some(command) = self.staged.command(context, command) else { return };
        match command {
            // Shortcuts still arrive while a sheet is open.
            _ if context.sheet != SheetId::None => (),
            Command::Play(square) if self.is_persons_turn() => self.play(context, square),
            Command::Play(_) if self.is_stalled() => self.next_turn(context),
            Command::Act(BoardAction::Undo) if self.staged.duel.can_undo() => {
                self.accept_help(context);
                self.staged.duel.undo();
                self.save(context);
                self.next_turn(context);
            }
            Command::Act(BoardAction::Redo) if self.staged.duel.can_redo() => {
                self.staged.duel.redo();
                self.moved(context);
            }
            Command::Act(BoardAction::Hint) if self.is_persons_turn() => {
                self.accept_help(context);
                self.save(context);
                let (position, mut random) =
                    (self.staged.duel.position(), self.staged.duel.random());
                self.hint = Some(Task::start(context.waker(), move |cancel| {
                    position.hint(&mut random, cancel)
                }));
                self.staged.note = None;
            }
            Command::Act(BoardAction::Review) => {
                let transcript = self.staged.duel.transcript();
                context.go(Route::Review(Subject::of(
                    S::GAME,
                    self.attempt.id,
                    transcript,
                    context.names(),
                )));
            }
            _ => (),
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}
