//! Every word in the views is translated, into every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const SOURCE_EXTENSIONS: [&str; 4] = ["slint", "po", "desktop", "xml"];
/// Names that are the same in every language.
const PROPER_NAMES: [&str; 2] = ["Roundel", "Inter"];

/// What identifies a text to translate.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// Tells apart texts that are the same in English. It is empty for most.
    context: String,
    english: String,
}

impl Key {
    fn new(context: &str, english: &str) -> Self {
        Self { context: context.to_owned(), english: english.to_owned() }
    }
}

/// An entry of a `.po` file.
struct Translation {
    english_plural: Option<String>,
    /// One form, or if there is an English plural, as many as the language has.
    forms: Vec<String>,
}

/// The string literals of a view.
#[derive(Default)]
struct Strings {
    inside_tr: BTreeSet<Key>,
    /// Those outside `@tr` that have a word in them.
    outside_tr: Vec<String>,
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of every source file under `folder`.
fn sources(folder: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(in_repository(folder)) {
        let path = entry.unwrap().into_path();
        let extension = path.extension().unwrap_or_default();
        if SOURCE_EXTENSIONS.iter().any(|&wanted| extension == wanted) {
            texts.push(fs::read_to_string(path).unwrap());
        }
    }
    assert!(!texts.is_empty());
    texts
}

/// Whether a line is a comment, an import or an id.
fn shows_nothing(line: &str) -> bool {
    line.trim_start().starts_with("//")
        || line.trim_start().starts_with("accessible-id:")
        || line.starts_with("import ")
        || line.ends_with(".slint\";")
}

/// Whether a literal has two letters in a row, outside its `\{...}` interpolations.
fn has_word(literal: &str) -> bool {
    literal.split("\\{").any(|part| {
        let text = part.split_once('}').map_or(part, |(_, after)| after);
        text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
    })
}

/// Sorts the literals of a view. The full form of a translated one is
/// `@tr("context" => "singular" | "plural" % count)`.
fn strings_of(view: &str) -> Strings {
    let lines: Vec<&str> = view.lines().filter(|line| !shows_nothing(line)).collect();
    let code = lines.join("\n");
    // Every second part is the inside of a literal.
    let parts: Vec<&str> = code.split('"').collect();

    let mut strings = Strings::default();
    for index in (1..parts.len()).step_by(2) {
        let before = parts[index - 1].trim();
        let literal = parts[index];
        let after = parts[index + 1].trim();

        if before.ends_with("@tr(") {
            let is_context = after == "=>";
            if !is_context {
                strings.inside_tr.insert(Key::new("", literal));
            }
        } else if before == "=>" {
            let context = parts[index - 2];
            strings.inside_tr.insert(Key::new(context, literal));
        } else {
            let is_plural = before == "|";
            let is_path = before.ends_with("@image-url(");
            if !is_plural && !is_path && has_word(literal) && !PROPER_NAMES.contains(&literal) {
                strings.outside_tr.push(literal.to_owned());
            }
        }
    }
    strings
}

/// The entries of a `.po` file that the program uses.
fn translations_of(po: &str) -> BTreeMap<Key, Translation> {
    let mut translations = BTreeMap::new();
    for entry in rspolib::pofile(po).unwrap().entries {
        if entry.fuzzy() || entry.obsolete {
            continue;
        }
        let key = Key { context: entry.msgctxt.unwrap_or_default(), english: entry.msgid };
        let forms = entry.msgstr.into_iter().chain(entry.msgstr_plural).collect();
        translations.insert(key, Translation { english_plural: entry.msgid_plural, forms });
    }
    translations
}

/// How many plural forms the language of a `.po` file has.
fn plural_forms(po: &str) -> usize {
    let (_, after) = po.split_once("nplurals=").unwrap();
    after[..1].parse().unwrap()
}

/// What the placeholders of a text stand for, sorted. A bare `{}` stands for the next argument.
fn placeholders(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut next_argument = 0;
    for rest in text.split('{').skip(1) {
        match rest.split_once('}') {
            Some(("", _)) => {
                names.push(next_argument.to_string());
                next_argument += 1;
            }
            Some((name, _)) => names.push(name.to_owned()),
            None => names.push("unclosed".to_owned()),
        }
    }
    names.sort();
    names
}

/// Checks that a translation has all its forms, each with the placeholders of its English.
fn check_forms(singular: &str, translation: &Translation, plural_forms: usize) {
    let count = if translation.english_plural.is_some() { plural_forms } else { 1 };
    assert_eq!(translation.forms.len(), count, "the forms of {singular}");

    for (index, form) in translation.forms.iter().enumerate() {
        // Only the first of two forms is a true singular. Russian's first of three is also for 21.
        let is_singular = index == 0 && count == 2;
        let english = match &translation.english_plural {
            Some(plural) if !is_singular => plural,
            _ => singular,
        };
        assert!(!form.is_empty(), "a form of {singular} is empty");
        assert_eq!(placeholders(form), placeholders(english), "{form}");
    }
}

#[test]
fn every_language_has_every_string_and_no_others() {
    let views = sources("ui");
    let wanted: BTreeSet<Key> = views.iter().flat_map(|view| strings_of(view).inside_tr).collect();
    assert!(wanted.len() > 200);

    for po in sources("assets/translations") {
        let translations = translations_of(&po);
        let given: BTreeSet<Key> = translations.keys().cloned().collect();

        let untranslated = &wanted - &given;
        assert!(untranslated.is_empty(), "untranslated: {untranslated:?}");
        let unused = &given - &wanted;
        assert!(unused.is_empty(), "unused: {unused:?}");

        let plural_forms = plural_forms(&po);
        for (key, translation) in &translations {
            check_forms(&key.english, translation, plural_forms);
        }
    }
}

#[test]
fn no_line_can_break_between_a_number_and_its_percent_sign() {
    for po in sources("assets/translations") {
        for form in translations_of(&po).values().flat_map(|translation| &translation.forms) {
            assert!(!form.contains(" %"), "this needs a no-break space: {form}");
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
    let languages = fs::read_to_string(in_repository("src/platform/language.rs")).unwrap();
    let linux_files = sources("packaging/linux").concat();

    for folder in fs::read_dir(in_repository("assets/translations")).unwrap() {
        let tag = folder.unwrap().file_name().into_string().unwrap();
        let locale = tag.replace('-', "_");
        assert!(languages.contains(&format!("(\"{tag}\", \"")), "{tag}");
        assert!(linux_files.contains(&format!("Comment[{locale}]=")), "{tag}");
        assert!(linux_files.contains(&format!("<summary xml:lang=\"{tag}\">")), "{tag}");
    }
}

#[test]
fn no_view_has_a_word_outside_tr() {
    let example = strings_of(r#"text: on ? @tr("Yes") : "No" + "\{count}";"#);
    assert_eq!(example.outside_tr, ["No"]);

    for view in sources("ui") {
        let words = strings_of(&view).outside_tr;
        assert!(words.is_empty(), "{words:?}");
    }
}

/// Slint writes 0.5 as "0,5" in German, which a path reads as two numbers.
#[test]
fn no_view_writes_a_number_into_a_path() {
    for view in sources("ui") {
        for rest in view.split("commands:").skip(1) {
            let commands = rest.split(';').next().unwrap();
            assert!(!commands.contains("\\{"), "{commands}");
        }
    }
}
