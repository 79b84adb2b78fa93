//! The real window, played with real clicks. Needs Xvfb, xdotool and dbus-daemon.

#![cfg(target_os = "linux")]

mod desktop;

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use desktop::bus::Bus;
use desktop::display::{Desktop, ROUNDEL, Running};
use desktop::play::{
    BACK_BUTTON, CLASSIC, REVERSI_BUTTON, SCORES_BUTTON, TICTACTOE_BUTTON, UFO_BUTTON,
};
use desktop::screen::Point;
use desktop::sound::IntegerCard;
use desktop::wait::{wait_for, wait_until};

/// Each game's tab on the Scores screen.
const SCORES_TABS: [(&str, Point); 3] =
    [("tictactoe", (90.0, 100.0)), ("reversi", (320.0, 100.0)), ("ufo", (430.0, 100.0))];
/// The centre of tic-tac-toe's top left cell, and the distance to the next.
const FIRST_CELL: Point = (200.0, 195.0);
const CELL_SPACING: f32 = 196.0;

/// The background of the newest result, and of a notice.
const HIGHLIGHT_COLOUR: u32 = 0x3A3531;
const TEXT_COLOUR: u32 = 0xEEF1F7;

const TICTACTOE_FOR_TWO: [&str; 3] = ["tictactoe", "--opponent", "friend"];

fn press(desktop: &Desktop, button: Point) {
    desktop.click(button);
    desktop.wait_until_still();
}

fn has_highlighted_row(desktop: &Desktop) -> bool {
    desktop.screen().find(|pixel| pixel == HIGHLIGHT_COLOUR).len() > 3000
}

/// A notice lies in the bottom right corner. This point is on it, just left of its cross.
fn has_notice(desktop: &Desktop) -> bool {
    desktop.screen().pixel(1046, 695) == HIGHLIGHT_COLOUR
}

/// The window's last point at even coordinates. The rest of the display is black.
fn bottom_right_corner(desktop: &Desktop) -> Point {
    *desktop.screen().find(|pixel| pixel != 0).last().unwrap()
}

/// Plays the first free cell, as the first player, until the game has a result.
fn play_tictactoe(desktop: &Desktop) {
    desktop.play_board_game("tictactoe", |moves| {
        let is_our_turn = moves.split_whitespace().count().is_multiple_of(2);
        if !is_our_turn {
            return None;
        }

        let free = (0..9u8).find(|cell| !moves.contains(char::from(b'1' + cell)))?;
        let column = f32::from(free % 3);
        let row = f32::from(free / 3);
        let (left, top) = FIRST_CELL;
        Some((left + CELL_SPACING * column, top + CELL_SPACING * row))
    });
}

fn win_tictactoe_by_keys(desktop: &Desktop) {
    desktop.xdotool("key ctrl+n 1 4 2 5 3");
    desktop.wait_until_still();
}

fn wait_for_tictactoe_result(desktop: &Desktop) {
    wait_until("a result", || !desktop.scores("tictactoe").is_empty());
}

fn send_signal(app: &Running, signal: &str) {
    let kill = format!("kill -{signal} {}", app.0.id());
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success(), "{kill}");
}

/// The arguments that the fake zenity has been given so far.
fn zenity_log(desktop: &Desktop) -> String {
    fs::read_to_string(desktop.path("zenity.log")).unwrap_or_default()
}

