//! Plays sounds on a thread of their own. With no sound device, there is silence.

mod synth;

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

pub use self::synth::Sound;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels, DefaultBackend, Frame};

/// An open device keeps a thread and the sound card awake, so it closes after this much silence.
const IDLE: Duration = Duration::from_secs(15);

/// A sound, and its volume from 0 to 100.
pub type Request = (Sound, u8);

/// By default, it starts its thread with its first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<Request>>);

impl Speaker {
    /// Sends its sounds to a test instead of a device.
    #[cfg(all(test, feature = "view-tests"))]
    pub fn overheard() -> (Self, Receiver<Request>) {
        let (sender, receiver) = mpsc::channel();
        (Self(Some(sender)), receiver)
    }

    pub fn play(&mut self, sound: Sound, volume: u8) {
        if volume == 0 {
            return;
        }
        let requests = self.0.get_or_insert_with(|| {
            let (sender, requests) = mpsc::channel();
            std::thread::Builder::new().name("sound".into()).spawn(move || serve(&requests)).ok();
            sender
        });
        requests.send((sound, volume)).ok();
    }
}

fn serve(requests: &Receiver<Request>) {
    let mut rendered = HashMap::new();
    let mut has_worked = false;
    for first in requests {
        let mut device = match open_device() {
            Ok(device) => device,
            // It may only be unplugged for now.
            Err(_) if has_worked => continue,
            Err(error) => return log::info!("playing in silence: {error}"),
        };
        has_worked = true;
        let rest = std::iter::from_fn(|| requests.recv_timeout(IDLE).ok());
        for (sound, volume) in std::iter::once(first).chain(rest) {
            let data: &StaticSoundData = rendered.entry(sound).or_insert_with(|| StaticSoundData {
                sample_rate: synth::SAMPLE_RATE,
                frames: sound.render().into_iter().map(Frame::from_mono).collect(),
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
    AudioManager::<DefaultBackend>::new(AudioManagerSettings {
        main_track_builder,
        ..Default::default()
    })
}
