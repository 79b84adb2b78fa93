use std::time::Duration;

use jiff::civil::Date;
use proptest::prelude::*;

use super::field::{FIELD, Point, SKY_TOP, STEPS_PER_SECOND};
use super::launcher::Launcher;
use super::mode::{Occasion, Options};
use super::motion::MotionKind;
use super::pacer::Pacer;
use super::playback::{Playback, ReplayError};
use super::player::SimulatedPlayer;
use super::referee::Tally;
use super::replay::{Input, Replay};
use super::ruler::Ruler;
use super::ruleset::{CLASSIC, Ruleset, RulesetId};
use super::scene::{Scene, SceneEvent};
use super::settings::{Difficulty, Settings};
use super::target::Colour;

const MOTIONS: [MotionKind; 2] = [MotionKind::Physics, MotionKind::Kinematic];
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const NOWHERE: Point = Point { x: 5.0, y: 5.0 };

fn every_setting() -> impl Iterator<Item = Settings> {
    let with_motions = |difficulty| MOTIONS.map(|motion| Settings { difficulty, motion });
    DIFFICULTIES.into_iter().flat_map(with_motions)
}

fn any_setting() -> impl Strategy<Value = Settings> {
    prop::sample::select(every_setting().collect::<Vec<_>>())
}

fn wait(scene: &mut Scene, steps: u32) {
    (0..steps).for_each(|_| scene.advance());
}

/// The first trial of a round, once all of its saucers are up.
fn full_sky(round: u32, settings: Settings, seed: u64) -> Scene {
    let mut scene = Scene::new(&CLASSIC, settings, seed);
    while scene.launch() && scene.referee().round() < round {
        scene.abandon();
    }
    while scene.saucers().len() < round as usize {
        scene.advance();
    }
    scene
}

fn shoot_at(scene: &mut Scene, index: usize) -> bool {
    scene.shoot(scene.saucers()[index].body.position)
}

#[test]
fn a_perfect_game_scores_2530_with_at_most_ten_saucers_made() {
    for (settings, seed) in every_setting().flat_map(|s| [0, 1, u64::MAX].map(|seed| (s, seed))) {
        let scene = SimulatedPlayer::Perfect.play(&CLASSIC, settings, seed);
        assert_eq!(scene.referee().trials(), 100);
        assert_eq!(scene.referee().total(), Tally { score: 2530, hits: 550, ..Tally::default() });
        assert!(scene.factory.saucers.len() <= 10);
    }
}

#[test]
fn an_idle_game_is_lost_only_after_all_its_trials() {
    for settings in every_setting() {
        let scene = SimulatedPlayer::Idle.play(&CLASSIC, settings, 3);
        let total = scene.referee().total();
        assert_eq!((scene.referee().trials(), total.escapes), (100, 550));
        assert_eq!(total.score, -2530 * CLASSIC.penalty(settings.difficulty));
        assert!(!scene.referee().is_win() && Scene::new(&CLASSIC, settings, 3).referee().is_win());
        assert!(scene.factory.saucers.len() <= 10);
    }
}

#[test]
fn simulated_players_meet_their_bands() {
    const GAMES: u64 = 20;
    for motion in MOTIONS {
        let run = |difficulty, bits| {
            let play = |seed| {
                SimulatedPlayer::Fitts(bits).play(&CLASSIC, Settings { difficulty, motion }, seed)
            };
            let totals: Vec<_> = (0..GAMES).map(|seed| play(seed).referee().total()).collect();
            let won = totals.iter().filter(|total| total.score >= 0).count() as u64 * 100 / GAMES;
            (won, totals.iter().map(|total| total.score).sum::<i32>() / GAMES as i32)
        };
        assert!(matches!(run(Difficulty::Easy, 3.0), (90.., _)), "{motion:?}");
        assert!(matches!(run(Difficulty::Normal, 3.7), (80.., 400..=1400)), "{motion:?}");
        assert!(matches!(run(Difficulty::Hard, 3.7), (..=35, _)), "{motion:?}");
        assert!(matches!(run(Difficulty::Hard, 4.9), (80.., _)), "{motion:?}");
    }
}

#[test]
fn physics_accelerates_and_kinematic_motion_does_not() {
    let change_of_stride = |motion| {
        let mut scene = full_sky(1, Settings { motion, ..Settings::default() }, 1);
        let [a, b, c] = [(); 3].map(|()| {
            wait(&mut scene, STEPS_PER_SECOND);
            scene.saucers()[0].body.position
        });
        (c - b) - (b - a)
    };
    assert!((change_of_stride(MotionKind::Physics) - Point { x: 0.0, y: 150.0 }).length() < 1e-6);
    assert!(change_of_stride(MotionKind::Kinematic).length() < 1e-6);
}

