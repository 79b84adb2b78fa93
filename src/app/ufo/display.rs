//! Puts scenes on the screen, frame by frame. Playing and replaying both use it.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{
    Colour, Mode, Options, Pacer, Point, STEPS_PER_SECOND, Scene, SceneEvent,
};

use super::audio::{EventSounds, Music};
use super::backdrop::Backdrop;
use super::effects::Effects;
use super::layout::{Layout, RIGHT_SIDE, as_shown};
use super::scenery::{self, Scenery};
use super::tags::Tags;
use crate::app::bridge::sprite::density_of;
use crate::app::paint::ufo::medal;
use crate::app::paint::ufo::saucer_art::{self, Look, SaucerSprites};
use crate::app::paint::ufo::signs::{self, Marks};
use crate::app::shell::prelude::*;

/// A new saucer starts at this opacity, and would gain a whole 1 in [`FADE_IN_STEPS`].
const FIRST_OPACITY: f32 = 0.3;
const FADE_IN_STEPS: u32 = STEPS_PER_SECOND / 8;
/// A saucer in the dark or under a cloak is still drawn this faintly.
const LEAST_BRIGHTNESS: f32 = 0.06;
/// An enemy is ringed for this many steps before it escapes.
const WARNING_STEPS: u32 = STEPS_PER_SECOND * 9 / 10;
/// The radius of that ring, in widths of the saucer.
const WARNING_RADIUS: f32 = 0.62;
/// The steps of flight between two dots of the launcher's path.
const STEPS_PER_DOT: usize = 12;

/// Gives the views the points for each colour, and the pictures that they ask for on any screen.
pub fn connect(ui: &AppWindow) {
    let view = ui.global::<UfoView>();
    let bounties = BTreeMap::from(Mode::ALL.map(|mode| (mode, bounties_in(mode))));
    view.on_bounties(move |mode| bounties[&mode.to_core()].clone());

    let density = density_of(ui);
    view.on_saucer(move |size, colour, kind| {
        saucer_art::lone_saucer(size * density(), colour.to_core(), kind.to_core())
    });

    let density = density_of(ui);
    view.on_medal(move |size, kind| medal::paint(size * density(), kind.to_core()));

    let density = density_of(ui);
    view.on_illustration(move |width, height, top_radius, bottom_radius| {
        let mut canvas = saucer_art::illustration(vec2(width, height) * density());
        canvas.round_corners(top_radius * density(), bottom_radius * density());
        canvas.into_image()
    });
}

fn bounties_in(mode: Mode) -> ModelRc<Bounty> {
    let bounty =
        |colour: Colour| Bounty { colour: colour.to_view(), points: mode.rules().points(colour) };
    model(Colour::ALL.map(bounty))
}

/// How much of a game's time has passed since the last frame.
pub struct Tick {
    pub elapsed: Duration,
    /// How many steps the scenes should take for it.
    pub steps: u32,
}

/// The sky, the saucers, the effects and the sounds of one or two scenes.
#[derive(Default)]
pub struct Display {
    pub layout: Layout,
    pub effects: Effects,
    pub backdrop: Backdrop,
    pub sounds: EventSounds,
    pub music: Music,
    pub tags: Tags,
    /// Whether a launch has been shown. Trials launch by themselves only after that.
    pub has_launched: bool,
    pacer: Pacer,
    /// When the last frame was drawn. `None` while the clock is stopped.
    last_frame: Option<Duration>,
    cache: SaucerSprites,
    marks: Marks,
    scenery: Scenery,
    launcher_path: Rows<Dot>,
    sprites: Rows<Sprite>,
    floaters: Rows<Floater>,
}

impl Display {
    /// Gives the view the lists that [`Self::draw`] fills, and asks for the first frame.
    pub fn open(&mut self, cx: &Context, options: Options) {
        let view = cx.view::<UfoView>();
        view.set_choice(Choice::Ufo(options).to_view());
        view.set_sprites(self.sprites.model());
        view.set_floaters(self.floaters.model());
        self.tags.open(&view);
        cx.view::<LauncherView>().set_path(self.launcher_path.model());

        self.set_layout(layout_of(&cx.ui));
        cx.animate();
    }

    /// Frees the pictures, including those that the view holds.
    pub fn close(&mut self, ui: &AppWindow) {
        self.sprites.set([]);
        *self = Self::default();
        ui.global::<UfoView>().set_backdrop(SkyParts::default());
    }

    fn set_layout(&mut self, layout: Layout) {
        self.layout = layout;
        self.marks = Marks::new(layout.sign_unit());
        self.scenery = Scenery::default();
        self.cache = SaucerSprites::default();
    }

    /// Begins a frame, and moves the effects on. At a `speed` of 1, the game runs in real time.
    pub fn tick(&mut self, cx: &Context, speed: f32) -> Tick {
        let now = cx.now();
        let since_last_frame = now - self.last_frame.unwrap_or(now);
        self.last_frame = Some(now);

        let elapsed = since_last_frame.mul_f64(speed.into());
        self.sounds.begin_frame();
        self.effects.advance(elapsed.as_secs_f32());
        Tick { elapsed, steps: self.pacer.steps(elapsed) }
    }

