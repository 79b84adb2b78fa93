//! The game itself: trials, shots and reloads, one step at a time.

use super::factory::Factory;
use super::field::{Point, seconds};
use super::formation::Arena;
use super::launcher::Launcher;
use super::motion::Course;
use super::referee::Referee;
use super::replay::{Input, Replay};
use super::ruler::Ruler;
use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::settings::{Difficulty, Mode, Settings};
use super::target::Colour;

/// What a view may want to show or sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneEvent {
    Launched,
    Hit {
        saucer: Saucer,
        shot: Point,
        points: i32,
    },
    /// A hit that armour has taken. `saucer` is as it was before.
    Dented {
        saucer: Saucer,
        shot: Point,
        points: i32,
    },
    Missed {
        shot: Point,
    },
    /// It has gone at no cost: a balloon, or whatever flies when the game ends.
    Left {
        saucer: Saucer,
    },
    WaveBegan,
    Escaped {
        saucer: Saucer,
        points: i32,
    },
    TrialEnded,
}

impl SceneEvent {
    /// As the player at the right sees it.
    pub fn mirrored(mut self) -> Self {
        if let Self::Hit { saucer, .. }
        | Self::Dented { saucer, .. }
        | Self::Escaped { saucer, .. }
        | Self::Left { saucer } = &mut self
        {
            *saucer = saucer.mirrored();
        }
        if let Self::Hit { shot, .. } | Self::Dented { shot, .. } | Self::Missed { shot } =
            &mut self
        {
            *shot = shot.mirrored();
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Waiting { since: u32 },
    Trial { since: u32, released: u32 },
}

/// Waves under way. To the gun they are one long trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Assault {
    pub arena: Arena,
    /// The step at which this wave began.
    pub since: u32,
    /// The steps for which the sky has been empty.
    pub lull: u32,
}

/// Presses that came together, and so are all judged before a reload.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Volley {
    ends: u32,
    missed: bool,
}

/// One game, which its ruleset, settings, seed and inputs decide.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    rules: &'static Ruleset,
    settings: Settings,
    seed: u64,
    step: u32,
    phase: Phase,
    volley: Option<Volley>,
    pub(super) ruler: Ruler,
    /// `None` in Classic.
    pub(super) assault: Option<Assault>,
    /// This wave's saucers that are still to appear.
    pub(super) coming: Vec<(u32, Saucer)>,
    pub(super) slowed_until: u32,
    /// In Practice, it decides the courses.
    pub launcher: Option<Launcher>,
    pub(super) factory: Factory,
    pub(super) referee: Referee,
    inputs: Vec<Input>,
    pub(super) events: Vec<SceneEvent>,
}

