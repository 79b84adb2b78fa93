//! The two ways to fly, behind one adapter.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use super::ruleset::{GRAVITY, seconds};

/// A place or a velocity in playfield units. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// What the ruler asks of a flight, whichever motion flies it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    pub from: Point,
    /// Sideways, to the right.
    pub travel: f64,
    /// The greatest height above `from`.
    pub rise: f64,
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub position: Point,
    pub velocity: Point,
}

pub trait Motion {
    /// How fast a flight starts to climb.
    fn climb(&self, course: &Course) -> f64;

    /// Moves a body on by one step.
    fn advance(&self, body: &mut Body);

    fn launch(&self, course: &Course) -> Body {
        let velocity = Point { x: course.travel / seconds(course.steps), y: -self.climb(course) };
        Body { position: course.from, velocity }
    }
}

/// An impulse, then gravity.
struct Physics;

impl Motion for Physics {
    fn climb(&self, course: &Course) -> f64 {
        (2.0 * GRAVITY * course.rise).sqrt()
    }

    fn advance(&self, body: &mut Body) {
        let before = body.velocity;
        body.velocity.y += GRAVITY * seconds(1);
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

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum MotionKind {
    #[default]
    Physics,
    Kinematic,
}

impl MotionKind {
    pub const ALL: [Self; 2] = [Self::Physics, Self::Kinematic];

    pub fn adapter(self) -> &'static dyn Motion {
        match self {
            Self::Physics => &Physics,
            Self::Kinematic => &Kinematic,
        }
    }
}
