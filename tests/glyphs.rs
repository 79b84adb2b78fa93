//! The built-in fonts have every character of Roundel's own words.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ttf_parser::Face;
use walkdir::WalkDir;

/// The languages that have fonts of their own.
const HAN_LANGUAGES: [&str; 3] = ["ja", "zh-CN", "zh-TW"];

/// Each of Inter's weights, and the weight of Noto that is used beside it.
const WEIGHTS: [(&str, &str); 3] = [("Regular", "Regular"), ("SemiBold", "Bold"), ("Bold", "Bold")];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The characters of every file at or under a path.
fn characters_in(path: &str) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    for entry in WalkDir::new(in_repository(path)) {
        let file = entry.unwrap().into_path();
        if file.is_file() {
            characters.extend(fs::read_to_string(file).unwrap().chars());
        }
    }

    characters.retain(|character| !character.is_whitespace());
    characters
}

/// The characters that some weight lacks, both in Inter and in the fonts of `languages`.
fn missing(characters: &BTreeSet<char>, languages: &[&str]) -> BTreeSet<char> {
    let mut missing = BTreeSet::new();
    for (inter_weight, noto_weight) in WEIGHTS {
        let mut files = vec![format!("Inter-{inter_weight}.otf")];
        files.extend(languages.iter().map(|tag| format!("Noto-{tag}-{noto_weight}.otf")));

        let mut lacking = characters.clone();
        for file in files {
            let bytes = fs::read(in_repository("assets/fonts").join(file)).unwrap();
            let font = Face::parse(&bytes, 0).unwrap();
            lacking.retain(|&character| font.glyph_index(character).is_none());
        }
        missing.extend(lacking);
    }
    missing
}

#[test]
fn each_translation_can_be_drawn_with_the_fonts_of_its_own_language() {
    for entry in fs::read_dir(in_repository("assets/translations")).unwrap() {
        let tag = entry.unwrap().file_name().into_string().unwrap();
        let own_fonts: Vec<&str> = HAN_LANGUAGES.into_iter().filter(|&han| han == tag).collect();

        let missing = missing(&characters_in(&format!("assets/translations/{tag}")), &own_fonts);
        assert!(missing.is_empty(), "{tag} lacks {missing:?}. Run scripts/fonts");
    }
}

#[test]
fn the_views_and_the_names_of_the_languages_can_be_drawn() {
    for path in ["ui", "src/platform/language.rs"] {
        let missing = missing(&characters_in(path), &HAN_LANGUAGES);
        assert!(missing.is_empty(), "{path} lacks {missing:?}. Run scripts/fonts");
    }
}

#[test]
fn the_site_can_draw_common_names_from_east_asia() {
    let bytes = fs::read(in_repository("assets/fonts/Noto-names.otf")).unwrap();
    let font = Face::parse(&bytes, 0).unwrap();

    for name in ["张伟", "陳怡婷", "佐藤翔太", "渡辺結衣", "김민준"] {
        let is_drawn = name.chars().all(|character| font.glyph_index(character).is_some());
        assert!(is_drawn, "{name}");
    }
}

#[test]
fn a_character_that_no_font_has_is_found() {
    let characters = BTreeSet::from(['a', 'я', 'の', '鱻']);

    assert_eq!(missing(&characters, &["ja"]), BTreeSet::from(['鱻']));
}
