//! Preferences, to the views and back.

use slint::ComponentHandle;

use super::context::Context;
use super::convert::nth;
use super::director::Director;
use super::handle::Handle;
use super::sound::Sound;
use super::ui::{self, AppWindow, Preferences, SettingsView, ThemeChoice};
use crate::store::Theme;

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

pub fn connect(ui: &AppWindow, handle: &Handle) {
    ui.global::<SettingsView>().on_changed(forward!(handle, |director| take(director)));
}

pub fn show(Context { ui, settings, .. }: &Context) {
    ui.global::<SettingsView>().set_preferences(Preferences {
        theme: settings.theme as i32,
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

fn take(director: &mut Director) {
    let context = &mut director.context;
    let chosen = context.ui.global::<SettingsView>().get_preferences();
    let loudness = |context: &Context| (context.settings.volume / 5, context.settings.muted);
    let before = loudness(context);
    context.change_settings(|settings| {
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
