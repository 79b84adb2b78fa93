//! Keeps the last shots of a game from pressing the buttons of its end card.

use std::time::Duration;

/// How long the tapping must have stopped for.
const QUIET: Duration = Duration::from_secs(1);

/// It is up from any tap until there has been none for a moment.
#[derive(Default)]
pub struct TapGuard {
    until: Option<Duration>,
}

impl TapGuard {
    pub fn is_up(&self) -> bool {
        self.until.is_some()
    }

    pub fn tap(&mut self, now: Duration) {
        self.until = Some(now + QUIET);
    }

    /// Lowers the guard if the tapping has stopped.
    pub fn advance(&mut self, now: Duration) {
        self.until.take_if(|until| now >= *until);
    }
}
