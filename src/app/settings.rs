//! Preferences, to the views and back.

use slint::ComponentHandle;

use super::chooser;
use super::context::Context;
use super::convert::{self, nth};
use super::director::Director;
use super::handle::Handle;
use super::language::{self, LANGUAGES};
use super::sound::Sound;
use super::ui::{self, AppWindow, Preferences, SettingsView, ThemeChoice};
use crate::history::Event;
use crate::store::Theme;

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.set_languages(convert::model(LANGUAGES.map(|(_, name)| name.into())));
    view.on_changed(forward!(handle, |director| take(director)));
    view.on_back_up(chooser::choosing(handle, chooser::back_up));
    view.on_restore(chooser::choosing(handle, chooser::restore));
    view.on_delete_all(forward!(handle, |director| {
        let results = director.context.cache.archive().results();
        let deletions = results.map(|entry| Event::delete(entry.id)).collect();
        director.context.cache.record(deletions);
        director.close_sheet();
        director.context.post(ui::NoticeId::Deleted.into());
    }));
}

pub fn show(context: &Context) {
    let Context { ui, settings, .. } = context;
    language::select(chosen_language(context));
    ui.global::<SettingsView>().set_preferences(Preferences {
        theme: settings.theme as i32,
        language: language_number(context),
        volume: settings.volume.min(100).into(),
        muted: settings.muted,
        reduced_motion: settings.reduced_motion,
        move_dots: settings.move_dots,
        auto_launch: settings.auto_launch,
    });
    let theme = ui.global::<ui::Theme>();
    theme.set_reduced_motion(settings.reduced_motion);
    theme.set_choice(match settings.theme {
        Theme::System => ThemeChoice::System,
        Theme::Light => ThemeChoice::Light,
        Theme::Dark => ThemeChoice::Dark,
    });
}

fn chosen_language(context: &Context) -> Option<&str> {
    context.language.as_deref().or(context.settings.language.as_deref())
}

/// From 1, with 0 for the system's.
fn language_number(context: &Context) -> i32 {
    let place = language::tags().iter().position(|&tag| Some(tag) == chosen_language(context));
    place.map_or(0, |place| place as i32 + 1)
}

fn take(director: &mut Director) {
    let context = &mut director.context;
    let chosen = context.ui.global::<SettingsView>().get_preferences();
    let loudness = |context: &Context| (context.settings.volume / 5, context.settings.muted);
    let before = loudness(context);
    let is_new_language = chosen.language != language_number(context);
    context.language.take_if(|_| is_new_language);
    context.change_settings(|settings| {
        if is_new_language {
            settings.language = nth(&language::tags(), chosen.language - 1).map(String::from);
        }
        settings.theme = nth(&THEMES, chosen.theme).unwrap_or_default();
        settings.volume = chosen.volume.clamp(0, 100) as u8;
        settings.muted = chosen.muted;
        settings.reduced_motion = chosen.reduced_motion;
        settings.move_dots = chosen.move_dots;
        settings.auto_launch = chosen.auto_launch;
    });
    if loudness(context) != before {
        context.play(Sound::Disc);
    }
    show(context);
    director.refresh();
}
