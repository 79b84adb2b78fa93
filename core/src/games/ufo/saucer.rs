//! A saucer in flight.

use super::field::Point;
use super::motion::{Body, Course, MotionKind};
use super::ruleset::Ruleset;
use super::target::{Colour, Kind};

/// A target in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    rules: &'static Ruleset,
    /// Decides its usual size and its points.
    pub colour: Colour,
    /// Decides what a hit does to it.
    pub kind: Kind,
    /// The hits that it can take and still fly.
    pub armour: u32,
    /// Scale factor: 1 is the colour's usual size.
    pub(super) scale: f64,
    motion: MotionKind,
    /// The age at which a dash ends, and it hovers.
    dash_ends: Option<u32>,
    /// Where it is, and how it is moving.
    pub body: Body,
    /// The steps that it has flown since it appeared.
    pub age: u32,
    /// The age at which it escapes.
    pub flight: u32,
}

impl Saucer {
    /// A plain saucer of its colour's usual size, at the start of a course.
    pub(super) fn new(
        rules: &'static Ruleset,
        colour: Colour,
        course: &Course,
        motion: MotionKind,
    ) -> Self {
        Self {
            rules,
            colour,
            kind: Kind::Plain,
            armour: 0,
            scale: 1.0,
            motion,
            dash_ends: None,
            body: motion.adapter().launch(course),
            age: 0,
            flight: course.steps,
        }
    }

    /// Flies on by one step.
    pub(super) fn advance(&mut self) {
        self.motion.adapter().advance(&mut self.body);
        self.age += 1;
        if self.dash_ends == Some(self.age) {
            self.body.velocity = Point::default();
        }
    }

    /// Flies a straight course, and then hovers.
    pub(super) fn dash(&mut self, course: &Course) {
        self.motion = MotionKind::Kinematic;
        self.dash_ends = Some(self.age + course.steps);
        self.body = self.motion.adapter().launch(course);
    }

    /// The saucer as it is shown in the right half of the playfield.
    pub fn mirrored(mut self) -> Self {
        self.body.position = self.body.position.mirrored();
        self.body.velocity.x = -self.body.velocity.x;
        self
    }

    /// Whether it costs something to let it go.
    pub fn is_enemy(&self) -> bool {
        self.kind != Kind::Balloon
    }

    /// The steps that it will fly before it escapes.
    pub fn steps_left(&self) -> u32 {
        self.flight.saturating_sub(self.age)
    }

    /// Its width on the playfield, which shrinks as it flies away.
    pub fn width(&self) -> f64 {
        let depth = f64::from(self.age) / f64::from(self.flight);
        let at_launch = self.scale * self.rules.width(self.colour) * self.rules.near_scale;
        at_launch / (1.0 + self.rules.recession * depth)
    }

    /// The half-axes of its elliptical hit area.
    pub(super) fn reach(&self) -> Point {
        self.rules.reach(self.width())
    }

    /// Whether a shot lands within its hit area.
    pub(super) fn is_under(&self, shot: Point) -> bool {
        let offset = shot - self.body.position;
        let reach = self.reach();
        Point { x: offset.x / reach.x, y: offset.y / reach.y }.length() <= 1.0
    }
}
