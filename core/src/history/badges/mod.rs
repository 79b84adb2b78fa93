//! Badges for feats. They are worked out from the stored results, so old and restored games count.

mod badge;
mod earning;

pub use badge::Badge;
pub use earning::{earned, earned_in};
