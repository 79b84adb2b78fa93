//! The store on a storage in memory. The `roundel` package tests it on real files too.

mod backups;
mod damage;
mod erasing;
mod folder;
mod helpers;
mod queue;
mod settings;
