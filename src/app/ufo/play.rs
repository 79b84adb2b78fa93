//! Drives Hit UFO: its clock, its pauses, and the player's inputs.

use std::time::Duration;

use glam::vec2;

use super::aim::Aim;
use super::display::Display;
use super::scoreboard::{self, Scoreboard};
use crate::app::shell::prelude::*;
use crate::app::shell::verdict;
use roundel_core::games::ufo::{
    Contest, Launcher, Occasion, Playback, Point, Replay, STEPS_PER_SECOND, Scene, SceneEvent,
};
use roundel_core::history::Device;
use roundel_core::history::{PlayerKey, ScoreTable, rankings};
use roundel_core::session::{Begin, Ending, UfoGame};

const COUNTDOWN_BEAT: Duration = Duration::from_millis(550);
/// Steps from a trial's end to an automatic launch, and from a round's end.
const AUTO_LAUNCH: u32 = STEPS_PER_SECOND * 7 / 10;
const AUTO_LAUNCH_AFTER_ROUND: u32 = STEPS_PER_SECOND * 5 / 2;
/// The verdict waits this long, so that a late shot doesn't press one of its buttons.
const VERDICT_DELAY: u32 = STEPS_PER_SECOND;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let (view, launcher) = (ui.global::<UfoView>(), ui.global::<LauncherView>());
    view.on_press(forward!(handle, |game: UfoPlay, cx, x, y| game
        .press(cx, game.display.layout.to_field(vec2(x, y)))));
    view.on_fire(forward!(handle, |game: UfoPlay, cx| game.press(cx, game.aim.at)));
    view.on_launch(forward!(handle, UfoPlay => launch()));
    view.on_steer(forward!(handle, |game: UfoPlay, cx, arrow, down| {
        game.aim.steer(arrow, down);
        cx.animate();
    }));
    view.on_watch(forward!(handle, |game: UfoPlay, cx| {
        Playback::new(game.game.bout.replay())
            .into_iter()
            .for_each(|it| cx.go(Route::Replay(it.into())));
    }));
    launcher.on_drag(forward!(handle, |game: UfoPlay, cx, x, y| {
        let to = game.display.layout.to_field(vec2(x, y));
        game.change_launcher(cx, |launcher| launcher.move_to(to));
    }));
    launcher.on_adjust(forward!(handle, |game: UfoPlay, cx, angle, speed| {
        game.change_launcher(cx, |it| (it.angle, it.speed) = (angle as u8, speed as u8));
    }));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Flow {
    #[default]
    Running,
    Paused,
    /// Between friends, waves wait for a press, so that each player can get ready.
    Ready,
    /// Before waves begin, and after a pause. `shown` is the number on the screen.
    Countdown {
        since: Duration,
        shown: i32,
    },
}

/// A game in play, in any mode.
pub struct UfoPlay {
    game: UfoGame,
    flow: Flow,
    aim: Aim,
    display: Display,
    scoreboard: Scoreboard,
    /// The score after each trial of the player's best game, once its replay has been read.
    best: Vec<i32>,
    reading_best: Option<Task<Vec<i32>>>,
    ending: Option<Ending>,
}

