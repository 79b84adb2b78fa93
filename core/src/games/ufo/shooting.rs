//! The part of a scene that fires the gun, and decides what a hit does to each kind of target.

use super::event::SceneEvent;
use super::field::Point;
use super::replay::Input;
use super::saucer::Saucer;
use super::scene::{Assault, Phase, Scene, Volley};
use super::settings::Difficulty;
use super::target::Kind;

impl Scene {
    /// Takes a tap or a click. It is a shot during a trial, and otherwise launches the next one.
    ///
    /// A press just after a trial is taken for a late shot, and does nothing.
    pub fn press(&mut self, at: Point) {
        if self.in_trial() {
            self.shoot(at);
        } else if self.has_waited(self.rules.late_shot) {
            self.launch();
        }
    }

    /// The step from which the gun fires again, or `None` if it isn't reloading.
    pub(super) fn reloading_until(&self) -> Option<u32> {
        let volley = self.volley?;
        let ready = volley.ends + self.rules.reload;
        if volley.needs_reload && self.step < ready { Some(ready) } else { None }
    }

    /// Fires at a place if the gun can, and returns whether it did.
    pub(super) fn shoot(&mut self, at: Point) -> bool {
        let Some(mut volley) = self.volley_for_shot() else { return false };

        // A replay holds whole units, so the shot is rounded before it is judged.
        let x = at.x.round() as i16;
        let y = at.y.round() as i16;
        let shot = Point { x: x.into(), y: y.into() };
        self.inputs.push(Input::Shot(self.step, x, y));

        if let Some(index) = self.target_under(shot) {
            self.strike(index, shot);
        } else {
            volley.needs_reload = self.settings.difficulty != Difficulty::Gentle;
            self.referee.miss();
            self.events.push(SceneEvent::Missed { shot });
        }

        self.volley = Some(volley);
        self.end_trial_if_empty();
        true
    }

    /// The volley that a shot would now join or begin, or `None` if the gun can't fire.
    fn volley_for_shot(&self) -> Option<Volley> {
        let Phase::Trial { since, .. } = self.phase else { return None };

        // Fingers that land together with the one that launched the trial don't shoot.
        if self.step <= since + self.rules.volley {
            return None;
        }
        if let Some(volley) = self.volley
            && self.step <= volley.ends
        {
            return Some(volley);
        }
        if self.reloading_until().is_some() {
            return None;
        }
        Some(Volley { ends: self.step + self.rules.volley, needs_reload: false })
    }

    /// The index of the nearest saucer under a shot. A balloon is hit only if nothing else is.
    fn target_under(&self, shot: Point) -> Option<usize> {
        let saucers = self.saucers();
        let enemy = saucers.iter().rposition(|saucer| saucer.is_enemy() && saucer.is_under(shot));
        enemy.or_else(|| saucers.iter().rposition(|saucer| saucer.is_under(shot)))
    }

    /// Deals with a shot or a blast that has reached one of the saucers.
    fn strike(&mut self, index: usize, shot: Point) {
        if self.saucers()[index].armour > 0 {
            self.dent(index, shot);
        } else {
            self.bring_down(index, shot);
        }
    }

    fn dent(&mut self, index: usize, shot: Point) {
        let saucer = &mut self.factory.flying_mut()[index];
        let points = self.referee.dent(saucer.colour);
        self.events.push(SceneEvent::Dented { saucer: *saucer, shot, points });

        saucer.armour -= 1;
        if saucer.kind == Kind::Shielded {
            saucer.kind = Kind::Plain;
        } else if let Some(Assault { arena, .. }) = &self.assault {
            let course = self.ruler.dash(arena, saucer);
            saucer.dash(&course);
        }
    }

    fn bring_down(&mut self, index: usize, shot: Point) {
        let saucer = self.factory.recycle(index);
        let points = self.referee.hit(&saucer);
        self.events.push(SceneEvent::Hit { saucer, shot, points });

        let Some(Assault { arena, .. }) = self.assault else { return };
        match saucer.kind {
            Kind::Clock => self.slowed_until = self.step + arena.waves.slow_time,
            Kind::Splitter => {
                for half in self.ruler.halves(&arena, &saucer) {
                    self.factory.launch(half);
                }
            }
            Kind::Bomb => self.blast(saucer.body.position, arena.waves.blast_radius),
            Kind::Plain | Kind::Shielded | Kind::Balloon | Kind::Mothership => (),
        }
    }

    /// Strikes every plain saucer within `radius` of `centre`.
    fn blast(&mut self, centre: Point, radius: f64) {
        let is_caught = |saucer: &Saucer| {
            saucer.kind == Kind::Plain && (saucer.body.position - centre).length() <= radius
        };
        while let Some(index) = self.saucers().iter().position(is_caught) {
            self.strike(index, self.saucers()[index].body.position);
        }
    }
}
