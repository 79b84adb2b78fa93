//! Plays a board game.

use std::time::Duration;

use super::coach::Advice;
use super::stage::{Move, Stage};
use super::staged::Staged;
use super::stopwatch::{self, Stopwatch};
use crate::app::shell::Begin;
use crate::app::shell::prelude::*;
use crate::app::shell::verdict::{self, Verdict};
use roundel_core::games::duel::{
    self, Clock, Computer, Duel, Explanation, Hint, Mark, Seat, Setup, Transcript,
};
use roundel_core::history::{Attempt, GameResult, Outcome, Party, Play, Save, SavedPlay, Sitting};

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// Long enough to read that one has to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

/// A hint, and why it is good.
type Reasoned<M> = (Hint<M>, Explanation<M>);

/// A game in play. Whatever changes the position drops its searches.
pub struct Playing<S: Stage> {
    staged: Staged<S>,
    attempt: Attempt,
    party: Party,
    reply: Option<Task<Move<S>>>,
    /// The earliest time at which the computer's move is shown.
    reply_due: Duration,
    hint: Option<Task<Reasoned<Move<S>>>>,
    stopwatch: Stopwatch,
    /// The player is new, and hasn't moved yet.
    offers_lesson: bool,
    exact_lead: i32,
    /// Help has just taken the game out of the rankings, and the player should be told.
    is_newly_unranked: bool,
    verdict: Option<Verdict>,
}

