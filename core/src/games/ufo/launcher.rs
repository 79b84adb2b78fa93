//! Practice's launcher, which the player sets in place of the ruler.

use super::field::Point;

/// Between these, the largest saucer is inside the playfield and has room to climb.
const LOWEST: Point = Point { x: 96.0, y: 400.0 };
const HIGHEST: Point = Point { x: 1004.0, y: 640.0 };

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
    pub fn from(&self) -> Point {
        self.from
    }

    pub fn move_to(&mut self, Point { x, y }: Point) {
        self.from = Point { x: x.clamp(LOWEST.x, HIGHEST.x), y: y.clamp(LOWEST.y, HIGHEST.y) };
    }
}

impl Default for Launcher {
    fn default() -> Self {
        Self { from: Point { x: 160.0, y: 580.0 }, angle: 60, speed: 50 }
    }
}
