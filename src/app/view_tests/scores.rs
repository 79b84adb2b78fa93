//! What Scores, Records, the menu and a game's end say about results.

use jiff::Timestamp;
use roundel_core::history::testing::{reversi_save, tictactoe, transcript, ufo};
use roundel_core::history::{GameResult, Outcome, Save, SavedPlay};
use slint::LogicalSize;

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

    assert!(player.sees("1 · 0 · 0"));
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
    player.resize(LogicalSize::new(1100.0, 1090.0));

    player.click("Progress");

    player.wait_to_see("Perfect round, earned");
    assert!(player.sees("Perfect finale, not earned yet"));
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
