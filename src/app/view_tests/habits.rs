//! What leads a player from a lost game to the cure for their costliest habit.

use roundel_core::games::duel::{BySeat, Opponent};
use roundel_core::history::testing::{tictactoe, transcript};
use roundel_core::history::{Event, GameResult, Outcome, Play, Reviewed};
use slint::Model;
use slint::platform::Key;

use super::support::player::Player;
use crate::app::shell::prelude::*;

fn open_progress(player: &Player) -> Habit {
    player.click_through("Learn > Progress");

    let view = player.ui.global::<BoardProgressView>();
    player.wait_with_clock_stopped(|| !view.get_reviewing());
    view.get_habit()
}

#[test]
fn progress_names_the_habit_and_one_button_teaches_it_and_then_drills_it() {
    let player = Player::with_a_habit();

    let habit = open_progress(&player);
    let sentence =
        format!("Playing X-squares that lose a corner: {} discs lost in 2 games.", habit.loss);
    assert!(player.sees(&sentence));
    assert_eq!(habit.trend.heights.row_count(), 2);
    assert_eq!(habit.examples.row_count(), 3);
    for example in habit.examples.iter() {
        assert!(["b2", "g2", "b7", "g7"].contains(&example.name.as_str()));
    }

    player.click("Work on this habit");
    assert!(player.sees("X-squares"));
    while player.board().get_mode() == BoardMode::Lesson {
        player.solve(Player::enter);
        player.press(Key::Return);
    }

    let first_example = habit.examples.row_data(0).unwrap();
    assert_eq!(player.board().get_mode(), BoardMode::Drill);
    assert_eq!(player.quiz().get_mistake(), first_example.name);
    assert_eq!(player.board().get_ply() + 1, first_example.number);

    // The lesson is finished now, so it isn't set again.
    player.click("Back");
    assert_eq!(player.ui.global::<BoardProgressView>().get_lessons_finished(), 1);
    player.click("Work on this habit");
    assert_eq!(player.board().get_mode(), BoardMode::Drill);
}

#[test]
fn a_review_from_an_earlier_release_gains_its_reasons_and_keeps_its_accuracy() {
    let player = Player::with_a_habit();
    player.settle();
    player.with_director(|director| {
        let session = &mut director.cx.session;
        let ids: Vec<_> =
            session.archive().results_of(session.player_key()).map(|result| result.id).collect();

        session.record(ids.into_iter().map(|id| {
            Event::Review(Reviewed {
                id,
                passes: 3,
                at: jiff::Timestamp::UNIX_EPOCH,
                accuracy: BySeat([99; 2]),
                mistakes: BySeat([Vec::new(), Vec::new()]),
                faults: None,
            })
        }));
    });

    assert_eq!(open_progress(&player).reason, Reason::XSquare);
    assert_eq!(player.ui.global::<BoardProgressView>().get_accuracy().latest, 99);
}

#[test]
fn after_a_loss_the_main_button_leads_to_the_turning_point() {
    let player = Player::playing(Game::Tictactoe, Opponent::Level(4));
    player.lose_at_tictactoe();
    assert!(player.sees("Play again") && !player.sees("Review"));

    player.click("What went wrong?");
    player.wait_until(|| player.coach().get_why().is_shown);
    assert_eq!(player.board().get_ply(), player.study().get_turning_point());
    assert_eq!(player.coach().get_why().seat, ui::Seat::First);
}

#[test]
fn the_buttons_for_mistakes_pass_over_the_computers() {
    // The computer answers the centre with an edge, and the player then throws the win away.
    let play = Play::Board(transcript("5 2 8 1 9 3"));
    let loss = GameResult { play, ..tictactoe("Player 1", Outcome::Loss, 0) };
    let player = Player::with_results([loss]);
    player.review_the_loss();
    player.press(Key::Home);

    let moves = player.study().get_moves();
    let is_mistake = |graded: &GradedMove| matches!(graded.grade, Grade::Mistake | Grade::Blunder);
    assert!(moves.iter().any(|graded| graded.seat == ui::Seat::Second && is_mistake(&graded)));

    while player.can_click("Next mistake") {
        player.click("Next mistake");
        assert_eq!(player.study().get_move().seat, ui::Seat::First);
    }
    assert!(player.board().get_ply() > 0);
}
