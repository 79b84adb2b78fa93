//! A saucer in flight.

use super::field::Point;
use super::motion::{Body, Course, MotionKind};
use super::ruleset::Ruleset;
use super::target::{Colour, Kind};
use super::tour::Script;

/// A saucer that is less bright than this is too faint to aim at.
const LEAST_BRIGHTNESS: f64 = 0.5;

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
    /// What it does in the Tour, in place of its motion.
    pub(super) script: Option<Script>,
    /// The scene's step from which no shot has been able to hit it.
    pub(super) shut_since: Option<u32>,
    /// Whether it is behind a cloud or the like.
    pub(super) is_covered: bool,
    /// How much of it the dark or a cloak lets be seen, from 0 to 1.
    pub brightness: f64,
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
            script: None,
            shut_since: None,
            is_covered: false,
            brightness: 1.0,
        }
    }

    /// A saucer of the Tour, as it appears.
    pub(super) fn scripted(rules: &'static Ruleset, script: Script) -> Self {
        let course = Course::still(script.place(0), script.flight());
        let mut saucer = Self::new(rules, script.colour(), &course, MotionKind::Kinematic);

        saucer.kind = script.kind();
        saucer.armour = script.armour();
        saucer.scale = script.scale();
        saucer.body.velocity = script.velocity(0);
        saucer.script = Some(script);
        saucer
    }

    /// Flies on by one step.
    pub(super) fn advance(&mut self) {
        self.age += 1;
        if let Some(script) = &self.script {
            self.body.position = script.place(self.age);
            self.body.velocity = script.velocity(self.age);
            return;
        }

        self.motion.adapter().advance(&mut self.body);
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
        !matches!(self.kind, Kind::Balloon | Kind::Airship)
    }

    /// Whether a shield, or the order of hitting, stops every shot at it for now.
    pub fn is_shut(&self) -> bool {
        self.shut_since.is_some()
    }

    /// Whether it is an enemy that can be seen and hit. Outside the Tour, every enemy is.
    pub fn is_target(&self) -> bool {
        let is_seen = !self.is_covered && self.brightness >= LEAST_BRIGHTNESS;
        self.is_enemy() && is_seen && !self.is_shut()
    }

    /// Whether it trails fire, which changes nothing but its looks.
    pub fn is_burning(&self) -> bool {
        self.script.is_some_and(|script| script.burns())
    }

    /// Its place in the order of hitting, from 1. `None` if it has no such place.
    pub fn number(&self) -> Option<u32> {
        self.script?.number()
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
    pub fn reach(&self) -> Point {
        self.rules.reach(self.width())
    }

    /// How far a shot is from its centre, where the edge of its hit area is 1.
    pub(super) fn off_centre(&self, shot: Point) -> f64 {
        let offset = shot - self.body.position;
        let reach = self.reach();
        Point { x: offset.x / reach.x, y: offset.y / reach.y }.length()
    }

    /// Whether a shot lands within its hit area.
    pub(super) fn is_under(&self, shot: Point) -> bool {
        self.off_centre(shot) <= 1.0
    }
}
