//! What a position is worth without looking ahead. Both evaluations were learned by self-play.

pub(super) mod cache;
pub(super) mod linear;
pub(super) mod network;
pub(super) mod patterns;
#[cfg_attr(target_family = "wasm", path = "supplied.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "built_in.rs")]
pub(super) mod shipped;
pub(super) mod views;

use super::kernel::Kernel;
use super::node::{DISC, Node, Score, WIPE_OUT};
use crate::games::reversi::bitboard::Bitboard;

/// What is added to the network's value, for an even and for an odd number of empty squares.
///
/// The network learned from play that looks one ply ahead. In a deep search that flatters the side
/// that will move last. These undo its mean error against exact values, in its own games.
const CORRECTION: [Score; 2] = [4, -9];

/// One of the two evaluations, with its weights.
#[derive(Clone, Copy)]
pub(super) enum Evaluation<'a> {
    /// The quick and rough one.
    Linear(linear::Weights<'a>),
    /// The slow and accurate one, with a correction like [`CORRECTION`].
    Network(&'a network::Network, [Score; 2]),
}

impl<'a> Evaluation<'a> {
    /// The linear evaluation that the app plays with.
    #[inline(always)]
    pub fn linear() -> Self {
        Self::Linear(shipped::linear())
    }

    /// The network that the app plays with.
    pub fn network() -> Self {
        Self::Network(shipped::network(), CORRECTION)
    }

    /// Whether this is a network.
    #[inline(always)]
    pub fn is_network(self) -> bool {
        matches!(self, Self::Network(..))
    }

    /// The evaluation to use where speed matters more than accuracy. It is always linear.
    #[inline(always)]
    pub fn quick(self) -> Self {
        if self.is_network() { Self::linear() } else { self }
    }

    /// Its own weights if it is linear, and otherwise those that stand in for a network.
    #[inline(always)]
    fn linear_weights(self) -> linear::Weights<'a> {
        match self {
            Self::Linear(weights) => weights,
            Self::Network(..) => shipped::linear(),
        }
    }

    /// The value of `node`, whose legal moves are `my_moves`. Only a finished game is ever valued
    /// as a wipe-out.
    #[inline(always)]
    pub fn of(self, kernel: impl Kernel, mut node: Node, my_moves: Bitboard) -> Score {
        let their_moves = kernel.moves(node.passed());
        if (my_moves | their_moves).is_empty() {
            return DISC * node.final_lead();
        }

        // If the mover must pass, the position is valued from the other side.
        let mut moves = [my_moves, their_moves];
        let mut sign = 1;
        if my_moves.is_empty() {
            node = node.passed();
            moves = [their_moves, my_moves];
            sign = -1;
        }

        let score = if let Self::Network(network, correction) = self
            && node.empties() >= network::FEWEST_EMPTIES
        {
            network.evaluate(kernel, node, moves) + correction[node.empties() as usize % 2]
        } else {
            self.linear_weights().evaluate(node, [moves[0].len(), moves[1].len()])
        };
        sign * score.clamp(1 - WIPE_OUT, WIPE_OUT - 1)
    }
}
