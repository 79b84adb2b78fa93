//! The one projection that both drawing and picking use.
//!
//! The board's units are squares, from its centre: x to the right, y toward row 8, and z up.

use glam::{Vec2, Vec3, vec2, vec3};

use roundel_core::games::reversi::Square;

/// From the centre to the outer edge of the frame.
pub const HALF_BOARD: f32 = 4.52;
pub const THICKNESS: f32 = 0.46;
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
    pub const SEATED: Self = Self { tilt: 0.62, turn: 0.0 };

    pub fn nudged(self, tilt: f32, turn: f32) -> Self {
        let tilt = (self.tilt + tilt).clamp(0.0, MOST_TILT);
        Self { tilt, turn: (self.turn + turn).clamp(-MOST_TURN, MOST_TURN) }
    }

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
    /// Cosine and sine.
    tilt: Vec2,
    turn: Vec2,
    /// Pixels to a square at the board's centre.
    pub scale: f32,
    centre: Vec2,
}

impl Camera {
    /// Fits the board and its shadow into an area.
    pub fn new(angles: Angles, area: Vec2) -> Self {
        let (tilt, turn) = (Vec2::from_angle(angles.tilt), Vec2::from_angle(angles.turn));
        let raw = Self { tilt, turn, scale: 1.0, centre: Vec2::ZERO };
        let outline = [0.0, -THICKNESS - 0.3].map(|z| raw.outline(HALF_BOARD + 0.14, z));
        let (low, high) = bounds(outline.into_iter().flatten());
        let scale = (area.max(Vec2::ONE) / (high - low)).min_element();
        Self { scale, centre: (area - (low + high) * scale) / 2.0, ..raw }
    }

    pub fn project(&self, point: Vec3) -> Vec2 {
        let turned = self.turn.rotate(point.truncate());
        let down = turned.y * self.tilt.x - point.z * self.tilt.y;
        self.centre
            + vec2(turned.x, down) * self.scale * DISTANCE / (DISTANCE - self.nearness(point))
    }

    /// How much nearer to the camera a point is than the board's centre.
    pub fn nearness(&self, point: Vec3) -> f32 {
        self.turn.rotate(point.truncate()).y * self.tilt.y + point.z * self.tilt.x
    }

    /// The squares in the order in which they are painted.
    pub fn furthest_first(&self) -> Vec<Square> {
        let (mut squares, nearness) =
            (Vec::from_iter(Square::all()), |at| self.nearness(centre_of(at)));
        squares.sort_by(|&a, &b| nearness(a).total_cmp(&nearness(b)));
        squares
    }

    /// The corners of a level square around the centre, clockwise from a1's.
    pub fn outline(&self, half: f32, z: f32) -> [Vec2; 4] {
        CORNERS.map(|corner| self.project((corner * half).extend(z)))
    }

    pub fn pick(&self, pixel: Vec2) -> Target {
        let seen = (pixel - self.centre) / self.scale;
        let slant = DISTANCE * self.tilt.x + seen.y * self.tilt.y;
        if slant <= 0.0 {
            return Target::Nothing;
        }
        let y = seen.y * DISTANCE / slant;
        let turned = vec2(seen.x * (DISTANCE - y * self.tilt.y) / DISTANCE, y);
        let on_board = (self.turn * vec2(1.0, -1.0)).rotate(turned);
        let cell = (on_board + 4.0).floor();
        match Square::at(cell.x as i32, cell.y as i32) {
            Some(square) => Target::Square(square),
            // Wider than the frame, which is thin for a finger.
            None if on_board.abs().max_element() < HALF_BOARD + 0.7 => Target::Frame,
            None => Target::Nothing,
        }
    }
}

pub const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub fn centre_of(square: Square) -> Vec3 {
    vec3(square.column() as f32 - 3.5, square.row() as f32 - 3.5, 0.0)
}

/// The top left and bottom right of some points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let grow = |(low, high): (Vec2, Vec2), point| (low.min(point), high.max(point));
    points.into_iter().fold((Vec2::MAX, Vec2::MIN), grow)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(300))]

        #[test]
        fn every_square_is_picked_where_it_is_drawn(
            tilt in -0.2..1.2f32,
            turn in -1.0..1.0f32,
            area in (200.0..3840.0f32, 200.0..2160.0f32),
            offset in (-0.49..0.49f32, -0.49..0.49f32),
        ) {
            let camera = Camera::new(Angles::FLAT.nudged(tilt, turn), area.into());
            for square in Square::all() {
                let pixel = camera.project(centre_of(square) + Vec2::from(offset).extend(0.0));
                prop_assert_eq!(camera.pick(pixel), Target::Square(square));
            }
            for pixel in camera.outline(HALF_BOARD - 0.1, 0.0) {
                prop_assert_eq!(camera.pick(pixel), Target::Frame);
                prop_assert!(pixel.cmpgt(Vec2::ZERO).all() && pixel.cmplt(area.into()).all());
            }
            prop_assert_eq!(camera.pick(vec2(area.0 / 2.0, -1e5)), Target::Nothing);
        }
    }
}
