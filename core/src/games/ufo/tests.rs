//! A game depends on its inputs alone: not on the frame rate, and not on the version that plays it.

use std::time::Duration;

use proptest::prelude::*;
use serde_json::Value;

use super::field::{FIELD, Point};
use super::launcher::Launcher;
use super::pacer::Pacer;
use super::playback::{Playback, ReplayError};
use super::player::SimulatedPlayer;
use super::replay::{Input, Replay};
use super::ruleset::{CLASSIC, Ruleset, RulesetId};
use super::scene::Scene;
use super::settings::Settings;
use super::tally::Tally;
use super::testing::{DIFFICULTIES, MOTIONS, NOWHERE, any_setting, every_setting, wait};
use crate::games::random::Random;

#[test]
fn an_impossible_replay_is_refused() {
    let good = Scene::new(&CLASSIC, Settings::default(), 1).replay();

    let error_with = |inputs| Replay { inputs, ..good.clone() }.play().err();
    assert_eq!(error_with(vec![Input::Shot(50, 1, 1)]), Some(ReplayError::Input(1)));
    assert_eq!(error_with(vec![Input::Launch(u32::MAX)]), Some(ReplayError::Input(1)));
    let out_of_order = vec![Input::Launch(90), Input::Abandon(80)];
    assert_eq!(error_with(out_of_order), Some(ReplayError::Input(2)));

    let from_the_future = Replay { ruleset: RulesetId(99), ..good };
    assert_eq!(from_the_future.play().err(), Some(ReplayError::Ruleset(99)));
}

