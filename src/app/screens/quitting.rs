//! Quitting, and the question that comes first if a game would be lost.

use slint::CloseRequestResponse;

use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    let quit = forward!(handle, |cx| quit(cx));
    shell.on_quit(quit.clone());
    ui.window().on_close_requested(move || {
        quit();
        CloseRequestResponse::KeepWindowShown
    });
    shell.on_quit_anyway(|| _ = slint::quit_event_loop());
    shell.on_save_unstored(forward!(handle, |cx| {
        cx.close_sheet();
        cx.when_done(cx.session.store().unsaved(), |cx, games| {
            chooser::save(cx, "roundel-unsaved", "jsonl", games)
        });
    }));
}

fn quit(cx: &mut Context) {
    cx.when_done(cx.session.store().unsaved(), |cx, games| {
        if games.is_empty() {
            slint::quit_event_loop().ok();
        } else {
            cx.open_sheet(SheetId::Quit);
        }
    });
}