impl UfoPlay {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        Self {
            game: cx.session.open_ufo_game(begin, cx.device()),
            flow: Flow::default(),
            aim: Aim::default(),
            display: Display::default(),
            scoreboard: Scoreboard::default(),
            best: Vec::new(),
            reading_best: None,
            ending: None,
        }
    }

    #[cfg(all(test, feature = "view-tests"))]
    pub fn saucers_on_screen(&self) -> Vec<glam::Vec2> {
        let places = self.game.bout.shown().zip([false, true]).flat_map(|(scene, is_right)| {
            let enemies = scene.saucers().iter().filter(|it| it.is_enemy());
            enemies.map(
                move |it| if is_right { it.body.position.mirrored() } else { it.body.position },
            )
        });
        places.map(|at| self.display.layout.to_window(at)).collect()
    }

    fn scene(&self) -> &Scene {
        self.game.bout.current()
    }

    /// The scene moves only when a frame is drawn, so this is judged against what is on the screen.
    fn press(&mut self, cx: &mut Context, at: Point) {
        if self.flow == Flow::Ready {
            self.launch(cx);
        } else if self.flow == Flow::Running {
            if self.scene().in_trial() {
                self.game.live.attempt.count(cx.device());
            }
            self.repeat_practice(cx);
            self.game.bout.press(at);
            self.react(cx);
            cx.animate();
        }
    }

    fn launch(&mut self, cx: &mut Context) {
        if self.flow == Flow::Ready {
            self.flow = Flow::Countdown { since: cx.now(), shown: 0 };
            return cx.animate();
        }
        self.repeat_practice(cx);
        if self.flow == Flow::Running && self.game.bout.first.launch() {
            self.react(cx);
            cx.animate();
        }
    }

    fn change_launcher(&mut self, cx: &mut Context, change: impl FnOnce(&mut Launcher)) {
        self.repeat_practice(cx);
        self.game.bout.first.launcher.as_mut().map(change);
        self.display.show_launcher(cx, self.scene());
        cx.animate();
    }

    /// Starts a practice round again, if it is over and its summary has been shown.
    fn repeat_practice(&mut self, cx: &Context) {
        if let Some(launcher) = self.scene().launcher
            && self.game.bout.is_over()
            && self.scene().waited() >= Some(self.scene().rules().late_shot)
        {
            self.game.bout = self.game.options.bout(cx.session.fresh_seed(), false);
            self.game.bout.first.launcher = Some(launcher);
        }
    }

    /// Sounds, shows and stores what has happened in the scenes.
    fn react(&mut self, cx: &mut Context) {
        let mut events = Vec::new();
        for (side, scene) in self.game.bout.shown_mut().enumerate() {
            for event in scene.take_events() {
                self.display.note(cx, scene, side, event, true);
                events.push(event);
            }
        }
        if events.contains(&SceneEvent::TrialEnded) {
            self.end_trial(cx);
        } else if events.contains(&SceneEvent::Launched) || events.contains(&SceneEvent::WaveBegan)
        {
            cx.session.save_ufo_game(&self.game);
        }
    }

    fn end_trial(&mut self, cx: &mut Context) {
        scoreboard::show_summary(&cx.view(), self.scene());
        if self.is_finished() {
            let ending = cx.session.finish_ufo_game(&self.game);
            verdict::sound(cx, &ending);
            self.ending = Some(ending);
            return;
        }

        if self.scene().referee().has_ended_round() {
            cx.play(Sound::Medal);
        }
        cx.session.save_ufo_game(&self.game);
    }

    fn is_practice(&self) -> bool {
        self.game.options.occasion == Occasion::Practice
    }

    /// A practice round repeats, and so is never finished.
    fn is_finished(&self) -> bool {
        self.game.bout.is_over() && !self.is_practice()
    }

    /// How many steps after a trial the next one launches by itself, if it does.
    fn auto_launch(&self, cx: &Context) -> Option<u32> {
        let referee = self.scene().referee();
        let is_on = cx.settings().auto_launch && self.display.has_launched && !self.is_practice();
        let is_on = is_on && !referee.is_over();
        is_on.then_some(if referee.trial() == 0 { AUTO_LAUNCH_AFTER_ROUND } else { AUTO_LAUNCH })
    }

    fn run(&mut self, cx: &mut Context) {
        let (elapsed, steps) = self.display.tick(cx, 1.0);
        self.aim.advance(elapsed.as_secs_f64());
        let was_seconds_turn = self.game.bout.is_seconds_turn();
        for _ in 0..steps {
            self.game.bout.shown_mut().for_each(Scene::advance);
            if self.auto_launch(cx).is_some_and(|wait| self.scene().waited() >= Some(wait)) {
                self.game.bout.first.launch();
            }
            if self.game.bout.is_seconds_turn() != was_seconds_turn {
                self.flow = Flow::Ready;
                break;
            }
        }
        self.react(cx);
        self.display.keep_time(cx, self.game.bout.current());
        if self.scene().in_trial() && self.scene().step() > 0 {
            cx.notices.withdraw(&[NoticeId::Replaced]);
        }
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
        let waited = self.scene().waited();
        match self.flow {
            _ if self.is_finished() && waited >= Some(VERDICT_DELAY) => UfoPhase::Over,
            Flow::Paused => UfoPhase::Paused,
            Flow::Ready => UfoPhase::Ready,
            Flow::Countdown { .. } => UfoPhase::Countdown,
            _ if self.is_finished() || !self.game.options.mode.is_classic() => UfoPhase::Trial,
            _ if waited < Some(self.scene().rules().late_shot) => UfoPhase::Trial,
            _ if self.scene().referee().has_ended_round() => UfoPhase::Summary,
            _ => UfoPhase::Waiting,
        }
    }
}

