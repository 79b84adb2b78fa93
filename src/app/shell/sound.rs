//! Every sound.

use super::music::Bar;
use super::synth::{self, Voice, glide, note};

/// The notes that a run of hits climbs, in semitones from the C above middle C.
const CLIMB: [i8; 12] = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21];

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
    /// With its place in the climb.
    Hit(usize),
    Clang,
    Blast,
    Slow,
    Music(Bar),
    Miss,
    Escape,
    Medal,
    Tick,
}

fn tune(starts: f32, beat: f32, notes: &[i8]) -> Vec<Voice> {
    let lasts = |index| if index + 1 == notes.len() { 0.6 } else { 0.3 };
    notes
        .iter()
        .enumerate()
        .map(|(index, &it)| note(it, starts + beat * index as f32, lasts(index)))
        .collect()
}

impl Sound {
    /// The sound of the hit that makes a `run`.
    pub fn hit(run: u32) -> Self {
        Self::Hit((run.saturating_sub(1) as usize).min(CLIMB.len() - 1))
    }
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
            Self::Music(bar) => bar.score(),
            Self::Clang => {
                (vec![glide(1870.0, 1850.0, 0.2, 0.1), glide(2610.0, 2570.0, 0.14, 0.2)], 0.3)
            }
            Self::Blast => (vec![glide(130.0, 30.0, 0.7, 0.75), glide(80.0, 40.0, 0.5, 0.0)], 0.5),
            Self::Slow => (vec![glide(1400.0, 110.0, 0.9, 0.0)], 0.35),
            Self::Hit(step) => {
                let ring = Voice { brightness: 0.2, ..note(CLIMB[step], 0.0, 0.26) };
                (vec![glide(220.0, 70.0, 0.16, 0.7), ring, Voice { starts: 0.03, ..ring }], 0.4)
            }
            Self::Miss => (vec![glide(1300.0, 380.0, 0.09, 0.15)], 0.25),
            Self::Escape => (vec![glide(560.0, 210.0, 0.38, 0.04)], 0.25),
            Self::Tick => (vec![glide(1397.0, 1397.0, 0.08, 0.0)], 0.25),
        }
    }

    pub fn render(self) -> Vec<f32> {
        let (voices, peak) = self.score();
        synth::render(&voices, peak)
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;
    use crate::platform::speaker::SAMPLE_RATE;

    fn all() -> Vec<Sound> {
        let sounds =
            [Disc, Mark, Refusal, Pass, Win, Draw, Loss, Launch, Miss, Escape, Medal, Tick];
        let music = [Music(Bar::new(0, 0.0)), Music(Bar::new(1, 1.0))];
        sounds
            .into_iter()
            .chain((0..CLIMB.len()).map(Hit))
            .chain([Clang, Blast, Slow])
            .chain(music)
            .collect()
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
    fn a_run_climbs_and_the_music_builds() {
        let crossings = |run| {
            Sound::hit(run).render()[8000..].windows(2).filter(|it| it[0] * it[1] < 0.0).count()
        };
        assert!(
            (1..12).all(|run| crossings(run) < crossings(run + 1))
                && crossings(12) == crossings(99)
        );
        let voices =
            [0.0, 0.2, 0.4, 0.6, 0.8].map(|progress| Bar::new(0, progress + 0.01).score().0.len());
        assert!(voices.is_sorted_by(|a, b| a < b));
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
