//! The store on real files, threads and processes. The core tests the rest of it in memory.

mod disk;
mod helpers;
mod processes;
mod thread;
