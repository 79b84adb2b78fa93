//! How the ruler lays out a wave. Only the seed and the wave's number decide it.

use super::field::{FIELD, Point, SKY_TOP, seconds};
use super::motion::{Course, MotionKind};
use super::ruler::Ruler;
use super::saucer::Saucer;
use super::settings::{Difficulty, Mode};
use super::target::{Colour, Kind};
use super::waves::{Formation, Wave, Waves};
use crate::games::random::Random;

/// The cosine and the sine of the turn from one saucer of a spiral to the next.
const TURN: Point = Point { x: 0.8, y: 0.6 };
/// The seed's streams from here on order the acts and place the strays. Those below are the waves'.
const ACTS: u64 = 1 << 32;
const STRAYS: u64 = 2 << 32;

/// What a game of waves is played with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arena {
    pub waves: &'static Waves,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Two players side by side have half of the playfield's width each.
    pub is_half: bool,
}

impl Arena {
    pub fn width(&self) -> f64 {
        if self.is_half { FIELD.x / 2.0 } else { FIELD.x }
    }

    /// The step at which the game ends, at the latest.
    pub fn last_step(&self) -> u32 {
        if self.mode == Mode::Rush { self.waves.rush } else { self.waves.endless }
    }

    fn is_finale(&self, number: u32) -> bool {
        match self.mode {
            Mode::Rush => number as usize == self.waves.acts.as_flattened().len(),
            _ => (number + 1).is_multiple_of(self.waves.finale_every),
        }
    }

    pub fn wave_length(&self, number: u32) -> u32 {
        self.waves.length * if self.is_finale(number) { self.waves.finale_waves } else { 1 }
    }

    fn flight(&self, number: u32) -> u32 {
        let (first, more) = self.waves.endless_speed;
        let speed = if self.mode == Mode::Rush { 1.0 } else { first + more * f64::from(number) };
        (f64::from(self.waves.flight) * self.waves.flights[self.difficulty as usize] / speed) as u32
    }
}

/// A flight in shares of the room that a saucer has, from the top left. With an `arch` it is thrown
/// that high, and comes down to where it began.
struct Path {
    from: Point,
    to: Point,
    arch: f64,
}

fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

fn line(from: Point, to: Point) -> Path {
    Path { from, to, arch: 0.0 }
}

fn throw(from: f64, to: f64, arch: f64) -> Path {
    Path { from: point(from, 0.9), to: point(to, 0.9), arch }
}

impl Ruler {
    /// A wave's saucers, each with the step of the wave at which it appears, in that order.
    pub fn wave(&self, arena: &Arena, number: u32) -> Vec<(u32, Saucer)> {
        let (waves, mut random) = (arena.waves, Random::new(self.seed, number.into()));
        let is_finale = arena.is_finale(number);
        let Wave(formation, colour, special, count) = self.plan(arena, number);
        let count = ((count * waves.counts[arena.difficulty as usize] + 0.5) as u32).max(2);
        let spread = match formation {
            _ if is_finale => {
                arena.wave_length(number) - arena.flight(number).min(2 * waves.length) - waves.lull
            }
            Formation::Swarm => waves.spread / 3,
            _ => waves.spread,
        };
        let (is_mirrored, shape) = (random.chance(0.5), random.unit());
        let mirror = |at: Point| if is_mirrored { point(1.0 - at.x, at.y) } else { at };
        let mut launches = Vec::new();
        for index in 0..count {
            let is_special =
                if formation == Formation::Swarm { index == 0 } else { index % 4 == 1 };
            let kind = if is_special { special } else { Kind::Plain };
            let Path { from, to, arch } = path(formation, index, count, shape, &mut random);
            let (path, due) = (
                Path { from: mirror(from), to: mirror(to), arch },
                waves.lull / 2 + spread * index / count,
            );
            if kind == Kind::Balloon && arena.difficulty != Difficulty::Gentle {
                let across = random.between(0.2, 0.8);
                let rise = line(point(across, 1.0), point(across + 0.05, 0.0));
                launches.push((
                    due,
                    self.saucer(arena, Colour::Green, kind, &rise, 2 * arena.flight(number)),
                ));
            }
            let kind = if kind == Kind::Balloon { Kind::Plain } else { kind };
            launches.push((due, self.saucer(arena, colour, kind, &path, arena.flight(number))));
        }
        if is_finale {
            let (path, flight) = (
                line(mirror(point(0.2, 0.2)), mirror(point(0.8, 0.4))),
                arena.wave_length(number) - waves.lull,
            );
            launches.insert(
                0,
                (waves.lull / 2, self.saucer(arena, Colour::Red, Kind::Mothership, &path, flight)),
            );
        }
        launches
    }

    /// A lone saucer for an empty sky.
    pub fn stray(&self, arena: &Arena, wave: u32, step: u32) -> Saucer {
        let mut random = Random::new(self.seed, STRAYS + u64::from(step));
        let from = random.between(0.25, 0.75);
        let path = throw(from, 1.0 - from, random.between(0.3, 0.6));
        self.saucer(arena, Colour::Red, Kind::Plain, &path, arena.flight(wave))
    }

