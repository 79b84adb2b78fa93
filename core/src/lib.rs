//! Everything in Roundel that needs no window.

pub mod base;
pub mod games;
pub mod history;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
