//! The real window, played with real clicks. Needs Xvfb and xdotool.

#![cfg(target_os = "linux")]

mod desktop;

use std::thread::sleep;
use std::time::Duration;

use desktop::play::{BACK_BUTTON, CLASSIC, PLAY_BUTTONS, SCORES_BUTTON, saucer_on};
use desktop::{Desktop, wait_for};

const SCORES_TABS: [(f32, f32); 3] = [(90.0, 100.0), (320.0, 100.0), (430.0, 100.0)];
/// The background of the newest result.
const MARKED: u32 = 0x3A3531;
const TEXT: u32 = 0xEEF1F7;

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
    let ufo = &desktop.scores("ufo")[0];
    assert!(ufo["score"].as_i64().unwrap() > with_no_hits);
    let replay = desktop.path(&format!("data/replays/{}.json", ufo["id"].as_str().unwrap()));
    assert_eq!(
        desktop.ask(&["ufo", "verify", replay.to_str().unwrap(), "--json"])["score"],
        ufo["score"]
    );
}

#[test]
fn a_still_screen_draws_nothing() {
    let desktop = Desktop::new(1100, 720);
    for args in [&[][..], &["tictactoe"], &["reversi"], &CLASSIC] {
        let _app = desktop.roundel(args);
        let frames = wait_for("a first frame", || Some(desktop.frames().len()).filter(|&n| n > 0));
        sleep(Duration::from_millis(700));
        assert_eq!(desktop.frames().len(), frames, "{args:?}");
    }
}

fn win_tictactoe_by_keys(desktop: &Desktop) {
    desktop.xdotool("key ctrl+n 1 4 2 5 3");
    desktop.wait_until_still();
}

#[test]
fn marks_are_drawn_in_a_language_with_a_decimal_comma() {
    let desktop = Desktop::new(1100, 720);
    let _app = desktop.roundel(&["--lang", "de", "tictactoe", "--opponent", "friend"]);
    for cell in [1, 4, 2, 5, 3] {
        desktop.xdotool(&format!("type {cell}"));
        desktop.wait_until_still();
    }
    wait_for("the result", || desktop.scores("tictactoe").pop());
}

