//! The weights that the app plays with, in a program that downloads them once it has started.
//!
//! A program that never supplies them has weights of zero. It can still solve endings exactly.

use std::sync::OnceLock;

use zerocopy::{FromZeros, IntoBytes};

use super::linear::{WEIGHT_BYTES, Weights};
use super::network::Network;

/// The two files of weights, one after the other.
const FILE_BYTES: usize = size_of::<Network>() + WEIGHT_BYTES;

struct Supplied {
    network: Box<Network>,
    linear: Box<[u8; WEIGHT_BYTES]>,
}

static SUPPLIED: OnceLock<Supplied> = OnceLock::new();

impl Supplied {
    #[cold]
    fn zeroed() -> Self {
        Self {
            network: Network::new_box_zeroed().expect("there is memory for the weights"),
            linear: FromZeros::new_box_zeroed().expect("there is memory for the weights"),
        }
    }
}

#[inline(always)]
pub fn network() -> &'static Network {
    &SUPPLIED.get_or_init(Supplied::zeroed).network
}

#[inline(always)]
pub fn linear() -> Weights<'static> {
    Weights(&SUPPLIED.get_or_init(Supplied::zeroed).linear)
}

/// Takes the network's file followed by the linear evaluation's. Returns `false` if their length
/// is wrong, or if a search has already been made.
pub fn supply_weights(files: &[u8]) -> bool {
    if files.len() != FILE_BYTES {
        return false;
    }

    let (network, linear) = files.split_at(size_of::<Network>());
    let mut supplied = Supplied::zeroed();
    supplied.network.as_mut_bytes().copy_from_slice(network);
    supplied.linear.copy_from_slice(linear);
    SUPPLIED.set(supplied).is_ok()
}
