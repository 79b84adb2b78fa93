//! The real window, played with real clicks. Needs Xvfb and xdotool.

#![cfg(target_os = "linux")]

mod desktop;

use std::thread::sleep;
use std::time::Duration;

use desktop::{Desktop, wait_for};

/// Places in the default window.
const SCORES_BUTTON: (f32, f32) = (866.0, 53.0);
const SCORES_TABS: [(f32, f32); 3] = [(100.0, 100.0), (240.0, 100.0), (380.0, 100.0)];
const BACK_BUTTON: (f32, f32) = (40.0, 38.0);
const PLAY_BUTTONS: [(f32, f32); 3] = [(200.0, 606.0), (550.0, 606.0), (900.0, 606.0)];
/// The background of the newest result.
const MARKED: u32 = 0x3A3531;

fn press(desktop: &Desktop, at: (f32, f32)) {
    desktop.click(at);
    desktop.wait_until_still();
}

fn has_marked_row(desktop: &Desktop) -> bool {
    desktop.screen().find(|pixel| pixel == MARKED).len() > 3000
}

fn play_tictactoe(desktop: &Desktop) {
    desktop.play_board_game("tictactoe", |moves| {
        let free = (0..9u8).find(|cell| !moves.contains(char::from(b'1' + cell)))?;
        let at = (200.0 + 196.0 * f32::from(free % 3), 195.0 + 196.0 * f32::from(free / 3));
        moves.split_whitespace().count().is_multiple_of(2).then_some(at)
    });
}

#[test]
fn all_three_games_are_played_and_their_results_survive_a_restart() {
    let desktop = Desktop::new(1100, 720);
    let with_no_hits = desktop.save_ufo_after(98, "easy");
    let app = desktop.roundel(&[]);
    press(&desktop, SCORES_BUTTON);
    assert!(!has_marked_row(&desktop));
    for (button, play) in PLAY_BUTTONS.into_iter().zip([play_tictactoe, Desktop::play_reversi]) {
        press(&desktop, BACK_BUTTON);
        press(&desktop, button);
        play(&desktop);
    }
    press(&desktop, BACK_BUTTON);
    press(&desktop, PLAY_BUTTONS[2]);
    desktop.play_ufo(Duration::ZERO);
    drop(app);

    let _app = desktop.roundel(&[]);
    press(&desktop, SCORES_BUTTON);
    for (tab, game) in SCORES_TABS.into_iter().zip(["tictactoe", "reversi", "ufo"]) {
        press(&desktop, tab);
        assert!(has_marked_row(&desktop), "{game}");
        assert_eq!(desktop.scores(game).len(), 1);
    }
    assert!(desktop.scores("ufo")[0]["score"].as_i64().unwrap() > with_no_hits);
}

#[test]
fn a_still_screen_draws_nothing() {
    let desktop = Desktop::new(1100, 720);
    for args in [&[][..], &["tictactoe"], &["reversi"], &["ufo"]] {
        let _app = desktop.roundel(args);
        let frames = wait_for("a first frame", || Some(desktop.frames().len()).filter(|&n| n > 0));
        sleep(Duration::from_millis(700));
        assert_eq!(desktop.frames().len(), frames, "{args:?}");
    }
}
