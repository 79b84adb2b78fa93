//! Every sound, made from sines and noise.

use std::f32::consts::TAU;

use crate::games::random::Random;
use crate::games::ufo::Colour;
use crate::platform::speaker::SAMPLE_RATE;

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Disc,
    Mark,
    Refusal,
    Pass,
    Win,
    Draw,
    Loss,
    Launch,
    Hit(Colour),
    Miss,
    Escape,
    Medal,
    Tick,
}

/// A tone that glides between two pitches, in hertz, and dies away.
#[derive(Clone, Copy)]
struct Voice {
    /// In seconds.
    starts: f32,
    lasts: f32,
    from: f32,
    to: f32,
    /// The shares of an octave overtone and of noise.
    brightness: f32,
    noise: f32,
}

fn glide(from: f32, to: f32, lasts: f32, noise: f32) -> Voice {
    Voice { starts: 0.0, lasts, from, to, brightness: 0.2, noise }
}

/// Bell-like notes, in semitones from the C above middle C.
fn tune(starts: f32, beat: f32, notes: &[i8]) -> Vec<Voice> {
    let voice = |(index, &note): (usize, &i8)| {
        let pitch = 523.25 * (f32::from(note) / 12.0).exp2();
        let lasts = if index + 1 == notes.len() { 0.6 } else { 0.3 };
        let starts = starts + beat * index as f32;
        Voice { starts, brightness: 0.35, ..glide(pitch, pitch, lasts, 0.0) }
    };
    notes.iter().enumerate().map(voice).collect()
}

impl Sound {
    /// Its voices, and its peak level. A tune that follows a move starts after the move's own sound.
    fn score(self) -> (Vec<Voice>, f32) {
        match self {
            Self::Disc => {
                (vec![glide(980.0, 760.0, 0.06, 0.45), glide(250.0, 190.0, 0.11, 0.0)], 0.5)
            }
            Self::Mark => (vec![glide(480.0, 700.0, 0.13, 0.06)], 0.4),
            Self::Refusal => {
                let thud = glide(190.0, 160.0, 0.1, 0.0);
                (vec![thud, Voice { starts: 0.11, ..thud }], 0.4)
            }
            Self::Pass => (tune(0.3, 0.14, &[2, -3]), 0.3),
            Self::Win => (tune(0.3, 0.11, &[0, 4, 7, 12]), 0.45),
            Self::Draw => (tune(0.3, 0.18, &[-5, 0, -5]), 0.35),
            Self::Loss => (tune(0.3, 0.2, &[-5, -9, -12]), 0.35),
            Self::Medal => (tune(0.35, 0.08, &[7, 14, 19]), 0.3),
            Self::Launch => (vec![glide(170.0, 620.0, 0.32, 0.25)], 0.3),
            Self::Hit(colour) => {
                let pitch = [392.0, 494.0, 587.0, 740.0, 988.0][colour as usize];
                let ring = glide(pitch, pitch, 0.26, 0.0);
                (vec![glide(220.0, 70.0, 0.16, 0.7), ring, Voice { starts: 0.03, ..ring }], 0.4)
            }
            Self::Miss => (vec![glide(1300.0, 380.0, 0.09, 0.15)], 0.25),
            Self::Escape => (vec![glide(560.0, 210.0, 0.38, 0.04)], 0.25),
            Self::Tick => (vec![glide(1568.0, 1568.0, 0.08, 0.0)], 0.25),
        }
    }

    /// Mono samples at [`SAMPLE_RATE`].
    pub fn render(self) -> Vec<f32> {
        let (voices, peak) = self.score();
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
                *sample += envelope * (tone + (hiss - tone) * voice.noise);
            }
        }
        let loudest =
            samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        samples.iter().map(|sample| sample * peak / loudest).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    fn all() -> Vec<Sound> {
        let sounds =
            [Disc, Mark, Refusal, Pass, Win, Draw, Loss, Launch, Miss, Escape, Medal, Tick];
        sounds.into_iter().chain(Colour::ALL.map(Hit)).collect()
    }

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        for sound in all() {
            let samples = sound.render();
            let loudest = samples.chunks(2205).map(|part| (energy(part) / 2205.0).sqrt());
            assert!(loudest.fold(0.0, f32::max) > 0.04, "{sound:?}");
            assert!(samples.iter().all(|sample| sample.abs() <= 0.51), "{sound:?}");
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn no_two_sounds_are_alike() {
        let sounds: Vec<_> = all().into_iter().map(|sound| (sound, sound.render())).collect();
        for (index, (one, a)) in sounds.iter().enumerate() {
            for (other, b) in &sounds[..index] {
                let shared: f32 = a.iter().zip(b).map(|(a, b)| a * b).sum();
                let likeness = shared.abs() / (energy(a) * energy(b)).sqrt();
                assert!(likeness < 0.5, "{one:?} and {other:?}: {likeness}");
            }
        }
    }

    /// For listening: `ROUNDEL_SOUNDS=folder cargo test write_every_sound -- --ignored`.
    #[test]
    #[ignore = "writes files to ROUNDEL_SOUNDS"]
    fn write_every_sound() {
        let folder = std::path::PathBuf::from(std::env::var_os("ROUNDEL_SOUNDS").unwrap());
        for sound in all() {
            // Sun audio: a mark, the data's offset, no length, 32-bit floats, the rate, one channel.
            let header = [u32::from_be_bytes(*b".snd"), 24, u32::MAX, 6, SAMPLE_RATE, 1];
            let words = header.into_iter().chain(sound.render().into_iter().map(f32::to_bits));
            let path = folder.join(format!("{sound:?}.au"));
            std::fs::write(&path, words.flat_map(u32::to_be_bytes).collect::<Vec<_>>()).unwrap();
            assert!(path.metadata().unwrap().len() > 10_000);
        }
    }
}
