//! Reading and writing the device's settings.

use serde_json::json;

use super::helpers::start;
use crate::history::testing::minute;
use crate::history::{Order, Theme};
use crate::store::{Folder, Setting, Settings};

fn setting(name: &str, value: serde_json::Value) -> Setting {
    Setting { name: name.into(), value, order: Order::FIRST }
}

#[test]
fn one_bad_setting_costs_only_itself_and_unknown_ones_survive() {
    let folder = Folder::in_memory();
    let stored = [("volume", json!("loud")), ("muted", json!(true)), ("later", json!([1]))];
    folder.change_settings(&stored.map(|(name, value)| setting(name, value))).unwrap();
    let (settings, _) = folder.load_settings().unwrap();
    assert_eq!((settings.volume, settings.muted), (70, true));

    folder.write_settings(&Settings { flat_view: true, ..settings }).unwrap();
    assert_eq!(folder.stored_settings().unwrap().by_name["later"].value, json!([1]));
    assert_eq!(folder.all_files().len(), 1);
}

#[test]
fn stored_values_are_held_to_the_limits_of_chosen_ones() {
    let folder = Folder::in_memory();
    folder.put("settings.json", r#"{"window": [20000, 1], "volume": 255}"#);
    for _ in ["as it is", "migrated"] {
        let (settings, _) = folder.load_settings().unwrap();
        assert_eq!((settings.window, settings.volume), ([8192, 480], 100));
        start(&folder);
    }
}

#[test]
fn a_later_choice_wins_even_if_the_clock_has_gone_back() {
    let folder = Folder::in_memory();
    for (theme, at) in [(Theme::Dark, 100), (Theme::Light, 0)] {
        let chosen = Settings { theme, ..Settings::default() };
        folder
            .change_settings(&chosen.changes_since(&Settings::default(), Order::at(minute(at))))
            .unwrap();
    }
    assert_eq!(folder.load_settings().unwrap().0.theme, Theme::Light);
}
