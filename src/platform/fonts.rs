//! The built-in fonts that fill Inter's gaps. `scripts/fonts` makes them.
//!
//! With them Roundel's own words are drawn on any system, and no character of a name is left blank.

use std::sync::Arc;

use slint::fontique_011::fontique::{
    Blob, Collection, FallbackKey, FamilyId, FontInfoOverride, GenericFamily, Script,
};
use slint::fontique_011::shared_collection;

/// The bytes of the font file with this name in `assets/fonts`, if they are at hand.
pub type FontFiles = fn(&str) -> Option<&'static [u8]>;

/// A family of fonts. Its name differs from any that a system might have.
struct Family {
    name: &'static str,
    files: &'static [&'static str],
}

/// Each of these languages draws some shared characters in its own way.
static HAN: [(&str, Family); 3] = [
    (
        "ja",
        Family { name: "Roundel Japanese", files: &["Noto-ja-Regular.otf", "Noto-ja-Bold.otf"] },
    ),
    (
        "zh-CN",
        Family {
            name: "Roundel Simplified Chinese",
            files: &["Noto-zh-CN-Regular.otf", "Noto-zh-CN-Bold.otf"],
        },
    ),
    (
        "zh-TW",
        Family {
            name: "Roundel Traditional Chinese",
            files: &["Noto-zh-TW-Regular.otf", "Noto-zh-TW-Bold.otf"],
        },
    ),
];

/// The common characters of Chinese, Japanese and Korean. Only the site has this file, since the
/// desktop has the system's fonts.
static NAMES: Family = Family { name: "Roundel Names", files: &["Noto-names.otf"] };

/// The software renderer draws only outlines, so these come before a system's coloured emoji.
static EMOJI: [Family; 2] = [
    Family { name: "Roundel Emoji", files: &["Emoji.ttf"] },
    Family { name: "Roundel Other Emoji", files: &["OtherEmoji.ttf"] },
];

/// Slint draws nothing for a character that no font has, so this font has them all.
static LAST_RESORT: Family = Family { name: "Roundel Last Resort", files: &["LastResort.ttf"] };

/// The files that the words of `language` need.
#[cfg(target_family = "wasm")]
pub fn files_for(language: &str) -> &'static [&'static str] {
    HAN.iter().find(|(tag, _)| *tag == language).map_or(&[], |(_, family)| family.files)
}

/// The files of every family.
#[cfg(target_family = "wasm")]
pub fn all_files() -> impl Iterator<Item = &'static str> {
    let families = HAN.iter().map(|(_, family)| family).chain(&EMOJI).chain([&NAMES, &LAST_RESORT]);
    families.flat_map(|family| family.files).copied()
}

/// Sets the fonts that are tried after Inter. Those of `language` come first.
pub fn prefer(language: &str, files: FontFiles) {
    let mut collection = shared_collection();

    let mut families = Vec::new();
    for (tag, family) in &HAN {
        let place = if *tag == language { 0 } else { families.len() };
        families.insert(place, family);
    }
    families.push(&NAMES);
    families.extend(&EMOJI);

    let ids: Vec<FamilyId> = families
        .into_iter()
        .filter_map(|family| register(&mut collection, family, files))
        .collect();
    // Slint asks for this generic family after a text's own. The system's fonts follow these.
    collection.set_generic_families(GenericFamily::SansSerif, ids.into_iter());

    add_last_resort(&mut collection, files);
}

/// Whatever the script, the fonts for Han are the very last that the text layout tries.
fn add_last_resort(collection: &mut Collection, files: FontFiles) {
    let han = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
    let mut ids: Vec<FamilyId> = collection.fallback_families(han).collect();

    if let Some(last_resort) = register(collection, &LAST_RESORT, files)
        && !ids.contains(&last_resort)
    {
        ids.push(last_resort);
        collection.set_fallbacks(han, ids.into_iter());
    }
}

/// Adds a family to the collection, unless it is there already or one of its files is missing.
fn register(collection: &mut Collection, family: &Family, files: FontFiles) -> Option<FamilyId> {
    if collection.family_id(family.name).is_none() {
        let info = FontInfoOverride { family_name: Some(family.name), ..Default::default() };
        let contents: Option<Vec<_>> = family.files.iter().map(|name| files(name)).collect();
        for file in contents? {
            collection.register_fonts(Blob::new(Arc::new(file)), Some(info));
        }
    }
    collection.family_id(family.name)
}
