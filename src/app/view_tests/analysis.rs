//! The analysis board, and lists of games.

use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

fn line_count(player: &Player) -> usize {
    player.ui.global::<AnalysisView>().get_lines().row_count()
}

fn moves_are_on_disk(player: &Player) -> bool {
    // The space matters: a bare "f5" turns up by chance in ids and checksums.
    player.record_file_with("f5 ").is_some()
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

    player.click_through("More > Kept > Keep > More > Turn");
    assert!(player.sees("c4, black"));
    assert!(player.sees("2. c3 d3"));

    // On the turned board, c5 is the game's f4.
    player.enter("c5");
    let player = player.restart();
    assert_eq!(player.stored().studies()[0].variations, ["f5 f6 e6", "f5 f4"]);

    player.click_through("Learn > Library > f5 d6 c3 > 2. f4");
    assert!(player.sees("f4, white"));

    player.click_through("More > Delete this variation");
    assert!(!player.sees("2. f4"));
    assert!(moves_are_on_disk(&player));

    player.click_through("More > Kept > Delete > Back");
    player.empty_bin();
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

/// Opens the game f5 d6 c3 from a file, and goes to the analysis board after its first move.
fn analysing_a_game() -> Player {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_to_see("Analyse");
    player.click_through("Previous move > Previous move > Analyse");
    player
}

#[test]
fn a_variation_is_kept_as_it_is_played() {
    let player = analysing_a_game();
    player.enter("f6");
    player.enter("e6");

    let stored = player.crash_and_restart().stored();

    assert_eq!(stored.studies().len(), 1);
    assert_eq!(stored.studies()[0].transcript.moves, "f5 d6 c3");
    assert_eq!(stored.studies()[0].variations, ["f5 f6 e6"]);
}

#[test]
fn a_board_that_is_returned_to_keeps_the_variations_that_were_played_since() {
    let player = analysing_a_game();
    player.enter("f6");

    player.board().invoke_act(BoardAction::Review);
    player.wait_to_see("Analyse");
    player.click_through("Previous move > Previous move > Analyse");
    player.enter("f4");

    player.click_through("Back > Back");
    player.enter("e6");

    assert_eq!(player.stored().studies()[0].variations, ["f5 f6 e6", "f5 f4"]);
}

#[test]
fn a_finished_set_up_is_kept_and_so_are_the_moves_from_it() {
    let player = Player::new();
    player.click_through("Learn > Analysis board > Set up a position");
    player.enter("a1");
    player.click("Done");
    assert!(player.stored().studies()[0].transcript.start.is_some());

    player.enter("f5");
    let stored = player.crash_and_restart().stored();

    assert_eq!(stored.studies().len(), 1);
    assert_eq!(stored.studies()[0].transcript.moves, "f5");
}

#[test]
fn a_game_that_is_only_stepped_through_is_not_kept_and_nor_is_the_usual_start() {
    let player = analysing_a_game();
    player.enter("d6");
    player.click_through("More > Turn");
    player.press(Key::Escape);

    player.go_to_menu();
    player.click_through("Learn > Analysis board > Set up a position > Done");
    player.press(Key::Escape);

    assert!(player.stored().studies().is_empty());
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
    player.wait_to_see("f5 3 games · scored 66%");

    player.click("f5 3 games");
    player.wait_until(|| {
        player.sees("d6 2 games · scored 50%") && player.sees("f6 1 game · scored 0%")
    });
    assert!(player.stored().studies().is_empty());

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

#[test]
fn variations_come_in_with_pgn_and_go_out_with_it() {
    const MOVES: &str = "1. f5 d6 (1... f6 2. e6) 2. c3 ";

    let player = Player::new();
    player.open_text(&format!("[Black \"Ann\"]\n{MOVES}*"));
    player.wait_to_see("2. f6 e6");

    player.click_through("2. f6 e6 > More > PGN > Copy");
    let pgn = player.clipboard();
    assert!(pgn.contains(MOVES), "{pgn}");
}

#[test]
fn escape_ends_a_set_up_and_not_the_analysis() {
    let player = Player::new();
    player.click_through("Learn > Analysis board > Set up a position");

    player.press(Key::Escape);

    assert_eq!(player.screen(), Screen::Game);
    assert!(player.sees("Set up a position"));
}

#[test]
fn the_wheel_steps_through_a_game_whose_squares_know_their_moves() {
    const F5: usize = 37;
    const E5: usize = 36;

    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_to_see("Analyse");
    player.frame(1000);

    for _ in 0..2 {
        player.scroll_at(player.centre_of("d4"), 60.0);
        player.settle();
    }

    let squares = player.board().get_squares();
    assert_eq!(player.board().get_ply(), 1);
    assert_eq!(squares.iter().filter(|square| square.number > 0).count(), 1);
    assert_eq!(squares.row_data(F5).unwrap().number, 1);
    assert_eq!(squares.iter().position(|square| square.is_flipped), Some(E5));
}

#[test]
fn pressing_an_engine_line_plays_its_first_move() {
    let player = Player::new();
    player.click_through("Learn > Analysis board");
    player.wait_until(|| line_count(&player) == 3);

    let line = player.ui.global::<AnalysisView>().get_lines().row_data(0).unwrap();
    player.click(&line.moves);

    assert!(line.moves.starts_with(player.board().get_last_move().as_str()));
    assert_eq!(player.board().get_ply(), 1);
}
