//! Plays a board game.

use std::time::Duration;

use super::coach::Advice;
use super::stage::{Move, Stage};
use super::staged::Staged;
use super::stopwatch::{self, Stopwatch};
use crate::app::shell::prelude::*;
use crate::app::shell::verdict;
use roundel_core::games::duel::{self, Computer, Explanation, Hint};
use roundel_core::history::Series;
use roundel_core::session::{Begin, Ending, LiveGame};

/// The computer waits at least this long, so that the player sees their own move first.
const PAUSE: Duration = Duration::from_millis(600);
/// Long enough to read that one has to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1500);

/// A hint, and why it is good.
type Reasoned<M> = (Hint<M>, Explanation<M>);

/// A game in play. Whatever changes the position drops its searches.
pub struct Playing<S: Stage> {
    staged: Staged<S>,
    live: LiveGame,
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
    ending: Option<Ending>,
}

impl<S: Stage> Playing<S> {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        let (live, duel) = cx.session.open_board_game(S::GAME, begin);
        let profile = cx.session.profile();
        let is_new = profile.lessons.is_none() && !profile.learned.contains(&S::GAME);

        Self {
            staged: Staged::new(duel, BoardMode::Play),
            live,
            reply: None,
            reply_due: Duration::ZERO,
            hint: None,
            stopwatch: Stopwatch::default(),
            offers_lesson: is_new && S::GAME.info().lessons > 0,
            exact_lead: 0,
            is_newly_unranked: false,
            ending: None,
        }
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
            self.live.attempt.count(cx.device());
            (self.is_newly_unranked, self.offers_lesson) = (false, false);
            cx.notices.withdraw(&[NoticeId::Replaced]);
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
        cx.session.save_board_game(&self.live, &self.staged.duel);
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
            let ending = cx.session.finish_board_game(&self.live, &self.staged.duel);
            verdict::sound(cx, &ending);
            self.ending = Some(ending);
        } else if self.ending.take().is_some() {
            cx.view::<Shell>().invoke_refocus();
        }
    }

    fn play_again(&self, cx: &mut Context) {
        let is_rematch = cx.session.save_rematch(&self.live, &self.staged.duel);
        cx.go(Route::Play(S::GAME, if is_rematch { Start::Continue } else { Start::NEW }));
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
        let (view, party, mut people) = (
            cx.view::<BoardView>(),
            cx.session.party_after(&self.live, &self.staged.duel),
            cx.people(),
        );
        // One person alone is "You".
        let is_named = party.friend.is_some() || people.roster.len() > 1;
        let names = party.names().map(|name| {
            if is_named && !name.is_empty() { people.named(&name).name } else { "".into() }
        });
        view.set_player(names[0].clone());
        view.set_names(model(names));
        let series = party.series.unwrap_or_default();
        let ([first, second], best_of) =
            (series.wins.map(i32::from), series.best_of.unwrap_or_default().into());
        view.set_tally(Tally {
            is_shown: series != Series::default(),
            first,
            second,
            best_of,
            is_decided: series.is_decided(),
        });
    }

    /// Help of any kind takes a game out of the rankings.
    fn accept_help(&mut self, cx: &Context) {
        let is_stored = cx.session.archive().has_finished(self.live.attempt.id);
        self.is_newly_unranked =
            std::mem::replace(&mut self.live.attempt.ranked, false) && !is_stored;
    }
}

impl<S: Stage> Controller for Playing<S> {
    fn enter(&mut self, cx: &mut Context) {
        self.staged.enter(cx);
        if self.offers_lesson {
            cx.session.change_profile(|profile| {
                profile.lessons.get_or_insert_default();
            });
        }
        if self.ending.is_none() {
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
        let is_novice = !cx.session.profile().learned.contains(&S::GAME) && self.is_persons_turn();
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
            && cx.session.save(S::GAME).is_some_and(|it| it.attempt.id == self.live.attempt.id)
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
            _ if cx.sheet() != SheetId::None => (),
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
            Command::Act(BoardAction::Hint)
                if self.is_persons_turn() && self.live.attempt.ranked =>
            {
                cx.open_sheet(SheetId::Hint)
            }
            Command::Act(BoardAction::Hint) if self.is_persons_turn() => self.seek_hint(cx),
            Command::Act(BoardAction::PlayAgain) if self.ending.is_some() => self.play_again(cx),
            Command::Act(BoardAction::Review) => {
                let (id, moves) = (self.live.attempt.id, self.staged.duel.transcript());
                cx.go(Route::Review(
                    Subject::of(
                        S::GAME,
                        id,
                        moves,
                        cx.session.party_after(&self.live, &self.staged.duel).names(),
                    )
                    .into(),
                ));
            }
            _ => (),
        }
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }
}
