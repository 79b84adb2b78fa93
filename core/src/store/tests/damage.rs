//! What disks and editors do to files.

use serde_json::Value;

use super::helpers::{old_line, start, utf_16};
use crate::games::random::Random;
use crate::games::ufo::{self, CLASSIC, Scene};
use crate::history::testing::ufo;
use crate::history::{Event, GameResult};
use crate::store::{Damage, Folder, Settings};
use crate::testing::fresh_id;

const NEW_FILE: &str = "records/some.jsonl";

/// Three results with awkward names.
fn three_results() -> Vec<GameResult> {
    vec![ufo("Zoë", 1, 0), ufo("{\"format\":1} \\", 2, 1), ufo("小明 🎯", 3, 2)]
}

/// The name and the text of a file of each format that holds these results.
fn files_of(results: &[GameResult]) -> [(&'static str, String); 2] {
    let events: Vec<Event> = results.iter().cloned().map(Event::Result).collect();
    let folder = Folder::in_memory();
    folder.append(&events).unwrap();
    [(NEW_FILE, folder.all_text()), ("results.jsonl", events.iter().map(old_line).collect())]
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

fn folder_with(name: &str, bytes: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::in_memory();
    folder.put(name, bytes);
    folder
}

/// Adds enough files for a merge, and starts Roundel. Returns the results that were added.
fn play_on(folder: &Folder) -> Vec<GameResult> {
    let results: Vec<GameResult> = (10..27).map(|at| ufo("Newcomer", 4, at)).collect();
    for result in &results {
        folder.append(&[Event::Result(result.clone())]).unwrap();
    }
    start(folder);
    results
}

#[test]
fn damage_costs_only_the_records_that_it_touches_and_a_damaged_file_is_left_as_it_is() {
    let results = three_results();
    for (name, text) in files_of(&results) {
        for bytes in damaged_copies(text.as_bytes()) {
            let folder = folder_with(name, &bytes);
            let (_, reports) = folder.load_archive().unwrap();
            let newcomers = play_on(&folder);

            let found = folder.stored_results();
            let shown = String::from_utf8_lossy(&bytes);
            for (result, line) in results.iter().zip(text.lines()) {
                assert!(found.contains(result) || !contains(&bytes, line), "{shown}");
            }
            assert!(newcomers.iter().all(|newcomer| found.contains(newcomer)), "{shown}");
            if reports.iter().any(|report| report.damage != Damage::Altered) {
                assert_eq!(folder.bytes_of(&folder.root().join(name)), bytes);
            }

            // Format 1 can't tell when whole lines are missing from its end.
            let begun =
                shown.matches("\"type\":\"result\"").count().max(shown.lines().count().min(1));
            let expected = if name == NEW_FILE { results.len() } else { begun };
            let sound = results.iter().filter(|result| found.contains(result)).count();
            let is_all_there = sound >= expected && sound + newcomers.len() == found.len();
            assert!(!reports.is_empty() || is_all_there, "{shown}");
        }
    }
}

#[test]
fn a_damaged_settings_file_is_reported_and_left_as_it_is_and_settings_can_still_be_changed() {
    let chosen = Settings { volume: 15, ..Settings::default() };
    let sound = Folder::in_memory();
    sound.write_settings(&chosen).unwrap();

    for bytes in damaged_copies(sound.all_text().as_bytes()) {
        let folder = Folder::in_memory();
        let path = folder.put("device/some.jsonl", &bytes);
        let (settings, reports) = folder.load_settings().unwrap();
        assert!(settings == chosen || !reports.is_empty());

        folder.write_settings(&Settings { muted: true, ..settings }).unwrap();
        assert!(folder.load_settings().unwrap().0.muted);
        if reports.iter().any(|report| report.damage != Damage::Altered) {
            assert_eq!(folder.bytes_of(&path), bytes);
        }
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
        folder.replace(&path, &bytes).unwrap();
        let (replay, reports) = folder.load_replay(id).unwrap();
        assert!(replay == Some(scene.replay()) || !reports.is_empty());
    }
}

#[test]
fn results_saved_by_an_editor_read_like_clean_ones() {
    let results = three_results();
    for (name, clean) in files_of(&results) {
        let values: Vec<Value> =
            clean.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let indented: Vec<String> = values.iter().map(|value| format!("{value:#}\n")).collect();

        for edited in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "  \n\n"),
            format!("\u{FEFF}{}", clean.trim_end()),
            indented.concat(),
            format!("{:#}", Value::from(values)),
        ] {
            let marked = format!("\u{FEFF}{edited}");
            for bytes in [
                edited.clone().into(),
                utf_16(&marked, u16::to_le_bytes),
                utf_16(&marked, u16::to_be_bytes),
            ] {
                let folder = folder_with(name, bytes);
                let newcomers = play_on(&folder);

                let (archive, damage) = folder.load_archive().unwrap();
                assert_eq!(damage, [], "{edited}");
                assert!(archive.results().all(|result| result.is_ranked()));
                assert_eq!(folder.stored_results(), [&results[..], &newcomers].concat());
            }
        }
    }
}

