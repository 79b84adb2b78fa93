//! Rush and Endless by ruleset 3.

use std::cmp::Ordering;

use super::advice::fitting_difficulty;
use super::bout::Bout;
use super::event::{Reward, SceneEvent};
use super::field::{FIELD, Point, steps};
use super::handicap::Handicap;
use super::judgement::Judgement;
use super::mode::{Occasion, Options};
use super::playback::Playback;
use super::player::SimulatedPlayer::{self, Fitts, Idle, Perfect, Spray};
use super::saucer::Saucer;
use super::scene::Scene;
use super::settings::Difficulty::{self, Easy, Gentle, Hard, Normal};
use super::settings::Mode::{self, Endless, Rush};
use super::settings::Settings;
use super::target::{Colour, Kind};
use super::testing::{NOWHERE, Sample, assert_in_sky, checksum_of, seeds, wait};
use crate::base::text::MAX_LINE_BYTES;

/// Bits a second, from a casual player to one of the best.
const THROUGHPUTS: [f64; 4] = [3.0, 3.7, 4.9, 7.0];

fn options(mode: Mode, difficulty: Difficulty) -> Options {
    Options { mode, settings: Settings { difficulty, ..Settings::default() }, ..Options::default() }
}

fn rush_for_two(difficulty: Difficulty) -> Options {
    Options { occasion: Occasion::Friends, ..options(Rush, difficulty) }
}

fn play(mode: Mode, difficulty: Difficulty, player: SimulatedPlayer, seed: u64) -> Scene {
    player.finish(options(mode, difficulty).bout(seed, false).first)
}

fn scores(mode: Mode, difficulty: Difficulty, player: SimulatedPlayer) -> Sample {
    let score = |seed| play(mode, difficulty, player, seed).referee().total().score.into();
    Sample::of(&format!("{mode:?} {difficulty:?} {player:?}"), seeds().map(score))
}

/// `ROUNDEL_SEEDS=200` with `--nocapture` prints the figures in the docs.
#[test]
fn in_rush_skill_decides_the_score_at_every_difficulty() {
    for &difficulty in Rush.difficulties() {
        let samples = THROUGHPUTS.map(|bits| scores(Rush, difficulty, Fitts(bits)));
        for pair in samples.windows(2) {
            assert!(pair[1].mean >= 1.07 * pair[0].mean, "{difficulty:?}");
        }

        let [slow, usual, quick, _] = samples;
        assert!(quick.mean - slow.mean >= 2.5 * usual.deviation, "{difficulty:?}");
        // Gentle has no reload, and no way to lose.
        if difficulty != Gentle {
            assert!(scores(Rush, difficulty, Spray).mean < usual.mean / 4.0, "{difficulty:?}");
        }
    }
}

#[test]
fn in_endless_skill_decides_the_score_and_a_game_lasts_a_few_minutes() {
    for &difficulty in Endless.difficulties() {
        let samples = THROUGHPUTS.map(|bits| scores(Endless, difficulty, Fitts(bits)));
        for pair in samples.windows(2) {
            assert!(pair[1].mean >= 1.07 * pair[0].mean, "{difficulty:?}");
        }
    }

    let seconds = |bits| {
        let lengths = seeds().map(|seed| play(Endless, Normal, Fitts(bits), seed).seconds());
        Sample::of(&format!("Endless at {bits}, in seconds"), lengths)
    };
    assert!((120.0..=240.0).contains(&seconds(3.7).median));
    assert!(seconds(4.9).most <= 600.0);
}

#[test]
fn a_weak_player_hits_most_saucers_on_easy_and_usually_wins() {
    let games: Vec<_> = seeds().map(|seed| play(Rush, Easy, Fitts(2.0), seed)).collect();

    let wins = games.iter().filter(|game| game.referee().is_win()).count();
    assert!(wins * 10 >= games.len() * 8, "{wins}");
    for game in games {
        let total = game.referee().total();
        assert!(total.hits * 10 >= total.saucers() * 6, "{total:?}");
    }
}

