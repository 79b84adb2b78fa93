//! The built-in fonts that fill Inter's gaps. `scripts/fonts` makes them.
//!
//! With them Roundel's own words are drawn on any system, and no character of a name is left blank.

use std::sync::Arc;

use slint::fontique_011::fontique::{
    Blob, Collection, FallbackKey, FamilyId, FontInfoOverride, GenericFamily, Script,
};
use slint::fontique_011::shared_collection;

macro_rules! font {
    ($file:literal) => {
        include_bytes!(concat!("../../assets/fonts/", $file))
    };
}

/// A family of fonts. Its name differs from any that a system might have.
struct Family {
    name: &'static str,
    files: &'static [&'static [u8]],
}

/// Each of these languages draws some shared characters in its own way.
static HAN: [(&str, Family); 3] = [
    (
        "ja",
        Family {
            name: "Roundel Japanese",
            files: &[font!("Noto-ja-Regular.otf"), font!("Noto-ja-Bold.otf")],
        },
    ),
    (
        "zh-CN",
        Family {
            name: "Roundel Simplified Chinese",
            files: &[font!("Noto-zh-CN-Regular.otf"), font!("Noto-zh-CN-Bold.otf")],
        },
    ),
    (
        "zh-TW",
        Family {
            name: "Roundel Traditional Chinese",
            files: &[font!("Noto-zh-TW-Regular.otf"), font!("Noto-zh-TW-Bold.otf")],
        },
    ),
];

/// The software renderer draws only outlines, so these come before a system's coloured emoji.
static EMOJI: [Family; 2] = [
    Family { name: "Roundel Emoji", files: &[font!("Emoji.ttf")] },
    Family { name: "Roundel Other Emoji", files: &[font!("OtherEmoji.ttf")] },
];

/// Slint draws nothing for a character that no font has, so this font has them all.
static LAST_RESORT: Family =
    Family { name: "Roundel Last Resort", files: &[font!("LastResort.ttf")] };

/// Sets the fonts that are tried after Inter. Those of `language` come first.
pub fn prefer(language: &str) {
    let mut collection = shared_collection();

    let mut families = Vec::new();
    for (tag, family) in &HAN {
        let place = if *tag == language { 0 } else { families.len() };
        families.insert(place, family);
    }
    families.extend(&EMOJI);

    let ids: Vec<FamilyId> =
        families.into_iter().filter_map(|family| register(&mut collection, family)).collect();
    // Slint asks for this generic family after a text's own. The system's fonts follow these.
    collection.set_generic_families(GenericFamily::SansSerif, ids.into_iter());

    add_last_resort(&mut collection);
}

/// Whatever the script, the fonts for Han are the very last that the text layout tries.
fn add_last_resort(collection: &mut Collection) {
    let han = FallbackKey::new(Script::from_bytes(*b"Hani"), None);
    let mut ids: Vec<FamilyId> = collection.fallback_families(han).collect();

    if let Some(last_resort) = register(collection, &LAST_RESORT)
        && !ids.contains(&last_resort)
    {
        ids.push(last_resort);
        collection.set_fallbacks(han, ids.into_iter());
    }
}

/// Adds a family to the collection, unless it is there already.
fn register(collection: &mut Collection, family: &Family) -> Option<FamilyId> {
    if collection.family_id(family.name).is_none() {
        let info = FontInfoOverride { family_name: Some(family.name), ..Default::default() };
        for &file in family.files {
            collection.register_fonts(Blob::new(Arc::new(file)), Some(info));
        }
    }
    collection.family_id(family.name)
}