#[test]
fn an_empty_shot_costs_a_reload_and_no_points() {
    let mut scene = full_sky(1, Settings::default(), 1);
    assert!(scene.shoot(NOWHERE));
    wait(&mut scene, CLASSIC.volley + CLASSIC.reload - 1);
    assert!(!shoot_at(&mut scene, 0));
    assert_eq!(scene.referee().total(), Tally { misses: 1, ..Tally::default() });
    scene.advance();
    assert!(shoot_at(&mut scene, 0));
    assert_eq!(scene.referee().total().hits, 1);
}

#[test]
fn presses_within_50_ms_are_judged_before_the_reload() {
    let mut scene = full_sky(3, Settings::default(), 1);
    scene.shoot(NOWHERE);
    wait(&mut scene, CLASSIC.volley);
    assert!(shoot_at(&mut scene, 0));
    scene.advance();
    assert!(!shoot_at(&mut scene, 0));
}

#[test]
fn a_shot_through_two_saucers_takes_only_the_nearer() {
    let settings = Settings { difficulty: Difficulty::Hard, ..Settings::default() };
    let between =
        |scene: &Scene| (scene.saucers()[0].body.position + scene.saucers()[1].body.position) * 0.5;
    let overlaps = |scene: &Scene| scene.saucers().iter().all(|s| s.is_under(between(scene)));
    let mut scene = (0..500).map(|seed| full_sky(2, settings, seed)).find(overlaps).unwrap();
    let further = scene.saucers()[0];
    scene.shoot(between(&scene));
    assert_eq!(scene.saucers(), [further]);
}

#[test]
fn launching_is_no_shot_and_a_late_shot_is_no_launch() {
    let mut scene = Scene::new(&CLASSIC, Settings::default(), 1);
    scene.press(NOWHERE);
    scene.press(NOWHERE);
    assert!(scene.in_trial() && !scene.launch());
    assert_eq!(scene.referee().total().misses, 0);
    scene.abandon();
    wait(&mut scene, CLASSIC.late_shot - 1);
    scene.press(NOWHERE);
    assert!(!scene.in_trial());
    scene.advance();
    scene.press(NOWHERE);
    assert!(scene.in_trial());
}

#[test]
fn leaving_a_trial_counts_its_remaining_saucers_as_escaped() {
    let mut scene = full_sky(3, Settings::default(), 1);
    shoot_at(&mut scene, 0);
    scene.abandon();
    let total = scene.referee().total();
    assert_eq!((scene.referee().trials(), total.hits, total.escapes), (21, 1, 32));
}

#[test]
fn an_impossible_replay_is_refused() {
    let good = Scene::new(&CLASSIC, Settings::default(), 1).replay();
    let with = |inputs| Replay { inputs, ..good.clone() }.play().err();
    assert_eq!(with(vec![Input::Shot(50, 1, 1)]), Some(ReplayError::Input(1)));
    assert_eq!(with(vec![Input::Launch(u32::MAX)]), Some(ReplayError::Input(1)));
    assert_eq!(with(vec![Input::Launch(90), Input::Abandon(80)]), Some(ReplayError::Input(2)));
    assert_eq!(
        Replay { ruleset: RulesetId(99), ..good }.play().err(),
        Some(ReplayError::Ruleset(99))
    );
}

fn daily(day: Date) -> Scene {
    Options { occasion: Occasion::Daily, day, ..Options::default() }.bout(0, false).first
}

/// Every saucer of a game, as it escapes.
fn escapes(mut scene: Scene) -> Vec<SceneEvent> {
    while scene.in_trial() || scene.launch() {
        scene.advance();
    }
    scene.take_events()
}

#[test]
fn two_daily_games_on_one_date_have_the_same_saucers() {
    let on = |day| escapes(daily(jiff::civil::date(2026, 3, day)));
    assert!(on(1) == on(1) && on(1) != on(2));
    assert!(on(1) == escapes(Scene::new(&CLASSIC, Settings::DAILY, 20_260_301)));
}

#[test]
fn practice_is_one_round_that_flies_the_path_it_previews() {
    let mut scene = Scene::new(&CLASSIC, Settings::default(), 1).practising(4, Launcher::default());
    let path = scene.next_path();
    let escaped =
        escapes(scene.clone()).into_iter().filter(|e| matches!(e, SceneEvent::Escaped { .. }));
    assert_eq!(escaped.count(), 40);
    scene.launch();
    wait(&mut scene, CLASSIC.lead_in + 100);
    assert_eq!(scene.saucers()[0].body.position, path[100]);
}

