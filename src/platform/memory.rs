//! Gives freed memory back to the system. Only glibc's allocator has to be asked.

/// A freed block that is larger than this goes back at once.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
const MOST_KEPT_BYTES: i32 = 2 << 20;

/// Stops the allocator from keeping large blocks. By default it learns their size from the engine's
/// tables, and then keeps up to twice as much for each thread.
pub fn keep_no_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: These calls take no pointer, and only tune the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, MOST_KEPT_BYTES);
        libc::mallopt(libc::M_TRIM_THRESHOLD, MOST_KEPT_BYTES);
    }
}

/// Gives back the free pages that lie between blocks which are still in use.
pub fn release_free_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: This call takes no pointer, and leaves every block that is in use alone.
    unsafe {
        libc::malloc_trim(0);
    }
}
