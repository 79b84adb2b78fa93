//! The Scores screen.

use std::rc::Rc;

use slint::{ComponentHandle, ModelRc};

use crate::app::bridge::ui::{self, AppWindow, DeviceFilter, GameId, ListPlace, ScoreRow};
use crate::app::bridge::ui::{ScoresView, SheetId};
use crate::app::bridge::{self, Choice, lazy_model, model};
use crate::app::shell::{Context, Controller, Handle, Route, Start, chooser};
use crate::games::Game;
use crate::history::rankings::{self, Ranking, Standing};
use crate::history::{Archive, ArchivedResult, Event, Id, ScoreTable};
use crate::platform::clock;
use crate::platform::files::{self, AtPath};
use crate::store;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ScoresView>();
    view.on_show_game(forward!(handle, ScoresController => show_game(game)));
    view.on_filter(forward!(handle, ScoresController => filter(choice, device)));
    view.on_step_day(forward!(handle, ScoresController => step_day(later)));
    view.on_select(forward!(handle, ScoresController => select(row)));
    view.on_table_moved(forward!(handle, |scores: ScoresController, _, to| scores.table_place = to));
    view.on_recent_moved(
        forward!(handle, |scores: ScoresController, _, to| scores.recent_place = to)
    );
    view.on_swap_lists(forward!(handle, |scores: ScoresController, context| {
        scores.prefers_recent ^= true;
        context.refresh();
    }));
    view.on_open_selected(forward!(handle, |scores: ScoresController, context| {
        scores.selected.into_iter().for_each(|id| context.go(Route::Result(id)));
    }));
    view.on_delete_selected(forward!(handle, |scores: ScoresController, context| {
        context.record(scores.selected.take().map(Event::delete));
        context.close_sheet();
    }));
    view.on_open_progress(forward!(handle, |scores: ScoresController, context| {
        context.go(Route::Progress(scores.table(context).game()));
    }));
    view.on_play(forward!(handle, |scores: ScoresController, context| {
        context.choose(Choice::of(scores.table(context)));
        context.go(Route::Play(scores.table(context).game(), Start::Continue));
    }));
    view.on_export(forward!(handle, |context| {
        let mut csv = Vec::new();
        let encoded = store::write_csv(context.cache.archive().results(), &mut csv);
        chooser::save(context, "roundel-scores", "csv", move |_, path| {
            Ok(encoded.at(path).and_then(|()| files::write_file(path, &csv))?)
        });
    }));
}

/// Shows one score table, and the recent results of its game.
#[derive(Default)]
pub struct ScoresController {
    /// `None` until the results have been read.
    table: Option<ScoreTable>,
    device: DeviceFilter,
    selected: Option<Id>,
    prefers_recent: bool,
    table_place: ListPlace,
    recent_place: ListPlace,
}

impl ScoresController {
    fn table(&self, context: &Context) -> ScoreTable {
        self.table.unwrap_or_else(|| latest_table(context, None))
    }

    fn show(&mut self, context: &mut Context, table: ScoreTable, device: DeviceFilter) {
        let device = if table.game().info().is_aimed { device } else { DeviceFilter::Any };
        *self = Self {
            table: Some(table),
            device,
            prefers_recent: self.prefers_recent,
            ..Self::default()
        };
        context.refresh();
    }

    fn show_game(&mut self, context: &mut Context, game: GameId) {
        self.show(context, latest_table(context, Some(game.into())), self.device);
    }

    fn filter(&mut self, context: &mut Context, choice: ui::Choice, device: DeviceFilter) {
        self.show(context, Choice::from(choice).table(), device);
    }

    /// Goes to the nearest other date that has a Daily result, or to today.
    fn step_day(&mut self, context: &mut Context, later: bool) {
        let table = self.table(context);
        let played = context.cache.archive().results().filter_map(|result| result.table().daily());
        let days = played.chain([clock::today_in_utc()]).map(Some);
        let next = if later {
            days.filter(|&day| day > table.daily()).min()
        } else {
            days.filter(|&day| day < table.daily()).max()
        };
        next.into_iter().for_each(|day| self.show(context, table.on(day), self.device));
    }

    fn select(&mut self, context: &mut Context, row: ScoreRow) {
        self.selected = context.cache.archive().at(row.key as usize).map(|result| result.id);
        context.ui.global::<ScoresView>().set_selected(row);
        context.sheet = SheetId::Result;
    }
}

impl Controller for ScoresController {
    fn enter(&mut self, context: &mut Context) {
        context.cache.reload();
    }

    fn refresh(&mut self, context: &mut Context) {
        let (view, archive, table) =
            (context.ui.global::<ScoresView>(), context.cache.archive(), self.table(context));
        self.table = self.table.or(context.cache.is_loaded().then_some(table));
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
    fn leave(&mut self, context: &mut Context) {
        context.ui.global::<ScoresView>().set_table(ModelRc::default());
        context.ui.global::<ScoresView>().set_recent(ModelRc::default());
    }
}

/// The table of the newest result of `game`, or of any game.
fn latest_table(context: &Context, game: Option<Game>) -> ScoreTable {
    let mut results = context.cache.archive().results();
    let newest = results.rfind(|result| game.is_none_or(|game| game == result.game));
    newest.map_or_else(
        || context.choice(game.unwrap_or(Game::ALL[0])).table(),
        |result| result.table(),
    )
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
