//! Drives Hit UFO: its clock, its pauses, and the player's inputs.

use std::time::Duration;

use glam::vec2;
use slint::ComponentHandle;

use super::aim::Aim;
use super::display::{self, Display};
use super::launcher;
use crate::app::bridge::Rows;
use crate::app::bridge::ui::{AppWindow, Dot, LauncherView, NoticeId, UfoPhase, UfoView};
use crate::app::shell::verdict::{self, Verdict};
use crate::app::shell::{Begin, Context, Controller, Handle, Route, Sound};
use crate::games::Game;
use crate::games::ufo::{Contest, Launcher, Options, Pacer, Point, Replay, STEPS_PER_SECOND};
use crate::games::ufo::{Scene, SceneEvent};
use crate::history::{Attempt, GameResult, Outcome, Play, Save, SavedPlay, ScoreTable, rankings};
use crate::platform::{self, Device, Task, clock};
use crate::store::Job;

const COUNTDOWN_BEAT: Duration = Duration::from_millis(550);
/// Steps from a trial's end to an automatic launch, and from a round's end.
const AUTO_LAUNCH: u32 = STEPS_PER_SECOND * 7 / 10;
const AUTO_LAUNCH_AFTER_ROUND: u32 = STEPS_PER_SECOND * 5 / 2;
/// The verdict waits this long, so that a late shot doesn't press one of its buttons.
const VERDICT_DELAY: u32 = STEPS_PER_SECOND;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let (view, launcher) = (ui.global::<UfoView>(), ui.global::<LauncherView>());
    view.on_press(forward!(handle, |game: UfoController, context, x, y| game
        .press(context, game.display.layout.to_field(vec2(x, y)))));
    view.on_fire(forward!(handle, |game: UfoController, context| game.press(context, game.aim.at)));
    view.on_launch(forward!(handle, UfoController => launch()));
    view.on_steer(forward!(handle, |game: UfoController, context, arrow, down| {
        game.aim.steer(arrow, down);
        context.animate();
    }));
    view.on_watch(
        forward!(handle, |game: UfoController, context| context.go(Route::Result(game.attempt.id)))
    );
    launcher.on_drag(forward!(handle, |game: UfoController, context, x, y| {
        let to = game.display.layout.to_field(vec2(x, y));
        game.change_launcher(context, |launcher| launcher.move_to(to));
    }));
    launcher.on_adjust(forward!(handle, |game: UfoController, context, angle, speed| {
        game.change_launcher(context, |it| (it.angle, it.speed) = (angle as u8, speed as u8));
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
pub struct UfoController {
    options: Options,
    scene: Scene,
    attempt: Attempt,
    flow: Flow,
    /// Trials launch by themselves only after the player has launched one.
    has_launched: bool,
    pacer: Pacer,
    /// `None` while nothing moves and no frames are drawn.
    last_frame: Option<Duration>,
    aim: Aim,
    display: Display,
    path: Rows<Dot>,
    /// The score after each trial of the table's best game, once its replay has been read.
    best: Vec<i32>,
    reading_best: Option<Task<Vec<i32>>>,
    verdict: Option<Verdict>,
}

impl UfoController {
    pub fn new(context: &Context, begin: Begin) -> Self {
        let (options, scene, attempt) =
            begin.save(context, Game::Ufo).and_then(resume).unwrap_or_else(|| {
                let (options, (seed, attempt)) = (context.ufo_options(), begin.fresh());
                (options, options.scene(seed), attempt)
            });
        let (
            flow,
            has_launched,
            pacer,
            last_frame,
            aim,
            display,
            path,
            best,
            reading_best,
            verdict,
        ) = Default::default();
        Self {
            options,
            scene,
            attempt,
            flow,
            has_launched,
            pacer,
            last_frame,
            aim,
            display,
            path,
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
    fn press(&mut self, context: &mut Context, at: Point) {
        if self.flow == Flow::Running {
            if self.scene.in_trial() {
                self.attempt.count(context.device);
            }
            self.repeat_practice();
            self.scene.press(at);
            self.react(context);
            context.animate();
        }
    }

    fn launch(&mut self, context: &mut Context) {
        self.repeat_practice();
        if self.flow == Flow::Running && self.scene.launch() {
            self.react(context);
            context.animate();
        }
    }

    fn change_launcher(&mut self, context: &mut Context, change: impl FnOnce(&mut Launcher)) {
        self.repeat_practice();
        self.scene.launcher_mut().map(change);
        launcher::show(context, &self.scene, &self.display.layout, &self.path);
        context.animate();
    }

    /// Starts a practice round again, if it is over and its summary has been shown.
    fn repeat_practice(&mut self) {
        if let Some(launcher) = self.scene.launcher()
            && self.scene.referee().is_over()
            && self.scene.waited() >= Some(self.scene.rules().late_shot)
        {
            self.scene =
                self.options.scene(platform::fresh_seed()).practising(self.options.round, launcher);
        }
    }

    /// Sounds, shows and stores what has happened in the scene.
    fn react(&mut self, context: &mut Context) {
        for event in self.scene.take_events() {
            self.display.note(context, event, true);
            match event {
                SceneEvent::Launched => {
                    self.has_launched = true;
                    context.notices.withdraw(&context.ui, &[NoticeId::Replaced]);
                    self.save(context);
                }
                SceneEvent::TrialEnded => self.end_trial(context),
                _ => (),
            }
        }
    }

    fn end_trial(&mut self, context: &mut Context) {
        let referee = self.scene.referee();
        display::show_summary(&context.ui.global(), &self.scene);
        if self.is_finished() {
            context.cache.store.write(Job::Replay(self.attempt.id, self.scene.replay()));
            self.verdict = Some(verdict::finish(context, self.result(context)));
            return;
        }
        if referee.has_ended_round() {
            context.play(Sound::Medal);
        }
        if referee.total().hits >= 2 {
            context.change_settings(|settings| _ = settings.learned.insert(Game::Ufo));
        }
        self.save(context);
    }

    fn save(&self, context: &mut Context) {
        if !self.options.mode.info().is_practice {
            let play =
                SavedPlay::Ufo { replay: self.scene.replay(), daily: self.options.contest().daily };
            context.cache.write_save(Save { attempt: self.attempt, play });
        }
    }

    /// A practice round repeats, and so is never finished.
    fn is_finished(&self) -> bool {
        self.scene.referee().is_over() && !self.options.mode.info().is_practice
    }

    fn result(&self, context: &Context) -> GameResult {
        let (tally, Contest { settings, ruleset, daily }) =
            (self.scene.referee().total(), self.options.contest());
        GameResult {
            id: self.attempt.id,
            game: Game::Ufo,
            finished: clock::now(),
            player: context.player(),
            friend: None,
            outcome: if tally.is_win() { Outcome::Win } else { Outcome::Loss },
            score: Some(tally.score),
            ranked: self.attempt.ranked,
            input: self.attempt.device(),
            play: Play::Ufo { settings, tally, daily, ruleset },
        }
    }

    /// How many steps after a trial the next one launches by itself, if it does.
    fn auto_launch(&self, context: &Context) -> Option<u32> {
        let referee = self.scene.referee();
        let is_on = context.settings.auto_launch
            && self.has_launched
            && !referee.is_over()
            && !self.options.mode.info().is_practice;
        is_on.then_some(if referee.trial() == 0 { AUTO_LAUNCH_AFTER_ROUND } else { AUTO_LAUNCH })
    }

    fn run(&mut self, context: &mut Context, elapsed: Duration) {
        self.display.effects.advance(elapsed.as_secs_f32());
        self.aim.advance(elapsed.as_secs_f64());
        for _ in 0..self.pacer.steps(elapsed) {
            self.scene.advance();
            if self.auto_launch(context).is_some_and(|wait| self.scene.waited() >= Some(wait)) {
                self.scene.launch();
            }
        }
        self.react(context);
    }

    fn count_down(&mut self, context: &mut Context, since: Duration, shown: i32) {
        let number = 3 - (context.now() - since).div_duration_f32(COUNTDOWN_BEAT) as i32;
        self.flow =
            if number > 0 { Flow::Countdown { since, shown: number } } else { Flow::Running };
        if number > 0 && number != shown {
            context.ui.global::<UfoView>().set_countdown(number);
            context.play(Sound::Tick);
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

impl Controller for UfoController {
    fn enter(&mut self, context: &mut Context) {
        // A new game from here is in this game's mode.
        context.ufo_mode = (self.options.mode, self.options.round);
        self.display.open(context, self.options);
        self.cover(context, false);
        display::show_summary(&context.ui.global(), &self.scene);
        context.ui.global::<LauncherView>().set_path(self.path.model());
        if self.is_finished() && self.verdict.is_none() {
            // The last trial was abandoned, or the save came from a backup.
            self.end_trial(context);
        } else if !self.is_finished() && !self.options.mode.info().is_practice {
            self.reading_best = read_best(context, self.options.contest());
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        let view = context.ui.global::<UfoView>();
        view.set_phase(self.phase());
        view.set_show_tip(!context.settings.learned.contains(&Game::Ufo));
        view.set_self_launching(self.auto_launch(context).is_some());
        display::show_score(&view, self.scene.referee(), &self.best);
    }

    fn wake(&mut self, context: &mut Context) {
        context.take(&mut self.reading_best).into_iter().for_each(|best| self.best = best);
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        let now = context.now();
        let elapsed = now - self.last_frame.unwrap_or(now);
        match self.flow {
            Flow::Running => self.run(context, elapsed),
            Flow::Countdown { since, shown } => self.count_down(context, since, shown),
            Flow::Paused => (),
        }
        self.refresh(context);
        let (phase, is_running) = (self.phase(), self.flow == Flow::Running);
        let saucers = if is_running { self.scene.saucers() } else { &[] };
        let is_aiming = context.device == Device::Keyboard && self.flow != Flow::Paused;
        let sight = (is_aiming && phase != UfoPhase::Over).then_some(self.aim.at);
        self.display.draw(context, saucers, self.pacer.overhang(), sight);
        if phase == UfoPhase::Waiting {
            launcher::show(context, &self.scene, &self.display.layout, &self.path);
        }

        let is_busy = self.aim.is_moving() || !self.display.effects.is_empty();
        let goes_on = matches!(phase, UfoPhase::Trial | UfoPhase::Countdown)
            || is_running && (is_busy || self.auto_launch(context).is_some());
        self.last_frame = goes_on.then_some(now);
        goes_on
    }

    fn cover(&mut self, context: &mut Context, covered: bool) {
        let is_urgent = self.scene.in_trial() || self.auto_launch(context).is_some();
        self.flow = match (covered, is_urgent) {
            (true, _) => Flow::Paused,
            (false, true) => Flow::Countdown { since: context.now(), shown: 0 },
            (false, false) => Flow::Running,
        };
        context.ui.global::<UfoView>().set_countdown(3);
        self.display.effects.clear();
        self.aim.let_go();
        self.last_frame = None;
        context.animate();
    }

    fn can_pause(&self) -> bool {
        !self.is_finished()
    }

    fn acts_on_press(&self) -> bool {
        self.phase() != UfoPhase::Over
    }

    fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    fn leave(&mut self, context: &mut Context) {
        self.has_launched = false;
        self.scene.abandon();
        self.react(context);
        self.display.close(&context.ui);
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

/// Has the store's thread replay the table's best game, for its score after each trial.
fn read_best(context: &Context, contest: Contest) -> Option<Task<Vec<i32>>> {
    let best = rankings::summary(context.cache.archive(), ScoreTable::Ufo(contest)).1?;
    let scores = |replay: Replay| Some(replay.play().ok()?.referee().scores().to_vec());
    Some(context.cache.store.read_replays(vec![best.id], move |mut found| {
        found.pop().and_then(scores).unwrap_or_default()
    }))
}
