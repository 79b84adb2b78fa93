//! The time and the date.

use std::sync::LazyLock;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use web_time::Instant;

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
#[cfg(not(target_family = "wasm"))]
pub fn timed_cancel() -> roundel_core::base::Cancel {
    roundel_core::base::Cancel::new(uptime)
}
