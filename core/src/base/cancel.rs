//! Stopping work that runs on another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Reads a clock that never goes back: the time since some fixed moment.
pub type Uptime = fn() -> Duration;

/// Tells background work to stop. Its clones share one flag.
///
/// It is also how a search is handed a clock, since the core reads none of its own.
///
/// ```
/// use std::time::Duration;
/// use roundel_core::base::Cancel;
///
/// let cancel = Cancel::new(|| Duration::from_secs(5));
/// let limited = cancel.or_after(Duration::from_secs(1));
/// assert!(!limited.is_cancelled());
///
/// cancel.cancel();
/// assert!(limited.is_cancelled());
/// ```
#[derive(Clone, Debug)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    uptime: Uptime,
    deadline: Option<Duration>,
}

impl Cancel {
    /// A token whose time limits are measured by `uptime`.
    pub fn new(uptime: Uptime) -> Self {
        Self { flag: Arc::default(), uptime, deadline: None }
    }

    /// A token whose clock stands still, for work that ends by itself.
    pub fn never() -> Self {
        Self::new(|| Duration::ZERO)
    }

    /// Cancels this token and all of its clones.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// A clone that also counts as cancelled once `time` has passed.
    pub fn or_after(&self, time: Duration) -> Self {
        let now = (self.uptime)();
        Self { deadline: now.checked_add(time), ..self.clone() }
    }

    /// Whether the work should stop.
    pub fn is_cancelled(&self) -> bool {
        if self.flag.load(Ordering::Relaxed) {
            return true;
        }
        self.deadline.is_some_and(|deadline| (self.uptime)() >= deadline)
    }
}
