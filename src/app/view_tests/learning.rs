//! Reasons, and what a review shows.

use std::fs;

use roundel_core::games::duel::Opponent;
use roundel_core::games::reversi::notation;
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use super::support::study::ENDGAME;
use crate::app::shell::prelude::*;

/// How many discs less than the best move the move on this square is shown to be worth.
fn shown_loss(player: &Player, square: i32) -> i32 {
    let values = player.study().get_values();
    let best = values.iter().map(|shown| shown.value).max().unwrap();
    let played = values.iter().find(|shown| shown.index == square).unwrap();
    best - played.value
}

#[test]
fn a_mistake_has_a_reason_values_that_agree_a_line_to_watch_and_a_lesson() {
    const A1: usize = 0;
    const B1: i32 = 1;

    let player = Player::new();
    player.review_endgame("b1 a1");

    player.click("Previous mistake");
    player.press(Key::Home);
    assert_eq!(
        player.coach().get_sentence(),
        "This C-square, on the edge beside the corner a1, loses that corner to White."
    );
    assert_eq!(player.board().get_squares().row_data(A1).unwrap().ring, Ring::Mark);

    player.click("Values");
    player.wait_to_see("b1: exactly");
    assert!(player.board().get_squares().iter().all(|square| square.ring != Ring::Hint));
    let loss = shown_loss(&player, B1);
    assert!(player.study().get_status().contains(&format!("b1 loses {loss} discs.")));

    player.click("Show me");
    player.wait_to_see("a1, white");
    player.wait_to_see("Now the better move");
    assert!(player.sees("b1, empty"));
    player.click("Go back");
    assert!(player.sees("a1, empty"));

    player.click_through("More > PGN > Copy");
    let pgn = player.clipboard();
    assert!(pgn.contains(&format!("? {{-{loss}, ")), "{pgn}");
    assert_eq!(notation::read_text(&pgn).unwrap()[0].moves.len(), 2);

    player.click_through("More > Copy the position");
    assert_eq!(player.clipboard(), ENDGAME);

    player.click("Lesson: C-squares");
    assert_eq!(player.board().get_mode(), BoardMode::Lesson);
}

#[test]
fn a_hint_has_a_reason_and_watching_its_line_leaves_the_game_as_it_was() {
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("152");
    assert!(!player.sees("Show me"));

    player.click_through("Hint > Show the hint");
    player.wait_to_see("It blocks X’s line.");

    player.click("Show me");
    player.wait_to_see("Cell 7, X");

    player.click("Cell 9");
    assert!(player.sees("Cell 3, empty"));
    assert_eq!(player.board().get_ply(), 3);
}

#[test]
fn a_kept_game_counts_for_practice_only_for_the_side_that_the_player_had() {
    let player = Player::new();
    player.review_endgame("b1");

    for (side, can_practise) in [("Neither", false), ("White", false), ("Black", true)] {
        // "Ke" matches Keep the first time, and Kept after that.
        player.click_through(&format!("More > Ke > {side} > Keep"));
        assert_eq!(player.study().get_can_practise(), can_practise, "{side}");
    }

    let player = player.restart();
    player.click_through("Learn > Your mistakes");
    assert!(player.sees("To solve: 1"));
    assert!(player.study().get_status().starts_with("You played b1"));
}

#[test]
fn playing_on_takes_a_level_and_a_side_and_changes_no_option() {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_to_see("More");

    player.click_through("More > Play from here > Level 5 > White > Start");
    assert!(player.sees("Reversi options: Level 5 · White"));
    assert!(!player.board().get_can_undo());

    player.click("New game");
    assert!(player.sees("Reversi options: Level 2 · Black"));
}

#[test]
fn whatever_people_paste_shows_one_position_and_any_doubt_is_told() {
    let player = Player::new();
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/pasted");

    for entry in fs::read_dir(cases).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().display().to_string();
        let text = fs::read_to_string(&path).unwrap();
        player.with_director(move |director| director.cx.clipboard().set(&text));

        player.shortcut('v');
        player.wait_until(|| player.screen() == Screen::Game);

        let is_doubtful =
            ["square-in-a-note", "mirrored", "anti"].iter().any(|kind| name.contains(kind));
        let notice = if is_doubtful { NoticeId::Caveat } else { NoticeId::None };
        assert_eq!(player.disc_counts(), [8, 8], "{name}");
        assert_eq!(player.board().get_turn(), ui::Seat::First, "{name}");
        assert_eq!(player.notice(), notice, "{name}");
        // A game in which the fewest discs win can only be shown.
        assert_eq!(player.sees("More"), !name.contains("anti"), "{name}");

        player.click("Back");
    }
}

#[test]
fn a_newcomer_is_told_that_there_are_no_mistakes_to_practise_yet() {
    let player = Player::new();
    player.click_through("Learn > Your mistakes");

    player.wait_until(|| player.reads("No mistakes yet"));
    assert!(!player.reads("All done for today"));
}
