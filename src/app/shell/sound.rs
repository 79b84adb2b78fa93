//! Every sound that the app makes, and the voices that it is made of.

use super::music::Bar;
use super::synth::{Score, Voice, glide, note};

/// The notes that a run of hits climbs, in semitones from the C above middle C.
const CLIMB: [i8; 12] = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
/// A tune that follows a move waits this many seconds, so that the move's own sound is heard first.
const AFTER_MOVE: f32 = 0.3;

/// A sound effect, or a bar of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A disc is put down in Reversi.
    Disc,
    /// A mark is made in tic-tac-toe or Ultimate.
    Mark,
    /// An illegal move, a wrong answer, or a hit on a balloon.
    Refusal,
    Pass,
    Win,
    Draw,
    Loss,
    Launch,
    /// A saucer is hit. The number is the index of its note in [`CLIMB`].
    Hit(usize),
    /// Armour stops a shot.
    Clang,
    /// A bomb or the mothership blows up.
    Blast,
    /// A clock is hit, and everything slows down.
    Slow,
    Music(Bar),
    Miss,
    Escape,
    /// A medal, or a right answer.
    Medal,
    /// A beat of the countdown.
    Tick,
}

impl Sound {
    /// The sound of a hit that brings the run to `run` hits in a row.
    pub fn hit(run: u32) -> Self {
        let earlier_hits = run.saturating_sub(1) as usize;
        Self::Hit(earlier_hits.min(CLIMB.len() - 1))
    }

    /// The sound's mono samples.
    pub fn render(self) -> Vec<f32> {
        self.score().render()
    }

    fn score(self) -> Score {
        match self {
            Self::Disc => {
                let click = glide(980.0, 760.0, 0.06).with_noise(0.45);
                let thud = glide(250.0, 190.0, 0.11);
                Score { voices: vec![click, thud], peak: 0.5 }
            }
            Self::Mark => solo(glide(480.0, 700.0, 0.13).with_noise(0.06), 0.4),
            Self::Refusal => {
                let thud = glide(190.0, 160.0, 0.1);
                Score { voices: vec![thud, thud.starting_at(0.11)], peak: 0.4 }
            }

            Self::Pass => Score { voices: tune(AFTER_MOVE, 0.14, &[2, -3]), peak: 0.3 },
            Self::Win => Score { voices: tune(AFTER_MOVE, 0.11, &[0, 4, 7, 12]), peak: 0.45 },
            Self::Draw => Score { voices: tune(AFTER_MOVE, 0.18, &[-5, 0, -5]), peak: 0.35 },
            Self::Loss => Score { voices: tune(AFTER_MOVE, 0.2, &[-5, -9, -12]), peak: 0.35 },
            Self::Medal => Score { voices: tune(0.35, 0.08, &[7, 14, 19]), peak: 0.3 },

            Self::Launch => solo(glide(170.0, 620.0, 0.32).with_noise(0.25), 0.3),
            Self::Hit(step) => {
                let crunch = glide(220.0, 70.0, 0.16).with_noise(0.7);
                let ring = note(CLIMB[step], 0.26).with_brightness(0.2);
                Score { voices: vec![crunch, ring, ring.starting_at(0.03)], peak: 0.4 }
            }
            Self::Clang => {
                let low = glide(1870.0, 1850.0, 0.2).with_noise(0.1);
                let high = glide(2610.0, 2570.0, 0.14).with_noise(0.2);
                Score { voices: vec![low, high], peak: 0.3 }
            }
            Self::Blast => {
                let roar = glide(130.0, 30.0, 0.7).with_noise(0.75);
                let rumble = glide(80.0, 40.0, 0.5);
                Score { voices: vec![roar, rumble], peak: 0.5 }
            }
            Self::Slow => solo(glide(1400.0, 110.0, 0.9), 0.35),
            Self::Miss => solo(glide(1300.0, 380.0, 0.09).with_noise(0.15), 0.25),
            Self::Escape => solo(glide(560.0, 210.0, 0.38).with_noise(0.04), 0.25),
            Self::Tick => solo(glide(1397.0, 1397.0, 0.08), 0.25),
            Self::Music(bar) => bar.score(),
        }
    }
}

fn solo(voice: Voice, peak: f32) -> Score {
    Score { voices: vec![voice], peak }
}

