//! The ten levels, and the hint.

use std::time::Duration;

use super::book;
use super::driver::{Engine, SMALL_TABLE};
use super::evaluation::Evaluation;
use super::limits::{SearchLimits, SearchResult};
use super::node::{DISC, Score};
use crate::base::Cancel;
use crate::games::duel::{Computer, Hint};
use crate::games::random::Random;
use crate::games::reversi::{board::Board, square::Square};

/// Hints and reviews are exact with this many empty squares or fewer.
pub const EXACT_FROM: i32 = 20;
const HINT_TIME: Duration = Duration::from_millis(700);

/// Level 9 plays the network's best move within this many nodes.
const NINTH_NODES: u64 = 20_000;
/// Level 10 has this long, this much memory, and every core.
const TENTH_TIME: Duration = Duration::from_secs(1);
const TENTH_TABLE: usize = 32 << 20;

/// How one of the first eight levels plays. It misjudges every move a little, so a move that is much
/// worse than the best is rarely chosen, and a close one often.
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
    /// Level 10 is this engine. Any other has its own, with one thread and an empty table, so it is
    /// the same on every computer, and this one only counts the nodes.
    pub fn search_at_level(
        &mut self,
        board: &Board,
        level: u8,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        if let Some(&level) = STRENGTHS.get(usize::from(level.max(1) - 1)) {
            return self.search_alone(
                Evaluation::LINEAR,
                board,
                &level.limits(board, random),
                cancel,
            );
        }
        book::choose(board, random).or_else(|| match level {
            9 => {
                let limits = SearchLimits { nodes: NINTH_NODES, ..SearchLimits::default() };
                self.search_alone(Evaluation::NETWORK, board, &limits, cancel)
            }
            _ => self.search(board, &SearchLimits::default(), &cancel.or_after(TENTH_TIME)),
        })
    }

    fn search_alone(
        &mut self,
        evaluation: Evaluation<'_>,
        board: &Board,
        limits: &SearchLimits,
        cancel: &Cancel,
    ) -> Option<SearchResult> {
        let mut engine = Engine::new(limits.nodes as usize * 4, 1);
        engine.evaluation = evaluation;
        let found = engine.search(board, limits, cancel)?;
        self.nodes += engine.nodes;
        Some(SearchResult { score: found.score - limits.bias[found.best.index()], ..found })
    }
}

impl Level {
    fn limits(self, board: &Board, random: &mut Random) -> SearchLimits {
        let Self { nodes, noise, greed } = self;
        let noise = if board.empty().len() > OPENING.0 { noise.max(OPENING.1) } else { noise };
        let mut limits = SearchLimits { nodes, ..SearchLimits::default() };
        for square in board.moves().squares() {
            let flips = board.discs(board.side()).flips(board.discs(board.side().other()), square);
            let error = noise * random.normal() + greed * f64::from(flips.len());
            limits.bias[square.index()] = (error * f64::from(DISC)) as Score;
        }
        limits
    }
}

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        let mut engine =
            if level < 10 { Engine::new(0, 1) } else { Engine::in_background(TENTH_TABLE) };
        let found = engine.search_at_level(&self.after_forced_pass(), level, random, cancel)?;
        (!cancel.is_cancelled()).then_some(found.best)
    }

    fn hint(&self, _: &mut Random, cancel: &Cancel) -> Option<Hint<Square>> {
        let (board, mut engine) = (self.after_forced_pass(), Engine::in_background(SMALL_TABLE));
        let found = if board.empty().len() <= EXACT_FROM {
            engine.search(&board, &SearchLimits::exact(), cancel)
        } else {
            let search =
                || engine.search(&board, &SearchLimits::default(), &cancel.or_after(HINT_TIME));
            book::moves(&board).next().or_else(search)
        };
        let SearchResult { best, score, is_exact, .. } =
            found.filter(|_| !cancel.is_cancelled())?;
        Some(Hint { best, exact_lead: is_exact.then_some(score / DISC) })
    }
}
