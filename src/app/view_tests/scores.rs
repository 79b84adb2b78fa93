//! What Scores, Records, the menu and a game's end say about results.

use jiff::Timestamp;
use roundel_core::games::duel::Opponent;
use roundel_core::history::testing::{daily, reversi_save, tictactoe, transcript, ufo};
use roundel_core::history::{GameResult, Outcome, Play, Save, SavedPlay};
use slint::platform::Key;
use slint::{LogicalSize, Model};

use super::support::player::Player;
use crate::app::shell::prelude::*;

/// A result of Hit UFO from the first seconds of 1970.
fn old_result(name: &str, score: i32, second: i64) -> GameResult {
    GameResult { finished: Timestamp::from_second(second).unwrap(), ..ufo(name, score, 0) }
}

#[test]
fn a_table_has_each_players_best_for_a_period_and_their_games_are_one_press_away() {
    let player = Player::with_results([
        old_result("Ann", 30, 0),
        old_result("Bo", 20, 1),
        old_result("Ann", 40, 2),
        GameResult { finished: clock::now(), ..ufo("Bo", 5, 0) },
    ]);

    player.click("Scores");
    assert!(player.sees("1. Ann, 40"));
    assert!(player.sees("2. Bo, 20"));
    assert!(!player.sees("3. "));

    for period in ["Today", "This week"] {
        player.click(period);
        assert!(player.sees("1. Bo, 5"));
        assert!(!player.sees("2. "));
    }

    player.click_through("All time > 1. Ann > Progress of Ann");
    assert!(player.sees("Trend"));
    assert!(!player.sees("Practise"));
}

fn ann_against_bo(game: Game, outcome: Outcome, minute: i64) -> GameResult {
    GameResult { game, friend: Some("Bo".into()), ..tictactoe("Ann", outcome, minute) }
}

#[test]
fn records_name_their_holders_and_who_leads_between_friends_in_all_games() {
    let player = Player::with_results([
        ufo("Ann", 30, 0),
        ufo("Bo", 20, 1),
        ann_against_bo(Game::Tictactoe, Outcome::Loss, 2),
        ann_against_bo(Game::Ultimate, Outcome::Loss, 3),
        ann_against_bo(Game::Ultimate, Outcome::Win, 4),
    ]);

    player.click_through("Playing: > Bo > Hit UFO options > Classic > Close");
    assert!(player.sees("Ann’s record"));

    player.click_through("Scores > Records");
    assert!(player.sees("Bo 2 – 1 Ann"));

    player.click("Classic · Easy: Ann, 30, Yours: 20");
    assert!(player.sees("2. Bo, 20"));
}

#[test]
fn the_menu_counts_a_game_that_is_not_ranked() {
    let unranked = GameResult { ranked: false, ..tictactoe("Player 1", Outcome::Win, 0) };

    let player = Player::with_results([unranked]);

    assert!(player.sees("1\u{a0}·\u{a0}0\u{a0}·\u{a0}0"));
}

#[test]
fn a_third_loss_in_a_row_offers_an_easier_level() {
    let losses = [0, 1].map(|minute| tictactoe("Player 1", Outcome::Loss, minute));
    let player = Player::with_results(losses);
    // The computer has 4 and 5, and takes 6 unless it is blocked.
    let play = SavedPlay::Board(Game::Tictactoe, transcript("1 4 2 5"));
    player.folder().write_save(&Save { play, ..reversi_save("") }).unwrap();
    // Coming back to the menu reads the new save.
    player.click_through("Scores > Back");

    player.click_through("Continue Tic-tac-toe > Cell 9");
    player.wait_to_see("Computer wins");
    player.click("Try Easy");

    assert_eq!(player.board().get_choice().opponent.level, 1);
    assert_eq!(player.board().get_ply(), 0);
}

#[test]
fn an_old_replay_earns_its_perfect_round() {
    let player = Player::after_a_game_of_ufo();
    // This is tall enough to show the badges without scrolling.
    player.resize(LogicalSize::new(890.0, 2000.0));

    player.click("Progress");

    player.wait_to_see("Perfect round, earned");
    assert!(player.sees("Perfect finale, not earned yet"));
}

