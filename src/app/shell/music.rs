//! The music, a bar at a time. It is in A minor, the key in which a run of hits climbs.
//!
//! Pitches are in semitones from the C above middle C. A bar is divided into eighths, 0 to 7.

use std::time::Duration;

use super::synth::{Score, Voice, glide, note};

/// The length of a bar.
pub const BAR: Duration = Duration::from_secs(2);
const OCTAVE: i8 = 12;

/// The notes of one bar.
struct Notes {
    bass: i8,
    chord: [i8; 3],
    /// Each of the melody's notes is an eighth and a pitch.
    melody: &'static [(u8, i8)],
}

/// The bars that repeat. Their chords are A minor, F, C and G.
const BARS: [Notes; 4] = [
    Notes { bass: -27, chord: [-3, 0, 4], melody: &[(0, 9), (3, 7), (4, 4), (6, 7)] },
    Notes { bass: -31, chord: [-7, -3, 0], melody: &[(0, 9), (2, 12), (4, 9)] },
    Notes { bass: -24, chord: [-5, 0, 4], melody: &[(0, 7), (3, 4), (4, 2), (6, 4)] },
    Notes { bass: -29, chord: [-5, -1, 2], melody: &[(0, 2), (2, 7), (5, 11), (6, 14)] },
];

/// The parts, in the order in which they join in.
const PARTS: [fn(&Notes) -> Vec<Voice>; 5] = [bass, drum, arpeggio, hi_hat, melody];

/// One of the four bars, with as many parts playing as the game has built up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    number: u8,
    parts: u8,
}

impl Bar {
    /// `number` counts the bars played. `progress` is the game's, from 0 to 1, and another part
    /// joins at each fifth of it.
    pub fn new(number: u8, progress: f64) -> Self {
        let all_parts = PARTS.len() as f64;
        let joined = (progress * all_parts).min(all_parts - 1.0) as u8;
        Self { number: number % BARS.len() as u8, parts: 1 + joined }
    }

    pub(super) fn score(self) -> Score {
        let notes = &BARS[usize::from(self.number)];
        let playing = &PARTS[..usize::from(self.parts)];
        Score {
            voices: playing.iter().flat_map(|part| part(notes)).collect(),
            peak: 0.1 + 0.025 * f32::from(self.parts),
        }
    }
}

fn bass(notes: &Notes) -> Vec<Voice> {
    repeat_on([0, 3, 4, 6], note(notes.bass, 0.6).with_brightness(0.8))
}

fn drum(_: &Notes) -> Vec<Voice> {
    repeat_on([0, 2, 4, 6], glide(140.0, 45.0, 0.16).with_noise(0.05))
}

/// Plays the chord's notes in turn, one on every eighth.
fn arpeggio(notes: &Notes) -> Vec<Voice> {
    (0..8)
        .zip(notes.chord.into_iter().cycle())
        .map(|(eighth, pitch)| on(eighth, note(pitch - OCTAVE, 0.4).with_level(0.35)))
        .collect()
}

fn hi_hat(_: &Notes) -> Vec<Voice> {
    repeat_on([1, 3, 5, 7], glide(7000.0, 7000.0, 0.06).with_noise(0.9).with_level(0.25))
}

fn melody(notes: &Notes) -> Vec<Voice> {
    let play = |&(eighth, pitch)| on(eighth, note(pitch, 0.6).with_level(0.45));
    notes.melody.iter().map(play).collect()
}

fn repeat_on(eighths: [u8; 4], voice: Voice) -> Vec<Voice> {
    eighths.into_iter().map(|eighth| on(eighth, voice)).collect()
}

/// Starts a voice on one of the bar's eighths.
fn on(eighth: u8, voice: Voice) -> Voice {
    voice.starting_at(BAR.as_secs_f32() * f32::from(eighth) / 8.0)
}
