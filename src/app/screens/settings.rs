//! The Settings screen, and the switches that other screens borrow from it.

use std::path::Path;

use roundel_core::store::{BackupError, Folder, Settings};

use super::{bin, gate, look, sharing};
use crate::app::shell::prelude::*;
use crate::app::shell::{chooser, notices};
use crate::platform::data_folder;

const FULL_VOLUME: u8 = 100;
/// A sample sound is played whenever the volume crosses a multiple of this.
const SAMPLE_INTERVAL: u8 = 5;

/// The screen keeps no state of its own.
pub struct SettingsPage;

impl Controller for SettingsPage {
    fn refresh(&mut self, cx: &mut Context) {
        look::show_owner(cx);
        sharing::show(cx);
        bin::show(cx);
    }
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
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

/// Applies the settings and the player's look to every view. It runs whenever the session changes.
pub fn show(cx: &mut Context) {
    look::show(cx);

    let settings = cx.settings();
    let view = cx.view::<SettingsView>();
    view.set_volume(settings.volume.min(FULL_VOLUME).into());
    view.set_muted(settings.muted);
    view.set_music(settings.music);
    view.set_move_dots(settings.move_dots);
    view.set_auto_launch(settings.auto_launch);
}

fn toggle(settings: &mut Settings, preference: Preference) {
    let is_on = match preference {
        Preference::Muted => &mut settings.muted,
        Preference::Music => &mut settings.music,
        Preference::MoveDots => &mut settings.move_dots,
        Preference::AutoLaunch => &mut settings.auto_launch,
    };
    *is_on = !*is_on;
}

/// Changes the settings. A change of loudness plays a sample.
fn change(cx: &mut Context, edit: impl FnOnce(&mut Settings)) {
    let Settings { volume: old_volume, muted: was_muted, .. } = *cx.settings();
    cx.session.change_settings(edit);

    let Settings { volume, muted, .. } = *cx.settings();
    if muted != was_muted || volume / SAMPLE_INTERVAL != old_volume / SAMPLE_INTERVAL {
        cx.play(Sound::Disc);
    }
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
