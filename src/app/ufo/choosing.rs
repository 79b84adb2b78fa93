//! Chooses a mode from the menu's card.

use roundel_core::games::ufo::Options;

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<UfoView>();
    view.on_choose_mode(forward!(handle, |cx, mode, occasion| {
        let chosen = cx.session.ufo_options();
        cx.session.choose_ufo_mode(Options {
            mode: mode.to_core(),
            occasion: occasion.to_core(),
            ..chosen
        });
        cx.refresh();
    }));
}
