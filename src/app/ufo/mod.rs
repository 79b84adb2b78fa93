//! Drives Hit UFO: its clock, its pauses, and the player's inputs.

mod aim;
mod display;
mod effects;
mod layout;
mod mode;
mod practice;
mod replay;
mod saucer_art;
mod sky;

use std::sync::mpsc;
use std::time::Duration;

use glam::vec2;
use slint::ComponentHandle;

use self::aim::Aim;
use self::display::Display;
pub use self::mode::Mode;
pub use self::replay::ReplayController;
pub use self::saucer_art::{illustration, lone_saucer};
use super::context::Context;
use super::controller::Controller;
use super::convert::Rows;
use super::director::Start;
use super::handle::Handle;
use super::sound::Sound;
use super::ui::{AppWindow, Choice, Dot, NoticeId, UfoPhase, UfoView};
use super::verdict;
use crate::games::Game;
use crate::games::ufo::{Pacer, Point, STEPS_PER_SECOND, Scene, SceneEvent};
use crate::history::{Attempt, GameResult, Outcome, Play, Save, SavedPlay, ScoreTable, rankings};
use crate::platform::clock;
use crate::platform::device::Device;
use crate::store::Job;

const COUNTDOWN_BEAT: Duration = Duration::from_millis(550);
/// Steps from a trial's end to an automatic launch, and from a round's end.
const AUTO_LAUNCH: u32 = STEPS_PER_SECOND * 7 / 10;
const AUTO_LAUNCH_AFTER_ROUND: u32 = STEPS_PER_SECOND * 5 / 2;
/// The verdict waits this long, so that a late shot doesn't press one of its buttons.
const VERDICT_DELAY: u32 = STEPS_PER_SECOND;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    practice::connect(ui, handle);
    replay::connect(ui, handle);
    let view = ui.global::<UfoView>();
    view.on_press(forward!(handle, UfoController => press(x, y)));
    view.on_launch(forward!(handle, UfoController => launch()));
    view.on_steer(forward!(handle, UfoController => steer(arrow, down)));
    view.on_watch(forward!(handle, |director| director
        .context
        .newest
        .map_or((), |id| super::opening::result(director, id))));
    view.on_fire(forward!(handle, UfoController => fire()));
}

#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Running,
    Paused,
    Countdown { since: Duration },
}

pub struct UfoController {
    mode: Mode,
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
    /// The score after each trial of the best game, once its replay has been read.
    best: Vec<i32>,
    best_arriving: mpsc::Receiver<Vec<i32>>,
}

impl UfoController {
    pub fn new(context: &mut Context, start: Start) -> Self {
        let (mode, scene, attempt) = match start {
            Start::Continue => mode::resume(context).unwrap_or_else(|| mode::begin(context, None)),
            Start::New { seed, .. } => mode::begin(context, seed),
        };
        context.ufo_mode = mode;
        let (view, choice) =
            (context.ui.global::<UfoView>(), Choice::of_ufo(scene.settings(), mode));
        display::show_summary(&view, scene.referee());
        let best_arriving = read_best(context, (!mode.is_practice()).then(|| choice.table()));
        view.set_choice(choice);
        let mut controller = Self {
            mode,
            path: practice::path_rows(&context.ui),
            best_arriving,
            best: Vec::new(),
            scene,
            attempt,
            flow: Flow::Running,
            has_launched: false,
            pacer: Pacer::default(),
            last_frame: None,
            aim: Aim::new(),
            display: Display::new(&context.ui),
        };
        // An abandoned last trial ends the game, and so may a save from a backup.
        controller.scene.take_events();
        if controller.is_finished() {
            controller.end_trial(context);
        }
        controller
    }

    #[cfg(all(test, feature = "view-tests"))]
    pub fn saucers_on_screen(&self) -> Vec<glam::Vec2> {
        let saucers = self.scene.saucers().iter();
        saucers.map(|saucer| self.display.layout.to_window(saucer.body.position)).collect()
    }

    fn press(&mut self, context: &mut Context, x: f32, y: f32) {
        self.press_at(context, self.display.layout.to_field(vec2(x, y)));
    }

    fn fire(&mut self, context: &mut Context) {
        self.press_at(context, self.aim.at);
    }

