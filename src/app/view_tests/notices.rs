//! The card that shows a notice.

use i_slint_backend_testing::ElementHandle;
use i_slint_core::lengths::LogicalRect;
use roundel_core::games::duel::Opponent;
use slint::LogicalSize;
use slint::platform::Key;

use super::support::boards::is_square_label;
use super::support::elements::label_of;
use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;

const WINDOWS: [LogicalSize; 6] = [
    SMALLEST_WINDOW,
    LogicalSize::new(360.0, 640.0),
    LogicalSize::new(640.0, 480.0),
    LogicalSize::new(720.0, 1100.0),
    USUAL_WINDOW,
    LogicalSize::new(1920.0, 1080.0),
];

fn post(player: &Player, notice: impl Into<Notice>) {
    player.ui.global::<Notices>().invoke_post(notice.into());
    player.settle();
}

fn bounds(element: &ElementHandle) -> LogicalRect {
    let corner = element.absolute_position();
    let size = element.size();
    LogicalRect::new((corner.x, corner.y).into(), (size.width, size.height).into())
}

fn card(player: &Player) -> LogicalRect {
    bounds(&ElementHandle::find_by_element_id(&player.ui, "NoticeBar::card").next().unwrap())
}

/// Each control's label, and where it is.
fn layout(player: &Player) -> Vec<(String, LogicalRect)> {
    player.controls().iter().map(|control| (label_of(control), bounds(control))).collect()
}

/// Checks that a short notice moves nothing, and covers no square of a board.
fn assert_short_notice_is_out_of_the_way(player: &Player) {
    for window in WINDOWS {
        player.resize(window);
        let before = layout(player);

        post(player, NoticeId::Copied);
        let mut after = layout(player);
        after.retain(|(label, _)| label != "Dismiss");
        assert_eq!(after, before);

        let card = card(player);
        for (label, place) in before {
            let is_square = is_square_label(&label) || label.starts_with("Cell ");
            assert!(!(is_square && place.intersects(&card)), "{label} in {window:?}");
        }
        player.click("Dismiss");
    }
}

#[test]
fn a_notice_moves_nothing_and_a_short_one_covers_no_square() {
    let player = Player::new();
    assert_short_notice_is_out_of_the_way(&player);

    for game in [Game::Tictactoe, Game::Ultimate, Game::Reversi] {
        player.start(game, Opponent::Friend);
        assert_short_notice_is_out_of_the_way(&player);
    }
}

#[test]
fn a_notice_of_any_length_is_drawn_and_can_be_dismissed() {
    let player = Player::with_renderer(|_| ());
    let endless = SharedString::from("W\n".repeat(50_000));
    let notice = Notice { file: endless.clone(), detail: endless, ..NoticeId::Failed.into() };

    for text_scale in [1.0, 2.0] {
        for window in [SMALLEST_WINDOW, USUAL_WINDOW] {
            for can_undo in [false, true] {
                player.resize_with_text(window, text_scale);
                post(&player, Notice { can_undo, ..notice.clone() });
                player.draw();
                assert!(card(&player).min_y() > window.height / 3.0);

                player.click("Dismiss");
                assert_eq!(player.notice(), NoticeId::None);
            }
        }
    }

    player.magnify(SMALLEST_WINDOW);
    post(&player, notice);
    player.draw();
}

#[test]
fn a_press_on_a_notice_reaches_nothing_under_it() {
    let player = Player::new();
    player.resize(SMALLEST_WINDOW);
    let link = player.centre_of("How to play");

    post(&player, NoticeId::NoOpenDialog);
    assert!(card(&player).contains((link.x, link.y).into()));
    player.click_at(link);
    player.settle();

    assert_eq!(player.sheet(), SheetId::None);
}

#[test]
fn only_a_confirmation_goes_by_itself() {
    let player = Player::new();
    post(&player, NoticeId::NoClipboard);

    // The same notice again gets its whole time again.
    for _ in 0..2 {
        post(&player, NoticeId::Copied);
        player.wait(3000);
        assert_eq!(player.notice(), NoticeId::Copied);
    }

    player.wait(2000);
    assert_eq!(player.notice(), NoticeId::NoClipboard);
    assert_eq!(slint::platform::duration_until_next_timer_update(), None);

    post(&player, Notice { can_undo: true, ..NoticeId::Renamed.into() });
    player.frame(60_000);
    assert_eq!(player.notice(), NoticeId::Renamed);
}

#[test]
fn a_notice_that_goes_by_itself_leaves_the_focus_where_it_is() {
    let player = Player::new();
    post(&player, NoticeId::Copied);
    player.press(Key::Tab);

    player.wait(5000);
    assert_eq!(player.notice(), NoticeId::None);

    player.press(Key::Return);
    assert_eq!(player.game(), Some(Game::Tictactoe));
}

#[test]
fn the_keys_still_work_after_they_have_dismissed_a_notice() {
    let player = Player::new();
    player.resize(SMALLEST_WINDOW);
    post(&player, NoticeId::NoClipboard);

    // The menu has thirteen controls in a small window, and Dismiss follows them.
    player.press_each(&[Key::Tab; 14]);
    player.press(Key::Return);
    assert_eq!(player.notice(), NoticeId::None);

    player.press(Key::F1);
    assert_eq!(player.sheet(), SheetId::Help);
}
