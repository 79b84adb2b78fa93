//! The platform in a web page. What takes only a browser's own calls is in `web/site`.

pub mod data_folder;
pub mod database;
pub mod dialogs;
pub mod files;
pub mod font_files;
pub mod frames;
mod page_store;
mod scripts;
pub mod speaker;
pub mod system_clipboard;
pub mod system_look;
pub mod tab;
mod workers;

pub use page_store::PageStore as SystemStore;

/// A page has no file to log a panic in. It says at once that it has stopped.
pub mod crash_log {
    use std::path::{Path, PathBuf};

    /// There is never a log to tell of.
    pub fn take_unread(_folder: &Path) -> Option<PathBuf> {
        None
    }
}

/// WebAssembly's memory can only grow.
pub mod memory {
    /// Does nothing.
    pub fn release_unused_pages() {}
}
