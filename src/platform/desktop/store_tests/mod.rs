//! The store on real files, threads and processes. The core tests the rest of it in memory.

mod disk;
mod full_disk;
mod helpers;
mod processes;
mod thread;
