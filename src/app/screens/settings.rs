//! The Settings screen, and the switches that other screens borrow from it.

use std::path::{Path, PathBuf};

use crate::app::shell::prelude::*;
use crate::app::shell::{chooser, notices};
use crate::platform::data_folder;
use crate::platform::language::{self, LANGUAGES};
use roundel_core::store::{BackupError, Damage, Folder, Restored, Settings};

/// The screen keeps no state: it shows the settings.
pub struct SettingsPage;

impl Controller for SettingsPage {}

/// The system's, which has no tag, and then each of ours.
fn languages() -> impl Iterator<Item = Language> {
    let all = [("", "")].into_iter().chain(LANGUAGES);
    all.map(|(tag, name)| Language { tag: tag.into(), name: name.into() })
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.set_languages(model(languages()));
    view.on_choose_theme(forward!(handle, |cx, theme| change(cx, |it| it.theme = theme.to_core())));
    view.on_choose_language(forward!(handle, |cx, tag| {
        cx.language = None;
        change(cx, |settings| settings.language = (!tag.is_empty()).then(|| tag.into()));
        cx.refresh();
    }));
    view.on_choose_volume(forward!(handle, |cx, volume| change(cx, |settings| {
        settings.volume = volume.clamp(0, 100) as u8
    })));
    view.on_toggle(forward!(handle, |cx, preference| change(cx, |settings| {
        match preference {
            Preference::Muted => settings.muted ^= true,
            Preference::Music => settings.music ^= true,
            Preference::ReducedMotion => settings.reduced_motion ^= true,
            Preference::MoveDots => settings.move_dots ^= true,
            Preference::AutoLaunch => settings.auto_launch ^= true,
        }
    })));
    view.on_back_up(forward!(handle, |cx| chooser::save_with(
        cx,
        "roundel-backup",
        "jsonl",
        back_up
    )));
    view.on_restore(forward!(handle, |cx| chooser::open(
        cx,
        &["jsonl"],
        NoticeId::NoDialog,
        restore
    )));
    view.on_delete_all(forward!(handle, |cx| {
        cx.session.delete_all_results();
        cx.close_sheet();
        cx.post(NoticeId::Deleted);
    }));
}

/// Applies the settings to every view.
pub fn show(cx: &Context) {
    let (view, settings) = (cx.view::<SettingsView>(), cx.settings());
    let chosen = cx.language.as_deref().or(settings.language.as_deref());
    if let Err(error) = slint::select_bundled_translation(language::choose(chosen)) {
        log::error!("can't change the language: {error}");
    }
    let is_chosen = |it: &Language| chosen.is_some_and(|tag| it.tag.eq_ignore_ascii_case(tag));
    view.set_language(languages().find(is_chosen).unwrap_or_default());
    view.set_volume(settings.volume.min(100).into());
    view.set_muted(settings.muted);
    view.set_music(settings.music);
    view.set_move_dots(settings.move_dots);
    view.set_auto_launch(settings.auto_launch);
    cx.view::<ui::Theme>().set_reduced_motion(settings.reduced_motion);
    cx.view::<ui::Theme>().set_choice(settings.theme.to_view());
}

fn change(cx: &mut Context, change: impl FnOnce(&mut Settings)) {
    // A sample is played at every fifth step of the volume.
    let loudness = |cx: &Context| (cx.settings().volume / 5, cx.settings().muted);
    let before = loudness(cx);
    cx.session.change_settings(change);
    if loudness(cx) != before {
        cx.play(Sound::Disc);
    }
    show(cx);
}

fn back_up(folder: &Folder, to: &Path) -> Result<Notice, BackupError> {
    let count =
        data_folder::back_up(folder, to)?.iter().map(|left_out| left_out.count as i32).sum();
    let id = if count == 0 { NoticeId::Written } else { NoticeId::PartlyWritten };
    Ok(Notice { count, ..notices::about_file(id, to) })
}

fn restore(cx: &mut Context, path: PathBuf) {
    cx.when_done(
        cx.session.store().run(move |folder| data_folder::restore(folder, &path)),
        |cx, outcome| {
            let Restored { results, settings, damage } = match outcome {
                Ok(restored) => restored,
                Err(error) => return cx.post(notices::backup_error(&error)),
            };
            settings.into_iter().for_each(|restored| change(cx, |settings| *settings = restored));
            let is_whole = matches!(damage, None | Some(Damage::Altered));
            let id = if is_whole { NoticeId::Restored } else { NoticeId::PartlyRestored };
            cx.post(Notice { count: results as i32, ..id.into() });
        },
    );
    cx.session.reload();
}
