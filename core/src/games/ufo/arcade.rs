//! The part of a scene that plays the modes in which saucers arrive by themselves.

use super::arena::Arena;
use super::event::{Reward, SceneEvent};
use super::field::seconds;
use super::referee::Referee;
use super::saucer::Saucer;
use super::scene::{Assault, Phase, Scene};
use super::settings::Mode;
use super::tour::TourStage;

impl Scene {
    /// Turns a new scene into a game of waves, which begin at once. A scene whose ruleset has no
    /// waves is returned unchanged.
    pub(super) fn in_mode(self, mode: Mode, is_half: bool) -> Self {
        let Some(waves) = &self.rules.waves else { return self };
        let difficulty = self.settings.difficulty;
        let stage = self.settings.stage.and_then(TourStage::numbered);
        let arena = Arena { waves, mode, difficulty, is_half, stage };

        let arrivals = match stage {
            Some(stage) => self.stage_arrivals(stage),
            None if waves.refill.is_some() => Vec::new(),
            None => self.ruler.wave(&arena, 0),
        };
        Self {
            step: 0,
            phase: Phase::Trial { since: 0, released: 0 },
            assault: Some(Assault { arena, wave_began: 0, empty_steps: 0, sent: 0, last_sent: 0 }),
            arrivals,
            referee: Referee::new(self.rules, mode, difficulty, 1..=1).on_stage(stage),
            ..self
        }
    }

    /// The time left in Rush or in a stage. `None` in the modes that have no clock to beat.
    pub fn seconds_left(&self) -> Option<f64> {
        let arena = self.assault?.arena;
        if arena.mode == Mode::Endless {
            return None;
        }
        Some(seconds(arena.last_step()) - self.seconds())
    }

    /// Whether everything flies at half speed, because a clock was hit.
    pub fn is_slowed(&self) -> bool {
        self.step < self.slowed_until
    }

    /// Whether the saucers stand still in `step`. At half speed, they skip every odd step.
    pub(super) fn is_held(&self, step: u32) -> bool {
        step <= self.slowed_until && step % 2 == 1
    }

    /// How many seconds ahead to draw the saucers, `time` seconds after the last step.
    ///
    /// At half speed this spreads each move over two steps, so that they seem to fly smoothly.
    pub fn flight_time(&self, time: f64) -> f64 {
        if self.is_slowed() { (time + seconds(self.step % 2)) / 2.0 } else { time }
    }

    /// Brings in the saucers of this step, and ends the wave or the game if it is time.
    pub(super) fn advance_assault(&mut self, assault: Assault) {
        if assault.arena.stage.is_some() {
            self.advance_stage(assault);
        } else if let Some(refill) = &assault.arena.waves.refill {
            self.advance_refill(assault, refill);
        } else {
            self.advance_fixed_waves(assault);
        }
    }

    /// Does that for ruleset 2, in which each wave has a fixed number of saucers.
    fn advance_fixed_waves(&mut self, mut assault: Assault) {
        let arena = assault.arena;
        let wave = self.referee.trials();

        let wave_ends = assault.wave_began + arena.wave_length(wave);
        if self.step == wave_ends && self.step < arena.last_step() {
            self.begin_wave(&mut assault);
            self.arrivals = self.ruler.wave(&arena, wave + 1);
        }
        self.launch_arrivals(self.step - assault.wave_began);

        if self.saucers().iter().any(Saucer::is_enemy) {
            assault.empty_steps = 0;
        } else {
            assault.empty_steps += 1;
        }
        if assault.empty_steps >= arena.waves.lull {
            self.factory.launch(self.ruler.stray(&arena, wave, self.step));
            assault.empty_steps = 0;
        }
        self.assault = Some(assault);

        if self.step == arena.last_step() || self.referee.lives() == Some(0) {
            self.end_waves();
        }
    }

    /// Ends this wave, and begins the next.
    pub(super) fn begin_wave(&mut self, assault: &mut Assault) {
        self.referee.end_trial();
        assault.wave_began = self.step;
        assault.sent = 0;
        self.events.push(SceneEvent::WaveBegan);
    }

    /// From ruleset 3 on, a mothership's fall pays for the time that it had left, and ends the game.
    /// In Endless it ends the wave.
    pub(super) fn end_finale(&mut self, mothership: &Saucer) {
        let Some(mut assault) = self.assault else { return };
        let Some(refill) = &assault.arena.waves.refill else { return };

        let worth = refill.second_points * seconds(mothership.steps_left());
        let points = self.referee.reward(worth as i32);
        let at = mothership.body.position;
        self.events.push(SceneEvent::Rewarded { reward: Reward::TimeLeft, at, points });

        if assault.arena.mode != Mode::Endless {
            self.end_waves();
        } else if assault.arena.is_finale(self.referee.trials()) {
            self.begin_wave(&mut assault);
            self.assault = Some(assault);
        }
    }

    /// Launches the saucers that are due `wave_age` steps into the wave or the stage.
    pub(super) fn launch_arrivals(&mut self, wave_age: u32) {
        let due = self.arrivals.iter().take_while(|arrival| arrival.delay <= wave_age).count();
        for arrival in self.arrivals.drain(..due) {
            self.factory.launch(arrival.saucer);
        }
    }

    /// Ends the game. Whatever is still flying gets away, at no cost.
    pub(super) fn end_waves(&mut self) {
        while !self.saucers().is_empty() {
            let saucer = self.factory.recycle(0);
            self.events.push(SceneEvent::Left { saucer });
        }
        self.referee.end_game();
        self.end_trial();
    }
}
