//! The sheet that lists what has been deleted, and puts it back.

use std::cell::RefCell;

use jiff::civil::Date;
use roundel_core::history::{BinEntry, Change, Id};

use super::gate;
use crate::app::bridge::lazy_model;
use crate::app::bridge::text::shortened;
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

    let entries = cx.session.bin();
    let people = RefCell::new(cx.people());
    let today = cx.session.daily_date();
    let rows = lazy_model(entries.len(), move |index| {
        Some(row(entries.get(index)?, &mut people.borrow_mut(), today))
    });
    cx.view::<BinView>().set_rows(rows);
}

fn row(entry: &BinEntry, people: &mut People, today: Date) -> BinRow {
    let row = BinRow {
        id: entry.id.to_string().into(),
        games: entry.games as i32,
        deleted: bridge::day(clock::date_of(entry.at)),
        days_left: entry.days_left as i32,
        ..BinRow::default()
    };

    match (&entry.change, entry.table) {
        (Change::Games, Some(table)) => {
            let choice = Choice::of(table, today).to_view();
            BinRow { kind: BinKind::Game, choice, ..row }
        }
        (Change::Games, None) => BinRow { kind: BinKind::Games, ..row },
        (Change::Player { name }, _) => {
            BinRow { kind: BinKind::Player, name: shortened(name), ..row }
        }
        (Change::Merge { from, into }, _) => {
            let merged_into = people.named(into).name;
            BinRow { kind: BinKind::Merge, name: shortened(from), merged_into, ..row }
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
