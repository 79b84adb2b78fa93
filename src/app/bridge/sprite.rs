//! Pictures that are placed on whole pixels.

use glam::Vec2;
use slint::{ComponentHandle, Image};

use super::ui::{AppWindow, Sprite};

/// Places an image at its own size on whole physical pixels, because the software renderer doesn't
/// smooth an image that it has to scale. `corner` is its top left corner in logical pixels, and
/// `density` is the number of physical pixels to a logical one.
pub fn at(image: Image, corner: Vec2, density: f32) -> Sprite {
    let size = Vec2::new(image.size().width as f32, image.size().height as f32) / density;
    let Vec2 { x, y } = (corner * density).round() / density;
    Sprite { image, x, y, width: size.x, height: size.y, opacity: 1.0 }
}

/// Returns a function that reads the window's current density, for callbacks that paint a picture.
pub fn density_of(ui: &AppWindow) -> impl Fn() -> f32 + use<> {
    let ui = ui.as_weak();
    move || ui.upgrade().map_or(1.0, |ui| ui.window().scale_factor())
}
