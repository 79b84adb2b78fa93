//! Drives Hit UFO: its clock, its pauses, and the player's inputs.

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{
    Challenge, Launcher, Playback, Point, STEPS_PER_SECOND, Scene, SceneEvent,
};
use roundel_core::history::{Device, PlayerKey, ScoreTable};
use roundel_core::session::{Begin, Ending, UfoGame};

use super::aim::Aim;
use super::best_game::BestGame;
use super::display::Display;
use super::flow::{COUNTDOWN_FROM, Flow, is_finished, is_past_late_shots, is_practice};
use super::scoreboard::{self, Scoreboard};
use super::tags;
use super::tap_guard::TapGuard;
use crate::app::shell::prelude::*;
use crate::app::shell::verdict;

// The steps until an automatic launch, from the end of a trial and from the end of a round.
const AUTO_LAUNCH_AFTER_TRIAL: u32 = STEPS_PER_SECOND * 7 / 10;
const AUTO_LAUNCH_AFTER_ROUND: u32 = STEPS_PER_SECOND * 5 / 2;

/// What the view takes as the score to beat in a game that no link has set.
const NO_CHALLENGE: i32 = -1;

/// A stage's hint stays for this long after the stage has begun.
const STAGE_HINT_SECONDS: f64 = 5.0;

/// The steps of play between saves. With a slow frame and the write, that is still under a second.
const SAVE_INTERVAL: u32 = STEPS_PER_SECOND * 3 / 4;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<UfoView>();
    view.on_press(forward!(handle, |play: UfoPlay, cx, x, y| {
        let at = play.shot_at(cx, vec2(x, y));
        play.press(cx, at);
    }));
    view.on_fire(forward!(handle, |play: UfoPlay, cx| play.press(cx, play.aim.at)));
    view.on_launch(forward!(handle, UfoPlay => launch()));
    view.on_steer(forward!(handle, |play: UfoPlay, cx, arrow, is_down| {
        play.aim.steer(arrow, is_down);
        if is_down {
            play.count_tap(cx);
        }
        cx.animate();
    }));
    view.on_tap(forward!(handle, UfoPlay => count_tap()));
    view.on_watch(forward!(handle, UfoPlay => watch_replay()));
    view.on_challenge(forward!(handle, |play: UfoPlay, cx| {
        if let Some(challenge) = play.challenge() {
            cx.share_link(&challenge.link());
        }
    }));
    view.on_retry(forward!(handle, |play: UfoPlay, cx| {
        if let Some(challenge) = play.game.set_by {
            cx.go(Route::Play(Game::Ufo, Start::Challenge(challenge)));
        }
    }));

    let launcher_view = ui.global::<LauncherView>();
    launcher_view.on_drag(forward!(handle, |play: UfoPlay, cx, x, y| {
        let to = play.display.layout.to_field(vec2(x, y));
        play.change_launcher(cx, |launcher| launcher.move_to(to));
    }));
    launcher_view.on_adjust(forward!(handle, |play: UfoPlay, cx, angle, speed| {
        play.change_launcher(cx, |launcher| {
            launcher.angle = angle as u8;
            launcher.speed = speed as u8;
        });
    }));
}

/// A game in play, in any mode.
pub struct UfoPlay {
    game: UfoGame,
    flow: Flow,
    aim: Aim,
    display: Display,
    scoreboard: Scoreboard,
    best: BestGame,
    guard: TapGuard,
    ending: Option<Ending>,
    /// The steps that have been played since the game was last saved.
    unsaved_steps: u32,
}

impl UfoPlay {
    pub fn new(cx: &Context, begin: Begin) -> Self {
        Self {
            game: cx.session.open_ufo_game(begin, cx.device()),
            flow: Flow::Running,
            aim: Aim::default(),
            display: Display::default(),
            scoreboard: Scoreboard::default(),
            best: BestGame::default(),
            guard: TapGuard::default(),
            ending: None,
            unsaved_steps: 0,
        }
    }

