//! The Scores screen.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{players, score_rows};
use crate::app::shell::prelude::*;
use crate::app::shell::{Asking, chooser};
use roundel_core::history::rankings::{self, Ranking, Standing};
use roundel_core::history::{ArchivedResult, Id, PlayerKey, ScoreTable};
use roundel_core::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ScoresView>();
    view.on_show_game(forward!(handle, Scores => show_game(game)));
    view.on_filter(forward!(handle, Scores => filter(choice, device)));
    view.on_step_day(forward!(handle, Scores => step_day(later)));
    view.on_select(forward!(handle, Scores => select(row)));
    view.on_table_moved(forward!(handle, |scores: Scores, _, to| scores.table_place = to));
    view.on_recent_moved(forward!(handle, |scores: Scores, _, to| scores.recent_place = to));
    view.on_swap_lists(forward!(handle, |scores: Scores, cx| {
        scores.prefers_recent ^= true;
        cx.refresh();
    }));
    view.on_open_selected(forward!(handle, |scores: Scores, cx| {
        scores.selected.into_iter().for_each(|id| cx.go(Route::Result(id)));
    }));
    view.on_delete_selected(forward!(handle, |scores: Scores, cx| {
        cx.session.delete(scores.selected.take());
        cx.close_sheet();
    }));
    view.on_open_progress(forward!(handle, |scores: Scores, cx| {
        let player = scores.opened.map_or(cx.session.player_key(), |(player, _)| player);
        cx.go(Route::Progress(scores.table(cx).game(), player));
    }));
    view.on_choose_period(forward!(handle, |scores: Scores, cx, period| {
        scores.period = period;
        scores.show(cx, scores.table(cx), scores.device);
    }));
    view.on_close_standing(forward!(handle, |scores: Scores, cx| scores.show(
        cx,
        scores.table(cx),
        scores.device
    )));
    view.on_reassign(forward!(handle, |scores: Scores, cx, role| {
        scores
            .selected
            .into_iter()
            .for_each(|id| players::ask(cx, Asking::PlayedBy(id, role.to_core())));
    }));
    view.on_play(forward!(handle, Scores => play()));
    view.on_export(forward!(handle, |cx| {
        let mut csv = Vec::new();
        store::write_csv(cx.session.archive().results(), &mut csv)
            .expect("writing to memory can't fail");
        chooser::save(cx, "roundel-scores", "csv", csv);
    }));
}

/// Shows one score table, and the recent results of its game.
#[derive(Default)]
pub struct Scores {
    /// `None` until the results have been read.
    table: Option<ScoreTable>,
    device: DeviceFilter,
    period: Period,
    /// The player or the pair whose games take the table's place.
    opened: Option<(PlayerKey, Option<PlayerKey>)>,
    selected: Option<Id>,
    prefers_recent: bool,
    table_place: ListPlace,
    recent_place: ListPlace,
}

impl Scores {
    pub fn at(table: Option<ScoreTable>) -> Self {
        Self { table, ..Self::default() }
    }

    /// A week starts on Monday.
    fn since(&self) -> Option<jiff::Timestamp> {
        let days = match self.period {
            Period::AllTime => return None,
            Period::Week => clock::today().weekday().to_monday_zero_offset(),
            Period::Today => 0,
        };
        clock::start_of(clock::today() - jiff::Span::new().days(days))
    }
    fn table(&self, cx: &Context) -> ScoreTable {
        self.table.unwrap_or_else(|| latest_table(cx, None))
    }

    fn show(&mut self, cx: &mut Context, table: ScoreTable, device: DeviceFilter) {
        let device = if table.game().info().is_aimed { device } else { DeviceFilter::Any };
        (self.table, self.device) = (Some(table), device);
        (self.opened, self.table_place, self.recent_place) = Default::default();
        cx.refresh();
    }

    fn show_game(&mut self, cx: &mut Context, game: GameId) {
        self.show(cx, latest_table(cx, Some(game.to_core())), self.device);
    }

    fn filter(&mut self, cx: &mut Context, choice: ui::Choice, device: DeviceFilter) {
        self.show(cx, choice.to_core().table(), device);
    }