impl Scene {
    /// A game of Classic.
    pub fn new(rules: &'static Ruleset, settings: Settings, seed: u64) -> Self {
        Self {
            rules,
            settings,
            seed,
            step: rules.late_shot,
            phase: Phase::Waiting { since: 0 },
            volley: None,
            ruler: Ruler::new(rules, seed, 1, settings.difficulty),
            assault: None,
            coming: Vec::new(),
            slowed_until: 0,
            launcher: None,
            factory: Factory::default(),
            referee: Referee::new(rules, Mode::Classic, settings.difficulty, 1..=rules.rounds),
            inputs: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Makes a new scene a game of waves, which begin at once, if its ruleset has them.
    pub fn in_mode(self, mode: Mode, is_half: bool) -> Self {
        let (rules, difficulty) = (self.rules, self.settings.difficulty);
        let Some(waves) = &rules.waves else { return self };
        let arena = Arena { waves, mode, difficulty, is_half };
        Self {
            step: 0,
            phase: Phase::Trial { since: 0, released: 0 },
            assault: Some(Assault { arena, since: 0, lull: 0 }),
            coming: self.ruler.wave(&arena, 0),
            referee: Referee::new(rules, mode, difficulty, 1..=1),
            ..self
        }
    }

    pub fn mode(&self) -> Mode {
        self.assault.map_or(Mode::Classic, |assault| assault.arena.mode)
    }

    /// Whether it has half of the playfield's width, beside another player's.
    pub fn is_half(&self) -> bool {
        self.assault.is_some_and(|assault| assault.arena.is_half)
    }

    /// How long it has been played.
    pub fn seconds(&self) -> f64 {
        let end = self.step - self.waited().filter(|_| self.referee.is_over()).unwrap_or(0);
        seconds(end - self.assault.map_or(self.rules.late_shot, |_| 0))
    }

    /// `None` unless it is played against the clock.
    pub fn seconds_left(&self) -> Option<f64> {
        let rush = self.assault.filter(|it| it.arena.mode == Mode::Rush)?;
        Some(seconds(rush.arena.last_step().saturating_sub(self.step)))
    }

    /// From 0 at the start to 1 at the end. Endless has no end, and takes three minutes to get to 1.
    pub fn progress(&self) -> f64 {
        match self.seconds_left() {
            Some(left) => self.seconds() / (self.seconds() + left),
            None if self.assault.is_some() => self.seconds() / 180.0,
            None => {
                let trials =
                    (self.referee.round() - 1) * self.rules.trials_per_round + self.referee.trial();
                f64::from(trials) / f64::from(self.rules.rounds * self.rules.trials_per_round)
            }
        }
    }

    /// Makes a new scene one round of practice. That has no replay: the launcher isn't recorded.
    pub fn practising(self, round: u32, launcher: Launcher) -> Self {
        let Self { rules, settings, seed, .. } = self;
        let round = round.clamp(1, rules.rounds);
        Self {
            ruler: Ruler::new(rules, seed, round, settings.difficulty),
            launcher: Some(launcher),
            referee: Referee::new(rules, Mode::Classic, settings.difficulty, round..=round),
            ..self
        }
    }

    /// Where the next trial's first saucer will be at each step.
    pub fn next_path(&self) -> Vec<Point> {
        if self.referee.is_over() {
            return Vec::new();
        }
        let (course, motion) = (self.course(0), self.settings.motion.adapter());
        let mut body = motion.launch(&course);
        let mut path = Vec::new();
        for _ in 0..course.steps {
            path.push(body.position);
            motion.advance(&mut body);
        }
        path
    }

    pub fn rules(&self) -> &'static Ruleset {
        self.rules
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Furthest first.
    pub fn saucers(&self) -> &[Saucer] {
        self.factory.flying()
    }

    /// Steps since the last trial ended; `None` during one.
    pub fn waited(&self) -> Option<u32> {
        match self.phase {
            Phase::Waiting { since } => Some(self.step - since),
            Phase::Trial { .. } => None,
        }
    }

    pub fn in_trial(&self) -> bool {
        self.waited().is_none()
    }

    /// Whether nothing more will happen until the next launch.
    pub fn is_at_rest(&self) -> bool {
        self.waited() >= Some(self.rules.rest)
    }

    /// The step from which a shot fires again, while the gun reloads.
    pub fn reloading_until(&self) -> Option<u32> {
        let volley = self.volley.filter(|volley| volley.missed)?;
        Some(volley.ends + self.rules.reload).filter(|&ready| self.step < ready)
    }

    pub fn take_events(&mut self) -> Vec<SceneEvent> {
        std::mem::take(&mut self.events)
    }

    pub fn replay(&self) -> Replay {
        let (settings, seed, inputs) = (self.settings, self.seed, self.inputs.clone());
        let (mode, is_half, steps) = (self.mode(), self.is_half(), self.step);
        Replay {
            ruleset: self.rules.id,
            settings,
            seed,
            inputs,
            steps,
            mode,
            is_half,
            second: None,
        }
    }

    /// Repeats a recorded input. Returns whether it is possible now.
    pub(super) fn apply(&mut self, input: Input) -> bool {
        match input {
            Input::Launch(_) => self.launch(),
            Input::Shot(_, x, y) => self.shoot(Point { x: x.into(), y: y.into() }),
            Input::Abandon(_) => self.abandon(),
        }
    }

    /// A finger or a click: a shot during a trial, and otherwise a launch.
    pub fn press(&mut self, at: Point) {
        match self.waited() {
            None => self.shoot(at),
            Some(waited) => waited >= self.rules.late_shot && self.launch(),
        };
    }

    /// Returns whether a trial began.
    pub fn launch(&mut self) -> bool {
        if self.in_trial() || self.referee.is_over() {
            return false;
        }
        self.phase = Phase::Trial { since: self.step, released: 0 };
        self.volley = None;
        self.inputs.push(Input::Launch(self.step));
        self.events.push(SceneEvent::Launched);
        true
    }

    /// Returns whether the gun fired.
    pub fn shoot(&mut self, at: Point) -> bool {
        let Phase::Trial { since, .. } = self.phase else { return false };
        let open_volley = self.volley.filter(|volley| self.step <= volley.ends);
        // Fingers that land together with the one that launched the trial don't shoot.
        let is_launching_hand = self.step <= since + self.rules.volley;
        if is_launching_hand || (open_volley.is_none() && self.reloading_until().is_some()) {
            return false;
        }
        // A replay holds whole units, so the shot is rounded before it is judged.
        let (x, y) = (at.x.round() as i16, at.y.round() as i16);
        let shot = Point { x: x.into(), y: y.into() };
        self.inputs.push(Input::Shot(self.step, x, y));

        let mut volley =
            open_volley.unwrap_or(Volley { ends: self.step + self.rules.volley, missed: false });
        // A balloon is hit only where there is nothing else.
        let under = |is_enemy| {
            self.saucers().iter().rposition(|it| it.is_enemy() == is_enemy && it.is_under(shot))
        };
        if let Some(nearest) = under(true).or_else(|| under(false)) {
            self.strike(nearest, shot);
        } else {
            volley.missed = self.settings.difficulty != Difficulty::Gentle;
            self.referee.miss();
            self.events.push(SceneEvent::Missed { shot });
        }
        self.volley = Some(volley);
        self.end_trial_if_empty();
        true
    }

    /// Counts the trial's remaining saucers as escaped. Returns whether there was a trial.
    /// Waves aren't abandoned: they go on from where they were left.
    pub fn abandon(&mut self) -> bool {
        let (Phase::Trial { released, .. }, None) = (self.phase, self.assault) else {
            return false;
        };
        self.inputs.push(Input::Abandon(self.step));
        for _ in released..self.referee.round() {
            self.referee.escape(self.colour());
        }
        while !self.saucers().is_empty() {
            self.referee.escape(self.factory.recycle(0).colour);
        }
        self.end_trial();
        true
    }

    pub fn advance(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.step += 1;
        let Phase::Trial { since, released } = self.phase else { return };
        if !self.is_held(self.step) {
            self.factory.flying_mut().iter_mut().for_each(Saucer::advance);
        }
        while let Some(index) = self.saucers().iter().position(|saucer| saucer.steps_left() == 0) {
            let saucer = self.factory.recycle(index);
            let points = saucer.is_enemy().then(|| self.referee.escape(saucer.colour));
            self.events.push(points.map_or(SceneEvent::Left { saucer }, |points| {
                SceneEvent::Escaped { saucer, points }
            }));
        }
        if let Some(assault) = self.assault {
            return self.advance_waves(assault);
        }
        let due = since + self.rules.lead_in + released * self.rules.gap(self.settings.difficulty);
        if released < self.referee.round() && self.step == due {
            let saucer = Saucer::new(
                self.rules,
                self.colour(),
                &self.course(released),
                self.settings.motion,
            );
            self.factory.launch(saucer);
            self.phase = Phase::Trial { since, released: released + 1 };
        }
        self.end_trial_if_empty();
    }

    /// Returns whether the scene can be at `step` with no further input.
    pub fn advance_to(&mut self, step: u32) -> bool {
        while self.step < step && !self.is_at_rest() {
            self.advance();
        }
        self.step == step
    }

    fn course(&self, index: u32) -> Course {
        match &self.launcher {
            Some(launcher) => self.ruler.aimed_course(self.referee.trial(), launcher),
            None => self.ruler.course(self.referee.trial(), index),
        }
    }

    fn colour(&self) -> Colour {
        self.ruler.colour(self.referee.trial())
    }

    fn end_trial_if_empty(&mut self) {
        let round = self.referee.round();
        let all_out = matches!(self.phase, Phase::Trial { released, .. } if released == round);
        if all_out && self.assault.is_none() && self.saucers().is_empty() {
            self.end_trial();
        }
    }

    pub(super) fn end_trial(&mut self) {
        self.referee.end_trial();
        self.phase = Phase::Waiting { since: self.step };
        if self.referee.trial() == 0 {
            self.ruler =
                Ruler::new(self.rules, self.seed, self.referee.round(), self.settings.difficulty);
        }
        self.events.push(SceneEvent::TrialEnded);
    }
}
