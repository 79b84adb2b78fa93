//! The stages, and the worlds that they are in.

use std::sync::LazyLock;

use serde::Deserialize;

use super::scenery::{Cover, Light, Prop, Searchlight, Wind};
use super::script::Script;
use super::squad::Squad;
use crate::games::ufo::field::steps;
use crate::games::ufo::target::Kind;

/// How many stages the Tour has. They are numbered from 1.
pub const STAGES: u8 = World::ALL.len() as u8 * World::STAGES;
/// The most stars that a stage gives.
pub const MOST_STARS: u8 = 3;

/// Every stage, in order. The files are read when a stage is first asked for.
static ALL: LazyLock<Vec<TourStage>> =
    LazyLock::new(|| World::ALL.into_iter().flat_map(World::read).collect());

/// Six stages under one sky, of which the last has a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum World {
    /// Farmland by day.
    Meadow,
    /// The sea in the evening.
    Coast,
    /// A city at night.
    City,
    /// The surface of the Moon.
    Moon,
}

/// A world's file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldFile {
    stage: Vec<TourStage>,
}

impl World {
    /// Every world, in the order of the Tour.
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Coast, Self::City, Self::Moon];
    /// How many stages each has.
    pub const STAGES: u8 = 6;

    fn read(self) -> Vec<TourStage> {
        let text = match self {
            Self::Meadow => include_str!("../../../../../assets/tour/meadow.toml"),
            Self::Coast => include_str!("../../../../../assets/tour/coast.toml"),
            Self::City => include_str!("../../../../../assets/tour/city.toml"),
            Self::Moon => include_str!("../../../../../assets/tour/moon.toml"),
        };
        let file: WorldFile = toml::from_str(text).expect("the tests check the stages' files");
        file.stage
    }
}

/// One stage of the Tour. No seed changes it, so its patterns can be learned.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TourStage {
    number: u8,
    /// It ends after this long at the latest.
    seconds: f64,
    /// The scores that earn one, two and three stars.
    pub stars: [i32; MOST_STARS as usize],
    /// What each airship that gets across is worth, before the multiplier.
    #[serde(default)]
    pub airship_points: i32,
    wind: Option<Wind>,
    searchlight: Option<Searchlight>,
    #[serde(default, rename = "cover")]
    covers: Vec<Prop>,
    #[serde(rename = "squad")]
    squads: Vec<Squad>,
}

impl TourStage {
    /// The stage with this number, counted from 1.
    pub fn numbered(number: u8) -> Option<&'static Self> {
        ALL.get(usize::from(number).checked_sub(1)?)
    }

    /// Its number, counted from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// The world that it is in.
    pub fn world(&self) -> World {
        World::ALL[usize::from((self.number - 1) / World::STAGES)]
    }

    /// How far into its world it is: 0 for the first stage, and 1 for the last.
    pub fn depth(&self) -> f64 {
        f64::from((self.number - 1) % World::STAGES) / f64::from(World::STAGES - 1)
    }

    /// Whether it has a boss, which must be brought down for any star.
    pub fn has_boss(&self) -> bool {
        self.squads.iter().any(|squad| squad.kinds.contains(&Kind::Mothership))
    }

    /// How far to the right the wind has blown everything at a step. `None` if there is no wind.
    pub fn drift_at(&self, step: u32) -> Option<f64> {
        Some(self.wind.as_ref()?.drift_at(step))
    }

    /// The step at which it ends, at the latest.
    pub(crate) fn last_step(&self) -> u32 {
        steps(self.seconds)
    }

    /// What each of its saucers does.
    pub(crate) fn scripts(&'static self) -> impl Iterator<Item = Script> {
        let mut scripts = Vec::new();
        for squad in &self.squads {
            for sending in 0..squad.times {
                for member in 0..squad.count {
                    scripts.push(Script::new(squad, self.wind.as_ref(), sending, member));
                }
            }
        }
        scripts.into_iter()
    }

    pub(crate) fn covers_at(&self, step: u32) -> impl Iterator<Item = Cover> {
        self.covers.iter().map(move |prop| prop.at(self.time_at(step)))
    }

    pub(crate) fn light_at(&self, step: u32) -> Option<Light> {
        Some(self.searchlight.as_ref()?.at(self.time_at(step)))
    }

    /// How far a step is through the stage, from 0 to 1.
    fn time_at(&self, step: u32) -> f64 {
        (f64::from(step) / f64::from(self.last_step())).min(1.0)
    }
}
