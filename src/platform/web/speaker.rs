//! Plays sounds through Web Audio. There is silence until the player's first touch or key.

use std::collections::HashMap;
use std::hash::Hash;

use super::scripts::{self, AudioBuffer};
use crate::platform::audio::{CACHE_LIMIT, SAMPLE_RATE, decibels};

/// Returns a function that plays a sound at a volume from 0 to 100. `render` makes a sound's mono
/// samples.
pub fn with<S: Copy + Eq + Hash>(render: fn(S) -> Vec<f32>) -> impl FnMut(S, u8) {
    let mut cache: HashMap<S, AudioBuffer> = HashMap::new();

    move |sound, volume| {
        if !scripts::can_play() {
            return;
        }

        let make = || scripts::make_buffer(&render(sound), SAMPLE_RATE);
        let buffer = cache.entry(sound).or_insert_with(make);
        scripts::play(buffer, decibels(volume));

        if buffer.duration() >= CACHE_LIMIT.as_secs_f64() {
            cache.remove(&sound);
        }
    }
}
