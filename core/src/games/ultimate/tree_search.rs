//! Monte Carlo tree search for Ultimate. It also proves results, so it sees a forced end coming.

use std::ops::Range;

use super::board::{Board, Square};
use crate::base::Cancel;
use crate::games::duel::{Computer, Position, Seat};
use crate::games::random::Random;

/// How many playouts, or random games, each level makes before it moves.
const PLAYOUTS: [u32; 4] = [12, 100, 1_500, 60_000];
/// How much a move gains from having been tried seldom, as in UCT.
const EXPLORATION: f32 = 0.45;
/// The limit on the factor by which exploration grows with the visits to a position.
const MAX_EXPLORATION_GROWTH: f32 = 4.0;
/// How many playouts there are between two checks for cancellation.
const CANCEL_INTERVAL: u32 = 256;

// The points for a game.
const WIN: f32 = 1.0;
const DRAW: f32 = 0.5;
const LOSS: f32 = 0.0;

impl Computer for Board {
    const LEVELS: &[u8] = &[1, 2, 3, 4];

    fn reply(&self, level: u8, random: &mut Random, cancel: &Cancel) -> Option<Square> {
        let playouts = PLAYOUTS[usize::from(level.clamp(1, 4) - 1)];
        let best = search(self, playouts, random, cancel)?;
        Some(best.square)
    }
}

/// The move that a search has chosen.
pub(super) struct BestMove {
    pub square: Square,
    /// The points that the mover can expect: 1 for a win, a half for a draw and 0 for a loss.
    pub points: f32,
    /// Whether the position's result with perfect play is proven.
    pub is_proven: bool,
}

/// Finds the best move within `playouts` playouts. `None` if the game is over, or once cancelled.
pub(super) fn search(
    board: &Board,
    playouts: u32,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<BestMove> {
    let mut tree = Tree { nodes: Vec::new(), random };
    let moves = tree.run(board, playouts, cancel)?;

    let best = tree.best_of(moves.clone())?;
    Some(BestMove {
        square: best.square,
        points: best.expected_points(),
        is_proven: tree.proven_points(moves).is_some(),
    })
}

/// The points that `seat` gets from a finished game.
fn points(finished: &Board, seat: Option<Seat>) -> f32 {
    match finished.winner() {
        None => DRAW,
        winner if winner == seat => WIN,
        Some(_) => LOSS,
    }
}

/// A move in the tree. Its points are for the side that makes it.
struct Node {
    square: Square,
    /// How many playouts have gone through it.
    visits: u32,
    /// The sum of those playouts' points.
    points: f32,
    /// Its points with perfect play, once they are known.
    proven: Option<f32>,
    /// Where the replies are in [`Tree::nodes`]. They are added at the second visit.
    replies: Range<u32>,
}

impl Node {
    /// The proven points, or else the mean of the playouts and one made-up draw.
    fn expected_points(&self) -> f32 {
        self.proven.unwrap_or((self.points + DRAW) / (self.visits + 1) as f32)
    }

    /// The move with the highest upper bound gets the next playout.
    fn upper_bound(&self, exploration: f32) -> f32 {
        match self.proven {
            // This gives a loss −1, a draw its half point, and a win 2.
            Some(proven) => 3.0 * proven - 1.0,
            None => self.expected_points() + exploration / (self.visits as f32 + 0.25).sqrt(),
        }
    }

    /// The move with the highest lower bound is played. It marks down an estimate from few visits.
    fn lower_bound(&self) -> f32 {
        match self.proven {
            // A draw keeps its half point. A win is above every estimate, and a loss below.
            Some(proven) => 4.0 * proven - 1.5,
            None => self.expected_points() - 0.5 / (self.visits as f32 + 1.0).sqrt(),
        }
    }
}

/// The moves that a search has looked at. Those of one position are a range of `nodes`.
struct Tree<'a> {
    nodes: Vec<Node>,
    random: &'a mut Random,
}

