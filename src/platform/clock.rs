//! The time and the date.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use roundel_core::base::Cancel;

/// The time since this was first called. It never goes back.
pub fn uptime() -> Duration {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}

/// The time to record, to the millisecond.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(jiff::Unit::Millisecond).unwrap_or(now)
}

/// The player's time zone.
pub fn zone() -> TimeZone {
    TimeZone::system()
}

/// The date of a moment where the player is.
pub fn date_of(moment: Timestamp) -> Date {
    zone().to_datetime(moment).date()
}

/// When a day begins where the player is.
pub fn start_of(day: Date) -> Option<Timestamp> {
    zone().to_timestamp(day.into()).ok()
}

/// The date where the player is.
pub fn today() -> Date {
    date_of(now())
}

/// A token for work whose time limits pass in real time.
pub fn timed_cancel() -> Cancel {
    Cancel::new(uptime)
}
