//! Badges for feats. They are worked out from the stored results, so old and restored games count.

mod badge;
mod career;
mod earning;
mod goals;

pub use badge::Badge;
pub use earning::{earned, earned_in};
pub use goals::{Goal, Steps, goals};
