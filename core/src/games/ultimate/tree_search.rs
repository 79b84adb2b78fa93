//! Monte Carlo tree search for Ultimate. It also proves results, so it sees a forced end coming.

use std::ops::Range;

use super::board::{Board, Square};
use crate::base::Cancel;
use crate::games::duel::{Computer, Position, Seat};
use crate::games::random::Random;

/// The random games that each level plays out before it moves.
const PLAYOUTS: [u32; 4] = [12, 100, 1_500, 60_000];
/// How much a move gains from having been tried seldom, as in UCT.
const EXPLORATION: f32 = 0.45;

/// A move in the tree. Its points are for whoever made it: 1 for a win, and half for a draw.
pub struct Branch {
    pub square: Square,
    visits: u32,
    points: f32,
    /// What it gets when both sides play perfectly.
    proven: Option<f32>,
    /// In the result of [`explore`], that no other move can be better than the first.
    pub is_certain: bool,
    replies: Range<u32>,
}

impl Branch {
    pub fn value(&self) -> f32 {
        self.proven.unwrap_or((self.points + 0.5) / (self.visits + 1) as f32)
    }

    /// A proven win ranks above any estimate. An estimate from few visits is marked down.
    fn merit(&self) -> f32 {
        let estimate = self.value() - 0.5 / (self.visits as f32 + 1.0).sqrt();
        self.proven.map_or(estimate, |proven| 4.0 * proven - 1.5)
    }
}

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4];

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        let playouts = PLAYOUTS[usize::from(level.clamp(1, 4) - 1)];
        Some(explore(self, playouts, random, cancel)?.first()?.square)
    }
}

/// Every move, the best first. `None` once cancelled.
pub fn explore(
    board: &Board,
    playouts: u32,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Vec<Branch>> {
    let mut tree = Tree { branches: Vec::new(), random };
    let moves = tree.grow(board);
    for visits in 0..playouts {
        if visits % 256 == 0 && cancel.is_cancelled() {
            return None;
        }
        if tree.proof(moves.clone()).is_some() {
            break;
        }
        tree.descend(*board, moves.clone(), visits);
    }
    let is_certain = tree.proof(moves.clone()).is_some();
    let mut branches = tree.branches;
    branches.truncate(moves.end as usize);
    branches.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    branches.iter_mut().for_each(|branch| branch.is_certain = is_certain);
    Some(branches)
}

fn points(finished: &Board, seat: Option<Seat>) -> f32 {
    finished.winner().map_or(0.5, |winner| f32::from(Some(winner) == seat))
}

struct Tree<'a> {
    branches: Vec<Branch>,
    random: &'a mut Random,
}

impl Tree<'_> {
    fn grow(&mut self, board: &Board) -> Range<u32> {
        let start = self.branches.len();
        self.branches.extend(board.moves().map(|square| {
            let mut next = *board;
            next.mark(square);
            let proven = next.turn().is_none().then(|| points(&next, board.turn()));
            Branch { square, visits: 0, points: 0.0, proven, is_certain: false, replies: 0..0 }
        }));
        self.random.shuffle(&mut self.branches[start..]);
        start as u32..self.branches.len() as u32
    }

    /// What the side that has these moves gets, if that is proven.
    fn proof(&self, moves: Range<u32>) -> Option<f32> {
        let mut proofs = moves.map(|index| self.branches[index as usize].proven);
        if proofs.clone().any(|proven| proven == Some(1.0)) {
            return Some(1.0);
        }
        proofs.try_fold(0.0, |best, proven| Some(proven?.max(best)))
    }

    /// Plays one more game through one of `moves`, and returns the mover's points.
    fn descend(&mut self, mut board: Board, moves: Range<u32>, visits: u32) -> f32 {
        // Roots stand in for the usual logarithm, which isn't the same on every system.
        let exploration = EXPLORATION * (visits as f32 + 1.0).sqrt().sqrt().min(4.0);
        let upper_bound = |&index: &u32| match &self.branches[index as usize] {
            Branch { proven: Some(proven), .. } => 3.0 * proven - 1.0,
            branch => branch.value() + exploration / (branch.visits as f32 + 0.25).sqrt(),
        };
        let bounds = moves.map(|index| (upper_bound(&index), index as usize));
        let Some((_, index)) = bounds.max_by(|a, b| a.0.total_cmp(&b.0)) else { return 0.5 };
        let (mover, Branch { square, visits, proven, .. }) = (board.turn(), &self.branches[index]);
        board.mark(*square);
        let won = match (*proven, *visits) {
            (Some(proven), _) => proven,
            (None, 0) => {
                while let Some(square) = board.any_move(self.random) {
                    board.mark(square);
                }
                points(&board, mover)
            }
            (None, visits) => {
                if visits == 1 {
                    self.branches[index].replies = self.grow(&board);
                }
                let replies = self.branches[index].replies.clone();
                let won = 1.0 - self.descend(board, replies.clone(), visits);
                self.branches[index].proven = self.proof(replies).map(|theirs| 1.0 - theirs);
                self.branches[index].proven.unwrap_or(won)
            }
        };
        self.branches[index].visits += 1;
        self.branches[index].points += won;
        won
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::ladder;

    fn perfect(board: &Board) -> f32 {
        let after = |square| board.play(square).unwrap();
        let value = |next: Board| {
            if next.turn().is_none() { points(&next, board.turn()) } else { 1.0 - perfect(&next) }
        };
        board.moves().map(after).map(value).fold(0.0, f32::max)
    }

    #[test]
    fn what_it_proves_is_what_perfect_play_gets() {
        let mut proofs = 0;
        for seed in 0..300 {
            let (mut random, mut line) = (Random::new(seed, 0), vec![Board::default()]);
            while let Some(square) = line[line.len() - 1].any_move(&mut random) {
                line.push(line[line.len() - 1].play(square).unwrap());
            }
            let free = |board: &Board| {
                (0..81)
                    .flat_map(Square::new)
                    .filter(|&at| board.at(at).is_none() && board.owner(at.board).is_none())
                    .count()
            };
            let Some(board) = line.iter().find(|board| board.turn().is_some() && free(board) <= 7)
            else {
                continue;
            };
            let best = explore(board, 5_000, &mut random, &Cancel::never()).unwrap().remove(0);
            if let Some(proven) = best.proven.filter(|&proven| proven != 0.5) {
                assert_eq!(proven, perfect(board), "seed {seed}");
                proofs += 1;
            }
        }
        assert!(proofs > 30, "{proofs}");
    }

    #[test]
    fn medium_beats_easy() {
        assert!(ladder::share::<Board>(2, 1, 30) >= 0.65);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn ladder() {
        let shares = [2, 3, 4].map(|level| ladder::share::<Board>(level, level - 1, 100));
        println!("Ultimate, levels 2 to 4 against the one below: {shares:.3?}");
        assert!(shares.iter().all(|&share| share >= 0.65));
    }
}