    /// Where each enemy that can be hit is in the window.
    #[cfg(all(test, feature = "view-tests"))]
    pub fn saucers_on_screen(&self) -> Vec<Vec2> {
        let mut places = Vec::new();
        for (side, scene) in self.game.bout.shown().enumerate() {
            for saucer in scene.saucers().iter().filter(|saucer| saucer.is_target()) {
                let saucer = super::layout::as_shown(*saucer, side);
                places.push(self.display.layout.to_window(saucer.body.position));
            }
        }
        places
    }

    fn scene(&self) -> &Scene {
        self.game.bout.current()
    }

    fn phase(&self) -> UfoPhase {
        self.flow.phase(&self.game)
    }

    /// Whether a trial or a game of waves is under way, for either player.
    fn is_in_trial(&self) -> bool {
        self.game.bout.shown().any(Scene::in_trial)
    }

    fn save(&mut self, cx: &mut Context) {
        cx.session.save_ufo_game(&mut self.game);
        self.unsaved_steps = 0;
    }

    /// Whether the end card is on show, and takes presses. It then stays that way.
    fn is_card_open(&self) -> bool {
        self.phase() == UfoPhase::Over && !self.guard.is_up()
    }

    fn count_tap(&mut self, cx: &Context) {
        if !self.is_card_open() {
            self.guard.tap(cx.now());
        }
    }

    /// The shot for a press on a pixel. In a small window, a finger's near miss counts as a hit.
    fn shot_at(&self, cx: &Context, pixel: Vec2) -> Point {
        let layout = self.display.layout;
        let press = layout.to_field(pixel);
        if cx.device() == Device::Touch && layout.is_cramped() {
            self.game.bout.thumb_shot(press, layout.thumb_radius())
        } else {
            press
        }
    }

    /// A challenge to beat this game's score, if it is a game that a link can set.
    fn challenge(&self) -> Option<Challenge> {
        if is_practice(&self.game) {
            return None;
        }
        let score = self.scene().referee().total().score.max(0);
        Challenge::new(self.game.options.contest(), self.scene().seed(), score)
    }

    /// The scene moves only when a frame is drawn, so a shot is judged by what is on the screen.
    fn press(&mut self, cx: &mut Context, at: Point) {
        self.count_tap(cx);

        match self.flow {
            Flow::Running => {
                if self.scene().in_trial() {
                    self.game.live.attempt.count(cx.device());
                }
                self.repeat_practice(cx);
                self.game.bout.press(at);
                self.handle_events(cx);
                cx.animate();
            }
            Flow::Ready => self.launch(cx),
            Flow::Paused | Flow::Countdown { .. } => (),
        }
    }

    fn launch(&mut self, cx: &mut Context) {
        self.count_tap(cx);

        if self.flow == Flow::Ready {
            self.flow = Flow::countdown(cx);
            cx.animate();
            return;
        }

        self.repeat_practice(cx);
        if self.flow == Flow::Running && self.game.bout.first.launch() {
            self.handle_events(cx);
            cx.animate();
        }
    }

    fn change_launcher(&mut self, cx: &mut Context, change: impl FnOnce(&mut Launcher)) {
        self.repeat_practice(cx);
        if let Some(launcher) = &mut self.game.bout.first.launcher {
            change(launcher);
        }
        self.display.show_launcher(cx, self.scene());
        cx.animate();
    }

    /// Starts a practice round again, if it is over and its summary has been shown.
    fn repeat_practice(&mut self, cx: &Context) {
        if let Some(launcher) = self.scene().launcher
            && self.game.bout.is_over()
            && is_past_late_shots(self.scene())
        {
            let is_side_by_side = false;
            self.game.bout = self.game.options.bout(cx.session.fresh_seed(), is_side_by_side);
            self.game.bout.first.launcher = Some(launcher);
        }
    }

    fn watch_replay(&self, cx: &mut Context) {
        match Playback::new(self.game.bout.replay()) {
            Ok(playback) => cx.go(Route::Replay(Box::new(playback))),
            Err(error) => log::error!("can't replay the game: {error}"),
        }
    }

