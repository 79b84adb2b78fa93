//! What disks and editors do to files.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::store::codec;
use crate::store::damage::Damage;
use crate::store::folder::Folder;
use crate::store::settings::Settings;
use crate::store::testing::{scratch, table};
use crate::store::worker::{Report, Store};
use roundel_core::base::text;
use roundel_core::games::Game;
use roundel_core::games::random::Random;
use roundel_core::games::ufo::CLASSIC;
use roundel_core::history::testing::{reversi_save, ufo};
use roundel_core::history::{Event, GameResult};

fn three_results() -> (Vec<GameResult>, Vec<String>) {
    let results = vec![ufo("Zoë", 1, 0), ufo("{\"format\":1} \\", 2, 1), ufo("小明 🎯", 3, 2)];
    let lines = results.iter().map(|result| codec::encode(&Event::Result(result.clone())));
    (results.clone(), lines.collect())
}

/// Every truncation, then overwritten, zeroed, lost and stray bytes.
fn damaged_copies(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut random = Random::new(1, 0);
    let mangled = (0..400).map(move |case| {
        let (mut copy, start) = (bytes.to_vec(), random.below(bytes.len()));
        let span = start..bytes.len().min(start + 1 + random.below(1 + case % 7 * 6));
        let noise: Vec<u8> = span.clone().map(|_| random.below(256) as u8).collect();
        match case % 4 {
            0 => copy[span].copy_from_slice(&noise),
            1 => copy[span].fill(0),
            2 => _ = copy.drain(span),
            _ => _ = copy.splice(start..start, noise),
        }
        copy
    });
    (0..bytes.len()).map(|length| bytes[..length].to_vec()).chain(mangled)
}

fn holds(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}

/// Opens the folder as the window does. Returns where it says that damage is kept.
fn start(folder: &Folder) -> Vec<PathBuf> {
    let (store, _) = Store::open(folder.clone(), Arc::new(|| ())).unwrap();
    store.load();
    store.settle();
    let places =
        std::iter::from_fn(|| store.next_report(std::time::Duration::ZERO)).filter_map(|report| {
            match report {
                Report::Kept { place, .. } => Some(place),
                Report::Loaded { .. } => None,
                other => panic!("{other:?}"),
            }
        });
    places.collect()
}

#[test]
fn damage_to_the_results_costs_only_the_records_that_it_touches() {
    let (results, lines) = three_results();
    for bytes in damaged_copies(lines.concat().as_bytes()) {
        let (_dir, folder) = scratch();
        fs::create_dir(folder.root()).unwrap();
        fs::write(folder.results_path(), &bytes).unwrap();
        let told = start(&folder);
        let newcomer = ufo("Newcomer", 4, 3);
        folder.append(&[Event::Result(newcomer.clone())]).unwrap();

        let (found, shown) = (table(&folder), String::from_utf8_lossy(&bytes));
        for (result, line) in results.iter().zip(&lines) {
            assert!(found.contains(result) || !holds(&bytes, line.trim_end()), "{shown}");
        }
        assert!(found.contains(&newcomer), "{shown}");
        assert!(fs::read(folder.results_path()).unwrap().starts_with(&bytes));

        // Silence is right only if every record that began is still there, as it was.
        let begun = shown.matches("\"type\":\"result\"").count().max(shown.lines().count().min(1));
        let sound = results.iter().filter(|result| found.contains(result)).count();
        assert!(!told.is_empty() || (sound >= begun && sound + 1 == found.len()), "{shown}");
        assert!(told.iter().all(|place| place.is_file()));
    }
}

#[test]
fn a_damaged_save_or_settings_file_is_kept_whole_and_reported_once() {
    let (_dir, model) = scratch();
    let save = reversi_save("f5 d6 c3");
    model.write_save(&save).unwrap();
    model.write_settings(&Settings::default()).unwrap();
    for path in [model.save_path(save.attempt.id), model.settings_path()] {
        let whole = fs::read(&path).unwrap();
        for bytes in damaged_copies(&whole) {
            fs::remove_dir_all(model.root().join("kept")).ok();
            fs::write(&path, &bytes).unwrap();
            match &start(&model)[..] {
                [place] => assert_eq!(fs::read(place).unwrap(), bytes),
                _ if path == model.settings_path() => {
                    assert!(
                        serde_json::from_str::<serde_json::Value>(&text::decode(
                            bytes.trim_ascii()
                        ))
                        .is_ok()
                    );
                }
                _ => assert_eq!(model.load_save(Game::Reversi).unwrap().0.as_ref(), Some(&save)),
            }
            assert_eq!(start(&model), [] as [PathBuf; 0]);
        }
        fs::write(&path, whole).unwrap();
    }
}

