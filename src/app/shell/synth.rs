//! Makes sounds from sines and noise.

use std::f32::consts::TAU;

use crate::platform::speaker::SAMPLE_RATE;
use roundel_core::games::random::Random;

/// A tone that glides between two pitches, in hertz, and dies away.
#[derive(Clone, Copy)]
pub struct Voice {
    /// In seconds.
    pub starts: f32,
    pub lasts: f32,
    pub from: f32,
    pub to: f32,
    pub level: f32,
    /// The shares of an octave overtone and of noise.
    pub brightness: f32,
    pub noise: f32,
}

pub fn glide(from: f32, to: f32, lasts: f32, noise: f32) -> Voice {
    Voice { starts: 0.0, lasts, from, to, level: 1.0, brightness: 0.2, noise }
}

/// A bell-like note, in semitones from the C above middle C.
pub fn note(semitones: i8, starts: f32, lasts: f32) -> Voice {
    let pitch = 523.25 * (f32::from(semitones) / 12.0).exp2();
    Voice { starts, brightness: 0.35, ..glide(pitch, pitch, lasts, 0.0) }
}

/// Mono samples at [`SAMPLE_RATE`], the loudest of which is at `peak`.
pub fn render(voices: &[Voice], peak: f32) -> Vec<f32> {
    let index = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let end = voices.iter().map(|voice| index(voice.starts) + index(voice.lasts)).max();
    let mut samples = vec![0.0; end.unwrap_or_default()];
    let mut random = Random::new(1, 0);
    for voice in voices {
        let (mut phase, mut hiss, length) = (0.0f32, 0.0, index(voice.lasts));
        for (step, sample) in samples[index(voice.starts)..][..length].iter_mut().enumerate() {
            let time = step as f32 / length as f32;
            phase += TAU * (voice.from + (voice.to - voice.from) * time) / SAMPLE_RATE as f32;
            hiss += 0.3 * (random.between(-2.0, 2.0) as f32 - hiss);
            let tone = phase.sin() + voice.brightness * (2.0 * phase).sin();
            // Starting and ending at silence, so that it doesn't click.
            let envelope = (step as f32 / 60.0).min(1.0) * (1.0 - time).powi(3);
            *sample += voice.level * envelope * (tone + (hiss - tone) * voice.noise);
        }
    }
    let loudest = samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    samples.iter().map(|sample| sample * peak / loudest).collect()
}
