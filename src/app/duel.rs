//! Plays any of the board games.

use std::any::Any;
use std::time::Duration;

use slint::{ComponentHandle, SharedString};

use super::context::Context;
use super::controller::Controller;
use super::handle::Handle;
use super::sound::Sound;
use super::stage::{Move, Note, Stage, Staged, coordinate};
use super::study::Subject;
use super::ui::{AppWindow, DuelMode, DuelView, NoticeId, Remark, Verdict};
use super::{convert, verdict};
use crate::games::duel::{Computer, Duel, Hint, Opponent, Position};
use crate::history::{Attempt, GameResult, Outcome, Play, Save};
use crate::platform::task::Search;
use crate::platform::{self, clock};

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// Long enough to read that one has to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Play(usize),
    Undo,
    Redo,
    Hint,
    /// Part of a square's name, or `None` when the arrows have moved the cursor.
    Type(Option<u8>),
    /// In a review, to the position after so many moves.
    GoTo(usize),
    /// In practice, on to the next mistake.
    Next,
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

/// A search for the current position. Whatever changes the position drops it.
enum Thought<M> {
    Reply { search: Search<M>, due: Duration },
    Hint(Search<Hint<M>>),
}

pub struct DuelController<S: Stage> {
    staged: Staged<S>,
    attempt: Attempt,
    thought: Option<Thought<Move<S>>>,
}

impl<S: Stage> DuelController<S> {
    /// Continues the saved game, or starts one.
    pub fn new(context: &mut Context, chosen_seed: Option<u64>) -> Self {
        let resume =
            |save: &Save| Some((Duel::resume(save.progress.transcript()?).ok()?, save.attempt));
        let (duel, attempt) = context.cache.save(S::GAME).and_then(resume).unwrap_or_else(|| {
            let seed = chosen_seed.unwrap_or_else(platform::fresh_seed);
            (Duel::new(context.settings.setup(S::GAME), seed), Attempt::new(chosen_seed.is_none()))
        });
        let mut controller =
            Self { staged: Staged::new(context, duel, DuelMode::Play), attempt, thought: None };
        controller.next_turn(context);
        controller
    }

    fn play(&mut self, context: &mut Context, chosen: Move<S>) {
        if !self.is_persons_turn() {
            return;
        }
        if let Err(illegal) = self.staged.duel.play(chosen) {
            context.play(Sound::Refusal);
            return self.remark(context, Some((S::explain(illegal), chosen)));
        }
        self.attempt.count(context.device);
        context.notices.withdraw(&context.ui, &[NoticeId::Replaced]);
        context.ui.global::<DuelView>().set_unranked(false);
        self.moved(context);
    }

    fn remark(&mut self, context: &mut Context, note: Note<Move<S>>) {
        self.staged.note = note;
        self.refresh(context);
    }

    fn is_persons_turn(&self) -> bool {
        self.staged.duel.position().turn().is_some()
            && self.staged.duel.computer_to_move().is_none()
    }

    fn moved(&mut self, context: &mut Context) {
        context.play(S::SOUND);
        if self.staged.duel.passed().is_some() {
            context.play(Sound::Pass);
        }
        self.changed(context);
    }

    fn changed(&mut self, context: &mut Context) {
        if self.staged.duel.position().turn().is_some() {
            self.keep(context);
        }
        self.next_turn(context);
    }

    fn keep(&self, context: &mut Context) {
        let progress = S::PROGRESS(self.staged.duel.transcript());
        context.cache.write_save(Save { attempt: self.attempt, progress });
    }

    fn next_turn(&mut self, context: &mut Context) {
        let (position, mut random) = (self.staged.duel.position(), self.staged.duel.random());
        self.thought = self.staged.duel.computer_to_move().and_then(|level| {
            let think = move |cancel: &_| position.reply(level, &mut random, cancel);
            let pause = if self.staged.duel.passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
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

    /// Help of any kind takes a game out of the rankings, and the first time says so.
    fn accept_help(&mut self, context: &Context) {
        let is_stored = context.cache.archive().has_finished(self.attempt.id);
        let was_ranked = std::mem::replace(&mut self.attempt.ranked, false);
        context.ui.global::<DuelView>().set_unranked(was_ranked && !is_stored);
    }

    fn seek_hint(&mut self, context: &mut Context) {
        self.accept_help(context);
        self.keep(context);
        let (position, mut random) = (self.staged.duel.position(), self.staged.duel.random());
        let think = move |cancel: &_| position.hint(&mut random, cancel);
        self.thought = Search::start(think, context.waker()).map(Thought::Hint);
        self.remark(context, None);
    }
}

impl<S: Stage> Controller for DuelController<S> {
    fn refresh(&mut self, context: &mut Context) {
        let (view, duel) = (context.ui.global::<DuelView>(), &self.staged.duel);
        view.set_names(convert::model(context.names().map(SharedString::from)));
        view.set_thinking(duel.computer_to_move().is_some());
        view.set_can_undo(duel.can_undo());
        view.set_can_redo(duel.can_redo());
        let is_novice = !context.settings.learned.contains(&S::GAME) && !duel.can_undo();
        let remark = match self.thought {
            Some(Thought::Hint(_)) => Remark::SeekingHint,
            _ if duel.passed().is_some() => Remark::Passed,
            _ if is_novice && self.is_persons_turn() => Remark::Tip,
            _ => Remark::None,
        };
        self.staged.show(context, remark, self.is_persons_turn());
    }

    fn stage(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.staged.stage)
    }

    fn subject(&self, context: &Context) -> Option<Subject> {
        Some(Subject::of(S::GAME, self.attempt.id, self.staged.duel.transcript(), context.names()))
    }

    fn wake(&mut self, context: &mut Context) {
        match &self.thought {
            Some(Thought::Reply { due, .. }) if context.now() < *due => context.wake_at(*due),
            Some(Thought::Reply { search, .. }) => {
                if let Some(Ok(())) = search.answer().map(|reply| self.staged.duel.play(reply)) {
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
        self.staged.stage.frame(context)
    }

    fn command(&mut self, context: &mut Context, command: Command) {
        match command {
            Command::Play(index) => {
                S::move_at(index).into_iter().for_each(|m| self.play(context, m))
            }
            Command::Undo if self.staged.duel.can_undo() => {
                self.accept_help(context);
                self.staged.duel.undo();
                self.changed(context);
            }
            Command::Redo if self.staged.duel.can_redo() => {
                self.staged.duel.redo();
                self.moved(context);
            }
            Command::Type(key) => {
                self.staged.type_key(context, key);
                self.refresh(context);
            }
            Command::Hint if self.is_persons_turn() => self.seek_hint(context),
            _ => (),
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.staged.stage.leave(context);
    }
}
