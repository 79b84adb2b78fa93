//! The sheet that chooses the next game's options.

use crate::app::bridge::ui::Options;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |cx, game| open(cx, game.to_core())));
    view.on_choose_series(forward!(handle, |cx, game, games| {
        let best_of = u8::try_from(games).ok().filter(|&games| games > 1);
        cx.session.change_profile(|profile| profile.best_of = best_of);
        show(cx, game.to_core());
    }));
    view.on_choose_opening(forward!(handle, |cx, game, name| {
        let game = game.to_core();
        let opening = if name.is_empty() { None } else { Some(name.into()) };
        cx.session.change_profile(|profile| profile.board_mut(game).opening = opening);
        show(cx, game);
    }));
    view.on_choose_minutes(forward!(handle, |cx, game, minutes| {
        let game = game.to_core();
        let minutes = u8::try_from(minutes).ok().filter(|&minutes| minutes > 0);
        cx.session.change_profile(|profile| profile.board_mut(game).minutes = minutes);
        show(cx, game);
    }));
    view.on_start(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.session.choose(choice.to_core());
        cx.start_new(game);
    }));
    view.on_choose_variant(forward!(handle, |cx, game| {
        cx.session.change_profile(|profile| profile.choose_variant(game.to_core()));
        show(cx, game.to_core());
    }));
    view.on_choose(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.session.choose(choice.to_core());
        show(cx, game);
    }));
}

pub fn open(cx: &mut Context, game: Game) {
    show(cx, game);
    cx.open_sheet(SheetId::Options);
}

fn show(cx: &Context, game: Game) {
    let (view, mut people) = (cx.view::<Options>(), cx.people());
    view.set_choice(cx.session.choice(game).to_view());
    view.set_friends(model(
        [cx.session.player(), cx.session.friend()].map(|name| people.named(&name)),
    ));
    view.set_can_continue(game.info().is_aimed && cx.session.save(game).is_some());
    view.set_is_retry(
        cx.session.archive().has_tried(cx.session.choice(game).table(), cx.session.player_key()),
    );
    view.set_opening(cx.session.profile().board(game).opening.unwrap_or_default().into());
    view.set_minutes(cx.session.profile().board(game).minutes.unwrap_or_default().into());
    view.set_best_of(cx.session.profile().best_of.unwrap_or_default().into());
}