#[test]
fn all_three_games_are_played_and_their_results_survive_a_restart() {
    let desktop = Desktop::standard();
    let score_with_no_hits = desktop.save_ufo_after(98, "easy");
    let app = desktop.roundel(&[]);
    press(&desktop, SCORES_BUTTON);
    assert!(!has_highlighted_row(&desktop));

    press(&desktop, BACK_BUTTON);
    press(&desktop, TICTACTOE_BUTTON);
    play_tictactoe(&desktop);

    press(&desktop, BACK_BUTTON);
    press(&desktop, REVERSI_BUTTON);
    desktop.play_reversi();

    press(&desktop, BACK_BUTTON);
    press(&desktop, UFO_BUTTON);
    desktop.play_ufo(Duration::ZERO);

    drop(app);
    let _app = desktop.roundel(&[]);
    press(&desktop, SCORES_BUTTON);
    for (game, tab) in SCORES_TABS {
        press(&desktop, tab);
        assert!(has_highlighted_row(&desktop), "{game}");
        assert_eq!(desktop.scores(game).len(), 1);
    }

    let ufo = &desktop.scores("ufo")[0];
    assert!(ufo["score"].as_i64().unwrap() > score_with_no_hits);
    let replay = desktop.path(&format!("data/replays/{}.json", ufo["id"].as_str().unwrap()));
    let verified = desktop.cli_json(&["ufo", "verify", replay.to_str().unwrap(), "--json"]);
    assert_eq!(verified["score"], ufo["score"]);
}

#[test]
fn a_still_screen_draws_nothing() {
    let desktop = Desktop::standard();
    let screens: [&[&str]; 4] = [&[], &["tictactoe"], &["reversi"], &CLASSIC];
    for args in screens {
        let _app = desktop.roundel(args);
        wait_until("a first frame", || !desktop.frames().is_empty());

        let frames = desktop.frames().len();
        sleep(Duration::from_millis(700));
        assert_eq!(desktop.frames().len(), frames, "{args:?}");
    }
}

#[test]
fn marks_are_drawn_in_a_language_with_a_decimal_comma() {
    let desktop = Desktop::standard();
    let _app = desktop.roundel(&["--lang", "de", "tictactoe", "--opponent", "friend"]);
    for cell in [1, 4, 2, 5, 3] {
        desktop.xdotool(&format!("type {cell}"));
        desktop.wait_until_still();
    }
    wait_for_tictactoe_result(&desktop);
}

/// A limit on file sizes fails a write part of the way through, as a full disk does.
#[test]
fn a_game_finished_on_a_full_disk_is_stored_once_there_is_room() {
    let desktop = Desktop::standard();
    // Unless its signal is ignored, the limit ends the program.
    let script = "trap '' XFSZ; exec \"$0\" tictactoe --opponent friend";
    let app = desktop.start(desktop.command("sh").args(["-c", script, ROUNDEL]));
    let limit_files_to = |bytes: &str| {
        desktop.run("prlimit", &format!("--pid={} --fsize={bytes}:", app.0.id()));
    };

    win_tictactoe_by_keys(&desktop);
    wait_until("a result", || desktop.scores("tictactoe").len() == 1);
    let first_result = desktop.scores("tictactoe").remove(0);
    assert!(!has_notice(&desktop));

    // This is less than any record.
    limit_files_to("50");
    win_tictactoe_by_keys(&desktop);
    wait_until("a notice", || has_notice(&desktop));
    assert_eq!(desktop.scores("tictactoe").len(), 1);

    limit_files_to("unlimited");
    wait_until("the second result", || desktop.scores("tictactoe").len() == 2);
    assert_eq!(desktop.scores("tictactoe")[0], first_result);

    let (archive, damage) = desktop.folder().load_archive().unwrap();
    assert_eq!(archive.saves().len(), 0);
    assert_eq!(damage, []);
}

#[test]
fn play_goes_on_with_no_sound_device() {
    let desktop = Desktop::standard();
    let mut command = desktop.command(ROUNDEL);
    command.args(TICTACTOE_FOR_TWO).env("ALSA_CONFIG_PATH", "/dev/null");
    let _app = desktop.start(&mut command);

    win_tictactoe_by_keys(&desktop);
    wait_for_tictactoe_result(&desktop);
}

#[test]
fn a_device_that_takes_only_integers_is_heard() {
    let desktop = Desktop::standard();
    let card = IntegerCard::new(&desktop);
    let mut command = desktop.command(ROUNDEL);
    command.args(TICTACTOE_FOR_TWO).env("ALSA_CONFIG_PATH", &card.config);
    let _app = desktop.start(&mut command);

    desktop.xdotool("key 5");
    wait_until("a sound", || card.has_sounded());
}