    /// The scene moves only when a frame is drawn, so this is judged against what is on the screen.
    fn press_at(&mut self, context: &mut Context, at: Point) {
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

    fn steer(&mut self, context: &mut Context, arrow: i32, down: bool) {
        self.aim.steer(arrow as usize, down);
        context.animate();
    }

    /// Sounds, shows and stores what has happened in the scene.
    fn react(&mut self, context: &mut Context) {
        for event in self.scene.take_events() {
            self.display.note(event);
            Sound::of(event).into_iter().for_each(|sound| context.play(sound));
            match event {
                SceneEvent::Launched => {
                    self.has_launched = true;
                    context.notices.withdraw(&context.ui, &[NoticeId::Replaced]);
                    self.keep(context);
                }
                SceneEvent::TrialEnded => self.end_trial(context),
                _ => (),
            }
        }
    }

    fn end_trial(&mut self, context: &mut Context) {
        let referee = self.scene.referee();
        display::show_summary(&context.ui.global(), referee);
        if self.is_finished() {
            context.cache.store.write(Job::Replay(self.attempt.id, self.scene.replay()));
            return verdict::finish(context, self.result(context));
        }
        if referee.has_ended_round() {
            context.play(Sound::Medal);
        }
        if referee.total().hits >= 2 {
            context.change_settings(|settings| _ = settings.learned.insert(Game::Ufo));
        }
        self.keep(context);
    }

    fn keep(&self, context: &mut Context) {
        if !self.mode.is_practice() {
            let progress = SavedPlay::Ufo { replay: self.scene.replay(), daily: self.mode.daily() };
            context.cache.write_save(Save { attempt: self.attempt, progress });
        }
    }

    /// Practice never is.
    fn is_finished(&self) -> bool {
        self.scene.referee().is_over() && !self.mode.is_practice()
    }

    fn result(&self, context: &Context) -> GameResult {
        let ([player, _], tally) = (context.names(), self.scene.referee().total());
        GameResult {
            id: self.attempt.id,
            game: Game::Ufo,
            finished: clock::now(),
            player,
            friend: None,
            outcome: if tally.is_win() { Outcome::Win } else { Outcome::Loss },
            score: Some(tally.score),
            ranked: self.attempt.ranked,
            input: self.attempt.device(),
            play: Play::Ufo {
                settings: self.scene.settings(),
                tally,
                daily: self.mode.daily(),
                ruleset: self.scene.rules().id,
            },
        }
    }

    /// How many steps after a trial the next one launches by itself, if it does.
    fn auto_launch(&self, context: &Context) -> Option<u32> {
        let referee = self.scene.referee();
        let is_on = context.settings.auto_launch
            && self.has_launched
            && !referee.is_over()
            && !self.mode.is_practice();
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

    fn count_down(&mut self, context: &mut Context, since: Duration) {
        let beats = (context.now() - since).div_duration_f32(COUNTDOWN_BEAT) as i32;
        let view = context.ui.global::<UfoView>();
        if beats >= 3 {
            self.flow = Flow::Running;
        } else if view.get_countdown() != 3 - beats {
            view.set_countdown(3 - beats);
            context.play(Sound::Tick);
        }
    }

    fn phase(&self) -> UfoPhase {
        let ends_round = self.scene.referee().has_ended_round();
        match (self.flow, self.scene.waited()) {
            (_, Some(VERDICT_DELAY..)) if self.is_finished() => UfoPhase::Over,
            (Flow::Paused, _) => UfoPhase::Paused,
            (Flow::Countdown { .. }, _) => UfoPhase::Countdown,
            _ if self.is_finished() => UfoPhase::Trial,
            (_, Some(waited)) if waited >= self.scene.rules().late_shot && ends_round => {
                UfoPhase::Summary
            }
            (_, Some(waited)) if waited >= self.scene.rules().late_shot => UfoPhase::Waiting,
            _ => UfoPhase::Trial,
        }
    }
}

impl Controller for UfoController {
    fn refresh(&mut self, context: &mut Context) {
        let view = context.ui.global::<UfoView>();
        view.set_phase(self.phase());
        view.set_show_tip(!context.settings.learned.contains(&Game::Ufo));
        view.set_self_launching(self.auto_launch(context).is_some());
        display::show_score(&view, self.scene.referee(), &self.best);
    }

    fn wake(&mut self, context: &mut Context) {
        if let Ok(best) = self.best_arriving.try_recv() {
            self.best = best;
            self.refresh(context);
        }
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        let now = context.now();
        let elapsed = now - self.last_frame.unwrap_or(now);
        match self.flow {
            Flow::Running => self.run(context, elapsed),
            Flow::Countdown { since } => self.count_down(context, since),
            Flow::Paused => (),
        }
        self.refresh(context);
        let (phase, is_running) = (self.phase(), self.flow == Flow::Running);
        let saucers = if is_running { self.scene.saucers() } else { &[] };
        let is_aiming = context.device == Device::Keyboard && self.flow != Flow::Paused;
        let sight = (is_aiming && phase != UfoPhase::Over).then_some(self.aim.at);
        self.display.draw(context, saucers, self.pacer.overhang(), sight);
        if phase == UfoPhase::Waiting {
            self.show_launcher(context);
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
            (false, true) => Flow::Countdown { since: context.now() },
            (false, false) => Flow::Running,
        };
        context.ui.global::<UfoView>().set_countdown(0);
        self.display.effects.clear();
        self.aim.let_go();
        self.last_frame = None;
        context.animate();
    }

    fn can_pause(&self) -> bool {
        !self.is_finished()
    }

    fn leave(&mut self, context: &mut Context) {
        self.scene.abandon();
        self.react(context);
        self.display.close(&context.ui);
    }
}

impl Sound {
    fn of(event: SceneEvent) -> Option<Self> {
        match event {
            SceneEvent::Launched => Some(Self::Launch),
            SceneEvent::Hit { saucer, .. } => Some(Self::Hit(saucer.colour)),
            SceneEvent::Missed { .. } => Some(Self::Miss),
            SceneEvent::Escaped { .. } => Some(Self::Escape),
            SceneEvent::TrialEnded => None,
        }
    }
}

/// Has the store's thread replay the table's best game, for its score after each trial.
fn read_best(context: &Context, table: Option<ScoreTable>) -> mpsc::Receiver<Vec<i32>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(best) = table.and_then(|table| rankings::summary(context.cache.archive(), table).1)
    {
        let wake = context.waker();
        context.cache.store.read_replay(best.id, move |replay| {
            if let Ok(scene) = replay.play() {
                sender.send(scene.referee().scores().to_vec()).ok();
                wake();
            }
        });
    }
    receiver
}
