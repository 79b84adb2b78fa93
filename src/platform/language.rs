//! Which translation the views use.

/// Each language's tag, which names its folder in `assets/translations`, and its name for itself.
pub const LANGUAGES: [(&str, &str); 9] = [
    ("de", "Deutsch"),
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-BR", "Português (Brasil)"),
    ("ru", "Русский"),
    ("ja", "日本語"),
    ("zh-CN", "简体中文"),
    ("zh-TW", "繁體中文"),
];

/// The tags of [`LANGUAGES`].
pub fn tags() -> [&'static str; LANGUAGES.len()] {
    LANGUAGES.map(|(tag, _)| tag)
}

/// The tag of the translation to use: the one for `chosen`, or else for the first of the system's
/// languages that has one, or else English.
#[cfg(feature = "app")]
pub fn choose(chosen: Option<&str>) -> &'static str {
    let mut preferences = Vec::new();
    if let Some(chosen) = chosen {
        preferences.push(chosen.to_owned());
    }
    preferences.extend(sys_locale::get_locales());

    best_match(&preferences)
}

/// The tag of the translation for the first of `preferences` that has one, or else English.
#[cfg(feature = "app")]
fn best_match(preferences: &[impl AsRef<str>]) -> &'static str {
    for preference in preferences {
        let Some(wanted) = written_language(preference.as_ref()) else {
            continue;
        };

        for tag in tags() {
            if written_language(tag) == Some(wanted) {
                return tag;
            }
        }
    }
    "en"
}

/// The language and script of a locale, without its region: `de` for Austria, and `zh-Hant` for
/// Hong Kong. That is the last locale in Unicode's chain of fallbacks.
#[cfg(feature = "app")]
fn written_language(tag: &str) -> Option<icu_locale_core::DataLocale> {
    use icu_locale_fallback::{LocaleFallbackConfig, LocaleFallbacker};

    let locale = tag.parse::<icu_locale_core::Locale>().ok()?;
    let fallbacker = LocaleFallbacker::new().for_config(LocaleFallbackConfig::default());
    let mut chain = fallbacker.fallback_for(locale.into());

    let mut last = None;
    while !chain.get().is_unknown() {
        last = Some(*chain.get());
        chain.step();
    }
    last
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use super::*;

    #[test]
    fn the_first_preference_that_has_a_translation_wins() {
        assert_eq!(best_match(&["it-IT", "zh-Hans-CN", "en-GB"]), "zh-CN");
        assert_eq!(best_match(&["en-GB", "zh-CN"]), "en");
        assert_eq!(best_match(&["C", "", "POSIX", "und", "ja-JP"]), "ja");
        assert_eq!(best_match(&["C"]), "en");
    }

    #[test]
    fn each_tag_finds_itself_in_upper_case() {
        for tag in tags() {
            assert_eq!(best_match(&[tag.to_uppercase()]), tag);
        }
    }

    #[test]
    fn a_region_gets_its_own_language_and_script() {
        let cases: [(&str, &[&str]); 6] = [
            ("zh-TW", &["zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh-Hant-TW"]),
            ("zh-CN", &["zh", "zh-SG", "zh-Hans-HK"]),
            ("pt-BR", &["pt", "pt-PT"]),
            ("es", &["es-419", "es-MX"]),
            ("de", &["de-AT", "de-CH-1996", "de-DE-u-co-phonebk"]),
            ("fr", &["fr-CA"]),
        ];

        for (tag, locales) in cases {
            for locale in locales {
                assert_eq!(best_match(&[locale]), tag, "{locale}");
            }
        }
    }
}
