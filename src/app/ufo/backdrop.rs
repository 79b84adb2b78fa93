//! Keeps the sky in step with the game. Painting it takes longer than a frame, so a worker does that.

use slint::{Image, Rgb8Pixel, SharedPixelBuffer};

use super::layout::Layout;
use crate::app::paint::ufo::sky;
use crate::app::shell::prelude::*;
use crate::platform::Update;

/// The sky changes this many times from afternoon to dawn, each time too little to notice.
const SHADES: f64 = 100.0;

/// The sky that is on show, or on its way.
#[derive(Default)]
pub struct Backdrop {
    wanted: Option<sky::View>,
    painting: Option<Task<SharedPixelBuffer<Rgb8Pixel>>>,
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
        // With no sky of the right size to show meanwhile, it can't wait.
        if self.wanted.is_none_or(|old| sky::View { time: view.time, ..old } != view) {
            (self.wanted, self.painting) = (Some(view), None);
            cx.view::<UfoView>().set_backdrop(Image::from_rgb8(view.paint().into_opaque()));
        } else if self.wanted != Some(view) && self.painting.is_none() {
            self.wanted = Some(view);
            self.painting =
                Some(Task::start(cx.waker(), move |_| Some(view.paint().into_opaque())));
        }
    }

    pub fn collect(&mut self, cx: &Context) {
        if let Some(update) = self.painting.as_ref().and_then(Task::poll) {
            self.painting = None;
            if let Update::Done(pixels) = update {
                cx.view::<UfoView>().set_backdrop(Image::from_rgb8(pixels));
            }
        }
    }
}