impl<S: Stage> Playing<S> {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        let resume = |save: &Save| {
            Some((Duel::resume(save.transcript()?).ok()?, save.attempt, save.party.clone()))
        };
        let (duel, attempt, party) =
            begin.save(cx, S::GAME).and_then(resume).unwrap_or_else(|| {
                let setup = cx.settings.own.setup(S::GAME);
                let (duel, attempt) = Self::fresh(cx, begin, setup);
                (duel, attempt, cx.party(Some(setup)))
            });
        let (reply, reply_due, hint, stopwatch, exact_lead, is_newly_unranked, verdict) =
            Default::default();
        let own = &cx.settings.own;
        let offers_lesson =
            S::GAME.info().has_studies && own.lessons.is_none() && !own.learned.contains(&S::GAME);
        let staged = Staged::new(duel, BoardMode::Play);
        Self {
            staged,
            attempt,
            party,
            reply,
            reply_due,
            hint,
            stopwatch,
            offers_lesson,
            exact_lead,
            is_newly_unranked,
            verdict,
        }
    }

    /// A new game, with the opening and the clock that the player has chosen.
    fn fresh(cx: &Context, begin: Begin, setup: Setup) -> (Duel<S::Board>, Attempt) {
        let ((seed, attempt), own) = (begin.fresh(), &cx.settings.own);
        let opening = own.opening.as_ref().and_then(|name| S::opening_moves(name, seed));
        let (moves, is_ranked) = opening.unwrap_or(("", true));
        let clock = own
            .minutes
            .filter(|&minutes| minutes > 0 && S::GAME.info().has_studies)
            .map(Clock::new);
        let transcript =
            Transcript { given: usize::MAX, clock, ..Transcript::new(setup, seed, moves) };
        (
            Duel::resume(&transcript).unwrap_or(Duel::new(setup, seed)),
            Attempt { ranked: attempt.ranked && is_ranked, ..attempt },
        )
    }

    /// Charges the time that has passed, which may end the game. The next refresh starts the clock again.
    fn stop_clock(&mut self, cx: &mut Context) {
        if self.staged.duel.clock.is_some() {
            cx.refresh();
        }
        if self.stopwatch.stop(cx, &mut self.staged.duel) {
            self.next_turn(cx);
        }
    }

    fn play(&mut self, cx: &mut Context, square: usize) {
        let Some(chosen) = self.staged.legal_move(cx, square) else { return };
        if self.staged.duel.play(chosen).is_ok() {
            self.attempt.count(cx.device);
            (self.is_newly_unranked, self.offers_lesson) = (false, false);
            cx.notices.withdraw(&cx.ui, &[NoticeId::Replaced]);
            self.moved(cx);
        }
    }

    fn is_persons_turn(&self) -> bool {
        self.staged.duel.turn().is_some() && self.staged.duel.computer_to_move().is_none()
    }

    /// The computer is to move, and its search has failed.
    fn is_stalled(&self) -> bool {
        self.staged.duel.computer_to_move().is_some() && self.reply.is_none()
    }

    fn moved(&mut self, cx: &mut Context) {
        cx.play(S::SOUND);
        if self.staged.duel.passed().is_some() {
            cx.play(Sound::Pass);
        }
        self.save(cx);
        self.next_turn(cx);
    }

    fn save(&self, cx: &mut Context) {
        if self.staged.duel.turn().is_some() {
            let play = SavedPlay::Board(S::GAME, self.staged.duel.transcript());
            cx.write_save(self.attempt, &self.party, play);
        }
    }

    fn next_turn(&mut self, cx: &mut Context) {
        let (position, mut random) = (self.staged.duel.position(), self.staged.duel.random());
        (self.staged.note, self.hint) = (None, None);
        self.staged.coach.advise(None);
        self.reply = self.staged.duel.computer_to_move().map(|level| {
            let pause = if self.staged.duel.passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
            self.reply_due = cx.now() + pause;
            cx.wake_at(self.reply_due);
            Task::start(cx.waker(), move |cancel| position.reply(level, &mut random, cancel))
        });
        if self.staged.duel.turn().is_none() {
            self.verdict = Some(verdict::finish(cx, self.result(cx)));
        } else if self.verdict.take().is_some() {
            cx.view::<Shell>().invoke_refocus();
        }
    }

    fn result(&self, cx: &Context) -> GameResult {
        let (duel, setup) = (&self.staged.duel, self.staged.duel.setup());
        let Party { player, friend, .. } = self.party(cx);
        GameResult {
            id: self.attempt.id,
            game: S::GAME,
            finished: clock::now(),
            player,
            friend,
            outcome: match duel.winner() {
                None => Outcome::Draw,
                Some(seat) if seat == setup.player() => Outcome::Win,
                Some(_) => Outcome::Loss,
            },
            score: duel.lead(setup.player()),
            ranked: self.attempt.ranked,
            input: self.attempt.device(),
            play: Play::Board(self.staged.duel.transcript()),
        }
    }

    /// Under their latest names, and with this game in their tally once it has ended.
    fn party(&self, cx: &Context) -> Party {
        let (mut party, duel) =
            (cx.cache.named(self.attempt.id, self.party.clone()), &self.staged.duel);
        if let Some(winner) = duel.winner().filter(|_| party.friend.is_some()) {
            let wins = &mut party.sitting.get_or_insert_default().wins[winner as usize];
            *wins = wins.saturating_add(1);
        }
        party
    }

    /// Friends take turns to start, and each keeps their mark.
    fn play_again(&self, cx: &mut Context) {
        let (Party { player, friend: Some(friend), sitting }, last) =
            (self.party(cx), self.staged.duel.setup())
        else {
            return cx.go(Route::Play(S::GAME, Start::NEW));
        };
        cx.switch_player(if last.seat == Seat::First { &player } else { &friend });
        let opener = (S::GAME.info().has_marks && last.opener != Some(Mark::O)).then_some(Mark::O);
        let (duel, attempt) = Self::fresh(
            cx,
            Begin::New { seed: None },
            Setup { seat: last.seat.other(), opener, ..last },
        );
        let party =
            Party { player: friend, friend: Some(player), sitting: sitting.map(Sitting::rematch) };
        cx.write_save(attempt, &party, SavedPlay::Board(S::GAME, duel.transcript()));
        cx.go(Route::Play(S::GAME, Start::Continue));
    }

    fn seek_hint(&mut self, cx: &mut Context) {
        self.accept_help(cx);
        self.save(cx);
        let (position, mut random) = (self.staged.duel.position(), self.staged.duel.random());
        self.hint = Some(Task::start(cx.waker(), move |cancel| {
            let hint = position.hint(&mut random, cancel)?;
            Some((hint, duel::praise(&position, hint.best, cancel)?))
        }));
        self.staged.coach.advise(None);
        self.staged.note = None;
    }

    fn show_party(&self, cx: &Context) {
        let (view, party, mut people) = (cx.view::<BoardView>(), self.party(cx), cx.people());
        // One person alone is "You".
        let is_named = party.friend.is_some() || people.roster.len() > 1;
        let names = party.names().map(|name| {
            if is_named && !name.is_empty() { people.named(&name).name } else { "".into() }
        });
        view.set_player(names[0].clone());
        view.set_names(model(names));
        let sitting = party.sitting.unwrap_or_default();
        let ([first, second], best_of) =
            (sitting.wins.map(i32::from), sitting.best_of.unwrap_or_default().into());
        view.set_tally(Tally {
            is_shown: sitting != Sitting::default(),
            first,
            second,
            best_of,
            is_decided: sitting.is_decided(),
        });
    }

    /// Help of any kind takes a game out of the rankings.
    fn accept_help(&mut self, cx: &Context) {
        let is_stored = cx.cache.archive().has_finished(self.attempt.id);
        self.is_newly_unranked = std::mem::replace(&mut self.attempt.ranked, false) && !is_stored;
    }
}

