//! The music, a bar at a time.

use std::time::Duration;

use roundel_core::games::ufo::World;

use super::synth::{Score, Voice, glide, note};
use super::tunes::{self, Notes, Tune};

const OCTAVE: i8 = 12;

/// The voices of one instrument in one bar.
type Part = fn(&Tune, &Notes) -> Vec<Voice>;

/// The parts, in the order in which they join in.
const PARTS: [Part; 5] = [bass, drum, arpeggio, hi_hat, melody];
/// The same for a tune that leads with its melody.
const MELODY_FIRST: [Part; 5] = [melody, bass, drum, arpeggio, hi_hat];

/// One of a tune's bars, with as many parts playing as the game has built up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    world: Option<World>,
    number: u8,
    parts: u8,
}

impl Bar {
    /// `number` counts the bars played. `progress` is the game's, from 0 to 1, and another part
    /// joins at each fifth of it.
    pub fn new(world: Option<World>, number: u8, progress: f64) -> Self {
        let all_parts = PARTS.len() as f64;
        let joined = (progress * all_parts).min(all_parts - 1.0) as u8;
        Self { world, number: number % tunes::of(world).bars.len() as u8, parts: 1 + joined }
    }

    pub fn length(self) -> Duration {
        tunes::of(self.world).bar
    }

    pub(super) fn score(self) -> Score {
        let tune = tunes::of(self.world);
        let notes = &tune.bars[usize::from(self.number)];
        let parts = if tune.leads_with_melody { MELODY_FIRST } else { PARTS };

        let playing = &parts[..usize::from(self.parts)];
        Score {
            voices: playing.iter().flat_map(|part| part(tune, notes)).collect(),
            peak: 0.1 + 0.025 * f32::from(self.parts),
        }
    }
}

fn bass(tune: &Tune, notes: &Notes) -> Vec<Voice> {
    repeat_on(tune, tune.bass_beats, note(notes.bass, 0.6).with_brightness(0.8))
}

fn drum(tune: &Tune, _: &Notes) -> Vec<Voice> {
    repeat_on(tune, tune.drum_beats, glide(140.0, 45.0, 0.16).with_noise(0.05))
}

/// Plays the chord's notes in turn, one on every eighth.
fn arpeggio(tune: &Tune, notes: &Notes) -> Vec<Voice> {
    (0..8)
        .zip(notes.chord.into_iter().cycle())
        .map(|(eighth, pitch)| on(tune, eighth, note(pitch - OCTAVE, 0.4).with_level(0.35)))
        .collect()
}

fn hi_hat(tune: &Tune, _: &Notes) -> Vec<Voice> {
    repeat_on(tune, &[1, 3, 5, 7], glide(7000.0, 7000.0, 0.06).with_noise(0.9).with_level(0.25))
}

fn melody(tune: &Tune, notes: &Notes) -> Vec<Voice> {
    let play = |&(eighth, pitch)| on(tune, eighth, note(pitch, tune.ring).with_level(0.45));
    notes.melody.iter().map(play).collect()
}

fn repeat_on(tune: &Tune, eighths: &[u8], voice: Voice) -> Vec<Voice> {
    eighths.iter().map(|&eighth| on(tune, eighth, voice)).collect()
}

/// Starts a voice on one of the bar's eighths.
fn on(tune: &Tune, eighth: u8, voice: Voice) -> Voice {
    voice.starting_at(tune.bar.as_secs_f32() * f32::from(eighth) / 8.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_world_sounds_different_from_its_first_bar() {
        let mut heard = vec![Bar::new(None, 0, 0.0).score().render()];
        for world in World::ALL {
            let samples = Bar::new(Some(world), 0, 0.0).score().render();
            assert!(!samples.is_empty() && !heard.contains(&samples), "{world:?}");
            heard.push(samples);
        }
    }
}
