//! Rush and Endless by ruleset 2.

use super::bout::Bout;
use super::event::SceneEvent;
use super::field::{FIELD, STEPS_PER_SECOND};
use super::mode::{Occasion, Options};
use super::playback::{Playback, ReplayError};
use super::player::SimulatedPlayer::{self, Fitts, Idle, Perfect, Spray};
use super::replay::Replay;
use super::ruleset::RulesetId;
use super::saucer::Saucer;
use super::scene::Scene;
use super::settings::Difficulty::{self, Gentle, Normal};
use super::settings::Mode::{self, Endless, Rush};
use super::settings::Settings;
use super::target::{Colour, Kind};
use super::testing::{NOWHERE, Sample, assert_in_sky, seeds, wait};
use crate::base::text::MAX_LINE_BYTES;

fn options(mode: Mode, difficulty: Difficulty) -> Options {
    let settings = Settings { difficulty, ..Settings::default() };
    Options { mode, settings, old_ruleset: Some(RulesetId(2)), ..Options::default() }
}

fn rush_for_two(difficulty: Difficulty) -> Options {
    Options { occasion: Occasion::Friends, ..options(Rush, difficulty) }
}

fn new_rush(difficulty: Difficulty) -> Scene {
    options(Rush, difficulty).bout(1, false).first
}

fn play(mode: Mode, difficulty: Difficulty, player: SimulatedPlayer, seed: u64) -> Scene {
    player.finish(options(mode, difficulty).bout(seed, false).first)
}

/// Measures a game on Normal for each seed.
fn sample(mode: Mode, player: SimulatedPlayer, measure: fn(&Scene) -> f64) -> Sample {
    let values = seeds().map(|seed| measure(&play(mode, Normal, player, seed)));
    Sample::of(&format!("{mode:?} {player:?}"), values)
}

#[test]
fn simulated_players_meet_their_bands() {
    let rush_scores = |player| sample(Rush, player, |scene| scene.referee().total().score.into());
    let slow = rush_scores(Fitts(3.0));
    let usual = rush_scores(Fitts(3.7));
    let quick = rush_scores(Fitts(4.9));
    let spray = rush_scores(Spray);
    let perfect = rush_scores(Perfect);
    let usual_seconds = sample(Endless, Fitts(3.7), Scene::seconds);
    let quick_seconds = sample(Endless, Fitts(4.9), Scene::seconds);

    // Skill decides a score, and luck has little part in it.
    assert!(usual.mean >= 1.15 * slow.mean);
    assert!(quick.mean >= 1.15 * usual.mean);
    assert!(spray.mean < usual.mean / 4.0);
    assert!(usual.deviation < 0.15 * usual.mean);
    assert!(perfect.most < 1.02 * perfect.least);

    // Endless lasts a few minutes.
    assert!((120.0..=240.0).contains(&usual_seconds.median));
    assert!(quick_seconds.most <= 600.0);
}

#[test]
fn rush_lasts_ninety_seconds_starts_easily_and_always_has_something_in_reach() {
    for (seed, &difficulty) in (0..12).zip(Rush.difficulties().iter().cycle()) {
        for (player, is_half) in [(Perfect, false), (Idle, true), (Fitts(4.9), false)] {
            let played = player.finish(rush_for_two(difficulty).bout(seed, is_half).first);
            let width = if is_half { FIELD.x / 2.0 } else { FIELD.x };

            let mut playback = Playback::new(played.replay()).unwrap();
            let mut empty_steps = 0;
            while !playback.is_over() {
                playback.advance(|_, _| ());
                let scene = playback.scene();

                let has_enemy = scene.saucers().iter().any(Saucer::is_enemy);
                empty_steps = if has_enemy { 0 } else { empty_steps + 1 };
                assert!(empty_steps < STEPS_PER_SECOND, "{seed} {player:?} at {}", scene.step());

                for saucer in scene.saucers() {
                    assert_in_sky(saucer, width);
                    if scene.seconds() <= 5.0 {
                        assert_eq!(saucer.colour, Colour::Red);
                        assert_eq!(saucer.kind, Kind::Plain);
                    }
                }
            }

            assert_eq!(played.seconds(), 90.0);
            assert_eq!(playback.scene().referee(), played.referee());
        }
    }
}

#[test]
fn hits_raise_the_multiplier_and_a_miss_or_an_escape_lowers_it() {
    let multiplier = |scene: &Scene| scene.referee().multiplier().0;

    let mut scene = new_rush(Normal);
    while scene.referee().total().hits < 8 {
        scene.advance();
        if let Some(&saucer) = scene.saucers().first() {
            scene.shoot(saucer.body.position);
        }
    }
    assert_eq!(multiplier(&scene), 3);

    scene.shoot(NOWHERE);
    assert_eq!(multiplier(&scene), 2);

    let score = scene.referee().total().score;
    while scene.referee().total().escapes == 0 {
        scene.advance();
    }
    assert_eq!(multiplier(&scene), 1);
    assert_eq!(scene.referee().total().score, score);
}

