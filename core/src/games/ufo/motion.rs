//! The two ways to fly, behind one adapter.

use serde::{Deserialize, Serialize};

use super::field::{Point, seconds};

/// The flight that the ruler asks for. Either motion can fly it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Course {
    pub from: Point,
    /// The distance that it covers to the right. Negative for a flight to the left.
    pub travel: f64,
    /// The greatest height above `from`.
    pub rise: f64,
    /// How long it takes.
    pub steps: u32,
    /// The downward acceleration, in units a second squared. Only [`Physics`] uses it.
    pub gravity: f64,
}

impl Course {
    /// A course that stays where it starts.
    pub fn still(from: Point, steps: u32) -> Self {
        Self { from, travel: 0.0, rise: 0.0, steps, gravity: 0.0 }
    }
}

/// Where a saucer is, and how it is moving.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The place of its centre.
    pub position: Point,
    /// Its velocity, in playfield units a second.
    pub velocity: Point,
    gravity: f64,
}

/// A way to fly a course.
pub(super) trait Motion {
    /// The upward speed with which a flight starts.
    fn climb(&self, course: &Course) -> f64;

    /// Moves a body on by one step.
    fn advance(&self, body: &mut Body);

    /// A body at the start of a course.
    fn launch(&self, course: &Course) -> Body {
        let velocity = Point { x: course.travel / seconds(course.steps), y: -self.climb(course) };
        Body { position: course.from, velocity, gravity: course.gravity }
    }
}

/// An impulse, then gravity.
struct Physics;

impl Motion for Physics {
    fn climb(&self, course: &Course) -> f64 {
        (2.0 * course.gravity * course.rise).sqrt()
    }

    fn advance(&self, body: &mut Body) {
        let before = body.velocity;
        body.velocity.y += body.gravity * seconds(1);

        // Moving at the step's mean velocity keeps the body on the true parabola.
        body.position = body.position + (before + body.velocity) * (seconds(1) / 2.0);
    }
}

/// A straight path at a steady speed.
struct Kinematic;

impl Motion for Kinematic {
    fn climb(&self, course: &Course) -> f64 {
        course.rise / seconds(course.steps)
    }

    fn advance(&self, body: &mut Body) {
        body.position = body.position + body.velocity * seconds(1);
    }
}

/// How Classic's saucers fly.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum MotionKind {
    /// In arcs, under gravity
    #[default]
    Physics,
    /// In straight lines, at a steady speed
    Kinematic,
}

impl MotionKind {
    pub(super) fn adapter(self) -> &'static dyn Motion {
        match self {
            Self::Physics => &Physics,
            Self::Kinematic => &Kinematic,
        }
    }
}
