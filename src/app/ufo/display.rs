//! Puts a scene on the screen.

use glam::vec2;
use slint::{ComponentHandle, Image};

use super::effects::{self, Effects};
use super::layout::Layout;
use super::saucer_art::SaucerSprites;
use super::sky;
use crate::app::context::Context;
use crate::app::convert::{self, Rows};
use crate::app::ui::{AppWindow, Floater, RoundSummary, Sprite, UfoView};
use crate::games::ufo::{CLASSIC, Point, Referee, Saucer, SceneEvent};

pub struct Display {
    pub layout: Layout,
    pub effects: Effects,
    /// The layout that the backdrop and the saucers were painted for.
    painted: Option<Layout>,
    saucer_sprites: SaucerSprites,
    sprites: Rows<Sprite>,
    floaters: Rows<Floater>,
}

impl Display {
    pub fn new(ui: &AppWindow) -> Self {
        let view = ui.global::<UfoView>();
        Self {
            layout: layout_of(ui),
            effects: Effects::default(),
            painted: None,
            saucer_sprites: SaucerSprites::default(),
            sprites: Rows::new(|rows| view.set_sprites(rows)),
            floaters: Rows::new(|rows| view.set_floaters(rows)),
        }
    }

    pub fn note(&mut self, event: SceneEvent) {
        if event == SceneEvent::Launched {
            self.saucer_sprites.clear();
        }
        self.effects.start(event);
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
            self.saucer_sprites.clear();
        }
        let calm = context.settings.reduced_motion;
        let mut sprites = self.effects.escapes(&layout, &mut self.saucer_sprites);
        sprites.extend(saucers.iter().map(|saucer| {
            effects::saucer_sprite(
                &layout,
                &mut self.saucer_sprites,
                saucer,
                saucer.body.velocity * ahead,
                1.0,
            )
        }));
        sprites.extend(self.effects.flashes(&layout, calm));
        let place = |at| {
            Sprite::around(effects::sight(&layout, 0xFFB547), layout.to_window(at), layout.density)
        };
        sprites.extend(sight.map(place));
        self.sprites.set(sprites);
        self.floaters.set(self.effects.floaters(&layout, calm));
    }

    pub fn close(&self, ui: &AppWindow) {
        self.sprites.set([]);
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
pub fn show_summary(view: &UfoView<'_>, referee: &Referee) {
    let rounds = referee.finished_rounds();
    let Some(&last) = rounds.last() else { return };
    let tally = if referee.is_over() { referee.total() } else { last };
    view.set_summary(RoundSummary {
        round: referee.round() as i32 - i32::from(!referee.is_over()),
        score: tally.score,
        hits: tally.hits as i32,
        saucers: tally.saucers() as i32,
        accuracy: tally.accuracy() as i32,
        medal: tally.medal(&CLASSIC) as i32,
    });
    view.set_medals(convert::model(rounds.iter().map(|round| round.medal(&CLASSIC) as i32)));
}
