//! A saucer in flight.

use super::motion::{Body, Course, Motion, Point};
use super::ruleset::Colour;

/// A saucer's size at launch, against its colour's width.
const NEAR_SCALE: f64 = 1.15;
/// How much further from the camera it is when it escapes.
const RECESSION: f64 = 0.44;
/// Half of the least hit area.
const LEAST_REACH: f64 = 24.0;
/// Covers the step by which a drawn saucer can be ahead of the scene.
const GRACE: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Saucer {
    pub colour: Colour,
    pub body: Body,
    /// Steps since it appeared.
    pub age: u32,
    /// The age at which it escapes.
    pub flight: u32,
}

impl Saucer {
    pub fn launch(&mut self, colour: Colour, course: &Course, motion: &dyn Motion) {
        *self = Self { colour, body: motion.launch(course), age: 0, flight: course.steps };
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
        self.colour.width() * NEAR_SCALE / (1.0 + RECESSION * depth)
    }

    /// The half-axes of its elliptical hit area.
    pub fn reach(&self) -> Point {
        reach(self.width())
    }

    pub fn greatest_reach(colour: Colour) -> Point {
        reach(colour.width() * NEAR_SCALE)
    }

    pub fn is_under(&self, shot: Point) -> bool {
        let (offset, reach) = (shot - self.body.position, self.reach());
        Point { x: offset.x / reach.x, y: offset.y / reach.y }.length() <= 1.0
    }
}

fn reach(width: f64) -> Point {
    Point { x: (width / 2.0 + GRACE).max(LEAST_REACH), y: (width * 0.38 + GRACE).max(LEAST_REACH) }
}
