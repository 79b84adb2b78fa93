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

/// An open device keeps a thread and the sound card awake, so it closes after this much silence.
const IDLE: Duration = Duration::from_secs(15);
/// How soon a sound looks for a device again, after one has found none.
const RETRY: Duration = Duration::from_secs(3);
pub const SAMPLE_RATE: u32 = 44_100;

/// A function that plays a sound at a volume from 0 to 100. `render` makes a sound's mono samples.
/// The thread starts with the first sound.
pub fn with<S: Copy + Eq + Hash + Send + 'static>(render: fn(S) -> Vec<f32>) -> impl FnMut(S, u8) {
    let requests = LazyCell::new(move || {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("sound".into()).spawn(move || serve(&requests, render)).ok();
        sender
    });
    move |sound, volume| _ = requests.send((sound, volume))
}

fn serve<S: Copy + Eq + Hash>(requests: &Receiver<(S, u8)>, render: fn(S) -> Vec<f32>) {
    let (mut rendered, mut line) = (HashMap::new(), Line::default());
    loop {
        let (sound, volume) =
            match requests.recv_timeout(line.device.as_ref().map_or(Duration::MAX, |_| IDLE)) {
                Ok(request) => request,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    line.device = None;
                    continue;
                }
            };
        let is_current = |mixer: &mut AudioManager<SoundDevice>| mixer.backend_mut().is_current();
        let Some(mixer) = line.connect(Instant::now(), is_current, open_mixer) else { continue };
        let data: &StaticSoundData = rendered.entry(sound).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: render(sound).into_iter().map(Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        });
        let loudness = Decibels(30.0 * (f32::from(volume.min(100)) / 100.0).log10());
        mixer.play(data.volume(loudness)).ok();
        // Bars of music would take megabytes, and are quick to make again.
        rendered.retain(|_, data| data.duration() < Duration::from_millis(1500));
    }
}

/// The connection to a device that may come and go.
struct Line<D> {
    device: Option<D>,
    failed_at: Option<Instant>,
}

impl<D> Default for Line<D> {
    fn default() -> Self {
        Self { device: None, failed_at: None }
    }
}

impl<D> Line<D> {
    fn connect(
        &mut self,
        now: Instant,
        is_current: impl FnOnce(&mut D) -> bool,
        open: impl FnOnce() -> anyhow::Result<D>,
    ) -> Option<&mut D> {
        self.device.take_if(|device| !is_current(device));
        if self.device.is_none() && self.failed_at.is_none_or(|then| now - then >= RETRY) {
            self.device =
                open().inspect_err(|error| log::info!("playing in silence: {error}")).ok();
            self.failed_at = self.device.is_none().then_some(now);
        }
        self.device.as_mut()
    }
}

fn open_mixer() -> anyhow::Result<AudioManager<SoundDevice>> {
    // Keeps many hits at once from clipping.
    let limiter = CompressorBuilder::new()
        .threshold(-6.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(200));
    let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
    AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
}

#[cfg(test)]
mod tests {
    use anyhow::Context;

    use super::*;

    #[test]
    fn sound_follows_the_device_as_it_comes_changes_and_goes() {
        let (mut line, start) = (Line::default(), Instant::now());
        for (second, plugged_in, heard_on) in [
            (0, None, None),
            (1, Some("speakers"), None),
            (4, Some("speakers"), Some("speakers")),
            (5, Some("headphones"), Some("headphones")),
            (6, None, None),
            (9, Some("speakers"), Some("speakers")),
        ] {
            let now = start + Duration::from_secs(second);
            let device = line.connect(
                now,
                |&mut open| Some(open) == plugged_in,
                || plugged_in.context("none"),
            );
            assert_eq!(device.copied(), heard_on, "at {second} s");
        }
    }
}
