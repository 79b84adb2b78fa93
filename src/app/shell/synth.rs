//! Makes sounds from sine waves and noise.

use std::f32::consts::TAU;

use crate::platform::audio::SAMPLE_RATE;
use roundel_core::games::random::Random;

/// The C above middle C, in hertz.
const C5: f32 = 523.25;
/// A voice rises from silence over this many samples.
const ATTACK_SAMPLES: f32 = 60.0;
/// How far the noise moves toward each new random value. A lower share makes it duller.
const NOISE_SMOOTHING: f32 = 0.3;

/// A tone that glides between two pitches and dies away. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Voice {
    start: f32,
    duration: f32,
    from_hertz: f32,
    to_hertz: f32,
    /// Its loudness, relative to the other voices of its sound.
    level: f32,
    /// The strength of the overtone an octave higher.
    brightness: f32,
    /// The share of the voice that is noise, from 0 to 1.
    noise: f32,
}

/// A voice that slides from one pitch to another.
pub fn glide(from_hertz: f32, to_hertz: f32, duration: f32) -> Voice {
    Voice { start: 0.0, duration, from_hertz, to_hertz, level: 1.0, brightness: 0.2, noise: 0.0 }
}

/// A bell-like note, in semitones from the C above middle C.
pub fn note(semitones: i8, duration: f32) -> Voice {
    let hertz = C5 * (f32::from(semitones) / 12.0).exp2();
    glide(hertz, hertz, duration).with_brightness(0.35)
}

impl Voice {
    pub fn starting_at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub fn with_level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    pub fn with_brightness(self, brightness: f32) -> Self {
        Self { brightness, ..self }
    }

    pub fn with_noise(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    /// The index just after its last sample.
    fn end(&self) -> usize {
        to_samples(self.start) + to_samples(self.duration)
    }

    /// Adds the voice to the samples of a whole sound.
    fn mix_into(&self, sound: &mut [f32], random: &mut Random) {
        let samples = &mut sound[to_samples(self.start)..self.end()];
        let length = samples.len() as f32;
        let mut phase = 0.0_f32;
        let mut hiss = 0.0;

        for (index, sample) in samples.iter_mut().enumerate() {
            let progress = index as f32 / length;
            let hertz = self.from_hertz + (self.to_hertz - self.from_hertz) * progress;
            phase += TAU * hertz / SAMPLE_RATE as f32;
            let tone = phase.sin() + self.brightness * (2.0 * phase).sin();

            hiss += NOISE_SMOOTHING * (random.between(-2.0, 2.0) as f32 - hiss);

            // The voice starts and ends at silence, so that it doesn't click.
            let attack = (index as f32 / ATTACK_SAMPLES).min(1.0);
            let envelope = attack * (1.0 - progress).powi(3);
            *sample += self.level * envelope * (tone + (hiss - tone) * self.noise);
        }
    }
}

/// All the voices of one sound.
pub struct Score {
    pub voices: Vec<Voice>,
    /// The level of the sound's loudest sample, from 0 to 1.
    pub peak: f32,
}

impl Score {
    /// Mono samples at [`SAMPLE_RATE`]. They are the same every time.
    pub fn render(&self) -> Vec<f32> {
        let length = self.voices.iter().map(Voice::end).max().unwrap_or(0);
        let mut samples = vec![0.0; length];

        let mut random = Random::new(1, 0);
        for voice in &self.voices {
            voice.mix_into(&mut samples, &mut random);
        }

        let loudest = samples.iter().map(|sample| sample.abs()).fold(f32::EPSILON, f32::max);
        samples.iter().map(|sample| sample * self.peak / loudest).collect()
    }
}

fn to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}
