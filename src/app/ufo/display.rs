//! Puts scenes on the screen, and sounds them.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::backdrop::Backdrop;
use super::effects::Effects;
use super::layout::Layout;
use crate::app::bridge::sprite::density_of;
use crate::app::paint::ufo::saucer_art::{self, Look, SaucerSprites};
use crate::app::paint::ufo::{
    medal,
    signs::{self, Marks},
};
use crate::app::shell::music::{self, Bar};
use crate::app::shell::prelude::*;
use roundel_core::games::ufo::{
    CLASSIC, Colour, Kind, Options, Pacer, Point, STEPS_PER_SECOND, Saucer, Scene, SceneEvent,
};

/// In steps: how long a saucer takes to appear, and how long before its escape it is ringed.
const ARRIVAL: u32 = STEPS_PER_SECOND / 8;
const WARNING: u32 = STEPS_PER_SECOND * 9 / 10;

/// Gives the views what they ask for on any screen.
pub fn connect(ui: &AppWindow) {
    let view = ui.global::<UfoView>();
    let bounty =
        |colour: Colour| Bounty { colour: colour.to_view(), points: CLASSIC.points(colour) };
    view.set_bounties(model(Colour::ALL.map(bounty)));
    let density = density_of(ui);
    view.on_saucer(move |size, colour, kind| {
        saucer_art::lone_saucer(size * density(), colour.to_core(), kind.to_core())
    });
    let density = density_of(ui);
    view.on_medal(move |size, kind| medal::paint(size * density(), kind.to_core()));
    let density = density_of(ui);
    view.on_illustration(move |width, height, top, bottom| {
        let mut canvas = saucer_art::illustration(vec2(width, height) * density());
        canvas.round_corners(top * density(), bottom * density());
        canvas.into_image()
    });
}

/// The sky, the saucers and the effects that the view has. Of two scenes, the second is mirrored.
#[derive(Default)]
pub struct Display {
    pub layout: Layout,
    pub effects: Effects,
    pub backdrop: Backdrop,
    /// Whether a launch has been shown. Trials launch by themselves only after that.
    pub has_launched: bool,
    pacer: Pacer,
    /// `None` while nothing moves and no frames are drawn.
    last_frame: Option<Duration>,
    cache: SaucerSprites,
    marks: Marks,
    /// The sounds of this frame. Each is played once, however many events have it.
    heard: Vec<Sound>,
    /// How many bars of music have begun, and when the next one does.
    music: (u8, Duration),
    path: Rows<Dot>,
    sprites: Rows<Sprite>,
    floaters: Rows<Floater>,
}

impl Display {
    pub fn open(&mut self, cx: &Context, options: Options) {
        let view = cx.view::<UfoView>();
        view.set_choice(Choice::Ufo(options).to_view());
        view.set_sprites(self.sprites.model());
        view.set_floaters(self.floaters.model());
        cx.view::<LauncherView>().set_path(self.path.model());
        self.lay_out(layout_of(&cx.ui));
        cx.animate();
    }

    fn lay_out(&mut self, layout: Layout) {
        (self.layout, self.marks) = (layout, Marks::new(layout.sign_unit()));
        self.cache.clear();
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

    /// Starts the next bar of music, if it is due and something flies.
    pub fn keep_time(&mut self, cx: &mut Context, scene: &Scene) {
        let (now, (number, due)) = (cx.now(), self.music);
        if now >= due && scene.in_trial() && cx.settings().music {
            cx.play(Sound::Music(Bar::new(number, scene.progress())));
            self.music = (
                number.wrapping_add(1),
                if now - due < music::BAR / 10 { due } else { now } + music::BAR,
            );
        }
    }

    /// Starts an event's effect, and its sound if it `is_heard`. `side` is the scene's, from the left.
    pub fn note(
        &mut self,
        cx: &mut Context,
        scene: &Scene,
        side: usize,
        event: SceneEvent,
        is_heard: bool,
    ) {
        self.effects.start(if side == 1 { event.mirrored() } else { event });
        let run = scene.referee().run();
        let sound = match event {
            SceneEvent::Launched => {
                self.cache.clear();
                self.has_launched = true;
                Sound::Launch
            }
            SceneEvent::WaveBegan => return self.cache.clear(),
            SceneEvent::Hit { saucer, .. } => match saucer.kind {
                Kind::Balloon => Sound::Refusal,
                Kind::Bomb | Kind::Mothership => Sound::Blast,
                Kind::Clock => Sound::Slow,
                _ => Sound::hit(run),
            },
            SceneEvent::Dented { .. } => Sound::Clang,
            SceneEvent::Missed { .. } => Sound::Miss,
            SceneEvent::Escaped { .. } => Sound::Escape,
            SceneEvent::TrialEnded | SceneEvent::Left { .. } => return,
        };
        if is_heard && !self.heard.contains(&sound) {
            self.heard.push(sound);
            cx.play(sound);
        }
    }

    /// Draws the sky of the first of `scenes`, their saucers if they `are_seen`, and the keyboard's sight.
    pub fn draw(&mut self, cx: &Context, scenes: &[&Scene], are_seen: bool, sight: Option<Point>) {
        let (layout, calm) = (layout_of(&cx.ui), cx.settings().reduced_motion);
        if self.layout != layout {
            self.lay_out(layout);
        }
        cx.view::<UfoView>().set_too_small(layout.is_cramped());
        self.backdrop.follow(cx, &layout, scenes.first().map_or(0.0, |scene| scene.progress()));
        let mut sprites = self.effects.behind(&layout, &mut self.cache, calm);
        for (side, scene) in scenes.iter().enumerate().filter(|_| are_seen) {
            // They are drawn a little past their last step.
            let ahead = scene.flight_time(self.pacer.overhang());
            for &saucer in scene.saucers() {
                self.draw_saucer(
                    &mut sprites,
                    &if side == 1 { saucer.mirrored() } else { saucer },
                    ahead,
                    calm,
                );
            }
        }
        sprites.extend(self.effects.in_front(&layout, &self.marks, calm));
        sprites.extend(sight.map(|at| layout.place(self.marks.aim.clone(), at)));
        self.sprites.set(sprites);
        self.floaters.set(self.effects.floaters(&layout, calm));
    }

    fn draw_saucer(&mut self, sprites: &mut Vec<Sprite>, saucer: &Saucer, ahead: f64, calm: bool) {
        let (layout, at) = (&self.layout, saucer.body.position + saucer.body.velocity * ahead);
        let width = saucer.width() as f32 * layout.unit();
        let opacity = if calm { 1.0 } else { (0.3 + saucer.age as f32 / ARRIVAL as f32).min(1.0) };
        sprites.push(Sprite {
            opacity,
            ..layout.place(self.cache.sprite(Look::of(saucer), width), at)
        });
        if saucer.is_enemy() && saucer.steps_left() < WARNING {
            let left = saucer.steps_left() as f32 / WARNING as f32;
            sprites.push(layout.place(signs::warning(0.62 * width, layout.sign_unit(), left), at));
        }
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

    pub fn close(&mut self, ui: &AppWindow) {
        self.sprites.set([]);
        *self = Self::default();
        ui.global::<UfoView>().set_backdrop(SkyParts::default());
    }
}

fn layout_of(ui: &AppWindow) -> Layout {
    let (window, controls) = (ui.window(), ui.global::<UfoView>().get_controls());
    let size = window.size().to_logical(window.scale_factor());
    let room = vec2(size.width, size.height - ui.global::<Notices>().get_height());
    Layout::new(room, controls, window.scale_factor())
}