/// The points and the judgement of a first shot, `age` steps into the first saucer's flight.
fn first_hit(age: u32, off_centre: f64) -> (i32, Judgement) {
    let mut scene = options(Rush, Easy).bout(1, false).first;
    while scene.saucers().first().is_none_or(|saucer| saucer.age < age) {
        scene.advance();
    }

    let saucer = scene.saucers()[0];
    scene.shoot(saucer.body.position + Point { x: off_centre * saucer.reach().x, y: 0.0 });
    match scene.take_events().last() {
        Some(&SceneEvent::Hit { points, judgement: Some(judgement), .. }) => (points, judgement),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_quicker_or_more_exact_hit_earns_more_and_its_judgement_adds_up() {
    let by_age = [0, 12, 24].map(|age| first_hit(age, 0.5).0);
    let by_aim = [0.0, 0.1, 0.5, 0.9].map(|off_centre| first_hit(12, off_centre).0);
    assert!(by_age.is_sorted_by(|earlier, later| earlier > later), "{by_age:?}");
    assert!(by_aim.is_sorted_by(|nearer, further| nearer > further), "{by_aim:?}");

    let (points, judgement) = first_hit(0, 0.25);
    assert_eq!(judgement, Judgement { aim: 75, speed: 100, multiplier: 1 });
    assert_eq!(points, 10 + 75 + 100);
}

#[test]
fn the_multiplier_takes_more_hits_for_each_level_has_no_top_and_loses_two_hits_to_a_miss() {
    let multiplier = |scene: &Scene| scene.referee().multiplier().0;
    let mut scene = options(Rush, Easy).bout(1, false).first;

    let mut hits_at_each_rise = Vec::new();
    while hits_at_each_rise.len() < 6 {
        scene.advance();
        let before = multiplier(&scene);
        if let Some(&saucer) = scene.saucers().first() {
            scene.shoot(saucer.body.position);
        }
        if multiplier(&scene) > before {
            hits_at_each_rise.push(scene.referee().total().hits);
        }
    }
    assert_eq!(hits_at_each_rise, [3, 7, 12, 18, 25, 33]);

    scene.shoot(NOWHERE);
    assert_eq!(scene.referee().multiplier(), (6, 0.75));
    assert!(multiplier(&play(Rush, Easy, Perfect, 1)) > 25);
}

#[test]
fn the_sky_is_never_empty_for_long_and_all_of_it_is_in_reach() {
    for (seed, &difficulty) in (0..12).zip(Rush.difficulties().iter().cycle()) {
        for (player, is_half) in [(Perfect, true), (Idle, true), (Fitts(7.0), false)] {
            let played = player.finish(rush_for_two(difficulty).bout(seed, is_half).first);
            let width = if is_half { FIELD.x / 2.0 } else { FIELD.x };

            let mut playback = Playback::new(played.replay()).unwrap();
            let mut empty_steps = 0;
            while !playback.is_over() {
                playback.advance(|_, _| ());
                let scene = playback.scene();

                // A mothership that gets away leaves the last moments empty.
                let has_enemy = scene.saucers().iter().any(Saucer::is_enemy);
                empty_steps = if has_enemy { 0 } else { empty_steps + 1 };
                assert!(empty_steps <= steps(0.1) || scene.seconds() > 89.0, "{seed} {player:?}");

                for saucer in scene.saucers() {
                    assert_in_sky(saucer, width);
                    if scene.seconds() < 5.0 {
                        assert_eq!((saucer.colour, saucer.kind), (Colour::Red, Kind::Plain));
                    }
                }
            }
            assert_eq!(playback.scene().referee(), played.referee());
        }
    }
}

#[test]
fn pressing_where_the_last_saucer_appeared_is_no_way_to_score() {
    let mut scene = options(Rush, Easy).bout(1, false).first;
    let mut place = NOWHERE;
    while scene.in_trial() {
        scene.shoot(place);
        if let Some(newest) = scene.saucers().iter().rfind(|saucer| saucer.age == 0) {
            place = newest.body.position;
        }
        // It moves on before it presses, so it never hits the saucer that it has just seen.
        wait(&mut scene, steps(0.5) + 1);
    }

    let camped = scene.referee().total().score;
    assert!(camped < play(Rush, Easy, Fitts(3.0), 1).referee().total().score / 4, "{camped}");
}

#[test]
fn rush_ends_as_the_mothership_falls_and_pays_for_the_time_left() {
    let played = play(Rush, Normal, Fitts(4.9), 1);
    let mut playback = Playback::new(played.replay()).unwrap();

    let mut rewards = Vec::new();
    while !playback.is_over() {
        playback.advance(|event, scene| {
            if let SceneEvent::Rewarded { reward: Reward::TimeLeft, points, .. } = event {
                rewards.push(f64::from(points) / f64::from(scene.referee().multiplier().0));
                assert!(scene.referee().is_over());
            }
        });
    }

    // The mothership would have left 0.8 s before the end.
    let seconds_left = played.seconds_left().unwrap();
    assert!(seconds_left > 3.0);
    assert_eq!(rewards.len(), 1);
    assert!((rewards[0] - 200.0 * (seconds_left - 0.8)).abs() < 2.0, "{rewards:?}");
    assert_eq!(play(Rush, Normal, Idle, 1).seconds(), 90.0);
}

#[test]
fn endless_goes_on_after_a_mothership_and_even_a_perfect_game_can_be_stored() {
    let perfect = play(Endless, Hard, Perfect, 1);

    assert_eq!(perfect.seconds(), 1200.0);
    assert!(perfect.referee().feats().unwrap().motherships > 10);
    assert!(perfect.referee().total().score < i32::MAX / 2);
    assert!(serde_json::to_string(&perfect.replay()).unwrap().len() < MAX_LINE_BYTES);
    assert_eq!(play(Endless, Normal, Idle, 1).referee().lives(), Some(0));
}

#[test]
fn two_players_keep_their_own_difficulties_and_the_slower_plays_on() {
    let handicap = Handicap { second_difficulty: Gentle, usual: [900_000, 1000] };
    let mut bout = rush_for_two(Hard).bout(1, true);
    bout.set_handicap(handicap);
    bout.first = Fitts(7.0).finish(bout.first);
    bout.second.as_mut().unwrap().advance_to(bout.first.step());

    let resumed = Bout::resume(&bout.replay()).unwrap();
    let difficulties: Vec<_> = resumed.scenes().map(|scene| scene.settings().difficulty).collect();
    assert_eq!(difficulties, [Hard, Gentle]);
    assert_eq!(resumed.handicap, Some(handicap));
    assert!(!resumed.first.in_trial() && resumed.current().in_trial());

    bout.second = bout.second.map(|scene| Fitts(2.0).finish(scene));
    assert_eq!(bout.lead(), Some(Ordering::Less));
}

/// The difficulties that a player is led through in twelve games, if they take every suggestion.
fn follow_advice(bits: f64) -> Vec<Difficulty> {
    let all = Rush.difficulties();
    let mut index = 1;
    let mut played = Vec::new();

    for seed in 0..12 {
        played.push(all[index]);
        let game = play(Rush, all[index], Fitts(bits), seed);
        let referee = game.referee();
        match fitting_difficulty(Rush, referee.total(), referee.feats().unwrap()).unwrap() {
            Ordering::Greater => index = (index + 1).min(all.len() - 1),
            Ordering::Equal => (),
            Ordering::Less => index = index.saturating_sub(1),
        }
    }
    played
}

#[test]
fn advice_leads_each_player_to_one_difficulty_and_leaves_them_there() {
    for (bits, fitting) in [(0.8, Gentle), (1.5, Easy), (3.0, Normal), (7.0, Hard)] {
        let played = follow_advice(bits);
        assert!(played[4..].iter().all(|&difficulty| difficulty == fitting), "{bits}: {played:?}");
    }
}

/// What ruleset 3 gives. Once it is released, this must never be changed.
const FINGERPRINT: u32 = 671_248_934;

#[test]
fn ruleset_3_plays_as_it_was_released() {
    let mut games = Vec::new();
    for mode in [Rush, Endless] {
        for &difficulty in mode.difficulties() {
            for player in [Fitts(2.5), Fitts(6.0), Spray] {
                games.push(play(mode, difficulty, player, 7));
            }
        }
    }
    games.push(Fitts(4.0).finish(rush_for_two(Normal).bout(7, true).first));

    assert_eq!(checksum_of(&games), FINGERPRINT);
}
