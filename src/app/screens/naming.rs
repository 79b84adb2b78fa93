//! The sheet that asks for a name: for the game just finished, or for all of a player's games.

use crate::app::shell::Renaming;
use crate::app::shell::prelude::*;
use crate::history::{NameError, Role, clean_name};

const EARLIER_NAMES: usize = 4;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Naming>();
    view.on_sign(forward!(handle, live, |cx, role, name| {
        let Some(verdict) = live.verdict() else { return };
        ask(cx, Renaming::InGame(verdict.id, role.into()), name);
    }));
    view.on_rename(forward!(handle, |cx, old| ask(cx, Renaming::Everywhere((*old).into()), old)));
    view.on_save(forward!(handle, |cx, name| save(cx, &name)));
}

fn ask(cx: &mut Context, renaming: Renaming, name: SharedString) {
    let earlier = cx.cache.archive().players().filter(|&other| name != other);
    let view = cx.view::<Naming>();
    view.set_earlier(model(earlier.take(EARLIER_NAMES).map(SharedString::from)));
    view.set_old(if let Renaming::Everywhere(old) = &renaming { old } else { "" }.into());
    view.set_text(name);
    view.set_too_long(false);
    (cx.sheet, cx.renaming) = (SheetId::Name, Some(renaming));
}

fn save(cx: &mut Context, typed: &str) {
    let name = match clean_name(typed) {
        Ok(name) => name,
        Err(why) => return cx.view::<Naming>().set_too_long(why == NameError::TooLong),
    };
    let Some(renaming) = cx.renaming.take() else { return };
    let (archive, now) = (cx.cache.archive(), clock::now());
    cx.record(match &renaming {
        Renaming::InGame(id, role)
            if archive.get(*id).and_then(|game| game.name_of(*role)) != Some(&name) =>
        {
            vec![archive.rename(*id, *role, &name, now)]
        }
        Renaming::Everywhere(old) if *old != name => archive.rename_everywhere(old, &name, now),
        _ => Vec::new(),
    });
    cx.change_settings(|settings| {
        let names = [(Role::Player, &mut settings.player), (Role::Friend, &mut settings.friend)];
        for (role, last_used) in names {
            let is_renamed = match &renaming {
                Renaming::InGame(_, renamed) => role == *renamed,
                Renaming::Everywhere(old) => last_used.as_ref() == Some(old),
            };
            if is_renamed {
                *last_used = Some(name.clone());
            }
        }
    });
    cx.close_sheet();
}
