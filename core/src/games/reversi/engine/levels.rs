//! The ten levels, and the hint.

use std::time::Duration;

use super::book;
use super::driver::{Engine, SMALL_TABLE};
use super::evaluation::Evaluation;
use super::limits::{SearchLimits, SearchResult};
use super::node::{DISC, Node, Score};
use crate::base::Cancel;
use crate::games::duel::{Computer, Hint};
use crate::games::random::Random;
use crate::games::reversi::{board::Board, square::Square};

/// Hints and reviews are exact with this many empty squares or fewer.
pub(crate) const EXACT_FROM: i32 = 20;
/// How long a hint that isn't exact may search.
const HINT_TIME: Duration = Duration::from_millis(700);

/// Level 9 plays the best move that the network finds within this many nodes.
const LEVEL_9_NODES: u64 = 20_000;
/// Level 10 searches for this long.
const LEVEL_10_TIME: Duration = Duration::from_secs(1);
const LEVEL_10_TABLE_BYTES: usize = 32 << 20;
/// The table of a level below 10 grows with its budget of nodes.
const TABLE_BYTES_PER_NODE: usize = 4;

/// The opening lasts while more squares than this are empty.
const OPENING_EMPTIES: i32 = 46;
/// In the opening a weak level has at least this much noise, so that its games vary.
const OPENING_NOISE: f64 = 3.0;

/// How one of the first eight levels plays. It misjudges every move a little, so it often chooses a
/// move that is close to the best, and rarely one that is much worse.
#[derive(Clone, Copy)]
struct WeakLevel {
    /// Its budget of nodes. It looks one ply ahead even with none.
    nodes: u64,
    /// The standard deviation of its misjudgement, in discs.
    noise: f64,
    /// What it wrongly thinks that each flipped disc is worth, as beginners do.
    greed: f64,
}

/// Levels 1 to 8.
const WEAK_LEVELS: [WeakLevel; 8] = [
    WeakLevel { nodes: 0, noise: 50.0, greed: 12.0 },
    WeakLevel { nodes: 0, noise: 13.2, greed: 1.9 },
    WeakLevel { nodes: 0, noise: 6.8, greed: 0.5 },
    WeakLevel { nodes: 60, noise: 5.45, greed: 0.4 },
    WeakLevel { nodes: 170, noise: 3.6, greed: 0.0 },
    WeakLevel { nodes: 750, noise: 1.8, greed: 0.0 },
    WeakLevel { nodes: 2_500, noise: 1.2, greed: 0.0 },
    WeakLevel { nodes: 16_000, noise: 0.55, greed: 0.0 },
];

impl WeakLevel {
    /// The limits for one search, with a misjudgement drawn for each move.
    fn limits(self, board: &Board, random: &mut Random) -> SearchLimits {
        let node = Node::of(board);
        let is_opening = node.empties() > OPENING_EMPTIES;
        let noise = if is_opening { self.noise.max(OPENING_NOISE) } else { self.noise };

        let mut limits = SearchLimits { nodes: self.nodes, ..SearchLimits::default() };
        for square in board.moves().squares() {
            let flips = node.mine.flips(node.theirs, square);
            let error = noise * random.normal() + self.greed * f64::from(flips.len());
            limits.bias[square.index()] = (error * f64::from(DISC)) as Score;
        }
        limits
    }
}

impl Engine<'_> {
    /// Chooses a move as `level`, from 1 to 10, would.
    ///
    /// Only level 10 searches with this engine. Any other makes its own, with one thread and an
    /// empty table, so that it plays the same on every computer. This engine then only counts the
    /// nodes.
    pub fn search_at_level(
        &mut self,
        board: &Board,
        level: u8,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        if let Some(weak_level) = WEAK_LEVELS.get(usize::from(level.saturating_sub(1))) {
            let limits = weak_level.limits(board, random);
            return self.search_afresh(Evaluation::linear(), board, &limits, cancel);
        }

        if let Some(from_book) = book::choose(board, random) {
            return Some(from_book);
        }

        if level == 9 {
            let limits = SearchLimits { nodes: LEVEL_9_NODES, ..SearchLimits::default() };
            self.search_afresh(Evaluation::network(), board, &limits, cancel)
        } else {
            self.search(board, &SearchLimits::default(), &cancel.or_after(LEVEL_10_TIME))
        }
    }

    /// Searches with a new engine. The bias affects which move is chosen, but not the score that is
    /// reported for it.
    fn search_afresh(
        &mut self,
        evaluation: Evaluation<'_>,
        board: &Board,
        limits: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let mut engine = Engine::new(limits.nodes as usize * TABLE_BYTES_PER_NODE, 1);
        engine.evaluation = evaluation;

        let mut found = engine.search(board, limits, cancel)?;
        self.nodes += engine.nodes;

        found.score -= limits.bias[found.best.index()];
        Some(found)
    }
}

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        let mut engine = if level < 10 {
            // These levels search with an engine of their own, so this one needs no table.
            Engine::new(0, 1)
        } else {
            Engine::beside_window(LEVEL_10_TABLE_BYTES)
        };

        let found = engine.search_at_level(&self.after_forced_pass(), level, random, cancel)?;
        if cancel.is_cancelled() {
            return None;
        }
        Some(found.best)
    }

    fn hint(&self, _: &mut Random, cancel: &Cancel) -> Option<Hint<Square>> {
        let board = self.after_forced_pass();
        let mut engine = Engine::beside_window(SMALL_TABLE);

        let found = if board.empty().len() <= EXACT_FROM {
            engine.search(&board, &SearchLimits::exact(), cancel)?
        } else if let Some(from_book) = book::moves(&board).next() {
            from_book
        } else {
            engine.search(&board, &SearchLimits::default(), &cancel.or_after(HINT_TIME))?
        };
        if cancel.is_cancelled() {
            return None;
        }

        let exact_lead = if found.is_exact { Some(found.score / DISC) } else { None };
        Some(Hint { best: found.best, exact_lead })
    }
}
