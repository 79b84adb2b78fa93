//! What there is to shoot at.

/// Decides a saucer's size and its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    #[default]
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];
}

/// What a hit does to a target. Classic has only plain ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Plain,
    /// It becomes a plain one.
    Shielded,
    /// It becomes two small ones.
    Splitter,
    /// It brings down its neighbours.
    Bomb,
    /// Everything flies at half speed for a while.
    Clock,
    /// It costs points, and may be let go.
    Balloon,
    /// It darts away from each of several hits.
    Mothership,
}
