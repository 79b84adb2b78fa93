//! The sheet that chooses the next game's options.

use slint::ComponentHandle;

use crate::app::bridge::ui::{AppWindow, Options, SheetId};
use crate::app::shell::{Context, Handle};
use crate::games::Game;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |context, game| {
        show(context, game.into());
        context.sheet = SheetId::Options;
    }));
    view.on_choose_variant(forward!(handle, |context, game| {
        context.change_settings(|settings| settings.choose_variant(game.into()));
        show(context, game.into());
    }));
    view.on_choose(forward!(handle, |context, choice| {
        let game = choice.game.into();
        context.choose(choice.into());
        show(context, game);
    }));
}

fn show(context: &Context, game: Game) {
    context.ui.global::<Options>().set_choice(context.choice(game).into());
}
