//! What a stage has besides its saucers: things that hide them, a searchlight, and wind.

use serde::Deserialize;

use super::track::{Track, sine};
use crate::games::ufo::field::{Point, point, steps};

/// The width of the dim rim of a searchlight's spot, in playfield units.
const LIGHT_RIM: f64 = 50.0;

/// What a [`Cover`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CoverKind {
    /// A white cloud.
    Cloud,
    /// A dark cloud.
    Storm,
    /// A building, which stands on the bottom of the playfield.
    Tower,
    /// A black hole.
    Vortex,
}

/// Something in front of the saucers, as it is at one step. It hides them, but stops no shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    /// What it looks like.
    pub kind: CoverKind,
    /// The place of its centre.
    pub centre: Point,
    /// Its width and its height.
    pub size: Point,
}

impl Cover {
    /// Whether a place is behind it.
    pub fn hides(&self, place: Point) -> bool {
        let offset = place - self.centre;
        let in_halves = point(2.0 * offset.x / self.size.x, 2.0 * offset.y / self.size.y);
        match self.kind {
            CoverKind::Tower => in_halves.x.abs() <= 1.0 && in_halves.y.abs() <= 1.0,
            CoverKind::Cloud | CoverKind::Storm | CoverKind::Vortex => in_halves.length() <= 1.0,
        }
    }
}

/// The spot that a searchlight makes, as it is at one step. Saucers outside it are dark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The place of its centre.
    pub centre: Point,
    /// Within this distance of the centre, a saucer is at least half lit.
    pub radius: f64,
}

impl Light {
    /// How well a place is lit, from 0 to 1.
    pub fn brightness_at(&self, place: Point) -> f64 {
        let inside_by = self.radius - (place - self.centre).length();
        (0.5 + inside_by / LIGHT_RIM).clamp(0.0, 1.0)
    }
}

/// A cover, as a stage's file describes it.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Prop {
    kind: CoverKind,
    size: Point,
    /// It takes the whole stage to fly this.
    track: Track,
}

impl Prop {
    /// `time` runs from 0 to 1 over the stage.
    pub fn at(&self, time: f64) -> Cover {
        Cover { kind: self.kind, centre: self.track.place(time, 0.0), size: self.size }
    }
}

/// A searchlight, as a stage's file describes it.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Searchlight {
    radius: f64,
    /// Its spot takes the whole stage to follow this.
    track: Track,
}

impl Searchlight {
    /// `time` runs from 0 to 1 over the stage.
    pub fn at(&self, time: f64) -> Light {
        Light { centre: self.track.place(time, 0.0), radius: self.radius }
    }
}

/// Gusts, which blow every saucer to the right and to the left in turn.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wind {
    /// How far they blow a saucer to each side, in playfield units.
    reach: f64,
    /// The seconds from one gust to the next in the same direction.
    period: f64,
}

impl Wind {
    /// How far to the right everything has been blown at a step.
    pub fn drift_at(&self, step: u32) -> f64 {
        self.reach * sine(f64::from(step) / f64::from(steps(self.period)))
    }
}
