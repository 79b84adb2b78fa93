//! The sight that the arrow keys move.

use crate::app::bridge::ui::Arrow;
use roundel_core::games::ufo::{FIELD, Point, SKY_TOP};

/// In the order of [`Arrow`].
const DIRECTIONS: [(f64, f64); 4] = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)];
/// A press moves it this far at once, so that the briefest tap counts.
const NUDGE: f64 = 12.0;
/// Units a second: slow at first for fine aim, and quick once a key is held.
const SLOWEST: f64 = 350.0;
const FASTEST: f64 = 1300.0;
const ACCELERATION: f64 = 3600.0;

/// Where the sight is, and which arrows are moving it.
pub struct Aim {
    pub at: Point,
    /// The sight is shown only to a player who has used the arrows.
    pub is_in_use: bool,
    held: [bool; 4],
    speed: f64,
}

impl Default for Aim {
    fn default() -> Self {
        Self { at: FIELD * 0.5, is_in_use: false, held: [false; 4], speed: SLOWEST }
    }
}

impl Aim {
    pub fn steer(&mut self, arrow: Arrow, down: bool) {
        if !std::mem::replace(&mut self.held[arrow as usize], down) && down {
            self.shift(DIRECTIONS[arrow as usize], NUDGE);
            self.is_in_use = true;
        }
        if !self.is_moving() {
            self.speed = SLOWEST;
        }
    }

    /// Releases every arrow. While a sheet is open, it gets the keys' own releases.
    pub fn let_go(&mut self) {
        (self.held, self.speed) = ([false; 4], SLOWEST);
    }

    pub fn is_moving(&self) -> bool {
        self.held.contains(&true)
    }

    pub fn advance(&mut self, seconds: f64) {
        for (direction, _) in DIRECTIONS.into_iter().zip(self.held).filter(|(_, held)| *held) {
            self.shift(direction, self.speed * seconds);
        }
        if self.is_moving() {
            self.speed = (self.speed + ACCELERATION * seconds).min(FASTEST);
        }
    }

    fn shift(&mut self, (x, y): (f64, f64), distance: f64) {
        let Point { x, y } = self.at + Point { x, y } * distance;
        self.at = Point { x: x.clamp(0.0, FIELD.x), y: y.clamp(SKY_TOP, FIELD.y) };
    }
}
