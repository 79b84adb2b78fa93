//! Where the playfield lies in the window.

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{FIELD, Point, SKY_TOP, Saucer};

use crate::app::bridge::sprite;
use crate::app::bridge::ui::Sprite;
use crate::app::paint::canvas::Cutout;

/// Where the sky meets the land, in playfield units from the top.
const HORIZON: f32 = 575.0;
/// The share of any spare height that goes below the playfield. The rest goes above it.
const SPARE_BELOW: f32 = 0.35;
/// Keeps the scale positive in a window that has no room at all.
const LEAST_SCALE: f32 = 0.01;
/// Signs shrink no further than this, so that they stay legible in a small window.
const LEAST_SIGN_SCALE: f32 = 0.6;
/// The width of the smallest hit area, in playfield units.
const SMALLEST_HIT_AREA: f32 = 48.0;
/// The width below which a hit area is hard to press, in logical pixels.
const COMFORTABLE_HIT_AREA: f32 = 32.0;
/// In a cramped window, a finger hits a target whose centre is this near, in logical pixels.
const THUMB_RADIUS: f32 = 22.0;

/// Scenes on show are numbered from the left. The one on the right is drawn mirrored.
pub const RIGHT_SIDE: usize = 1;

/// A saucer as it appears on the playfield. `side` is the number of its scene, from the left.
pub fn as_shown(saucer: Saucer, side: usize) -> Saucer {
    if side == RIGHT_SIDE { saucer.mirrored() } else { saucer }
}

/// Converts between the playfield's units and the window's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    /// The window's size, in logical pixels.
    pub window: Vec2,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// Logical pixels to a playfield unit.
    pub scale: f32,
    /// The playfield's top left corner, in logical pixels.
    origin: Vec2,
}

impl Layout {
    /// Fits the largest playfield whose saucers stay below the controls at the top of the window.
    pub fn new(window: Vec2, controls_height: f32, density: f32) -> Self {
        let field = vec2(FIELD.x as f32, FIELD.y as f32);
        let sky = field - vec2(0.0, SKY_TOP as f32);
        let room = window - vec2(0.0, controls_height);
        let scale = (room / sky).min_element().max(LEAST_SCALE);

        let spare = room - sky * scale;
        let origin = vec2(spare.x / 2.0, window.y - field.y * scale - spare.y * SPARE_BELOW);
        Self { window, density, scale, origin }
    }

    pub fn to_window(self, point: Point) -> Vec2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.scale
    }

    pub fn to_field(self, pixel: Vec2) -> Point {
        let point = (pixel - self.origin) / self.scale;
        Point { x: point.x.into(), y: point.y.into() }
    }

    /// Centres a picture on a point of the playfield.
    pub fn place(&self, picture: Cutout, at: Point) -> Sprite {
        let corner = self.to_window(at) + picture.corner / self.density;
        sprite::at(picture.image, corner, self.density)
    }

    /// Physical pixels to a playfield unit.
    pub fn unit(&self) -> f32 {
        self.scale * self.density
    }

    /// Physical pixels to a unit of a sign.
    pub fn sign_unit(&self) -> f32 {
        self.scale.max(LEAST_SIGN_SCALE) * self.density
    }

    /// Where the sky meets the land, in logical pixels from the top of the window.
    pub fn horizon(&self) -> f32 {
        self.origin.y + HORIZON * self.scale
    }

    /// [`THUMB_RADIUS`] in playfield units.
    pub fn thumb_radius(&self) -> f64 {
        f64::from(THUMB_RADIUS / self.scale)
    }

    /// Whether the window is so small that the smallest saucers are hard to hit.
    pub fn is_cramped(&self) -> bool {
        SMALLEST_HIT_AREA * self.scale < COMFORTABLE_HIT_AREA
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(roundel_core::testing::seeded(200))]

        #[test]
        fn the_playfield_fits_below_the_controls(
            width in 360.0..3840.0f32,
            height in 480.0..2160.0f32,
        ) {
            let layout = Layout::new(vec2(width, height), 88.0, 1.0);
            let top_left = layout.to_window(Point { x: 0.0, y: SKY_TOP });
            let bottom_right = layout.to_window(FIELD);

            prop_assert!(top_left.x > -0.01);
            prop_assert!(top_left.y > 87.99);
            prop_assert!(bottom_right.x < width + 0.01);
            prop_assert!(bottom_right.y < height + 0.01);
            prop_assert!((layout.to_field(bottom_right) - FIELD).length() < 0.01);
        }
    }
}
