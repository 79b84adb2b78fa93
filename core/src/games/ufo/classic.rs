//! The part of a scene that plays Classic and Practice, in which the player launches each trial.

use super::event::SceneEvent;
use super::field::Point;
use super::launcher::Launcher;
use super::motion::Course;
use super::referee::Referee;
use super::replay::Input;
use super::ruler::Ruler;
use super::saucer::Saucer;
use super::scene::{Phase, Scene};
use super::settings::Mode;
use super::target::Colour;

impl Scene {
    /// Turns a new scene into one round of Practice. That can't be replayed, because the launcher
    /// isn't recorded.
    pub(super) fn practising(self, round: u32, launcher: Launcher) -> Self {
        let round = round.clamp(1, self.rules.rounds);
        let difficulty = self.settings.difficulty;

        Self {
            ruler: Ruler::new(self.rules, self.seed, round, difficulty),
            launcher: Some(launcher),
            referee: Referee::new(self.rules, Mode::Classic, difficulty, round..=round),
            ..self
        }
    }

    /// Where the next trial's first saucer will be at each step. Empty once the game is over.
    pub fn next_path(&self) -> Vec<Point> {
        if self.referee.is_over() {
            return Vec::new();
        }
        let course = self.course(0);
        let motion = self.settings.motion.adapter();

        let mut body = motion.launch(&course);
        let mut path = Vec::new();
        for _ in 0..course.steps {
            path.push(body.position);
            motion.advance(&mut body);
        }
        path
    }

    /// Begins the next trial, unless one is under way or the game is over. Returns whether it did.
    pub fn launch(&mut self) -> bool {
        if self.in_trial() || self.referee.is_over() {
            return false;
        }
        self.phase = Phase::Trial { since: self.step, released: 0 };
        self.volleys = [None; 2];
        self.inputs.push(Input::Launch(self.step));
        self.events.push(SceneEvent::Launched);
        true
    }

    /// Ends the trial, and counts its remaining saucers as escaped. Returns whether there was one.
    ///
    /// Only replays still do this, and only in Classic. A game in play goes on where it was left.
    pub(super) fn abandon(&mut self) -> bool {
        let Phase::Trial { released, .. } = self.phase else { return false };
        if self.assault.is_some() {
            return false;
        }
        self.inputs.push(Input::Abandon(self.step));

        for _ in released..self.saucers_per_trial() {
            self.referee.escape(self.colour());
        }
        while !self.saucers().is_empty() {
            let saucer = self.factory.recycle(0);
            self.referee.escape(saucer.colour);
        }

        self.end_trial();
        true
    }

    /// Releases the trial's next saucer if it is due, and ends the trial if all of them have gone.
    pub(super) fn advance_trial(&mut self, since: u32, released: u32) {
        let gap = self.rules.gap(self.settings.difficulty);
        let due = since + self.rules.lead_in + released * gap;

        if released < self.saucers_per_trial() && self.step == due {
            let course = self.course(released);
            let saucer = Saucer::new(self.rules, self.colour(), &course, self.settings.motion);
            self.factory.launch(saucer);
            self.phase = Phase::Trial { since, released: released + 1 };
        }
        self.end_trial_if_empty();
    }

    /// Ends a trial whose saucers have all come and gone. It does nothing in a game of waves.
    pub(super) fn end_trial_if_empty(&mut self) {
        let Phase::Trial { released, .. } = self.phase else { return };
        let are_all_released = released == self.saucers_per_trial();
        if are_all_released && self.assault.is_none() && self.saucers().is_empty() {
            self.end_trial();
        }
    }

    /// A trial of round *n* has *n* saucers.
    fn saucers_per_trial(&self) -> u32 {
        self.referee.round()
    }

    /// The course of the `index`th saucer of the trial that is under way or to come.
    fn course(&self, index: u32) -> Course {
        let trial = self.referee.trial();
        match &self.launcher {
            Some(launcher) => self.ruler.aimed_course(trial, launcher),
            None => self.ruler.course(trial, index),
        }
    }

    /// The colour of the trial that is under way or to come.
    fn colour(&self) -> Colour {
        self.ruler.colour(self.referee.trial())
    }
}
