//! The library, and a player's openings.

use std::fs;

use jiff::ToSpan;
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::Board;
use roundel_core::library::rehearsal;
use slint::Model;
use slint::platform::Key;

use super::support::player::{Player, SMALLEST_WINDOW};
use super::support::study::ENDGAME;
use crate::app::shell::prelude::*;
use crate::platform::choosing::Answer;

const CLUB_NIGHT: &str = concat!(
    "[Black \"ann_q\"][White \"Bo\"][Date \"2025.01.03\"][Result \"40-24\"]\nf5 d6 c3 d3 c4 f4\n",
    "[Black \"Cy\"][White \"ann_q\"][Date \"2025.01.02\"][Result \"50-14\"]\nc4 e3 f6 e6 f5\n",
    "[Black \"ann_q\"][White \"Di\"][Date \"2025.01.01\"][Result \"10-54\"]\nf5 d6 c7 f3\n",
);

fn paste(player: &Player, text: &str) {
    let text = text.to_owned();
    player.with_director(move |director| director.cx.clipboard().set(&text));
    player.shell().invoke_paste();
    player.wait_until(|| player.sheet() == SheetId::AddGames);
    player.settle();
}

/// Pastes games into the library, and stays there.
fn with_games(text: &str) -> Player {
    let player = Player::new();
    player.click_through("Learn > Library");
    paste(&player, text);
    player.press(Key::Return);
    player
}

fn titles(player: &Player) -> Vec<String> {
    let games = player.ui.global::<LibraryView>().get_games();
    games.iter().map(|game| format!("{} {}", game.black, game.white)).collect()
}

fn wait_for_titles(player: &Player, expected: &[&str]) {
    player.wait_until(|| titles(player) == expected);
    player.settle();
}

fn play_line(player: &Player, squares: &[&str]) {
    for square in squares {
        player.wait_until(|| player.board().get_is_open());
        player.enter(square);
    }
}

#[test]
fn what_is_pasted_is_shown_before_it_is_kept_and_is_kept_once() {
    let player = Player::new();
    player.click_through("Learn > Library");

    paste(&player, &format!("{CLUB_NIGHT}[Black \"Ed\"]\nf5 a1\n"));
    assert!(player.reads("4 games were read") && player.reads("1 faulty game is left out"));
    assert!(player.reads("Players: ann_q · Bo"));
    assert!(!player.is_on_disk("ann_q"));

    player.click("Add 3 games");
    let player = player.crash_and_restart();
    player.click_through("Learn > Library");
    assert_eq!(titles(&player), ["ann_q Bo", "Cy ann_q", "ann_q Di"]);

    paste(&player, CLUB_NIGHT);
    assert!(player.reads("3 are in your library already"));
    player.click("Done");
    assert_eq!(titles(&player).len(), 3);
}

#[test]
fn a_played_game_is_listed_with_its_date_and_exported_with_its_moves() {
    let player = Player::with_a_habit();
    let file = player.path("all.pgn");
    player.click_through("Learn > Library > More");

    player.queue_answer(Answer::Chosen(file.clone()));
    player.click("PGN");

    assert_eq!(player.dismiss_next_notice(), NoticeId::Written);
    let pgn = fs::read_to_string(file).unwrap();
    assert_eq!(pgn.matches("[White \"Roundel 2\"]").count(), 2);
    assert!(pgn.contains("[Date \"2026.09.2") && pgn.contains("1. f5 d6 2. c4 b3"), "{pgn}");
}

#[test]
fn the_explorer_answers_for_the_selection_and_lists_the_games_at_a_position() {
    let player = with_games(CLUB_NIGHT);
    player.type_text("tiger");
    wait_for_titles(&player, &["ann_q Bo", "Cy ann_q"]);

    player.click("Explore");
    // Each game is in another orientation, and they count together.
    for square in ["c4", "e3"] {
        player.wait_to_see(&format!("{square} 2 games"));
        player.enter(square);
    }
    player.wait_to_see("f6 2 games · scored 100%");
    assert!(!player.reads("1 game"));

    player.click("List them");
    assert_eq!(titles(&player), ["ann_q Bo", "Cy ann_q"]);
    assert!(player.stored().studies().is_empty());
}

#[test]
fn details_and_comments_are_edited_stored_and_found() {
    let player = with_games(CLUB_NIGHT);
    player.click_through("Cy – ann_q > More > Details");
    for (detail, text) in [("Black:", "Cyril"), ("Tags:", "blitz"), ("Comment on f5", "Solid")] {
        player.click(detail);
        player.enter(text);
    }

    player.click("Result:");
    player.enter("close");
    assert!(player.reads("such as 40-24"));
    player.shortcut('a');
    player.enter("30 34");

    let player = player.crash_and_restart();
    player.click_through("Learn > Library");
    player.type_text("blitz");
    wait_for_titles(&player, &["Cyril ann_q"]);

    player.click("Cyril – ann_q, 30–34");
    assert!(player.sees("Solid"));
    player.click_through("More > PGN > Copy");
    assert!(player.clipboard().contains("{Solid}"));
}

