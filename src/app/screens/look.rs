//! Choosing the player's look, and showing it in every view.

use std::iter;

use roundel_core::history::{ChosenLook, TEXT_SIZES};

use crate::app::shell::prelude::*;
use crate::platform::font_files;
use crate::platform::language::{self, LANGUAGES};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.set_languages(model(languages()));
    view.set_text_sizes(model(TEXT_SIZES.map(i32::from)));

    view.on_choose_text_size(forward!(handle, |cx, percent| {
        change(cx, |look| look.text_size = u16::try_from(percent).ok());
    }));
    view.on_choose_high_contrast(forward!(handle, |cx, is_on| {
        change(cx, |look| look.high_contrast = Some(is_on));
    }));
    view.on_choose_theme(forward!(handle, |cx, theme| {
        change(cx, |look| look.theme = Some(theme.to_core()));
    }));
    view.on_choose_reduced_motion(forward!(handle, |cx, is_on| {
        change(cx, |look| look.reduced_motion = Some(is_on));
    }));
    view.on_choose_language(forward!(handle, |cx, tag| choose_language(cx, &tag)));
}

/// Gives the views the look of whoever is playing, if that isn't the one that they were given last.
pub fn show(cx: &mut Context) {
    cx.session.remember_look();

    let mut look = cx.session.look();
    if cx.language.is_some() {
        look.language.clone_from(&cx.language);
    }
    if cx.shown_look.as_ref() == Some(&look) {
        return;
    }

    let theme = cx.view::<ui::Theme>();
    theme.set_text_scale(f32::from(look.text_size) / 100.0);
    theme.set_high_contrast(look.high_contrast);
    theme.set_choice(look.theme.to_view());
    theme.set_is_light_by_default(look.is_light_by_default);
    theme.set_reduced_motion(look.reduced_motion);

    if cx.shown_look.as_ref().is_none_or(|shown| shown.language != look.language) {
        show_language(cx, look.language.as_deref());
    }
    cx.shown_look = Some(look);
}

/// Tells the Settings screen whose look it shows.
pub fn show_owner(cx: &Context) {
    let name = if cx.session.player_key().is_guest() {
        cx.view::<Words>().get_guest()
    } else {
        cx.session.player().into()
    };
    cx.view::<SettingsView>().set_owner(name);
}

fn show_language(cx: &Context, tag: Option<&str>) {
    translate(tag);

    let entry =
        tag.and_then(|tag| languages().find(|language| language.tag.eq_ignore_ascii_case(tag)));
    cx.view::<SettingsView>().set_language(entry.unwrap_or_default());
}

fn translate(tag: Option<&str>) {
    let language = language::choose(tag);
    font_files::prefer(language);

    if let Err(error) = slint::select_bundled_translation(language) {
        log::error!("can't change the language: {error}");
    }
}

/// The languages on offer. The first has no tag, and stands for the system's language.
fn languages() -> impl Iterator<Item = Language> {
    let translations = LANGUAGES.map(|(tag, name)| Language { tag: tag.into(), name: name.into() });
    iter::once(Language::default()).chain(translations)
}

fn choose_language(cx: &mut Context, tag: &str) {
    cx.session.choose_language(tag, || translate(Some(tag)));

    // The player's choice replaces `--lang`, even if their profile had that choice already.
    cx.language = None;
    show(cx);
    cx.refresh();
}

fn change(cx: &mut Context, edit: impl FnOnce(&mut ChosenLook)) {
    cx.session.change_profile(|profile| edit(&mut profile.look));
}
