//! Gives memory back to the system. Only Linux with glibc has to be asked.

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

/// Gives back the free pages that lie between blocks which are still in use, and the pages of the
/// engine's weights. The system maps those again from the program's file when a search needs them.
pub fn release_unused_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: This call takes no pointer, and leaves every block that is in use alone.
        unsafe { libc::malloc_trim(0) };

        for weights in roundel_core::games::reversi::engine::shipped_weights() {
            let pages = whole_pages(weights);
            // SAFETY: The weights are a part of the program's file that is never written. So any
            // thread that reads them after this gets the same bytes.
            unsafe {
                libc::madvise(pages.as_ptr().cast_mut().cast(), pages.len(), libc::MADV_DONTNEED)
            };
        }
    }
}

/// The part of `bytes` that starts and ends at the edge of a page.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn whole_pages(bytes: &[u8]) -> &[u8] {
    /// Every size of page that Linux uses divides this.
    const PAGE: usize = 64 << 10;

    let start = bytes.as_ptr().align_offset(PAGE).min(bytes.len());
    let aligned = &bytes[start..];
    &aligned[..aligned.len() / PAGE * PAGE]
}
