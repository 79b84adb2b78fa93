//! What the speakers of all systems agree on.

use std::time::Duration;

/// The samples a second of every sound.
pub const SAMPLE_RATE: u32 = 44_100;

/// Only shorter sounds are cached. Bars of music would take megabytes, and are quick to make again.
pub(super) const CACHE_LIMIT: Duration = Duration::from_millis(1500);
const FULL_VOLUME: u8 = 100;
/// How many decibels quieter a sound is at a tenth of the volume.
const DECIBELS_PER_DECADE: f32 = 30.0;

/// How loud a volume from 0 to 100 is, against the full one.
pub(super) fn decibels(volume: u8) -> f32 {
    let share = f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME);
    DECIBELS_PER_DECADE * share.log10()
}
