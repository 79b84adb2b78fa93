//! The fonts that fill Inter's gaps, as downloads.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::scripts;
use crate::platform::fonts;

thread_local! {
    static FETCHED: RefCell<HashMap<&'static str, &'static [u8]>> = RefCell::default();
    /// The language that was preferred last. `None` until Slint has started.
    static LANGUAGE: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Sets the fonts that are tried after Inter, as far as they have come. Those of `language` come first.
pub fn prefer(language: &'static str) {
    LANGUAGE.set(Some(language));
    scripts::set_language(language);
    fonts::prefer(language, |name| FETCHED.with_borrow(|fetched| fetched.get(name).copied()));
}

/// Fetches the fonts without which the words of `language` can't be shown.
pub async fn fetch_for(language: &str) {
    fetch(fonts::files_for(language).iter().copied()).await;
}

/// Fetches every font that is still missing.
pub async fn fetch_all() {
    fetch(fonts::all_files()).await;
}

async fn fetch(names: impl Iterator<Item = &'static str>) {
    for name in names {
        if FETCHED.with_borrow(|fetched| fetched.contains_key(name)) {
            continue;
        }

        match scripts::fetch_bytes(name).await {
            Ok(bytes) => {
                FETCHED.with_borrow_mut(|fetched| fetched.insert(name, bytes.to_vec().leak()));
            }
            Err(error) => log::warn!("can't fetch {name}: {error:?}"),
        }
    }

    if let Some(language) = LANGUAGE.get() {
        prefer(language);
    }
}
