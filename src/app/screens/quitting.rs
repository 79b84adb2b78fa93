//! Quitting, and the question that comes first if something would be lost.

use slint::CloseRequestResponse;

use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_quit_anyway(quit);
    shell.on_save_unstored(forward!(handle, |cx| save_unstored(cx)));

    let request_quit = forward!(handle, |cx| quit_or_ask(cx));
    shell.on_quit(request_quit.clone());
    ui.window().on_close_requested(move || {
        request_quit();
        CloseRequestResponse::KeepWindowShown
    });
}

/// Quits once everything is stored. If something can't be, it asks the player what to do.
fn quit_or_ask(cx: &mut Context) {
    // A page can't close its own tab.
    if cx.browser().is_some() {
        return;
    }

    let unsaved = cx.session.store().unsaved();
    cx.when_done(unsaved, |cx, records| {
        if records.is_empty() {
            quit();
        } else {
            cx.open_sheet(SheetId::Quit);
        }
    });
}

fn quit() {
    // This fails only if there is no event loop to quit.
    let _ = slint::quit_event_loop();
}

/// Lets the player write whatever couldn't be stored to a file of their choice.
fn save_unstored(cx: &mut Context) {
    cx.close_sheet();
    let unsaved = cx.session.store().unsaved();
    cx.when_done(unsaved, |cx, records| chooser::save(cx, "roundel-unsaved", "jsonl", records));
}
