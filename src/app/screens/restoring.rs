//! Restoring a backup. A sheet first says what it will bring.

use std::mem;
use std::path::PathBuf;

use roundel_core::store::{Damage, Restore, Restored};

use crate::app::shell::prelude::*;
use crate::app::shell::{Sheet, chooser, notices};
use crate::platform::data_folder;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.on_restore(forward!(handle, |cx| {
        chooser::open(cx, &["jsonl"], NoticeId::NoDialog, plan);
    }));
    view.on_confirm_restore(forward!(handle, |cx| apply(cx)));
}

fn plan(cx: &mut Context, path: PathBuf) {
    let planning = cx.session.store().run(move |folder| data_folder::plan_restore(folder, &path));
    cx.when_done(planning, |cx, outcome| match outcome {
        Ok(restore) => propose(cx, restore),
        Err(error) => cx.post(notices::backup_error(&error)),
    });
}

fn propose(cx: &mut Context, restore: Restore) {
    let brings = &restore.brings;
    cx.view::<SettingsView>().set_plan(RestorePlan {
        players: brings.player_names().into(),
        results: brings.results as i32,
        saves: brings.saves as i32,
        lessons: brings.lessons as i32,
        added_games: brings.added_games as i32,
        is_empty: restore.is_empty(),
        is_damaged: !is_whole(restore.damage),
    });
    cx.open_sheet(Sheet::Restore(Box::new(restore)));
}

/// Closes the sheet, and writes the backup that it was opened for.
fn apply(cx: &mut Context) {
    let sheet = mem::replace(&mut cx.navigation.sheet, SheetId::None.into());
    let Sheet::Restore(restore) = sheet else { return };

    let applying = cx.session.store().run(move |_| data_folder::apply_restore(*restore));
    cx.when_done(applying, |cx, outcome| match outcome {
        Ok(restored) => finish(cx, restored),
        Err(error) => cx.post(notices::backup_error(&error)),
    });
}

fn finish(cx: &mut Context, restored: Restored) {
    let id = if is_whole(restored.damage) { NoticeId::Restored } else { NoticeId::PartlyRestored };
    let notice = Notice { count: restored.brings.results as i32, ..id.into() };

    let undo = cx.session.take_restored(restored);
    cx.notices.post_undoable(notice, undo);
}

/// Whether every record could be read. An altered one can.
fn is_whole(damage: Option<Damage>) -> bool {
    matches!(damage, None | Some(Damage::Altered))
}
