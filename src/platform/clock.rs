//! The time and the date.

use jiff::Timestamp;
use jiff::civil::Date;

/// The time to record, to the millisecond.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(jiff::Unit::Millisecond).unwrap_or(now)
}

/// The date where the player is.
pub fn today() -> Date {
    jiff::tz::TimeZone::system().to_datetime(now()).date()
}
