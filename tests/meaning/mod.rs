//! Compares a data folder with what a backup of format 1 says.
//!
//! The backup is read as plain JSON, so that a mistake in the store's own reader can't hide itself.

use std::collections::BTreeMap;

use roundel_core::games::Game;
use roundel_core::history::{Abandon, Archive, GameResult, Id, PlayerKey, Profile};
use roundel_core::store::Folder;
use serde_json::{Value, json};

/// Later versions may add fields to an object.
pub fn assert_includes(found: &Value, expected: &Value, what: &str) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (field, value) in expected {
                let what = format!("{what}.{field}");
                assert_includes(found.get(field).expect(&what), value, &what);
            }
        }
        (Value::Array(found), Value::Array(expected)) => {
            assert_eq!(found.len(), expected.len(), "{what}");
            for (found, expected) in found.iter().zip(expected) {
                assert_includes(found, expected, what);
            }
        }
        _ => assert_eq!(found, expected, "{what}"),
    }
}

/// Checks that a folder has every field of all that is present in a backup, and no other game.
pub fn assert_holds(folder: &Folder, backup: Vec<Value>) {
    let (archive, damage) = folder.load_archive().unwrap();
    assert_eq!(damage, []);

    let present = present_by_type(backup);
    let settings = &present["settings"][0];
    for (kind, lines) in &present {
        for line in lines {
            match kind.as_str() {
                "settings" => assert_has_settings(folder, &archive, line),
                "save" => assert_has_save(&archive, line, settings),
                "player" => assert_has_player(&archive, line),
                "solved" => assert_has_solved(&archive, line),
                _ => {
                    let what = format!("{kind} {}", line["id"]);
                    assert_includes(&find(folder, &archive, kind, id_of(line)), line, &what);
                }
            }
        }
    }

    let count = |kind: &str| present.get(kind).map_or(0, Vec::len);
    assert_eq!(archive.results().count(), count("result"));
    assert_eq!(archive.abandons().len(), count("abandon"));
    assert_eq!(archive.studies().len(), count("study"));
    assert_eq!(archive.saves().len(), count("save"));
}

fn id_of(line: &Value) -> Id {
    serde_json::from_value(line["id"].clone()).unwrap()
}

fn text_of(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The lines that still count after a backup's renames and deletions, with only their own fields.
///
/// In the releases' backups, a later line about one thing is always the one that counts.
fn present_by_type(backup: Vec<Value>) -> BTreeMap<String, Vec<Value>> {
    let mut by_type: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for mut line in backup {
        let kind = text_of(&line["type"]).to_owned();
        for field in ["format", "type", "check"] {
            line.as_object_mut().unwrap().remove(field);
        }

        let lines = by_type.entry(kind.clone()).or_default();
        if kind == "review" || kind == "study" {
            lines.retain(|earlier| earlier["id"] != line["id"]);
        }
        lines.push(line);
    }

    by_type.remove("backup");
    for rename in by_type.remove("rename").unwrap_or_default() {
        let mut results = by_type.get_mut("result").unwrap().iter_mut();
        let result = results.find(|result| result["id"] == rename["id"]).unwrap();
        result[text_of(&rename["role"])] = rename["name"].clone();
    }
    for deletion in by_type.remove("delete").unwrap_or_default() {
        for lines in by_type.values_mut() {
            lines.retain(|line| line["id"] != deletion["id"]);
        }
    }
    by_type
}

/// What the folder has of this type and with this id, or null.
fn find(folder: &Folder, archive: &Archive, kind: &str, id: Id) -> Value {
    match kind {
        "result" => json!(archive.get(id).map(|result| GameResult::clone(result))),
        "abandon" => {
            let abandon = archive.abandons().iter().find(|abandon| abandon.id == id);
            json!(abandon.map(|abandon| Abandon::clone(abandon)))
        }
        "review" => json!(archive.review(id)),
        "study" => json!(archive.study(id)),
        "rounds" => json!({"id": id, "perfect": archive.perfect_round(id)}),
        "replay" => {
            let (replay, damage) = folder.load_replay(id).unwrap();
            assert_eq!(damage, []);
            json!({"id": id, "replay": replay})
        }
        _ => panic!("nothing checks a line of the type {kind}"),
    }
}

fn assert_has_player(archive: &Archive, line: &Value) {
    let name = text_of(&line["name"]);
    let player = archive.roster().get(PlayerKey::of(name)).expect(name);

    assert_eq!(player.name, name);
    assert_eq!(line["picture"], player.picture, "{name}");
}

fn assert_has_solved(archive: &Archive, line: &Value) {
    let ply = line["ply"].as_u64().unwrap() as usize;
    let mut days = archive.days_solved(id_of(line), ply);
    assert!(days.any(|day| json!(day) == line["day"]), "{line}");
}

/// A save has a new id, and is in the family of its old one.
fn assert_has_save(archive: &Archive, line: &Value, settings: &Value) {
    let id = id_of(&line["ticket"]);
    let what = format!("save {id}");
    let save = archive.saves().iter().find(|save| save.attempt.family() == id).expect(&what);

    let found = json!({
        "ticket": {"id": id, "ranked": save.attempt.ranked, "presses": save.attempt.presses},
        "progress": save.play,
        "player": save.party.player,
        "friend": save.party.friend,
        "sitting": save.party.series,
        "at": save.at,
    });
    assert_includes(&found, line, &what);

    // The first release's saves name nobody, and belong to whoever was playing.
    if line.get("player").is_none() {
        assert_eq!(found["player"], settings["player"], "{what}");
        if save.transcript().is_some_and(|moves| moves.setup.opponent.level().is_none()) {
            assert_eq!(found["friend"], settings["friend"], "{what}");
        }
    }
}

/// One object held the device's settings, its player's profile, and the others' profiles.
fn assert_has_settings(folder: &Folder, archive: &Archive, line: &Value) {
    let profile_of = |name: &str| as_in_format_1(archive.profile(PlayerKey::of(name)));
    let (settings, damage) = folder.load_settings().unwrap();
    assert_eq!(damage, []);

    let mut found = profile_of(text_of(&line["player"]));
    for (field, value) in json!(settings).as_object().unwrap() {
        found[field] = value.clone();
    }
    for (name, _) in line["others"].as_object().into_iter().flatten() {
        found["others"][name] = profile_of(name);
    }
    assert_includes(&found, line, "settings");
}

fn as_in_format_1(profile: &Profile) -> Value {
    let mut setups = json!({});
    for (game, options) in &profile.boards {
        setups[game.info().name] = json!(options.setup);
    }

    let reversi = profile.board(Game::Reversi);
    json!({
        "friend": profile.friend,
        "best_of": profile.best_of,
        "setups": setups,
        "opening": reversi.opening,
        "minutes": reversi.minutes,
        "ultimate": profile.has_card(Game::Ultimate),
        "ufo": profile.ufo,
        "ufo_mode": profile.ufo_mode,
        "learned": profile.learned,
        "lessons": profile.lessons,
        "puzzle_skill": profile.puzzle_skill,
    })
}
