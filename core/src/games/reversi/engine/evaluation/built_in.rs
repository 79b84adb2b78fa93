//! The weights that the app plays with, as a part of the program.

use zerocopy::IntoBytes;

use super::linear::{WEIGHT_BYTES, Weights};
use super::network::Network;

static NETWORK: Network = zerocopy::include_value!("../../../../../../assets/reversi-network.bin");
static LINEAR: [u8; WEIGHT_BYTES] = *include_bytes!("../../../../../../assets/reversi-weights.bin");

#[inline(always)]
pub fn network() -> &'static Network {
    &NETWORK
}

#[inline(always)]
pub fn linear() -> Weights<'static> {
    Weights(&LINEAR)
}

/// The weights that are built into the program. They are 12 MB, and only a search reads them.
pub fn shipped_weights() -> [&'static [u8]; 2] {
    [NETWORK.as_bytes(), &LINEAR]
}
