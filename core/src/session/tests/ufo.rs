//! Hit UFO's stars, handicaps and old rules, as a session stores them.

use super::helpers::{TestSession, launch, restore};
use crate::games::Game;
use crate::games::ufo::SimulatedPlayer::{self, Fitts, Idle, Perfect};
use crate::games::ufo::{Difficulty, Mode, Occasion, Options, RulesetId, Settings};
use crate::history::rankings::{self, Ranking};
use crate::history::{ArchivedResult, Device, Outcome, PlayerKey, tour};
use crate::session::{Begin, Choice, Start, UfoGame};
use crate::store::Folder;

fn rush(occasion: Occasion, difficulty: Difficulty) -> Options {
    let settings = Settings { difficulty, ..Settings::default() };
    Options { mode: Mode::Rush, occasion, settings, ..Options::default() }
}

fn stage(occasion: Occasion, number: u8) -> Options {
    Options {
        mode: Mode::Tour,
        occasion,
        settings: Settings::of_stage(number),
        ..Options::default()
    }
}

fn open(session: &mut TestSession, options: Options, device: Device) -> UfoGame {
    session.choose(Choice::Ufo(options));
    let begin = session.start(Game::Ufo, Start::NEW);
    session.open_ufo_game(begin, device)
}

/// Has each scene played to its end by one of `players`, and returns the result.
fn finish(
    session: &mut TestSession,
    mut game: UfoGame,
    players: &[SimulatedPlayer],
) -> ArchivedResult {
    game.bout.first = players[0].finish(game.bout.first);
    game.bout.second = game.bout.second.map(|scene| players[1].finish(scene));

    let ending = session.finish_ufo_game(&mut game);
    session.result_of(&ending).unwrap().clone()
}

fn play(session: &mut TestSession, options: Options, player: SimulatedPlayer) -> ArchivedResult {
    let game = open(session, options, Device::Mouse);
    finish(session, game, &[player])
}

#[test]
fn a_star_opens_the_next_stage_and_comes_back_from_a_backup() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);

    play(&mut session, stage(Occasion::Solo, 1), Idle);
    assert_eq!(session.stars(false).furthest_open(), 1);
    play(&mut session, stage(Occasion::Solo, 1), Perfect);
    play(&mut session, stage(Occasion::Solo, 1), Idle);

    let stars = session.stars(false);
    assert_eq!((stars.on(1), stars.total(), stars.furthest_open()), (3, 3, 2));
    assert_eq!(session.profile().ufo.difficulty, Difficulty::Easy);

    let other_folder = Folder::in_memory();
    let mut other = launch(&other_folder);
    restore(&mut other, &other_folder, &folder.backup_text());
    assert_eq!(other.stars(false), stars);
}

#[test]
fn two_who_play_a_stage_together_both_win_and_have_a_table_of_their_own() {
    let mut session = launch(&Folder::in_memory());
    let result = play(&mut session, stage(Occasion::Friends, 1), Perfect);
    let friend = PlayerKey::of(&session.friend());
    let archive = session.archive();

    assert_eq!(result.outcome_for(friend), Outcome::Win);
    assert_eq!(tour::Stars::of(archive, &[friend]).on(1), 3);
    assert_eq!(Ranking::of(result.table()), Ranking::Scores);
    assert_eq!(tour::bests(archive, true)[0].map(|best| best.id), Some(result.id));
    assert_eq!(tour::bests(archive, false)[0], None);
}

/// The percentage of 100 games that Slow wins against Quick, after each has played five alone.
fn slow_players_share(slow: Difficulty, quick: Difficulty, device: Device) -> usize {
    let mut session = launch(&Folder::in_memory());
    for (name, difficulty, bits) in [("Quick", quick, 4.9), ("Slow", slow, 3.0)] {
        session.choose_player(name);
        for _ in 0..5 {
            play(&mut session, rush(Occasion::Solo, difficulty), Fitts(bits));
        }
    }
    session.change_profile(|profile| profile.friend = Some("Quick".into()));

    let mut half_points = 0;
    for _ in 0..100 {
        let game = open(&mut session, rush(Occasion::Friends, slow), device);
        assert_eq!(game.bout.second.as_ref().unwrap().settings().difficulty, quick);

        half_points += match finish(&mut session, game, &[Fitts(3.0), Fitts(4.9)]).outcome {
            Outcome::Win => 2,
            Outcome::Draw => 1,
            Outcome::Loss => 0,
        };
    }
    half_points / 2
}

#[test]
fn unequal_players_each_win_about_half_of_their_games() {
    use Difficulty::{Easy, Gentle, Hard};

    for (slow, quick) in [(Easy, Easy), (Gentle, Hard)] {
        for device in [Device::Mouse, Device::Touch] {
            let share = slow_players_share(slow, quick, device);
            println!("{slow:?} against {quick:?}, by {device:?}: {share} %");
            assert!((35..=65).contains(&share));
        }
    }
}

#[test]
fn a_game_by_the_old_rules_is_finished_by_them_and_the_next_by_the_new() {
    let folder = Folder::in_memory();
    let mut session = launch(&folder);
    let options = rush(Occasion::Solo, Difficulty::Easy);
    let old_options = Options { old_ruleset: Some(RulesetId(2)), ..options };

    let mut game = open(&mut session, options, Device::Mouse);
    game.bout = old_options.bout(1, false);
    game.bout.first.advance_to(500);
    session.save_ufo_game(&mut game);

    let mut session = launch(&folder);
    let resumed = session.open_ufo_game(Begin::Latest, Device::Mouse);
    let old = finish(&mut session, resumed, &[Fitts(3.7)]);
    let new = play(&mut session, options, Fitts(3.7));

    assert_eq!(old.table().contest().unwrap().ruleset, RulesetId(2));
    assert_eq!(new.table().contest().unwrap().ruleset, RulesetId(3));
    assert_eq!(Choice::of(old.table(), session.daily_date()).table(), old.table());
    assert_eq!(rankings::ranked(session.archive(), old.table()).count(), 1);
}

#[test]
fn one_game_of_rush_is_enough_to_suggest_another_difficulty() {
    let mut session = launch(&Folder::in_memory());
    let mut suggestion_after = |player| {
        let result = play(&mut session, rush(Occasion::Solo, Difficulty::Easy), player);
        Some(session.suggested_table(&result)?.contest()?.settings.difficulty)
    };

    assert_eq!(suggestion_after(Fitts(7.0)), Some(Difficulty::Normal));
    assert_eq!(suggestion_after(Fitts(1.5)), None);
    assert_eq!(suggestion_after(Fitts(0.8)), Some(Difficulty::Gentle));
}