#[test]
fn a_selection_is_deleted_and_comes_back() {
    let player = with_games(CLUB_NIGHT);
    player.type_text("cy");
    wait_for_titles(&player, &["Cy ann_q"]);

    player.click_through("More > Delete 1 game");
    wait_for_titles(&player, &[]);
    assert_eq!(roundel_core::library::count(&player.stored()), 2);

    player.click("Undo");
    wait_for_titles(&player, &["Cy ann_q"]);
}

#[test]
fn games_under_ones_own_names_are_filtered_as_ones_own_and_show_where_one_leaves_the_book() {
    let player = with_games(CLUB_NIGHT);
    player.click_through("Your names > ann_q > Done > Filter > Only your games > Lost > Done");
    wait_for_titles(&player, &["Cy ann_q", "ann_q Di"]);

    player.click_through("Back > Your openings > Perpendicular · Move 3: c7");

    assert_eq!(player.board().get_mode(), BoardMode::Analysis);
    assert_eq!(player.board().get_ply(), 2);
}

#[test]
fn reviews_go_on_after_a_restart_and_feed_the_players_practice() {
    let player = with_games(&format!("Black: ann_q\n{ENDGAME} b1"));
    // The reviews wait while a board is open.
    player.click_through("Back > Analysis board");
    player.with_director(|director| {
        let session = &mut director.cx.session;
        session.change_profile(|profile| profile.own_names.push("ann_q".into()));
        let games = roundel_core::library::list(session.archive(), &clock::zone());
        session.queue_reviews([games[0].id]);
    });
    player.settle();
    assert!(!player.is_on_disk("\"review\""));

    let player = player.restart();
    player.click("Learn");
    player.wait_until(|| player.ui.global::<LearnView>().get_mistakes_due() == 1);

    player.click("Your mistakes");
    assert!(player.study().get_status().starts_with("You played b1"));
    assert!(player.with_director(|director| director.cx.session.profile().review_queue.is_empty()));
}

#[test]
fn a_line_from_a_game_is_asked_for_until_it_is_known_and_a_review_says_who_left_it() {
    let player = with_games(CLUB_NIGHT);
    player.click_through("Your names > ann_q > Done > ann_q – Bo > Previous move > More");
    player.study().invoke_toggle_line(ui::Seat::First);
    player.click_through("Back > ann_q – Di");
    assert!(player.reads("You left your lines at move 3: c7 instead of c3."));

    player.click_through("Back > Back > Your openings > Practise");
    // The player opens on another side of the board, and goes wrong once.
    play_line(&player, &["c4", "f5", "f6", "f5"]);
    assert_eq!(player.quiz().get_phase(), QuizPhase::SolvedLate);
    assert_eq!(player.quiz().get_counts().due, 1);

    player.click("Next");
    play_line(&player, &["f5", "c3", "c4"]);
    player.click_through("Next > Done");
    assert!(player.sees("Next practice: in 1 day"));
}

#[test]
fn a_move_that_was_known_some_days_ago_is_due_again() {
    let player = Player::new();
    player.click_through("Learn > Your openings > Named openings > Diagonal > Learn it");
    let due_after_answer = |days_ago: i32| {
        player.with_director(move |director| {
            director.cx.session.change_profile(|profile| {
                let day = clock::today() - days_ago.days();
                rehearsal::note_answer(profile, &Board::default(), day, true);
            });
        });
        player.ui.global::<OpeningsView>().get_due()
    };

    assert_eq!(due_after_answer(2), 1);
    assert_eq!(due_after_answer(0), 0);
}

#[test]
fn a_game_starts_from_a_named_opening() {
    let player = Player::new();

    player.click_through("Learn > Your openings > Named openings > White > Tiger > Play it");
    player.enter("f4");

    let save = player.stored_save(Game::Reversi);
    let transcript = save.transcript().unwrap();
    assert!(transcript.moves.starts_with("f5 d6 c3 d3 c4 f4"));
    assert_eq!((transcript.given, transcript.setup.seat), (5, Seat::Second));
}

#[test]
fn the_score_sheet_is_copied_as_a_picture() {
    let player = Player::new();
    player.open_text("f5 d6 c3");
    player.wait_to_see("More");

    player.click_through("More > Picture > Copy");

    assert_eq!(player.clipboard(), "a picture of 448 × 504");
}

#[test]
fn the_longest_comment_of_the_widest_signs_can_be_drawn() {
    let player = Player::with_renderer(|_| ());
    player.open_text(&format!("[Black \"Ann\"]\nf5 {{{}}}", "﷽ ".repeat(5000)));
    player.wait_to_see("Its comments are too long");

    player.draw();
    player.magnify(SMALLEST_WINDOW);
    for sheet in [SheetId::None, SheetId::Study, SheetId::Details] {
        player.shell().invoke_show_sheet(sheet);
        player.draw();
    }
}
