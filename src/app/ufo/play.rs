//! Drives Hit UFO: its clock, its pauses, and the player's inputs.

use std::time::Duration;

use glam::vec2;

use super::aim::Aim;
use super::display::{self, Display};
use crate::app::shell::Begin;
use crate::app::shell::prelude::*;
use crate::app::shell::verdict::{self, Verdict};
use crate::games::ufo::{
    Contest, Launcher, Options, Playback, Point, Replay, STEPS_PER_SECOND, Scene, SceneEvent,
};
use crate::history::{
    Attempt, Event, GameResult, Outcome, Party, Play, Rounds, Save, SavedPlay, ScoreTable, rankings,
};
use crate::platform::{self, Device};
use crate::store::Job;

const COUNTDOWN_BEAT: Duration = Duration::from_millis(550);
/// Steps from a trial's end to an automatic launch, and from a round's end.
const AUTO_LAUNCH: u32 = STEPS_PER_SECOND * 7 / 10;
const AUTO_LAUNCH_AFTER_ROUND: u32 = STEPS_PER_SECOND * 5 / 2;
/// The verdict waits this long, so that a late shot doesn't press one of its buttons.
const VERDICT_DELAY: u32 = STEPS_PER_SECOND;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let (view, launcher) = (ui.global::<UfoView>(), ui.global::<LauncherView>());
    view.on_press(forward!(handle, |game: UfoGame, cx, x, y| game
        .press(cx, game.display.layout.to_field(vec2(x, y)))));
    view.on_fire(forward!(handle, |game: UfoGame, cx| game.press(cx, game.aim.at)));
    view.on_launch(forward!(handle, UfoGame => launch()));
    view.on_steer(forward!(handle, |game: UfoGame, cx, arrow, down| {
        game.aim.steer(arrow, down);
        cx.animate();
    }));
    view.on_watch(forward!(handle, |game: UfoGame, cx| {
        Playback::new(game.scene.replay())
            .into_iter()
            .for_each(|it| cx.go(Route::Replay(it.into())));
    }));
    launcher.on_drag(forward!(handle, |game: UfoGame, cx, x, y| {
        let to = game.display.layout.to_field(vec2(x, y));
        game.change_launcher(cx, |launcher| launcher.move_to(to));
    }));
    launcher.on_adjust(forward!(handle, |game: UfoGame, cx, angle, speed| {
        game.change_launcher(cx, |it| (it.angle, it.speed) = (angle as u8, speed as u8));
    }));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Flow {
    #[default]
    Running,
    Paused,
    /// After a pause. `shown` is the number on the screen.
    Countdown {
        since: Duration,
        shown: i32,
    },
}

/// A game in play, in any mode.
pub struct UfoGame {
    options: Options,
    scene: Scene,
    attempt: Attempt,
    party: Party,
    flow: Flow,
    aim: Aim,
    display: Display,
    /// The score after each trial of the player's best game, once its replay has been read.
    best: Vec<i32>,
    reading_best: Option<Task<Vec<i32>>>,
    verdict: Option<Verdict>,
}

