//! Every word in the views is translated, into every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// A context, and a text in English.
type Key = (String, String);

fn sources(folder: &str) -> Vec<String> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let is_source = |path: &Path| path.extension().is_some_and(|it| it == "slint" || it == "po");
    let files = entries.map(Result::unwrap).filter(|entry| is_source(entry.path()));
    let texts = Vec::from_iter(files.map(|file| fs::read_to_string(file.path()).unwrap()));
    assert!(!texts.is_empty());
    texts
}

/// The strings of a view that are inside `@tr`, and the words that aren't.
fn strings_of(view: &str) -> (BTreeSet<Key>, Vec<String>) {
    let is_code = |line: &&str| {
        !line.trim_start().starts_with("//")
            && !line.starts_with("import ")
            && !line.ends_with(".slint\";")
    };
    let code = view.lines().filter(is_code).collect::<Vec<_>>().join("\n");
    let parts: Vec<&str> = code.split('"').collect();
    let (mut keys, mut bare) = (BTreeSet::new(), Vec::new());
    for index in (1..parts.len()).step_by(2) {
        let (before, text, after) =
            (parts[index - 1].trim(), parts[index], parts[index + 1].trim());
        if before.ends_with("@tr(") && after != "=>" {
            keys.insert((String::new(), text.into()));
        } else if before == "=>" {
            keys.insert((parts[index - 2].into(), text.into()));
        } else if !before.ends_with("@tr(") && before != "|" && !before.ends_with("@image-url(") {
            let literal =
                text.split("\\{").map(|part| part.split_once('}').map_or(part, |(_, rest)| rest));
            let has_word = |part: &str| {
                part.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_alphabetic))
            };
            if literal.into_iter().any(has_word) && !["Roundel", "Inter"].contains(&text) {
                bare.push(text.into());
            }
        }
    }
    (keys, bare)
}

/// Each entry of a `.po` file: its English, in the plural if it has one, and its translation in every form.
fn entries_of(po: &str) -> BTreeMap<Key, (String, Vec<String>)> {
    let translated = rspolib::pofile(po).unwrap().entries.into_iter();
    let entry = |entry: rspolib::POEntry| {
        let forms = entry.msgstr.into_iter().chain(entry.msgstr_plural).collect();
        let english = entry.msgid_plural.unwrap_or(entry.msgid.clone());
        ((entry.msgctxt.unwrap_or_default(), entry.msgid), (english, forms))
    };
    translated.filter(|entry| !entry.fuzzy() && !entry.obsolete).map(entry).collect()
}

#[test]
fn every_language_has_every_string_and_no_others() {
    let wanted: BTreeSet<Key> = sources("ui").iter().flat_map(|view| strings_of(view).0).collect();
    assert!(wanted.len() > 200);
    for po in sources("assets/translations") {
        let entries = entries_of(&po);
        let given: BTreeSet<Key> = entries.keys().cloned().collect();
        assert_eq!(wanted.difference(&given).collect::<Vec<_>>(), [] as [&Key; 0], "untranslated");
        assert_eq!(given.difference(&wanted).collect::<Vec<_>>(), [] as [&Key; 0], "unused");
        for (english, forms) in entries.into_values() {
            let fits = |form: &String| {
                !form.is_empty() && form.matches('{').count() == english.matches('{').count()
            };
            assert!(!forms.is_empty() && forms.iter().all(fits), "{english}");
        }
    }
}

#[test]
fn no_view_has_a_word_outside_tr() {
    assert_eq!(strings_of(r#"text: on ? @tr("Yes") : "No" + "\{count}";"#).1, ["No"]);
    let bare: Vec<String> = sources("ui").iter().flat_map(|view| strings_of(view).1).collect();
    assert_eq!(bare, [] as [String; 0]);
}
