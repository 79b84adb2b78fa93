//! How a player shoots, from their replays.

use super::event::SceneEvent;
use super::field::{Point, seconds};
use super::playback::Playback;
use super::saucer::Saucer;
use super::scene::Scene;
use super::target::Kind;

/// A miss that is further than this from every saucer, in that saucer's widths, wasn't aimed at one.
const AIMED_WITHIN: f64 = 1.25;

/// With fewer misses than this, chance alone too often puts most of them on one side.
const FEWEST_MISSES_FOR_BIAS: usize = 30;
/// A player has a bias if at least this percentage of their misses is on one side.
const BIAS_PERCENTAGE: usize = 70;

/// The side of a saucer on which most misses land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bias {
    /// No side stands out.
    Even,
    /// The side that the saucer comes from.
    Behind,
    /// The side that the saucer flies toward.
    Ahead,
    /// Above the saucer.
    High,
    /// Below the saucer.
    Low,
}

/// How many of a group of saucers were hit, and how quickly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hits {
    hits: u32,
    escapes: u32,
    /// The sum of the saucers' ages when they were hit.
    steps: u32,
}

impl Hits {
    /// The percentage of the saucers that were hit, or `None` if there were no saucers.
    pub fn percentage(&self) -> Option<u32> {
        (100 * self.hits).checked_div(self.hits + self.escapes)
    }

    /// The mean time from a saucer's appearing to its being hit, or `None` if none was hit.
    pub fn mean_seconds(&self) -> Option<f64> {
        self.steps.checked_div(self.hits).map(seconds)
    }

    fn count(&mut self, saucer: &Saucer, fate: Fate) {
        match fate {
            Fate::Hit => {
                self.hits += 1;
                self.steps += saucer.age;
            }
            Fate::Escaped => self.escapes += 1,
        }
    }
}

/// How a saucer's flight ended.
#[derive(Clone, Copy)]
enum Fate {
    Hit,
    Escaped,
}

/// Where a shot landed, relative to the saucer that it was aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The offset from the saucer's centre, in its widths, as if it flew to the right.
    pub offset: Point,
    /// Whether it brought the saucer down.
    pub is_hit: bool,
}

/// The [`Shot::offset`] of a shot at a saucer.
fn offset_from(saucer: &Saucer, shot: Point) -> Point {
    let mut offset = (shot - saucer.body.position) * (1.0 / saucer.width());
    offset.x *= saucer.body.velocity.x.signum();
    offset
}

/// Figures about a player's shooting, summed over some of their replays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marksmanship {
    /// How many replays have been added.
    pub games: usize,
    /// The plain saucers of each colour, in the order of `Colour::ALL`.
    pub by_colour: [Hits; 5],
    /// The saucers of each round of Classic.
    by_round: Vec<Hits>,
    /// Every shot that brought a saucer down, and every miss that was aimed at one.
    pub shots: Vec<Shot>,
}

impl Marksmanship {
    /// Plays a replay to its end, and adds what happens in it.
    pub fn add(&mut self, mut playback: Playback) {
        self.games += 1;
        let rounds = playback.scene().rules().rounds as usize;
        if self.by_round.len() < rounds {
            self.by_round.resize(rounds, Hits::default());
        }

        // The round is noted at each launch: by a round's last event, the referee is in the next.
        let mut round_index = None;
        while !playback.is_over() {
            playback.advance(|event, scene| match event {
                SceneEvent::Launched => round_index = Some(scene.referee().round() as usize - 1),
                SceneEvent::Hit { saucer, shot, .. } => {
                    self.add_saucer(&saucer, Fate::Hit, round_index);
                    if let Some(shot) = shot {
                        self.shots.push(Shot { offset: offset_from(&saucer, shot), is_hit: true });
                    }
                }
                SceneEvent::Escaped { saucer, .. } => {
                    self.add_saucer(&saucer, Fate::Escaped, round_index);
                }
                SceneEvent::Missed { shot } => self.add_miss(scene, shot),
                SceneEvent::Dented { .. }
                | SceneEvent::Deflected { .. }
                | SceneEvent::Raided { .. }
                | SceneEvent::Rewarded { .. }
                | SceneEvent::Left { .. }
                | SceneEvent::WaveBegan
                | SceneEvent::TrialEnded => (),
            });
        }
    }

    /// The round with the lowest percentage of hits, and that percentage. `None` if no saucer of any
    /// round escaped.
    pub fn weakest_round(&self) -> Option<(u32, u32)> {
        (1..)
            .zip(&self.by_round)
            .filter_map(|(round, hits)| Some((round, hits.percentage()?)))
            .filter(|&(_, percentage)| percentage < 100)
            .min_by_key(|&(_, percentage)| percentage)
    }

