//! What the tests of Hit UFO share.

use std::ops::RangeInclusive;

use proptest::prelude::*;

use super::field::{FIELD, Point, SKY_TOP};
use super::motion::MotionKind;
use super::saucer::Saucer;
use super::scene::Scene;
use super::settings::{Difficulty, Settings};

pub const MOTIONS: [MotionKind; 2] = [MotionKind::Physics, MotionKind::Kinematic];
/// The difficulties of Classic.
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
/// A place above the sky, where every shot misses.
pub const NOWHERE: Point = Point { x: 5.0, y: 5.0 };

/// All the settings that Classic offers.
pub fn every_setting() -> impl Iterator<Item = Settings> {
    let with_motions =
        |difficulty| MOTIONS.map(|motion| Settings { difficulty, motion, stage: None });
    DIFFICULTIES.into_iter().flat_map(with_motions)
}

pub fn any_setting() -> impl Strategy<Value = Settings> {
    prop::sample::select(every_setting().collect::<Vec<_>>())
}

pub fn wait(scene: &mut Scene, steps: u32) {
    for _ in 0..steps {
        scene.advance();
    }
}

pub fn assert_in_sky(saucer: &Saucer, width: f64) {
    let top_left = saucer.body.position - saucer.reach();
    let bottom_right = saucer.body.position + saucer.reach();

    let is_inside = top_left.x >= 0.0
        && top_left.y >= SKY_TOP
        && bottom_right.x <= width
        && bottom_right.y <= FIELD.y;
    assert!(is_inside, "{top_left:?} to {bottom_right:?}: {:?}", saucer.script);
}

/// A checksum of the shots and the scores of some games. Simulated players aim by where the saucers
/// are, so it changes with almost any rule.
pub fn checksum_of(games: &[Scene]) -> u32 {
    let mut checksum = crc32fast::Hasher::new();
    for game in games {
        let referee = game.referee();
        let text = format!("{:?} {:?} {}", game.replay().inputs, referee.scores(), game.step());
        checksum.update(text.as_bytes());
    }
    checksum.finalize()
}

/// The seeds that a sample is taken over. `ROUNDEL_SEEDS` sets how many there are.
pub fn seeds() -> RangeInclusive<u64> {
    1..=std::env::var("ROUNDEL_SEEDS").map_or(30, |seeds| seeds.parse().unwrap())
}

/// The spread of one measure over many games.
pub struct Sample {
    pub mean: f64,
    pub deviation: f64,
    pub least: f64,
    pub median: f64,
    pub most: f64,
}

impl Sample {
    /// Sums up `values`, and prints the result under `title`.
    pub fn of(title: &str, values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);

        let count = values.len();
        let mean = values.iter().sum::<f64>() / count as f64;
        let variance =
            values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count as f64;
        let deviation = variance.sqrt();
        let least = values[0];
        let median = values[count / 2];
        let most = values[count - 1];

        println!(
            "{title}: mean {mean:.0}, deviation {deviation:.0}, median {median:.0}, \
             {least:.0} to {most:.0}"
        );
        Self { mean, deviation, least, median, most }
    }
}