/// Plays `replay` for a minute of frames, and returns the scene after it.
fn after_a_minute(replay: &Replay, frames: impl Iterator<Item = Duration>) -> Scene {
    let mut scene = Scene::new(&CLASSIC, replay.settings, replay.seed);
    let mut pacer = Pacer::default();
    let mut inputs = replay.inputs.iter().peekable();
    let mut time_left = Duration::from_secs(60);

    for frame in frames {
        for _ in 0..pacer.steps(frame.min(time_left)) {
            while let Some(input) = inputs.next_if(|input| input.step() == scene.step()) {
                scene.apply(*input);
            }
            scene.advance();
        }

        time_left = time_left.saturating_sub(frame);
        if time_left.is_zero() {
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
}

#[test]
fn a_thousand_simulated_games_replay_to_their_exact_scores() {
    for seed in 0..1000 {
        let settings =
            Settings { difficulty: DIFFICULTIES[seed % 3], motion: MOTIONS[seed % 2], stage: None };
        let player = SimulatedPlayer::Fitts(2.5 + (seed % 7) as f64);
        let played = player.play(&CLASSIC, settings, seed as u64);

        let stored = serde_json::to_string(&played.replay()).unwrap();
        let replay: Replay = serde_json::from_str(&stored).unwrap();
        assert_eq!(replay.play().unwrap().referee(), played.referee(), "seed {seed}");
    }
}

#[test]
fn a_playback_jumps_to_any_round_and_still_ends_as_the_game_did() {
    let played = SimulatedPlayer::Fitts(3.7).play(&CLASSIC, Settings::default(), 1);
    let mut playback = Playback::new(played.replay()).unwrap();

    for round in [7, 1, 10] {
        playback.jump_to(round);
        let earlier_trials = 10 * (round as usize - 1);
        let earlier_scores = &played.referee().scores()[..earlier_trials];
        assert_eq!(playback.scene().referee().scores(), earlier_scores);
    }

    while !playback.is_over() {
        playback.advance(|_, _| ());
    }
    assert_eq!(playback.scene().referee(), played.referee());
}

/// Presses at random moments, mostly around the edge of a saucer, and adds all that happens to
/// `checksum`. Unlike a simulated player, it presses during reloads and between trials too.
fn press_at_random(mut scene: Scene, checksum: &mut crc32fast::Hasher) {
    const STEP_LIMIT: u32 = 200_000;
    /// Long enough for the clock to stop between trials.
    const LONG_PAUSE: u32 = 400;

    let mut random = Random::new(1, 0);
    let mut note = |text: String| checksum.update(text.as_bytes());
    note(format!("{:?}", scene.next_path().last()));

    while !scene.referee().is_over() && scene.step() < STEP_LIMIT {
        let pause = if random.chance(0.01) { LONG_PAUSE } else { random.below(16) as u32 };
        wait(&mut scene, pause);

        let scatter = Point { x: random.normal(), y: random.normal() } * 13.0;
        if let Some(target) = random.pick(scene.saucers()) {
            scene.press(target.body.position + scatter);
        } else if random.chance(0.2) {
            scene.press(NOWHERE);
        }
        if random.chance(0.002) {
            scene.abandon();
        }

        let saucers = scene.saucers().iter();
        let sky: Vec<_> =
            saucers.map(|saucer| (saucer.body.position, saucer.width(), saucer.reach())).collect();
        note(format!("{} {sky:?}", scene.step()));
    }

    let rounds = scene.referee().finished_rounds();
    let medals: Vec<_> = rounds.iter().map(|round| round.medal(scene.rules())).collect();
    note(format!("{:?} {medals:?}", scene.referee().scores()));
}

/// A game with each of the settings, a Daily, and Practice from three launch points.
fn sample_games(rules: &'static Ruleset) -> Vec<Scene> {
    let mut games: Vec<_> =
        every_setting().map(|settings| Scene::new(rules, settings, 7)).collect();
    games.push(Scene::new(rules, Settings::DAILY, 20_260_301));

    for place in [Launcher::default().from(), NOWHERE, FIELD] {
        let mut launcher = Launcher::default();
        launcher.move_to(place);
        games.push(Scene::new(rules, Settings::default(), 7).practising(4, launcher));
    }
    games
}

/// The medal for each percentage of hits, as a byte.
fn medal_table(rules: &Ruleset) -> Vec<u8> {
    let tally = |hits| Tally { hits, escapes: 100 - hits, ..Tally::default() };
    (0..=100).map(|hits| tally(hits).medal(rules) as u8).collect()
}

/// A running checksum of how `rules` play: its value after each sample game, and after the medals.
///
/// The games are played only as they are needed, so a comparison stops at the first difference.
fn fingerprints(rules: &'static Ruleset) -> impl Iterator<Item = u32> {
    let mut games = sample_games(rules).into_iter();
    let mut checksum = crc32fast::Hasher::new();

    (0..=games.len()).map(move |_| {
        match games.next() {
            Some(scene) => press_at_random(scene, &mut checksum),
            None => checksum.update(&medal_table(rules)),
        }
        checksum.clone().finalize()
    })
}

/// What the first release gave. It must never be changed.
const RULESET_1_FINGERPRINT: u32 = 1_573_271_685;

#[test]
fn ruleset_1_plays_as_it_was_released() {
    assert_eq!(fingerprints(&CLASSIC).last(), Some(RULESET_1_FINGERPRINT));
}

/// The JSON pointer of every number in `value`, which is itself at `pointer`.
fn pointers_to_numbers(value: &Value, pointer: &str) -> Vec<String> {
    let mut found = Vec::new();
    match value {
        Value::Number(_) => found.push(pointer.to_owned()),
        Value::Object(fields) => {
            for (name, field) in fields {
                found.extend(pointers_to_numbers(field, &format!("{pointer}/{name}")));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                found.extend(pointers_to_numbers(item, &format!("{pointer}/{index}")));
            }
        }
        Value::Null | Value::Bool(_) | Value::String(_) => (),
    }
    found
}

/// Adds 1 to a whole number, and 1 % to any other.
fn nudge(number: &mut Value) {
    *number = match number.as_i64() {
        Some(whole) => Value::from(whole + 1),
        None => Value::from(number.as_f64().unwrap() * 1.01),
    };
}

#[test]
fn changing_any_figure_of_ruleset_1_changes_its_fingerprint() {
    let released: Vec<_> = fingerprints(&CLASSIC).collect();
    let json = serde_json::to_value(&CLASSIC).unwrap();
    let figures = pointers_to_numbers(&json, "");
    assert!(figures.len() > 50);

    for figure in figures.into_iter().filter(|figure| figure != "/id") {
        let mut changed = json.clone();
        nudge(changed.pointer_mut(&figure).unwrap());

        let rules: &'static Ruleset = Box::leak(Box::new(serde_json::from_value(changed).unwrap()));
        assert!(fingerprints(rules).ne(released.iter().copied()), "{figure}");
    }
}
