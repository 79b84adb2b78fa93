//! The music, a bar at a time. It is in A minor, whose notes a run of hits climbs.

use std::time::Duration;

use super::synth::{Voice, glide, note};

pub const BAR: Duration = Duration::from_secs(2);
/// A minor, F, C and G, in semitones from the C above middle C.
const CHORDS: [[i8; 3]; 4] = [[-3, 0, 4], [-7, -3, 0], [-5, 0, 4], [-5, -1, 2]];
const BASS: [i8; 4] = [-27, -31, -24, -29];
/// Each bar's tune: a note for some of its eight half beats.
const TUNES: [&[(u8, i8)]; 4] = [
    &[(0, 9), (3, 7), (4, 4), (6, 7)],
    &[(0, 9), (2, 12), (4, 9)],
    &[(0, 7), (3, 4), (4, 2), (6, 4)],
    &[(0, 2), (2, 7), (5, 11), (6, 14)],
];

/// One of four bars, with as many parts playing as the game has built up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    number: u8,
    parts: u8,
}

impl Bar {
    /// `progress` is the game's, from 0 to 1.
    pub fn new(number: u8, progress: f64) -> Self {
        Self { number: number % 4, parts: 1 + (progress * 5.0).min(4.0) as u8 }
    }

    /// Its voices, and its peak level. They join in this order: bass, drum, chords, hi-hat, tune.
    pub(super) fn score(self) -> (Vec<Voice>, f32) {
        let (bar, at) =
            (usize::from(self.number), |eighth: u8| BAR.as_secs_f32() * f32::from(eighth) / 8.0);
        let with = |level, voice| Voice { level, ..voice };
        let parts: [Vec<Voice>; 5] = [
            [0, 3, 4, 6]
                .map(|beat| Voice { brightness: 0.8, ..note(BASS[bar], at(beat), 0.6) })
                .into(),
            [0, 2, 4, 6]
                .map(|beat| Voice { starts: at(beat), ..glide(140.0, 45.0, 0.16, 0.05) })
                .into(),
            (0..8)
                .map(|beat| {
                    with(0.35, note(CHORDS[bar][usize::from(beat) % 3] - 12, at(beat), 0.4))
                })
                .collect(),
            [1, 3, 5, 7]
                .map(|beat| {
                    with(0.25, Voice { starts: at(beat), ..glide(7000.0, 7000.0, 0.06, 0.9) })
                })
                .into(),
            TUNES[bar]
                .iter()
                .map(|&(beat, semitones)| with(0.45, note(semitones, at(beat), 0.6)))
                .collect(),
        ];
        (parts[..self.parts.into()].concat(), 0.1 + 0.025 * f32::from(self.parts))
    }
}