impl UfoGame {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        let (options, (seed, attempt)) = (cx.ufo_options(), begin.fresh());
        let saved = begin.save(cx, Game::Ufo).and_then(resume);
        let (options, scene, attempt) = saved.unwrap_or((options, options.scene(seed), attempt));
        let (flow, aim, display, best, reading_best, verdict) = Default::default();
        Self {
            options,
            scene,
            attempt,
            party: cx.party(None),
            flow,
            aim,
            display,
            best,
            reading_best,
            verdict,
        }
    }

    #[cfg(all(test, feature = "view-tests"))]
    pub fn saucers_on_screen(&self) -> Vec<glam::Vec2> {
        let saucers = self.scene.saucers().iter();
        saucers.map(|saucer| self.display.layout.to_window(saucer.body.position)).collect()
    }

    /// The scene moves only when a frame is drawn, so this is judged against what is on the screen.
    fn press(&mut self, cx: &mut Context, at: Point) {
        if self.flow == Flow::Running {
            if self.scene.in_trial() {
                self.attempt.count(cx.device);
            }
            self.repeat_practice();
            self.scene.press(at);
            self.react(cx);
            cx.animate();
        }
    }

    fn launch(&mut self, cx: &mut Context) {
        self.repeat_practice();
        if self.flow == Flow::Running && self.scene.launch() {
            self.react(cx);
            cx.animate();
        }
    }

    fn change_launcher(&mut self, cx: &mut Context, change: impl FnOnce(&mut Launcher)) {
        self.repeat_practice();
        self.scene.launcher.as_mut().map(change);
        self.display.show_launcher(cx, &self.scene);
        cx.animate();
    }

    /// Starts a practice round again, if it is over and its summary has been shown.
    fn repeat_practice(&mut self) {
        if let Some(launcher) = self.scene.launcher
            && self.scene.referee().is_over()
            && self.scene.waited() >= Some(self.scene.rules().late_shot)
        {
            self.scene =
                self.options.scene(platform::fresh_seed()).practising(self.options.round, launcher);
        }
    }

    /// Sounds, shows and stores what has happened in the scene.
    fn react(&mut self, cx: &mut Context) {
        for event in self.scene.take_events() {
            self.display.note(cx, event, true);
            match event {
                SceneEvent::Launched => {
                    cx.notices.withdraw(&cx.ui, &[NoticeId::Replaced]);
                    self.save(cx);
                }
                SceneEvent::TrialEnded => self.end_trial(cx),
                _ => (),
            }
        }
    }

    fn end_trial(&mut self, cx: &mut Context) {
        let referee = self.scene.referee();
        display::show_summary(&cx.view(), &self.scene);
        if self.is_finished() {
            cx.cache.store.write(Job::Replay(self.attempt.id, self.scene.replay()));
            self.verdict = Some(verdict::finish(cx, self.result(cx)));
            if cx.cache.archive().perfect_round(self.attempt.id).is_none() {
                cx.record([Event::Rounds(Rounds {
                    id: self.attempt.id,
                    perfect: referee.perfect_round(),
                })]);
            }
            return;
        }
        if referee.has_ended_round() {
            cx.play(Sound::Medal);
        }
        if referee.total().hits >= 2 {
            cx.change_settings(|settings| _ = settings.own.learned.insert(Game::Ufo));
        }
        self.save(cx);
    }

    fn save(&self, cx: &mut Context) {
        if !self.is_practice() {
            let play =
                SavedPlay::Ufo { replay: self.scene.replay(), daily: self.options.contest().daily };
            cx.write_save(self.attempt, &self.party, play);
        }
    }

    fn is_practice(&self) -> bool {
        self.options.mode.info().is_practice
    }

    /// A practice round repeats, and so is never finished.
    fn is_finished(&self) -> bool {
        self.scene.referee().is_over() && !self.is_practice()
    }

    fn result(&self, cx: &Context) -> GameResult {
        let (tally, Contest { settings, ruleset, daily }) =
            (self.scene.referee().total(), self.options.contest());
        GameResult {
            id: self.attempt.id,
            game: Game::Ufo,
            finished: clock::now(),
            player: cx.cache.named(self.attempt.id, self.party.clone()).player,
            friend: None,
            outcome: if tally.is_win() { Outcome::Win } else { Outcome::Loss },
            score: Some(tally.score),
            ranked: self.attempt.ranked,
            input: self.attempt.device(),
            play: Play::Ufo { settings, tally, daily, ruleset },
        }
    }

    /// How many steps after a trial the next one launches by itself, if it does.
    fn auto_launch(&self, cx: &Context) -> Option<u32> {
        let referee = self.scene.referee();
        let is_on = cx.settings.auto_launch && self.display.has_launched && !self.is_practice();
        let is_on = is_on && !referee.is_over();
        is_on.then_some(if referee.trial() == 0 { AUTO_LAUNCH_AFTER_ROUND } else { AUTO_LAUNCH })
    }

    fn run(&mut self, cx: &mut Context) {
        let (elapsed, steps) = self.display.tick(cx, 1.0);
        self.aim.advance(elapsed.as_secs_f64());
        for _ in 0..steps {
            self.scene.advance();
            if self.auto_launch(cx).is_some_and(|wait| self.scene.waited() >= Some(wait)) {
                self.scene.launch();
            }
        }
        self.react(cx);
    }

    fn count_down(&mut self, cx: &mut Context, since: Duration, shown: i32) {
        let number = 3 - (cx.now() - since).div_duration_f32(COUNTDOWN_BEAT) as i32;
        self.flow =
            if number > 0 { Flow::Countdown { since, shown: number } } else { Flow::Running };
        if number > 0 && number != shown {
            cx.view::<UfoView>().set_countdown(number);
            cx.play(Sound::Tick);
        }
    }

    fn phase(&self) -> UfoPhase {
        let waited = self.scene.waited();
        match self.flow {
            _ if self.is_finished() && waited >= Some(VERDICT_DELAY) => UfoPhase::Over,
            Flow::Paused => UfoPhase::Paused,
            Flow::Countdown { .. } => UfoPhase::Countdown,
            _ if self.is_finished() || waited < Some(self.scene.rules().late_shot) => {
                UfoPhase::Trial
            }
            _ if self.scene.referee().has_ended_round() => UfoPhase::Summary,
            _ => UfoPhase::Waiting,
        }
    }
}

