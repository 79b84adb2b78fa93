//! Keeps the sky in step with the game.
//!
//! Only the land is a picture, which a worker paints. The software renderer fills a gradient several
//! times as fast as it copies a picture, and it redraws most of the sky in every frame.

use glam::vec2;
use slint::{Color, Image, Rgb8Pixel, SharedPixelBuffer};

use super::layout::Layout;
use crate::app::bridge::sprite;
use crate::app::paint::ufo::sky;
use crate::app::shell::prelude::*;
use crate::platform::Update;

/// The sky changes this many times from afternoon to dawn, each time too little to notice.
const SHADES: f64 = 100.0;

type Land = SharedPixelBuffer<Rgb8Pixel>;

/// The sky that is on show, or on its way.
#[derive(Default)]
pub struct Backdrop {
    wanted: Option<sky::View>,
    painting: Option<Task<Land>>,
}

impl Backdrop {
    pub fn follow(&mut self, cx: &Context, layout: &Layout, progress: f64) {
        let (size, horizon) = (layout.window * layout.density, layout.horizon() * layout.density);
        let view = sky::View {
            size,
            horizon,
            unit: layout.unit(),
            time: ((progress * SHADES).floor() / SHADES) as f32,
        };
        let paint = move || view.paint_from(view.skyline()).into_opaque();
        // With no sky of the right size to show meanwhile, it can't wait.
        if self.wanted.is_none_or(|old| sky::View { time: view.time, ..old } != view) {
            (self.wanted, self.painting) = (Some(view), None);
            show(cx, view, paint());
        } else if self.wanted != Some(view) && self.painting.is_none() {
            self.wanted = Some(view);
            self.painting = Some(Task::start(cx.waker(), move |_| Some(paint())));
        }
    }

    pub fn collect(&mut self, cx: &Context) {
        if let Some(update) = self.painting.as_ref().and_then(Task::poll) {
            self.painting = None;
            if let (Update::Done(land), Some(view)) = (update, self.wanted) {
                show(cx, view, land);
            }
        }
    }
}

fn show(cx: &Context, view: sky::View, land: Land) {
    let density = cx.ui.window().scale_factor();
    let colour = |rgb| Color::from_argb_encoded(0xFF00_0000 | rgb);
    let band = |sky::Band { rows, colours }| SkyBand {
        y: rows.start / density,
        height: (rows.end - rows.start) / density,
        top: colour(colours[0]),
        bottom: colour(colours[1]),
    };
    let light = |sky::Light { centre, radius, rgb, opacity }| SkyLight {
        x: (centre.x - radius).round() / density,
        y: (centre.y - radius).round() / density,
        size: (2.0 * radius).round() / density,
        colour: colour(rgb).with_alpha(opacity),
    };
    cx.view::<UfoView>().set_backdrop(SkyParts {
        bands: model(view.bands().map(band)),
        lights: model(view.lights().map(light)),
        land: sprite::at(Image::from_rgb8(land), vec2(0.0, view.skyline() / density), density),
    });
}
