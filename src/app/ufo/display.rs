//! Puts a scene on the screen.

use std::time::Duration;

use glam::{Vec2, vec2};
use slint::Image;

use super::effects::{self, Effects};
use super::layout::Layout;
use crate::app::bridge::sprite::density_of;
use crate::app::paint::ufo::saucer_art::{self, SaucerSprites};
use crate::app::paint::ufo::{medal, sky};
use crate::app::shell::prelude::*;
use crate::games::ufo::{
    CLASSIC, Colour, Mode, Options, Pacer, Point, Referee, Saucer, Scene, SceneEvent,
};

/// Gives the views what they ask for on any screen.
pub fn connect(ui: &AppWindow) {
    let view = ui.global::<UfoView>();
    view.set_modes(model(Mode::ALL.map(Into::into)));
    let bounty = |colour: Colour| Bounty { colour: colour.into(), points: CLASSIC.points(colour) };
    view.set_bounties(model(Colour::ALL.map(bounty)));
    let density = density_of(ui);
    view.on_saucer(move |size, colour| saucer_art::lone_saucer(size * density(), colour.into()));
    let density = density_of(ui);
    view.on_medal(move |size, kind| medal::paint(size * density(), kind.into()));
    let density = density_of(ui);
    view.on_illustration(move |width, height, top, bottom| {
        let mut canvas = saucer_art::illustration(vec2(width, height) * density());
        canvas.round_corners(top * density(), bottom * density());
        canvas.into_image()
    });
}

/// The sky, the saucers and the effects that the view has.
#[derive(Default)]
pub struct Display {
    pub layout: Layout,
    pub effects: Effects,
    /// The layout that the backdrop and the saucers were painted for.
    painted: Option<Layout>,
    /// Whether a launch has been shown. Trials launch by themselves only after that.
    pub has_launched: bool,
    pacer: Pacer,
    /// `None` while nothing moves and no frames are drawn.
    last_frame: Option<Duration>,
    cache: SaucerSprites,
    /// The sounds of this frame. Each is played once, however many events have it.
    heard: Vec<Sound>,
    pips: Rows<f32>,
    path: Rows<Dot>,
    sprites: Rows<Sprite>,
    floaters: Rows<Floater>,
}

impl Display {
    pub fn open(&mut self, cx: &Context, options: Options) {
        let view = cx.view::<UfoView>();
        view.set_choice(Choice::Ufo(options).into());
        view.set_pips(self.pips.model());
        view.set_sprites(self.sprites.model());
        view.set_floaters(self.floaters.model());
        cx.view::<LauncherView>().set_path(self.path.model());
        self.layout = layout_of(&cx.ui);
        cx.animate();
    }

    /// Moves the effects on. Returns the time since the last frame, and how many steps that is.
    pub fn tick(&mut self, cx: &Context, speed: f32) -> (Duration, u32) {
        self.heard.clear();
        let now = cx.now();
        let elapsed = (now - self.last_frame.replace(now).unwrap_or(now)).mul_f64(speed.into());
        self.effects.advance(elapsed.as_secs_f32());
        (elapsed, self.pacer.steps(elapsed))
    }

    /// Notes whether another frame follows this one, and returns that.
    pub fn go_on(&mut self, goes_on: bool) -> bool {
        self.last_frame.take_if(|_| !goes_on);
        goes_on
    }

    /// Starts an event's effect, and its sound if it `is_heard`.
    pub fn note(&mut self, cx: &mut Context, event: SceneEvent, is_heard: bool) {
        self.effects.start(event);
        let sound = match event {
            SceneEvent::Launched => {
                self.cache.clear();
                self.has_launched = true;
                Sound::Launch
            }
            SceneEvent::Hit { saucer, .. } => Sound::Hit(saucer.colour),
            SceneEvent::Missed { .. } => Sound::Miss,
            SceneEvent::Escaped { .. } => Sound::Escape,
            SceneEvent::TrialEnded => return,
        };
        if is_heard && !self.heard.contains(&sound) {
            self.heard.push(sound);
            cx.play(sound);
        }
    }

    /// Draws `saucers` a little past their last step, and the keyboard's sight.
    pub fn draw(&mut self, cx: &Context, saucers: &[Saucer], sight: Option<Point>) {
        let layout = layout_of(&cx.ui);
        self.layout = layout;
        if self.painted.replace(layout) != Some(layout) {
            let (size, horizon) =
                (layout.window * layout.density, layout.horizon() * layout.density);
            let view = cx.view::<UfoView>();
            view.set_backdrop(sky::paint(size, horizon, layout.unit()).into_opaque_image());
            view.set_too_small(layout.is_cramped());
            self.cache.clear();
        }
        let calm = cx.settings.reduced_motion;
        let mut sprites = self.effects.escapes(&layout, &mut self.cache);
        for saucer in saucers {
            let offset = saucer.body.velocity * self.pacer.overhang();
            sprites.push(effects::saucer_sprite(&layout, &mut self.cache, saucer, offset, 1.0));
        }
        sprites.extend(self.effects.flashes(&layout, calm));
        sprites.extend(sight.map(|at| effects::sight(&layout, 0xFFB547, at)));
        self.sprites.set(sprites);
        self.floaters.set(self.effects.floaters(&layout, calm));
    }

    /// Shows Practice's launcher, and the path that it gives.
    pub fn show_launcher(&self, cx: &Context, scene: &Scene) {
        let Some(launcher) = scene.launcher else { return };
        let view = cx.view::<LauncherView>();
        let dot = |point| {
            let Vec2 { x, y } = self.layout.to_window(point);
            Dot { x, y }
        };
        view.set_from(dot(launcher.from()));
        view.set_angle(launcher.angle.into());
        view.set_speed(launcher.speed.into());
        self.path.set(scene.next_path().into_iter().step_by(12).map(dot));
    }

    /// `best` is the score after each trial of the game to beat.
    pub fn show_score(&self, view: &UfoView<'_>, referee: &Referee, best: &[i32]) {
        view.set_round(referee.round() as i32);
        view.set_trial(referee.trial() as i32);
        view.set_score(referee.total().score);
        self.pips.set(referee.shares_hit());
        let lead = referee.scores().iter().zip(best).next_back().map(|(own, best)| own - best);
        view.set_has_lead(lead.is_some());
        view.set_lead(lead.unwrap_or_default());
    }

    pub fn close(&mut self, ui: &AppWindow) {
        self.sprites.set([]);
        *self = Self::default();
        ui.global::<UfoView>().set_backdrop(Image::default());
    }
}

fn layout_of(ui: &AppWindow) -> Layout {
    let (window, controls) = (ui.window(), ui.global::<UfoView>().get_controls());
    let size = window.size().to_logical(window.scale_factor());
    Layout::new(
        vec2(size.width, size.height - ui.global::<Notices>().get_height()),
        controls,
        window.scale_factor(),
    )
}

/// The last finished round, or the whole game once it is over.
pub fn show_summary(view: &UfoView<'_>, scene: &Scene) {
    let (referee, rules) = (scene.referee(), scene.rules());
    let rounds = referee.finished_rounds();
    let Some(&last) = rounds.last() else { return };
    let tally = if referee.is_over() { referee.total() } else { last };
    view.set_summary(RoundSummary {
        round: referee.round() as i32 - i32::from(!referee.is_over()),
        score: tally.score,
        hits: tally.hits as i32,
        saucers: tally.saucers() as i32,
        accuracy: tally.accuracy() as i32,
        medal: tally.medal(rules).into(),
    });
    view.set_medals(model(rounds.iter().map(|round| round.medal(rules).into())));
}