#[test]
fn a_flood_of_wheel_events_does_not_hold_up_drawing() {
    let desktop = Desktop::new(400, 500);
    let _app = desktop.roundel(&[]);
    let before = desktop.screen();

    // Button 5 is the wheel, and this many notches never end.
    let flood = "mousemove 200 250 click --repeat 100000000 --delay 0 5";
    let _flood = Running(desktop.command("xdotool").args(flood.split(' ')).spawn().unwrap());
    wait_until("the menu to scroll", || desktop.screen() != before);
}

/// To the program, being stopped is the same as the machine sleeping.
#[test]
fn a_trial_that_is_interrupted_pauses_with_its_saucer_unescaped() {
    let desktop = Desktop::standard();
    let app = desktop.roundel(&CLASSIC);
    desktop.xdotool("key space");
    wait_for("a saucer", || desktop.screen().find_saucer());

    send_signal(&app, "STOP");
    sleep(Duration::from_millis(3500));
    send_signal(&app, "CONT");
    wait_until("the pause", || desktop.screen().find_saucer().is_none());
    desktop.wait_until_still();

    desktop.xdotool("key Escape");
    wait_for("the same saucer", || desktop.screen().find_saucer());
}

#[test]
fn the_windows_size_is_remembered() {
    let desktop = Desktop::standard();
    let mut app = desktop.roundel(&[]);
    desktop.xdotool("search --name ^Roundel$ windowsize --sync %1 500 600");
    desktop.wait_until_still();
    desktop.xdotool("key ctrl+q");
    assert!(app.0.wait().unwrap().success());

    let _app = desktop.roundel(&[]);
    assert_eq!(bottom_right_corner(&desktop), (498.0, 598.0));
}

#[test]
fn with_no_opengl_the_software_renderer_takes_over() {
    let desktop = Desktop::with_xvfb_options(1100, 720, &["-extension", "GLX"]);
    let mut command = desktop.command(ROUNDEL);
    command.args(TICTACTOE_FOR_TWO).args(["--renderer", "gpu"]);
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");
    let app = desktop.start(&mut command);

    let arguments = fs::read_to_string(format!("/proc/{}/cmdline", app.0.id())).unwrap();
    assert!(arguments.contains("--last-resort\0software"), "{arguments}");

    win_tictactoe_by_keys(&desktop);
    wait_for_tictactoe_result(&desktop);
}

#[test]
fn with_no_system_font_the_menu_looks_the_same() {
    let desktop = Desktop::standard();
    let text_of_menu = |command: &mut Command| {
        let _app = desktop.start(command.env("XDG_CACHE_HOME", desktop.path("cache")));
        desktop.screen().find(|pixel| pixel == TEXT_COLOUR)
    };
    let empty_config = desktop.path("fonts.conf");
    fs::write(&empty_config, "<fontconfig/>").unwrap();

    let with_fonts = text_of_menu(&mut desktop.command(ROUNDEL));
    let without_fonts = text_of_menu(desktop.command(ROUNDEL).env("FONTCONFIG_FILE", empty_config));
    assert!(with_fonts.len() > 500);
    assert!(with_fonts == without_fonts, "the text differs");
}

#[test]
fn with_no_display_there_is_a_one_line_explanation() {
    let desktop = Desktop::new(100, 100);
    let output = desktop.command(ROUNDEL).env_remove("DISPLAY").output().unwrap();

    let expected = "roundel: there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set\n";
    assert_eq!(String::from_utf8(output.stderr).unwrap(), expected);
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn an_error_at_the_start_is_shown_in_a_dialog_when_there_is_no_terminal() {
    let desktop = Desktop::new(100, 100);
    let mut command = desktop.command(ROUNDEL);
    command.env("DISPLAY", "").env("PATH", desktop.fake_zenity());
    command.output().unwrap();

    assert!(zenity_log(&desktop).contains("there is no display"));
}

#[test]
fn with_no_zenity_an_error_at_the_start_is_shown_as_a_notification() {
    let desktop = Desktop::new(100, 100);
    let bus = Bus::start(&desktop);
    let mut command = desktop.command(ROUNDEL);
    command.env("DISPLAY", "").env("PATH", desktop.path("none"));
    command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address).output().unwrap();

    assert!(bus.notifications.try_recv().unwrap().contains("there is no display"));
}