    /// A saucer that leaves `at` for the rest of `steps`, toward a place given in shares of its room.
    pub fn redirect(&self, arena: &Arena, saucer: &Saucer, to: Point, steps: u32) -> Course {
        let (corner, room) = self.room(arena, saucer);
        let (from, to) = (saucer.body.position, corner + point(to.x * room.x, to.y * room.y));
        Course {
            from,
            travel: to.x - from.x,
            rise: from.y - to.y,
            steps: steps.max(1),
            gravity: 0.0,
        }
    }

    /// Endless goes through Rush's acts in order, and then draws from all but the first.
    fn plan(&self, arena: &Arena, number: u32) -> Wave {
        let (acts, index) = (&arena.waves.acts, number as usize);
        let mut random = Random::new(self.seed, ACTS + index as u64 / 3);
        let mut act =
            acts.get(index / 3).copied().unwrap_or_else(|| acts[1 + random.below(acts.len() - 1)]);
        if index >= 3 {
            random.shuffle(&mut act);
        }
        let Wave(formation, colour, special, count) = act[index % 3];
        let (first, more) = arena.waves.endless_count;
        let count = if arena.mode == Mode::Rush { count } else { first + more * f64::from(number) };
        match arena.is_finale(number) {
            true if arena.mode == Mode::Rush => {
                Wave(Formation::Crossing, Colour::Blue, Kind::Plain, 10.0)
            }
            true => Wave(Formation::Crossing, Colour::Blue, Kind::Plain, count),
            false => Wave(formation, colour, special, count),
        }
    }

    fn saucer(&self, arena: &Arena, colour: Colour, kind: Kind, path: &Path, steps: u32) -> Saucer {
        let waves = arena.waves;
        let (size, armour) = match kind {
            Kind::Plain => (1.0, 0),
            Kind::Shielded => (1.0, 1),
            Kind::Mothership => {
                (waves.mothership_size, waves.mothership_hits[arena.difficulty as usize] - 1)
            }
            _ => (waves.special_size, 0),
        };
        let mut course =
            Course { from: Point::default(), travel: 0.0, rise: 0.0, steps, gravity: 0.0 };
        let motion = if path.arch > 0.0 { MotionKind::Physics } else { MotionKind::Kinematic };
        let mut saucer = Saucer::new(self.rules, colour, &course, motion);
        (saucer.kind, saucer.armour) = (kind, armour);
        // A mothership is large enough already.
        saucer.size = size
            * if kind == Kind::Mothership { 1.0 } else { waves.sizes[arena.difficulty as usize] };

        let (corner, room) = self.room(arena, &saucer);
        saucer.body.position = corner + point(path.from.x * room.x, path.from.y * room.y);
        course = self.redirect(arena, &saucer, path.to, steps);
        if path.arch > 0.0 {
            course.rise = path.arch * room.y;
            course.gravity = 8.0 * course.rise / (seconds(steps) * seconds(steps));
        }
        saucer.body = motion.adapter().launch(&course);
        saucer
    }

    /// The corner and the size of the area in which a saucer's centre keeps all of it in reach.
    fn room(&self, arena: &Arena, saucer: &Saucer) -> (Point, Point) {
        let edge = saucer.reach() + point(self.rules.margin, self.rules.margin);
        (edge + point(0.0, SKY_TOP), point(arena.width(), FIELD.y - SKY_TOP) - edge * 2.0)
    }
}

/// `shape` is the same for a whole wave.
fn path(formation: Formation, index: u32, count: u32, shape: f64, random: &mut Random) -> Path {
    let along = f64::from(index) / f64::from(count - 1);
    match formation {
        Formation::Arc => throw(0.0, 0.9, 0.55 + 0.3 * shape),
        Formation::Fountain => throw(0.1 + 0.8 * along, 0.2 + 0.6 * along, 0.6 + 0.25 * shape),
        Formation::Crossing => {
            let side = f64::from(index % 2);
            line(point(0.15 + 0.7 * side, 0.7 + 0.2 * shape), point(0.9 - 0.8 * side, 0.3 * shape))
        }
        Formation::Spiral => {
            let turns = index + (shape * 10.0) as u32;
            let ray = (0..turns).fold(point(0.48, 0.0), |at, _| {
                point(at.x * TURN.x - at.y * TURN.y, at.x * TURN.y + at.y * TURN.x)
            });
            line(point(0.5, 0.5) + ray * 0.15, point(0.5, 0.5) + ray)
        }
        Formation::Swarm => {
            let offset = if index == 0 {
                Point::default()
            } else {
                point(random.between(-0.2, 0.2), random.between(-0.3, 0.3))
            };
            line(
                point(0.25, 0.35 + 0.3 * shape) + offset,
                point(0.7, 0.65 - 0.3 * shape) + offset * 1.1,
            )
        }
    }
}
