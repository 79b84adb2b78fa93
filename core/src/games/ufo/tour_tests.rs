//! The Tour's stages, and what each of their ideas does.

use super::bout::Bout;
use super::event::{Reward, SceneEvent};
use super::field::{FIELD, Point, steps};
use super::mode::{Occasion, Options};
use super::playback::{Playback, ReplayError};
use super::player::SimulatedPlayer::{self, Fitts, Idle, Perfect, Spray};
use super::replay::Replay;
use super::ruleset::RulesetId;
use super::saucer::Saucer;
use super::scene::Scene;
use super::settings::{Difficulty, Mode, Settings};
use super::target::Kind;
use super::testing::{NOWHERE, Sample, assert_in_sky, checksum_of, seeds, wait};
use super::tour::{STAGES, TourStage, World};

fn options(stage: u8) -> Options {
    Options { mode: Mode::Tour, settings: Settings::of_stage(stage), ..Options::default() }
}

fn start(stage: u8) -> Scene {
    options(stage).bout(1, false).first
}

fn play(stage: u8, player: SimulatedPlayer, seed: u64) -> Scene {
    player.finish(options(stage).bout(seed, false).first)
}

/// The stars that a player earns on each stage, with one try at each.
fn stars(player: SimulatedPlayer, seed: u64) -> Vec<u32> {
    (1..=STAGES).map(|stage| play(stage, player, seed).referee().stars().unwrap().into()).collect()
}

fn sum(stars: &[u32]) -> u32 {
    stars.iter().sum()
}

/// Every event of a game, in order.
fn events_of(played: &Scene) -> Vec<SceneEvent> {
    let mut playback = Playback::new(played.replay()).unwrap();
    let mut events = Vec::new();
    while !playback.is_over() {
        playback.advance(|event, _| events.push(event));
    }
    events
}

/// Advances until a saucer `is_wanted`, and returns it.
fn wait_for(scene: &mut Scene, is_wanted: impl Fn(&Saucer) -> bool) -> Saucer {
    loop {
        if let Some(&saucer) = scene.saucers().iter().find(|saucer| is_wanted(saucer)) {
            return saucer;
        }
        assert!(scene.in_trial());
        scene.advance();
    }
}

fn is_boss(saucer: &Saucer) -> bool {
    saucer.kind == Kind::Mothership
}

#[test]
fn the_files_hold_24_stages_in_order_and_each_world_ends_with_its_own_boss() {
    assert!(TourStage::numbered(0).is_none() && TourStage::numbered(STAGES + 1).is_none());

    let mut bosses = Vec::new();
    for number in 1..=STAGES {
        let stage = TourStage::numbered(number).unwrap();
        assert_eq!(stage.number(), number);
        assert_eq!(stage.has_boss(), number % World::STAGES == 0);
        assert!(stage.stars[0] > 0 && stage.stars.is_sorted_by(|one, next| one < next), "{number}");

        if stage.has_boss() {
            let colour = wait_for(&mut start(number), is_boss).colour;
            assert!(!bosses.contains(&colour));
            bosses.push(colour);
        }
    }
}

#[test]
fn every_saucer_stays_in_the_sky_and_has_its_whole_flight_before_the_stage_ends() {
    for number in 1..=STAGES {
        let mut scene = start(number);
        let last_step = scene.stage().unwrap().last_step();

        for arrival in scene.arrivals.clone() {
            let mut saucer = arrival.saucer;
            assert!(arrival.delay > 0 && arrival.delay + saucer.flight <= last_step, "{number}");
            while saucer.steps_left() > 0 {
                assert_in_sky(&saucer, FIELD.x);
                saucer.advance();
            }
        }

        scene.advance_to(last_step);
        assert!(scene.referee().is_over());
    }
}

