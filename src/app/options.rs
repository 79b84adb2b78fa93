//! The sheet that chooses the next game's options.

use slint::ComponentHandle;

use super::context::Context;
use super::convert;
use super::director::{Director, Start};
use super::handle::Handle;
use super::ui::{AppWindow, Choice, Options, SheetId};
use crate::games::Game;
use crate::history::Save;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |director, game| open(director, game.into())));
    view.on_choose_variant(forward!(handle, |director, game| {
        choose_variant(&mut director.context, game.into());
        show(&director.context, game.into());
        director.refresh();
    }));
    view.on_changed(forward!(handle, |director| remember(director)));
    view.on_start(forward!(handle, |director| {
        let game = director.context.ui.global::<Options>().get_choice().game;
        director.play(game.into(), Start::NEW);
    }));
}

pub fn last_used(context: &Context, game: Game) -> Choice {
    match game {
        Game::Ufo => Choice::of_ufo(context.settings.ufo, context.ufo_mode.renewed()),
        _ => Choice::of_board(game, context.settings.setup(game)),
    }
}

pub fn of_save(save: &Save) -> Choice {
    match save.progress.transcript() {
        Some(transcript) => Choice::of_board(save.game(), transcript.setup),
        None => Choice::of_table(save.table()),
    }
}

pub fn adopt(context: &mut Context, choice: &Choice) {
    if Game::from(choice.game) == Game::Ufo {
        context.ufo_mode = choice.mode();
    }
    context.change_settings(|settings| match choice.game.into() {
        Game::Ufo if choice.mode().daily().is_some() => (),
        Game::Ufo => settings.ufo = choice.ufo(),
        game => _ = settings.setups.insert(game, choice.setup()),
    });
}

/// The tic-tac-toe card stands for the variant that was chosen or played last.
pub fn choose_variant(context: &mut Context, game: Game) {
    if matches!(game, Game::Tictactoe | Game::Ultimate) {
        context.change_settings(|settings| settings.ultimate = game == Game::Ultimate);
    }
}

fn show(context: &Context, game: Game) {
    let view = context.ui.global::<Options>();
    view.set_choice(last_used(context, game));
    view.set_levels(convert::levels(game));
}

fn open(director: &mut Director, game: Game) {
    show(&director.context, game);
    director.show_sheet(SheetId::Options);
}

fn remember(director: &mut Director) {
    let choice = director.context.ui.global::<Options>().get_choice();
    adopt(&mut director.context, &choice);
    director.refresh();
}
