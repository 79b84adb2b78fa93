//! The notes of the music. Every tune keeps to the white keys, as a run of hits does.
//!
//! Pitches are in semitones from the C above middle C. A bar is divided into eighths, 0 to 7.

use std::time::Duration;

use roundel_core::games::ufo::World;

/// Four bars that repeat, and the rhythm that they are played in.
pub struct Tune {
    /// The length of a bar.
    pub bar: Duration,
    /// The eighths on which the bass plays.
    pub bass_beats: &'static [u8],
    /// The eighths on which the drum plays.
    pub drum_beats: &'static [u8],
    /// How long a note of the melody rings, in seconds.
    pub ring: f32,
    /// Whether the melody plays from the start. A stage is too short to wait for it.
    pub leads_with_melody: bool,
    pub bars: [Notes; 4],
}

/// The notes of one bar.
pub struct Notes {
    pub bass: i8,
    pub chord: [i8; 3],
    /// Each of the melody's notes is an eighth and a pitch.
    pub melody: &'static [(u8, i8)],
}

/// The tune of a world of the Tour, or of the other modes.
pub fn of(world: Option<World>) -> &'static Tune {
    match world {
        None => &ARCADE,
        Some(World::Meadow) => &MEADOW,
        Some(World::Coast) => &COAST,
        Some(World::City) => &CITY,
        Some(World::Moon) => &MOON,
    }
}

/// In A minor. Its chords are A minor, F, C and G.
static ARCADE: Tune = Tune {
    bar: Duration::from_secs(2),
    bass_beats: &[0, 3, 4, 6],
    drum_beats: &[0, 2, 4, 6],
    ring: 0.6,
    leads_with_melody: false,
    bars: [
        Notes { bass: -27, chord: [-3, 0, 4], melody: &[(0, 9), (3, 7), (4, 4), (6, 7)] },
        Notes { bass: -31, chord: [-7, -3, 0], melody: &[(0, 9), (2, 12), (4, 9)] },
        Notes { bass: -24, chord: [-5, 0, 4], melody: &[(0, 7), (3, 4), (4, 2), (6, 4)] },
        Notes { bass: -29, chord: [-5, -1, 2], melody: &[(0, 2), (2, 7), (5, 11), (6, 14)] },
    ],
};

/// A stroll in C major.
static MEADOW: Tune = Tune {
    bar: Duration::from_millis(2100),
    bass_beats: &[0, 4],
    drum_beats: &[2, 6],
    ring: 0.45,
    leads_with_melody: true,
    bars: [
        Notes { bass: -24, chord: [0, 4, 7], melody: &[(0, 4), (1, 7), (2, 12), (4, 7), (6, 9)] },
        Notes { bass: -31, chord: [-3, 0, 5], melody: &[(0, 9), (2, 5), (3, 9), (4, 12)] },
        Notes { bass: -22, chord: [-3, 2, 5], melody: &[(0, 14), (1, 12), (2, 9), (4, 5), (6, 4)] },
        Notes { bass: -29, chord: [-1, 2, 7], melody: &[(0, 2), (2, 7), (3, 5), (4, 2), (7, -1)] },
    ],
};

/// A slow swell in the Dorian mode on D.
static COAST: Tune = Tune {
    bar: Duration::from_millis(2400),
    bass_beats: &[0, 3, 6],
    drum_beats: &[0, 3],
    ring: 0.9,
    leads_with_melody: true,
    bars: [
        Notes { bass: -22, chord: [-3, 2, 5], melody: &[(0, 2), (2, 5), (3, 9), (6, 11)] },
        Notes { bass: -29, chord: [-1, 2, 7], melody: &[(0, 14), (3, 11), (5, 7)] },
        Notes { bass: -24, chord: [-5, 0, 4], melody: &[(0, 12), (2, 9), (3, 7), (6, 4)] },
        Notes { bass: -27, chord: [-3, 0, 4], melody: &[(0, 5), (3, 4), (5, 0), (6, 2)] },
    ],
};

/// A quick, offbeat groove in the Phrygian mode on E.
static CITY: Tune = Tune {
    bar: Duration::from_millis(1700),
    bass_beats: &[0, 1, 3, 5, 6],
    drum_beats: &[0, 2, 4, 6, 7],
    ring: 0.25,
    leads_with_melody: true,
    bars: [
        Notes { bass: -32, chord: [-1, 4, 7], melody: &[(1, 4), (2, 4), (4, 7), (5, 11), (7, 9)] },
        Notes { bass: -31, chord: [0, 5, 9], melody: &[(1, 5), (3, 12), (4, 9), (6, 5)] },
        Notes {
            bass: -32,
            chord: [-1, 4, 7],
            melody: &[(1, 16), (2, 14), (4, 11), (5, 7), (7, 11)],
        },
        Notes { bass: -34, chord: [-3, 2, 5], melody: &[(0, 9), (3, 7), (5, 5), (6, 2)] },
    ],
};

/// Long, high bells in the Lydian mode on F.
static MOON: Tune = Tune {
    bar: Duration::from_millis(2800),
    bass_beats: &[0],
    drum_beats: &[0, 5],
    ring: 1.5,
    leads_with_melody: true,
    bars: [
        Notes { bass: -31, chord: [0, 5, 16], melody: &[(0, 12), (3, 17), (5, 23)] },
        Notes { bass: -29, chord: [2, 7, 11], melody: &[(1, 19), (4, 14)] },
        Notes { bass: -31, chord: [0, 9, 16], melody: &[(0, 21), (3, 16), (5, 11)] },
        Notes { bass: -32, chord: [-1, 7, 14], melody: &[(1, 14), (4, 7), (6, 11)] },
    ],
};