#[test]
fn every_stage_lasts_30_to_60_seconds_for_any_player_and_replays_exactly() {
    for number in 1..=STAGES {
        for player in [Perfect, Idle, Spray, Fitts(3.0), Fitts(7.0)] {
            let played = play(number, player, 1);
            assert!((30.0..=60.0).contains(&played.seconds()), "{number} {player:?}");

            let stored = serde_json::to_string(&played.replay()).unwrap();
            let replay: Replay = serde_json::from_str(&stored).unwrap();
            assert_eq!(replay.play().unwrap().referee(), played.referee());
        }
    }
}

#[test]
fn the_first_stages_bring_in_one_kind_each() {
    let mut met = Vec::new();
    for number in 1..=7 {
        for arrival in start(number).arrivals {
            if !met.contains(&arrival.saucer.kind) {
                met.push(arrival.saucer.kind);
            }
        }
        assert_eq!(met.len(), usize::from(number));
    }
}

#[test]
fn a_perfect_player_earns_every_star_and_an_idle_one_none() {
    assert_eq!(stars(Perfect, 1), [3; STAGES as usize]);
    assert_eq!(stars(Idle, 1), [0; STAGES as usize]);
}

/// `ROUNDEL_SEEDS=200` with `--nocapture` prints the figures in the docs.
#[test]
fn stars_follow_skill_and_get_harder_to_earn() {
    let tours = |player| -> Vec<Vec<u32>> {
        let tours: Vec<_> = seeds().map(|seed| stars(player, seed)).collect();
        Sample::of(&format!("{player:?}, stars"), tours.iter().map(|tour| sum(tour).into()));
        tours
    };

    for spray in tours(Spray) {
        assert!(sum(&spray) <= 6);
    }
    for (slow, quick) in tours(Fitts(3.0)).iter().zip(tours(Fitts(4.9))) {
        assert!(!slow[..6].contains(&0), "{slow:?}");
        assert!((sum(slow) + 10..72).contains(&sum(&quick)), "{slow:?} {quick:?}");
        assert!(sum(&quick[..8]) > sum(&quick[16..]), "{quick:?}");
    }
}

#[test]
fn a_numbered_saucer_out_of_turn_is_a_miss() {
    let mut scene = start(14);
    wait_for(&mut scene, |saucer| saucer.age == steps(0.5));
    let place_of = |scene: &Scene, number| {
        scene.saucers().iter().find(|saucer| saucer.number() == Some(number)).unwrap().body.position
    };

    scene.shoot(place_of(&scene, 2));
    assert!(matches!(scene.take_events()[..], [SceneEvent::Deflected { .. }]));
    assert_eq!(scene.referee().total().misses, 1);

    wait(&mut scene, steps(0.4));
    for number in 1..=4 {
        scene.shoot(place_of(&scene, number));
    }
    assert_eq!(scene.referee().total().hits, 4);
}

#[test]
fn a_boss_shuts_its_shield_after_its_hits_and_a_shot_just_too_late_costs_nothing() {
    let mut scene = start(6);
    let boss = wait_for(&mut scene, |saucer| is_boss(saucer) && !saucer.is_shut());
    let armour = |scene: &mut Scene| wait_for(scene, is_boss).armour;

    for _ in 0..3 {
        scene.shoot(boss.body.position);
    }
    assert_eq!(armour(&mut scene), boss.armour - 2);
    assert_eq!(scene.referee().total().misses, 0);

    wait(&mut scene, steps(0.5));
    scene.shoot(boss.body.position);
    assert_eq!(armour(&mut scene), boss.armour - 2);
    assert_eq!(scene.referee().total().misses, 1);
}

#[test]
fn a_boss_with_an_escort_never_opens_for_a_player_who_leaves_that_alone() {
    let mut scene = start(18);
    wait_for(&mut scene, is_boss);

    while scene.in_trial() {
        let has_escort = scene.saucers().len() > 1;
        assert!(
            scene
                .saucers()
                .iter()
                .all(|saucer| !is_boss(saucer) || saucer.is_shut() || !has_escort)
        );
        scene.advance();
    }
}

