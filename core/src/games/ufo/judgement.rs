//! What a hit earns for its aim and its speed, from ruleset 3 on.

use super::saucer::Saucer;

/// What a shot at the very centre earns, and so does a hit at the moment a saucer appears.
const FULL_BONUS: f64 = 100.0;

/// Why a hit earned what it did. Its points are the saucer's own, plus `aim` and `speed`, all times
/// `multiplier`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// From 0 for a shot at the edge of the hit area, to 100 for one at its centre.
    pub aim: u32,
    /// From 0 for a hit as the saucer escapes, to 100 for one as it appears.
    pub speed: u32,
    /// The multiplier when the shot landed.
    pub multiplier: u32,
}

impl Judgement {
    /// `off_centre` is 0 for a shot at the centre of the hit area, and 1 for one at its edge.
    pub(super) fn of(saucer: &Saucer, off_centre: f64, multiplier: u32) -> Self {
        let flight_left = f64::from(saucer.steps_left()) / f64::from(saucer.flight);
        let bonus = |share: f64| (FULL_BONUS * share + 0.5) as u32;
        Self { aim: bonus(1.0 - off_centre), speed: bonus(flight_left), multiplier }
    }
}

/// The sums of a game's judgements.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Judgements {
    count: u32,
    aim: u32,
    speed: u32,
}

impl Judgements {
    /// The mean [`Judgement::aim`]. `None` if no hit has been judged.
    pub fn mean_aim(&self) -> Option<u32> {
        self.aim.checked_div(self.count)
    }

    /// The mean [`Judgement::speed`]. `None` if no hit has been judged.
    pub fn mean_speed(&self) -> Option<u32> {
        self.speed.checked_div(self.count)
    }

    pub(super) fn add(&mut self, judgement: Judgement) {
        self.count += 1;
        self.aim += judgement.aim;
        self.speed += judgement.speed;
    }
}

/// What a hit has earned, or cost.
#[derive(Clone, Copy)]
pub(super) struct Award {
    pub points: i32,
    /// `None` for a penalty, and in a ruleset that pays for neither aim nor speed.
    pub judgement: Option<Judgement>,
}
