//! The Settings screen, and the switches that other screens borrow from it.

use std::path::PathBuf;

use slint::ComponentHandle;

use crate::app::bridge::model;
use crate::app::bridge::ui::SettingsView;
use crate::app::bridge::ui::{self, AppWindow, Language, Notice, NoticeId, Preference};
use crate::app::shell::{Context, Controller, Handle, Sound, chooser};
use crate::history::Event;
use crate::platform::language::{self, LANGUAGES};
use crate::store::{Damage, Restored, Settings};

/// The screen keeps no state: it shows the settings.
pub struct SettingsController;

impl Controller for SettingsController {}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    let languages = [("", "")].into_iter().chain(LANGUAGES);
    view.set_languages(model(
        languages.map(|(tag, name)| Language { tag: tag.into(), name: name.into() }),
    ));
    view.on_choose_theme(forward!(handle, |context, theme| change(context, |settings| settings
        .theme =
        theme.into())));
    view.on_choose_language(forward!(handle, |context, tag| {
        context.language = None;
        change(context, |settings| settings.language = (!tag.is_empty()).then(|| tag.into()));
        context.refresh();
    }));
    view.on_choose_volume(forward!(handle, |context, volume| change(context, |settings| {
        settings.volume = volume.clamp(0, 100) as u8
    })));
    view.on_toggle(forward!(handle, |context, preference| change(context, |settings| {
        match preference {
            Preference::Muted => settings.muted ^= true,
            Preference::ReducedMotion => settings.reduced_motion ^= true,
            Preference::MoveDots => settings.move_dots ^= true,
            Preference::AutoLaunch => settings.auto_launch ^= true,
        }
    })));
    view.on_back_up(forward!(handle, |context| {
        chooser::save(context, "roundel-backup", "jsonl", |folder, to| {
            folder.back_up(to).map(drop)
        });
    }));
    view.on_restore(forward!(handle, |context| chooser::open(
        context,
        NoticeId::NoDialog,
        restore
    )));
    view.on_delete_all(forward!(handle, |context| {
        let results = context.cache.archive().results();
        context.record(Vec::from_iter(results.map(|result| Event::delete(result.id))));
        context.close_sheet();
        context.post(NoticeId::Deleted);
    }));
}

/// Applies the settings to every view.
pub fn show(context: &Context) {
    let (view, settings) = (context.ui.global::<SettingsView>(), &context.settings);
    let chosen = context.language.as_deref().or(settings.language.as_deref());
    if let Err(error) = slint::select_bundled_translation(language::choose(chosen)) {
        log::error!("can't change the language: {error}");
    }
    view.set_language(
        chosen.filter(|tag| language::tags().contains(tag)).unwrap_or_default().into(),
    );
    view.set_volume(settings.volume.min(100).into());
    view.set_muted(settings.muted);
    view.set_move_dots(settings.move_dots);
    view.set_auto_launch(settings.auto_launch);
    context.ui.global::<ui::Theme>().set_reduced_motion(settings.reduced_motion);
    context.ui.global::<ui::Theme>().set_choice(settings.theme.into());
}

fn change(context: &mut Context, change: impl FnOnce(&mut Settings)) {
    // A sample is played at every fifth step of the volume.
    let loudness = |context: &Context| (context.settings.volume / 5, context.settings.muted);
    let before = loudness(context);
    context.change_settings(change);
    if loudness(context) != before {
        context.play(Sound::Disc);
    }
    show(context);
}

fn restore(context: &mut Context, path: PathBuf) {
    chooser::in_background(context, move |folder| {
        let Restored { results, damage } = folder.restore(&path)?;
        let is_whole = matches!(damage, None | Some(Damage::Altered));
        let id = if is_whole { NoticeId::Restored } else { NoticeId::PartlyRestored };
        Ok(Notice { count: results as i32, ..id.into() })
    });
    context.cache.reload();
}
