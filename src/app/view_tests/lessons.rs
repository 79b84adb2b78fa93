//! Lessons and puzzles.

use roundel_core::games::reversi::lessons::LESSONS;
use slint::Model;
use slint::platform::Key;

use super::support::player::{Player, SMALLEST_WINDOW};
use super::support::study::{lesson_steps, wrong_answer};
use crate::app::shell::prelude::*;

fn finished_lessons(player: &Player) -> Vec<bool> {
    player.ui.global::<LearnView>().get_finished().iter().collect()
}

fn marked_squares(player: &Player) -> Vec<SharedString> {
    let squares = player.board().get_squares();
    squares.iter().filter(|square| square.ring == Ring::Mark).map(|square| square.name).collect()
}

fn press_square(player: &Player, square: &str) {
    // This lets the board come to rest, so that the square is where it is drawn.
    player.frame(1000);
    player.click_squares(square);
}

#[test]
fn every_lesson_explains_a_wrong_move_and_is_finished_by_presses_in_the_smallest_window() {
    let player = Player::new();
    player.resize(SMALLEST_WINDOW);
    player.click_through("Learn > The rules");

    let count = lesson_steps().count();
    for (index, step) in lesson_steps().enumerate() {
        let mut objection = SharedString::new();
        if let Some(wrong) = wrong_answer(step) {
            press_square(&player, &wrong);
            player.wait_until(|| player.coach().get_why().is_shown);
            assert!(player.study().get_status().starts_with("Not that one."), "step {index}");
            objection = player.coach().get_sentence();
        }

        player.solve(press_square);
        assert!(player.study().get_status().starts_with("Right!"), "step {index}");
        assert_ne!(player.coach().get_sentence(), objection, "step {index}");

        player.click(if index + 1 == count { "Done" } else { "Next" });
    }

    assert_eq!(player.screen(), Screen::Learn);
    assert_eq!(finished_lessons(&player), [true; LESSONS.len()]);
}

#[test]
fn every_lesson_is_finished_by_keys_alone() {
    let player = Player::new();
    // Learn is the fifth control from the end of the menu.
    player.press_each(&[Key::Backtab; 5]);
    player.press(Key::Return);
    // The first lesson follows Back.
    player.press_each(&[Key::Tab, Key::Tab, Key::Return]);

    for _ in lesson_steps() {
        player.solve(Player::enter);
        player.press(Key::Return);
    }

    let player = player.restart();
    player.click("Learn");
    assert_eq!(finished_lessons(&player), [true; LESSONS.len()]);
}

#[test]
fn a_lesson_that_was_finished_in_an_earlier_release_is_still_that_lesson() {
    let player = Player::new();
    player.with_director(|director| {
        director.cx.session.change_profile(|profile| profile.lessons = Some([3].into()));
    });
    player.click("Learn");

    let index = finished_lessons(&player).iter().position(|&is_finished| is_finished).unwrap();
    let words = player.ui.global::<Lessons>().get_all().row_data(index).unwrap();
    assert_eq!(words.title, "Fewer discs");
}

#[test]
fn what_a_sentence_counts_is_marked_only_once_it_is_on_the_board() {
    let player = Player::new();
    player.click_through("Learn > Fewer discs");

    player.enter("b3");
    player.wait_to_see("It turns 2 discs. Another move turns only 1.");
    assert!(marked_squares(&player).is_empty());

    player.click("Show me");
    player.wait_to_see("b3, black");
    assert_eq!(marked_squares(&player), ["c3", "d3"]);
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_once() {
    let player = Player::new();

    player.click_through("Play Reversi > New to this?");
    assert!(player.sees("The rules"));

    let player = player.restart();
    player.click("Play Reversi");
    assert!(!player.sees("New to this?"));
}

#[test]
fn a_puzzle_explains_its_answer_and_the_next_follows_the_players_skill() {
    let player = Player::new();
    player.with_director(|director| {
        director.cx.session.change_profile(|profile| profile.puzzle_skill = Some(4));
    });
    player.click_through("Learn > Puzzles");
    player.wait_until(|| player.sees("Difficulty 2") && player.board().get_is_open());

    player.solve(Player::enter);
    assert_eq!(player.quiz().get_phase(), QuizPhase::SolvedLate);

    player.click("Next");
    player.wait_until(|| player.sees("Difficulty 1") && player.board().get_is_open());
}

#[test]
fn an_endgame_puzzle_is_played_to_the_end_and_counted() {
    let player = Player::new();
    player.click_through("Learn > Puzzles by theme > Puzzles: Endgames");
    player.wait_until(|| player.board().get_is_open());
    let side = player.board().get_turn();

    player.solve(Player::enter);

    assert_eq!(player.board().get_turn(), ui::Seat::None);
    assert_eq!(player.board().get_winner(), side);

    let [black, white] = player.disc_counts()[..] else { panic!("there are two sides") };
    let Why { figure, instead, .. } = player.coach().get_why();
    assert_eq!([figure, instead], [black.max(white), black.min(white)]);
}
