//! What disks and editors do to files.

use std::path::PathBuf;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde_json::Value;

use super::helpers::start;
use crate::base::text;
use crate::games::Game;
use crate::games::random::Random;
use crate::games::ufo::{self, CLASSIC, Scene};
use crate::history::testing::{reversi_save, ufo};
use crate::history::{Event, GameResult};
use crate::store::{Alert, Damage, Folder, Report, Settings, codec};
use crate::testing::fresh_id;

/// Three results with awkward names, and the line of each.
fn three_results() -> (Vec<GameResult>, Vec<String>) {
    let results = vec![ufo("Zoë", 1, 0), ufo("{\"format\":1} \\", 2, 1), ufo("小明 🎯", 3, 2)];
    let lines = results.iter().map(|result| codec::encode(&Event::Result(result.clone())));
    (results.clone(), lines.collect())
}

/// Every truncation, and then copies with overwritten, zeroed, lost or stray bytes.
fn damaged_copies(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut copies: Vec<_> = (0..bytes.len()).map(|length| bytes[..length].to_vec()).collect();
    let mut random = Random::new(1, 0);

    for case in 0..400 {
        let start = random.below(bytes.len());
        let length = 1 + random.below(1 + case % 7 * 6);
        let span = start..bytes.len().min(start + length);
        let noise: Vec<u8> = span.clone().map(|_| random.below(256) as u8).collect();

        let middle = match case % 4 {
            0 => noise,
            1 => vec![0; span.len()],
            2 => Vec::new(),
            _ => [&noise, &bytes[span.clone()]].concat(),
        };
        copies.push([&bytes[..span.start], &middle, &bytes[span.end..]].concat());
    }
    copies
}

fn contains(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

fn folder_with_results(bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::in_memory();
    folder.overwrite(&folder.results_path(), bytes);
    folder
}

/// Opens the folder as the window does. Returns each place where it says that damage is kept.
fn places_reported(folder: &Folder) -> Vec<PathBuf> {
    let mut places = Vec::new();
    for report in start(folder) {
        match report {
            Report::Alert(Alert::Kept { place, .. }) => places.push(place),
            Report::Loaded { .. } => (),
            other => panic!("{other:?}"),
        }
    }
    places
}

#[test]
fn damage_to_the_results_costs_only_the_records_that_it_touches() {
    let (results, lines) = three_results();
    for bytes in damaged_copies(lines.concat().as_bytes()) {
        let folder = folder_with_results(&bytes);
        let places = places_reported(&folder);
        let newcomer = ufo("Newcomer", 4, 3);
        folder.append(&[Event::Result(newcomer.clone())]).unwrap();

        let found = folder.stored_results();
        let shown = String::from_utf8_lossy(&bytes);
        for (result, line) in results.iter().zip(&lines) {
            assert!(found.contains(result) || !contains(&bytes, line.trim_end()), "{shown}");
        }
        assert!(found.contains(&newcomer), "{shown}");
        assert!(folder.read_results().unwrap().starts_with(&bytes));

        // Silence is right only if every record that began is still there, as it was.
        let begun = shown.matches("\"type\":\"result\"").count().max(shown.lines().count().min(1));
        let sound = results.iter().filter(|result| found.contains(result)).count();
        assert!(!places.is_empty() || (sound >= begun && sound + 1 == found.len()), "{shown}");
        assert!(places.iter().all(|place| folder.exists(place)));
    }
}

#[test]
fn a_damaged_save_is_kept_whole_and_reported_once() {
    let save = reversi_save("f5 d6 c3");
    let sound = Folder::in_memory();
    sound.write_save(&save).unwrap();
    let path = sound.save_path(save.attempt.id);

    for bytes in damaged_copies(&sound.bytes_of(&path)) {
        let folder = Folder::in_memory();
        folder.overwrite(&path, &bytes);

        if let [place] = &places_reported(&folder)[..] {
            assert_eq!(folder.bytes_of(place), bytes);
        } else {
            assert_eq!(folder.load_save(Game::Reversi).unwrap().0.as_ref(), Some(&save));
        }
        assert!(places_reported(&folder).is_empty());
    }
}

#[test]
fn a_damaged_settings_file_is_kept_whole_and_reported_once() {
    let sound = Folder::in_memory();
    sound.write_settings(&Settings::default()).unwrap();
    let path = sound.settings_path();

    for bytes in damaged_copies(&sound.bytes_of(&path)) {
        let folder = Folder::in_memory();
        folder.overwrite(&path, &bytes);

        if let [place] = &places_reported(&folder)[..] {
            assert_eq!(folder.bytes_of(place), bytes);
        } else {
            assert!(serde_json::from_str::<Value>(&text::decode(bytes.trim_ascii())).is_ok());
        }
        assert!(places_reported(&folder).is_empty());
    }
}

#[test]
fn a_damaged_replay_is_never_taken_for_another_game() {
    let folder = Folder::in_memory();
    let id = fresh_id();
    let mut scene = Scene::new(&CLASSIC, ufo::Settings::default(), 1);
    scene.launch();
    folder.write_replay(id, &scene.replay()).unwrap();

    let path = folder.replay_path(id);
    for bytes in damaged_copies(&folder.bytes_of(&path)) {
        folder.overwrite(&path, &bytes);
        let (replay, reports) = folder.load_replay(id).unwrap();
        let is_reported = reports.iter().any(|report| report.bytes == bytes);
        assert!(replay == Some(scene.replay()) || is_reported);
    }
}

#[test]
fn results_saved_by_an_editor_read_like_clean_ones_and_can_be_added_to() {
    let (mut results, lines) = three_results();
    let clean = lines.concat();
    let values: Vec<Value> = lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let indented: Vec<String> = values.iter().map(|value| format!("{value:#}\n")).collect();
    let newcomer = ufo("Émile", 4, 3);
    results.push(newcomer.clone());

    for edited in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n"),
        format!("\u{FEFF}{}", clean.trim_end()),
        indented.concat(),
        format!("{:#}", Value::from(values)),
    ] {
        for (encoding, mark) in [(UTF_8, ""), (UTF_16LE, "\u{FEFF}"), (UTF_16BE, "\u{FEFF}")] {
            let folder = folder_with_results(text::encode(&format!("{mark}{edited}"), encoding));
            folder.append(&[Event::Result(newcomer.clone())]).unwrap();

            assert_eq!(folder.load_archive().unwrap().1, [], "{encoding:?} {edited}");
            assert_eq!(folder.stored_results(), results);
        }
    }
}

