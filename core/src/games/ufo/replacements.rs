//! How the ruler picks the saucers that keep a sky full.
//!
//! Only the seed, the wave and the number of earlier arrivals decide one. So two players get the same
//! saucers in the same order, and the quicker gets more of them.

use super::arena::Arena;
use super::field::{Point, point};
use super::formation::{REFILL_STREAMS, SPECIAL_EVERY};
use super::ruler::Ruler;
use super::saucer::Saucer;
use super::settings::Difficulty;
use super::target::Kind;
use crate::games::random::Random;

/// Where a bomb's escort flies around it, in shares of the room.
const ESCORT: [Point; 3] = [point(-0.12, 0.14), point(0.12, 0.14), point(0.0, -0.22)];

impl Ruler {
    /// What comes after `sent` arrivals in a wave: a saucer, and whatever comes along with it.
    pub fn next_saucers(&self, arena: &Arena, number: u32, sent: u32) -> Vec<Saucer> {
        let stream = REFILL_STREAMS + (u64::from(number) << 16) + u64::from(sent);
        let mut random = Random::new(self.seed, stream);
        if arena.is_finale(number) {
            return vec![self.mothership(arena, number, random.chance(0.5))];
        }

        let wave = self.plan(arena, number);
        let flight = arena.flight(number);
        let path = wave.formation.scattered_path(&mut random);
        let saucer = |kind, path| self.saucer(arena, wave.colour, kind, path, flight);

        let kind = if sent % SPECIAL_EVERY == 1 { wave.special } else { Kind::Plain };
        match kind {
            Kind::Balloon if arena.difficulty == Difficulty::Gentle => {
                vec![saucer(Kind::Plain, path)]
            }
            Kind::Balloon => {
                vec![self.balloon(arena, 2 * flight, &mut random), saucer(Kind::Plain, path)]
            }
            Kind::Bomb => {
                let mut saucers = vec![saucer(Kind::Bomb, path)];
                saucers.extend(ESCORT.map(|offset| saucer(Kind::Plain, path.moved(offset))));
                saucers
            }
            _ => vec![saucer(kind, path)],
        }
    }
}