/// A limit on file sizes fails a write part of the way through, as a full disk does.
#[test]
fn a_game_finished_on_a_full_disk_is_stored_once_there_is_room() {
    let desktop = Desktop::new(1100, 720);
    let mut command = desktop.command("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" tictactoe --opponent friend", desktop::ROUNDEL]);
    let app = desktop.start(command);
    let limit_files_to = |bytes: &str| {
        let mut prlimit = desktop.command("prlimit");
        prlimit.args([format!("--pid={}", app.0.id()), format!("--fsize={bytes}:")]);
        assert!(prlimit.status().unwrap().success());
    };
    let has_notice = || desktop.screen().pixel(20, 705) == MARKED;
    win_tictactoe_by_keys(&desktop);
    let results = || std::fs::read(desktop.path("data/results.jsonl")).unwrap();
    let old = wait_for("a result", || (desktop.scores("tictactoe").len() == 1).then(results));
    assert!(!has_notice());

    limit_files_to(&(old.len() + 50).to_string());
    win_tictactoe_by_keys(&desktop);
    wait_for("a notice", || has_notice().then_some(()));
    assert_eq!(desktop.scores("tictactoe").len(), 1);

    limit_files_to("unlimited");
    wait_for("the second result", || (desktop.scores("tictactoe").len() == 2).then_some(()));
    assert!(results().starts_with(&old));
    assert_eq!(results().split_inclusive(|&byte| byte == b'\n').count(), 2);
}

#[test]
fn play_goes_on_with_no_sound_device() {
    let desktop = Desktop::new(1100, 720);
    let mut command = desktop.command(desktop::ROUNDEL);
    command.args(["tictactoe", "--opponent", "friend"]).env("ALSA_CONFIG_PATH", "/dev/null");
    let _app = desktop.start(command);
    win_tictactoe_by_keys(&desktop);
    wait_for("a result", || desktop.scores("tictactoe").pop());
}

/// To the program, being stopped is the same as the machine sleeping.
#[test]
fn a_trial_that_is_interrupted_pauses_with_its_saucer_unescaped() {
    let desktop = Desktop::new(1100, 720);
    let app = desktop.roundel(&CLASSIC);
    let signal = |name| {
        assert!(
            desktop
                .command("sh")
                .args(["-c", &format!("kill -{name} {}", app.0.id())])
                .status()
                .unwrap()
                .success()
        )
    };
    desktop.xdotool("key space");
    wait_for("a saucer", || saucer_on(&desktop.screen()));
    signal("STOP");
    sleep(Duration::from_millis(3500));
    signal("CONT");
    wait_for("the pause", || saucer_on(&desktop.screen()).is_none().then_some(()));
    desktop.wait_until_still();
    desktop.xdotool("key Escape");
    wait_for("the same saucer", || saucer_on(&desktop.screen()));
}

#[test]
fn the_windows_size_is_remembered() {
    let desktop = Desktop::new(1100, 720);
    let mut app = desktop.roundel(&[]);
    desktop.xdotool("search --name ^Roundel$ windowsize --sync %1 500 600");
    desktop.wait_until_still();
    desktop.xdotool("key ctrl+q");
    assert!(app.0.wait().unwrap().success());
    let _app = desktop.roundel(&[]);
    assert_eq!(desktop.screen().find(|pixel| pixel != 0).last(), Some(&(498.0, 598.0)));
}

#[test]
fn with_no_opengl_the_software_renderer_takes_over() {
    let desktop = Desktop::with_options(1100, 720, &["-extension", "GLX"]);
    let mut command = desktop.command(desktop::ROUNDEL);
    command.args(["tictactoe", "--opponent", "friend", "--renderer", "gpu"]);
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null");
    let app = desktop.start(command);
    let arguments = std::fs::read_to_string(format!("/proc/{}/cmdline", app.0.id())).unwrap();
    assert!(arguments.contains("--last-resort\0software"), "{arguments}");
    win_tictactoe_by_keys(&desktop);
    wait_for("a result", || desktop.scores("tictactoe").pop());
}

#[test]
fn with_no_system_font_the_menu_looks_the_same() {
    let desktop = Desktop::new(1100, 720);
    std::fs::write(desktop.path("fonts.conf"), "<fontconfig/>").unwrap();
    let [usual, bare] = [None, Some(desktop.path("fonts.conf"))].map(|config| {
        let mut command = desktop.command(desktop::ROUNDEL);
        command.env("XDG_CACHE_HOME", desktop.path("cache"));
        command.envs(config.map(|path| ("FONTCONFIG_FILE", path)));
        let _app = desktop.start(command);
        desktop.screen().find(|pixel| pixel == TEXT)
    });
    assert!(usual.len() > 500 && usual == bare);
}

#[test]
fn with_no_display_there_is_a_one_line_explanation() {
    let desktop = Desktop::new(100, 100);
    let output = desktop.command(desktop::ROUNDEL).env_remove("DISPLAY").output().unwrap();
    let expected = "roundel: there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set\n";
    assert_eq!(String::from_utf8(output.stderr).unwrap(), expected);
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn an_error_at_the_start_is_shown_in_a_dialog_when_there_is_no_terminal() {
    let desktop = Desktop::new(100, 100);
    let mut command = desktop.command(desktop::ROUNDEL);
    command.env("DISPLAY", "").env("PATH", desktop.fake_zenity()).output().unwrap();
    assert!(
        std::fs::read_to_string(desktop.path("zenity.log"))
            .unwrap()
            .contains("there is no display")
    );
}

#[test]
fn a_dialog_has_a_filter_and_cancelling_it_at_once_is_not_taken_for_its_absence() {
    let desktop = Desktop::new(1100, 720);
    for has_zenity in [true, false] {
        let mut command = desktop.command(desktop::ROUNDEL);
        command.env("PATH", if has_zenity { desktop.fake_zenity() } else { desktop.path("none") });
        let _app = desktop.start(command);
        desktop.xdotool("key ctrl+o");
        let asked = || std::fs::read_to_string(desktop.path("zenity.log")).unwrap_or_default();
        let has_notice = || desktop.screen().pixel(20, 705) == MARKED;
        wait_for("an answer", || {
            (if has_zenity { asked().contains("--version") } else { has_notice() }).then_some(())
        });
        desktop.wait_until_still();
        assert!(asked().contains("*.hitufo") && has_notice() != has_zenity);
    }
}

#[test]
fn squares_and_shortcuts_are_typed_on_russian_and_greek_keyboards() {
    // X11's key codes for F, 5, Enter, Ctrl, Z and Q.
    for layout in ["ru", "gr"] {
        let desktop = Desktop::new(1100, 720);
        let mut app = desktop.roundel(&["reversi", "--opponent", "friend"]);
        desktop.xdotool("key shift");
        assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
        desktop.xdotool("sleep 0.3 key 41 14 36");
        wait_for("the move", || desktop.saved_moves("reversi").filter(|moves| moves == "f5"));
        desktop.xdotool("keydown 37 key 52 24 keyup 37");
        wait_for("the end", || app.0.try_wait().unwrap());
        assert_eq!(desktop.saved("reversi", "undone"), Some(1.into()));
    }
}

#[test]
fn a_signal_to_end_stores_the_trial_that_it_interrupts() {
    let desktop = Desktop::new(1100, 720);
    let mut app = desktop.roundel(&CLASSIC);
    desktop.xdotool("key space");
    wait_for("a saucer", || saucer_on(&desktop.screen()));
    desktop.command("sh").args(["-c", &format!("kill -TERM {}", app.0.id())]).status().unwrap();
    assert!(app.0.wait().unwrap().success());
    assert!(desktop.saved("ufo", "replay").unwrap()["inputs"][1]["abandon"].is_number());
}

#[test]
fn the_first_window_fits_a_1080p_screen_at_150_percent() {
    let desktop = Desktop::new(1920, 1080);
    let mut command = desktop.command(desktop::ROUNDEL);
    command.env("WINIT_X11_SCALE_FACTOR", "1.5");
    let _app = desktop.start(command);
    assert_eq!(desktop.screen().find(|pixel| pixel != 0).last(), Some(&(1648.0, 958.0)));
}

#[test]
fn the_self_check_passes_only_where_something_moves() {
    let desktop = Desktop::new(1100, 720);
    for (game, moves) in [("ufo", true), ("tictactoe", false)] {
        let output =
            desktop.command(desktop::ROUNDEL).args([game, "--self-check"]).output().unwrap();
        assert_eq!(output.status.success(), moves, "{game}");
    }
}
