//! Reading and writing `settings.json`.

use serde_json::{Value, json};

use crate::games::Game;
use crate::games::ufo::Difficulty;
use crate::store::{Damage, Folder, read_settings};

fn stored_json(folder: &Folder) -> Value {
    serde_json::from_slice(&folder.bytes_of(&folder.settings_path())).unwrap()
}

#[test]
fn one_bad_setting_costs_only_itself_and_unknown_ones_survive() {
    let folder = Folder::in_memory();
    folder.overwrite(&folder.settings_path(), r#"{"volume": "loud", "muted": true, "later": [1]}"#);
    let (settings, reports) = folder.load_settings().unwrap();
    assert_eq!((settings.volume, settings.muted, reports.len()), (70, true, 1));

    folder.write_settings(&settings).unwrap();
    assert_eq!(folder.load_settings().unwrap(), (settings, Vec::new()));
    assert_eq!(stored_json(&folder)["later"], json!([1]));
}

#[test]
fn one_unknown_game_costs_no_other_its_options() {
    let setup = json!({"opponent": 7, "seat": "second"});
    let file = json!({"setups": {"go": setup, "reversi": setup}, "learned": ["go", "ufo"]});
    let (settings, damage) = read_settings(file.to_string().as_bytes());

    assert_eq!(settings.profile().setup(Game::Reversi).opponent.level(), Some(7));
    assert_eq!(settings.profile().learned, [Game::Ufo].into());
    assert_eq!(damage, Some(Damage::Damaged));
}

#[test]
fn stored_values_are_held_to_the_limits_of_chosen_ones() {
    let (settings, _) = read_settings(br#"{"window": [20000, 1], "volume": 255}"#);
    assert_eq!((settings.window, settings.volume), ([8192, 480], 100));
}

#[test]
fn each_releases_settings_are_written_back_as_they_were() {
    for data in ["format-1", "releases/3d0d599/data", "releases/c5bb1af/data"] {
        let folder = Folder::copy_of_fixture(data);
        let mut expected = stored_json(&folder);
        // The first release had no Ultimate.
        expected.as_object_mut().unwrap().entry("ultimate").or_insert(false.into());

        let (settings, _) = folder.load_settings().unwrap();
        folder.write_settings(&settings).unwrap();
        assert_eq!(stored_json(&folder), expected, "{data}");
    }
}

#[test]
fn each_player_in_the_file_has_their_own_profile() {
    let (mut settings, _) =
        Folder::copy_of_fixture("releases/c5bb1af/data").load_settings().unwrap();
    assert_eq!(settings.profile().lessons, Some([0].into()));

    settings.switch_player("LEO");
    assert_eq!(settings.profile().lessons, None);
    assert_eq!(settings.profile().friend.as_deref(), Some("Mia"));
    assert_eq!(settings.profile().ufo.difficulty, Difficulty::Hard);
}

#[test]
fn the_files_opening_and_clock_are_reversis_and_its_variant_is_on_the_card() {
    let folder = Folder::in_memory();
    let file = json!({"opening": "Tiger", "minutes": 5, "ultimate": true, "no_music": true});
    folder.overwrite(&folder.settings_path(), file.to_string());
    let (settings, _) = folder.load_settings().unwrap();

    let profile = settings.profile();
    assert_eq!(profile.board(Game::Reversi).opening.as_deref(), Some("Tiger"));
    assert_eq!(profile.board(Game::Reversi).minutes, Some(5));
    assert_eq!(profile.board(Game::Tictactoe).minutes, None);
    assert!(profile.has_card(Game::Ultimate) && !profile.has_card(Game::Tictactoe));
    assert!(!settings.music);

    folder.write_settings(&settings).unwrap();
    for (field, value) in file.as_object().unwrap() {
        assert_eq!(stored_json(&folder)[field], *value);
    }
}
