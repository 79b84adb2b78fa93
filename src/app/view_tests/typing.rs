//! Text fields, input methods, and the keys on the screen.

use i_slint_backend_testing::ElementRoot;
use i_slint_core::input::{InternalKeyEvent, KeyEventType};
use i_slint_core::platform::Clipboard;
use i_slint_core::window::WindowInner;
use roundel_core::history::clean_name;
use slint::platform::{Key, WindowEvent};

use super::support::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::app::shell::prelude::*;

fn at_name_field() -> Player {
    let player = Player::new();
    player.click_through("Playing: > Add a player");
    player
}

fn typed_name(player: &Player) -> SharedString {
    player.ui.global::<Players>().get_name()
}

fn paste(player: &Player, text: &str) {
    let text = text.to_owned();
    player.with_director(move |director| director.cx.clipboard().set(&text));
    player.shortcut('v');
}

/// Slint pastes by itself on a middle click, and when the app's clipboard has nothing.
fn paste_through_slint(player: &Player, text: &str) {
    player.with_director(|director| director.cx.clipboard().set(""));

    let context = WindowInner::from_pub(player.ui.window()).context();
    context.platform().set_clipboard_text(text, Clipboard::DefaultClipboard);
    player.shortcut('v');
}

/// Has an input method commit one text, and go on to compose another.
fn compose(player: &Player, committed: &str, composing: &str) {
    let mut commit =
        InternalKeyEvent { event_type: KeyEventType::CommitComposition, ..Default::default() };
    commit.key_event.text = committed.into();
    player.send(WindowEvent::internal(commit));

    player.send(WindowEvent::internal(InternalKeyEvent {
        event_type: KeyEventType::UpdateComposition,
        preedit_text: composing.into(),
        ..Default::default()
    }));
    player.settle();
}

/// Texts that are long, tall or wide.
fn strange_texts() -> [String; 6] {
    [
        "W".repeat(5_000_000),
        "a\r\n\u{2028}".repeat(2000),
        format!("e{}", "\u{301}".repeat(300)).repeat(40),
        format!("ക{}", "\u{d4c}".repeat(3000)),
        "\u{fdfd}".repeat(500),
        "\u{2e3b}".repeat(500),
    ]
}

/// Pastes each strange text in the field that has the focus, and draws it selected.
fn paste_strange_texts(player: &Player, check: impl Fn()) {
    for text in strange_texts() {
        player.shortcut('a');
        paste(player, &text);
        player.shortcut('a');
        player.draw();
        check();
    }

    player.shortcut('a');
    paste_through_slint(player, &"W".repeat(5000));
    player.shortcut('a');
    player.draw();
    check();

    compose(player, "", &"W".repeat(5000));
    player.draw();
}

#[test]
fn no_paste_is_too_much_for_the_name_field() {
    let player = Player::with_renderer(|_| ());
    player.click_through("Playing: > Add a player");
    player.magnify(SMALLEST_WINDOW);

    paste_strange_texts(&player, || {
        assert!(clean_name(&typed_name(&player)).is_ok());
        assert!(!typed_name(&player).contains(['\r', '\n', '\u{2028}']));
    });
}

#[test]
fn no_paste_is_too_much_for_the_search_field() {
    let player = Player::with_renderer(|_| ());
    player.open_text("(;PB[Ann]PW[Bo]B[f5];)(;PB[Cy]PW[Ann]B[f5];)");
    player.wait_to_see("Search names, openings or moves");
    player.click("Search names, openings or moves");
    player.magnify(SMALLEST_WINDOW);

    paste_strange_texts(&player, || {
        let query = player.ui.global::<LibraryView>().get_query();
        assert!((1..=8000).contains(&query.len()));
    });
}

#[test]
fn a_paste_is_cut_to_fit_between_what_is_there() {
    let player = at_name_field();
    player.type_text("AZ");
    player.press(Key::LeftArrow);

    paste(&player, &"x".repeat(100));
    assert_eq!(typed_name(&player), format!("A{}Z", "x".repeat(38)));
    assert!(player.sees("A name holds up to 40 characters."));

    player.press(Key::Backspace);
    player.type_text("y");
    assert_eq!(typed_name(&player), format!("A{}yZ", "x".repeat(37)));
    assert!(!player.sees("A name holds"));
}

#[test]
fn undo_works_and_does_no_harm_after_a_refused_letter() {
    let player = at_name_field();
    player.type_text("Ann");
    player.shortcut('z');
    assert_eq!(typed_name(&player), "");

    player.type_text(&"a".repeat(41));
    player.shortcut('z');
    assert_eq!(typed_name(&player), "a".repeat(40));
}

#[test]
fn save_keeps_what_is_still_being_composed() {
    let player = at_name_field();
    compose(&player, "김철", "수");
    player.click("Save");
    assert_eq!(player.stored().names(), ["김철수"]);

    // The old name is selected, so the new one replaces it.
    player.click_through("Playing: > Edit 김철수 > Rename");
    compose(&player, "", "민");
    player.click("Save");
    assert_eq!(player.stored().names(), ["민"]);
}

#[test]
fn the_placeholder_goes_when_a_composition_begins() {
    let player = at_name_field();
    let has_placeholder = || {
        let field = player.ui.root_element().query_descendants();
        field.match_id("TextField::placeholder-text").find_first().is_some()
    };
    assert!(has_placeholder());

    compose(&player, "", "ㄱ");
    assert!(!has_placeholder());
}

#[test]
fn a_name_is_typed_on_the_screen_in_each_languages_letters() {
    let player = Player::new();

    // A star stands for the key that leads to the next page, and an arrow for Shift.
    for (language, keys, name) in [
        ("de", "J * ö r g * ß", "Jörgß"),
        ("es", "* Í * ñ i g o", "Íñigo"),
        ("fr", "Z o * é * œ", "Zoéœ"),
        ("pt-BR", "J o * ã o", "João"),
        ("ru", "Ф ё д о р * x", "Фёдорx"),
        ("ja", "し ょ * ↑ ン * ダ * 7", "しょンダ7"),
    ] {
        for window in [USUAL_WINDOW, SMALLEST_WINDOW] {
            player.resize(window);
            player.click_through("Playing: > Add a player");
            let next_page = player.centre_of("Other letters");
            let shift = player.centre_of("Shift");

            slint::select_bundled_translation(language).unwrap();
            for key in keys.split(' ') {
                match key {
                    "*" => player.click_at(next_page),
                    "↑" => player.click_at(shift),
                    letter => player.click(letter),
                }
            }
            assert_eq!(typed_name(&player), name);

            slint::select_bundled_translation("en").unwrap();
            player.press(Key::Escape);
        }
    }
}