#[test]
fn results_saved_as_latin_1_read_whole() {
    let results = [ufo("Zoë", 1, 0)];
    for (name, text) in files_of(&results) {
        let folder = folder_with(name, encoding_rs::mem::encode_latin1_lossy(&text));
        assert_eq!(folder.stored_results(), results);
        assert_eq!(folder.load_archive().unwrap().1, []);
    }
}

#[test]
fn results_in_utf_16_with_no_mark_are_reported_and_left_as_they_are() {
    for (name, text) in files_of(&three_results()) {
        let bytes = utf_16(&text, u16::to_le_bytes);
        let folder = folder_with(name, &bytes);
        play_on(&folder);

        assert_eq!(folder.load_archive().unwrap().1.len(), 1);
        assert_eq!(folder.bytes_of(&folder.root().join(name)), bytes);
    }
}

#[test]
fn a_file_with_a_record_from_a_newer_version_is_read_named_as_such_and_left_as_it_is() {
    let results = three_results();
    for (name, text) in files_of(&results) {
        let newer = format!("{{\"format\":3,\"type\":\"result\",\"moves\":{{\"a\":1}}}}\n{text}");
        let folder = folder_with(name, &newer);
        play_on(&folder);

        assert_eq!(folder.stored_results()[..3], results);
        assert_eq!(folder.load_archive().unwrap().1[0].damage, Damage::Newer);
        assert_eq!(folder.bytes_of(&folder.root().join(name)), newer.as_bytes());
    }
}

#[test]
fn a_changed_score_is_listed_but_not_ranked_until_a_good_copy_mends_it() {
    for (name, text) in files_of(&[ufo("Ann", 2530, 0)]) {
        let folder = folder_with(name, text);
        let good_backup = folder.whole_backup();
        folder.edit("2530", "9530");
        let first = |folder: &Folder| {
            let (archive, _) = folder.load_archive().unwrap();
            let result = archive.results().next().unwrap();
            (result.score.unwrap(), result.is_ranked())
        };
        assert_eq!(first(&folder), (9530, false));
        assert_eq!(folder.back_up(crate::store::Spool::in_memory()).unwrap().altered.len(), 1);

        // Neither a merge of files nor a backup makes it sound.
        play_on(&folder);
        let elsewhere = Folder::in_memory();
        assert_eq!(
            elsewhere.restore(folder.whole_backup().as_bytes()).unwrap().damage,
            Some(Damage::Altered)
        );
        assert_eq!([first(&folder), first(&elsewhere)], [(9530, false); 2]);

        folder.restore(good_backup.as_bytes()).unwrap();
        assert_eq!(first(&folder), (2530, true));
    }
}

#[test]
fn a_restore_mends_a_replay_and_settings_that_were_cut_short() {
    let folder = Folder::in_memory().with_fixture("format-1");
    start(&folder);
    let backup = folder.whole_backup();
    let id = *folder.replay_ids().unwrap().first().unwrap();
    let whole = (folder.load_replay(id).unwrap().0, folder.load_settings().unwrap().0);

    for path in folder.all_files().iter().filter(|path| !path.starts_with(folder.records_folder()))
    {
        folder.replace(path, &folder.bytes_of(path)[..40]).unwrap();
    }
    assert_eq!(folder.load_replay(id).unwrap().0, None);

    folder.restore(backup.as_bytes()).unwrap();
    assert_eq!((folder.load_replay(id).unwrap().0, folder.load_settings().unwrap().0), whole);
}