#[test]
fn a_dialog_has_a_filter_and_cancelling_it_at_once_is_not_taken_for_its_absence() {
    let desktop = Desktop::standard();
    let app = desktop.start(desktop.command(ROUNDEL).env("PATH", desktop.fake_zenity()));
    desktop.xdotool("key ctrl+o");
    wait_until("a check for zenity", || zenity_log(&desktop).contains("--version"));
    desktop.wait_until_still();
    assert!(zenity_log(&desktop).contains("*.hitufo"));
    assert!(zenity_log(&desktop).contains("*.WTB"));
    assert!(!has_notice(&desktop));
    drop(app);

    // When there really is no zenity, a notice says so.
    let _app = desktop.start(desktop.command(ROUNDEL).env("PATH", desktop.path("none")));
    desktop.xdotool("key ctrl+o");
    wait_until("a notice", || has_notice(&desktop));
    desktop.wait_until_still();
    assert!(has_notice(&desktop));
}

#[test]
fn squares_and_shortcuts_are_typed_on_russian_and_greek_keyboards() {
    // These are X11's key codes, which name a key whatever the layout prints on it.
    const F: u8 = 41;
    const FIVE: u8 = 14;
    const ENTER: u8 = 36;
    const CTRL: u8 = 37;
    const Z: u8 = 52;
    const Q: u8 = 24;

    for layout in ["ru", "gr"] {
        let desktop = Desktop::standard();
        let mut app = desktop.roundel(&["reversi", "--opponent", "friend"]);
        desktop.xdotool("key shift");
        desktop.run("setxkbmap", layout);

        desktop.xdotool(&format!("sleep 0.3 key {F} {FIVE} {ENTER}"));
        wait_until("the move", || desktop.saved_moves("reversi").as_deref() == Some("f5"));

        // Undo asks first, and Enter agrees.
        desktop.xdotool(&format!("keydown {CTRL} key {Z} keyup {CTRL} sleep 0.3 key {ENTER}"));
        desktop.xdotool(&format!("keydown {CTRL} key {Q} keyup {CTRL}"));
        wait_for("the end", || app.0.try_wait().unwrap());
        assert_eq!(desktop.saved("reversi", "undone").unwrap(), 1);
    }
}

#[test]
fn a_signal_to_end_stores_the_trial_that_it_interrupts() {
    let desktop = Desktop::standard();
    let mut app = desktop.roundel(&CLASSIC);
    desktop.xdotool("key space");
    wait_for("a saucer", || desktop.screen().find_saucer());

    send_signal(&app, "TERM");
    assert!(app.0.wait().unwrap().success());
    let replay = desktop.saved("ufo", "replay").unwrap();
    let [launch] = &replay["inputs"].as_array().unwrap()[..] else { panic!("only the launch") };
    assert!(replay["steps"].as_u64().unwrap() > launch["launch"].as_u64().unwrap());
}

#[test]
fn the_first_window_fits_a_1080p_screen_at_150_percent() {
    let desktop = Desktop::new(1920, 1080);
    let _app = desktop.start(desktop.command(ROUNDEL).env("WINIT_X11_SCALE_FACTOR", "1.5"));
    assert_eq!(bottom_right_corner(&desktop), (1648.0, 958.0));
}

#[test]
fn the_self_check_passes_only_where_something_moves() {
    let desktop = Desktop::standard();
    for (game, should_pass) in [("ufo", true), ("tictactoe", false)] {
        let output = desktop.command(ROUNDEL).args([game, "--self-check"]).output().unwrap();
        assert_eq!(output.status.success(), should_pass, "{game}");
    }
}
