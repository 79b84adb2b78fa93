//! The sight that the arrow keys move.

use crate::games::ufo::{FIELD, Point, SKY_TOP};

const DIRECTIONS: [Point; 4] = [
    Point { x: -1.0, y: 0.0 },
    Point { x: 1.0, y: 0.0 },
    Point { x: 0.0, y: -1.0 },
    Point { x: 0.0, y: 1.0 },
];
/// A press moves it this far at once, so that the briefest tap counts.
const NUDGE: f64 = 12.0;
/// Units a second: slow at first for fine aim, and quick once a key is held.
const SLOWEST: f64 = 350.0;
const FASTEST: f64 = 1300.0;
const ACCELERATION: f64 = 3600.0;

pub struct Aim {
    pub at: Point,
    /// Left, right, up and down.
    held: [bool; 4],
    speed: f64,
}

impl Aim {
    pub fn new() -> Self {
        Self { at: FIELD * 0.5, held: [false; 4], speed: SLOWEST }
    }

    pub fn steer(&mut self, arrow: usize, down: bool) {
        let Some(held) = self.held.get_mut(arrow) else { return };
        if !std::mem::replace(held, down) && down {
            self.shift(DIRECTIONS[arrow] * NUDGE);
        }
        if !self.is_moving() {
            self.speed = SLOWEST;
        }
    }

    /// For when the keys' releases will go elsewhere.
    pub fn let_go(&mut self) {
        *self = Self { at: self.at, ..Self::new() };
    }

    pub fn is_moving(&self) -> bool {
        self.held.contains(&true)
    }

    pub fn advance(&mut self, seconds: f64) {
        for arrow in (0..4).filter(|&arrow| self.held[arrow]).collect::<Vec<_>>() {
            self.shift(DIRECTIONS[arrow] * (self.speed * seconds));
        }
        if self.is_moving() {
            self.speed = (self.speed + ACCELERATION * seconds).min(FASTEST);
        }
    }

    fn shift(&mut self, by: Point) {
        let Point { x, y } = self.at + by;
        self.at = Point { x: x.clamp(0.0, FIELD.x), y: y.clamp(SKY_TOP, FIELD.y) };
    }
}
