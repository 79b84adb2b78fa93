//! Every word in the views is translated, into every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A context, and a text in English.
type Key = (String, String);

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn sources(folder: &str) -> Vec<String> {
    let files = files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    assert!(!files.is_empty());
    files.into_iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The strings of a view that are inside `@tr`, and the words that aren't.
fn strings_of(view: &str) -> (BTreeSet<Key>, Vec<String>) {
    let is_code =
        |line: &&str| !line.trim_start().starts_with("//") && !line.starts_with("import ");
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

/// Each entry of a `.po` file, with its translation in every plural form.
fn entries_of(po: &str) -> BTreeMap<Key, Vec<String>> {
    let entry = |block: &str| {
        let (mut fields, mut is_fuzzy) = (Vec::<(String, String)>::new(), false);
        for line in block.lines() {
            is_fuzzy |= line.starts_with("#,") && line.contains("fuzzy");
            match line.trim_end().strip_suffix('"').and_then(|line| line.split_once('"')) {
                Some(("", more)) => fields.last_mut()?.1 += more,
                Some((name, text)) if !name.starts_with('#') => {
                    fields.push((name.trim().into(), text.into()))
                }
                _ => (),
            }
        }
        let field = |name| fields.iter().find(|field| field.0 == name).map(|field| field.1.clone());
        let key =
            (field("msgctxt").unwrap_or_default(), field("msgid").filter(|id| !id.is_empty())?);
        let forms = fields.iter().filter(|field| field.0.starts_with("msgstr"));
        (!is_fuzzy).then(|| (key, forms.map(|field| field.1.clone()).collect()))
    };
    po.replace('\r', "").split("\n\n").filter_map(entry).collect()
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
        for ((_, english), forms) in entries {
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
