//! The part of a scene that plays Rush and Endless from ruleset 3 on. A saucer that goes is replaced
//! at once, so the sky fills as fast as the player clears it.

use super::scene::{Assault, Scene};
use super::waves::Refill;

impl Scene {
    /// Tops up the sky, and ends the wave or the game if it is time.
    pub(super) fn advance_refill(&mut self, mut assault: Assault, refill: &Refill) {
        let arena = assault.arena;

        let wave_ends = assault.wave_began + arena.wave_length(self.referee.trials());
        if self.step == wave_ends && self.step < arena.last_step() {
            self.begin_wave(&mut assault);
        }

        if self.is_arrival_due(&assault, refill) {
            for saucer in self.ruler.next_saucers(&arena, self.referee.trials(), assault.sent) {
                self.factory.launch(saucer);
            }
            assault.sent += 1;
            assault.last_sent = self.step;
        }
        self.assault = Some(assault);

        if self.step == arena.last_step() || self.referee.lives() == Some(0) {
            self.end_waves();
        }
    }

    /// A finale has only its mothership, so nothing is gained by sparing that.
    fn is_arrival_due(&self, assault: &Assault, refill: &Refill) -> bool {
        if assault.arena.is_finale(self.referee.trials()) {
            return assault.sent == 0;
        }

        let enemies = self.saucers().iter().filter(|saucer| saucer.is_enemy()).count();
        let gap = if enemies == 0 { refill.least_gap } else { refill.gap };
        enemies < refill.crowd(assault.arena.difficulty) && self.step >= assault.last_sent + gap
    }
}
