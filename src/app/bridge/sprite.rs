//! Pictures that are placed on whole pixels.

use glam::Vec2;
use slint::{ComponentHandle, Image};

use super::ui::{AppWindow, Sprite};

/// Places an image on whole pixels, of which there are `density` to a logical one. The software
/// renderer doesn't smooth an image that it has to scale.
pub fn at(image: Image, corner: Vec2, density: f32) -> Sprite {
    let size = Vec2::new(image.size().width as f32, image.size().height as f32) / density;
    let Vec2 { x, y } = (corner * density).round() / density;
    Sprite { image, x, y, width: size.x, height: size.y, opacity: 1.0 }
}

/// Gives the window's physical pixels to a logical one, for a picture that a view asks for.
pub fn density_of(ui: &AppWindow) -> impl Fn() -> f32 + use<> {
    let ui = ui.as_weak();
    move || ui.upgrade().map_or(1.0, |ui| ui.window().scale_factor())
}
