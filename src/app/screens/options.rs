//! The sheet that chooses the next game's options.

use crate::app::bridge::ui::Options;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open(forward!(handle, |cx, game| open(cx, game.to_core())));
    view.on_start(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.session.choose(choice.to_core());
        cx.start_new(game);
    }));

    view.on_choose(forward!(handle, |cx, choice| {
        let game = choice.game.to_core();
        cx.session.choose(choice.to_core());
        show(cx, game);
    }));
    view.on_choose_variant(forward!(handle, |cx, game| {
        let game = game.to_core();
        cx.session.change_profile(|profile| profile.choose_variant(game));
        show(cx, game);
    }));
    view.on_choose_friends_difficulty(forward!(handle, |cx, game, difficulty| {
        cx.session.choose_friends_difficulty(difficulty.to_core());
        show(cx, game.to_core());
    }));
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
}

pub fn open(cx: &mut Context, game: Game) {
    show(cx, game);
    cx.open_sheet(SheetId::Options);
}

fn show(cx: &Context, game: Game) {
    let view = cx.view::<Options>();
    let session = &cx.session;

    let choice = session.choice(game);
    view.set_choice(choice.to_view());
    view.set_can_continue(game.info().is_aimed && session.save(game).is_some());
    view.set_has_several_saves(session.saves(game).len() > 1);
    view.set_is_retry(session.archive().has_tried(choice.table(), session.player_key()));

    let mut people = cx.people();
    let player = people.named(&session.player());
    let friend = people.named(&session.friend());
    view.set_friends(model([player, friend]));
    view.set_friends_difficulty(session.friends_difficulty().to_view());

    let board = session.profile().board(game);
    view.set_opening(board.opening.unwrap_or_default().into());
    view.set_minutes(board.minutes.unwrap_or_default().into());
    view.set_best_of(session.profile().best_of.unwrap_or_default().into());
}
