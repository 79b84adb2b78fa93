//! Lets Xlib cache its table of dead keys. Parsing that table is a sixth of a launch on X11.

use std::{env, fs};

use directories::BaseDirs;

/// See the manual page Compose(5).
const VARIABLE: &str = "XCOMPOSECACHE";

/// Names a folder for the cache, unless the user has chosen one. Xlib makes no cache for root.
///
/// # Safety
///
/// This sets an environment variable, so no other thread may be running.
pub unsafe fn use_cache() {
    if !cfg!(target_os = "linux") || env::var_os(VARIABLE).is_some() {
        return;
    }
    let Some(folders) = BaseDirs::new() else { return };

    let folder = folders.cache_dir().join("roundel").join("compose");
    if fs::create_dir_all(&folder).is_ok() {
        // SAFETY: The caller promises that this is the only thread.
        unsafe { env::set_var(VARIABLE, folder) };
    }
}