#[test]
fn results_saved_as_latin_1_and_then_added_to_read_whole() {
    let results = [ufo("Zoë", 1, 0), ufo("小明", 2, 1)];
    let line = codec::encode(&Event::Result(results[0].clone()));
    let folder = folder_with_results(encoding_rs::mem::encode_latin1_lossy(&line));
    folder.append(&[Event::Result(results[1].clone())]).unwrap();

    assert_eq!(folder.stored_results(), results);
    assert_eq!(folder.load_archive().unwrap().1, []);
}

#[test]
fn results_in_utf_16_with_no_mark_are_reported_and_left_as_they_are() {
    let (_, lines) = three_results();
    let bytes = text::encode(&lines.concat(), UTF_16LE);
    let folder = folder_with_results(&bytes);
    assert_eq!(places_reported(&folder).len(), 1);

    folder.append(&[Event::Result(ufo("Ann", 1, 9))]).unwrap();
    assert!(folder.read_results().unwrap().starts_with(&bytes));
}

#[test]
fn records_from_a_newer_version_are_kept_and_named_as_such() {
    let (results, lines) = three_results();
    let newer = "{\"format\":2,\"type\":\"result\",\"moves\":{\"a\":1}}\n";
    let folder = folder_with_results(format!("{newer}{}", lines[0]));
    assert_eq!(folder.stored_results(), results[..1]);
    assert_eq!(folder.load_archive().unwrap().1[0].damage, Damage::Newer);

    let save = reversi_save("f5");
    folder.overwrite(&folder.save_path(save.attempt.id), newer);
    let (_, reports) = folder.load_save(Game::Reversi).unwrap();
    folder.write_save(&save).unwrap();
    assert_eq!(reports[0].damage, Damage::Newer);
    assert_eq!(folder.bytes_of(&folder.kept_path(&reports[0])), newer.as_bytes());
}
