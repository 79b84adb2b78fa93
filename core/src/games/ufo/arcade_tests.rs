//! Rush and Endless.

use super::bout::Bout;
use super::field::{FIELD, Point, SKY_TOP, STEPS_PER_SECOND};
use super::mode::{Occasion, Options};
use super::playback::{Playback, ReplayError};
use super::player::SimulatedPlayer::{self, Fitts, Idle, Perfect, Spray};
use super::replay::Replay;
use super::ruleset::RulesetId;
use super::saucer::Saucer;
use super::scene::{Scene, SceneEvent};
use super::settings::Difficulty::{self, Gentle, Normal};
use super::settings::Mode::{self, Endless, Rush};
use super::settings::Settings;
use super::target::{Colour, Kind};

const NOWHERE: Point = Point { x: 2.0, y: 2.0 };

fn options(mode: Mode, difficulty: Difficulty) -> Options {
    Options { mode, settings: Settings { difficulty, ..Settings::default() }, ..Options::default() }
}

fn play(mode: Mode, difficulty: Difficulty, player: SimulatedPlayer, seed: u64) -> Scene {
    player.finish(options(mode, difficulty).bout(seed, false).first)
}

/// Rush, with nothing shot, once a saucer of this kind has flown for a second.
fn with(kind: Kind) -> (Scene, Saucer) {
    let mut scene = options(Rush, Normal).bout(1, false).first;
    loop {
        scene.advance();
        let is_clear = |it: &Saucer| {
            scene.saucers().iter().filter(|other| other.is_under(it.body.position)).count() == 1
        };
        if let Some(&saucer) = scene
            .saucers()
            .iter()
            .find(|it| it.kind == kind && it.age >= STEPS_PER_SECOND && is_clear(it))
        {
            scene.take_events();
            return (scene, saucer);
        }
        assert!(scene.in_trial(), "no {kind:?}");
    }
}

/// `ROUNDEL_SEEDS=200` with `--nocapture` prints the figures in the docs.
#[test]
fn simulated_players_meet_their_bands() {
    let seeds = std::env::var("ROUNDEL_SEEDS").map_or(30, |seeds| seeds.parse().unwrap());
    let sample = |mode, player, measure: fn(&Scene) -> f64| {
        let mut all =
            Vec::from_iter((1..=seeds).map(|seed| measure(&play(mode, Normal, player, seed))));
        all.sort_by(f64::total_cmp);
        let mean = all.iter().sum::<f64>() / all.len() as f64;
        let deviation =
            (all.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / all.len() as f64).sqrt();
        let (least, median, most) = (all[0], all[all.len() / 2], all[all.len() - 1]);
        println!(
            "{mode:?} {player:?}: mean {mean:.0}, deviation {deviation:.0}, median {median:.0}, {least:.0} to {most:.0}"
        );
        (mean, deviation, least, median, most)
    };
    let players = [Fitts(3.0), Fitts(3.7), Fitts(4.9), Spray, Perfect];
    let [slow, usual, quick, spray, perfect] =
        players.map(|it| sample(Rush, it, |scene| scene.referee().total().score.into()));
    let [lasts, lasts_quick] =
        [Fitts(3.7), Fitts(4.9)].map(|player| sample(Endless, player, Scene::seconds));
    assert!(usual.0 >= 1.15 * slow.0 && quick.0 >= 1.15 * usual.0);
    assert!(usual.1 < 0.15 * usual.0 && spray.0 < usual.0 / 4.0 && perfect.4 < 1.02 * perfect.2);
    assert!((120.0..=240.0).contains(&lasts.3) && lasts_quick.4 <= 600.0);
}

#[test]
fn rush_lasts_ninety_seconds_starts_easily_and_always_has_something_in_reach() {
    for (seed, &difficulty) in (0..12).zip(Rush.difficulties().iter().cycle()) {
        for (player, is_half) in [(Perfect, false), (Idle, true), (Fitts(4.9), false)] {
            let friends = Options { occasion: Occasion::Friends, ..options(Rush, difficulty) };
            let played = player.finish(friends.bout(seed, is_half).first);
            let (mut playback, mut empty) = (Playback::new(played.replay()).unwrap(), 0);
            let width = if is_half { FIELD.x / 2.0 } else { FIELD.x };
            while !playback.is_over() {
                playback.advance(|_, _| ());
                let scene = playback.scene();
                empty = if scene.saucers().iter().any(Saucer::is_enemy) { 0 } else { empty + 1 };
                assert!(empty < STEPS_PER_SECOND, "{seed} {player:?} at {}", scene.step());
                for saucer in scene.saucers() {
                    let (low, high) = (
                        saucer.body.position - saucer.reach(),
                        saucer.body.position + saucer.reach(),
                    );
                    assert!(
                        low.x >= 0.0 && low.y >= SKY_TOP && high.x <= width && high.y <= FIELD.y,
                        "{saucer:?}"
                    );
                    assert!(
                        scene.seconds() > 5.0
                            || (saucer.colour, saucer.kind) == (Colour::Red, Kind::Plain)
                    );
                }
            }
            assert_eq!((played.seconds(), playback.scene().referee()), (90.0, played.referee()));
        }
    }
}

