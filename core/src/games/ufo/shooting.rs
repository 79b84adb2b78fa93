//! The part of a scene that fires the gun, and decides what a hit does to each kind of target.

use super::event::SceneEvent;
use super::field::{FIELD, Point};
use super::judgement::Award;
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

    /// The step from which the first gun fires again, or `None` if it isn't reloading.
    pub(super) fn reloading_until(&self) -> Option<u32> {
        self.reload_ends(self.volleys[0]?)
    }

    /// The step at which the reload after a volley ends, or `None` if there is none or it has ended.
    fn reload_ends(&self, volley: Volley) -> Option<u32> {
        let ready = volley.ends + self.rules.reload;
        if volley.needs_reload && self.step < ready { Some(ready) } else { None }
    }

    /// Fires at a place if the gun can, and returns whether it did.
    pub(super) fn shoot(&mut self, at: Point) -> bool {
        // A replay holds whole units, so the shot is rounded before it is judged.
        let x = at.x.round() as i16;
        let y = at.y.round() as i16;
        let shot = Point { x: x.into(), y: y.into() };

        let gun = usize::from(self.is_shared && shot.x >= FIELD.x / 2.0);
        let Some(mut volley) = self.volley_for_shot(gun) else { return false };
        self.inputs.push(Input::Shot(self.step, x, y));

        if !self.land(shot) {
            volley.needs_reload = self.settings.difficulty != Difficulty::Gentle;
            self.referee.miss();
        }

        self.volleys[gun] = Some(volley);
        self.update_defences();
        self.end_trial_if_empty();
        true
    }

    /// Does what a shot does where it lands. Returns `false` if it is a miss.
    fn land(&mut self, shot: Point) -> bool {
        let Some(index) = self.target_under(shot) else {
            self.events.push(SceneEvent::Missed { shot });
            return false;
        };

        let saucer = self.saucers()[index];
        if saucer.is_shut() {
            self.events.push(SceneEvent::Deflected { shot });
            return self.has_just_shut(&saucer);
        }

        let off_centre = saucer.off_centre(shot);
        if saucer.armour > 0 {
            self.dent(index, shot, off_centre);
        } else {
            self.bring_down(index, Some(shot), off_centre);
        }
        true
    }

    /// The volley that a shot would now join or begin, or `None` if the gun can't fire.
    fn volley_for_shot(&self, gun: usize) -> Option<Volley> {
        let Phase::Trial { since, .. } = self.phase else { return None };

        // Fingers that land together with the one that launched the trial don't shoot.
        if self.step <= since + self.rules.volley {
            return None;
        }
        if let Some(volley) = self.volleys[gun] {
            if self.step <= volley.ends {
                return Some(volley);
            }
            if self.reload_ends(volley).is_some() {
                return None;
            }
        }
        Some(Volley { ends: self.step + self.rules.volley, needs_reload: false })
    }

    /// The index of the nearest saucer under a shot. One that is shut is passed over for any other
    /// enemy, and a friend is hit only if nothing else is.
    fn target_under(&self, shot: Point) -> Option<usize> {
        let nearest = |is_wanted: fn(&Saucer) -> bool| {
            self.saucers().iter().rposition(|saucer| is_wanted(saucer) && saucer.is_under(shot))
        };
        nearest(|saucer| saucer.is_enemy() && !saucer.is_shut())
            .or_else(|| nearest(Saucer::is_enemy))
            .or_else(|| nearest(|_| true))
    }

    fn dent(&mut self, index: usize, shot: Point, off_centre: f64) {
        let saucer = &mut self.factory.flying_mut()[index];
        let Award { points, judgement } = self.referee.dent(saucer, off_centre);
        self.events.push(SceneEvent::Dented { saucer: *saucer, shot, points, judgement });

        saucer.armour -= 1;
        if saucer.kind == Kind::Shielded {
            saucer.kind = Kind::Plain;
        } else if let Some(script) = &mut saucer.script {
            script.count_hit(saucer.age);
        } else if let Some(Assault { arena, .. }) = &self.assault {
            let course = self.ruler.dash(arena, saucer);
            saucer.dash(&course);
        }
    }

    /// `shot` is `None` for a blast.
    fn bring_down(&mut self, index: usize, shot: Option<Point>, off_centre: f64) {
        let saucer = self.factory.recycle(index);
        let Award { points, judgement } = self.referee.hit(&saucer, off_centre);
        self.events.push(SceneEvent::Hit { saucer, shot, points, judgement });

        let Some(Assault { arena, .. }) = self.assault else { return };
        match saucer.kind {
            Kind::Clock => self.slowed_until = self.step + arena.waves.slow_time,
            Kind::Splitter => {
                for half in self.ruler.halves(&arena, &saucer) {
                    self.factory.launch(half);
                }
            }
            Kind::Bomb => self.blast(saucer.body.position, arena.waves.blast_radius, off_centre),
            Kind::Mothership => self.end_finale(&saucer),
            Kind::Plain | Kind::Shielded | Kind::Balloon | Kind::Airship => (),
        }
    }

    /// Brings down every plain saucer within `radius` of `centre`. Each is paid for the bomb's own aim.
    fn blast(&mut self, centre: Point, radius: f64, off_centre: f64) {
        let is_caught = |saucer: &Saucer| {
            let is_near = (saucer.body.position - centre).length() <= radius;
            saucer.kind == Kind::Plain && !saucer.is_shut() && is_near
        };
        while let Some(index) = self.saucers().iter().position(is_caught) {
            self.bring_down(index, None, off_centre);
        }
    }
}
