//! Renaming, merging and removing a player. Each gives their games another name, so each can be undone.

use crate::app::shell::Undo;
use crate::app::shell::prelude::*;
use roundel_core::history::{GUEST, PlayerKey, Signature};

const UNDOABLE: [NoticeId; 3] = [NoticeId::Renamed, NoticeId::Merged, NoticeId::Removed];

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Players>();
    view.on_confirm_merge(forward!(handle, |cx, from, into| {
        rename(cx, &from.id, &into.id);
        // The later of two players' pictures would win.
        cx.give_picture(&into.id, into.picture as u8);
        announce(cx, NoticeId::Merged, &into.name);
    }));
    view.on_remove(forward!(handle, |cx, person| {
        rename(cx, &person.id, GUEST);
        announce(cx, NoticeId::Removed, &person.name);
    }));
    view.on_erase(forward!(handle, |cx, person| {
        cx.delete(cx.cache.signatures(PlayerKey::of(&person.id)).into_iter().map(|it| it.id));
        cx.close_sheet();
    }));
    ui.global::<Notices>().on_undo(forward!(handle, |cx| undo(cx)));
}

/// Renames a player at once, unless that would merge them with another. Then it asks.
pub fn propose(cx: &mut Context, old: &str, new: &str) {
    let (mut people, key) = (cx.people(), PlayerKey::of(new));
    if key.is_guest() {
        cx.sheet = SheetId::Remove;
    } else if key != PlayerKey::of(old) && people.roster.get(key).is_some() {
        cx.view::<Players>().set_merged_into(people.named(new));
        cx.sheet = SheetId::Merge;
    } else if old != new {
        rename(cx, old, new);
        announce(cx, NoticeId::Renamed, new);
    }
}

pub fn rename(cx: &mut Context, old: &str, new: &str) {
    let (from, to, current) = (PlayerKey::of(old), PlayerKey::of(new), cx.player());
    let is_merge = from != to && (to.is_guest() || cx.people().roster.get(to).is_some());
    let signatures = cx.cache.signatures(from);
    sign(cx, signatures.iter().map(|it| Signature { name: new.into(), ..*it }));
    cx.notices.withdraw(&cx.ui, &UNDOABLE);
    cx.undo = Some(Undo { signatures, settings: cx.settings.clone() });
    cx.change_settings(|settings| settings.rename_player(&current, old, new, is_merge));
    if to.is_guest() && cx.player_key().is_guest() {
        let next = cx.people().household().next();
        next.into_iter().for_each(|person| cx.switch_player(&person.id));
    }
}

fn announce(cx: &mut Context, id: NoticeId, name: &str) {
    cx.close_sheet();
    cx.post(Notice { detail: name.into(), ..id.into() });
}

fn undo(cx: &mut Context) {
    let Some(Undo { signatures, settings: old }) = cx.undo.take() else { return };
    sign(cx, signatures);
    cx.change_settings(|now| (now.player, now.own, now.others) = (old.player, old.own, old.others));
    cx.notices.withdraw(&cx.ui, &UNDOABLE);
}

fn sign(cx: &mut Context, signatures: impl IntoIterator<Item = Signature>) {
    let (archive, now) = (cx.cache.archive(), clock::now());
    cx.record(Vec::from_iter(
        signatures.into_iter().map(|it| archive.rename(it.id, it.role, &it.name, now)),
    ));
}