#[test]
fn no_score_earns_a_star_while_the_boss_flies() {
    let mut scene = start(6);
    while scene.in_trial() {
        scene.advance();
        let is_wanted =
            |saucer: &&Saucer| saucer.is_target() && (!is_boss(saucer) || saucer.armour > 0);
        if let Some(&saucer) = scene.saucers().iter().rfind(is_wanted) {
            scene.shoot(saucer.body.position);
        }
    }

    assert!(scene.referee().total().score > scene.stage().unwrap().stars[0]);
    assert_eq!(scene.referee().stars(), Some(0));
    assert!(!scene.referee().is_win());
}

#[test]
fn raiders_sink_the_convoy_and_each_airship_that_is_saved_pays() {
    let count = |player, is_counted: fn(&SceneEvent) -> bool| {
        events_of(&play(11, player, 1)).into_iter().filter(is_counted).count()
    };
    let is_raid = |event: &SceneEvent| matches!(event, SceneEvent::Raided { .. });
    let is_arrival = |event: &SceneEvent| {
        matches!(event, SceneEvent::Rewarded { reward: Reward::SafeArrival, .. })
    };

    assert_eq!((count(Idle, is_raid), count(Idle, is_arrival)), (4, 0));
    assert_eq!((count(Perfect, is_raid), count(Perfect, is_arrival)), (0, 4));
}

#[test]
fn a_saucer_in_a_cloud_in_the_dark_or_under_a_cloak_is_unseen_but_can_be_hit() {
    for stage in [9, 13, 20] {
        let mut scene = start(stage);
        let unseen = wait_for(&mut scene, |saucer| !saucer.is_target());

        scene.shoot(unseen.body.position);
        assert_eq!(scene.referee().total().hits, 1, "{stage}");
    }
}

#[test]
fn in_a_shared_sky_one_players_miss_leaves_the_others_gun_loaded() {
    for (occasion, expected_shots) in [(Occasion::Solo, 1), (Occasion::Friends, 2)] {
        let mut bout = Options { occasion, ..options(1) }.bout(1, true);
        bout.first.advance_to(100);
        bout.press(NOWHERE);
        bout.first.advance_to(110);
        bout.press(Point { x: FIELD.x - 5.0, ..NOWHERE });

        let resumed = Bout::resume(&bout.replay()).unwrap();
        assert!(resumed.second.is_none());
        assert_eq!(resumed.first.referee().total().misses, expected_shots);
    }
}

#[test]
fn a_replay_must_name_a_stage_in_the_tour_and_only_there() {
    let good = start(1).replay();
    let with_settings = |settings| Replay { settings, ..good.clone() };

    for replay in [
        with_settings(Settings::DAILY),
        with_settings(Settings::of_stage(0)),
        with_settings(Settings::of_stage(STAGES + 1)),
        with_settings(Settings { difficulty: Difficulty::Gentle, ..good.settings }),
        Replay { mode: Mode::Rush, ..good.clone() },
        Replay { ruleset: RulesetId(2), ..good.clone() },
        Replay { is_half: true, ..good.clone() },
    ] {
        assert_eq!(replay.play().err(), Some(ReplayError::Mode));
    }
}

/// What the stages give. Once they are released, this must never be changed.
const FINGERPRINT: u32 = 1_796_245_519;

#[test]
fn every_stage_plays_as_it_was_released() {
    let mut games = Vec::new();
    for number in 1..=STAGES {
        games.extend([Fitts(3.0), Fitts(7.0), Spray].map(|player| play(number, player, 7)));
    }
    let thresholds: Vec<_> = games.iter().map(|game| game.stage().unwrap().stars).collect();

    let checksum = checksum_of(&games) ^ crc32fast::hash(format!("{thresholds:?}").as_bytes());
    assert_eq!(checksum, FINGERPRINT);
}
