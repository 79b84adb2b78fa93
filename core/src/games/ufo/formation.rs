//! How the ruler lays out a wave. Within one arena, only the seed and the wave's number decide it.

use super::arena::Arena;
use super::field::{FIELD, Point, SKY_TOP, point, seconds};
use super::motion::{Course, MotionKind};
use super::path::Path;
use super::ruler::Ruler;
use super::saucer::Saucer;
use super::settings::Difficulty;
use super::target::{Colour, Kind};
use super::waves::{Formation, WAVES_PER_ACT, Wave};
use crate::games::random::Random;

/// The first of the seed's streams that order the acts. Those below it lay out one wave each.
const ACT_STREAMS: u64 = 1 << 32;
/// The first of the seed's streams that place the strays, one for each step.
const STRAY_STREAMS: u64 = 2 << 32;
/// The first of the seed's streams that place the saucers of a sky that is kept full.
pub(super) const REFILL_STREAMS: u64 = 3 << 32;
/// The seed's streams that steer a mothership count down from this one, by its armour.
const DASH_STREAMS: u64 = u64::MAX - 1;

const FEWEST_IN_A_WAVE: u32 = 2;
/// Outside a swarm, one saucer in this many is special, beginning with the second.
pub(super) const SPECIAL_EVERY: u32 = 4;

/// A saucer of a wave, and when it appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Arrival {
    /// The steps from the start of the wave.
    pub delay: u32,
    pub saucer: Saucer,
}

/// The area in which a saucer's centre keeps all of its hit area in the sky.
struct Room {
    top_left: Point,
    size: Point,
}

impl Room {
    /// The place on the playfield for one that is given in shares of the room.
    fn place(&self, shares: Point) -> Point {
        self.top_left + point(shares.x * self.size.x, shares.y * self.size.y)
    }
}

impl Ruler {
    /// A wave's saucers, in the order in which they appear. `number` counts from 0.
    pub fn wave(&self, arena: &Arena, number: u32) -> Vec<Arrival> {
        let wave = self.plan(arena, number);
        let count = ((wave.count * arena.tier().count_scale + 0.5) as u32).max(FEWEST_IN_A_WAVE);
        let flight = arena.flight(number);
        let first_delay = arena.waves.lull / 2;
        let spread = spread(arena, number, wave.formation);

        let mut random = Random::new(self.seed, number.into());
        let is_mirrored = random.chance(0.5);
        let shape = random.unit();
        let orient = |path: Path| if is_mirrored { path.mirrored() } else { path };

        let mut arrivals = Vec::new();
        if arena.is_finale(number) {
            let saucer = self.mothership(arena, number, is_mirrored);
            arrivals.push(Arrival { delay: first_delay, saucer });
        }

        for index in 0..count {
            let delay = first_delay + spread * index / count;
            let path = orient(wave.formation.path(index, count, shape, &mut random));
            let mut kind = kind_of_member(&wave, index);

            // A balloon takes no place in the formation. It rises as a plain saucer appears.
            if kind == Kind::Balloon {
                kind = Kind::Plain;
                if arena.difficulty != Difficulty::Gentle {
                    let saucer = self.balloon(arena, 2 * flight, &mut random);
                    arrivals.push(Arrival { delay, saucer });
                }
            }

            let saucer = self.saucer(arena, wave.colour, kind, path, flight);
            arrivals.push(Arrival { delay, saucer });
        }
        arrivals
    }

    /// The mothership of a finale. It stays until just before that ends.
    pub fn mothership(&self, arena: &Arena, wave: u32, is_mirrored: bool) -> Saucer {
        let path = Path::line(point(0.2, 0.2), point(0.8, 0.4));
        let path = if is_mirrored { path.mirrored() } else { path };
        let stay = arena.wave_length(wave) - arena.waves.lull;
        self.saucer(arena, Colour::Red, Kind::Mothership, path, stay)
    }

    /// A lone saucer for an empty sky.
    pub fn stray(&self, arena: &Arena, wave: u32, step: u32) -> Saucer {
        let mut random = Random::new(self.seed, STRAY_STREAMS + u64::from(step));
        let from_x = random.between(0.25, 0.75);
        let arch = random.between(0.3, 0.6);

        let path = Path::throw(from_x, 1.0 - from_x, arch);
        self.saucer(arena, Colour::Red, Kind::Plain, path, arena.flight(wave))
    }

    /// The two small saucers that a splitter becomes. They climb, one to each side.
    pub fn halves(&self, arena: &Arena, splitter: &Saucer) -> [Saucer; 2] {
        let from_x = splitter.body.position.x / arena.width();

        [-0.2, 0.2].map(|sideways| {
            let to = point((from_x + sideways).clamp(0.0, 1.0), 0.15);
            let course = self.straight_course(arena, splitter, to, splitter.flight);
            let mut half = Saucer::new(self.rules, splitter.colour, &course, MotionKind::Kinematic);
            half.scale = splitter.scale * arena.waves.half_scale;
            half
        })
    }

    /// The course on which a mothership flees from a hit, to the furthest quarter of the sky.
    pub fn dash(&self, arena: &Arena, mothership: &Saucer) -> Course {
        let is_on_left = mothership.body.position.x < arena.width() / 2.0;
        let far_quarter = if is_on_left { 0.75 } else { 0.0 };

        let mut random = Random::new(self.seed, DASH_STREAMS - u64::from(mothership.armour));
        let to = point(far_quarter + 0.25 * random.unit(), random.unit());
        self.straight_course(arena, mothership, to, arena.waves.dash)
    }

