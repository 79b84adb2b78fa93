//! The state of one player's game, and how it advances by a step.
//!
//! [`Scene`] has more methods in other files: `classic.rs` launches trials, `arcade.rs` and
//! `refill.rs` bring in waves, `touring.rs` plays a stage, and `shooting.rs` judges shots.

use super::arena::Arena;
use super::event::SceneEvent;
use super::factory::Factory;
use super::field::{Point, seconds};
use super::formation::Arrival;
use super::launcher::Launcher;
use super::referee::Referee;
use super::replay::{Input, Replay};
use super::ruler::Ruler;
use super::ruleset::Ruleset;
use super::saucer::Saucer;
use super::settings::{Mode, Settings};
use super::target::Kind;

/// Endless has no fixed end, so its [`Scene::progress`] reaches 1 after this many seconds.
const ENDLESS_PROGRESS_SECONDS: f64 = 180.0;

/// Whether a trial is under way. A game of waves is one long trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// The last trial ended at the step `since`.
    Waiting { since: u32 },
    /// A trial was launched at the step `since`, and `released` of its saucers have appeared.
    Trial { since: u32, released: u32 },
}

/// How far a game of waves has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Assault {
    pub arena: Arena,
    /// The step at which this wave began.
    pub wave_began: u32,
    /// The steps for which the sky has had no enemy in it.
    pub empty_steps: u32,
    /// How many arrivals have topped up the sky in this wave.
    pub sent: u32,
    /// The step of the latest such arrival.
    pub last_sent: u32,
}

/// Presses that came together, and so are all judged before a reload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Volley {
    /// The last step at which a press joins it.
    pub ends: u32,
    /// One of its shots missed, at a difficulty that has reloads.
    pub needs_reload: bool,
}

/// One player's game, which its ruleset, settings, seed and inputs decide.
///
/// It reads no clock. Its owner calls [`advance`](Self::advance) for each step, passes on presses,
/// and takes the events that result.
///
/// ```
/// use roundel_core::games::ufo::{CLASSIC, Scene, SceneEvent, Settings};
///
/// let mut scene = Scene::new(&CLASSIC, Settings::default(), 7);
/// scene.launch();
/// while scene.saucers().is_empty() {
///     scene.advance();
/// }
///
/// // A trial of the first round has one saucer, so hitting that ends it.
/// let saucer = scene.saucers()[0];
/// scene.press(saucer.body.position);
///
/// assert_eq!(scene.referee().total().score, CLASSIC.points(saucer.colour));
/// assert_eq!(scene.take_events().last(), Some(&SceneEvent::TrialEnded));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(super) rules: &'static Ruleset,
    pub(super) settings: Settings,
    pub(super) seed: u64,
    pub(super) step: u32,
    pub(super) phase: Phase,
    /// Each gun's latest volley of this trial. Only a shared sky uses the second gun.
    pub(super) volleys: [Option<Volley>; 2],
    /// Whether two players share the sky. Each half of it then has a gun of its own.
    pub(super) is_shared: bool,
    pub(super) ruler: Ruler,
    /// `None` in Classic.
    pub(super) assault: Option<Assault>,
    /// The saucers of this wave or stage that are still to appear.
    pub(super) arrivals: Vec<Arrival>,
    /// Everything flies at half speed until this step.
    pub(super) slowed_until: u32,
    /// Decides the courses in Practice, and is `None` in any other game.
    pub launcher: Option<Launcher>,
    pub(super) factory: Factory,
    pub(super) referee: Referee,
    /// Every input that had an effect, for the replay.
    pub(super) inputs: Vec<Input>,
    /// The events that haven't been taken yet.
    pub(super) events: Vec<SceneEvent>,
}

