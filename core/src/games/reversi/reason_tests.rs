//! Replays each reason's claim on a board of its own, which shares no code with the explainer.

use std::collections::BTreeMap;

use super::{Board, Square};
use crate::base::Cancel;
use crate::games::duel::{
    Computer, Explanation, Graded, Position, Reason, Review, Reviewable, Seat,
};
use crate::games::random::Random;

type At = (i32, i32);

const WAYS: [At; 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const OWN: i32 = 1;
const OTHER: i32 = -1;
const CORNERS: [At; 4] = [(0, 0), (0, 7), (7, 0), (7, 7)];

fn at(square: &Square) -> At {
    (square.column(), square.row())
}

fn everywhere() -> impl Iterator<Item = At> {
    (0..64).map(|index| (index % 8, index / 8))
}

/// Each square is `OWN`, `OTHER` or 0.
#[derive(Clone, Copy)]
struct Grid {
    cells: [[i32; 8]; 8],
    last_mover: i32,
}

impl Grid {
    fn of(board: &Board) -> Self {
        let mut cells = [[0; 8]; 8];
        for square in Square::all() {
            let owner = board
                .at(square)
                .map_or(0, |seat| if Some(seat) == board.turn() { OWN } else { OTHER });
            cells[square.column() as usize][square.row() as usize] = owner;
        }
        Self { cells, last_mover: OTHER }
    }

    fn get(&self, (x, y): At) -> Option<i32> {
        self.cells.get(x as usize)?.get(y as usize).copied()
    }

    fn flips(&self, (x, y): At, side: i32) -> Vec<At> {
        let run = |(dx, dy): At| {
            let ray = |step: i32| (x + step * dx, y + step * dy);
            let end = (1..).find(|&step| self.get(ray(step)) != Some(-side)).unwrap();
            (1..if self.get(ray(end)) == Some(side) { end } else { 1 }).map(ray).collect::<Vec<_>>()
        };
        WAYS.into_iter().filter(|_| self.get((x, y)) == Some(0)).flat_map(run).collect()
    }

    fn moves(&self, side: i32) -> Vec<At> {
        everywhere().filter(|&it| !self.flips(it, side).is_empty()).collect()
    }

    fn play(mut self, to: At) -> Self {
        self.last_mover *= if self.moves(-self.last_mover).is_empty() { 1 } else { -1 };
        let flips = self.flips(to, self.last_mover);
        assert!(!flips.is_empty());
        flips
            .into_iter()
            .chain([to])
            .for_each(|(x, y)| self.cells[x as usize][y as usize] = self.last_mover);
        self
    }

    fn after(self, line: &[Square]) -> Self {
        line.iter().map(at).fold(self, Self::play)
    }

    fn is_outside(&self, (x, y): At) -> bool {
        WAYS.iter().any(|(dx, dy)| self.get((x + dx, y + dy)) == Some(0))
    }

    fn outside(&self) -> i32 {
        everywhere().filter(|&it| self.get(it) == Some(OWN) && self.is_outside(it)).count() as i32
    }

    /// Whether the discs stay `side`'s all through some games that are played on at random.
    fn keeps(self, discs: &[At], side: i32) -> bool {
        (0..3).all(|seed| {
            let (mut grid, mut random) = (self, Random::new(seed, 0));
            while discs.iter().all(|&it| grid.get(it) == Some(side)) {
                let mut choose = |side| random.pick(&grid.moves(side));
                let Some(to) = choose(-grid.last_mover).or_else(|| choose(grid.last_mover)) else {
                    return true;
                };
                grid = grid.play(to);
            }
            false
        })
    }

    /// Who fills the last of some empty squares that touch no other empty square.
    fn last_in(self, region: &[At], line: &[Square]) -> i32 {
        let around = region.iter().flat_map(|(x, y)| WAYS.map(|(dx, dy)| (x + dx, y + dy)));
        assert!(around.filter(|&it| self.get(it) == Some(0)).all(|it| region.contains(&it)));
        let plies = (1..=line.len())
            .find(|&plies| region.iter().all(|&it| self.after(&line[..plies]).get(it) != Some(0)));
        self.after(&line[..plies.unwrap()]).last_mover
    }
}

fn is_between((x, y): At, one: At, other: At) -> bool {
    let is_on_edge = |(x, y): At| x % 7 == 0 || y % 7 == 0;
    (one.0 + other.0, one.1 + other.1) == (2 * x, 2 * y)
        && (one.0 - x).abs() + (one.1 - y).abs() == 1
        && [one, other].into_iter().all(is_on_edge)
}

/// `best` is the line that the move is compared with.
fn holds(
    grid: Grid,
    explanation: &Explanation<Square>,
    played: &[Square],
    best: &[Square],
) -> bool {
    let Explanation { reason, squares, figures: [figure, instead], line } = explanation;
    let (marked, end) = (Vec::from_iter(squares.iter().map(at)), grid.after(line));
    let soon = |line: &[Square], plies: usize| grid.after(&line[..plies.min(line.len())]);
    let (next, count) = (soon(played, 1), |grid: Grid, side| grid.moves(side).len() as i32);
    let rivals =
        || grid.moves(OWN).into_iter().filter(|&it| it != at(&played[0])).map(|it| grid.play(it));
    let opens_corner = |grid: Grid| grid.moves(OTHER).iter().any(|it| CORNERS.contains(it));
    let takes = |corner: At, side| {
        CORNERS.contains(&corner) && (grid.get(corner), end.get(corner)) == (Some(0), Some(side))
    };
    let Some(reason) = reason else { return best.starts_with(line) };
    (if *reason == Reason::MissesCorner { best } else { played }).starts_with(line)
        && match reason {
            Reason::Wipeout => everywhere().all(|it| end.get(it) != Some(OWN)),
            Reason::GivesCorner => {
                takes(marked[0], OTHER)
                    && soon(best, line.len().max(8)).get(marked[0]) != Some(OTHER)
            }
            Reason::MissesCorner => {
                takes(marked[0], OWN) && soon(played, line.len().max(8)).get(marked[0]) != Some(OWN)
            }
            Reason::AllowsWedge => {
                let wedged = soon(line, 1 + line.iter().position(|it| *it == squares[0]).unwrap());
                let owners = [0, 1, 2].map(|index| wedged.get(marked[index]).unwrap());
                owners == [OTHER, OWN, OWN]
                    && is_between(marked[0], marked[1], marked[2])
                    && takes(marked[3], OTHER)
            }
            Reason::MustPass => {
                [soon(line, line.len() - 1), end].map(|it| it.last_mover) == [OTHER; 2]
            }
            Reason::GivesLastMove => {
                (grid.last_in(&marked, line), grid.last_in(&marked, best)) == (OTHER, OWN)
            }
            Reason::GivesStable => marked.len() as i32 == *figure && end.keeps(&marked, OTHER),
            Reason::FewMoves => {
                [end, soon(best, line.len())].map(|it| count(it, OWN)) == [*figure, *instead]
                    && figure < instead
            }
            Reason::GivesMoves => {
                [end, soon(best, line.len())].map(|it| count(it, OTHER)) == [*figure, *instead]
                    && figure > instead
            }
            Reason::OpensWall => {
                [end, soon(best, line.len())].map(|it| it.outside()) == [*figure, *instead]
                    && figure > instead
                    && marked.iter().all(|&it| end.is_outside(it) && end.get(it) == Some(OWN))
            }
            Reason::GivesSquare => {
                marked == [at(&best[0])]
                    && (at(&line[1]), soon(line, 2).last_mover) == (marked[0], OTHER)
            }
            Reason::TakesCorner | Reason::WinsCorner => takes(marked[0], OWN),
            Reason::Wedges => {
                is_between(at(&line[0]), marked[0], marked[1])
                    && marked.iter().all(|&it| next.get(it) == Some(OTHER))
                    && CORNERS.iter().any(|&it| takes(it, OWN))
            }
            Reason::ForcesPass => count(next, OTHER) == 0,
            Reason::GuardsCorners => !opens_corner(next) && rivals().all(opens_corner),
            Reason::GainsStable => marked.len() as i32 == *figure && next.keeps(&marked, OWN),
            Reason::TakesLastMove => grid.last_in(&marked, line) == OWN,
            Reason::LimitsMoves => {
                count(next, OTHER) == *figure && rivals().all(|it| count(it, OTHER) > *figure)
            }
            Reason::Quiet => {
                grid.flips(at(&line[0]), OWN).into_iter().all(|it| !next.is_outside(it))
            }
            _ => false,
        }
}

/// How often each reason is given for the mistakes in games between levels 2 and 4. Every claim is checked.
fn reasons_in(games: u64, passes: u8) -> BTreeMap<Option<Reason>, usize> {
    let (mut counts, cancel) = (BTreeMap::new(), Cancel::never());
    for seed in 0..games {
        let (mut boards, mut moves, mut random) =
            (vec![Board::default()], Vec::new(), Random::new(seed, 0));
        while let Some(seat) = boards[moves.len()].turn() {
            let (board, level) =
                (boards[moves.len()], if seat == Seat::BOTH[seed as usize % 2] { 2 } else { 4 });
            moves.push(board.reply(level, &mut random, &cancel).unwrap());
            boards.push(board.play(moves[moves.len() - 1]).unwrap());
        }
        let review = Review::of((boards[0], &moves), 0, passes, &cancel, |_| ()).unwrap();
        for (board, graded @ Graded { assessment, explanation, .. }) in
            boards.iter().zip(&review.moves)
        {
            let (grid, played, best) =
                (Grid::of(board), &assessment.played.line, &assessment.best.line);
            assert!(
                explanation.as_ref().is_none_or(|it| holds(grid, it, played, best)),
                "{board}{graded:?}"
            );
            assert!(
                board.merit(best).is_none_or(|it| holds(grid, &it, best, best)),
                "{board}{:?}",
                board.merit(best)
            );
            if graded.is_mistake() {
                *counts.entry(explanation.as_ref().unwrap().reason).or_default() += 1;
            }
        }
    }
    counts
}

fn check_coverage(counts: &BTreeMap<Option<Reason>, usize>) {
    let (all, unexplained) =
        (counts.values().sum::<usize>(), counts.get(&None).copied().unwrap_or(0));
    println!("{} of {all} mistakes have a reason: {counts:?}", all - unexplained);
    assert!(5 * unexplained <= all && counts.values().all(|&count| 2 * count <= all));
}

#[test]
fn what_each_reason_claims_happens_on_the_board() {
    let counts = reasons_in(8, 1);
    assert!(counts.len() > 8, "{counts:?}");
    check_coverage(&counts);
}

#[test]
#[ignore = "reviews 200 games in full"]
fn most_mistakes_have_a_reason_and_no_reason_has_half() {
    check_coverage(&reasons_in(200, Board::PASSES));
}