fn stays_in_reach(mut scene: Scene) -> bool {
    let mut stays = true;
    while scene.in_trial() || scene.launch() {
        scene.advance();
        for saucer in scene.saucers() {
            let (at, reach) = (saucer.body.position, saucer.reach());
            stays &= reach.x >= 24.0 && reach.y >= 24.0;
            stays &= at.x - reach.x >= 0.0 && at.x + reach.x <= FIELD.x;
            stays &= at.y - reach.y >= SKY_TOP && at.y + reach.y <= FIELD.y;
        }
    }
    stays
}

/// Plays `replay` for a minute of frames, and returns the scene after it.
fn after_a_minute(replay: &Replay, frames: impl Iterator<Item = Duration>) -> Scene {
    let (mut scene, mut pacer) =
        (Scene::new(&CLASSIC, replay.settings, replay.seed), Pacer::default());
    let mut inputs = replay.inputs.iter().peekable();
    let mut left = Duration::from_secs(60);
    for frame in frames {
        for _ in 0..pacer.steps(frame.min(left)) {
            while let Some(input) = inputs.next_if(|input| input.step() == scene.step()) {
                scene.apply(*input);
            }
            scene.advance();
        }
        left = left.saturating_sub(frame);
        if left.is_zero() {
            break;
        }
    }
    scene
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn a_game_is_the_same_at_any_frame_rate(
        settings in any_setting(),
        seed: u64,
        uneven in prop::collection::vec((500..100_000u64).prop_map(Duration::from_micros), 1..40),
    ) {
        let replay = SimulatedPlayer::Fitts(3.7).play(&CLASSIC, settings, seed).replay();
        let expected = after_a_minute(&replay, uneven.into_iter().cycle());
        prop_assert!(expected.referee().total().hits > 20);
        for rate in [30, 60, 120, 144] {
            let frames = std::iter::repeat(Duration::from_secs(1) / rate);
            prop_assert_eq!(&after_a_minute(&replay, frames), &expected);
        }
    }

    #[test]
    fn a_replay_gives_the_same_game(settings in any_setting(), seed: u64) {
        let scene = SimulatedPlayer::Fitts(3.0).play(&CLASSIC, settings, seed);
        prop_assert_eq!(scene.replay().play(), Ok(scene));
    }

    #[test]
    fn saucers_stay_in_reach_and_clear_of_the_controls(settings in any_setting(), seed: u64) {
        prop_assert!(stays_in_reach(Scene::new(&CLASSIC, settings, seed)));
    }

    #[test]
    fn practice_stays_in_reach_wherever_its_launcher_is(
        settings in any_setting(),
        round in 1..=CLASSIC.rounds,
        (x, y) in (-200.0..1300.0, 200.0..900.0),
        (angle, speed) in (prop::sample::select(&[0, 50, 100]), 0..=100u8),
    ) {
        let mut launcher = Launcher::default();
        launcher.move_to(Point { x, y });
        (launcher.angle, launcher.speed) = (angle, speed);
        prop_assert!(stays_in_reach(Scene::new(&CLASSIC, settings, 1).practising(round, launcher)));
    }

    #[test]
    fn a_round_holds_each_colour_twice(seed: u64, round in 1..=CLASSIC.rounds) {
        let ruler = Ruler::new(&CLASSIC, seed, round, Difficulty::Normal);
        for colour in Colour::ALL {
            prop_assert_eq!((0..10).filter(|&trial| ruler.colour(trial) == colour).count(), 2);
        }
    }
}

#[test]
fn a_thousand_simulated_games_replay_to_their_exact_scores() {
    for seed in 0..1000 {
        let settings = Settings { difficulty: DIFFICULTIES[seed % 3], motion: MOTIONS[seed % 2] };
        let played =
            SimulatedPlayer::Fitts(2.5 + (seed % 7) as f64).play(&CLASSIC, settings, seed as u64);
        let stored = serde_json::to_string(&played.replay()).unwrap();
        let replayed = serde_json::from_str::<Replay>(&stored).unwrap().play().unwrap();
        assert_eq!(replayed.referee(), played.referee(), "seed {seed}");
    }
}

