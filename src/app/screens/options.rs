//! The sheet that chooses the next game's options.

use crate::app::bridge::ui::Options;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |cx, game| open(cx, game.to_core())));
    view.on_choose_series(forward!(handle, |cx, game, games| {
        cx.change_settings(|settings| {
            settings.own.best_of = u8::try_from(games).ok().filter(|&it| it > 1)
        });
        show(cx, game.to_core());
    }));
    view.on_choose_opening(forward!(handle, |cx, game, name| {
        cx.change_settings(|settings| {
            settings.own.opening = (!name.is_empty()).then(|| name.into())
        });
        show(cx, game.to_core());
    }));
    view.on_choose_minutes(forward!(handle, |cx, game, minutes| {
        cx.change_settings(|settings| {
            settings.own.minutes = u8::try_from(minutes).ok().filter(|&it| it > 0)
        });
        show(cx, game.to_core());
    }));
    view.on_start(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.choose(choice.to_core());
        cx.start_new(game);
    }));
    view.on_choose_variant(forward!(handle, |cx, game| {
        cx.change_settings(|settings| settings.own.choose_variant(game.to_core()));
        show(cx, game.to_core());
    }));
    view.on_choose(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.choose(choice.to_core());
        show(cx, game);
    }));
}

pub fn open(cx: &mut Context, game: Game) {
    show(cx, game);
    cx.sheet = SheetId::Options;
}

fn show(cx: &Context, game: Game) {
    let (view, mut people) = (cx.view::<Options>(), cx.people());
    view.set_choice(cx.choice(game).to_view());
    view.set_friends(model([cx.player(), cx.friend()].map(|name| people.named(&name))));
    view.set_can_continue(game.info().is_aimed && cx.save(game).is_some());
    view.set_is_retry(cx.cache.archive().has_tried(cx.choice(game).table(), cx.player_key()));
    view.set_opening(cx.settings.own.opening.as_deref().unwrap_or_default().into());
    view.set_minutes(cx.settings.own.minutes.unwrap_or_default().into());
    view.set_best_of(cx.settings.own.best_of.unwrap_or_default().into());
}
