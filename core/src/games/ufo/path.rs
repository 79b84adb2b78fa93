//! The paths that the saucers of a wave fly, whatever their size and the playfield's.

use super::field::{Point, point};
use super::waves::Formation;
use crate::games::random::Random;

/// The `y` at which a thrown saucer starts and ends.
const THROW_LEVEL: f64 = 0.9;
/// The cosine and the sine of the turn from one saucer of a spiral to the next.
const SPIRAL_TURN: Point = point(0.8, 0.6);

/// A flight through the room that a saucer has. Its places are shares of that room: (0, 0) is the
/// top left corner, and (1, 1) the bottom right.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub from: Point,
    pub to: Point,
    /// How high the saucer is thrown, as a share of the room's height. 0 for a straight line.
    pub arch: f64,
}

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self { from, to, arch: 0.0 }
    }

    /// A throw from near the bottom, which comes down at the height where it began.
    pub fn throw(from_x: f64, to_x: f64, arch: f64) -> Self {
        Self { from: point(from_x, THROW_LEVEL), to: point(to_x, THROW_LEVEL), arch }
    }

    pub fn is_thrown(&self) -> bool {
        self.arch > 0.0
    }

    /// The same path, moved by shares of the room.
    pub fn moved(self, by: Point) -> Self {
        Self { from: self.from + by, to: self.to + by, arch: self.arch }
    }

    /// The same path with left and right swapped.
    pub fn mirrored(self) -> Self {
        let mirror = |place: Point| point(1.0 - place.x, place.y);
        Self { from: mirror(self.from), to: mirror(self.to), arch: self.arch }
    }
}

impl Formation {
    /// The path of the `index`th of a wave's `count` saucers.
    ///
    /// `shape` varies the formation. It is from 0 to 1, and the same for the whole wave.
    pub fn path(self, index: u32, count: u32, shape: f64, random: &mut Random) -> Path {
        match self {
            Self::Arc => Path::throw(0.0, 0.9, 0.55 + 0.3 * shape),
            Self::Fountain => {
                let along = f64::from(index) / f64::from(count - 1);
                Path::throw(0.1 + 0.8 * along, 0.2 + 0.6 * along, 0.6 + 0.25 * shape)
            }
            Self::Crossing => {
                let side = f64::from(index % 2);
                let from = point(0.15 + 0.7 * side, 0.7 + 0.2 * shape);
                let to = point(0.9 - 0.8 * side, 0.3 * shape);
                Path::line(from, to)
            }
            Self::Spiral => {
                let centre = point(0.5, 0.5);
                let ray = spiral_ray(index + (shape * 10.0) as u32);
                Path::line(centre + ray * 0.15, centre + ray)
            }
            Self::Swarm => {
                let from_leader = if index == 0 {
                    Point::default()
                } else {
                    point(random.between(-0.2, 0.2), random.between(-0.3, 0.3))
                };
                let from = point(0.25, 0.35 + 0.3 * shape) + from_leader;
                let to = point(0.7, 0.65 - 0.3 * shape) + from_leader * 1.1;
                Path::line(from, to)
            }
        }
    }

    /// A path in this formation's manner, which starts anywhere that the formation allows.
    ///
    /// If each new saucer came from one place, a player could simply keep pressing there.
    pub fn scattered_path(self, random: &mut Random) -> Path {
        let first = random.unit();
        let second = random.unit();
        let path = match self {
            Self::Arc => Path::throw(0.45 * first, 0.55 + 0.45 * first, 0.45 + 0.4 * second),
            Self::Fountain => Path::throw(first, 0.2 + 0.6 * first, 0.5 + 0.35 * second),
            Self::Crossing => Path::line(point(0.2 * second, first), point(0.9, 1.0 - first)),
            Self::Spiral => {
                let centre = point(0.5, 0.5);
                let turns = (first * 10.0) as u32;
                let from = centre + spiral_ray(turns) * (0.4 + 0.4 * second);
                Path::line(from, centre + spiral_ray(turns + 2))
            }
            Self::Swarm => {
                let from = point(0.15 + 0.25 * second, 0.25 + 0.5 * first);
                Path::line(from, point(0.8, 0.75 - 0.5 * first))
            }
        };
        if random.chance(0.5) { path.mirrored() } else { path }
    }
}

/// The line from a spiral's centre to its rim, after a number of turns.
///
/// It is turned step by step, because `sin` and `cos` differ between systems.
fn spiral_ray(turns: u32) -> Point {
    let Point { x: cos, y: sin } = SPIRAL_TURN;
    let mut ray = point(0.48, 0.0);
    for _ in 0..turns {
        ray = point(ray.x * cos - ray.y * sin, ray.x * sin + ray.y * cos);
    }
    ray
}