    /// Goes to the nearest other date that has a Daily result, or to today.
    fn step_day(&mut self, cx: &mut Context, later: bool) {
        let table = self.table(cx);
        let played = cx.session.archive().results().filter_map(|result| result.table().daily());
        let mut days =
            BTreeSet::from_iter(played.chain([clock::today_in_utc()])).into_iter().map(Some);
        let shown = table.daily();
        let next = if later { days.find(|&it| it > shown) } else { days.rfind(|&it| it < shown) };
        next.into_iter().for_each(|day| self.show(cx, table.on(day), self.device));
    }

    /// Plays for the table on show, with the side that the player has chosen.
    fn play(&mut self, cx: &mut Context) {
        let table = self.table(cx);
        cx.session.choose(cx.session.choice_for(table));
        let is_under_way = cx.session.save(table.game()).is_some_and(|save| save.table() == table);
        cx.go(Route::Play(table.game(), if is_under_way { Start::Continue } else { Start::NEW }));
    }

    fn select(&mut self, cx: &mut Context, row: ScoreRow) {
        if row.is_standing {
            let friend = (!row.friend.id.is_empty()).then(|| PlayerKey::of(&row.friend.id));
            (self.opened, self.table_place) =
                (Some((PlayerKey::of(&row.player.id), friend)), ListPlace::default());
            return cx.refresh();
        }
        self.selected = cx.session.archive().at(row.key as usize).map(|result| result.id);
        cx.view::<ScoresView>().set_selected(row);
        cx.open_sheet(SheetId::Result);
    }
}

impl Controller for Scores {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, archive, table) =
            (cx.view::<ScoresView>(), cx.session.archive(), self.table(cx));
        self.table = self.table.or(cx.session.is_loaded().then_some(table));
        let (game, device) = (table.game(), bridge::device(self.device));
        let wanted = |result: &&ArchivedResult| {
            result.game == game && device.is_none_or(|device| device == result.input)
        };
        let newest = archive.results().rfind(|result| result.game == game).map(|result| result.id);

        let (since, people) = (self.since(), cx.people());
        let results =
            rankings::ranked(archive, table).filter(wanted).filter(|it| Some(it.finished) >= since);
        let standings = rankings::standings(archive, table, results);
        let is_opened = |it: &&Standing<'_>| {
            self.opened == Some((it.player, it.friend))
                || self.opened == it.friend.zip(Some(Some(it.player))) && it.friend.is_some()
        };
        let opened = standings.iter().find(is_opened);
        let (rows, newest_row) = if let Some(standing) = opened {
            // Best first, and with no scores newest first.
            let mut games = Vec::from_iter(standing.games.iter().copied());
            match Ranking::of(table) {
                Ranking::Scores => games.sort_by_cached_key(|it| Reverse(it.score)),
                _ => games.reverse(),
            }
            (score_rows::games(cx, games.into_iter(), newest), None)
        } else {
            let rows = Vec::from_iter(
                standings.iter().map(|it| score_rows::standing(&people, it, newest)),
            );
            let row = rows.iter().position(|row| row.newest);
            (model(rows), row)
        };
        view.set_opened(
            opened.map(|it| score_rows::standing(&people, it, None)).unwrap_or_default(),
        );
        view.set_period(self.period);
        if !self.table_place.is_scrolled {
            self.table_place.row = newest_row.unwrap_or_default() as i32;
        }
        view.set_choice(Choice::of(table, cx.session.daily_date()).to_view());
        view.set_device(self.device);
        view.set_ranking(Ranking::of(table).to_view());
        view.set_table(rows);
        view.set_recent(score_rows::games(cx, archive.results().rev().filter(wanted), newest));
        view.set_table_place(self.table_place.clone());
        view.set_recent_place(self.recent_place.clone());
        view.set_prefers_recent(self.prefers_recent);
    }

    /// The rows share the archive. While they do, adding a result would copy all of it.
    fn leave(&mut self, cx: &mut Context) {
        cx.view::<ScoresView>().set_table(ModelRc::default());
        cx.view::<ScoresView>().set_recent(ModelRc::default());
    }
}

/// The table of the newest result of `game`, or of any game.
fn latest_table(cx: &Context, game: Option<Game>) -> ScoreTable {
    let mut results = cx.session.archive().results();
    let newest = results.rfind(|result| game.is_none_or(|game| game == result.game));
    newest.map_or(cx.session.choice(game.unwrap_or(Game::ALL[0])).table(), |result| result.table())
}