impl<S: Stage> Controller for Playing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        if self.offers_lesson {
            cx.change_settings(|settings| _ = settings.own.lessons.get_or_insert_default());
        }
        if self.verdict.is_none() {
            self.next_turn(cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, duel) = (cx.view::<BoardView>(), &self.staged.duel);
        self.show_party(cx);
        self.stopwatch.start(cx, duel, self.staged.coach.demonstration().is_none());
        view.set_seconds(model(stopwatch::seconds_left(duel)));
        view.set_offers_lesson(self.offers_lesson);
        view.set_thinking(self.reply.is_some());
        view.set_can_undo(duel.can_undo());
        view.set_can_redo(duel.can_redo());
        view.set_exact_lead(self.exact_lead);
        view.set_unranked(self.is_newly_unranked);
        let is_novice = !cx.settings.own.learned.contains(&S::GAME) && self.is_persons_turn();
        let tip = is_novice.then(|| S::tip(duel)).flatten();
        view.set_tip(tip.unwrap_or_default() as i32);
        let remark = match self.hint {
            Some(_) => Remark::SeekingHint,
            _ if self.is_stalled() => Remark::Stalled,
            _ if duel.passed().is_some() => Remark::Passed,
            _ if tip.is_some() => Remark::Tip,
            _ => Remark::None,
        };
        self.staged.show(cx, remark, self.is_persons_turn());
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
        if self.staged.duel.clock.is_some()
            && cx.save(S::GAME).is_some_and(|it| it.attempt.id == self.attempt.id)
        {
            self.save(cx);
        }
        self.staged.leave(cx);
        (self.reply, self.hint) = (None, None);
    }

    fn cover(&mut self, cx: &mut Context, _: bool) {
        self.stop_clock(cx);
    }

    fn focus(&mut self, cx: &mut Context, focused: bool) {
        self.stopwatch.is_away = !focused;
        self.stop_clock(cx);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
        self.staged.coach.wake(cx);
        if let Some((Hint { best, exact_lead }, explanation)) = cx.take(&mut self.hint) {
            self.staged.coach.advise(Some(Advice {
                ply: self.staged.duel.ply(),
                explanation,
                best: None,
            }));
            self.exact_lead = exact_lead.unwrap_or_default();
            self.staged.note = Some((exact_lead.map_or(Remark::Hint, |_| Remark::ExactHint), best));
        }
        if self.reply.is_some() && cx.now() < self.reply_due {
            return cx.wake_at(self.reply_due);
        }
        if cx.take(&mut self.reply).is_some_and(|reply| self.staged.duel.play(reply).is_ok()) {
            self.moved(cx);
        }
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.staged.stage.frame(cx)
    }

    fn command(&mut self, cx: &mut Context, command: Command) {
        self.stop_clock(cx);
        let Some(command) = self.staged.command(cx, command) else { return };
        match command {
            Command::Act(BoardAction::ConfirmHint) if self.is_persons_turn() => {
                cx.close_sheet();
                self.seek_hint(cx);
            }
            // Shortcuts still arrive while a sheet is open.
            _ if cx.sheet != SheetId::None => (),
            Command::Play(square) if self.is_persons_turn() => self.play(cx, square),
            Command::Play(_) if self.is_stalled() => self.next_turn(cx),
            Command::Act(BoardAction::Undo) if self.staged.duel.can_undo() => {
                self.accept_help(cx);
                self.staged.duel.undo();
                self.save(cx);
                self.next_turn(cx);
            }
            Command::Act(BoardAction::Redo) if self.staged.duel.can_redo() => {
                self.staged.duel.redo();
                self.moved(cx);
            }
            Command::Act(BoardAction::Hint) if self.is_persons_turn() && self.attempt.ranked => {
                cx.sheet = SheetId::Hint
            }
            Command::Act(BoardAction::Hint) if self.is_persons_turn() => self.seek_hint(cx),
            Command::Act(BoardAction::PlayAgain) if self.verdict.is_some() => self.play_again(cx),
            Command::Act(BoardAction::Review) => {
                let (id, moves) = (self.attempt.id, self.staged.duel.transcript());
                cx.go(Route::Review(
                    Subject::of(S::GAME, id, moves, self.party(cx).names()).into(),
                ));
            }
            _ => (),
        }
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
