//! How a player shoots, from their replays.

use super::field::{Point, seconds};
use super::playback::Playback;
use super::saucer::Saucer;
use super::scene::{Scene, SceneEvent};
use super::target::Kind;

/// A miss that is further than this from every saucer, in its widths, wasn't aimed at one.
const AIMED_WITHIN: f64 = 1.25;

/// Of this many misses, chance seldom puts so large a share on one side.
const TELLING_MISSES: usize = 30;
const LEANING_PERCENTAGE: usize = 70;

/// The side of a saucer on which most misses land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bias {
    Even,
    Behind,
    Ahead,
    High,
    Low,
}

/// How a group of saucers fared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hits {
    hits: u32,
    escapes: u32,
    /// From each saucer's appearing to its being hit.
    steps: u32,
}

impl Hits {
    pub fn percentage(&self) -> Option<u32> {
        (100 * self.hits).checked_div(self.hits + self.escapes)
    }

    pub fn mean_seconds(&self) -> Option<f64> {
        self.steps.checked_div(self.hits).map(seconds)
    }
}

/// Where a shot landed, relative to the saucer that it was aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// From the saucer's centre, in its widths, as if it flew to the right.
    pub offset: Point,
    pub is_hit: bool,
}

impl Shot {
    fn at(saucer: &Saucer, shot: Point, is_hit: bool) -> Self {
        let Point { x, y } = (shot - saucer.body.position) * (1.0 / saucer.width());
        Self { offset: Point { x: x * saucer.body.velocity.x.signum(), y }, is_hit }
    }
}

/// The sum of some of a player's replays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marksmanship {
    pub games: usize,
    pub by_colour: [Hits; 5],
    by_round: Vec<Hits>,
    pub shots: Vec<Shot>,
}

impl Marksmanship {
    pub fn add(&mut self, mut playback: Playback) {
        self.games += 1;
        let rounds = self.by_round.len().max(playback.scene().rules().rounds as usize);
        self.by_round.resize(rounds, Hits::default());
        // The round is noted at each launch: by a round's last event, the referee is in the next.
        let mut round = None;
        while !playback.is_over() {
            playback.advance(|event, scene| match event {
                SceneEvent::Launched => round = Some(scene.referee().round() as usize - 1),
                _ => self.note(event, scene, round),
            });
        }
    }

    /// The round with the least share of hits, and that share, unless none was missed.
    pub fn weakest_round(&self) -> Option<(u32, u32)> {
        let rounds =
            (1..).zip(&self.by_round).filter_map(|(round, hits)| Some((round, hits.percentage()?)));
        rounds.filter(|&(_, share)| share < 100).min_by_key(|&(_, share)| share)
    }

    /// Which way the misses lean. `None` while they are too few to tell.
    pub fn bias(&self) -> Option<Bias> {
        let misses =
            Vec::from_iter(self.shots.iter().filter(|shot| !shot.is_hit).map(|shot| shot.offset));
        let share = |lies: fn(&Point) -> bool| {
            100 * misses.iter().filter(|it| lies(it)).count() / misses.len()
        };
        (misses.len() >= TELLING_MISSES).then(|| {
            let sides = [
                (Bias::Behind, share(|it| it.x < 0.0)),
                (Bias::Ahead, share(|it| it.x > 0.0)),
                (Bias::High, share(|it| it.y < 0.0)),
                (Bias::Low, share(|it| it.y > 0.0)),
            ];
            let leaning = sides.into_iter().filter(|&(_, share)| share >= LEANING_PERCENTAGE);
            leaning.max_by_key(|&(_, share)| share).map_or(Bias::Even, |(bias, _)| bias)
        })
    }

    fn note(&mut self, event: SceneEvent, scene: &Scene, round: Option<usize>) {
        if let SceneEvent::Hit { saucer, .. } | SceneEvent::Escaped { saucer, .. } = event
            && saucer.kind == Kind::Plain
        {
            let in_round = round.and_then(|round| self.by_round.get_mut(round));
            for count in [&mut self.by_colour[saucer.colour as usize]].into_iter().chain(in_round) {
                if let SceneEvent::Hit { .. } = event {
                    (count.hits, count.steps) = (count.hits + 1, count.steps + saucer.age);
                } else {
                    count.escapes += 1;
                }
            }
        }
        self.shots.extend(match event {
            // What a blast brings down is hit at its exact centre, and by no shot.
            SceneEvent::Hit { saucer, shot, .. }
                if scene.mode().is_classic() || shot != saucer.body.position =>
            {
                Some(Shot::at(&saucer, shot, true))
            }
            SceneEvent::Missed { shot } => {
                let shots = scene.saucers().iter().map(|saucer| Shot::at(saucer, shot, false));
                let aimed = shots.filter(|shot| shot.offset.length() < AIMED_WITHIN);
                aimed.min_by(|a, b| a.offset.length().total_cmp(&b.offset.length()))
            }
            _ => None,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::motion::MotionKind;
    use crate::games::ufo::player::SimulatedPlayer;
    use crate::games::ufo::ruleset::CLASSIC;
    use crate::games::ufo::settings::{Difficulty, Settings};

    fn of(player: SimulatedPlayer) -> (Marksmanship, Scene) {
        let scene = player.play(
            &CLASSIC,
            Settings { difficulty: Difficulty::Hard, motion: MotionKind::Physics },
            1,
        );
        let mut marksmanship = Marksmanship::default();
        marksmanship.add(Playback::new(scene.replay()).unwrap());
        (marksmanship, scene)
    }

    #[test]
    fn its_counts_are_the_referees() {
        let (found, scene) = of(SimulatedPlayer::Fitts(3.7));
        let referee = scene.referee();
        assert_eq!(
            found.by_colour.iter().map(|colour| colour.hits).sum::<u32>(),
            referee.total().hits
        );
        for (round, tally) in found.by_round.iter().zip(referee.finished_rounds()) {
            assert_eq!((round.hits, round.escapes), (tally.hits, tally.escapes));
        }
        assert!(found.weakest_round().unwrap().0 > 5);
        assert!(found.by_colour[0].percentage() > found.by_colour[4].percentage());
    }

    #[test]
    fn a_bias_needs_enough_misses_on_one_side_whatever_the_hits_are() {
        let bias = |high: usize, low: usize| {
            let shot = |y, is_hit| {
                move |index: usize| Shot {
                    offset: Point { x: (index % 2) as f64 - 0.5, y },
                    is_hit,
                }
            };
            let shots = (0..high).map(shot(-0.6, false)).chain((0..low).map(shot(0.6, false)));
            Marksmanship {
                shots: shots.chain((0..500).map(shot(0.1, true))).collect(),
                ..<_>::default()
            }
            .bias()
        };
        assert_eq!(
            [bias(20, 0), bias(36, 4), bias(4, 36), bias(22, 18)],
            [None, Some(Bias::High), Some(Bias::Low), Some(Bias::Even)]
        );
    }

    #[test]
    fn a_perfect_player_hits_every_centre_at_once() {
        let (found, _) = of(SimulatedPlayer::Perfect);
        assert_eq!(
            (found.shots.len(), found.weakest_round(), found.by_colour[2].mean_seconds()),
            (550, None, Some(0.0))
        );
        assert!(found.shots.iter().all(|shot| shot.offset.length() < 0.02));
    }
}