impl Tree<'_> {
    /// Makes playouts from `board` until they run out or its result is proven, and returns its
    /// moves. `None` once cancelled.
    fn run(&mut self, board: &Board, playouts: u32, cancel: &Cancel) -> Option<Range<u32>> {
        let moves = self.expand(board);
        for visits in 0..playouts {
            if visits.is_multiple_of(CANCEL_INTERVAL) && cancel.is_cancelled() {
                return None;
            }
            if self.proven_points(moves.clone()).is_some() {
                break;
            }
            self.descend(*board, moves.clone(), visits);
        }
        Some(moves)
    }

    fn slice(&self, moves: Range<u32>) -> &[Node] {
        &self.nodes[moves.start as usize..moves.end as usize]
    }

    /// The move to play. Of equals, it is the first.
    fn best_of(&self, moves: Range<u32>) -> Option<&Node> {
        // `max_by` returns the last of equals.
        self.slice(moves).iter().rev().max_by(|a, b| a.lower_bound().total_cmp(&b.lower_bound()))
    }

    /// Adds a node for each of a position's moves, in random order.
    fn expand(&mut self, board: &Board) -> Range<u32> {
        let start = self.nodes.len();
        for square in board.moves() {
            let mut next = *board;
            next.play_unchecked(square);
            let is_over = next.turn().is_none();
            let proven = is_over.then(|| points(&next, board.turn()));
            self.nodes.push(Node { square, visits: 0, points: 0.0, proven, replies: 0..0 });
        }

        self.random.shuffle(&mut self.nodes[start..]);
        start as u32..self.nodes.len() as u32
    }

    /// The points of the side that has these moves, if one is a proven win or all are proven.
    fn proven_points(&self, moves: Range<u32>) -> Option<f32> {
        let nodes = self.slice(moves);
        if nodes.iter().any(|node| node.proven == Some(WIN)) {
            return Some(WIN);
        }

        let mut best = LOSS;
        for node in nodes {
            best = best.max(node.proven?);
        }
        Some(best)
    }

    /// The index of the move to try next, in a position that has had `visits` playouts.
    fn select(&self, moves: Range<u32>, visits: u32) -> Option<usize> {
        // A fourth root stands in for the usual logarithm, which isn't the same on every system.
        let growth = (visits as f32 + 1.0).sqrt().sqrt();
        let exploration = EXPLORATION * growth.min(MAX_EXPLORATION_GROWTH);

        let (index, _) = moves
            .map(|index| index as usize)
            .map(|index| (index, self.nodes[index].upper_bound(exploration)))
            .max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(index)
    }

    /// Makes one more playout through one of `moves`, and returns the mover's points.
    fn descend(&mut self, mut board: Board, moves: Range<u32>, visits: u32) -> f32 {
        let Some(index) = self.select(moves, visits) else { return DRAW };
        let node = &self.nodes[index];
        let mover = board.turn();
        board.play_unchecked(node.square);

        let won = if let Some(proven) = node.proven {
            proven
        } else if node.visits == 0 {
            points(&self.play_out(board), mover)
        } else {
            self.descend_through_replies(index, board)
        };

        self.nodes[index].visits += 1;
        self.nodes[index].points += won;
        won
    }

    /// Continues a playout from the node at `index`, whose move has led to `board`. Returns that
    /// move's points, and marks it as proven if its replies now allow that.
    fn descend_through_replies(&mut self, index: usize, board: Board) -> f32 {
        let visits = self.nodes[index].visits;
        if visits == 1 {
            self.nodes[index].replies = self.expand(&board);
        }

        let replies = self.nodes[index].replies.clone();
        let won = WIN - self.descend(board, replies.clone(), visits);

        let proven = self.proven_points(replies).map(|theirs| WIN - theirs);
        self.nodes[index].proven = proven;
        proven.unwrap_or(won)
    }

    /// Plays random moves to the end of the game.
    fn play_out(&mut self, mut board: Board) -> Board {
        while let Some(square) = board.random_move(self.random) {
            board.play_unchecked(square);
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::testing::share;

    /// The mover's points with perfect play, by plain minimax.
    fn minimax(board: &Board) -> f32 {
        let mut best = LOSS;
        for square in board.moves() {
            let next = board.play(square).unwrap();
            let is_over = next.turn().is_none();
            let won = if is_over { points(&next, board.turn()) } else { WIN - minimax(&next) };
            best = best.max(won);
        }
        best
    }

    /// How many empty squares there are on the small boards that nobody has won.
    fn free_squares(board: &Board) -> usize {
        (0..81)
            .filter_map(Square::new)
            .filter(|&square| board.at(square).is_none() && board.owner(square.board).is_none())
            .count()
    }

    /// Plays a random game, and returns its first unfinished position that minimax can solve.
    fn random_ending(random: &mut Random) -> Option<Board> {
        let mut board = Board::default();
        let mut ending = None;
        while let Some(square) = board.random_move(random) {
            if ending.is_none() && free_squares(&board) <= 7 {
                ending = Some(board);
            }
            board = board.play(square).unwrap();
        }
        ending
    }

    #[test]
    fn what_it_proves_is_what_perfect_play_gets() {
        let mut proofs = 0;
        for seed in 0..300 {
            let mut random = Random::new(seed, 0);
            let Some(board) = random_ending(&mut random) else { continue };

            let mut tree = Tree { nodes: Vec::new(), random: &mut random };
            let moves = tree.run(&board, 5_000, &Cancel::never()).unwrap();

            // A move that is a proven draw may be chosen while a win is still unproven.
            if let Some(proven) = tree.best_of(moves).unwrap().proven
                && proven != DRAW
            {
                assert_eq!(proven, minimax(&board), "seed {seed}");
                proofs += 1;
            }
        }
        assert!(proofs > 30, "{proofs}");
    }

    #[test]
    fn medium_beats_easy() {
        assert!(share::<Board>(2, 1, 30) >= 0.65);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn ladder() {
        let shares = [2, 3, 4].map(|level| share::<Board>(level, level - 1, 100));
        println!("Ultimate, levels 2 to 4 against the one below: {shares:.3?}");
        assert!(shares.iter().all(|&share| share >= 0.65));
    }
}
