//! The layout's rules, checked on the sources. No tool checks both Rust and Slint file by file.

mod imports;

use imports::{Sources, module_of, rust_imports, slint_imports, sources, violations};

/// The children of a folder, top layer first. A layer imports only from those after it.
const LAYERS: [(&str, &str); 4] = [
    ("core/src", "fuzzing jobs session store library history games base"),
    ("src", "app cli platform"),
    (
        "src/app",
        "view_tests launch page wiring director routing opening crash self_check screens board ufo shell bridge paint",
    ),
    ("ui", "app screens games board ufo shell state widgets theme"),
];

fn rust_sources() -> Sources {
    let mut all = sources("src", "rs");
    all.extend(sources("core/src", "rs"));
    all
}

#[test]
fn imports_point_down_and_close_no_circle() {
    for imports in [rust_imports(&rust_sources()), slint_imports(&sources("ui", "slint"))] {
        assert!(imports.values().flatten().count() > 100);
        assert_eq!(violations(&imports, &LAYERS), [].into());
    }
}

#[test]
fn a_bad_import_in_rust_is_found_however_it_is_written() {
    for (file, added, expected) in [
        (
            "core/src/games/random",
            "use crate::{history::Archive};",
            "core/src/games/random points up to core/src/history",
        ),
        (
            "src/app/shell/context",
            "fn f() { m!(super::super::director::x()) }",
            "src/app/shell/context points up to src/app/director",
        ),
        (
            "core/src/games/ufo/field",
            "use super::Scene;",
            "core/src/games/ufo/field points up to core/src/games/ufo",
        ),
        (
            "core/src/games/ufo/field",
            "use super::scene::Scene;",
            "core/src/games/ufo/scene is in a circle",
        ),
        (
            "src/app/view_tests/support/player",
            "use super::input::labels_in;",
            "src/app/view_tests/support/input is in a circle",
        ),
    ] {
        let mut all = rust_sources();
        all.get_mut(&module_of(file)).unwrap().push_str(added);

        let found = violations(&rust_imports(&all), &LAYERS);
        assert!(found.contains(expected), "{expected}");
    }
}

#[test]
fn view_tests_share_code_only_through_their_support_folder() {
    let view_tests = module_of("src/app/view_tests");
    let support = module_of("src/app/view_tests/support");

    for (file, targets) in rust_imports(&rust_sources()) {
        for target in targets {
            let is_test_file = target.starts_with(&view_tests) && !target.starts_with(&support);
            // A folder of tests may use its own files.
            assert!(!is_test_file || target.starts_with(&file), "{file:?} imports {target:?}");
        }
    }
}

#[test]
fn a_bad_import_in_a_view_is_found() {
    let mut all = sources("ui", "slint");
    let added = r#"import { Shell } from "../state/index.slint";"#;
    all.get_mut(&module_of("ui/widgets/text")).unwrap().push_str(added);

    let found = violations(&slint_imports(&all), &LAYERS);
    assert!(found.contains("ui/widgets/text points up to ui/state"));
}

#[test]
fn no_screen_names_a_game_that_is_not_its_own() {
    let mut all = sources("src/app/screens", "rs");
    all.extend(sources("src/app/board", "rs"));
    for folder in ["ui/screens", "ui/board", "ui/shell", "ui/widgets"] {
        all.extend(sources(folder, "slint"));
    }
    // This is the list of the board games' stages.
    all.remove(&module_of("src/app/board"));

    for (file, code) in all {
        // Ultimate is built from tic-tac-toe.
        let path = file.join("/").replace("ultimate", "ultimate tictactoe");
        for game in ["tictactoe", "ultimate", "reversi", "ufo"] {
            let is_named = code.to_lowercase().contains(game);
            assert!(path.contains(game) || !is_named, "{path} names {game}");
        }
    }
}

#[test]
fn the_core_reads_no_file_clock_or_variable() {
    for (file, code) in sources("core/src", "rs") {
        let statements = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let statements: String = statements.collect();

        for word in ["fs::", "env::", "::now(", "RandomState", ".exists()"] {
            assert!(!statements.contains(word), "{} uses {word}", file.join("/"));
        }
    }
}

#[test]
fn only_the_theme_has_colours_and_text_sizes() {
    let is_colour = |line: &str| line.contains(" #");
    let is_size = |line: &str| line.trim().starts_with("font-size") && line.contains("rem");

    let mut all = sources("ui", "slint");
    all.remove(&module_of("ui/theme"));
    for (file, code) in all {
        assert_eq!(code.lines().find(|line| is_colour(line) || is_size(line)), None, "{file:?}");
    }
}

#[test]
fn no_view_uses_the_rem_unit_which_can_panic() {
    for (file, code) in sources("ui", "slint") {
        for (place, _) in code.match_indices("rem") {
            let follows_a_digit = code[..place].ends_with(|last: char| last.is_ascii_digit());
            assert!(!follows_a_digit, "{file:?} should multiply by Theme.rem");
        }
    }
}
