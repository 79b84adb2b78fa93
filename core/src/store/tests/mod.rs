//! The store's tests. They run in memory. What needs a real disk is tested with the programs.

mod backups;
mod damage;
mod files;
pub(crate) mod helpers;
mod old_folders;
mod queue;
mod settings;
