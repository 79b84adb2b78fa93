//! Replays each reason's claim on a board of its own, which shares no code with the explainer.

use std::collections::BTreeMap;

use super::{Board, Square, notation};
use crate::base::Cancel;
use crate::games::duel::{Computer, Explanation, Position, Reason, Review, Reviewable, Seat};
use crate::games::random::Random;

/// A column and a row.
type Point = (i32, i32);

const DIRECTIONS: [Point; 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const CORNERS: [Point; 4] = [(0, 0), (0, 7), (7, 0), (7, 7)];

/// The side whose move is explained. Negating a side gives its opponent.
const OWN: i32 = 1;
const OTHER: i32 = -1;
const EMPTY: i32 = 0;

fn point_of(square: Square) -> Point {
    (square.column(), square.row())
}

fn all_points() -> impl Iterator<Item = Point> {
    (0..64).map(|index| (index % 8, index / 8))
}

fn neighbours((x, y): Point) -> [Point; 8] {
    DIRECTIONS.map(|(dx, dy)| (x + dx, y + dy))
}

/// The points of each edge, from corner to corner.
fn edges() -> [[Point; 8]; 4] {
    let edges: [fn(i32) -> Point; 4] = [|i| (i, 0), |i| (i, 7), |i| (0, i), |i| (7, i)];
    edges.map(|edge| [0, 1, 2, 3, 4, 5, 6, 7].map(edge))
}

/// A board on which each square is `OWN`, `OTHER` or `EMPTY`.
#[derive(Clone, Copy)]
struct Grid {
    cells: [[i32; 8]; 8],
    last_mover: i32,
}

impl Grid {
    fn of(board: &Board) -> Self {
        let mut grid = Self { cells: [[EMPTY; 8]; 8], last_mover: OTHER };
        for square in Square::all() {
            if let Some(seat) = board.at(square) {
                let side = if Some(seat) == board.turn() { OWN } else { OTHER };
                grid.set(point_of(square), side);
            }
        }
        grid
    }

    /// `None` off the board.
    fn get(&self, (x, y): Point) -> Option<i32> {
        self.cells.get(x as usize)?.get(y as usize).copied()
    }

    fn set(&mut self, (x, y): Point, side: i32) {
        self.cells[x as usize][y as usize] = side;
    }

    fn owns_all(&self, points: &[Point], side: i32) -> bool {
        points.iter().all(|&point| self.get(point) == Some(side))
    }

    fn flips(&self, (x, y): Point, side: i32) -> Vec<Point> {
        let mut flips = Vec::new();
        if self.get((x, y)) != Some(EMPTY) {
            return flips;
        }

        for (dx, dy) in DIRECTIONS {
            let mut run = Vec::new();
            let mut next = (x + dx, y + dy);
            while self.get(next) == Some(-side) {
                run.push(next);
                next = (next.0 + dx, next.1 + dy);
            }
            if self.get(next) == Some(side) {
                flips.extend(run);
            }
        }
        flips
    }

    fn moves(&self, side: i32) -> Vec<Point> {
        all_points().filter(|&point| !self.flips(point, side).is_empty()).collect()
    }

    fn count_moves(&self, side: i32) -> i32 {
        self.moves(side).len() as i32
    }

    fn count(&self, side: i32) -> i32 {
        all_points().filter(|&point| self.get(point) == Some(side)).count() as i32
    }

    /// The empty squares go to the winner, and are shared in a draw.
    fn score(&self) -> i32 {
        let halves = 1 + (self.count(OWN) - self.count(OTHER)).signum();
        self.count(OWN) + self.count(EMPTY) * halves / 2
    }

    fn is_over(&self) -> bool {
        self.count_moves(OWN) == 0 && self.count_moves(OTHER) == 0
    }

    /// Whether five discs in a row are all that an edge holds, and neither corner is among them.
    fn is_unbalanced_edge(&self, discs: &[Point]) -> bool {
        let mut patterns = [[EMPTY, OWN, OWN, OWN, OWN, OWN, EMPTY, EMPTY]; 2];
        patterns[1].reverse();

        edges().into_iter().any(|points| {
            let sides = points.map(|point| self.get(point).unwrap());
            patterns.contains(&sides) && discs.iter().all(|disc| points.contains(disc))
        })
    }

    /// Whether `side` has a point of an edge, between two of its opponent's discs.
    fn is_wedge(&self, point: Point, side: i32) -> bool {
        let is_wedge =
            |three: &[Point]| three[1] == point && self.owns_all(&[three[0], three[2]], -side);
        self.get(point) == Some(side) && edges().iter().any(|edge| edge.windows(3).any(is_wedge))
    }

    fn offers_corner(&self) -> bool {
        self.moves(OTHER).iter().any(|point| CORNERS.contains(point))
    }

    /// The last mover plays again if its opponent has to pass.
    fn play(mut self, to: Point) -> Self {
        if !self.moves(-self.last_mover).is_empty() {
            self.last_mover = -self.last_mover;
        }

        let flips = self.flips(to, self.last_mover);
        assert!(!flips.is_empty());

        self.set(to, self.last_mover);
        for point in flips {
            self.set(point, self.last_mover);
        }
        self
    }

    fn after(mut self, line: &[Square]) -> Self {
        for &square in line {
            self = self.play(point_of(square));
        }
        self
    }

    /// The grid after the first moves of a line, or as many as it has.
    fn after_first(self, line: &[Square], plies: usize) -> Self {
        self.after(&line[..plies.min(line.len())])
    }

    fn is_on_frontier(&self, point: Point) -> bool {
        neighbours(point).into_iter().any(|neighbour| self.get(neighbour) == Some(EMPTY))
    }

    fn count_own_frontier(&self) -> i32 {
        let own_discs = all_points().filter(|&point| self.get(point) == Some(OWN));
        own_discs.filter(|&point| self.is_on_frontier(point)).count() as i32
    }

    /// Whether the discs stay `side`'s all through some games that are played on at random.
    fn keeps(self, discs: &[Point], side: i32) -> bool {
        (0..3).all(|seed| self.keeps_in_one_game(discs, side, Random::new(seed, 0)))
    }

    fn keeps_in_one_game(mut self, discs: &[Point], side: i32, mut random: Random) -> bool {
        while self.owns_all(discs, side) {
            let reply = random.pick(&self.moves(-self.last_mover));
            match reply.or_else(|| random.pick(&self.moves(self.last_mover))) {
                Some(to) => self = self.play(to),
                None => return true,
            }
        }
        false
    }

    /// Who fills the last square of a region, which must touch no other empty square.
    fn last_in(mut self, region: &[Point], line: &[Square]) -> i32 {
        for neighbour in region.iter().copied().flat_map(neighbours) {
            assert!(self.get(neighbour) != Some(EMPTY) || region.contains(&neighbour));
        }

        for &square in line {
            self = self.play(point_of(square));
            if region.iter().all(|&point| self.get(point) != Some(EMPTY)) {
                return self.last_mover;
            }
        }
        panic!("the line doesn't fill the region");
    }
}

/// Whether what an explanation claims about the move `played` is true.
fn holds(start: Grid, explanation: &Explanation<Square>, played: Square) -> bool {
    let Explanation { reason, squares, counted, figures, is_counted_out, line, better } =
        explanation;
    let Some(reason) = *reason else { return false };
    if line.first() != Some(&played) {
        return false;
    }

    // These fail on an illegal move.
    let end = start.after(line);
    let best_end = start.after(better);

    let marked: Vec<Point> = squares.iter().copied().map(point_of).collect();
    let counted: Vec<Point> = counted[0].iter().copied().map(point_of).collect();
    let [figure, best_figure] = *figures;
    let first_move = point_of(played);
    let next = start.play(first_move);
    let best_next = start.after_first(better, 1);
    let is_midgame = start.count(EMPTY) > 14;

    let alternatives = || {
        let other_moves = start.moves(OWN).into_iter().filter(|&point| point != first_move);
        other_moves.map(|point| start.play(point))
    };
    let takes_corner = |point: Point, side| {
        CORNERS.contains(&point) && start.get(point) == Some(EMPTY) && end.get(point) == Some(side)
    };
    let steps_to = |(x, y): Point| ((x - first_move.0).abs(), (y - first_move.1).abs());
    let is_reply =
        |point: Point| point_of(line[1]) == point && start.after_first(line, 2).last_mover == OTHER;
    let counts_ending = end.is_over()
        && best_end.is_over()
        && [end.score(), best_end.score()] == *figures
        && figure < best_figure;

    if *is_counted_out && !counts_ending {
        return false;
    }

    match reason {
        Reason::Wipeout => end.count(OWN) == 0,
        Reason::XSquare => steps_to(marked[0]) == (1, 1) && takes_corner(marked[0], OTHER),
        Reason::CSquare => {
            matches!(steps_to(marked[0]), (0, 1) | (1, 0)) && takes_corner(marked[0], OTHER)
        }
        Reason::GivesCorner => {
            takes_corner(marked[0], OTHER) && best_end.get(marked[0]) != Some(OTHER)
        }
        Reason::MissesCorner => {
            CORNERS.contains(&marked[0])
                && start.get(marked[0]) == Some(EMPTY)
                && best_end.get(marked[0]) == Some(OWN)
                && end.get(marked[0]) != Some(OWN)
        }
        Reason::AllowsWedge | Reason::GivesWedge => {
            let wedge_index = line.iter().position(|&square| square == squares[0]).unwrap();
            let wedged = start.after_first(line, wedge_index + 1);

            wedged.is_wedge(marked[0], OTHER)
                && (reason == Reason::GivesWedge || takes_corner(marked[1], OTHER))
        }
        Reason::MustPass => {
            let before_end = start.after_first(line, line.len() - 1);
            before_end.last_mover == OTHER && end.last_mover == OTHER
        }
        Reason::GivesLastMove => {
            start.last_in(&marked, line) == OTHER
                && start.last_in(&marked, better) == OWN
                && (is_midgame || *is_counted_out)
        }
        Reason::GivesStable => counted.len() as i32 == figure && end.keeps(&counted, OTHER),
        Reason::GivesEdge => {
            let index = line.iter().position(|&square| square == squares[0]).unwrap();
            // An ending's line goes on to the count, so the edge is looked at after four moves each.
            let taken = start.after_first(line, 8);
            let takes_over = |edge: [Point; 8]| {
                let held = |side| edge.iter().filter(|&&at| taken.get(at) == Some(side)).count();
                edge.contains(&marked[0]) && held(OTHER) > held(OWN)
            };

            start.after_first(line, index + 1).last_mover == OTHER
                && edges().into_iter().any(takes_over)
                && (is_midgame || *is_counted_out)
        }
        Reason::AllowsSqueeze => {
            is_reply(marked[0]) && end.count_moves(OWN) < best_end.count_moves(OWN)
        }
        Reason::GrabsDiscs => {
            let flips =
                [first_move, point_of(better[0])].map(|to| start.flips(to, OWN).len() as i32);
            is_midgame
                && flips == *figures
                && figure > best_figure
                && next.count_own_frontier() > best_next.count_own_frontier()
        }
        Reason::FewMoves => {
            next.count_moves(OWN) == figure
                && best_next.count_moves(OWN) == best_figure
                && figure < best_figure
        }
        Reason::GivesMoves => {
            next.count_moves(OTHER) == figure
                && best_next.count_moves(OTHER) == best_figure
                && figure > best_figure
        }
        Reason::OpensWall => {
            is_midgame
                && next.count_own_frontier() == figure
                && best_next.count_own_frontier() == best_figure
                && figure > best_figure
                && next.owns_all(&counted, OWN)
                && counted.iter().all(|&point| next.is_on_frontier(point))
        }
        Reason::GivesSquare => {
            marked == [point_of(better[0])]
                && is_reply(marked[0])
                && (is_midgame || *is_counted_out)
        }
        Reason::GivesTempo => {
            let moves_left = next.play(marked[0]).moves(OWN);
            is_reply(marked[0]) && moves_left.iter().all(|point| next.moves(OWN).contains(point))
        }
        Reason::SpendsTempo => {
            marked == [first_move]
                && better.len() > 1
                && better.last() == Some(&played)
                && best_end.last_mover == OWN
        }
        Reason::UnbalancedEdge => {
            counted.contains(&first_move) && next.is_unbalanced_edge(&counted)
        }
        Reason::OpensReply => is_reply(marked[0]) && !best_next.moves(OTHER).contains(&marked[0]),
        Reason::AllowsQuietMove => {
            let flips = next.flips(marked[0], OTHER);
            let exposed = flips.into_iter().filter(|&point| end.is_on_frontier(point));
            is_midgame && is_reply(marked[0]) && exposed.count() <= 1
        }
        Reason::LosesEnding => *is_counted_out,
        Reason::AllowsReply => {
            let index = line.iter().position(|&square| square == squares[0]).unwrap();
            start.after_first(line, index + 1).last_mover == OTHER
        }
        Reason::TakesCorner | Reason::WinsCorner => takes_corner(marked[0], OWN),
        Reason::Wedges => next.is_wedge(first_move, OWN) && takes_corner(marked[0], OWN),
        Reason::ForcesPass => next.count_moves(OTHER) == 0,
        Reason::GuardsCorners => {
            !next.offers_corner() && alternatives().all(|grid| grid.offers_corner())
        }
        Reason::GainsStable => counted.len() as i32 == figure && next.keeps(&counted, OWN),
        Reason::TakesLastMove => start.last_in(&marked, line) == OWN,
        Reason::LimitsMoves => {
            next.count_moves(OTHER) == figure
                && alternatives().all(|grid| grid.count_moves(OTHER) > figure)
        }
        Reason::Quiet => {
            let flips = start.flips(point_of(line[0]), OWN);
            flips.into_iter().all(|point| !next.is_on_frontier(point))
        }
        Reason::CountsOut => end.is_over() && [end.count(OWN), end.count(OTHER)] == *figures,
        Reason::KeepsInside => {
            is_midgame
                && next.count_own_frontier() == figure
                && alternatives().all(|grid| grid.count_own_frontier() >= figure)
        }
        Reason::TakesSquare => marked == [first_move] && start.moves(OTHER).contains(&first_move),
        Reason::KeepsMoves => [next.count_moves(OWN), next.count_moves(OTHER)] == *figures,
        _ => panic!("{reason:?} is not a reason in Reversi"),
    }
}

/// The moves of a game between two of the levels 1 to 4. The seed decides which.
fn uneven_game(seed: u64) -> Vec<Square> {
    let black_level = 1 + (seed % 4) as u8;
    let white_level = 4 - (seed / 2 % 4) as u8;
    let mut random = Random::new(seed, 0);
    let mut board = Board::default();
    let mut moves = Vec::new();

    while let Some(seat) = board.turn() {
        let level = if seat == Seat::First { black_level } else { white_level };
        let square = board.reply(level, &mut random, &Cancel::never()).unwrap();
        moves.push(square);
        board = board.play(square).unwrap();
    }
    moves
}

/// Checks every claim in the reviews of some games, and counts the reasons given for mistakes.
fn check_claims(games: &[Vec<Square>], passes: u8) -> BTreeMap<Reason, usize> {
    let mut counts = BTreeMap::new();

    for moves in games {
        let mut board = Board::default();
        let review = Review::of((board, moves), 0, passes, &Cancel::never(), |_| ()).unwrap();

        for (&square, graded) in moves.iter().zip(&review.moves) {
            let grid = Grid::of(&board);
            if let Some(explanation) = &graded.explanation {
                assert!(holds(grid, explanation, square), "{board}{graded:?}");
            }

            let best = &graded.assessment.best;
            let merit = board.merit(&best.line).unwrap();
            assert!(holds(grid, &merit, best.first()), "{board}{merit:?}");

            if graded.is_mistake() {
                let reason = graded.explanation.as_ref().unwrap().reason.unwrap();
                *counts.entry(reason).or_default() += 1;
            }

            board = board.play(square).unwrap();
        }
    }
    counts
}

/// At most a fifth of the mistakes may lack a simple cause, and no reason may have more than half.
fn check_coverage(counts: &BTreeMap<Reason, usize>) {
    let all: usize = counts.values().sum();
    let without_cause = counts.get(&Reason::AllowsReply).copied().unwrap_or(0);
    println!("{all} mistakes: {counts:?}");

    assert!(5 * without_cause <= all);
    assert!(counts.values().all(|&count| 2 * count <= all));
}

#[test]
fn what_each_reason_claims_happens_on_the_board() {
    let games: Vec<_> = (0..8).map(uneven_game).collect();
    let counts = check_claims(&games, 1);

    assert!(counts.len() > 12, "{counts:?}");
    check_coverage(&counts);
}

#[test]
#[ignore = "reviews 250 games in full, and needs ROUNDEL_CORPUS"]
fn every_mistake_in_many_games_has_a_true_reason() {
    let corpus = std::env::var("ROUNDEL_CORPUS").unwrap();
    let text = std::fs::read_to_string(format!("{corpus}/pgn/WTH_1990.pgn")).unwrap();
    let public_games = notation::read_text(&text).unwrap().into_iter().map(|game| game.moves);

    let mut games: Vec<_> = public_games.take(200).collect();
    games.extend((0..50).map(uneven_game));
    check_coverage(&check_claims(&games, Board::PASSES));
}
