//! Keeps the sky in step with the game.
//!
//! Only the land is a picture, which a worker paints. The view draws the sky above it as gradients,
//! because the software renderer fills a gradient several times as fast as it copies a picture, and
//! it redraws most of the sky in every frame.

use glam::vec2;
use roundel_core::games::ufo::Scene;
use slint::{Color, Image, Rgb8Pixel, SharedPixelBuffer};

use super::layout::Layout;
use crate::app::bridge::sprite;
use crate::app::paint::ufo::daylight::Daylight;
use crate::app::paint::ufo::landmark::Landscape;
use crate::app::paint::ufo::sky;
use crate::app::shell::prelude::*;
use crate::platform::Update;

/// The sky changes this many times from afternoon to dawn, each time too little to notice.
const SHADES: f64 = 100.0;

type LandPicture = SharedPixelBuffer<Rgb8Pixel>;

/// The sky and the land behind the saucers.
#[derive(Default)]
pub struct Backdrop {
    /// The sky that is being painted, or else the one that is shown.
    latest: Option<sky::View>,
    painting: Option<Task<LandPicture>>,
}

impl Backdrop {
    /// Brings the sky up to date with the window and with the scene.
    pub fn follow(&mut self, cx: &Context, layout: &Layout, scene: &Scene) {
        let (daylight, landscape) = setting_of(scene);
        let view = sky::View {
            size: layout.window * layout.density,
            horizon: layout.horizon() * layout.density,
            unit: layout.unit(),
            daylight,
            landscape,
        };
        let has_same_layout =
            self.latest.is_some_and(|latest| sky::View { daylight, ..latest } == view);

        if !has_same_layout {
            // There is no sky of the right size to show meanwhile, so this can't wait for a worker.
            self.latest = Some(view);
            self.painting = None;
            show(cx, view, paint_land(view));
        } else if self.latest != Some(view) && self.painting.is_none() {
            self.latest = Some(view);
            self.painting = Some(Task::start(cx.waker(), move || paint_land(view)));
        }
    }

    /// Shows the worker's picture, if it is ready.
    pub fn collect(&mut self, cx: &Context) {
        let Some(update) = self.painting.as_ref().and_then(Task::poll) else { return };
        self.painting = None;

        if let Update::Done(land) = update
            && let Some(view) = self.latest
        {
            show(cx, view, land);
        }
    }
}

/// A stage has its world's sky. In any other game, the day goes by.
fn setting_of(scene: &Scene) -> (Daylight, Landscape) {
    if let Some(stage) = scene.stage() {
        let world = stage.world();
        return (Daylight::in_world(world, stage.depth() as f32), Landscape::World(world));
    }

    let time = (scene.progress() * SHADES).floor() / SHADES;
    (Daylight::at(time as f32), Landscape::of_seed(scene.seed()))
}

fn paint_land(view: sky::View) -> LandPicture {
    view.paint_from(view.skyline()).into_opaque()
}

fn show(cx: &Context, view: sky::View, land: LandPicture) {
    let density = cx.ui.window().scale_factor();
    let land_corner = vec2(0.0, view.skyline() / density);
    cx.view::<UfoView>().set_backdrop(SkyParts {
        bands: model(view.bands().map(|band| sky_band(&band, density))),
        lights: model(view.lights().map(|light| sky_light(&light, density))),
        land: sprite::at(Image::from_rgb8(land), land_corner, density),
    });
}

fn sky_band(band: &sky::Band, density: f32) -> SkyBand {
    SkyBand {
        y: band.rows.start / density,
        height: (band.rows.end - band.rows.start) / density,
        top: opaque_colour(band.top_rgb),
        bottom: opaque_colour(band.bottom_rgb),
    }
}

fn sky_light(light: &sky::Light, density: f32) -> SkyLight {
    SkyLight {
        x: (light.centre.x - light.radius).round() / density,
        y: (light.centre.y - light.radius).round() / density,
        size: (2.0 * light.radius).round() / density,
        colour: opaque_colour(light.rgb).with_alpha(light.opacity),
    }
}

fn opaque_colour(rgb: u32) -> Color {
    Color::from_argb_encoded(0xFF00_0000 | rgb)
}