/// Notes that begin at `start` and follow each other `beat` seconds apart. The last rings longer.
fn tune(start: f32, beat: f32, pitches: &[i8]) -> Vec<Voice> {
    let mut voices = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        let is_last = index + 1 == pitches.len();
        let duration = if is_last { 0.6 } else { 0.3 };
        voices.push(note(pitch, duration).starting_at(start + beat * index as f32));
    }
    voices
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;
    use crate::platform::audio::SAMPLE_RATE;

    /// Loudness is measured over this many samples, which is a twentieth of a second.
    const WINDOW: usize = 2205;

    fn all_sounds() -> Vec<Sound> {
        let mut sounds = vec![
            Sound::Disc,
            Sound::Mark,
            Sound::Refusal,
            Sound::Pass,
            Sound::Win,
            Sound::Draw,
            Sound::Loss,
            Sound::Launch,
            Sound::Miss,
            Sound::Escape,
            Sound::Medal,
            Sound::Tick,
            Sound::Clang,
            Sound::Blast,
            Sound::Slow,
            Sound::Music(Bar::new(None, 0, 0.0)),
            Sound::Music(Bar::new(None, 1, 1.0)),
        ];
        sounds.extend((0..CLIMB.len()).map(Sound::Hit));
        sounds
    }

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    /// The correlation of two sounds, from 0 if they are unrelated to 1 if they are the same.
    fn likeness(one: &[f32], other: &[f32]) -> f32 {
        let shared: f32 = one.iter().zip(other).map(|(a, b)| a * b).sum();
        shared.abs() / (energy(one) * energy(other)).sqrt()
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_free_of_clicks() {
        for sound in all_sounds() {
            let samples = sound.render();

            let levels = samples.chunks(WINDOW).map(|part| (energy(part) / WINDOW as f32).sqrt());
            assert!(levels.fold(0.0, f32::max) > 0.04, "{sound:?} is too quiet");

            assert!(samples.iter().all(|sample| sample.abs() <= 0.51), "{sound:?} is too loud");

            let first = samples[0];
            let last = samples[samples.len() - 1];
            assert!(first.abs() + last.abs() < 0.001, "{sound:?} clicks");
        }
    }

    #[test]
    fn a_run_climbs_for_twelve_hits() {
        // Once the crunch is over, a higher note crosses zero more often.
        let crossings = |run| {
            let samples = Sound::hit(run).render();
            samples[8000..].windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count()
        };

        for run in 1..12 {
            assert!(crossings(run) < crossings(run + 1), "after {run} hits");
        }
        assert_eq!(crossings(12), crossings(99));
    }

    #[test]
    fn the_music_builds_with_each_fifth_of_a_game() {
        let voices = [0.01, 0.21, 0.41, 0.61, 0.81]
            .map(|progress| Bar::new(None, 0, progress).score().voices.len());
        assert!(voices.is_sorted_by(|a, b| a < b), "{voices:?}");
    }

    #[test]
    fn no_two_sounds_are_alike() {
        let sounds: Vec<_> =
            all_sounds().into_iter().map(|sound| (sound, sound.render())).collect();

        for (index, (sound, samples)) in sounds.iter().enumerate() {
            for (other, other_samples) in &sounds[..index] {
                let likeness = likeness(samples, other_samples);
                assert!(likeness < 0.5, "{sound:?} and {other:?}: {likeness}");
            }
        }
    }

    /// Encodes samples as a Sun audio file.
    fn sun_audio(samples: Vec<f32>) -> Vec<u8> {
        let magic = u32::from_be_bytes(*b".snd");
        let data_offset = 24;
        let unknown_length = u32::MAX;
        let float_encoding = 6;
        let channels = 1;
        let header = [magic, data_offset, unknown_length, float_encoding, SAMPLE_RATE, channels];

        let words = header.into_iter().chain(samples.into_iter().map(f32::to_bits));
        words.flat_map(u32::to_be_bytes).collect()
    }

    /// For listening: `ROUNDEL_SOUNDS=folder cargo test write_every_sound -- --ignored`.
    #[test]
    #[ignore = "writes files to ROUNDEL_SOUNDS"]
    fn write_every_sound() {
        let folder = PathBuf::from(std::env::var_os("ROUNDEL_SOUNDS").unwrap());
        for sound in all_sounds() {
            let path = folder.join(format!("{sound:?}.au"));
            std::fs::write(&path, sun_audio(sound.render())).unwrap();
            assert!(path.metadata().unwrap().len() > 10_000);
        }
    }
}
