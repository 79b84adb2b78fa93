//! What a position is worth without looking ahead. Both evaluations were learned by self-play.

pub mod cache;
pub mod linear;
pub mod network;
pub mod patterns;
pub mod views;

use super::kernel::Kernel;
use super::node::{DISC, Node, Score, WIPE_OUT};
use crate::games::reversi::bitboard::Bitboard;

/// The network learned from play that looks one ply ahead. In a deep search that flatters the side
/// that will move last. This is the mean error against exact values, in its own games.
const CORRECTION: [Score; 2] = [4, -9];

/// One of the two evaluations, with its weights.
#[derive(Clone, Copy)]
pub enum Evaluation<'a> {
    /// Quick and rough.
    Linear(linear::Weights<'a>),
    /// Slow and accurate. One of the scores is added: the first if the empty squares are even.
    Network(&'a network::Network, [Score; 2]),
}

impl Evaluation<'_> {
    pub const LINEAR: Self = Self::Linear(linear::SHIPPED);
    pub const NETWORK: Self = Self::Network(&network::SHIPPED, CORRECTION);

    #[inline(always)]
    pub fn is_network(self) -> bool {
        matches!(self, Self::Network(..))
    }

    /// Itself if it is linear, and otherwise the linear one.
    #[inline(always)]
    pub fn quick(self) -> Self {
        if self.is_network() { Self::LINEAR } else { self }
    }

    /// The value of `node`, whose legal moves are `mine`. Only a finished game is called a wipe-out.
    #[inline(always)]
    pub fn of(self, kernel: impl Kernel, node: Node, mine: Bitboard) -> Score {
        let theirs = kernel.moves(node.passed());
        if (mine | theirs).is_empty() {
            return DISC * node.final_lead();
        }
        let (node, moves, sign) = if mine.is_empty() {
            (node.passed(), [theirs, mine], -1)
        } else {
            (node, [mine, theirs], 1)
        };
        let score = match self {
            Self::Network(network, correction) if node.empties() >= network::FEWEST_EMPTIES => {
                network.evaluate(kernel, node, moves) + correction[node.empties() as usize % 2]
            }
            _ => {
                let weights = if let Self::Linear(own) = self { own } else { linear::SHIPPED };
                weights.evaluate(node, [moves[0].len(), moves[1].len()])
            }
        };
        sign * score.clamp(1 - WIPE_OUT, WIPE_OUT - 1)
    }
}
