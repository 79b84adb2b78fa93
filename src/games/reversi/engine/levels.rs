//! The eight levels, and the hint.

use std::time::Duration;

use super::driver::Engine;
use super::limits::{SearchLimits, SearchResult};
use super::node::{DISC, Score};
use crate::games::duel::{Computer, Hint};
use crate::games::random::Random;
use crate::games::reversi::{board::Board, square::Square};
use crate::platform::Cancel;

/// Hints and reviews are exact with this many empty squares or fewer.
pub const EXACT_FROM: i32 = 20;
const HINT_TIME: Duration = Duration::from_millis(700);

/// How a level plays. It misjudges every move a little, so a move that is much worse than the
/// best is rarely chosen, and a close one often.
#[derive(Clone, Copy)]
struct Level {
    nodes: u64,
    /// The standard deviation of its misjudgement, in discs.
    noise: f64,
    /// What it wrongly thinks that each flipped disc is worth, as beginners do.
    greed: f64,
}

const STRENGTHS: [Level; 8] = [
    Level { nodes: 0, noise: 50.0, greed: 12.0 },
    Level { nodes: 0, noise: 13.2, greed: 1.9 },
    Level { nodes: 0, noise: 6.8, greed: 0.5 },
    Level { nodes: 60, noise: 5.45, greed: 0.4 },
    Level { nodes: 170, noise: 3.6, greed: 0.0 },
    Level { nodes: 750, noise: 1.8, greed: 0.0 },
    Level { nodes: 2_500, noise: 1.2, greed: 0.0 },
    Level { nodes: 16_000, noise: 0.55, greed: 0.0 },
];
/// While more squares than this are empty, every level has at least this much noise, so that
/// its openings vary.
const OPENING: (i32, f64) = (46, 3.0);

impl Engine<'_> {
    /// A level has its own engine, with one thread and an empty table, so it is the same on every
    /// computer. This one only counts the nodes.
    pub fn search_at_level(
        &mut self,
        board: &Board,
        level: u8,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let Level { nodes, noise, greed } = STRENGTHS[usize::from(level.clamp(1, 8) - 1)];
        let noise = if board.empty().len() > OPENING.0 { noise.max(OPENING.1) } else { noise };
        let mut limits = SearchLimits { nodes, ..SearchLimits::default() };
        for square in board.moves().squares() {
            let flips = board.discs(board.side()).flips(board.discs(board.side().other()), square);
            let error = noise * random.normal() + greed * f64::from(flips.len());
            limits.bias[square.index()] = (error * f64::from(DISC)) as Score;
        }
        let mut engine = Engine::new(nodes as usize * 4, 1);
        let found = engine.search(board, &limits, cancel)?;
        self.nodes += engine.nodes;
        Some(SearchResult { score: found.score - limits.bias[found.best.index()], ..found })
    }
}

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8];

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        let found =
            Engine::new(0, 1).search_at_level(&self.after_forced_pass(), level, random, cancel)?;
        (!cancel.is_cancelled()).then_some(found.best)
    }

    fn hint(&self, _: &mut Random, cancel: &Cancel) -> Option<Hint<Square>> {
        let (board, mut engine) = (self.after_forced_pass(), Engine::in_background());
        let found = if board.empty().len() <= EXACT_FROM {
            engine.search(&board, &SearchLimits::exact(), cancel)
        } else {
            engine.search(&board, &SearchLimits::default(), &cancel.or_after(HINT_TIME))
        };
        let SearchResult { best, score, is_exact, .. } =
            found.filter(|_| !cancel.is_cancelled())?;
        Some(Hint { best, exact_lead: is_exact.then_some(score / DISC) })
    }
}
