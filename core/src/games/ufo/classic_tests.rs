//! Classic, with its Daily and its Practice.

use proptest::prelude::*;

use super::event::SceneEvent;
use super::field::{FIELD, Point, SKY_TOP, STEPS_PER_SECOND};
use super::launcher::Launcher;
use super::mode::{Occasion, Options};
use super::motion::MotionKind;
use super::player::SimulatedPlayer;
use super::ruler::Ruler;
use super::ruleset::CLASSIC;
use super::scene::Scene;
use super::settings::{Difficulty, Settings};
use super::tally::Tally;
use super::target::Colour;
use super::testing::{MOTIONS, NOWHERE, any_setting, every_setting, wait};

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

/// Returns whether the gun fired.
fn shoot_oldest(scene: &mut Scene) -> bool {
    scene.shoot(scene.saucers()[0].body.position)
}

#[test]
fn a_perfect_game_scores_2530_with_at_most_ten_saucers_made() {
    for settings in every_setting() {
        for seed in [0, 1, u64::MAX] {
            let scene = SimulatedPlayer::Perfect.play(&CLASSIC, settings, seed);
            let referee = scene.referee();

            assert_eq!(referee.trials(), 100);
            assert_eq!(referee.total(), Tally { score: 2530, hits: 550, ..Tally::default() });
            assert!(scene.factory.saucers.len() <= 10);
        }
    }
}

#[test]
fn an_idle_game_is_lost_only_after_all_its_trials() {
    for settings in every_setting() {
        assert!(Scene::new(&CLASSIC, settings, 3).referee().is_win());

        let scene = SimulatedPlayer::Idle.play(&CLASSIC, settings, 3);
        let referee = scene.referee();
        assert_eq!(referee.trials(), 100);
        assert_eq!(referee.total().escapes, 550);
        assert_eq!(referee.total().score, -2530 * CLASSIC.penalty(settings.difficulty));
        assert!(!referee.is_win());
        assert!(scene.factory.saucers.len() <= 10);
    }
}

/// How a simulated player does over a number of games.
#[derive(Debug)]
struct Record {
    percentage_won: usize,
    mean_score: i32,
}

fn record(settings: Settings, bits_per_second: f64) -> Record {
    const GAMES: u64 = 20;

    let player = SimulatedPlayer::Fitts(bits_per_second);
    let score = |seed| player.play(&CLASSIC, settings, seed).referee().total().score;
    let scores: Vec<i32> = (0..GAMES).map(score).collect();

    let wins = scores.iter().filter(|&&score| score >= 0).count();
    let sum: i32 = scores.iter().sum();
    Record { percentage_won: wins * 100 / scores.len(), mean_score: sum / scores.len() as i32 }
}

#[test]
fn simulated_players_meet_their_bands() {
    for motion in MOTIONS {
        let on = |difficulty| Settings { difficulty, motion, stage: None };

        let slow_on_easy = record(on(Difficulty::Easy), 3.0);
        assert!(slow_on_easy.percentage_won >= 90, "{motion:?}: {slow_on_easy:?}");

        let on_normal = record(on(Difficulty::Normal), 3.7);
        assert!(on_normal.percentage_won >= 80, "{motion:?}: {on_normal:?}");
        assert!((400..=1400).contains(&on_normal.mean_score), "{motion:?}: {on_normal:?}");

        let on_hard = record(on(Difficulty::Hard), 3.7);
        assert!(on_hard.percentage_won <= 35, "{motion:?}: {on_hard:?}");

        let quick_on_hard = record(on(Difficulty::Hard), 4.9);
        assert!(quick_on_hard.percentage_won >= 80, "{motion:?}: {quick_on_hard:?}");
    }
}

/// A saucer's acceleration, from three of its places that are a second apart.
fn acceleration(motion: MotionKind) -> Point {
    let mut scene = full_sky(1, Settings { motion, ..Settings::default() }, 1);
    let mut a_second_later = || {
        wait(&mut scene, STEPS_PER_SECOND);
        scene.saucers()[0].body.position
    };

    let first = a_second_later();
    let second = a_second_later();
    let third = a_second_later();
    (third - second) - (second - first)
}

#[test]
fn physics_accelerates_and_kinematic_motion_does_not() {
    let gravity = Point { x: 0.0, y: 150.0 };
    assert!((acceleration(MotionKind::Physics) - gravity).length() < 1e-6);
    assert!(acceleration(MotionKind::Kinematic).length() < 1e-6);
}

#[test]
fn an_empty_shot_costs_a_reload_and_no_points() {
    let mut scene = full_sky(1, Settings::default(), 1);
    assert!(scene.shoot(NOWHERE));

    wait(&mut scene, CLASSIC.volley + CLASSIC.reload - 1);
    assert!(!shoot_oldest(&mut scene));
    assert_eq!(scene.referee().total(), Tally { misses: 1, ..Tally::default() });

    scene.advance();
    assert!(shoot_oldest(&mut scene));
    assert_eq!(scene.referee().total().hits, 1);
}