    /// The side on which most misses land. `None` while they are too few to tell.
    pub fn bias(&self) -> Option<Bias> {
        let misses: Vec<_> = self.shots.iter().filter(|shot| !shot.is_hit).collect();
        if misses.len() < FEWEST_MISSES_FOR_BIAS {
            return None;
        }

        let percentage = |is_on_side: fn(Point) -> bool| {
            100 * misses.iter().filter(|miss| is_on_side(miss.offset)).count() / misses.len()
        };
        let sides = [
            (Bias::Behind, percentage(|offset| offset.x < 0.0)),
            (Bias::Ahead, percentage(|offset| offset.x > 0.0)),
            (Bias::High, percentage(|offset| offset.y < 0.0)),
            (Bias::Low, percentage(|offset| offset.y > 0.0)),
        ];

        let (side, greatest) = sides.into_iter().max_by_key(|&(_, percentage)| percentage)?;
        if greatest >= BIAS_PERCENTAGE { Some(side) } else { Some(Bias::Even) }
    }

    /// Counts a plain saucer under its colour, and under its round if it has one.
    fn add_saucer(&mut self, saucer: &Saucer, fate: Fate, round_index: Option<usize>) {
        if saucer.kind != Kind::Plain {
            return;
        }
        self.by_colour[saucer.colour as usize].count(saucer, fate);

        if let Some(index) = round_index
            && let Some(round) = self.by_round.get_mut(index)
        {
            round.count(saucer, fate);
        }
    }

    /// Takes a miss to be aimed at the nearest saucer, if any is near enough.
    fn add_miss(&mut self, scene: &Scene, shot: Point) {
        let nearest = scene
            .saucers()
            .iter()
            .map(|saucer| offset_from(saucer, shot))
            .filter(|offset| offset.length() < AIMED_WITHIN)
            .min_by(|one, other| one.length().total_cmp(&other.length()));

        if let Some(offset) = nearest {
            self.shots.push(Shot { offset, is_hit: false });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::player::SimulatedPlayer;
    use crate::games::ufo::ruleset::CLASSIC;
    use crate::games::ufo::settings::{Difficulty, Settings};
    use crate::games::ufo::target::Colour;

    fn hard_game(player: SimulatedPlayer) -> Scene {
        let settings = Settings { difficulty: Difficulty::Hard, ..Settings::default() };
        player.play(&CLASSIC, settings, 1)
    }

    fn marksmanship_in(scene: &Scene) -> Marksmanship {
        let mut marksmanship = Marksmanship::default();
        marksmanship.add(Playback::new(scene.replay()).unwrap());
        marksmanship
    }

    /// Shots at one height, which fall behind and ahead of the saucer in turn.
    fn shots_at(y: f64, count: usize, is_hit: bool) -> impl Iterator<Item = Shot> {
        let sides = [-0.5, 0.5].into_iter().cycle();
        sides.take(count).map(move |x| Shot { offset: Point { x, y }, is_hit })
    }

    #[test]
    fn its_counts_are_the_referees() {
        let scene = hard_game(SimulatedPlayer::Fitts(3.7));
        let found = marksmanship_in(&scene);

        let hits: u32 = found.by_colour.iter().map(|colour| colour.hits).sum();
        assert_eq!(hits, scene.referee().total().hits);
        for (round, tally) in found.by_round.iter().zip(scene.referee().finished_rounds()) {
            assert_eq!(round.hits, tally.hits);
            assert_eq!(round.escapes, tally.escapes);
        }

        let (weakest_round, _) = found.weakest_round().unwrap();
        assert!(weakest_round > 5);
        let percentage = |colour: Colour| found.by_colour[colour as usize].percentage();
        assert!(percentage(Colour::Red) > percentage(Colour::Purple));
    }

    #[test]
    fn a_bias_needs_enough_misses_on_one_side_whatever_the_hits_are() {
        let bias = |high_misses, low_misses| {
            let mut found = Marksmanship::default();
            found.shots.extend(shots_at(-0.6, high_misses, false));
            found.shots.extend(shots_at(0.6, low_misses, false));
            found.shots.extend(shots_at(0.1, 500, true));
            found.bias()
        };

        assert_eq!(bias(20, 0), None);
        assert_eq!(bias(36, 4), Some(Bias::High));
        assert_eq!(bias(4, 36), Some(Bias::Low));
        assert_eq!(bias(22, 18), Some(Bias::Even));
    }

    #[test]
    fn a_perfect_player_hits_every_centre_at_once() {
        let found = marksmanship_in(&hard_game(SimulatedPlayer::Perfect));

        assert_eq!(found.shots.len(), 550);
        assert_eq!(found.weakest_round(), None);
        assert_eq!(found.by_colour[Colour::Blue as usize].mean_seconds(), Some(0.0));
        assert!(found.shots.iter().all(|shot| shot.offset.length() < 0.02));
    }
}
