//! A saucer in flight.

use super::field::Point;
use super::motion::{Body, Course, Motion};
use super::ruleset::{Colour, Ruleset};

/// A target in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    rules: &'static Ruleset,
    pub colour: Colour,
    pub body: Body,
    /// Steps since it appeared.
    pub age: u32,
    /// The age at which it escapes.
    pub flight: u32,
}

impl Saucer {
    pub fn new(
        rules: &'static Ruleset,
        colour: Colour,
        course: &Course,
        motion: &dyn Motion,
    ) -> Self {
        Self { rules, colour, body: motion.launch(course), age: 0, flight: course.steps }
    }

    pub fn advance(&mut self, motion: &dyn Motion) {
        motion.advance(&mut self.body);
        self.age += 1;
    }

    pub fn steps_left(&self) -> u32 {
        self.flight.saturating_sub(self.age)
    }

    /// Its width on the playfield, which shrinks as it flies away.
    pub fn width(&self) -> f64 {
        let depth = f64::from(self.age) / f64::from(self.flight);
        self.rules.width(self.colour) * self.rules.near_scale / (1.0 + self.rules.recession * depth)
    }

    /// The half-axes of its elliptical hit area.
    pub fn reach(&self) -> Point {
        self.rules.reach(self.width())
    }

    pub fn is_under(&self, shot: Point) -> bool {
        let (offset, reach) = (shot - self.body.position, self.reach());
        Point { x: offset.x / reach.x, y: offset.y / reach.y }.length() <= 1.0
    }
}

impl Ruleset {
    /// The half-axes of the hit area of a saucer that has just been launched.
    pub(super) fn greatest_reach(&self, colour: Colour) -> Point {
        self.reach(self.width(colour) * self.near_scale)
    }

    fn reach(&self, width: f64) -> Point {
        let with_grace = |half: f64| (half + self.grace).max(self.least_reach);
        Point { x: with_grace(width / 2.0), y: with_grace(width * self.half_height) }
    }
}