#[test]
fn a_players_own_page_has_their_bests_and_the_badges_within_reach() {
    let wins = (0..3).map(|minute| tictactoe("Ann", Outcome::Win, minute));
    let player = Player::with_results(wins.chain([ufo("Ann", 30, 3), ufo("Bo", 90, 4)]));

    player.click_through("Playing: > Edit Ann > Progress");

    assert!(player.sees("Tic-tac-toe, Medium: 3 unbeaten, 3 games"));
    assert!(
        player
            .sees("On a roll, not earned yet. Beat the computer five times in a row. 3 of 5 wins")
    );
    let heights =
        ["First win, earned", "On a roll", "All-rounder"].map(|badge| player.centre_of(badge).y);
    assert!(heights.is_sorted());

    player.click("Hit UFO, Classic · Easy: 30, 1 game");
    assert!(player.sees("2. Ann, 30"));

    player.click_through("2. Ann > Progress of Ann > Overview");
    assert!(player.sees("Personal bests"));
}

#[test]
fn a_lost_game_of_ufo_shows_its_points_and_names_its_percentage() {
    let lost = GameResult { outcome: Outcome::Loss, ..ufo("Ann", 12_150, 0) };
    let player = Player::with_results([lost]);

    player.click("Scores");

    assert!(player.sees("Ann, 12,150 points, Classic · Easy · 90% on target"));
}

#[test]
fn the_menu_counts_the_games_against_other_opponents() {
    let mut result = tictactoe("Player 1", Outcome::Win, 0);
    let Play::Board(transcript) = &mut result.play else { unreachable!() };
    transcript.setup.opponent = Opponent::Level(4);

    let player = Player::with_results([result]);

    assert!(player.reads("With other options"));
    assert!(player.reads("1 game"));
}

#[test]
fn escape_goes_back_one_step_from_a_players_games() {
    let player = Player::with_results([ufo("Ann", 30, 0)]);
    player.click_through("Scores > 1. Ann");

    player.press(Key::Escape);
    assert!(player.sees("1. Ann"));

    player.press(Key::Escape);
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn a_daily_has_no_period() {
    let old_daily = GameResult { finished: Timestamp::UNIX_EPOCH, ..daily("Ann", 0) };
    let player = Player::with_results([tictactoe("Ann", Outcome::Win, 0), old_daily]);

    player.click_through("Scores > Tic-tac-toe > This week > Hit UFO");
    assert!(player.sees("1. Ann, 100"));

    player.click("Table:");
    assert!(!player.sees("This week"));
}

#[test]
fn thousands_of_players_make_only_the_rows_that_show() {
    let results = (0..5_000).map(|index| ufo(&format!("P{index}"), index + 1, index.into()));
    let player = Player::with_results(results.chain([ufo("Last", 0, 5_000)]));
    player.settle();

    // The table opens at whoever played last.
    player.click("Scores");
    assert!(player.sees("5001. Last"));
    assert!(player.elements().len() < 500);

    player.click_through("5000. P0 > All players");
    assert!(player.sees("5000. P0"));

    player.click("Records");
    assert_eq!(player.ui.global::<RecordsView>().get_players().row_count(), 12);
}

#[test]
fn options_stay_where_they_are_whatever_is_chosen() {
    let player = Player::new();

    for (sheet, options) in [
        ("Tic-tac-toe options", ["Friend", "Hard"]),
        ("Reversi options", ["Friend", "Level 1"]),
        ("Hit UFO options", ["Classic", "Endless"]),
    ] {
        player.click(sheet);
        let watched = [options[0], options[1], "Close", "Start a new game"];
        let positions = || watched.map(|label| player.centre_of(label));
        let before = positions();

        for option in options {
            player.click(option);
            assert_eq!(positions(), before, "{option}");
        }
        player.click("Close");
    }
}
