//! Spreads work over threads, and asks the system for huge pages.
//!
//! A person waits for all of this work, so it runs at the usual priority. At a lower one, it would
//! hardly run at all on a busy computer.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

/// How many threads can run at once; 1 if the system doesn't say.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// How many threads a search may have while a window is drawing.
///
/// One core is left to the window, unless that is half of them. A fair share of two is then enough
/// for its frames.
pub(crate) fn cores_beside_window() -> usize {
    let cores = cores();
    if cores > 2 { cores - 1 } else { cores }
}

/// Waits for a thread and returns its value. If it panicked, this thread panics too.
pub(crate) fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs `first` on another thread, if one can be started, and `second` on this one.
pub fn both<A: Send, B>(first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &first);
        let second_result = second();
        (helper.map_or_else(|_| first(), joined), second_result)
    })
}

/// Calls `work` with each number, on `threads` threads, or on as many as can be started.
///
/// The calling thread is one of them, and runs `first` before it joins in. Returns the results of
/// `work` in the order of the numbers, and the result of `first`.
pub(crate) fn map_numbers<R: Send, F>(
    numbers: Range<usize>,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    first: impl FnOnce() -> F,
) -> (Vec<R>, F) {
    let next = AtomicUsize::new(numbers.start);
    let work_until_done = || {
        let mut results = Vec::new();
        loop {
            let number = next.fetch_add(1, Relaxed);
            if !numbers.contains(&number) {
                return results;
            }
            results.push((number, work(number)));
        }
    };

    thread::scope(|scope| {
        let start_helper = |_| thread::Builder::new().spawn_scoped(scope, work_until_done).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start_helper).collect();
        let first_result = first();

        let mut numbered = work_until_done();
        for helper in helpers {
            numbered.extend(joined(helper));
        }

        numbered.sort_by_key(|&(number, _)| number);
        let results = numbered.into_iter().map(|(_, result)| result).collect();
        (results, first_result)
    })
}

/// Calls `work` with each item, on every core. Returns the results in the order of the items.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = cores().min(items.len());
    let (results, ()) = map_numbers(0..items.len(), threads, |index| work(&items[index]), || ());
    results
}

/// Calls `work` with each item, on every core.
///
/// `take` runs on the calling thread, and gets each item's index and result as soon as it is ready.
/// If no thread can be started, the calling thread does all the work.
pub fn share_out<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(usize, R),
) {
    let next = AtomicUsize::new(0);
    let work_until_done = |sender: mpsc::Sender<(usize, R)>| {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            // The receiver outlives every thread, so sending can't fail.
            sender.send((index, work(item))).ok();
        }
    };

    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        let mut has_helper = false;
        for _ in 0..cores().min(items.len()) {
            let sender = sender.clone();
            let helper =
                thread::Builder::new().spawn_scoped(scope, move || work_until_done(sender));
            has_helper |= helper.is_ok();
        }

        if !has_helper {
            for (index, item) in items.iter().enumerate() {
                take(index, work(item));
            }
        }

        // This loop ends when every sender is gone.
        drop(sender);
        for (index, result) in &results {
            take(index, result);
        }
    });
}

/// Asks Linux to back a vector's spare capacity with huge pages. Call it before filling the vector.
///
/// This speeds up random access: with small pages, finding an item's page takes longer than reading
/// the item.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, clippy::ptr_arg))]
pub(crate) fn ask_for_huge_pages<T>(items: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;

        let room = items.spare_capacity_mut();
        let skipped = room.as_ptr().align_offset(HUGE_PAGE).min(room.len());
        let aligned = &mut room[skipped..];
        let length = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: The range is within the vector's allocation, and this advice changes no
            // contents.
            unsafe { libc::madvise(aligned.as_mut_ptr().cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
}
