//! Puts a scene on the screen.

use glam::vec2;
use slint::{ComponentHandle, Image};

use super::effects::{self, Effects};
use super::layout::Layout;
use crate::app::bridge::sprite::{self, density_of};
use crate::app::bridge::ui::{AppWindow, Bounty, Floater, RoundSummary, Sprite, UfoView};
use crate::app::bridge::{Choice, Rows, model};
use crate::app::paint::ufo::saucer_art::{self, SaucerSprites};
use crate::app::paint::ufo::{medal, sky};
use crate::app::shell::{Context, Sound};
use crate::games::ufo::SceneEvent;
use crate::games::ufo::{CLASSIC, Colour, Mode, Options, Point, Referee, Saucer, Scene};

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
    cache: SaucerSprites,
    sprites: Rows<Sprite>,
    floaters: Rows<Floater>,
}

impl Display {
    pub fn open(&mut self, context: &Context, options: Options) {
        let view = context.ui.global::<UfoView>();
        view.set_choice(Choice::Ufo(options).into());
        view.set_sprites(self.sprites.model());
        view.set_floaters(self.floaters.model());
        self.layout = layout_of(&context.ui);
        context.animate();
    }

    /// Starts an event's effect, and its sound if it `is_heard`.
    pub fn note(&mut self, context: &mut Context, event: SceneEvent, is_heard: bool) {
        self.effects.start(event);
        let sound = match event {
            SceneEvent::Launched => {
                self.cache.clear();
                Sound::Launch
            }
            SceneEvent::Hit { saucer, .. } => Sound::Hit(saucer.colour),
            SceneEvent::Missed { .. } => Sound::Miss,
            SceneEvent::Escaped { .. } => Sound::Escape,
            SceneEvent::TrialEnded => return,
        };
        if is_heard {
            context.play(sound);
        }
    }

    /// Draws `saucers` as they will be `ahead` seconds on, and the keyboard's sight.
    pub fn draw(
        &mut self,
        context: &Context,
        saucers: &[Saucer],
        ahead: f64,
        sight: Option<Point>,
    ) {
        let layout = layout_of(&context.ui);
        self.layout = layout;
        if self.painted.replace(layout) != Some(layout) {
            let (size, horizon) =
                (layout.window * layout.density, layout.horizon() * layout.density);
            let view = context.ui.global::<UfoView>();
            view.set_backdrop(sky::paint(size, horizon, layout.unit()).into_opaque_image());
            view.set_too_small(layout.is_cramped());
            self.cache.clear();
        }
        let calm = context.settings.reduced_motion;
        let mut sprites = self.effects.escapes(&layout, &mut self.cache);
        for saucer in saucers {
            let offset = saucer.body.velocity * ahead;
            sprites.push(effects::saucer_sprite(&layout, &mut self.cache, saucer, offset, 1.0));
        }
        sprites.extend(self.effects.flashes(&layout, calm));
        let place = |at| {
            sprite::around(effects::sight(&layout, 0xFFB547), layout.to_window(at), layout.density)
        };
        sprites.extend(sight.map(place));
        self.sprites.set(sprites);
        self.floaters.set(self.effects.floaters(&layout, calm));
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
    Layout::new(vec2(size.width, size.height), controls, window.scale_factor())
}

/// `best` is the score after each trial of the game to beat.
pub fn show_score(view: &UfoView<'_>, referee: &Referee, best: &[i32]) {
    view.set_round(referee.round() as i32);
    view.set_trial(referee.trial() as i32);
    view.set_score(referee.total().score);
    let lead = referee.scores().iter().zip(best).next_back().map(|(own, best)| own - best);
    view.set_has_lead(lead.is_some());
    view.set_lead(lead.unwrap_or_default());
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
