//! What a scene does while waves fly: their arrival, and what each kind of target does when it is hit.

use super::field::{Point, seconds};
use super::motion::MotionKind;
use super::saucer::Saucer;
use super::scene::{Assault, Scene, SceneEvent};
use super::target::Kind;
use crate::games::random::Random;

impl Scene {
    /// Whether the saucers stand still in this step, as they do in every other while time is slowed.
    pub(super) fn is_held(&self, step: u32) -> bool {
        step <= self.slowed_until && step % 2 == 1
    }

    pub fn is_slowed(&self) -> bool {
        self.step() < self.slowed_until
    }

    /// How long the saucers would fly in the `time` since the last step, if they moved smoothly.
    pub fn flight_time(&self, time: f64) -> f64 {
        if self.is_slowed() { (time + seconds(self.step() % 2)) / 2.0 } else { time }
    }

    pub(super) fn advance_waves(&mut self, mut assault: Assault) {
        let (arena, step, wave) = (assault.arena, self.step(), self.referee.trials());
        if step == assault.since + arena.wave_length(wave) && step < arena.last_step() {
            self.referee.end_trial();
            assault.since = step;
            self.coming = self.ruler.wave(&arena, wave + 1);
            self.events.push(SceneEvent::WaveBegan);
        }
        let due = self.coming.iter().take_while(|(due, _)| assault.since + due <= step).count();
        self.coming.drain(..due).for_each(|(_, saucer)| self.factory.launch(saucer));
        assault.lull =
            if self.saucers().iter().any(Saucer::is_enemy) { 0 } else { assault.lull + 1 };
        if assault.lull >= arena.waves.lull {
            self.factory.launch(self.ruler.stray(&arena, wave, step));
            assault.lull = 0;
        }
        self.assault = Some(assault);
        if step == arena.last_step() || self.referee.lives() == Some(0) {
            self.end_waves();
        }
    }

    /// What is still flying gets away, at no cost.
    fn end_waves(&mut self) {
        while !self.saucers().is_empty() {
            let saucer = self.factory.recycle(0);
            self.events.push(SceneEvent::Left { saucer });
        }
        self.referee.end_game();
        self.end_trial();
    }

    /// A shot or a blast has reached one of the saucers.
    pub(super) fn strike(&mut self, index: usize, shot: Point) {
        if self.saucers()[index].armour > 0 {
            return self.dent(index, shot);
        }
        let saucer = self.factory.recycle(index);
        let points = self.referee.hit(&saucer);
        self.events.push(SceneEvent::Hit { saucer, shot, points });
        let Some(Assault { arena, .. }) = self.assault else { return };
        let at = saucer.body.position;
        match saucer.kind {
            Kind::Clock => self.slowed_until = self.step() + arena.waves.slowed,
            Kind::Splitter => {
                for side in [-0.2, 0.2] {
                    let to = Point { x: (at.x / arena.width() + side).clamp(0.0, 1.0), y: 0.15 };
                    let course = self.ruler.redirect(&arena, &saucer, to, saucer.flight);
                    let mut half =
                        Saucer::new(self.rules(), saucer.colour, &course, MotionKind::Kinematic);
                    half.size = saucer.size * arena.waves.half_size;
                    self.factory.launch(half);
                }
            }
            Kind::Bomb => {
                let is_caught = |it: &Saucer| {
                    it.kind == Kind::Plain && (it.body.position - at).length() <= arena.waves.blast
                };
                while let Some(caught) = self.saucers().iter().position(is_caught) {
                    self.strike(caught, self.saucers()[caught].body.position);
                }
            }
            _ => (),
        }
    }

    fn dent(&mut self, index: usize, shot: Point) {
        let (mut saucer, points) =
            (self.saucers()[index], self.referee.dent(self.saucers()[index].colour));
        self.events.push(SceneEvent::Dented { saucer, shot, points });
        saucer.armour -= 1;
        if saucer.kind == Kind::Shielded {
            saucer.kind = Kind::Plain;
        } else if let Some(Assault { arena, .. }) = self.assault {
            let mut random = Random::new(self.ruler.seed, u64::MAX - 1 - u64::from(saucer.armour));
            let far_side = if saucer.body.position.x < arena.width() / 2.0 { 0.75 } else { 0.0 };
            let to = Point { x: far_side + 0.25 * random.unit(), y: random.unit() };
            saucer.dash(&self.ruler.redirect(&arena, &saucer, to, arena.waves.dash));
        }
        self.factory.flying_mut()[index] = saucer;
    }
}
