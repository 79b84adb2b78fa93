//! The analysis board, and lists of games.

use std::fs;

use slint::Model;

use super::support::disk::RESULTS_FILE;
use super::support::player::Player;
use crate::app::shell::prelude::*;

fn line_count(player: &Player) -> usize {
    player.ui.global::<AnalysisView>().get_lines().row_count()
}

fn moves_are_on_disk(player: &Player) -> bool {
    player.settle();
    let results = fs::read_to_string(player.path(RESULTS_FILE)).unwrap();
    // The space matters: a bare "f5" turns up by chance in ids and checksums.
    results.contains("f5 ")
}

#[test]
fn variations_are_kept_the_way_round_that_the_game_was_played() {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_to_see("Analyse");
    player.click_through("Previous move > Previous move > Analyse");
    player.wait_until(|| line_count(&player) == 3 && player.sees("f6: about"));

    player.enter("f6");
    player.enter("e6");
    assert!(player.sees("2. f6 e6"));
    assert!(player.sees("Opening: Diagonal"));

    player.click("Back to the game");
    assert_eq!(player.board().get_ply(), 1);
    assert!(player.sees("f6, empty"));

    player.click_through("More > Keep > Keep > More > Turn");
    assert!(player.sees("c4, black"));
    assert!(player.sees("2. c3 d3"));

    // On the turned board, c5 is the game's f4.
    player.enter("c5");
    let player = player.restart();
    assert_eq!(player.stored().studies()[0].variations, ["f5 f6 e6", "f5 f4"]);

    player.click_through("Learn > Kept games > Game 1 > 2. f4");
    assert!(player.sees("f4, white"));

    player.click_through("More > Delete this variation");
    assert!(!player.sees("2. f4"));
    assert!(moves_are_on_disk(&player));

    player.click_through("More > Kept > Delete > Back");
    assert!(!moves_are_on_disk(&player));
}

#[test]
fn a_position_is_set_up_square_by_square() {
    let player = Player::new();
    player.click_through("Learn > Analysis board > Set up a position");

    // Each Enter changes a square from empty to black, to white, and to empty again.
    player.type_text("a1\nb1\n\nd4\n");
    player.click_through("Black to move > White to move > Done");
    assert!(player.sees("a1, black"));
    assert!(player.sees("b1, white"));
    assert!(player.sees("d4, empty"));

    player.enter("c1");
    assert!(player.sees("b1, black"));
}

/// A game against Bo, in PGN.
fn pgn(black: &str, moves: &str, result: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"Bo\"]\n[Result \"{result}\"]\n{moves}\n")
}

#[test]
fn a_file_is_filtered_explored_stepped_through_and_opened_again() {
    let player = Player::new();
    let games =
        [pgn("Ann", "f5 d6", "40-24"), pgn("Cy", "c4 e3", "20-44"), pgn("Di", "f5 f6", "33-31")];
    player.open_text(&games.concat());
    player.wait_to_see("3 games");

    player.click("Explore");
    player.wait_to_see("f5 2 games · scored 100%");

    player.click("f5 2 games");
    player.wait_until(|| {
        player.sees("d6 2 games · scored 50%") && player.sees("f6 1 game · scored 0%")
    });

    player.click_through("Back > Filter > Won > Done");
    player.wait_to_see("2 games");

    player.click_through("Ann – Bo, 40–24 > More > Next game");
    assert!(player.sees("Di"));
    assert!(player.sees("f6, white"));

    player.click("More");
    assert!(!player.sees("Next game"));

    let player = player.restart();
    player.click_through("Learn > Open a game > games.txt");
    player.wait_to_see("3 games");
}