impl Scene {
    /// A game of Classic. [`Options::bout`](crate::games::ufo::Options::bout) starts any mode.
    pub fn new(rules: &'static Ruleset, settings: Settings, seed: u64) -> Self {
        Self {
            rules,
            settings,
            seed,
            // Starting here keeps the first press from being taken for a late shot.
            step: rules.late_shot,
            phase: Phase::Waiting { since: 0 },
            volleys: [None; 2],
            is_shared: false,
            ruler: Ruler::new(rules, seed, 1, settings.difficulty),
            assault: None,
            arrivals: Vec::new(),
            slowed_until: 0,
            launcher: None,
            factory: Factory::default(),
            referee: Referee::new(rules, Mode::Classic, settings.difficulty, 1..=rules.rounds),
            inputs: Vec::new(),
            events: Vec::new(),
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &'static Ruleset {
        self.rules
    }

    /// The difficulty and the motion.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The mode. Practice counts as Classic.
    pub fn mode(&self) -> Mode {
        self.assault.map_or(Mode::Classic, |assault| assault.arena.mode)
    }

    /// Whether it has half of the playfield's width, beside another player's.
    pub fn is_half(&self) -> bool {
        self.assault.is_some_and(|assault| assault.arena.is_half)
    }

    /// The seed that decides its saucers.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of the latest step, which is the scene's clock.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The referee, who has the round, the score and the verdict.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The saucers in flight, the furthest first.
    pub fn saucers(&self) -> &[Saucer] {
        self.factory.flying()
    }

    /// How long it has been played. The time after the end of the game doesn't count.
    pub fn seconds(&self) -> f64 {
        let start = if self.assault.is_some() { 0 } else { self.rules.late_shot };
        let end = match self.phase {
            Phase::Waiting { since } if self.referee.is_over() => since,
            Phase::Waiting { .. } | Phase::Trial { .. } => self.step,
        };
        seconds(end - start)
    }

    /// How far the game has got, from 0 at its start to 1 at its end.
    ///
    /// Endless reaches 1 after three minutes, and then goes past it.
    pub fn progress(&self) -> f64 {
        if let Some(left) = self.seconds_left() {
            return self.seconds() / (self.seconds() + left);
        }
        if self.assault.is_some() {
            return self.seconds() / ENDLESS_PROGRESS_SECONDS;
        }

        let per_round = self.rules.trials_per_round;
        let finished = (self.referee.round() - 1) * per_round + self.referee.trial();
        f64::from(finished) / f64::from(self.rules.rounds * per_round)
    }

    /// The steps since the last trial ended, or `None` during one.
    pub fn waited(&self) -> Option<u32> {
        match self.phase {
            Phase::Waiting { since } => Some(self.step - since),
            Phase::Trial { .. } => None,
        }
    }

    /// Whether the last trial ended at least `steps` ago.
    pub fn has_waited(&self, steps: u32) -> bool {
        self.waited().is_some_and(|waited| waited >= steps)
    }

    /// Whether a trial or a game of waves is under way.
    pub fn in_trial(&self) -> bool {
        self.waited().is_none()
    }

    /// Whether the clock has stopped, and nothing more will happen until the next launch.
    pub(super) fn is_at_rest(&self) -> bool {
        self.has_waited(self.rules.rest)
    }

    /// Removes and returns what has happened since the last call, oldest first.
    pub fn take_events(&mut self) -> Vec<SceneEvent> {
        std::mem::take(&mut self.events)
    }

    /// The recording of the game so far.
    pub fn replay(&self) -> Replay {
        Replay {
            ruleset: self.rules.id,
            settings: self.settings,
            seed: self.seed,
            inputs: self.inputs.clone(),
            steps: self.step,
            mode: self.mode(),
            is_half: self.is_half(),
            is_shared: self.is_shared,
            second: None,
            handicap: None,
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

    /// Takes one step, unless the clock has stopped between trials.
    pub fn advance(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.step += 1;
        let Phase::Trial { since, released } = self.phase else { return };

        if !self.is_held(self.step) {
            for saucer in self.factory.flying_mut() {
                saucer.advance();
            }
        }
        self.remove_escaped();

        match self.assault {
            Some(assault) => self.advance_assault(assault),
            None => self.advance_trial(since, released),
        }
    }

    /// Advances to `step`. Returns `false` if that is in the past, or the clock stops before it.
    pub fn advance_to(&mut self, step: u32) -> bool {
        while self.step < step && !self.is_at_rest() {
            self.advance();
        }
        self.step == step
    }

    /// Takes the saucers whose flights have ended out of the sky.
    fn remove_escaped(&mut self) {
        while let Some(index) = self.saucers().iter().position(|saucer| saucer.steps_left() == 0) {
            let saucer = self.factory.recycle(index);
            if saucer.is_enemy() {
                let points = self.referee.escape(saucer.colour);
                self.events.push(SceneEvent::Escaped { saucer, points });
            } else {
                self.events.push(SceneEvent::Left { saucer });
            }

            if saucer.kind == Kind::Airship {
                self.reward_arrival(&saucer);
            } else if saucer.script.is_some_and(|script| script.raids()) {
                self.raid(&saucer);
            }
        }
    }

    pub(super) fn end_trial(&mut self) {
        self.referee.end_trial();
        self.phase = Phase::Waiting { since: self.step };

        let is_new_round = self.referee.trial() == 0;
        if is_new_round {
            let round = self.referee.round();
            self.ruler = Ruler::new(self.rules, self.seed, round, self.settings.difficulty);
        }
        self.events.push(SceneEvent::TrialEnded);
    }
}
