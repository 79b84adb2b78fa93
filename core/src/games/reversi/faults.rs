//! Why a move is worse than the best. Each reason is something that happens in the engine's line
//! after the move, and doesn't in its line after the best.

use super::bitboard::Bitboard;
use super::board::Board;
use super::features::{Line, frontier, mobility, region, stable};
use super::square::Square;
use crate::games::duel::{Explanation, Position, Reason, Seat};

/// What happens later than this is too far off to be put down to one move.
const HORIZON: usize = 8;
/// But a corner can be doomed long before it is taken.
const FAR_HORIZON: usize = 12;
/// Regions are counted by hand only near the end, and only when they are small.
const COUNTED_EMPTIES: i32 = 16;
const SMALL_REGION: i32 = 6;

type Found = Option<Explanation<Square>>;

/// The two lines from one position.
struct Comparison<'a> {
    board: Board,
    own: Seat,
    other: Seat,
    played: Line<'a>,
    best: Line<'a>,
}

/// The plainest reason that the lines bear out. It is the turn of `board`'s side.
pub fn find(board: Board, played: &[Square], best: &[Square]) -> Found {
    let (played, best) = (Line::new(board, played)?, Line::new(board, best)?);
    let it = Comparison { board, own: board.side(), other: board.side().other(), played, best };
    (it.wipeout())
        .or_else(|| it.wedge())
        .or_else(|| it.corner(4))
        .or_else(|| it.pass())
        .or_else(|| it.choice(1, 3))
        .or_else(|| it.corner(HORIZON))
        .or_else(|| it.last_move())
        .or_else(|| it.stable_discs())
        .or_else(|| it.choice(1, 2))
        .or_else(|| it.square())
        .or_else(|| it.doomed_corner())
        .or_else(|| it.choice(2, 3))
        .or_else(|| it.choice(3, 3))
}

