//! Where the playfield lies in the window.

use glam::{Vec2, vec2};

use crate::app::bridge::sprite;
use crate::app::bridge::ui::Sprite;
use crate::app::paint::canvas::Cutout;
use roundel_core::games::ufo::{FIELD, Point, SKY_TOP};

/// The hills' height on the playfield.
const HORIZON: f32 = 575.0;

/// Converts between the playfield's units and the window's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// The window, in logical pixels.
    pub window: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// Logical pixels to a playfield unit.
    pub scale: f32,
    origin: Vec2,
}

impl Layout {
    /// The largest playfield whose saucers stay below `controls`.
    pub fn new(window: Vec2, controls: f32, density: f32) -> Self {
        let field = vec2(FIELD.x as f32, FIELD.y as f32);
        let (room, flown) = (window - vec2(0.0, controls), field - vec2(0.0, SKY_TOP as f32));
        let scale = (room / flown).min_element().max(0.01);
        let spare = room - flown * scale;
        let origin = vec2(spare.x / 2.0, window.y - field.y * scale - spare.y * 0.35);
        Self { window, density, scale, origin }
    }

    pub fn to_window(self, point: Point) -> Vec2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.scale
    }

    /// Centres a picture on a point of the playfield.
    pub fn place(&self, Cutout { image, corner }: Cutout, at: Point) -> Sprite {
        sprite::at(image, self.to_window(at) + corner / self.density, self.density)
    }

    pub fn to_field(self, pixel: Vec2) -> Point {
        let point = (pixel - self.origin) / self.scale;
        Point { x: point.x.into(), y: point.y.into() }
    }

    /// Physical pixels to a playfield unit.
    pub fn unit(&self) -> f32 {
        self.scale * self.density
    }

    /// Physical pixels to a unit of a sign, which stays legible in a small window.
    pub fn sign_unit(&self) -> f32 {
        self.scale.max(0.6) * self.density
    }

    pub fn horizon(&self) -> f32 {
        self.origin.y + HORIZON * self.scale
    }

    /// Whether the least hit area, 48 units across, is under 32 pixels.
    pub fn is_cramped(&self) -> bool {
        48.0 * self.scale < 32.0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn the_playfield_fits_below_the_controls(width in 360.0..3840.0f32, height in 480.0..2160.0f32) {
            let layout = Layout::new(vec2(width, height), 88.0, 1.0);
            let (top, end) = (layout.to_window(Point { x: 0.0, y: SKY_TOP }), layout.to_window(FIELD));
            prop_assert!(top.x > -0.01 && top.y > 87.99 && end.x < width + 0.01 && end.y < height + 0.01);
            prop_assert!((layout.to_field(end) - FIELD).length() < 0.01);
        }
    }
}