#[test]
fn hits_raise_the_multiplier_and_a_miss_or_an_escape_lowers_it() {
    let mut scene = options(Rush, Normal).bout(1, false).first;
    while scene.referee().total().hits < 8 {
        scene.advance();
        scene.saucers().first().copied().map(|saucer| scene.shoot(saucer.body.position));
    }
    assert_eq!(scene.referee().multiplier().0, 3);
    scene.shoot(NOWHERE);
    assert_eq!(scene.referee().multiplier().0, 2);
    let score = scene.referee().total().score;
    while scene.referee().total().escapes == 0 {
        scene.advance();
    }
    assert_eq!((scene.referee().multiplier().0, scene.referee().total().score), (1, score));
}

#[test]
fn each_kind_does_its_own_thing() {
    let after_shot = |kind| {
        let (mut scene, saucer) = with(kind);
        let before = scene.saucers().len() as i32;
        assert!(scene.shoot(saucer.body.position));
        (scene.saucers().len() as i32 - before, scene)
    };
    assert_eq!(
        [Kind::Plain, Kind::Shielded, Kind::Splitter, Kind::Mothership].map(|it| after_shot(it).0),
        [-1, 0, 1, 0]
    );
    assert!(after_shot(Kind::Bomb).0 <= -3);
    let balloon = after_shot(Kind::Balloon).1.referee().total();
    assert_eq!((balloon.score, balloon.hits, balloon.misses), (0, 0, 1));

    let mut slowed = after_shot(Kind::Clock).1;
    let age = slowed.saucers().last().unwrap().age;
    let index = slowed.saucers().len() - 1;
    (0..20).for_each(|_| slowed.advance());
    assert_eq!(slowed.saucers()[index].age, age + 10);
}

#[test]
fn the_mothership_decides_the_game_and_gentle_cannot_be_lost() {
    let won = |difficulty, player| play(Rush, difficulty, player, 1).referee().is_win();
    assert_eq!([won(Normal, Perfect), won(Normal, Idle), won(Gentle, Idle)], [true, false, true]);
    let mut scene = options(Rush, Gentle).bout(1, false).first;
    scene.advance_to(100);
    assert!(scene.shoot(NOWHERE) && scene.reloading_until().is_none());
}

#[test]
fn endless_takes_a_life_for_each_wave_with_an_escape_and_ends_even_for_a_perfect_player() {
    let idle = play(Endless, Normal, Idle, 1);
    assert!(
        idle.referee().lives() == Some(0)
            && idle.seconds() < 20.0
            && idle.referee().total().escapes > 3
    );
    let perfect = play(Endless, Normal, Perfect, 1);
    assert_eq!((perfect.referee().lives(), perfect.seconds()), (Some(3), 1200.0));
    assert!(
        serde_json::to_string(&perfect.replay()).unwrap().len() < crate::base::text::MAX_LINE_BYTES
    );
}

#[test]
fn side_by_side_each_player_has_their_own_half_score_and_reload() {
    let mut bout = Options { occasion: Occasion::Friends, ..options(Rush, Normal) }.bout(1, true);
    bout.shown_mut().for_each(|scene| _ = scene.advance_to(100));
    let at = bout.first.saucers()[0].body.position;
    bout.press(NOWHERE);
    bout.shown_mut().for_each(|scene| _ = scene.advance_to(110));
    [at, at.mirrored()].into_iter().for_each(|at| bout.press(at));
    let resumed = Bout::resume(&bout.replay()).unwrap();
    assert_eq!(Vec::from_iter(resumed.scenes().map(|it| it.referee().total().score)), [0, 10]);
}

#[test]
fn in_turn_the_second_player_gets_the_same_waves_after_the_first() {
    let mut bout = Options { occasion: Occasion::Friends, ..options(Rush, Normal) }.bout(1, false);
    let mut seen = [Vec::new(), Vec::new()];
    while !bout.is_over() {
        let turn = usize::from(bout.is_seconds_turn());
        for scene in bout.shown_mut() {
            scene.advance();
            seen[turn].extend(scene.take_events());
        }
    }
    assert!(
        seen[0] == seen[1]
            && seen[0].iter().filter(|it| matches!(it, SceneEvent::Escaped { .. })).count() > 100
    );
}

#[test]
fn a_replay_cannot_mix_rulesets_modes_and_difficulties() {
    let (rush, classic) =
        (options(Rush, Gentle).bout(1, false).replay(), Options::default().bout(1, false).replay());
    for replay in [
        Replay { mode: Endless, ..rush.clone() },
        Replay { ruleset: RulesetId(1), ..rush.clone() },
        Replay { ruleset: RulesetId(2), ..classic.clone() },
        Replay { settings: rush.settings, ..classic.clone() },
        Replay { is_half: true, ..classic },
    ] {
        assert_eq!(replay.play().err(), Some(ReplayError::Mode));
    }
}
