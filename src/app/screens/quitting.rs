//! Quitting, and the question that comes first if a game would be lost.

use slint::CloseRequestResponse;

use crate::app::shell::chooser;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_quit_anyway(quit);
    shell.on_save_unstored(forward!(handle, |cx| save_unstored_games(cx)));

    let request_quit = forward!(handle, |cx| quit_or_ask(cx));
    shell.on_quit(request_quit.clone());
    ui.window().on_close_requested(move || {
        request_quit();
        CloseRequestResponse::KeepWindowShown
    });
}

/// Quits once every game is stored. If some can't be, it asks the player what to do.
fn quit_or_ask(cx: &mut Context) {
    let unsaved = cx.session.store().unsaved();
    cx.when_done(unsaved, |cx, games| {
        if games.is_empty() {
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

/// Lets the player write the games that couldn't be stored to a file of their choice.
fn save_unstored_games(cx: &mut Context) {
    cx.close_sheet();
    let unsaved = cx.session.store().unsaved();
    cx.when_done(unsaved, |cx, games| chooser::save(cx, "roundel-unsaved", "jsonl", games));
}
