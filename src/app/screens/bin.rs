//! The sheet that lists what has been deleted, and puts it back.

use roundel_core::base::text::inert;
use roundel_core::history::{BinEntry, Change, Id};

use super::gate;
use crate::app::shell::People;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<BinView>();
    view.on_open(forward!(handle, |cx| {
        cx.open_sheet(SheetId::Bin);
        show(cx);
    }));
    view.on_put_back(forward!(handle, |cx, id| put_back(cx, &id)));
    view.on_empty(forward!(handle, |cx| empty(cx)));
}

/// Brings the list up to date, if it is on show.
pub fn show(cx: &Context) {
    if cx.sheet() != SheetId::Bin {
        return;
    }

    let mut people = cx.people();
    let rows = model(cx.session.bin().into_iter().map(|entry| row(cx, &mut people, entry)));
    cx.view::<BinView>().set_rows(rows);
}

fn row(cx: &Context, people: &mut People, entry: BinEntry) -> BinRow {
    let row = BinRow {
        id: entry.id.to_string().into(),
        games: entry.games as i32,
        deleted: bridge::day(clock::date_of(entry.at)),
        days_left: entry.days_left as i32,
        ..BinRow::default()
    };

    match (entry.change, entry.table) {
        (Change::Games, Some(table)) => {
            let choice = Choice::of(table, cx.session.daily_date()).to_view();
            BinRow { kind: BinKind::Game, choice, ..row }
        }
        (Change::Games, None) => BinRow { kind: BinKind::Games, ..row },
        (Change::Player { name }, _) => {
            BinRow { kind: BinKind::Player, name: inert(&name).as_ref().into(), ..row }
        }
        (Change::Merge { from, into }, _) => {
            let merged_into = people.named(&into).name;
            BinRow { kind: BinKind::Merge, name: inert(&from).as_ref().into(), merged_into, ..row }
        }
    }
}

fn put_back(cx: &mut Context, id: &str) {
    // Enter on an empty list names no entry.
    let Ok(id) = Id::try_from(id.to_owned()) else { return };

    // A notice may still offer to undo this same change.
    cx.notices.withdraw_undo();
    cx.session.put_back(id);
    cx.refresh();
}

fn empty(cx: &mut Context) {
    if !gate::is_open(cx, SheetId::EmptyBin) {
        return;
    }

    cx.notices.withdraw_undo();
    cx.session.empty_bin();
    cx.close_sheet();
    cx.post(NoticeId::BinEmptied);
}
