//! The eight levels, and the hint.

use std::time::Duration;

use super::node::{DISC, Score};
use super::{Engine, SearchLimits, SearchResult};
use crate::games::duel::Hint;
use crate::games::random::Random;
use crate::games::reversi::board::Board;
use crate::games::reversi::square::Square;
use crate::platform::cancel::Cancel;

pub const LEVELS: [u8; 8] = [1, 2, 3, 4, 5, 6, 7, 8];
/// Hints and reviews are exact with this many empty squares or fewer.
pub const EXACT_FROM: i32 = 20;
const HINT_TIME: Duration = Duration::from_millis(700);

/// How a level plays. It misjudges every move a little, so a move that is much worse than the
/// best is rarely chosen, and a close one often.
#[derive(Clone, Copy)]
struct Style {
    nodes: u64,
    /// The standard deviation of its misjudgement, in discs.
    doubt: f64,
    /// What it wrongly thinks that each flipped disc is worth, as beginners do.
    greed: f64,
}

const STYLES: [Style; 8] = [
    Style { nodes: 0, doubt: 50.0, greed: 12.0 },
    Style { nodes: 0, doubt: 13.2, greed: 1.9 },
    Style { nodes: 0, doubt: 6.8, greed: 0.5 },
    Style { nodes: 60, doubt: 5.45, greed: 0.4 },
    Style { nodes: 170, doubt: 3.6, greed: 0.0 },
    Style { nodes: 750, doubt: 1.8, greed: 0.0 },
    Style { nodes: 2_500, doubt: 1.2, greed: 0.0 },
    Style { nodes: 16_000, doubt: 0.55, greed: 0.0 },
];
/// While more squares than this are empty, every level has at least this much doubt, so that
/// its openings vary.
const OPENING: (i32, f64) = (46, 3.0);

/// One thread and an empty table make a level the same on every computer.
pub fn judge_at_level(
    board: &Board,
    level: u8,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<SearchResult> {
    let Style { nodes, doubt, greed } = STYLES[usize::from(level.clamp(1, 8) - 1)];
    let doubt = if board.empty().len() > OPENING.0 { doubt.max(OPENING.1) } else { doubt };
    let mut question = SearchLimits { nodes, ..SearchLimits::default() };
    for square in board.moves().squares() {
        let flips = board.discs(board.side()).flips(board.discs(board.side().other()), square);
        let error = doubt * random.normal() + greed * f64::from(flips.len());
        question.bias[square.index()] = (error * f64::from(DISC)) as Score;
    }
    let mut engine = Engine::new(nodes as usize * 4, 1);
    let judged = engine.judge(board, &question, cancel)?;
    Some(SearchResult { score: judged.score - question.bias[judged.best.index()], ..judged })
}

pub fn reply(board: &Board, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
    Some(judge_at_level(board, level, random, cancel).filter(|_| !cancel.is_cancelled())?.best)
}

pub fn hint(board: &Board, cancel: &Cancel) -> Option<Hint<Square>> {
    let judged = if board.empty().len() <= EXACT_FROM {
        Engine::in_background().judge(board, &SearchLimits::exact(), cancel)
    } else {
        Engine::in_background().judge(board, &SearchLimits::default(), &cancel.or_after(HINT_TIME))
    };
    let SearchResult { best, score, is_exact, .. } = judged.filter(|_| !cancel.is_cancelled())?;
    Some(Hint { best, exact_lead: is_exact.then_some(score / DISC) })
}
