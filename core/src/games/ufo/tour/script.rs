//! What one saucer of a stage does.

use std::ptr;

use super::scenery::Wind;
use super::squad::{Shield, Squad};
use crate::games::ufo::field::{Point, STEPS_PER_SECOND, steps};
use crate::games::ufo::target::{Colour, Kind};

/// A cloak takes this long to come on or to go off.
const CLOAK_FADE: u32 = steps(0.25);

/// One member of one sending of a squad. Times are in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Script {
    squad: &'static Squad,
    wind: Option<&'static Wind>,
    sending: u32,
    member: u32,
    /// The latest opening of its shield in which it was hit, counted from 0.
    opening: u32,
    hits_in_opening: u32,
}

impl Script {
    pub(super) fn new(
        squad: &'static Squad,
        wind: Option<&'static Wind>,
        sending: u32,
        member: u32,
    ) -> Self {
        Self { squad, wind, sending, member, opening: 0, hits_in_opening: 0 }
    }

    /// The step of the stage at which it appears.
    pub fn appears(&self) -> u32 {
        let squad = self.squad;
        let sent = squad.at + squad.period * f64::from(self.sending);
        steps(sent + squad.every * f64::from(self.member))
    }

    pub fn flight(&self) -> u32 {
        steps(self.squad.flight)
    }

    pub fn colour(&self) -> Colour {
        self.squad.colour
    }

    pub fn kind(&self) -> Kind {
        cycled(&self.squad.kinds, self.member)
    }

    pub fn scale(&self) -> f64 {
        self.squad.size
    }

    /// The hits that it can take and still fly.
    pub fn armour(&self) -> u32 {
        if self.kind() == Kind::Shielded { 1 } else { self.squad.hits - 1 }
    }

    /// Its place in the order of hitting, from 1.
    pub fn number(&self) -> Option<u32> {
        self.squad.numbered.then_some(self.member + 1)
    }

    pub fn burns(&self) -> bool {
        self.squad.burns
    }

    pub fn raids(&self) -> bool {
        self.squad.raids
    }

    /// Where it is at an age.
    pub fn place(&self, age: u32) -> Point {
        let squad = self.squad;
        let time = f64::from(age) / f64::from(self.flight());

        let mut place = squad.track.place(time, squad.spin * f64::from(self.member))
            + cycled(&squad.places, self.sending)
            + cycled(&squad.offsets, self.member);
        if squad.mirror && self.sending % 2 == 1 {
            place = place.mirrored();
        }
        if let Some(wind) = self.wind {
            place.x += wind.drift_at(self.appears() + age);
        }
        place
    }

    /// Its velocity at an age, in playfield units a second. A jump isn't a movement.
    pub fn velocity(&self, age: u32) -> Point {
        if self.squad.track.jumps {
            return Point::default();
        }
        (self.place(age + 1) - self.place(age)) * f64::from(STEPS_PER_SECOND)
    }

    /// Whether its own shield is shut at an age.
    pub fn is_shielded(&self, age: u32) -> bool {
        let Some(shield) = &self.squad.shield else { return false };

        let has_had_enough = self.opening == age / cycle_of(shield)
            && shield.hits.is_some_and(|most| self.hits_in_opening >= most);
        has_had_enough || age % cycle_of(shield) < steps(shield.shut)
    }

    /// Counts a hit that its shield has let through.
    pub fn count_hit(&mut self, age: u32) {
        let Some(shield) = &self.squad.shield else { return };

        let opening = age / cycle_of(shield);
        if opening != self.opening {
            self.opening = opening;
            self.hits_in_opening = 0;
        }
        self.hits_in_opening += 1;
    }

    /// Whether it can't be hit while `other` flies.
    pub fn waits_for(&self, other: Self) -> bool {
        if !ptr::eq(self.squad, other.squad) {
            return self.squad.escorted;
        }
        self.squad.numbered && self.sending == other.sending && other.member < self.member
    }

    /// How much of it can be seen through its cloak at an age, from 0 to 1.
    pub fn brightness(&self, age: u32) -> f64 {
        let Some(cloak) = &self.squad.cloak else { return 1.0 };
        let cycle = steps(cloak.seen + cloak.unseen);
        let in_cycle = age % cycle;

        let cloaked_for = in_cycle.saturating_sub(steps(cloak.seen));
        let from_sight = cloaked_for.min(cycle - in_cycle).min(CLOAK_FADE);
        1.0 - f64::from(from_sight) / f64::from(CLOAK_FADE)
    }
}

/// The steps from one shutting of a shield to the next.
fn cycle_of(shield: &Shield) -> u32 {
    steps(shield.shut + shield.open)
}

fn cycled<T: Copy>(list: &[T], index: u32) -> T {
    list[index as usize % list.len()]
}
