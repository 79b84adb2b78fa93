//! Plays sounds on a thread of their own. With no sound device, there is silence.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};

/// An open device keeps a thread and the sound card awake, so it closes after this much silence.
const IDLE: Duration = Duration::from_secs(15);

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
    let mut rendered = HashMap::new();
    let mut has_worked = false;
    for first in requests {
        let mut device = match open_device() {
            Ok(device) => device,
            // A device that has worked may be plugged in again.
            Err(_) if has_worked => continue,
            Err(error) => return log::info!("playing in silence: {error}"),
        };
        has_worked = true;
        let rest = std::iter::from_fn(|| requests.recv_timeout(IDLE).ok());
        for (sound, volume) in std::iter::once(first).chain(rest) {
            let data: &StaticSoundData = rendered.entry(sound).or_insert_with(|| StaticSoundData {
                sample_rate: SAMPLE_RATE,
                frames: render(sound).into_iter().map(Frame::from_mono).collect(),
                settings: StaticSoundSettings::default(),
                slice: None,
            });
            let loudness = Decibels(30.0 * (f32::from(volume.min(100)) / 100.0).log10());
            device.play(data.volume(loudness)).ok();
        }
    }
}

fn open_device() -> Result<AudioManager, kira::backend::cpal::Error> {
    // Keeps many hits at once from clipping.
    let limiter = CompressorBuilder::new()
        .threshold(-6.0)
        .ratio(20.0)
        .attack_duration(Duration::from_micros(200));
    let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
    AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
}
