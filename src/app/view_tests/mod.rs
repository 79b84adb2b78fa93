//! The real views and controllers on Slint's test backend, with a clock that the test moves.
//!
//! Whatever two files of tests share is in `support`.

mod access;
mod analysis;
mod arcade;
mod bin;
mod board_layout;
mod boards;
mod clocks;
mod contrast;
mod end_card;
mod failures;
mod files;
mod fit;
mod games;
mod habits;
mod learning;
mod lessons;
mod library;
mod links;
mod long_lists;
mod looks;
mod monkey;
mod navigation;
mod notices;
mod players;
mod restoring;
mod resume;
mod returning;
mod saves;
mod scores;
mod sharing;
mod speech;
mod storing;
mod study;
mod support;
mod tour;
mod typing;
mod ufo;
mod ultimate;
