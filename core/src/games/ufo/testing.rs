//! What the tests of Hit UFO share.

use proptest::prelude::*;

use super::field::Point;
use super::motion::MotionKind;
use super::scene::Scene;
use super::settings::{Difficulty, Settings};

pub const MOTIONS: [MotionKind; 2] = [MotionKind::Physics, MotionKind::Kinematic];
/// The difficulties of Classic.
pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
/// A place above the sky, where every shot misses.
pub const NOWHERE: Point = Point { x: 5.0, y: 5.0 };

/// All the settings that Classic offers.
pub fn every_setting() -> impl Iterator<Item = Settings> {
    let with_motions = |difficulty| MOTIONS.map(|motion| Settings { difficulty, motion });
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
