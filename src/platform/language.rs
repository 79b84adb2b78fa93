//! Which translation the views use.

/// Each language's tag, which names its folder in `assets/translations`, and its name for itself.
pub const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("zh-CN", "简体中文")];

pub fn tags() -> [&'static str; LANGUAGES.len()] {
    LANGUAGES.map(|(tag, _)| tag)
}

/// `chosen`, or else the first of the system's languages that we have.
#[cfg(feature = "app")]
pub fn choose(chosen: Option<&str>) -> &'static str {
    best_match(chosen.map(String::from).into_iter().chain(sys_locale::get_locales()))
}

fn best_match(wishes: impl IntoIterator<Item = String>) -> &'static str {
    let language = |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_lowercase();
    let offered = |wish: String| {
        let exact = tags().into_iter().find(|tag| tag.eq_ignore_ascii_case(&wish));
        exact.or(tags().into_iter().find(|tag| language(tag) == language(&wish)))
    };
    wishes.into_iter().find_map(offered).unwrap_or("en")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_we_can_meet_wins() {
        let best = |wishes: &[&str]| best_match(wishes.iter().map(|&wish| wish.into()));
        assert_eq!(best(&["fr-FR", "zh-Hans-CN", "en-GB"]), "zh-CN");
        assert_eq!(best(&["en-GB", "zh_CN.UTF-8"]), "en");
        assert_eq!(best(&["C"]), "en");
    }
}
