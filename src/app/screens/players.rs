//! The sheets that pick a player, add one, and take a name.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{options, renaming};
use crate::app::bridge::sprite::density_of;
use crate::app::paint::portrait;
use crate::app::shell::Asking;
use crate::app::shell::prelude::*;
use roundel_core::history::{
    ArchivedResult, GUEST, Id, NameError, PICTURES, PlayerKey, Role, clean_name,
};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Players>();
    // Lists ask for the same few pictures again as they scroll.
    let (density, painted) = (density_of(ui), RefCell::new(HashMap::new()));
    view.on_portrait(move |size, person| {
        let (pixels, picture) =
            ((size * density()) as u32, (!person.is_guest).then_some(person.picture as usize));
        painted
            .borrow_mut()
            .entry((pixels, picture))
            .or_insert_with(|| portrait::paint(pixels as f32, picture))
            .clone()
    });
    view.set_pictures(PICTURES.into());
    view.on_switch(forward!(handle, |cx| ask(cx, Asking::Switch)));
    view.on_choose_side(forward!(handle, |cx, game, role| ask(
        cx,
        Asking::Side(game.to_core(), role.to_core())
    )));
    view.on_sign(forward!(handle, live, |cx, role| {
        live.verdict().into_iter().for_each(|it| ask(cx, Asking::Signature(it.id, role.to_core())));
    }));
    view.on_pick(forward!(handle, |cx, person| answer(cx, &person.id)));
    view.on_add(forward!(handle, |cx| ask_name(cx, "")));
    view.on_edit(forward!(handle, |cx, person| {
        cx.view::<Players>().set_edited(person);
        cx.sheet = SheetId::Player;
    }));
    view.on_choose_picture(forward!(handle, |cx, person, picture| {
        cx.give_picture(&person.id, picture as u8);
        cx.view::<Players>().set_edited(cx.people().named(&person.id));
    }));
    view.on_rename(forward!(handle, |cx, person| {
        cx.asking = Asking::Rename(person.id.to_string());
        ask_name(cx, &person.id);
    }));
    view.on_merge(forward!(handle, |cx, person| ask(cx, Asking::Merge(person.id.into()))));
    view.on_open_progress(forward!(handle, |cx, person| {
        let player = PlayerKey::of(&person.id);
        let latest = cx.cache.archive().results().rfind(|it| it.seat_of(player).is_some());
        cx.go(Route::Progress(latest.map_or(Game::ALL[0], |it| it.game), player));
    }));
    view.on_save_name(forward!(handle, |cx, typed| match clean_name(&typed) {
        Ok(name) if barred(cx) == Some(PlayerKey::of(&name)) =>
            cx.view::<Players>().set_name_error(ui::NameError::OtherSide),
        Ok(name) => answer(cx, &name),
        Err(NameError::Empty) => cx.view::<Players>().set_name_error(ui::NameError::Empty),
        Err(NameError::TooLong) => cx.view::<Players>().set_name_error(ui::NameError::TooLong),
    }));
    renaming::connect(ui, handle);
}

/// Opens the list of players.
pub fn ask(cx: &mut Context, asking: Asking) {
    if !cx.cache.is_loaded() {
        return;
    }
    let (mut people, current) = (cx.people(), cx.player_key());
    let (question, chosen) = match &asking {
        Asking::Switch => (Question::Switch, Some(current)),
        Asking::Side(_, Role::Player) => (Question::Side, Some(current)),
        Asking::Side(_, Role::Friend) => (Question::Side, Some(PlayerKey::of(&cx.friend()))),
        Asking::Signature(id, role) | Asking::PlayedBy(id, role) => {
            (Question::PlayedBy, cx.cache.archive().get(*id).and_then(|it| key_of(it, *role)))
        }
        Asking::Progress(_) => (Question::Progress, None),
        Asking::Rename(_) | Asking::Merge(_) => (Question::Merge, None),
    };
    cx.asking = asking;
    let guest =
        (!matches!(question, Question::Progress | Question::Merge)).then(|| people.named(GUEST));
    let offered =
        people.household().chain(guest).filter(|it| barred(cx) != Some(PlayerKey::of(&it.id)));
    let view = cx.view::<Players>();
    view.set_question(question);
    view.set_offered(model(offered));
    view.set_chosen(chosen.map(|key| people.get(key)).unwrap_or_default());
    cx.sheet = SheetId::Players;
}

