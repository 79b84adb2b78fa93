//! The sight that the arrow keys move.

use roundel_core::games::ufo::{FIELD, Point, SKY_TOP};

use crate::app::bridge::ui::Arrow;

const ARROWS: [Arrow; 4] = [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down];

/// A press moves the sight this far at once, so that the briefest tap counts.
const NUDGE: f64 = 12.0;
// In playfield units a second: slow at first for fine aim, and quick once a key is held.
const SLOWEST: f64 = 350.0;
const FASTEST: f64 = 1300.0;
/// The speed that the sight gains in a second.
const ACCELERATION: f64 = 3600.0;

/// Where the sight is, and which arrows are moving it.
pub struct Aim {
    pub at: Point,
    /// The sight is shown only to a player who has used the arrows.
    pub is_in_use: bool,
    held: Vec<Arrow>,
    speed: f64,
}

impl Default for Aim {
    fn default() -> Self {
        Self { at: FIELD * 0.5, is_in_use: false, held: Vec::new(), speed: SLOWEST }
    }
}

impl Aim {
    /// Handles the press or release of an arrow. The repeats of a held key do nothing.
    pub fn steer(&mut self, arrow: Arrow, is_down: bool) {
        if !is_down {
            self.held.retain(|&held| held != arrow);
        } else if !self.held.contains(&arrow) {
            self.held.push(arrow);
            self.shift(arrow, NUDGE);
            self.is_in_use = true;
        }

        if !self.is_moving() {
            self.speed = SLOWEST;
        }
    }

    /// Releases every arrow. An open sheet takes the keys' own releases, so they never arrive here.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.speed = SLOWEST;
    }

    pub fn is_moving(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn advance(&mut self, seconds: f64) {
        for arrow in ARROWS {
            if self.held.contains(&arrow) {
                self.shift(arrow, self.speed * seconds);
            }
        }

        if self.is_moving() {
            self.speed = (self.speed + ACCELERATION * seconds).min(FASTEST);
        }
    }

    /// Moves the sight, but not out of the sky.
    fn shift(&mut self, arrow: Arrow, distance: f64) {
        let Point { mut x, mut y } = self.at;
        match arrow {
            Arrow::Left => x -= distance,
            Arrow::Right => x += distance,
            Arrow::Up => y -= distance,
            Arrow::Down => y += distance,
        }
        self.at = Point { x: x.clamp(0.0, FIELD.x), y: y.clamp(SKY_TOP, FIELD.y) };
    }
}