impl Controller for UfoPlay {
    fn enter(&mut self, cx: &mut Context) {
        // A new game from here is in this game's mode.
        cx.session.choose_ufo_mode(self.game.options);
        self.display.open(cx, self.game.options);
        self.scoreboard.open(&cx.view());
        self.cover(cx, false);
        scoreboard::show_summary(&cx.view(), self.scene());
        let (party, mut people) = (cx.session.party(&self.game.live), cx.people());
        let names = party
            .friend
            .iter()
            .flat_map(|friend| [&party.player, friend])
            .map(|name| people.named(name).name);
        cx.view::<UfoView>().set_names(model(names));
        let (table, player) =
            (ScoreTable::Ufo(self.game.options.contest()), PlayerKey::of(&party.player));
        cx.view::<UfoView>()
            .set_is_retry(!self.is_finished() && cx.session.archive().has_tried(table, player));
        if self.is_finished() && self.ending.is_none() {
            // The last trial was abandoned, or the save came from a backup.
            self.end_trial(cx);
        } else if !self.is_finished() && !self.is_practice() && self.game.bout.second.is_none() {
            self.reading_best = read_best(cx, self.game.options.contest());
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<UfoView>();
        view.set_phase(self.phase());
        view.set_show_tip(!cx.session.profile().learned.contains(&Game::Ufo));
        view.set_self_launching(self.auto_launch(cx).is_some());
        self.scoreboard.show(&view, self.game.bout.scenes(), self.scene(), &self.best);
    }

    fn wake(&mut self, cx: &mut Context) {
        self.display.backdrop.collect(cx);
        cx.take(&mut self.reading_best).into_iter().for_each(|best| self.best = best);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        match self.flow {
            Flow::Running => self.run(cx),
            Flow::Countdown { since, shown } => self.count_down(cx, since, shown),
            Flow::Paused | Flow::Ready => (),
        }
        self.refresh(cx);
        let (phase, is_running) = (self.phase(), self.flow == Flow::Running);
        self.aim.is_in_use &= cx.device() == Device::Keyboard;
        let is_aiming = self.aim.is_in_use && self.flow != Flow::Paused;
        let sight = (is_aiming && phase != UfoPhase::Over).then_some(self.aim.at);
        // After a pause, the countdown shows where waves stand. In Classic that would give time to aim.
        let are_seen =
            is_running || phase == UfoPhase::Countdown && !self.game.options.mode.is_classic();
        self.display.draw(cx, &Vec::from_iter(self.game.bout.shown()), are_seen, sight);
        if phase == UfoPhase::Waiting {
            self.display.show_launcher(cx, self.scene());
        }

        let is_busy = self.aim.is_moving() || !self.display.effects.is_empty();
        let goes_on = matches!(phase, UfoPhase::Trial | UfoPhase::Countdown)
            || is_running && (is_busy || self.auto_launch(cx).is_some());
        self.display.go_on(goes_on)
    }

    fn cover(&mut self, cx: &mut Context, covered: bool) {
        if covered && !self.game.options.mode.is_classic() && self.scene().step() > 0 {
            cx.session.save_ufo_game(&self.game);
        }
        let is_urgent = self.scene().in_trial() || self.auto_launch(cx).is_some();
        self.flow = match (covered, is_urgent) {
            (true, _) => Flow::Paused,
            _ if self.game.bout.second.is_some() && self.scene().step() == 0 => Flow::Ready,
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

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.game.bout.first.abandon();
        self.react(cx);
        self.cover(cx, true);
        self.display.close(&cx.ui);
    }
}

/// Has the store's thread replay the player's best game, for its score after each trial.
fn read_best(cx: &Context, contest: Contest) -> Option<Task<Vec<i32>>> {
    let best = rankings::ranked(cx.session.archive(), ScoreTable::Ufo(contest));
    let player = cx.session.player_key();
    let best = best.filter(|it| it.player_key == player).max_by_key(|it| it.score)?;
    let scores = |replay: Replay| Some(replay.play().ok()?.referee().scores().to_vec());
    let work = move |mut found: Vec<_>| found.pop().and_then(scores).unwrap_or_default();
    Some(cx.session.store().read_replays(vec![best.id], work))
}