    /// Shows, sounds and stores what has happened in the scenes since the last call.
    fn handle_events(&mut self, cx: &mut Context) {
        let mut has_begun = false;
        let mut has_ended = false;
        for (side, scene) in self.game.bout.shown_mut().enumerate() {
            for event in scene.take_events() {
                self.display.show_event(event, side);
                self.display.sounds.play(cx, scene, event);
                match event {
                    SceneEvent::Launched | SceneEvent::WaveBegan => has_begun = true,
                    SceneEvent::TrialEnded => has_ended = true,
                    _ => (),
                }
            }
        }

        if has_ended {
            self.end_trial(cx);
        } else if has_begun || self.unsaved_steps >= SAVE_INTERVAL {
            self.save(cx);
        }
    }

    fn end_trial(&mut self, cx: &mut Context) {
        scoreboard::show_summary(&cx.view(), self.scene());
        if is_finished(&self.game) {
            let ending = cx.session.finish_ufo_game(&mut self.game);
            self.unsaved_steps = 0;
            verdict::sound(cx, &ending);
            self.ending = Some(ending);
            return;
        }

        if self.scene().referee().has_ended_round() {
            cx.play(Sound::Medal);
        }
        self.save(cx);
    }

    /// Whether the next trial launches without a press.
    fn launches_itself(&self, cx: &Context) -> bool {
        cx.settings().auto_launch
            && self.display.has_launched
            && !is_practice(&self.game)
            && !self.scene().referee().is_over()
    }

    fn is_auto_launch_due(&self, cx: &Context) -> bool {
        let is_new_round = self.scene().referee().trial() == 0;
        let delay = if is_new_round { AUTO_LAUNCH_AFTER_ROUND } else { AUTO_LAUNCH_AFTER_TRIAL };
        self.launches_itself(cx) && self.scene().has_waited(delay)
    }

    /// Moves the game on by the time since the last frame.
    fn advance(&mut self, cx: &mut Context) {
        let tick = self.display.tick(cx, 1.0);
        self.aim.advance(tick.elapsed.as_secs_f64());

        let was_seconds_turn = self.game.bout.is_seconds_turn();
        for _ in 0..tick.steps {
            for scene in self.game.bout.shown_mut() {
                scene.advance();
            }
            if self.is_auto_launch_due(cx) {
                self.game.bout.first.launch();
            }
            if self.game.bout.is_seconds_turn() != was_seconds_turn {
                self.flow = Flow::Ready;
                break;
            }
        }

        if self.is_in_trial() {
            self.unsaved_steps += tick.steps;
        }
        self.handle_events(cx);

        self.display.music.advance(cx, self.game.bout.current());
        if self.scene().in_trial() && self.scene().step() > 0 {
            cx.notices.withdraw(&[NoticeId::Replaced]);
        }
    }

    fn draw(&mut self, cx: &Context, phase: UfoPhase) {
        if cx.device() != Device::Keyboard {
            self.aim.is_in_use = false;
        }
        let shows_sight =
            self.aim.is_in_use && self.flow != Flow::Paused && phase != UfoPhase::Over;
        let sight = if shows_sight { Some(self.aim.at) } else { None };

        // A countdown shows where the waves stand. In Classic that would give extra time to aim.
        let is_previewing = phase == UfoPhase::Countdown && !self.game.options.mode.is_classic();
        let shows_saucers = self.flow == Flow::Running || is_previewing;

        self.display.draw(cx, self.game.bout.shown(), shows_saucers, sight);
        if phase == UfoPhase::Waiting {
            self.display.show_launcher(cx, self.scene());
        }
    }

    /// Whether anything will change without an input, and so needs another frame.
    fn is_animating(&self, cx: &Context, phase: UfoPhase) -> bool {
        if matches!(phase, UfoPhase::Trial | UfoPhase::Countdown) {
            return true;
        }
        if phase == UfoPhase::Over && self.guard.is_up() {
            return true;
        }

        let is_moving = self.aim.is_moving() || !self.display.effects.is_empty();
        self.flow == Flow::Running && (is_moving || self.launches_itself(cx))
    }

