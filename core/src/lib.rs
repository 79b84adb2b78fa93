//! Everything in Roundel that needs no window.
//!
//! The core uses no system library, opens no file and reads no clock. A program hands it a
//! [`Storage`](store::Storage) for its files, and a [`Host`](session::Host) for the time and for
//! chance. Each module imports only from those below it:
//!
//! | module | holds |
//! |---|---|
//! | [`jobs`] | the long searches, as values that can be sent to a thread or a worker |
//! | [`session`] | who is playing, what they have chosen, and their games in progress |
//! | [`store`] | records to and from files, and backups |
//! | [`library`] | the games of Reversi as one list: searching, exploring, and practising openings |
//! | [`history`] | results, players, rankings and badges |
//! | [`games`] | rules, engines and notations |
//! | [`base`] | cancelling, threads for the engine, and text encodings |

#![warn(missing_docs)]

pub mod base;
#[cfg(any(test, feature = "testing"))]
pub mod fuzzing;
pub mod games;
pub mod history;
pub mod jobs;
pub mod library;
pub mod session;
pub mod store;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
