//! A group of saucers, as a stage's file describes it.

use serde::Deserialize;

use super::track::Track;
use crate::games::ufo::field::Point;
use crate::games::ufo::target::{Colour, Kind};

/// Saucers that fly one track. The squad is sent one or more times, with the same members each time.
///
/// Times are in seconds, and lengths in playfield units. A list that is too short starts again.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Squad {
    /// When it is first sent.
    pub at: f64,
    /// How many times it is sent.
    pub times: u32,
    /// The time from one sending to the next.
    pub period: f64,
    /// How far the track is moved for each sending.
    pub places: Vec<Point>,
    /// Whether every second sending has left and right swapped.
    pub mirror: bool,

    /// How many members it has.
    pub count: u32,
    /// The time from one member's appearing to the next one's.
    pub every: f64,
    /// How far the track is moved for each member.
    pub offsets: Vec<Point>,
    /// How many turns each member is further round the track's ellipse than the one before.
    pub spin: f64,
    /// The kind of each member.
    pub kinds: Vec<Kind>,

    pub colour: Colour,
    /// Scale factor: 1 is the colour's usual size.
    pub size: f64,
    /// Whether its members trail fire, as meteors do.
    pub burns: bool,
    /// How long each member flies.
    pub flight: f64,
    pub track: Track,

    /// The hits that bring a mothership down.
    pub hits: u32,
    /// Whether the members of a sending must be hit in their order.
    pub numbered: bool,
    /// Whether it can't be hit while an enemy of another squad flies.
    pub escorted: bool,
    /// Whether a member that gets through brings down an airship.
    pub raids: bool,
    pub shield: Option<Shield>,
    pub cloak: Option<Cloak>,
}

impl Default for Squad {
    fn default() -> Self {
        Self {
            at: 1.0,
            times: 1,
            period: 0.0,
            places: vec![Point::default()],
            mirror: false,
            count: 1,
            every: 0.0,
            offsets: vec![Point::default()],
            spin: 0.0,
            kinds: vec![Kind::Plain],
            colour: Colour::Red,
            size: 1.0,
            burns: false,
            flight: 4.0,
            track: Track::default(),
            hits: 1,
            numbered: false,
            escorted: false,
            raids: false,
            shield: None,
            cloak: None,
        }
    }
}

/// A shield that is shut and open in turn, and stops every shot while it is shut.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shield {
    pub shut: f64,
    pub open: f64,
    /// It shuts early once it has let this many hits through.
    pub hits: Option<u32>,
}

/// A saucer with a cloak is seen and unseen in turn. It can be hit either way.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cloak {
    pub seen: f64,
    pub unseen: f64,
}
