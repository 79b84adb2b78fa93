//! A saucer in flight.

use super::field::Point;
use super::motion::{Body, Course, MotionKind};
use super::ruleset::Ruleset;
use super::target::{Colour, Kind};

/// A target in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    rules: &'static Ruleset,
    pub colour: Colour,
    pub kind: Kind,
    /// The hits that it can take and still fly.
    pub armour: u32,
    /// Against the usual size of its colour.
    pub(super) size: f64,
    motion: MotionKind,
    /// The age at which a dash ends, and it hovers.
    halts: Option<u32>,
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
        motion: MotionKind,
    ) -> Self {
        let (body, flight) = (motion.adapter().launch(course), course.steps);
        Self {
            rules,
            colour,
            kind: Kind::Plain,
            armour: 0,
            size: 1.0,
            motion,
            halts: None,
            body,
            age: 0,
            flight,
        }
    }

    pub fn advance(&mut self) {
        self.motion.adapter().advance(&mut self.body);
        self.age += 1;
        if self.halts == Some(self.age) {
            self.body.velocity = Point::default();
        }
    }

    /// Flies a straight course, and then hovers.
    pub(super) fn dash(&mut self, course: &Course) {
        (self.motion, self.halts) = (MotionKind::Kinematic, Some(self.age + course.steps));
        self.body = self.motion.adapter().launch(course);
    }

    /// As the player at the right sees it.
    pub fn mirrored(mut self) -> Self {
        (self.body.position, self.body.velocity.x) =
            (self.body.position.mirrored(), -self.body.velocity.x);
        self
    }

    /// Whether it costs something to let it go.
    pub fn is_enemy(&self) -> bool {
        self.kind != Kind::Balloon
    }

    pub fn steps_left(&self) -> u32 {
        self.flight.saturating_sub(self.age)
    }

    /// Its width on the playfield, which shrinks as it flies away.
    pub fn width(&self) -> f64 {
        let depth = f64::from(self.age) / f64::from(self.flight);
        self.size * self.rules.width(self.colour) * self.rules.near_scale
            / (1.0 + self.rules.recession * depth)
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

    pub(super) fn reach(&self, width: f64) -> Point {
        let with_grace = |half: f64| (half + self.grace).max(self.least_reach);
        Point { x: with_grace(width / 2.0), y: with_grace(width * self.half_height) }
    }
}
