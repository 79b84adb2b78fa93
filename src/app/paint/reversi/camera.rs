//! The one projection that both drawing and picking use.
//!
//! The board's coordinates are in squares from its centre: x to the right, y toward row 8, and z
//! up from the felt.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::app::paint::shape::CORNERS;
use roundel_core::games::reversi::Square;

/// From the centre to the edge of the squares.
pub const HALF_GRID: f32 = 4.0;
/// From the centre to the outer edge of the frame.
pub const HALF_BOARD: f32 = 4.52;
pub const THICKNESS: f32 = 0.46;
/// How far below the board its shadow reaches.
pub const SHADOW_DROP: f32 = 0.3;
/// How far beyond the frame the shadow reaches.
const SHADOW_OVERHANG: f32 = 0.14;
/// How far beyond the frame a press still takes hold of it. The frame itself is thin for a finger.
const GRIP_MARGIN: f32 = 0.7;

/// From the camera to the board's centre.
const DISTANCE: f32 = 19.0;
const MOST_TILT: f32 = 0.96;
const MOST_TURN: f32 = std::f32::consts::FRAC_PI_4;

/// How the board is tilted and turned, in radians. With no tilt it is seen from straight above.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Angles {
    tilt: f32,
    turn: f32,
}

impl Angles {
    pub const FLAT: Self = Self { tilt: 0.0, turn: 0.0 };
    /// The view of a player who sits at the table.
    pub const SEATED: Self = Self { tilt: 0.62, turn: 0.0 };

    /// Adds to the angles, as far as their limits allow.
    pub fn nudged(self, tilt: f32, turn: f32) -> Self {
        Self {
            tilt: (self.tilt + tilt).clamp(0.0, MOST_TILT),
            turn: (self.turn + turn).clamp(-MOST_TURN, MOST_TURN),
        }
    }

    /// The angles that are `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self.nudged((other.tilt - self.tilt) * share, (other.turn - self.turn) * share)
    }
}

/// What is under a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Square(Square),
    Frame,
    Nothing,
}

/// A view of the board in perspective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    cos_tilt: f32,
    sin_tilt: f32,
    /// The turn, as a unit vector to rotate by.
    turn: Vec2,
    /// Pixels to a square at the board's centre.
    pub scale: f32,
    /// The pixel at which the board's centre is seen.
    centre: Vec2,
}

impl Camera {
    /// Fits the board and its shadow into an area of pixels.
    pub fn new(angles: Angles, area: Vec2) -> Self {
        let tilt = Vec2::from_angle(angles.tilt);
        let unfitted = Self {
            cos_tilt: tilt.x,
            sin_tilt: tilt.y,
            turn: Vec2::from_angle(angles.turn),
            scale: 1.0,
            centre: Vec2::ZERO,
        };

        let top = unfitted.outline(HALF_BOARD + SHADOW_OVERHANG, 0.0);
        let bottom = unfitted.outline(HALF_BOARD + SHADOW_OVERHANG, -THICKNESS - SHADOW_DROP);
        let (low, high) = bounds(top.into_iter().chain(bottom));

        let scale = (area.max(Vec2::ONE) / (high - low)).min_element();
        let centre = (area - (low + high) * scale) / 2.0;
        Self { scale, centre, ..unfitted }
    }

    /// The pixel at which a point is seen.
    pub fn project(&self, point: Vec3) -> Vec2 {
        let turned = self.turn.rotate(point.truncate());
        let tilted = vec2(turned.x, turned.y * self.cos_tilt - point.z * self.sin_tilt);
        let depth = DISTANCE - self.nearness(point);
        self.centre + tilted * self.scale * DISTANCE / depth
    }

    /// The pixel at which a point on the board's surface is seen.
    pub fn project_surface(&self, point: Vec2) -> Vec2 {
        self.project(point.extend(0.0))
    }

    /// How much nearer to the camera a point is than the board's centre.
    pub fn nearness(&self, point: Vec3) -> f32 {
        let turned = self.turn.rotate(point.truncate());
        turned.y * self.sin_tilt + point.z * self.cos_tilt
    }

    /// The squares in the order in which they are painted.
    pub fn furthest_first(&self) -> Vec<Square> {
        let nearness = |square| self.nearness(centre_of(square));
        let mut squares: Vec<Square> = Square::all().collect();
        squares.sort_by(|&a, &b| nearness(a).total_cmp(&nearness(b)));
        squares
    }

    /// The pixels at the corners of a level square around the centre, clockwise from a1's corner.
    pub fn outline(&self, half_width: f32, z: f32) -> [Vec2; 4] {
        CORNERS.map(|corner| self.project((corner * half_width).extend(z)))
    }

    /// Finds what is under a pixel.
    pub fn pick(&self, pixel: Vec2) -> Target {
        let Some(point) = self.unproject(pixel) else { return Target::Nothing };

        let cell = (point + HALF_GRID).floor();
        if let Some(square) = Square::at(cell.x as i32, cell.y as i32) {
            Target::Square(square)
        } else if point.abs().max_element() < HALF_BOARD + GRIP_MARGIN {
            Target::Frame
        } else {
            Target::Nothing
        }
    }

    /// The inverse of [`Self::project_surface`]. It is `None` for a pixel above the horizon.
    fn unproject(&self, pixel: Vec2) -> Option<Vec2> {
        let seen = (pixel - self.centre) / self.scale;
        let slant = DISTANCE * self.cos_tilt + seen.y * self.sin_tilt;
        if slant <= 0.0 {
            return None;
        }

        let y = seen.y * DISTANCE / slant;
        let x = seen.x * (DISTANCE - y * self.sin_tilt) / DISTANCE;
        let turn_back = vec2(self.turn.x, -self.turn.y);
        Some(turn_back.rotate(vec2(x, y)))
    }
}

/// The middle of a square, in the board's coordinates.
pub fn centre_of(square: Square) -> Vec3 {
    vec3(square.column() as f32 - 3.5, square.row() as f32 - 3.5, 0.0)
}

/// The top left and bottom right corners of the box around some points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let mut low = Vec2::MAX;
    let mut high = Vec2::MIN;
    for point in points {
        low = low.min(point);
        high = high.max(point);
    }
    (low, high)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(roundel_core::testing::seeded(300))]

        #[test]
        fn every_square_is_picked_where_it_is_drawn(
            tilt in -0.2..1.2f32,
            turn in -1.0..1.0f32,
            area in (200.0..3840.0f32, 200.0..2160.0f32),
            offset in (-0.49..0.49f32, -0.49..0.49f32),
        ) {
            let area = Vec2::from(area);
            let offset = Vec2::from(offset).extend(0.0);
            let camera = Camera::new(Angles::FLAT.nudged(tilt, turn), area);

            for square in Square::all() {
                let pixel = camera.project(centre_of(square) + offset);
                prop_assert_eq!(camera.pick(pixel), Target::Square(square));
            }

            for pixel in camera.outline(HALF_BOARD - 0.1, 0.0) {
                prop_assert_eq!(camera.pick(pixel), Target::Frame);
                prop_assert!(pixel.cmpgt(Vec2::ZERO).all());
                prop_assert!(pixel.cmplt(area).all());
            }

            let far_above = vec2(area.x / 2.0, -1e5);
            prop_assert_eq!(camera.pick(far_above), Target::Nothing);
        }
    }
}
