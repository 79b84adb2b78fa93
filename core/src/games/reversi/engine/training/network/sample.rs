//! What the network is fitted to.

use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::games::reversi::bitboard::Bitboard;
use crate::games::reversi::engine::evaluation::network::FEWEST_EMPTIES;
use crate::games::reversi::engine::node::{Node, Score};

/// The bits that change places, and how far they go, when a board is flipped over its diagonal.
const CROSSINGS: [(u64, u32); 3] =
    [(0x00AA_00AA_00AA_00AA, 7), (0x0000_CCCC_0000_CCCC, 14), (0xF0F0_F0F0, 28)];

/// A position, and its value for the side to move.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C, packed)]
pub struct Sample {
    discs: [u64; 2],
    pub score: Score,
}

impl Sample {
    pub fn new(node: Node, score: Score) -> Self {
        Self { discs: [node.mine.0, node.theirs.0], score }
    }

    /// `None` if no game could have given these bytes.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let sample = Self::read_from_bytes(bytes).ok()?;
        let node = sample.node();
        ((node.mine & node.theirs).is_empty() && node.empties() >= FEWEST_EMPTIES).then_some(sample)
    }

    #[inline(always)]
    pub fn node(self) -> Node {
        let [mine, theirs] = self.discs;
        Node { mine: Bitboard(mine), theirs: Bitboard(theirs) }
    }

    /// In one of the board's eight orientations.
    pub fn turned(self, symmetry: usize) -> Self {
        let turn = |mut discs: u64| {
            for (mask, shift) in CROSSINGS.into_iter().filter(|_| symmetry & 4 != 0) {
                let crossing = (discs ^ discs >> shift) & mask;
                discs ^= crossing | crossing << shift;
            }
            discs = if symmetry & 2 == 0 { discs } else { discs.swap_bytes() };
            if symmetry & 1 == 0 { discs } else { discs.reverse_bits() }
        };
        Self { discs: { self.discs }.map(turn), ..self }
    }
}
