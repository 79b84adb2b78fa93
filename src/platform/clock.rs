//! The time and the date.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The time to record, to the millisecond.
pub fn now() -> Timestamp {
    let now = Timestamp::now();
    now.round(jiff::Unit::Millisecond).unwrap_or(now)
}

/// The date of a moment where the player is.
pub fn date_of(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

/// When a day begins where the player is.
pub fn start_of(day: Date) -> Option<Timestamp> {
    TimeZone::system().to_timestamp(day.into()).ok()
}

pub fn today() -> Date {
    date_of(now())
}

/// The date that players everywhere share.
pub fn today_in_utc() -> Date {
    TimeZone::UTC.to_datetime(now()).date()
}