    /// Names two friends, and says whether the player has had their ranked try at this Daily.
    fn show_players(&self, cx: &Context) {
        let view = cx.view::<UfoView>();
        let party = cx.session.party(&self.game.live);

        let mut names = Vec::new();
        if let Some(friend) = &party.friend {
            let mut people = cx.people();
            names.push(people.named(&party.player).name);
            names.push(people.named(friend).name);
        }
        view.set_names(model(names));

        let table = ScoreTable::Ufo(self.game.options.contest());
        let has_tried = cx.session.archive().has_tried(table, PlayerKey::of(&party.player));
        view.set_is_retry(has_tried && !is_finished(&self.game));
    }

    /// Stops the game. It can be continued from any step, so a trial that has begun is saved.
    fn pause(&mut self, cx: &mut Context) {
        if self.is_in_trial() && self.scene().step() > 0 {
            self.save(cx);
        }
        self.restart_as(cx, Flow::Paused);
    }

    /// Starts or continues the game, with time to get ready if saucers are about to fly.
    fn resume(&mut self, cx: &Context) {
        let is_between_friends = self.game.bout.second.is_some();
        let flow = if is_between_friends && self.scene().step() == 0 {
            Flow::Ready
        } else if self.scene().in_trial() || self.launches_itself(cx) {
            Flow::countdown(cx)
        } else {
            Flow::Running
        };
        self.restart_as(cx, flow);
    }

    /// Changes the flow, and forgets the effects, the held keys and the time of the last frame.
    fn restart_as(&mut self, cx: &Context, flow: Flow) {
        self.flow = flow;
        cx.view::<UfoView>().set_countdown(COUNTDOWN_FROM);
        self.display.effects.clear();
        self.display.stop_clock();
        self.aim.release_all();
        cx.animate();
    }
}

impl Controller for UfoPlay {
    fn enter(&mut self, cx: &mut Context) {
        // A new game that is started from here should be in this game's mode.
        cx.session.choose_ufo_mode(self.game.options);

        self.display.open(cx, self.game.options);
        self.display.tags.introduces_kinds = tags::is_newcomer(cx, self.scene());
        self.scoreboard.open(&cx.view());
        self.resume(cx);
        scoreboard::show_summary(&cx.view(), self.scene());
        self.show_players(cx);

        if is_finished(&self.game) {
            if self.ending.is_none() {
                // The save is of a game that had ended, but whose result wasn't stored.
                self.end_trial(cx);
            }
        } else if !is_practice(&self.game) && self.game.bout.second.is_none() {
            self.best.start_reading(cx, self.game.options.contest());
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<UfoView>();
        view.set_phase(self.phase());
        view.set_is_guarded(self.guard.is_up());
        view.set_show_tip(!cx.session.profile().learned.contains(&Game::Ufo));
        view.set_is_stage_new(self.scene().seconds() < STAGE_HINT_SECONDS);
        view.set_self_launching(self.launches_itself(cx));
        view.set_is_touched(cx.device() == Device::Touch);
        view.set_score_to_beat(self.game.set_by.map_or(NO_CHALLENGE, |challenge| challenge.score));
        view.set_can_challenge(self.ending.is_some() && self.challenge().is_some());

        let bout = &self.game.bout;
        self.scoreboard.show(
            &view,
            bout.scenes(),
            bout.current(),
            bout.handicap,
            self.best.scores(),
        );
    }

    fn wake(&mut self, cx: &mut Context) {
        self.display.backdrop.collect(cx);
        self.best.collect(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> bool {
        self.guard.advance(cx.now());
        match self.flow {
            Flow::Running => self.advance(cx),
            Flow::Countdown { .. } => self.flow.count_down(cx),
            Flow::Paused | Flow::Ready => (),
        }

        let phase = self.phase();
        self.refresh(cx);
        self.draw(cx, phase);

        let is_animating = self.is_animating(cx, phase);
        if !is_animating {
            self.display.stop_clock();
        }
        is_animating
    }

    fn cover(&mut self, cx: &mut Context, covered: bool) {
        if covered {
            self.pause(cx);
        } else {
            self.resume(cx);
        }
    }

    fn can_pause(&self) -> bool {
        !is_finished(&self.game)
    }

    fn acts_on_press(&self) -> bool {
        !self.is_card_open()
    }

    fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    fn leave(&mut self, cx: &mut Context) {
        self.pause(cx);
        self.display.close(&cx.ui);
    }
}
