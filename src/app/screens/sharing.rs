//! Choosing the folder through which several computers share their games.

use std::path::PathBuf;

use crate::app::shell::prelude::*;
use crate::app::shell::{chooser, notices};
use crate::platform::data_folder;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<SettingsView>();
    view.set_can_share(data_folder::can_share());
    view.on_share(forward!(handle, |cx| chooser::open_folder(cx, check_and_share)));
    view.on_stop_sharing(forward!(handle, |cx| set_folder(cx, None)));
}

pub fn show(cx: &Context) {
    let view = cx.view::<SettingsView>();
    view.set_shared_folder(cx.settings().shared_folder.as_deref().unwrap_or_default().into());
    view.set_is_shared_folder_away(cx.session.is_shared_folder_away());
}

fn check_and_share(cx: &mut Context, chosen: PathBuf) {
    let checking = cx.session.store().run(move |folder| folder.prepare_to_share(&chosen));
    cx.when_done(checking, |cx, outcome| match outcome {
        Ok(path) => set_folder(cx, Some(path.display().to_string())),
        Err(error) => cx.post(notices::file_error(NoticeId::Failed, &error)),
    });
}

fn set_folder(cx: &mut Context, folder: Option<String>) {
    cx.session.change_settings(|settings| settings.shared_folder = folder);
    show(cx);
}
