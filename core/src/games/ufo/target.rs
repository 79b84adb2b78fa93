//! What there is to shoot at.

use serde::Deserialize;

/// Decides a saucer's size and its points, and in Classic its speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The largest, which is worth the least.
    #[default]
    Red,
    /// The second largest.
    Green,
    /// The middle size.
    Blue,
    /// The second smallest.
    Yellow,
    /// The smallest, which is worth the most.
    Purple,
}

impl Colour {
    /// Every colour, from the largest saucer to the smallest.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
}

/// What a hit does to a target. Classic has only plain ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It falls.
    #[default]
    Plain,
    /// It loses its shield, and becomes a plain saucer.
    Shielded,
    /// It becomes two small saucers.
    Splitter,
    /// It brings down the plain saucers near it.
    Bomb,
    /// Everything flies at half speed for a while.
    Clock,
    /// It costs points, and sets the multiplier back. Letting it go costs nothing.
    Balloon,
    /// It costs what a balloon does, and pays if it gets across. Only the Tour has it.
    Airship,
    /// It takes several hits. Outside the Tour, it dashes away from each but the last.
    Mothership,
}