/// Advances until a saucer of this kind has flown for a second, and no other covers its centre.
fn wait_for(scene: &mut Scene, kind: Kind) -> Saucer {
    loop {
        scene.advance();

        let saucers = scene.saucers();
        for saucer in saucers {
            let at_centre = saucers.iter().filter(|other| other.is_under(saucer.body.position));
            if saucer.kind == kind && saucer.age >= STEPS_PER_SECOND && at_centre.count() == 1 {
                return *saucer;
            }
        }
        assert!(scene.in_trial(), "no {kind:?}");
    }
}

/// A game of Rush whose first shot has just hit a saucer.
struct AfterShot {
    scene: Scene,
    /// How many more saucers are flying than before the shot.
    added_saucers: i32,
}

fn after_shooting(kind: Kind) -> AfterShot {
    let mut scene = new_rush(Normal);
    let target = wait_for(&mut scene, kind);

    let before = scene.saucers().len() as i32;
    assert!(scene.shoot(target.body.position));
    AfterShot { added_saucers: scene.saucers().len() as i32 - before, scene }
}

#[test]
fn each_kind_does_its_own_thing() {
    assert_eq!(after_shooting(Kind::Plain).added_saucers, -1);
    assert_eq!(after_shooting(Kind::Shielded).added_saucers, 0);
    assert_eq!(after_shooting(Kind::Splitter).added_saucers, 1);
    assert_eq!(after_shooting(Kind::Mothership).added_saucers, 0);
    assert!(after_shooting(Kind::Bomb).added_saucers <= -3);

    let balloon = after_shooting(Kind::Balloon).scene.referee().total();
    assert_eq!(balloon.score, 0);
    assert_eq!(balloon.hits, 0);
    assert_eq!(balloon.misses, 1);

    let mut slowed = after_shooting(Kind::Clock).scene;
    let newest = slowed.saucers().len() - 1;
    let age = slowed.saucers()[newest].age;
    wait(&mut slowed, 20);
    assert_eq!(slowed.saucers()[newest].age, age + 10);
}

#[test]
fn the_mothership_decides_the_game_and_gentle_cannot_be_lost() {
    let is_won = |difficulty, player| play(Rush, difficulty, player, 1).referee().is_win();
    assert!(is_won(Normal, Perfect));
    assert!(!is_won(Normal, Idle));
    assert!(is_won(Gentle, Idle));

    let mut scene = new_rush(Gentle);
    scene.advance_to(100);
    assert!(scene.shoot(NOWHERE));
    assert_eq!(scene.reloading_until(), None);
}

#[test]
fn endless_takes_a_life_for_each_wave_with_an_escape_and_ends_even_for_a_perfect_player() {
    let idle = play(Endless, Normal, Idle, 1);
    assert_eq!(idle.referee().lives(), Some(0));
    assert!(idle.seconds() < 20.0);
    assert!(idle.referee().total().escapes > 3);

    let perfect = play(Endless, Normal, Perfect, 1);
    assert_eq!(perfect.referee().lives(), Some(3));
    assert_eq!(perfect.seconds(), 1200.0);
    assert!(serde_json::to_string(&perfect.replay()).unwrap().len() < MAX_LINE_BYTES);
}

fn advance_shown_to(bout: &mut Bout, step: u32) {
    for scene in bout.shown_mut() {
        scene.advance_to(step);
    }
}

#[test]
fn side_by_side_each_player_has_their_own_half_score_and_reload() {
    let mut bout = rush_for_two(Normal).bout(1, true);
    advance_shown_to(&mut bout, 100);
    let target = bout.first.saucers()[0].body.position;

    // The left player misses, and is still reloading when both press on their saucers.
    bout.press(NOWHERE);
    advance_shown_to(&mut bout, 110);
    bout.press(target);
    bout.press(target.mirrored());

    let resumed = Bout::resume(&bout.replay()).unwrap();
    let scores: Vec<_> = resumed.scenes().map(|scene| scene.referee().total().score).collect();
    assert_eq!(scores, [0, 10]);
}

#[test]
fn in_turn_the_second_player_gets_the_same_waves_after_the_first() {
    let mut bout = rush_for_two(Normal).bout(1, false);
    let mut first_turn = Vec::new();
    let mut second_turn = Vec::new();

    while !bout.is_over() {
        let events = if bout.is_seconds_turn() { &mut second_turn } else { &mut first_turn };
        for scene in bout.shown_mut() {
            scene.advance();
            events.extend(scene.take_events());
        }
    }

    // `assert_eq!` would print hundreds of saucers.
    assert!(first_turn == second_turn);
    let escapes = first_turn.iter().filter(|event| matches!(event, SceneEvent::Escaped { .. }));
    assert!(escapes.count() > 100);
}

#[test]
fn a_replay_cannot_mix_rulesets_modes_and_difficulties() {
    let gentle_rush = options(Rush, Gentle).bout(1, false).replay();
    let classic = Options::default().bout(1, false).replay();

    for replay in [
        Replay { mode: Endless, ..gentle_rush.clone() },
        Replay { ruleset: RulesetId(1), ..gentle_rush.clone() },
        Replay { ruleset: RulesetId(2), ..classic.clone() },
        Replay { settings: gentle_rush.settings, ..classic.clone() },
        Replay { is_half: true, ..classic },
    ] {
        assert_eq!(replay.play().err(), Some(ReplayError::Mode));
    }
}
