//! The sheet that chooses the next game's options.

use crate::app::bridge::ui::Options;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |cx, game| {
        show(cx, game.into());
        cx.sheet = SheetId::Options;
    }));
    view.on_choose_variant(forward!(handle, |cx, game| {
        cx.change_settings(|settings| settings.choose_variant(game.into()));
        show(cx, game.into());
    }));
    view.on_choose(forward!(handle, |cx, choice| {
        let game = choice.game.into();
        cx.choose(choice.into());
        show(cx, game);
    }));
}

fn show(cx: &Context, game: Game) {
    cx.view::<Options>().set_choice(cx.choice(game).into());
}