fn ask_name(cx: &mut Context, old: &str) {
    let view = cx.view::<Players>();
    view.set_is_renaming(!old.is_empty());
    view.set_name(old.into());
    view.set_name_error(ui::NameError::None);
    cx.sheet = SheetId::Name;
}

fn key_of(result: &ArchivedResult, role: Role) -> Option<PlayerKey> {
    if role == Role::Player { Some(result.player_key) } else { result.friend_key }
}

/// Who can't be the answer. No one plays against themselves.
fn barred(cx: &Context) -> Option<PlayerKey> {
    match &cx.asking {
        Asking::Side(_, Role::Friend) => Some(cx.player_key()),
        Asking::Side(_, Role::Player) => Some(PlayerKey::of(&cx.friend())),
        Asking::Signature(id, role) | Asking::PlayedBy(id, role) => key_of(
            cx.cache.archive().get(*id)?,
            if *role == Role::Player { Role::Friend } else { Role::Player },
        ),
        Asking::Merge(name) => Some(PlayerKey::of(name)),
        Asking::Switch | Asking::Progress(_) | Asking::Rename(_) => None,
    }
}

fn answer(cx: &mut Context, typed: &str) {
    let name = cx.people().named(typed).id.to_string();
    cx.close_sheet();
    match cx.asking.clone() {
        Asking::Switch => {
            cx.add_player(&name);
            cx.switch_player(&name);
        }
        Asking::Side(game, role) => {
            let (choice, friend) =
                (cx.choice(game), if role == Role::Friend { name.clone() } else { cx.friend() });
            cx.add_player(&name);
            if role == Role::Player {
                cx.switch_player(&name);
            }
            cx.change_settings(|settings| settings.own.friend = Some(friend));
            cx.choose(choice);
            options::open(cx, game);
        }
        Asking::Signature(id, role) => sign(cx, id, role, &name),
        Asking::PlayedBy(id, role) => {
            cx.record([cx.cache.archive().rename(id, role, &name, clock::now())])
        }
        Asking::Progress(game) => cx.go(Route::Progress(game, PlayerKey::of(&name))),
        Asking::Rename(old) | Asking::Merge(old) => renaming::propose(cx, &old, typed),
    }
}

/// Files the game that has just ended under another name. That player is then the one playing.
fn sign(cx: &mut Context, id: Id, role: Role, name: &str) {
    let Some(result) = cx.cache.archive().get(id).cloned() else { return };
    let Some(old) = key_of(&result, role).filter(|&old| old != PlayerKey::of(name)) else { return };
    let (roster, words) = (cx.people().roster, cx.view::<Words>());
    let is_placeholder =
        [words.get_player_one(), words.get_player_two()].iter().any(|it| PlayerKey::of(it) == old);
    let is_new = roster.get(PlayerKey::of(name)).is_none() && !PlayerKey::of(name).is_guest();
    // Someone who names their first game takes their other games in progress along.
    if let Some(only) = roster.get(old).filter(|it| is_placeholder && is_new && it.games == 1) {
        return renaming::rename(cx, &only.name, name);
    }
    cx.record([cx.cache.archive().rename(id, role, name, clock::now())]);
    let friend = cx.friend();
    if old == cx.player_key() {
        let choice = cx.choice(result.game);
        cx.switch_player(name);
        cx.choose(choice);
    }
    if result.friend.is_some() {
        let friend = if old == PlayerKey::of(&friend) { name.into() } else { friend };
        cx.change_settings(|settings| settings.own.friend = Some(friend));
    }
}
