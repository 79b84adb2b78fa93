//! Plays sounds on a thread of their own. While there is no sound device, there is silence.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};

use super::sound_device::SoundDevice;
use crate::platform::audio::{CACHE_LIMIT, SAMPLE_RATE, decibels};

/// An open device keeps a thread and the sound card awake, so it closes after this much silence.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
/// After a device has failed to open, no sound tries again for this long.
const RETRY_DELAY: Duration = Duration::from_secs(3);

type Mixer = AudioManager<SoundDevice>;

/// Returns a function that plays a sound at a volume from 0 to 100. `render` makes a sound's mono
/// samples. The thread starts with the first sound.
pub fn with<S: Copy + Eq + Hash + Send + 'static>(render: fn(S) -> Vec<f32>) -> impl FnMut(S, u8) {
    let sender = LazyCell::new(move || {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || serve(&requests, render)).ok();
        sender
    });

    // If the thread couldn't start, sending fails and there is silence.
    move |sound, volume| {
        sender.send((sound, volume)).ok();
    }
}

/// Plays each sound that is requested, until the sender is dropped.
fn serve<S: Copy + Eq + Hash>(requests: &Receiver<(S, u8)>, render: fn(S) -> Vec<f32>) {
    let mut cache: HashMap<S, StaticSoundData> = HashMap::new();
    let mut connection = Connection::closed();

    loop {
        let timeout = if connection.device.is_some() { IDLE_TIMEOUT } else { Duration::MAX };
        let (sound, volume) = match requests.recv_timeout(timeout) {
            Ok(request) => request,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                connection.device = None;
                continue;
            }
        };

        let is_current = |mixer: &mut Mixer| mixer.backend_mut().is_current();
        let Some(mixer) = connection.connect(Instant::now(), is_current, open_mixer) else {
            continue;
        };

        let data = cache.entry(sound).or_insert_with(|| sound_data(render(sound)));
        mixer.play(data.volume(Decibels(decibels(volume)))).ok();
        cache.retain(|_, data| data.duration() < CACHE_LIMIT);
    }
}

fn sound_data(samples: Vec<f32>) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLE_RATE,
        frames: samples.into_iter().map(Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

/// The connection to a device that may come and go.
struct Connection<D> {
    device: Option<D>,
    /// When the last attempt to open a device was made, if it failed.
    failed_at: Option<Instant>,
}

impl<D> Connection<D> {
    fn closed() -> Self {
        Self { device: None, failed_at: None }
    }

    /// Returns the open device if it is still current. Otherwise opens one, unless an attempt has
    /// failed within [`RETRY_DELAY`].
    fn connect(
        &mut self,
        now: Instant,
        is_current: impl FnOnce(&mut D) -> bool,
        open: impl FnOnce() -> anyhow::Result<D>,
    ) -> Option<&mut D> {
        if let Some(device) = &mut self.device
            && !is_current(device)
        {
            self.device = None;
        }

        let may_try = self.failed_at.is_none_or(|failed_at| now - failed_at >= RETRY_DELAY);
        if self.device.is_none() && may_try {
            match open() {
                Ok(device) => {
                    self.device = Some(device);
                    self.failed_at = None;
                }
                Err(error) => {
                    log::info!("playing in silence: {error}");
                    self.failed_at = Some(now);
                }
            }
        }
        self.device.as_mut()
    }
}

fn open_mixer() -> anyhow::Result<Mixer> {
    // The limiter keeps many hits at once from clipping.
    let limiter = CompressorBuilder::new()
        .threshold(-6.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(200));
    let main_track_builder = MainTrackBuilder::new().with_effect(limiter);

    Mixer::new(AudioManagerSettings { main_track_builder, ..AudioManagerSettings::default() })
}

#[cfg(test)]
mod tests {
    use anyhow::Context;

    use super::*;

    #[test]
    fn sound_follows_the_device_as_it_comes_changes_and_goes() {
        let mut connection = Connection::closed();
        let start = Instant::now();

        for (second, plugged_in, heard_on) in [
            (0, None, None),
            (1, Some("speakers"), None),
            (4, Some("speakers"), Some("speakers")),
            (5, Some("headphones"), Some("headphones")),
            (6, None, None),
            (9, Some("speakers"), Some("speakers")),
        ] {
            let now = start + Duration::from_secs(second);
            let is_current = |device: &mut &str| Some(*device) == plugged_in;
            let open = || plugged_in.context("none");

            let device = connection.connect(now, is_current, open);
            assert_eq!(device.copied(), heard_on, "at {second} s");
        }
    }
}
