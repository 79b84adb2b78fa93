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

pub fn tags() -> [&'static str; LANGUAGES.len()] {
    LANGUAGES.map(|(tag, _)| tag)
}

/// `chosen`, or else the first of the system's languages that we have.
#[cfg(feature = "app")]
pub fn choose(chosen: Option<&str>) -> &'static str {
    best_match(chosen.map(String::from).into_iter().chain(sys_locale::get_locales()))
}

#[cfg(feature = "app")]
fn best_match(wishes: impl IntoIterator<Item = String>) -> &'static str {
    let offered = |wish| tags().into_iter().find(|tag| written_language(tag) == Some(wish));
    wishes.into_iter().filter_map(|wish| written_language(&wish)).find_map(offered).unwrap_or("en")
}

/// The last locale that Unicode's data falls back to: `de` for Austria, and `zh-Hant` for Hong Kong.
#[cfg(feature = "app")]
fn written_language(tag: &str) -> Option<icu_locale_core::DataLocale> {
    let locale = tag.parse::<icu_locale_core::Locale>().ok()?;
    let fallbacker = icu_locale_fallback::LocaleFallbacker::new().for_config(<_>::default());
    let (mut chain, mut last) = (fallbacker.fallback_for(locale.into()), None);
    while !chain.get().is_unknown() {
        last = Some(*chain.get());
        chain.step();
    }
    last
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use super::*;

    fn best(wishes: &[&str]) -> &'static str {
        best_match(wishes.iter().map(|&wish| wish.into()))
    }

    #[test]
    fn the_first_wish_that_we_can_meet_wins() {
        assert_eq!(best(&["it-IT", "zh-Hans-CN", "en-GB"]), "zh-CN");
        assert_eq!(best(&["en-GB", "zh-CN"]), "en");
        assert_eq!(best(&["C", "", "POSIX", "und", "ja-JP"]), "ja");
        assert_eq!(best(&["C"]), "en");
    }

    #[test]
    fn a_region_gets_its_own_language_and_script() {
        assert_eq!(tags().map(|tag| best(&[&tag.to_uppercase()])), tags());
        for (tag, wishes) in [
            ("zh-TW", &["zh-HK", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh-Hant-TW"][..]),
            ("zh-CN", &["zh", "zh-SG", "zh-Hans-HK"]),
            ("pt-BR", &["pt", "pt-PT"]),
            ("es", &["es-419", "es-MX"]),
            ("de", &["de-AT", "de-CH-1996", "de-DE-u-co-phonebk"]),
            ("fr", &["fr-CA"]),
        ] {
            wishes.iter().for_each(|wish| assert_eq!(best(&[wish]), tag, "{wish}"));
        }
    }
}
