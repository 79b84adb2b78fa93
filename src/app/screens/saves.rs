//! The sheet that lists a player's games in progress.

use roundel_core::history::{Id, Save};

use crate::app::bridge::ui::Options;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Options>();
    view.on_open_saves(forward!(handle, |cx, game| open(cx, game.to_core())));
    view.on_continue_save(forward!(handle, |cx, row| continue_save(cx, row)));
}

/// The options that a saved game is played with.
pub fn choice_of(cx: &Context, save: &Save) -> Choice {
    match save.transcript() {
        Some(transcript) => Choice::Board(save.game(), transcript.setup),
        None => Choice::of(save.table(), cx.session.daily_date()),
    }
}

fn open(cx: &mut Context, game: Game) {
    let rows = model(cx.session.saves(game).into_iter().filter_map(|save| row(cx, save)));
    cx.view::<Options>().set_saves(rows);
    cx.open_sheet(SheetId::Saves);
}

/// `None` if the rules don't allow the save's moves, so that it can't be continued.
fn row(cx: &Context, save: &Save) -> Option<SaveRow> {
    let summary = save.summary()?;
    Some(SaveRow {
        id: save.attempt.id.to_string().into(),
        choice: choice_of(cx, save).to_view(),
        next: summary.next as i32,
        score: summary.score,
        played: bridge::day(clock::date_of(save.at)),
    })
}

fn continue_save(cx: &mut Context, row: SaveRow) {
    if let Ok(id) = Id::try_from(row.id.to_string()) {
        cx.go(Route::Play(row.choice.game.to_core(), Start::Saved(id)));
    }
}
