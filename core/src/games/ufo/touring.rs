//! The part of a scene that plays a stage of the Tour.

use super::event::{Reward, SceneEvent};
use super::field::steps;
use super::formation::Arrival;
use super::saucer::Saucer;
use super::scene::{Assault, Scene};
use super::target::Kind;
use super::tour::{Cover, Light, Script, TourStage};

impl Scene {
    /// The stage of the Tour that is played. `None` in the other modes.
    pub fn stage(&self) -> Option<&'static TourStage> {
        self.assault?.arena.stage
    }

    /// Whether two players share its sky.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// What the saucers can be hidden by.
    pub fn covers(&self) -> impl Iterator<Item = Cover> {
        self.stage().into_iter().flat_map(|stage| stage.covers_at(self.step))
    }

    /// The searchlight, on a stage that has one.
    pub fn light(&self) -> Option<Light> {
        self.stage()?.light_at(self.step)
    }

    /// Every saucer of a stage, in the order in which they appear.
    pub(super) fn stage_arrivals(&self, stage: &'static TourStage) -> Vec<Arrival> {
        let arrival = |script: Script| Arrival {
            delay: script.appears(),
            saucer: Saucer::scripted(self.rules, script),
        };

        let mut arrivals: Vec<_> = stage.scripts().map(arrival).collect();
        arrivals.sort_by_key(|arrival| arrival.delay);
        arrivals
    }

    /// Brings in the saucers of this step, and ends the stage if nothing is left of it.
    pub(super) fn advance_stage(&mut self, mut assault: Assault) {
        let arena = assault.arena;

        // A stage has no waves of its own, but its score is compared with the best game's as often.
        if self.step == assault.wave_began + arena.waves.length && self.step < arena.last_step() {
            self.begin_wave(&mut assault);
        }
        self.assault = Some(assault);
        self.launch_arrivals(self.step);
        self.update_defences();

        let is_clear = self.saucers().iter().all(|saucer| saucer.kind == Kind::Balloon);
        if self.step == arena.last_step() || (is_clear && self.arrivals.is_empty()) {
            self.end_waves();
        }
    }

    /// Works out which saucers are shut, hidden or dark. It does nothing outside the Tour.
    pub(super) fn update_defences(&mut self) {
        if self.stage().is_none() {
            return;
        }
        let light = self.light();

        for index in 0..self.saucers().len() {
            let saucer = &self.saucers()[index];
            let Some(script) = saucer.script else { continue };
            let at = saucer.body.position;
            let is_shut = script.is_shielded(saucer.age) || self.is_kept_shut(script);
            let is_covered = self.covers().any(|cover| cover.hides(at));
            let lighting = light.map_or(1.0, |light| light.brightness_at(at));

            let saucer = &mut self.factory.flying_mut()[index];
            saucer.shut_since = if is_shut { saucer.shut_since.or(Some(self.step)) } else { None };
            saucer.is_covered = is_covered;
            saucer.brightness = lighting * script.brightness(saucer.age);
        }
    }

    /// Whether another saucer must go before this one can be hit.
    fn is_kept_shut(&self, script: Script) -> bool {
        let enemies = self.saucers().iter().filter(|other| other.is_enemy());
        enemies.filter_map(|other| other.script).any(|other| script.waits_for(other))
    }

    /// Whether a shot at a shut saucer was too late to hold back, and so costs nothing.
    pub(super) fn has_just_shut(&self, saucer: &Saucer) -> bool {
        const GRACE: u32 = steps(0.35);
        saucer.shut_since.is_some_and(|since| self.step < since + GRACE)
    }

    /// A raider that has got through brings down the nearest airship.
    pub(super) fn raid(&mut self, raider: &Saucer) {
        let distance = |saucer: &Saucer| (saucer.body.position - raider.body.position).length();
        let airships =
            self.saucers().iter().enumerate().filter(|(_, saucer)| saucer.kind == Kind::Airship);
        let nearest =
            airships.min_by(|(_, one), (_, other)| distance(one).total_cmp(&distance(other)));
        let Some((index, _)) = nearest else { return };

        let saucer = self.factory.recycle(index);
        let points = self.referee.lose_friend();
        self.events.push(SceneEvent::Raided { saucer, points });
    }

    /// Pays for an airship that has got across.
    pub(super) fn reward_arrival(&mut self, airship: &Saucer) {
        let Some(stage) = self.stage() else { return };
        let points = self.referee.reward(stage.airship_points);
        let at = airship.body.position;
        self.events.push(SceneEvent::Rewarded { reward: Reward::SafeArrival, at, points });
    }
}
