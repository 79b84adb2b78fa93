//! The sheets and notices for renaming, merging, removing and deleting a player.

use roundel_core::session::{RenameKind, Undo};

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Players>();
    view.on_confirm_merge(forward!(handle, |cx, from, into| {
        let undo = cx.session.merge_players(&from.id, &into.id);
        announce(cx, NoticeId::Merged, &into.name, undo);
    }));
    view.on_remove(forward!(handle, |cx, person| {
        let undo = cx.session.remove_player(&person.id);
        announce(cx, NoticeId::Removed, &person.name, undo);
    }));
    view.on_erase(forward!(handle, |cx, person| {
        let undo = cx.session.delete_player(&person.id);
        announce(cx, NoticeId::PlayerDeleted, &person.name, undo);
    }));
}

/// Renames a player at once, but asks first if that would merge or remove them.
pub fn propose(cx: &mut Context, old: &str, new: &str) {
    match cx.session.rename_kind(old, new) {
        RenameKind::Unchanged => (),
        RenameKind::Rename => {
            let undo = cx.session.rename_player(old, new);
            announce(cx, NoticeId::Renamed, new, undo);
        }
        RenameKind::Merge => {
            let games_between = cx.session.games_between(old, new);
            cx.view::<Players>().set_games_between(games_between as i32);
            cx.view::<Players>().set_merged_into(cx.people().named(new));
            cx.open_sheet(SheetId::Merge);
        }
        RenameKind::Removal => cx.open_sheet(SheetId::Remove),
    }
}

fn announce(cx: &mut Context, id: NoticeId, name: &str, undo: Undo) {
    cx.close_sheet();
    cx.notices.post_undoable(Notice { detail: name.into(), ..id.into() }, undo);
}
