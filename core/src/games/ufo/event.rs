//! What a scene reports as it is played.

use super::field::Point;
use super::judgement::Judgement;
use super::saucer::Saucer;

/// What points are paid for, other than a hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    /// A mothership has fallen with time to spare.
    TimeLeft,
    /// An airship has got across.
    SafeArrival,
}

/// Something that has happened in a scene, which a view may want to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneEvent {
    /// The player has begun a trial.
    Launched,
    /// A shot or a blast has brought a saucer down.
    Hit {
        /// The saucer as it was when it was hit.
        saucer: Saucer,
        /// Where the shot landed. `None` for a blast.
        shot: Option<Point>,
        /// The change of score.
        points: i32,
        /// Why it earned those points, in a ruleset that judges hits.
        judgement: Option<Judgement>,
    },
    /// A saucer's armour has taken a hit, and it flies on.
    Dented {
        /// The saucer as it was before the hit.
        saucer: Saucer,
        /// Where the shot landed.
        shot: Point,
        /// The change of score.
        points: i32,
        /// Why it earned those points, in a ruleset that judges hits.
        judgement: Option<Judgement>,
    },
    /// A shot has struck a saucer that can't be hit for now.
    Deflected {
        /// Where the shot landed.
        shot: Point,
    },
    /// A raider has got through, and brought an airship down.
    Raided {
        /// The airship as it was last seen.
        saucer: Saucer,
        /// The change of score.
        points: i32,
    },
    /// Points have been paid for something other than a hit.
    Rewarded {
        /// What they are for.
        reward: Reward,
        /// Where they were earned.
        at: Point,
        /// The change of score.
        points: i32,
    },
    /// A shot has hit nothing.
    Missed {
        /// Where the shot landed.
        shot: Point,
    },
    /// A target has gone at no cost: a balloon, or whatever is flying when the game ends.
    Left {
        /// The target as it was last seen.
        saucer: Saucer,
    },
    /// A wave after the first has begun.
    WaveBegan,
    /// A saucer has reached the end of its flight, which counts against the player.
    Escaped {
        /// The saucer as it was last seen.
        saucer: Saucer,
        /// The change of score.
        points: i32,
    },
    /// A trial has ended, or a whole game of waves.
    TrialEnded,
}

impl SceneEvent {
    /// The event as it is shown in the right half of the playfield.
    pub fn mirrored(mut self) -> Self {
        match &mut self {
            Self::Hit { saucer, shot, .. } => {
                *saucer = saucer.mirrored();
                *shot = shot.map(Point::mirrored);
            }
            Self::Dented { saucer, shot, .. } => {
                *saucer = saucer.mirrored();
                *shot = shot.mirrored();
            }
            Self::Escaped { saucer, .. } | Self::Raided { saucer, .. } | Self::Left { saucer } => {
                *saucer = saucer.mirrored();
            }
            Self::Missed { shot } | Self::Deflected { shot } => *shot = shot.mirrored(),
            Self::Rewarded { at, .. } => *at = at.mirrored(),
            Self::Launched | Self::WaveBegan | Self::TrialEnded => (),
        }
        self
    }
}
