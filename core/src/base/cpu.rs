//! Getting the most from the processor, and sharing it.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

#[cfg(any(unix, windows))]
use thread_priority::ThreadPriority;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, Into::into)
}

/// A thread's value. If it has panicked, so does this one.
pub fn joined<T>(thread: thread::ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// The results of `work` on each number, in order, from `threads` threads. This thread is one of
/// them, and does `first` before it joins in.
pub fn map_numbers<R: Send, F>(
    numbers: Range<usize>,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    first: impl FnOnce() -> F,
) -> (Vec<R>, F) {
    let next = AtomicUsize::new(numbers.start);
    let serve = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let taken = taken.take_while(|number| numbers.contains(number));
        Vec::from_iter(taken.map(|number| (number, work(number))))
    };
    thread::scope(|scope| {
        let others = Vec::from_iter((1..threads).map(|_| scope.spawn(serve)));
        let (own, mut results) = (first(), serve());
        results.extend(others.into_iter().flat_map(joined));
        results.sort_by_key(|&(number, _)| number);
        (results.into_iter().map(|(_, result)| result).collect(), own)
    })
}

/// Does `work` on each item, on every core and at low priority. `take` gets each item's index and
/// result as it is ready.
pub fn share_out<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(usize, R),
) {
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    let serve = |sender: mpsc::Sender<_>| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for (index, item) in indices.map_while(|index| Some((index, items.get(index)?))) {
            sender.send((index, work(item))).ok();
        }
    };
    thread::scope(|scope| {
        let start = |sender| {
            let help = move || {
                yield_to_others();
                serve(sender);
            };
            thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let started = (0..cores().min(items.len())).filter_map(|_| start(sender.clone())).count();
        if started == 0 {
            serve(sender)
        } else {
            drop(sender)
        }
        results.into_iter().for_each(|(index, result)| take(index, result));
    });
}

/// Lowers this thread's priority, if the system allows it, but not so far that it could starve.
pub fn yield_to_others() {
    #[cfg(windows)]
    let priority =
        Ok::<_, ()>(ThreadPriority::Os(thread_priority::WinAPIThreadPriority::Lowest.into()));
    // Of 99: on Linux, a niceness of about 10.
    #[cfg(unix)]
    let priority = 23.try_into().map(ThreadPriority::Crossplatform);
    #[cfg(any(unix, windows))]
    priority.map(ThreadPriority::set_for_current).ok();
}

/// Speeds up random access to a vector that is still empty. With small pages, finding an item's
/// page takes longer than reading the item.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables, clippy::ptr_arg))]
pub fn ask_for_huge_pages<T>(items: &mut Vec<T>) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let room = items.spare_capacity_mut();
        let skipped = room.as_ptr().align_offset(HUGE_PAGE).min(room.len());
        let aligned = &mut room[skipped..];
        let length = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range is within the vector's allocation, and this advice changes no contents.
            unsafe { libc::madvise(aligned.as_mut_ptr().cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
}