impl Comparison<'_> {
    fn wipeout(&self) -> Found {
        let is_lost = |line: &Line<'_>| line.after(HORIZON).discs(self.own).is_empty();
        (is_lost(&self.played) && !is_lost(&self.best))
            .then(|| Explanation::new(Reason::Wipeout, [], self.played.first(HORIZON)))
    }

    /// The corners that the other side gets only after this move, unless they are paid for in kind.
    fn lost_corners(&self, plies: usize) -> Bitboard {
        let lost = self.played.corners(self.other, plies)
            & !self.best.corners(self.other, plies.max(HORIZON + 2));
        if self.costs_a_corner(plies) { lost } else { Bitboard::default() }
    }

    fn costs_a_corner(&self, plies: usize) -> bool {
        let plies = plies.max(HORIZON);
        let balance = |line: &Line<'_>| {
            line.corners(self.own, plies).len() - line.corners(self.other, plies).len()
        };
        balance(&self.played) < balance(&self.best)
    }

    fn wedge(&self) -> Found {
        self.played.steps.iter().take(4).enumerate().find_map(|(index, step)| {
            let (edge, beside) = step.wedge().filter(|_| step.seat == self.other)?;
            let plies = self
                .played
                .reach(self.lost_corners(HORIZON) & edge)
                .filter(|&plies| plies > index)?;
            let squares = [step.square]
                .into_iter()
                .chain(beside.squares())
                .chain([self.played.moves[plies - 1]]);
            Some(Explanation::new(Reason::AllowsWedge, squares, self.played.first(plies)))
        })
    }

    /// Of a corner that is given and one that is missed, the sooner.
    fn corner(&self, plies: usize) -> Found {
        let missed =
            self.best.corners(self.own, plies) & !self.played.corners(self.own, HORIZON + 2);
        let given = self
            .played
            .reach(self.lost_corners(plies))
            .map(|at| (at, Reason::GivesCorner, &self.played));
        let missed = self
            .best
            .reach(missed)
            .filter(|_| self.costs_a_corner(HORIZON))
            .map(|at| (at, Reason::MissesCorner, &self.best));
        let (at, reason, line) = given.into_iter().chain(missed).min_by_key(|&(at, ..)| at)?;
        Some(Explanation::new(reason, [line.moves[at - 1]], line.first(at)))
    }

    /// A corner that is lost much later counts only if the move is beside it.
    fn doomed_corner(&self) -> Found {
        let beside = Bitboard::from(self.played.moves[0]).spread();
        let plies = self.played.reach(self.lost_corners(FAR_HORIZON) & beside)?;
        Some(Explanation::new(
            Reason::GivesCorner,
            [self.played.moves[plies - 1]],
            self.played.first(plies),
        ))
    }

    fn pass(&self) -> Found {
        let plies = self
            .played
            .pass_of(self.own, 6)
            .filter(|_| self.best.pass_of(self.own, HORIZON).is_none())?;
        let twice = self.played.first(plies + 1);
        Some(Explanation::new(Reason::MustPass, twice[plies - 1..].iter().copied(), twice))
    }

    /// The other side must also get more of the regions' last moves in all.
    fn last_move(&self) -> Found {
        let mut regions =
            Vec::from_iter(self.board.empty().squares().map(|it| region(&self.board, it)));
        regions.sort_by_key(|region| (region.len(), region.0));
        regions.dedup();
        let last = |line: &Line<'_>, region| line.last_in(region).map(|(seat, _)| seat);
        let won =
            |line| regions.iter().filter(|&&region| last(line, region) == Some(self.own)).count();
        let is_lost = |&&region: &&Bitboard| {
            region.len() <= SMALL_REGION
                && [&self.played, &self.best].map(|line| last(line, region))
                    == [Some(self.other), Some(self.own)]
        };
        let is_counted =
            self.board.empty().len() <= COUNTED_EMPTIES && won(&self.played) < won(&self.best);
        let &region = regions.iter().find(is_lost).filter(|_| is_counted)?;
        let line = self.played.first(self.played.last_in(region)?.1);
        let &end = line.last()?;
        Some(Explanation::new(
            Reason::GivesLastMove,
            [end].into_iter().chain((region ^ end.into()).squares()),
            line,
        ))
    }

    fn stable_discs(&self) -> Found {
        let balance =
            |board: Board| stable(&board, self.other).len() - stable(&board, self.own).len();
        [2, 4, 6].into_iter().find_map(|plies| {
            let (after, instead) = (self.played.after(plies), self.best.after(plies));
            let gained = stable(&after, self.other)
                & !stable(&instead, self.other)
                & !stable(&self.board, self.other);
            let lasts = balance(self.played.after(HORIZON)) > balance(self.best.after(HORIZON));
            (gained.len() >= 3 && balance(after) >= balance(instead) + 3 && lasts).then(|| {
                Explanation::new(Reason::GivesStable, gained.squares(), self.played.first(plies))
                    .counting([gained.len(), 0])
            })
        })
    }

    /// Moves and frontier discs after so many `turns` of the mover's, where they differ by `least`. It
    /// must be a loss over the next moves as a whole. The line ends where they are counted.
    fn choice(&self, turns: usize, least: i32) -> Found {
        let (own_move, reply) = (2 * turns - 1, 2 * turns);
        let moves = |line: &Line<'_>, plies, seat| mobility(&line.after(plies), seat);
        let lead = |line: &Line<'_>| {
            (2..=6)
                .map(|plies| {
                    moves(line, plies, self.own).len() - moves(line, plies, self.other).len()
                })
                .sum::<i32>()
        };
        let outside = |line: &Line<'_>, plies| frontier(&line.after(plies), self.own).len();
        let lasts = lead(&self.played) < lead(&self.best);
        let is_exposed = (2..=6)
            .map(|plies| outside(&self.played, plies) - outside(&self.best, plies))
            .sum::<i32>()
            > 0;
        let [left, kept] = [&self.played, &self.best].map(|line| moves(line, reply, self.own));
        let [given, allowed] =
            [&self.played, &self.best].map(|line| moves(line, own_move, self.other));
        let exposed =
            frontier(&self.played.after(own_move), self.own) & !self.board.discs(self.own);
        let walls = [&self.played, &self.best].map(|line| outside(line, own_move));
        let alternates = |line: &&Line<'_>| {
            line.steps.len() >= reply
                && line.steps[..reply]
                    .iter()
                    .map(|it| it.seat)
                    .eq([self.own, self.other].repeat(turns))
        };
        let is_open = [&self.played, &self.best].iter().all(alternates)
            && self.played.after(reply).turn().is_some();
        let lost = kept.len() - left.len();
        let candidates = [
            (
                lasts && (left.len() <= 6 || left.len() <= 9 && lost >= 4),
                lost,
                Reason::FewMoves,
                left,
                [left.len(), kept.len()],
                reply,
            ),
            (
                lasts,
                given.len() - allowed.len(),
                Reason::GivesMoves,
                given & !allowed,
                [given.len(), allowed.len()],
                own_move,
            ),
            (
                is_exposed || lasts && turns == 1,
                walls[0] - walls[1],
                Reason::OpensWall,
                exposed,
                walls,
                own_move,
            ),
        ];
        let borne_out =
            candidates.into_iter().filter(|&(holds, by, ..)| holds && by >= least && is_open);
        let (_, _, reason, squares, figures, plies) = borne_out.max_by_key(|&(_, by, ..)| by)?;
        Some(
            Explanation::new(reason, squares.squares(), self.played.first(plies)).counting(figures),
        )
    }

    /// A square that is good for one side is often good for the other.
    fn square(&self) -> Found {
        let wanted = self.best.moves[0];
        let reply = self
            .played
            .steps
            .get(1)
            .filter(|reply| reply.seat == self.other && reply.square == wanted);
        reply.map(|_| Explanation::new(Reason::GivesSquare, [wanted], self.played.first(4)))
    }
}
