//! What is good about a move, as far as the board and the engine's line after it show.

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{Line, frontier, mobility, region, stable};
use super::square::Square;
use crate::games::duel::{Explanation, Position, Reason};

/// The plainest merit of a line's first move. It is the turn of `board`'s side.
pub fn find(board: Board, moves: &[Square]) -> Option<Explanation<Square>> {
    let line = Line::new(board, moves)?;
    let (step, own, other) = (line.steps[0], board.side(), board.side().other());
    let others =
        Vec::from_iter((board.moves() ^ step.square.into()).squares().map(|it| board.after(it)));
    let say = |reason, squares: Bitboard, plies| {
        Explanation::new(reason, squares.squares(), line.first(plies))
    };

    let replies = mobility(&step.after, other);
    let open_corners = |board: &Board| mobility(board, other) & Bitboard::CORNERS;
    let risked = others
        .iter()
        .map(open_corners)
        .try_fold(Bitboard::default(), |all, it| (!it.is_empty()).then(|| all | it));
    let corner = line.reach(line.corners(own, 5)).filter(|&plies| {
        line.corners(other, plies).is_empty() && !board.moves().contains(moves[plies - 1])
    });
    let gained = stable(&step.after, own) & !stable(&board, own);
    let region = region(&board, step.square);
    let last = line
        .last_in(region)
        .filter(|&(seat, _)| seat == own && region.len() <= 5 && region != board.empty());

    Some(if step.is_corner() {
        say(Reason::TakesCorner, step.square.into(), 4)
    } else if let Some((_, beside)) =
        step.wedge().filter(|&(edge, _)| !(line.corners(own, 7) & edge).is_empty())
    {
        say(Reason::Wedges, beside, line.reach(line.corners(own, 7))?)
    } else if let Some(plies) = corner {
        say(Reason::WinsCorner, moves[plies - 1].into(), plies)
    } else if step.after.turn() == Some(own) {
        say(Reason::ForcesPass, step.square.into(), 2)
    } else if let Some(risked) =
        risked.filter(|it| !it.is_empty() && open_corners(&step.after).is_empty())
    {
        say(Reason::GuardsCorners, risked, 4)
    } else if gained.len() >= 3 {
        say(Reason::GainsStable, gained, 4).counting([gained.len(), 0])
    } else if let Some((_, plies)) = last {
        say(Reason::TakesLastMove, region, plies)
    } else if !others.is_empty()
        && others.iter().all(|it| mobility(it, other).len() > replies.len())
    {
        say(Reason::LimitsMoves, replies, 4).counting([replies.len(), 0])
    } else if (frontier(&step.after, own) & step.flips()).is_empty() {
        say(Reason::Quiet, step.flips(), 4)
    } else {
        return None;
    })
}