#[test]
fn a_damaged_replay_is_never_taken_for_another_game() {
    let (_dir, folder) = scratch();
    let (id, mut scene) = (
        crate::platform::fresh_id(),
        roundel_core::games::ufo::Scene::new(&CLASSIC, Default::default(), 1),
    );
    scene.launch();
    folder.write_replay(id, &scene.replay()).unwrap();
    for bytes in damaged_copies(&fs::read(folder.replay_path(id)).unwrap()) {
        fs::write(folder.replay_path(id), &bytes).unwrap();
        let (replay, reports) = folder.load_replay(id).unwrap();
        assert!(replay == Some(scene.replay()) || reports.iter().any(|found| found.bytes == bytes));
    }
}

#[test]
fn results_saved_by_an_editor_read_like_clean_ones_and_can_be_added_to() {
    let (mut results, lines) = three_results();
    let clean = lines.concat();
    let values: Vec<serde_json::Value> =
        lines.iter().map(|l| serde_json::from_str(l).unwrap()).collect();
    let newcomer = ufo("Émile", 4, 3);
    results.push(newcomer.clone());
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n"),
        format!("\u{FEFF}{}", clean.trim_end()),
        values.iter().map(|value| format!("{value:#}\n")).collect(),
        format!("{:#}", serde_json::Value::from(values.clone())),
    ] {
        for (encoding, mark) in [(UTF_8, ""), (UTF_16LE, "\u{FEFF}"), (UTF_16BE, "\u{FEFF}")] {
            let (_dir, folder) = scratch();
            fs::create_dir(folder.root()).unwrap();
            fs::write(folder.results_path(), text::encode(&format!("{mark}{text}"), encoding))
                .unwrap();
            folder.append(&[Event::Result(newcomer.clone())]).unwrap();
            assert_eq!(folder.load_archive().unwrap().1, [], "{encoding:?} {text}");
            assert_eq!(table(&folder), results);
        }
    }
}

#[test]
fn results_saved_as_latin_1_and_then_added_to_read_whole() {
    let ((_dir, folder), results) = (scratch(), [ufo("Zoë", 1, 0), ufo("小明", 2, 1)]);
    fs::create_dir(folder.root()).unwrap();
    let line = codec::encode(&Event::Result(results[0].clone()));
    fs::write(folder.results_path(), encoding_rs::mem::encode_latin1_lossy(&line)).unwrap();
    folder.append(&[Event::Result(results[1].clone())]).unwrap();
    assert_eq!((table(&folder), folder.load_archive().unwrap().1), (results.into(), vec![]));
}

#[test]
fn results_in_utf_16_with_no_mark_are_reported_and_left_as_they_are() {
    let (_dir, folder) = scratch();
    fs::create_dir(folder.root()).unwrap();
    let bytes = text::encode(&three_results().1.concat(), UTF_16LE);
    fs::write(folder.results_path(), &bytes).unwrap();
    assert_eq!(start(&folder).len(), 1);
    folder.append(&[Event::Result(ufo("Ann", 1, 9))]).unwrap();
    assert!(fs::read(folder.results_path()).unwrap().starts_with(&bytes));
}

#[test]
fn records_from_a_newer_version_are_kept_and_named_as_such() {
    let (_dir, folder) = scratch();
    let (results, lines) = three_results();
    let newer = "{\"format\":2,\"type\":\"result\",\"moves\":{\"a\":1}}\n";
    folder.append_lines(&format!("{newer}{}", lines[0])).unwrap();
    fs::create_dir(folder.root().join("saves")).unwrap();
    let save = reversi_save("f5");
    fs::write(folder.save_path(save.attempt.id), newer).unwrap();
    assert_eq!(table(&folder), results[..1]);
    assert_eq!(folder.load_archive().unwrap().1[0].damage, Damage::Newer);

    let report = folder.load_save(Game::Reversi).unwrap().1.remove(0);
    folder.write_save(&save).unwrap();
    assert_eq!(report.damage, Damage::Newer);
    assert_eq!(fs::read_to_string(folder.kept_path(&report)).unwrap(), newer);
}
