//! What the network is fitted to.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::evaluation::network::FEWEST_EMPTIES;
use crate::games::reversi::engine::node::{Node, Score};

/// How many orientations a board has.
pub const SYMMETRIES: usize = 8;

/// The steps that flip a board over its diagonal. In each, the bits of the mask change places with
/// those that are the given distance above them.
const DIAGONAL_SWAPS: [(u64, u32); 3] =
    [(0x00AA_00AA_00AA_00AA, 7), (0x0000_CCCC_0000_CCCC, 14), (0xF0F0_F0F0, 28)];

/// A position, and its value for the side to move.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C, packed)]
pub struct Sample {
    mine: u64,
    theirs: u64,
    pub score: Score,
}

impl Sample {
    pub fn new(node: Node, score: Score) -> Self {
        Self { mine: node.mine.0, theirs: node.theirs.0, score }
    }

    /// Reads a stored sample. `None` if no game could have given these bytes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let sample = Self::read_from_bytes(bytes).ok()?;
        let node = sample.node();
        let has_overlap = !(node.mine & node.theirs).is_empty();
        if has_overlap || node.empties() < FEWEST_EMPTIES {
            return None;
        }
        Some(sample)
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        Node { mine: Bitboard(self.mine), theirs: Bitboard(self.theirs) }
    }

    /// The same sample in one of the board's [`SYMMETRIES`].
    pub fn turned(self, symmetry: usize) -> Self {
        Self {
            mine: turned(self.mine, symmetry),
            theirs: turned(self.theirs, symmetry),
            score: self.score,
        }
    }
}

/// The bits of `symmetry` ask for a flip over the diagonal (4), a flip from top to bottom (2) and a
/// half turn (1).
fn turned(mut discs: u64, symmetry: usize) -> u64 {
    if symmetry & 4 != 0 {
        for (mask, distance) in DIAGONAL_SWAPS {
            let differing = (discs ^ (discs >> distance)) & mask;
            discs ^= differing | (differing << distance);
        }
    }
    if symmetry & 2 != 0 {
        discs = discs.swap_bytes();
    }
    if symmetry & 1 != 0 {
        discs = discs.reverse_bits();
    }
    discs
}