#[test]
fn presses_within_50_ms_are_judged_before_the_reload() {
    let mut scene = full_sky(3, Settings::default(), 1);
    scene.shoot(NOWHERE);

    wait(&mut scene, CLASSIC.volley);
    assert!(shoot_oldest(&mut scene));

    scene.advance();
    assert!(!shoot_oldest(&mut scene));
}

#[test]
fn a_shot_through_two_saucers_takes_only_the_nearer() {
    let settings = Settings { difficulty: Difficulty::Hard, ..Settings::default() };
    let midpoint =
        |scene: &Scene| (scene.saucers()[0].body.position + scene.saucers()[1].body.position) * 0.5;
    let has_overlap =
        |scene: &Scene| scene.saucers().iter().all(|saucer| saucer.is_under(midpoint(scene)));
    let mut scene = (0..500).map(|seed| full_sky(2, settings, seed)).find(has_overlap).unwrap();

    let further = scene.saucers()[0];
    scene.shoot(midpoint(&scene));
    assert_eq!(scene.saucers(), [further]);
}

#[test]
fn launching_is_no_shot_and_a_late_shot_is_no_launch() {
    let mut scene = Scene::new(&CLASSIC, Settings::default(), 1);
    scene.press(NOWHERE);
    scene.press(NOWHERE);
    assert!(scene.in_trial());
    assert!(!scene.launch());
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
    shoot_oldest(&mut scene);
    scene.abandon();

    // The 20 trials of the first two rounds were abandoned too, with their 30 saucers.
    assert_eq!(scene.referee().trials(), 21);
    assert_eq!(scene.referee().total().hits, 1);
    assert_eq!(scene.referee().total().escapes, 32);
}

/// The events of a game in which nothing is shot. They show every saucer, as it escapes.
fn idle_events(mut scene: Scene) -> Vec<SceneEvent> {
    while scene.in_trial() || scene.launch() {
        scene.advance();
    }
    scene.take_events()
}

#[test]
fn two_daily_games_on_one_date_have_the_same_saucers() {
    let on_march = |day| {
        let day = jiff::civil::date(2026, 3, day);
        let options = Options { occasion: Occasion::Daily, day, ..Options::default() };
        idle_events(options.bout(0, false).first)
    };

    // `assert_eq!` would print hundreds of saucers.
    assert!(on_march(1) == on_march(1));
    assert!(on_march(1) != on_march(2));
    assert!(on_march(1) == idle_events(Scene::new(&CLASSIC, Settings::DAILY, 20_260_301)));
}

#[test]
fn practice_is_one_round_that_flies_the_path_it_previews() {
    let mut scene = Scene::new(&CLASSIC, Settings::default(), 1).practising(4, Launcher::default());

    let events = idle_events(scene.clone());
    let escapes = events.iter().filter(|event| matches!(event, SceneEvent::Escaped { .. }));
    assert_eq!(escapes.count(), 40);

    let path = scene.next_path();
    scene.launch();
    wait(&mut scene, CLASSIC.lead_in + 100);
    assert_eq!(scene.saucers()[0].body.position, path[100]);
}

/// Whether every hit area of a game is always large enough for a finger, and wholly in the sky.
fn stays_in_reach(mut scene: Scene) -> bool {
    while scene.in_trial() || scene.launch() {
        scene.advance();

        for saucer in scene.saucers() {
            let at = saucer.body.position;
            let reach = saucer.reach();
            let is_large_enough = reach.x >= 24.0 && reach.y >= 24.0;
            let fits_across = at.x - reach.x >= 0.0 && at.x + reach.x <= FIELD.x;
            let fits_down = at.y - reach.y >= SKY_TOP && at.y + reach.y <= FIELD.y;
            if !(is_large_enough && fits_across && fits_down) {
                return false;
            }
        }
    }
    true
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn saucers_stay_in_reach_and_clear_of_the_controls(settings in any_setting(), seed: u64) {
        prop_assert!(stays_in_reach(Scene::new(&CLASSIC, settings, seed)));
    }

    #[test]
    fn practice_stays_in_reach_wherever_its_launcher_is(
        settings in any_setting(),
        round in 1..=CLASSIC.rounds,
        (x, y) in (-200.0..1300.0, 200.0..900.0),
        angle in prop::sample::select(&[0, 50, 100]),
        speed in 0..=100u8,
    ) {
        let mut launcher = Launcher::default();
        launcher.move_to(Point { x, y });
        launcher.angle = angle;
        launcher.speed = speed;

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
