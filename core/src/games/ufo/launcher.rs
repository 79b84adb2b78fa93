//! Practice's launcher, which the player sets in place of the ruler.

use super::field::Point;

// Between these corners, the largest saucer is inside the playfield and has room to climb.
const TOP_LEFT: Point = Point { x: 96.0, y: 400.0 };
const BOTTOM_RIGHT: Point = Point { x: 1004.0, y: 640.0 };

/// Where the saucers of a practice round start from, and how they fly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launcher {
    from: Point,
    /// From the flattest flight, at 0, to the highest, at 100.
    pub angle: u8,
    /// From half a colour's speed, at 0, to one and a half times, at 100.
    pub speed: u8,
}

impl Launcher {
    /// The launch point.
    pub fn from(&self) -> Point {
        self.from
    }

    /// Moves the launch point as near to `place` as it may go.
    pub fn move_to(&mut self, place: Point) {
        self.from.x = place.x.clamp(TOP_LEFT.x, BOTTOM_RIGHT.x);
        self.from.y = place.y.clamp(TOP_LEFT.y, BOTTOM_RIGHT.y);
    }
}

impl Default for Launcher {
    fn default() -> Self {
        Self { from: Point { x: 160.0, y: 580.0 }, angle: 60, speed: 50 }
    }
}
