//! The Settings screen, and the switches that other screens borrow from it.

use std::iter;
use std::path::Path;

use roundel_core::store::{BackupError, Folder, Settings};

use super::{bin, gate, sharing};
use crate::app::shell::prelude::*;
use crate::app::shell::{chooser, notices};
use crate::platform::language::{self, LANGUAGES};
use crate::platform::{data_folder, fonts};

const FULL_VOLUME: u8 = 100;
/// A sample sound is played whenever the volume crosses a multiple of this.
const SAMPLE_INTERVAL: u8 = 5;

/// The screen keeps no state of its own.
pub struct SettingsPage;

impl Controller for SettingsPage {
    fn refresh(&mut self, cx: &mut Context) {
        sharing::show(cx);
        bin::show(cx);
    }
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.set_languages(model(languages()));

    view.on_choose_theme(forward!(handle, |cx, theme| {
        change(cx, |settings| settings.theme = theme.to_core());
    }));
    view.on_choose_language(forward!(handle, |cx, tag| choose_language(cx, &tag)));
    view.on_choose_volume(forward!(handle, |cx, volume| {
        let volume = volume.clamp(0, FULL_VOLUME.into()) as u8;
        change(cx, |settings| settings.volume = volume);
    }));
    view.on_toggle(forward!(handle, |cx, preference| {
        change(cx, |settings| toggle(settings, preference));
    }));

    view.on_back_up(forward!(handle, |cx| {
        chooser::save_with(cx, "roundel-backup", "jsonl", back_up);
    }));
    view.on_delete_all(forward!(handle, |cx| delete_all(cx)));
}

/// Applies the settings to every view.
pub fn show(cx: &Context) {
    show_language(cx);

    let settings = cx.settings();
    let view = cx.view::<SettingsView>();
    view.set_volume(settings.volume.min(FULL_VOLUME).into());
    view.set_muted(settings.muted);
    view.set_music(settings.music);
    view.set_move_dots(settings.move_dots);
    view.set_auto_launch(settings.auto_launch);

    let theme = cx.view::<ui::Theme>();
    theme.set_reduced_motion(settings.reduced_motion);
    theme.set_choice(settings.theme.to_view());
}

fn show_language(cx: &Context) {
    let chosen_tag = cx.language.as_deref().or(cx.settings().language.as_deref());
    let tag = language::choose(chosen_tag);
    fonts::prefer(tag);
    if let Err(error) = slint::select_bundled_translation(tag) {
        log::error!("can't change the language: {error}");
    }

    let entry = chosen_tag
        .and_then(|tag| languages().find(|language| language.tag.eq_ignore_ascii_case(tag)));
    cx.view::<SettingsView>().set_language(entry.unwrap_or_default());
}

/// The languages on offer. The first has no tag, and stands for the system's language.
fn languages() -> impl Iterator<Item = Language> {
    let translations = LANGUAGES.map(|(tag, name)| Language { tag: tag.into(), name: name.into() });
    iter::once(Language::default()).chain(translations)
}

fn choose_language(cx: &mut Context, tag: &str) {
    // The player's choice replaces `--lang`.
    cx.language = None;

    let language = if tag.is_empty() { None } else { Some(tag.into()) };
    change(cx, |settings| settings.language = language);
    cx.refresh();
}

fn toggle(settings: &mut Settings, preference: Preference) {
    let is_on = match preference {
        Preference::Muted => &mut settings.muted,
        Preference::Music => &mut settings.music,
        Preference::ReducedMotion => &mut settings.reduced_motion,
        Preference::MoveDots => &mut settings.move_dots,
        Preference::AutoLaunch => &mut settings.auto_launch,
    };
    *is_on = !*is_on;
}

/// Changes the settings and applies them. A change of loudness plays a sample.
fn change(cx: &mut Context, edit: impl FnOnce(&mut Settings)) {
    let Settings { volume: old_volume, muted: was_muted, .. } = *cx.settings();
    cx.session.change_settings(edit);

    let Settings { volume, muted, .. } = *cx.settings();
    if muted != was_muted || volume / SAMPLE_INTERVAL != old_volume / SAMPLE_INTERVAL {
        cx.play(Sound::Disc);
    }
    show(cx);
}

/// Writes a backup. The notice says how many records had to be left out.
fn back_up(folder: &Folder, to: &Path) -> Result<Notice, BackupError> {
    let left_out = data_folder::back_up(folder, to)?.left_out;
    let count = left_out.iter().map(|damage| damage.count as i32).sum();

    let id = if count == 0 { NoticeId::Written } else { NoticeId::PartlyWritten };
    Ok(Notice { count, ..notices::about_file(id, to) })
}

fn delete_all(cx: &mut Context) {
    if !gate::is_open(cx, SheetId::DeleteAll) {
        return;
    }

    let undo = cx.session.delete_all_results();
    cx.close_sheet();
    cx.notices.post_undoable(NoticeId::Deleted.into(), undo);
}