#[test]
fn a_playback_jumps_to_any_round_and_still_ends_as_the_game_did() {
    let played = SimulatedPlayer::Fitts(3.7).play(&CLASSIC, Settings::default(), 1);
    let mut playback = Playback::new(played.replay()).unwrap();
    for round in [7, 1, 10] {
        playback.jump_to(round);
        assert_eq!(
            playback.scene().referee().scores(),
            &played.referee().scores()[..10 * (round as usize - 1)]
        );
    }
    while !playback.is_over() {
        playback.advance(|_, _| ());
    }
    assert_eq!(playback.scene().referee(), played.referee());
}

/// Presses at random moments, mostly around the edge of a saucer, and adds all that happens to
/// `trace`. Unlike a simulated player, it presses during reloads and between trials too.
fn mash(mut scene: Scene, trace: &mut crc32fast::Hasher) {
    let mut random = crate::games::random::Random::new(1, 0);
    let mut note = |text: String| trace.update(text.as_bytes());
    note(format!("{:?}", scene.next_path().last()));
    while !scene.referee().is_over() && scene.step() < 200_000 {
        let pause = if random.chance(0.01) { 400 } else { random.below(16) };
        wait(&mut scene, pause as u32);
        let scatter = Point { x: random.normal(), y: random.normal() } * 13.0;
        let target = random.pick(scene.saucers());
        if target.is_some() || random.chance(0.2) {
            scene.press(target.map_or(NOWHERE, |saucer| saucer.body.position + scatter));
        }
        if random.chance(0.002) {
            scene.abandon();
        }
        let saucers = scene.saucers().iter().map(|s| (s.body.position, s.width(), s.reach()));
        note(format!("{} {:?}", scene.step(), Vec::from_iter(saucers)));
    }
    let medals = Vec::from_iter(
        scene.referee().finished_rounds().iter().map(|round| round.medal(scene.rules())),
    );
    note(format!("{:?} {medals:?}", scene.referee().scores()));
}

/// A running checksum of how `rules` play: after each setting, a Daily, Practice and the medals.
fn fingerprints(rules: &'static Ruleset) -> impl Iterator<Item = u32> {
    let practice = [None, Some(NOWHERE), Some(FIELD)].map(|to| {
        let mut launcher = Launcher::default();
        to.into_iter().for_each(|to| launcher.move_to(to));
        Scene::new(rules, Settings::default(), 7).practising(4, launcher)
    });
    let games = every_setting().map(move |settings| Scene::new(rules, settings, 7));
    let games = games.chain([Scene::new(rules, Settings::DAILY, 20_260_301)]).chain(practice);
    let mut trace = crc32fast::Hasher::new();
    games.map(Some).chain([None]).map(move |scene| {
        let medal =
            |hits| Tally { hits, escapes: 100 - hits, ..Tally::default() }.medal(rules) as u8;
        match scene {
            Some(scene) => mash(scene, &mut trace),
            None => trace.update(&Vec::from_iter((0..=100).map(medal))),
        }
        trace.clone().finalize()
    })
}

/// What the first release gave. It must never be changed.
const RULESET_1_FINGERPRINT: u32 = 1_573_271_685;

#[test]
fn ruleset_1_plays_as_it_was_released() {
    assert_eq!(fingerprints(&CLASSIC).last(), Some(RULESET_1_FINGERPRINT));
}

/// The JSON pointer of every number in `value`.
fn figures(value: &serde_json::Value, at: String) -> Vec<String> {
    let fields = value.as_object().into_iter().flatten().map(|(name, field)| (name.clone(), field));
    let items = value.as_array().into_iter().flatten().enumerate();
    let children = fields.chain(items.map(|(index, item)| (index.to_string(), item)));
    let within = children.flat_map(|(name, child)| figures(child, format!("{at}/{name}")));
    within.chain(value.is_number().then(|| at.clone())).collect()
}

#[test]
fn changing_any_figure_of_ruleset_1_changes_its_fingerprint() {
    let released = Vec::from_iter(fingerprints(&CLASSIC));
    let json = serde_json::to_value(&CLASSIC).unwrap();
    let figures = figures(&json, String::new());
    assert!(figures.len() > 50);
    for figure in figures.into_iter().filter(|figure| figure != "/id") {
        let mut changed = json.clone();
        let value = changed.pointer_mut(&figure).unwrap();
        *value = value.as_i64().map_or((value.as_f64().unwrap() * 1.01).into(), |n| (n + 1).into());
        let rules = Box::leak(serde_json::from_value(changed).unwrap());
        assert!(fingerprints(rules).ne(released.iter().copied()), "{figure}");
    }
}