    /// What a wave is made of.
    pub fn plan(&self, arena: &Arena, number: u32) -> Wave {
        let mut wave = if arena.is_finale(number) {
            arena.waves.finale
        } else {
            let act = self.act(arena, number as usize / WAVES_PER_ACT);
            act[number as usize % WAVES_PER_ACT]
        };
        if !arena.is_rush() {
            wave.count = arena.waves.endless_count.at(number);
        }
        wave
    }

    /// An act's waves, in the order in which they come.
    ///
    /// Endless goes through Rush's acts in order, and then draws from all but the first.
    fn act(&self, arena: &Arena, index: usize) -> [Wave; WAVES_PER_ACT] {
        let acts = &arena.waves.acts;
        let mut random = Random::new(self.seed, ACT_STREAMS + index as u64);

        let mut act = match acts.get(index) {
            Some(&act) => act,
            None => acts[1 + random.below(acts.len() - 1)],
        };
        if index > 0 {
            random.shuffle(&mut act);
        }
        act
    }

    /// A balloon that rises from the bottom to the top in `steps`.
    pub fn balloon(&self, arena: &Arena, steps: u32, random: &mut Random) -> Saucer {
        let x = random.between(0.2, 0.8);
        let path = Path::line(point(x, 1.0), point(x + 0.05, 0.0));
        self.saucer(arena, Colour::Green, Kind::Balloon, path, steps)
    }

    /// A saucer at the start of a path, which it flies in `steps`.
    pub fn saucer(
        &self,
        arena: &Arena,
        colour: Colour,
        kind: Kind,
        path: Path,
        steps: u32,
    ) -> Saucer {
        let motion = if path.is_thrown() { MotionKind::Physics } else { MotionKind::Kinematic };

        // Its course depends on its room, and so on its size. Until that is set, it stands still.
        let still = Course::still(Point::default(), steps);
        let mut saucer = Saucer::new(self.rules, colour, &still, motion);
        saucer.kind = kind;
        saucer.armour = armour(arena, kind);
        saucer.scale = scale(arena, kind);

        let room = self.room(arena, &saucer);
        saucer.body.position = room.place(path.from);
        let mut course = self.straight_course(arena, &saucer, path.to, steps);
        if path.is_thrown() {
            course.rise = path.arch * room.size.y;
            // This gravity brings it back to its starting height just as its flight ends.
            course.gravity = 8.0 * course.rise / (seconds(steps) * seconds(steps));
        }

        saucer.body = motion.adapter().launch(&course);
        saucer
    }

    /// The course from where a saucer is to a place that is given in shares of its room.
    fn straight_course(&self, arena: &Arena, saucer: &Saucer, to: Point, steps: u32) -> Course {
        let from = saucer.body.position;
        let to = self.room(arena, saucer).place(to);
        Course {
            from,
            travel: to.x - from.x,
            rise: from.y - to.y,
            steps: steps.max(1),
            gravity: 0.0,
        }
    }

    fn room(&self, arena: &Arena, saucer: &Saucer) -> Room {
        let sky = point(arena.width(), FIELD.y - SKY_TOP);
        let inset = saucer.reach() + point(self.rules.margin, self.rules.margin);
        Room { top_left: inset + point(0.0, SKY_TOP), size: sky - inset * 2.0 }
    }
}

/// The steps over which a wave's saucers appear.
fn spread(arena: &Arena, number: u32, formation: Formation) -> u32 {
    let waves = arena.waves;
    if arena.is_finale(number) {
        // They keep coming for as long as the last of them still has time to fly.
        let last_flight = arena.flight(number).min(2 * waves.length);
        arena.wave_length(number) - last_flight - waves.lull
    } else if formation == Formation::Swarm {
        waves.spread / 3
    } else {
        waves.spread
    }
}

/// The kind of a wave's `index`th member. In a swarm, only the leader is special.
fn kind_of_member(wave: &Wave, index: u32) -> Kind {
    let is_special =
        if wave.formation == Formation::Swarm { index == 0 } else { index % SPECIAL_EVERY == 1 };
    if is_special { wave.special } else { Kind::Plain }
}

/// The hits that a new saucer can take and still fly.
fn armour(arena: &Arena, kind: Kind) -> u32 {
    match kind {
        Kind::Plain | Kind::Splitter | Kind::Bomb | Kind::Clock | Kind::Balloon | Kind::Airship => {
            0
        }
        Kind::Shielded => 1,
        Kind::Mothership => arena.tier().mothership_hits - 1,
    }
}

/// A new saucer's size, where its colour's usual size is 1.
fn scale(arena: &Arena, kind: Kind) -> f64 {
    match kind {
        Kind::Plain | Kind::Shielded => arena.tier().size_scale,
        Kind::Splitter | Kind::Bomb | Kind::Clock | Kind::Balloon | Kind::Airship => {
            arena.waves.special_scale * arena.tier().size_scale
        }
        // It is large enough for every difficulty.
        Kind::Mothership => arena.waves.mothership_scale,
    }
}
