//! The sheet that asks for a name: for the game just finished, or for all of a player's games.

use slint::{ComponentHandle, SharedString};

use super::director::Director;
use super::handle::Handle;
use super::ui::{AppWindow, Naming, NamingSubject, SheetId};
use super::{convert, verdict};
use crate::history::{NameError, Role, clean_name};
use crate::platform::clock;

const EARLIER_NAMES: usize = 4;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Naming>();
    view.on_ask(forward!(handle, |director, subject, name| ask(director, subject, name)));
    view.on_save(forward!(handle, |director, name| save(director, &name)));
}

fn ask(director: &mut Director, subject: NamingSubject, name: SharedString) {
    let context = &director.context;
    let earlier = context.cache.archive().players().filter(|&other| name != other);
    let view = context.ui.global::<Naming>();
    view.set_earlier(convert::model(earlier.take(EARLIER_NAMES).map(SharedString::from)));
    view.set_old(name.clone());
    view.set_text(name);
    view.set_subject(subject);
    view.set_too_long(false);
    director.show_sheet(SheetId::Name);
}

fn save(director: &mut Director, typed: &str) {
    let context = &mut director.context;
    let view = context.ui.global::<Naming>();
    let name = match clean_name(typed) {
        Ok(name) => name,
        Err(why) => return view.set_too_long(why == NameError::TooLong),
    };
    let (old, archive, now) = (view.get_old(), context.cache.archive(), clock::now());
    let role = match view.get_subject() {
        NamingSubject::Player => Some(Role::Player),
        NamingSubject::Friend => Some(Role::Friend),
        NamingSubject::Everywhere => None,
    };
    let renames = match role {
        _ if old == name => Vec::new(),
        Some(role) => Vec::from_iter(context.newest.map(|id| archive.rename(id, role, &name, now))),
        None => archive.rename_everywhere(&old, &name, now),
    };
    context.cache.record(renames);
    context.change_settings(|settings| {
        for (own, last_used) in
            [(Role::Player, &mut settings.player), (Role::Friend, &mut settings.friend)]
        {
            if role.map_or(last_used.as_deref() == Some(&old), |role| role == own) {
                *last_used = Some(name.clone());
            }
        }
    });
    verdict::show_entry(context);
    director.close_sheet();
    director.refresh();
}