impl Controller for UfoGame {
    fn enter(&mut self, cx: &mut Context) {
        // A new game from here is in this game's mode.
        cx.ufo_mode = (self.options.mode, self.options.round);
        self.display.open(cx, self.options);
        self.cover(cx, false);
        display::show_summary(&cx.view(), &self.scene);
        if self.is_finished() && self.verdict.is_none() {
            // The last trial was abandoned, or the save came from a backup.
            self.end_trial(cx);
        } else if !self.is_finished() && !self.is_practice() {
            self.reading_best = read_best(cx, self.options.contest());
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<UfoView>();
        view.set_phase(self.phase());
        view.set_show_tip(!cx.settings.own.learned.contains(&Game::Ufo));
        view.set_self_launching(self.auto_launch(cx).is_some());
        self.display.show_score(&view, self.scene.referee(), &self.best);
    }

    fn wake(&mut self, cx: &mut Context) {
        cx.take(&mut self.reading_best).into_iter().for_each(|best| self.best = best);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        match self.flow {
            Flow::Running => self.run(cx),
            Flow::Countdown { since, shown } => self.count_down(cx, since, shown),
            Flow::Paused => (),
        }
        self.refresh(cx);
        let (phase, is_running) = (self.phase(), self.flow == Flow::Running);
        let saucers = if is_running { self.scene.saucers() } else { &[] };
        self.aim.is_in_use &= cx.device == Device::Keyboard;
        let is_aiming = self.aim.is_in_use && self.flow != Flow::Paused;
        let sight = (is_aiming && phase != UfoPhase::Over).then_some(self.aim.at);
        self.display.draw(cx, saucers, sight);
        if phase == UfoPhase::Waiting {
            self.display.show_launcher(cx, &self.scene);
        }

        let is_busy = self.aim.is_moving() || !self.display.effects.is_empty();
        let goes_on = matches!(phase, UfoPhase::Trial | UfoPhase::Countdown)
            || is_running && (is_busy || self.auto_launch(cx).is_some());
        self.display.go_on(goes_on)
    }

    fn cover(&mut self, cx: &mut Context, covered: bool) {
        let is_urgent = self.scene.in_trial() || self.auto_launch(cx).is_some();
        self.flow = match (covered, is_urgent) {
            (true, _) => Flow::Paused,
            (false, true) => Flow::Countdown { since: cx.now(), shown: 0 },
            (false, false) => Flow::Running,
        };
        cx.view::<UfoView>().set_countdown(3);
        self.display.effects.clear();
        self.aim.let_go();
        self.display.go_on(false);
        cx.animate();
    }

    fn can_pause(&self) -> bool {
        !self.is_finished()
    }

    fn acts_on_press(&self) -> bool {
        self.phase() != UfoPhase::Over
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.scene.abandon();
        self.react(cx);
        self.display.close(&cx.ui);
    }
}

/// The saved game, at its next trial.
fn resume(save: &Save) -> Option<(Options, Scene, Attempt)> {
    let SavedPlay::Ufo { replay, daily } = &save.play else { return None };
    let contest = Contest::new(replay.ruleset, replay.settings, *daily);
    let mut scene = replay.play().ok()?;
    scene.abandon();
    scene.advance_to(u32::MAX);
    scene.take_events();
    Some((Options::of(contest, clock::today_in_utc()), scene, save.attempt))
}

/// Has the store's thread replay the player's best game, for its score after each trial.
fn read_best(cx: &Context, contest: Contest) -> Option<Task<Vec<i32>>> {
    let best = rankings::ranked(cx.cache.archive(), ScoreTable::Ufo(contest));
    let player = cx.player_key();
    let best = best.filter(|it| it.player_key == player).max_by_key(|it| it.score)?;
    let scores = |replay: Replay| Some(replay.play().ok()?.referee().scores().to_vec());
    let work = move |mut found: Vec<_>| found.pop().and_then(scores).unwrap_or_default();
    Some(cx.cache.store.read_replays(vec![best.id], work))
}
