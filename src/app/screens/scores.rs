//! The Scores screen.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::app::bridge::lazy_model;
use crate::app::shell::chooser;
use crate::app::shell::prelude::*;
use crate::games::duel::Setup;
use crate::history::rankings::{self, Ranking, Standing};
use crate::history::{Archive, ArchivedResult, Id, ScoreTable};
use crate::store;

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
        cx.delete(scores.selected.take());
        cx.close_sheet();
    }));
    view.on_open_progress(forward!(handle, |scores: Scores, cx| {
        cx.go(Route::Progress(scores.table(cx).game()));
    }));
    view.on_play(forward!(handle, Scores => play()));
    view.on_export(forward!(handle, |cx| {
        let mut csv = Vec::new();
        store::write_csv(cx.cache.archive().results(), &mut csv)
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
    selected: Option<Id>,
    prefers_recent: bool,
    table_place: ListPlace,
    recent_place: ListPlace,
}

impl Scores {
    fn table(&self, cx: &Context) -> ScoreTable {
        self.table.unwrap_or_else(|| latest_table(cx, None))
    }

    fn show(&mut self, cx: &mut Context, table: ScoreTable, device: DeviceFilter) {
        let device = if table.game().info().is_aimed { device } else { DeviceFilter::Any };
        (self.table, self.device) = (Some(table), device);
        (self.table_place, self.recent_place) = Default::default();
        cx.refresh();
    }

    fn show_game(&mut self, cx: &mut Context, game: GameId) {
        self.show(cx, latest_table(cx, Some(game.into())), self.device);
    }

    fn filter(&mut self, cx: &mut Context, choice: ui::Choice, device: DeviceFilter) {
        self.show(cx, Choice::from(choice).table(), device);
    }

    /// Goes to the nearest other date that has a Daily result, or to today.
    fn step_day(&mut self, cx: &mut Context, later: bool) {
        let table = self.table(cx);
        let played = cx.cache.archive().results().filter_map(|result| result.table().daily());
        let mut days =
            BTreeSet::from_iter(played.chain([clock::today_in_utc()])).into_iter().map(Some);
        let shown = table.daily();
        let next = if later { days.find(|&it| it > shown) } else { days.rfind(|&it| it < shown) };
        next.into_iter().for_each(|day| self.show(cx, table.on(day), self.device));
    }

    /// Plays for the table on show, with the side that the player has chosen.
    fn play(&mut self, cx: &mut Context) {
        let table = self.table(cx);
        cx.choose(match table {
            ScoreTable::Board(game, opponent) => {
                Choice::Board(game, Setup { opponent, ..cx.settings.setup(game) })
            }
            table => Choice::of(table),
        });
        let is_under_way = cx.cache.save(table.game()).is_some_and(|save| save.table() == table);
        cx.go(Route::Play(table.game(), if is_under_way { Start::Continue } else { Start::NEW }));
    }

    fn select(&mut self, cx: &mut Context, row: ScoreRow) {
        self.selected = cx.cache.archive().at(row.key as usize).map(|result| result.id);
        cx.view::<ScoresView>().set_selected(row);
        cx.sheet = SheetId::Result;
    }
}

impl Controller for Scores {
    fn enter(&mut self, cx: &mut Context) {
        cx.cache.reload();
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, archive, table) = (cx.view::<ScoresView>(), cx.cache.archive(), self.table(cx));
        self.table = self.table.or(cx.cache.is_loaded().then_some(table));
        let (game, device) = (table.game(), bridge::device(self.device));
        let wanted = |result: &&ArchivedResult| {
            result.game == game && device.is_none_or(|device| device == result.input)
        };
        let newest = archive.results().rfind(|result| result.game == game).map(|result| result.id);

        let (rows, newest_row) = if Ranking::of(table) == Ranking::Scores {
            let mut best = rankings::scores(archive, table);
            best.retain(wanted);
            let row = best.iter().position(|result| Some(result.id) == newest);
            (game_rows(archive, best.into_iter(), newest), row)
        } else {
            let standings = rankings::standings(archive, table);
            let row = standings.iter().position(|standing| Some(standing.last.id) == newest);
            (model(standings.iter().map(|standing| standing_row(standing, newest))), row)
        };
        if !self.table_place.is_scrolled {
            self.table_place.row = newest_row.unwrap_or_default() as i32;
        }
        view.set_choice(Choice::of(table).into());
        view.set_device(self.device);
        view.set_ranking(Ranking::of(table).into());
        view.set_table(rows);
        view.set_recent(game_rows(archive, archive.results().rev().filter(wanted), newest));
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
    let mut results = cx.cache.archive().results();
    let newest = results.rfind(|result| game.is_none_or(|game| game == result.game));
    newest.map_or(cx.choice(game.unwrap_or(Game::ALL[0])).table(), |result| result.table())
}

fn standing_row(standing: &Standing<'_>, newest: Option<Id>) -> ScoreRow {
    ScoreRow {
        key: standing.last.place() as i32,
        is_standing: true,
        player: standing.player.into(),
        friend: standing.friend.unwrap_or_default().into(),
        won: standing.outcomes.won as i32,
        drawn: standing.outcomes.drawn as i32,
        lost: standing.outcomes.lost as i32,
        run: standing.longest_run as i32,
        newest: Some(standing.last.id) == newest,
        ..ScoreRow::default()
    }
}

fn game_rows<'a>(
    archive: &Rc<Archive>,
    results: impl Iterator<Item = &'a ArchivedResult>,
    newest: Option<Id>,
) -> ModelRc<ScoreRow> {
    let (archive, places) = (archive.clone(), Vec::from_iter(results.map(ArchivedResult::place)));
    lazy_model(places.len(), move |row| {
        let result = archive.at(*places.get(row)?)?;
        Some(ScoreRow {
            key: result.place() as i32,
            player: result.player.as_str().into(),
            friend: result.friend.as_deref().unwrap_or_default().into(),
            choice: Choice::of(result.table()).into(),
            outcome: result.outcome.into(),
            score: result.score.unwrap_or_default(),
            accuracy: result.shot_accuracy().unwrap_or_default() as i32,
            ranked: result.is_ranked(),
            date: bridge::day(clock::date_of(result.finished)),
            newest: Some(result.id) == newest,
            ..ScoreRow::default()
        })
    })
}