    /// Keeps the time from now until the next [`Self::tick`] from counting.
    pub fn stop_clock(&mut self) {
        self.last_frame = None;
    }

    /// Starts an event's effect. `side` is the number of its scene, from the left.
    pub fn show_event(&mut self, event: SceneEvent, side: usize) {
        let shown = if side == RIGHT_SIDE { event.mirrored() } else { event };
        self.effects.start(shown);

        // New saucers need new pictures, so those of earlier waves are dropped.
        if matches!(event, SceneEvent::Launched | SceneEvent::WaveBegan) {
            self.cache.drop_unused();
        }
        if event == SceneEvent::Launched {
            self.has_launched = true;
        }
    }

    /// Draws a frame. `scenes` run from left to right, and the sky follows the furthest on.
    /// `sight` is where the keyboard's sight is, if it is shown.
    pub fn draw<'a>(
        &mut self,
        cx: &Context,
        scenes: impl Iterator<Item = &'a Scene>,
        shows_saucers: bool,
        sight: Option<Point>,
    ) {
        let layout = layout_of(&cx.ui);
        if self.layout != layout {
            self.set_layout(layout);
        }
        cx.view::<UfoView>().set_too_small(layout.is_cramped());

        let scenes: Vec<&Scene> = scenes.collect();
        let Some(&furthest) = scenes.iter().max_by_key(|scene| scene.step()) else { return };
        self.backdrop.follow(cx, &layout, furthest);
        let scenes_with_saucers = if shows_saucers { &scenes[..] } else { &[] };

        // The sprites are listed from back to front.
        let reduced_motion = cx.reduced_motion();
        let mut sprites = self.effects.behind(&layout, &mut self.cache, reduced_motion);
        if !reduced_motion {
            sprites.extend(self.scenery.streaks(&layout, furthest));
        }
        for (side, scene) in scenes_with_saucers.iter().enumerate() {
            self.add_saucers(&mut sprites, scene, side, reduced_motion);
        }
        sprites.extend(self.scenery.covers(&layout, furthest));
        sprites.extend(self.effects.in_front(&layout, &self.marks, reduced_motion));
        if let Some(at) = sight {
            sprites.push(layout.place(self.marks.aim.clone(), at));
        }

        self.sprites.set(sprites);
        self.tags.show(&layout, scenes_with_saucers);
        cx.view::<UfoView>().set_searchlight(scenery::searchlight(&layout, furthest));
        self.floaters.set(self.effects.floaters(&layout, reduced_motion));
    }

    /// Adds a scene's saucers, and a ring around each enemy that is about to escape.
    fn add_saucers(
        &mut self,
        sprites: &mut Vec<Sprite>,
        scene: &Scene,
        side: usize,
        reduced_motion: bool,
    ) {
        // A frame falls between two steps, so saucers are drawn a little past their last one.
        let seconds_ahead = scene.flight_time(self.pacer.overhang());
        // The saucers of a formation all escape together, and so can share one ring.
        let mut rings = HashMap::new();

        for &saucer in scene.saucers() {
            let saucer = as_shown(saucer, side);
            let at = saucer.body.position + saucer.body.velocity * seconds_ahead;
            let width = saucer.width() as f32 * self.layout.unit();

            let picture = self.cache.sprite(Look::of(&saucer), width);
            let opacity = if reduced_motion { 1.0 } else { fade_in(saucer.age) };
            let opacity = opacity * (saucer.brightness as f32).max(LEAST_BRIGHTNESS);
            sprites.push(Sprite { opacity, ..self.layout.place(picture, at) });

            if saucer.is_enemy() && saucer.steps_left() < WARNING_STEPS {
                let radius = WARNING_RADIUS * width;
                let share_left = saucer.steps_left() as f32 / WARNING_STEPS as f32;
                let paint = || signs::warning(radius, self.layout.sign_unit(), share_left);
                let ring = rings.entry((radius as u32, saucer.steps_left())).or_insert_with(paint);
                sprites.push(self.layout.place(ring.clone(), at));
            }
        }
    }

    /// Shows Practice's launcher, and the path that the next saucer will take from it.
    pub fn show_launcher(&self, cx: &Context, scene: &Scene) {
        let Some(launcher) = scene.launcher else { return };
        let view = cx.view::<LauncherView>();
        view.set_from(self.dot_at(launcher.from()));
        view.set_angle(launcher.angle.into());
        view.set_speed(launcher.speed.into());

        let points = scene.next_path().into_iter().step_by(STEPS_PER_DOT);
        self.launcher_path.set(points.map(|point| self.dot_at(point)));
    }

    fn dot_at(&self, point: Point) -> Dot {
        let Vec2 { x, y } = self.layout.to_window(point);
        Dot { x, y }
    }
}

/// The opacity of a saucer that is `age` steps old.
fn fade_in(age: u32) -> f32 {
    (FIRST_OPACITY + age as f32 / FADE_IN_STEPS as f32).min(1.0)
}

fn layout_of(ui: &AppWindow) -> Layout {
    let density = ui.window().scale_factor();
    let size = ui.window().size().to_logical(density);
    let controls_height = ui.global::<UfoView>().get_controls();

    Layout::new(vec2(size.width, size.height), controls_height, density)
}
