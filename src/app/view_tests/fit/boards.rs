//! Playing, reviewing and learning the board games.

use roundel_core::history::badges::Badge;
use slint::platform::Key;

use crate::app::shell::prelude::*;
use crate::app::view_tests::support::player::Player;
use crate::app::view_tests::support::proofreader::Proofreader;
use crate::app::view_tests::support::study::{lesson_steps, wrong_answer};

/// The screens and the sheets that this tour reads.
pub const PLACES: &str = "game learn options hint undo summary play-on keep study extras";

/// Reads the coach's longest sentences.
fn read_reasons(reader: &mut Proofreader) {
    let reasons = [
        Reason::CSquare,
        Reason::GivesLastMove,
        Reason::GivesSquare,
        Reason::AllowsQuietMove,
        Reason::AllowsSqueeze,
        Reason::GrabsDiscs,
        Reason::GivesTempo,
        Reason::KeepsInside,
        Reason::AllowsWedge,
        Reason::FewMoves,
        Reason::GivesMoves,
        Reason::OpensWall,
        Reason::GivesStable,
        Reason::Wedges,
        Reason::MissesFork,
        Reason::AllowsFork,
        Reason::FreeChoice,
    ];
    reader.read_each(&reasons, |player, reason| {
        player.coach().set_why(Why {
            is_shown: true,
            has_reason: true,
            reason,
            square: "d8".into(),
            best: "g4".into(),
            figure: 12,
            instead: 20,
            is_counted_out: reason == Reason::GivesLastMove,
            ..player.coach().get_why()
        });
    });
}

fn read_remarks(reader: &mut Proofreader) {
    let remarks = [
        Remark::Tip,
        Remark::Passed,
        Remark::FlipsNothing,
        Remark::OtherBoard,
        Remark::Hint,
        Remark::ExactHint,
        Remark::SeekingHint,
        Remark::Typed,
        Remark::Column,
        Remark::Stalled,
    ];
    reader.read_each(&remarks, |player, remark| {
        player.board().set_subject("d8".into());
        player.board().set_remark(remark);
    });
}

/// Reads every badge that the end of a board game can announce.
fn read_badges(reader: &mut Proofreader) {
    let mut all = Vec::new();
    for (game, badges) in Badge::BY_GAME {
        if game != Some(Game::Ufo) {
            all.extend_from_slice(badges);
        }
    }

    reader.read_each(&all, |player, badge| {
        // With two badges, the text also says how many more there are.
        player.ui.global::<Verdict>().set_badges(model([badge.to_view(); 2]));
    });
}

/// Reads the end card with all that it can hold.
fn read_fullest_end_card(reader: &mut Proofreader) {
    reader.player.fill_end_card();
    reader.read();
}

fn read_series(reader: &mut Proofreader) {
    reader.tour("Tic-tac-toe options > Friend > Best of 3 > Start a new game");
    reader.player.win_series();
    reader.read();
}

fn read_hint(reader: &mut Proofreader) {
    reader.tour("Play Reversi > Hint > Show the hint");
    reader.read_when("Show me");
    read_reasons(reader);
}

fn read_board_games(reader: &mut Proofreader) {
    read_series(reader);
    read_badges(reader);
    read_fullest_end_card(reader);
    reader.follow("Review");
    reader.read_when("Show me");
    reader.follow("Summary");

    reader.tour("Tic-tac-toe options > Medium > Start a new game > Cell 5 > Undo > Cancel > Back");
    reader.tour("Tic-tac-toe options > Ultimate > Start a new game");
    read_remarks(reader);

    reader.tour("Reversi options > Friend > Opening and clock > Tiger > Done > Start a new game");
    reader.tour("Reversi options > Level 8 > Tiger > 20 > Random opening > Done");
    reader.follow("Start a new game");
    read_remarks(reader);
}

fn read_learning(reader: &mut Proofreader) {
    reader.tour("Learn > Puzzles > Show the answer");
    reader.read_when("Show me");
    read_reasons(reader);

    reader.tour("Learn > Analysis board > Set up a position > Done > More > Close");
    reader.player.enter("f5");
    reader.follow("Previous move");

    reader.tour("Learn > Puzzles by theme > Puzzles: Endgames > Show the answer");
    read_lessons(reader);
}

/// Reads each task once, with a wrong answer and a right one, and the end of each lesson.
fn read_lessons(reader: &mut Proofreader) {
    reader.tour("Learn > The rules");

    let mut last_goal = None;
    for step in lesson_steps() {
        let is_new_task = last_goal.replace(step.1) != Some(step.1);
        if is_new_task && let Some(wrong) = wrong_answer(step) {
            reader.player.enter(&wrong);
            reader.read_when("Show me");
        }

        reader.player.solve(Player::enter);
        if is_new_task || reader.player.quiz().get_is_last_step() {
            reader.read();
        }
        reader.player.press(Key::Return);
    }
}

fn read_review(reader: &mut Proofreader) {
    reader.player.review_endgame("b1 a1");
    reader.follow("Previous mistake");
    read_reasons(reader);

    reader.follow("Values > Show me > Go back > Summary > Close");
    reader.follow("More > Play from here > Close > More > Ke > Black > Keep > Practise");
    reader.tour("Learn > Library");
}

#[test]
fn no_text_is_cut_off() {
    let mut reader = Proofreader::in_a_household();

    read_hint(&mut reader);
    read_board_games(&mut reader);
    read_learning(&mut reader);
    read_review(&mut reader);

    reader.assert_all_fits(PLACES);
}

#[test]
fn no_habit_and_no_loss_is_cut_off() {
    let mut reader = Proofreader::new(Player::with_a_habit());
    reader.tour("Learn > Progress");

    let is_reviewing = |player: &Player| player.ui.global::<BoardProgressView>().get_reviewing();
    reader.player.wait_with_clock_stopped(|| !is_reviewing(&reader.player));
    reader.read_each(
        &[Reason::GivesLastMove, Reason::XSquare, Reason::AllowsReply],
        |player, reason| {
            let view = player.ui.global::<BoardProgressView>();
            view.set_habit(Habit { reason, ..view.get_habit() });
        },
    );

    reader.tour("Tic-tac-toe options > Perfect > Start a new game");
    reader.player.lose_at_tictactoe();
    reader.read();

    reader.assert_all_fits("progress game");
}
