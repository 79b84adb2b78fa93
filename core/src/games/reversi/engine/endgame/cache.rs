//! The solver's own transposition table.

use crate::games::reversi::engine::node::Key;
use crate::games::reversi::square::Square;

const SLOTS: usize = 1 << 14;

/// One thread's bounds on small endgames. It is small enough to stay in its core's cache.
pub(crate) struct EndgameCache(Vec<Bounds>);

/// What is known about the final lead of one position.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    /// The check of the position's key.
    check: u64,
    /// The lead is at least this.
    pub lower: i8,
    /// The lead is at most this.
    pub upper: i8,
    /// The move that proved the lower bound.
    pub best: Option<Square>,
}

impl Default for EndgameCache {
    fn default() -> Self {
        Self(vec![Bounds::default(); SLOTS])
    }
}

impl EndgameCache {
    /// The bounds on a position. They are as wide as can be if it isn't in the cache.
    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Bounds {
        let known = self.0[key.place_among(SLOTS)];
        let unknown = Bounds { check: key.check, lower: -64, upper: 64, best: None };
        if known.check == key.check { known } else { unknown }
    }

    /// Stores bounds that [`Self::get`] gave for the same key, over whatever is in their slot.
    #[inline(always)]
    pub(super) fn put(&mut self, key: Key, bounds: Bounds) {
        self.0[key.place_among(SLOTS)] = bounds;
    }
}
