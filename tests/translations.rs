//! Every word in the views is translated, into every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// A context, and a text in English.
type Key = (String, String);

fn sources(folder: &str) -> Vec<String> {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let kinds = ["slint", "po", "desktop", "xml"];
    let is_source =
        |path: &Path| path.extension().is_some_and(|it| kinds.iter().any(|kind| it == *kind));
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

/// Each entry of a `.po` file: its English plural, if it has one, and its translation in every form.
fn entries_of(po: &str) -> BTreeMap<Key, (Option<String>, Vec<String>)> {
    let translated = rspolib::pofile(po).unwrap().entries.into_iter();
    let entry = |entry: rspolib::POEntry| {
        let forms = entry.msgstr.into_iter().chain(entry.msgstr_plural).collect();
        ((entry.msgctxt.unwrap_or_default(), entry.msgid), (entry.msgid_plural, forms))
    };
    translated.filter(|entry| !entry.fuzzy() && !entry.obsolete).map(entry).collect()
}

fn plural_forms(po: &str) -> usize {
    po.split_once("nplurals=").unwrap().1[..1].parse().unwrap()
}

/// What each placeholder stands for, in order. A bare one stands for the next argument.
fn placeholders(text: &str) -> Vec<String> {
    let names =
        text.split('{').skip(1).map(|rest| rest.split_once('}').map_or("unclosed", |it| it.0));
    let mut bare = (0..).map(|index: usize| index.to_string());
    let name = |name: &str| if name.is_empty() { bare.next().unwrap() } else { name.into() };
    let mut names = Vec::from_iter(names.map(name));
    names.sort();
    names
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
        for ((_, singular), (plural, forms)) in entries {
            let count = if plural.is_some() { plural_forms(&po) } else { 1 };
            assert_eq!(forms.len(), count, "the forms of {singular}");
            for (index, form) in forms.iter().enumerate() {
                // Of two forms the first is the singular. Russian's first is also for 21.
                let english = plural.as_ref().filter(|_| (index, count) != (0, 2));
                let wanted = placeholders(english.unwrap_or(&singular));
                assert!(!form.is_empty() && placeholders(form) == wanted, "{form}: {wanted:?}");
            }
        }
    }
}

#[test]
fn placeholders_may_be_reordered_and_nothing_else() {
    assert_eq!(placeholders("{} beat {}"), placeholders("{1} perd contre {0}"));
    for changed in ["{}", "{0} {0}", "{1} {2}", "{} {n}", "{} {", "{} {} {}"] {
        assert_ne!(placeholders("{} beat {}"), placeholders(changed), "{changed}");
    }
}

#[test]
fn the_program_and_its_packages_offer_every_translation() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = fs::read_dir(root.join("assets/translations")).unwrap();
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap();
    let (offered, linux) = (read("src/platform/language.rs"), sources("packaging/linux"));
    for tag in folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()) {
        assert!(offered.contains(&format!("(\"{tag}\", \"")), "{tag}");
        let posix = tag.replace('-', "_");
        let marks = [format!("Comment[{posix}]="), format!("<summary xml:lang=\"{tag}\">")];
        assert!(marks.iter().all(|mark| linux.iter().any(|file| file.contains(mark))), "{tag}");
    }
}

#[test]
fn no_view_has_a_word_outside_tr() {
    assert_eq!(strings_of(r#"text: on ? @tr("Yes") : "No" + "\{count}";"#).1, ["No"]);
    let bare: Vec<String> = sources("ui").iter().flat_map(|view| strings_of(view).1).collect();
    assert_eq!(bare, [] as [String; 0]);
}

/// Slint writes 0.5 as "0,5" in German, which a path reads as two numbers.
#[test]
fn no_view_writes_a_number_into_a_path() {
    let views = sources("ui");
    let paths = views.iter().flat_map(|view| view.split("commands:").skip(1));
    let built = paths.filter_map(|rest| rest.split(';').next()).filter(|it| it.contains("\\{"));
    assert_eq!(Vec::from_iter(built), [""; 0]);
}
