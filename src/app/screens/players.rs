//! The sheets that pick a player, add one, and take a name.

use std::cell::RefCell;
use std::collections::HashMap;

use roundel_core::history::{GUEST, NameError, PICTURES, PlayerKey, Role, clean_name};

use super::{options, renaming};
use crate::app::bridge::lazy_model;
use crate::app::bridge::sprite::density_of;
use crate::app::paint::portrait;
use crate::app::shell::prelude::*;
use crate::app::shell::{Asking, Sheet};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Players>();
    connect_portraits(ui);

    view.on_switch(forward!(handle, |cx| ask(cx, Asking::Switch)));
    view.on_choose_side(forward!(handle, |cx, game, role| {
        ask(cx, Asking::Side(game.to_core(), role.to_core()));
    }));
    view.on_sign(forward!(handle, live, |cx, role| {
        if let Some(ending) = live.ending() {
            ask(cx, Asking::Claim(ending.id, role.to_core()));
        }
    }));
    view.on_merge(forward!(handle, |cx, person| ask(cx, Asking::Merge(person.id.into()))));
    view.on_pick(forward!(handle, |cx, person| answer(cx, &person.id)));

    view.on_add(forward!(handle, |cx| {
        if let Some(asking) = cx.navigation.sheet.asking().cloned() {
            ask_name(cx, asking, "");
        }
    }));
    view.on_rename(forward!(handle, |cx, person| {
        ask_name(cx, Asking::Rename(person.id.to_string()), &person.id);
    }));
    view.on_save_name(forward!(handle, |cx, typed| submit_name(cx, &typed)));

    view.on_edit(forward!(handle, |cx, person| {
        cx.view::<Players>().set_edited(person);
        cx.open_sheet(SheetId::Player);
    }));
    view.on_choose_picture(forward!(handle, |cx, person, picture| {
        cx.session.give_picture(&person.id, picture as u8);
        cx.view::<Players>().set_edited(cx.people().named(&person.id));
    }));
    view.on_open_progress(forward!(handle, |cx, person| {
        cx.go(Route::Progress(None, PlayerKey::of(&person.id)));
    }));
    renaming::connect(ui, handle);
}

fn connect_portraits(ui: &AppWindow) {
    let view = ui.global::<Players>();
    view.set_pictures(PICTURES.into());

    // Lists ask for the same few pictures again as they scroll.
    let painted = RefCell::new(HashMap::new());
    let density = density_of(ui);
    view.on_portrait(move |size, person| {
        let pixels = (size * density()) as u32;
        let picture = if person.is_guest { None } else { Some(person.picture as usize) };
        let paint = || portrait::paint(pixels as f32, picture);
        painted.borrow_mut().entry((pixels, picture)).or_insert_with(paint).clone()
    });
}

/// Opens the list of players.
pub fn ask(cx: &mut Context, asking: Asking) {
    if !cx.session.is_loaded() {
        return;
    }

    let question = match asking {
        Asking::Switch => Question::Switch,
        Asking::Side(..) => Question::Side,
        Asking::Claim(..) | Asking::PlayedBy(..) => Question::PlayedBy,
        Asking::Progress(_) => Question::Progress,
        Asking::Rename(_) | Asking::Merge(_) => Question::Merge,
    };

    let mut people = cx.people();
    let mut offered: Vec<PlayerKey> = people.roster.iter().map(|player| player.key).collect();
    offered.retain(|key| !key.is_guest());
    if !matches!(question, Question::Progress | Question::Merge) {
        offered.push(people.roster.include(GUEST).key);
    }
    let barred = barred(cx, &asking);
    offered.retain(|&key| barred != Some(key));

    let chosen = current_answer(cx, &asking);
    let chosen_row = offered.iter().position(|&key| chosen == Some(key));

    let view = cx.view::<Players>();
    view.set_question(question);
    view.set_chosen(chosen.map(|key| people.get(key)).unwrap_or_default());
    view.set_chosen_row(chosen_row.unwrap_or_default() as i32);
    view.set_offered(lazy_model(offered.len(), move |row| Some(people.get(*offered.get(row)?))));
    cx.open_sheet(Sheet::Players(asking));
}

/// Opens the field for a name, with `old` in it.
fn ask_name(cx: &mut Context, asking: Asking, old: &str) {
    let view = cx.view::<Players>();
    view.set_is_renaming(!old.is_empty());
    view.set_name(old.into());
    view.set_name_error(ui::NameError::None);
    cx.open_sheet(Sheet::Name(asking));
}

fn current_answer(cx: &Context, asking: &Asking) -> Option<PlayerKey> {
    match *asking {
        Asking::Switch | Asking::Side(_, Role::Player) => Some(cx.session.player_key()),
        Asking::Side(_, Role::Friend) => Some(PlayerKey::of(&cx.session.friend())),
        Asking::Claim(id, role) | Asking::PlayedBy(id, role) => {
            cx.session.archive().get(id)?.key_of(role)
        }
        Asking::Progress(_) | Asking::Rename(_) | Asking::Merge(_) => None,
    }
}

/// Who can't be the answer. Nobody plays against themselves, or is merged with themselves.
fn barred(cx: &Context, asking: &Asking) -> Option<PlayerKey> {
    match *asking {
        Asking::Side(game, role) => current_answer(cx, &Asking::Side(game, role.other())),
        Asking::Claim(id, role) | Asking::PlayedBy(id, role) => {
            current_answer(cx, &Asking::PlayedBy(id, role.other()))
        }
        Asking::Merge(ref name) => Some(PlayerKey::of(name)),
        Asking::Switch | Asking::Progress(_) | Asking::Rename(_) => None,
    }
}

fn submit_name(cx: &mut Context, typed: &str) {
    let barred = cx.navigation.sheet.asking().and_then(|asking| barred(cx, asking));
    let error = match clean_name(typed) {
        Err(NameError::Empty) => ui::NameError::Empty,
        Err(NameError::TooLong) => ui::NameError::TooLong,
        Ok(name) if barred == Some(PlayerKey::of(&name)) => ui::NameError::OtherSide,
        Ok(name) => {
            answer(cx, &name);
            return;
        }
    };
    cx.view::<Players>().set_name_error(error);
}

fn answer(cx: &mut Context, typed: &str) {
    let Some(asking) = cx.navigation.sheet.asking().cloned() else { return };
    let name = cx.session.usual_spelling(typed);
    cx.close_sheet();

    match asking {
        Asking::Switch => cx.session.choose_player(&name),
        Asking::Side(game, role) => {
            cx.session.choose_side(game, role, &name);
            options::open(cx, game);
        }
        Asking::Claim(id, role) => {
            // A claim may rename a player, and an older rename could then not be undone cleanly.
            cx.notices.withdraw_undo();
            cx.session.claim_game(id, role, &name);
        }
        Asking::PlayedBy(id, role) => cx.session.reassign_game(id, role, &name),
        Asking::Progress(game) => cx.go(Route::Progress(game, PlayerKey::of(&name))),
        Asking::Rename(old) | Asking::Merge(old) => renaming::propose(cx, &old, typed),
    }
}
