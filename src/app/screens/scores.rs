//! The Scores screen.

use std::cmp::Reverse;
use std::mem;

use jiff::{Span, Timestamp};
use roundel_core::history::rankings::{self, Ranking, Standing};
use roundel_core::history::{ArchivedResult, Id, PlayerKey, ScoreTable, neighbours};
use roundel_core::store;

use super::{players, score_rows};
use crate::app::shell::prelude::*;
use crate::app::shell::{Asking, chooser};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ScoresView>();
    view.on_show_game(forward!(handle, Scores => choose_game(game)));
    view.on_filter(forward!(handle, Scores => choose_filter(choice, device)));
    view.on_choose_period(forward!(handle, Scores => choose_period(period)));
    view.on_step_day(forward!(handle, Scores => step_day(is_later)));

    view.on_select(forward!(handle, Scores => select(row)));
    view.on_close_standing(forward!(handle, Scores => close_standing()));
    view.on_table_moved(forward!(handle, |scores: Scores, _, place| scores.table_place = place));
    view.on_recent_moved(forward!(handle, |scores: Scores, _, place| scores.recent_place = place));
    view.on_swap_lists(forward!(handle, |scores: Scores, cx| {
        scores.prefers_recent = !scores.prefers_recent;
        cx.close_sheet();
        cx.refresh();
    }));

    view.on_open_selected(forward!(handle, |scores: Scores, cx| {
        if let Some(id) = scores.selected {
            cx.go(Route::Result(id));
        }
    }));
    view.on_reassign(forward!(handle, |scores: Scores, cx, role| {
        if let Some(id) = scores.selected {
            players::ask(cx, Asking::PlayedBy(id, role.to_core()));
        }
    }));
    view.on_delete_selected(forward!(handle, |scores: Scores, cx| {
        if let Some(id) = scores.selected.take() {
            let undo = cx.session.delete([id]);
            cx.notices.post_undoable(NoticeId::ResultDeleted.into(), undo);
        }
        cx.close_sheet();
    }));

    view.on_open_progress(forward!(handle, Scores => open_progress()));
    view.on_play(forward!(handle, Scores => play()));
    view.on_export(forward!(handle, |cx| export(cx)));
}

/// Shows one score table, and the recent results of its game.
#[derive(Default)]
pub struct Scores {
    /// `None` stands for the newest result's table, until the results have been read.
    table: Option<ScoreTable>,
    device: DeviceFilter,
    period: Period,
    /// The player or the pair whose games are listed in place of the table.
    opened: Option<Entrant>,
    /// The result that the Result sheet was last opened for.
    selected: Option<Id>,
    /// Whether to show the recent results, in a window that has room for only one list.
    prefers_recent: bool,
    table_place: ListPlace,
    recent_place: ListPlace,
    /// Where the table was when a standing was opened.
    standings_place: ListPlace,
}

/// A player, or a pair of friends.
#[derive(Clone, Copy)]
struct Entrant {
    player: PlayerKey,
    friend: Option<PlayerKey>,
}

impl Entrant {
    fn of(row: &ScoreRow) -> Self {
        let friend =
            if row.friend.id.is_empty() { None } else { Some(PlayerKey::of(&row.friend.id)) };
        Self { player: PlayerKey::of(&row.player.id), friend }
    }

    /// Whether `standing` is theirs. A pair may be in either order, since its leader can change.
    fn owns(self, standing: &Standing<'_>) -> bool {
        let is_same = self.player == standing.player && self.friend == standing.friend;
        let is_swapped =
            self.friend == Some(standing.player) && standing.friend == Some(self.player);
        is_same || is_swapped
    }
}

impl Scores {
    pub fn at(table: Option<ScoreTable>) -> Self {
        Self { table, ..Self::default() }
    }

    fn table(&self, cx: &Context) -> ScoreTable {
        self.table.unwrap_or_else(|| latest_table(cx, None))
    }

    fn choose_table(&mut self, cx: &mut Context, table: ScoreTable) {
        self.table = Some(table);
        if !table.game().info().is_aimed {
            self.device = DeviceFilter::Any;
        }

        self.opened = None;
        self.table_place = ListPlace::default();
        self.recent_place = ListPlace::default();
        cx.refresh();
    }

    /// Goes back from a standing's games to the table, as it was left.
    fn close_standing(&mut self, cx: &mut Context) {
        self.opened = None;
        self.table_place = self.standings_place.clone();
        cx.refresh();
    }

    fn choose_game(&mut self, cx: &mut Context, game: GameId) {
        let table = latest_table(cx, Some(game.to_core()));
        self.choose_table(cx, table);
    }

    fn choose_filter(&mut self, cx: &mut Context, choice: ui::Choice, device: DeviceFilter) {
        self.device = device;
        self.choose_table(cx, choice.to_core().table());
    }

    fn choose_period(&mut self, cx: &mut Context, period: Period) {
        self.period = period;
        self.choose_table(cx, self.table(cx));
    }

    fn step_day(&mut self, cx: &mut Context, is_later: bool) {
        let today = cx.session.daily_date();
        if let Some(table) =
            neighbours::daily(cx.session.archive(), self.table(cx), today, is_later)
        {
            self.choose_table(cx, table);
        }
    }

    /// Lists a standing's games, or opens the sheet for one result.
    fn select(&mut self, cx: &mut Context, row: ScoreRow) {
        if row.is_standing {
            self.opened = Some(Entrant::of(&row));
            self.standings_place = mem::take(&mut self.table_place);
            cx.refresh();
        } else {
            self.selected = cx.session.archive().at(row.key as usize).map(|result| result.id);
            cx.view::<ScoresView>().set_selected(row);
            cx.open_sheet(SheetId::Result);
        }
    }

    fn open_progress(&self, cx: &mut Context) {
        let player = match self.opened {
            Some(entrant) => entrant.player,
            None => cx.session.player_key(),
        };
        cx.go(Route::Progress(Some(self.table(cx).game()), player));
    }

    /// Plays a game for the table on show. A saved game for that table is continued.
    fn play(&self, cx: &mut Context) {
        let table = self.table(cx);
        let choice = cx.session.choice_for(table);
        cx.session.choose(choice);

        let is_saved = cx.session.save(table.game()).is_some_and(|save| save.table() == table);
        let start = if is_saved { Start::Continue } else { Start::NEW };
        cx.go(Route::Play(table.game(), start));
    }

    fn passes_device_filter(&self, result: &ArchivedResult) -> bool {
        bridge::device(self.device).is_none_or(|device| device == result.input)
    }

    /// The period that applies to `table`. A Daily's table is one day's already.
    fn period_of(&self, table: ScoreTable) -> Period {
        if table.daily().is_some() { Period::AllTime } else { self.period }
    }

    /// When that period began, or `None` for all time. A week starts on Monday.
    fn period_start(&self, table: ScoreTable) -> Option<Timestamp> {
        let days_ago = match self.period_of(table) {
            Period::AllTime => return None,
            Period::Week => clock::today().weekday().to_monday_zero_offset(),
            Period::Today => 0,
        };
        clock::start_of(clock::today() - Span::new().days(days_ago))
    }

    /// The table's standings, from the results of the chosen device and period.
    fn standings<'a>(&self, cx: &'a Context, table: ScoreTable) -> Vec<Standing<'a>> {
        let archive = cx.session.archive();
        let start = self.period_start(table);
        let results = rankings::ranked(archive, table)
            .filter(|result| self.passes_device_filter(result))
            .filter(|result| start.is_none_or(|start| result.finished >= start));
        rankings::standings(archive, table, results)
    }

    /// Fills the first list with the standings, or with the games of the one that is open.
    fn show_table(&mut self, cx: &Context, table: ScoreTable, newest: Option<Id>) {
        let view = cx.view::<ScoresView>();
        let standings = self.standings(cx, table);

        let mut newest_row = None;
        if let Some(entrant) = self.opened
            && let Some(standing) = standings.iter().find(|standing| entrant.owns(standing))
        {
            view.set_opened(score_rows::standing(cx, &cx.people(), standing));
            view.set_table(score_rows::games(cx, sorted_games(table, standing), newest));
        } else {
            newest_row =
                standings.iter().position(|standing| score_rows::has_newest(standing, newest));
            view.set_opened(ScoreRow::default());
            view.set_table(score_rows::standings(cx, &standings, newest));
        }

        // Until the player scrolls, the list follows whoever played last.
        if !self.table_place.is_scrolled {
            self.table_place.row = newest_row.unwrap_or(0) as i32;
        }
        view.set_table_place(self.table_place.clone());
    }

    /// Fills the second list with the game's results from all its tables, newest first.
    fn show_recent(&self, cx: &Context, game: Game, newest: Option<Id>) {
        let newest_first = cx.session.archive().results().rev();
        let results =
            newest_first.filter(|result| result.game == game && self.passes_device_filter(result));

        let view = cx.view::<ScoresView>();
        view.set_recent(score_rows::games(cx, results, newest));
        view.set_recent_place(self.recent_place.clone());
    }
}

impl Controller for Scores {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
    }

    fn refresh(&mut self, cx: &mut Context) {
        let table = self.table(cx);
        if cx.session.is_loaded() {
            self.table = Some(table);
        }

        let view = cx.view::<ScoresView>();
        view.set_choice(Choice::of(table, cx.session.daily_date()).to_view());
        view.set_ranking(Ranking::of(table).to_view());
        view.set_device(self.device);
        view.set_period(self.period_of(table));
        view.set_has_periods(table.daily().is_none());
        let old_ruleset = neighbours::old_ruleset(cx.session.archive(), table);
        view.set_old_ruleset(old_ruleset.map_or(0, |id| id.0 as i32));
        view.set_prefers_recent(self.prefers_recent);

        let newest = newest_result(cx, Some(table.game())).map(|result| result.id);
        self.show_table(cx, table, newest);
        self.show_recent(cx, table.game(), newest);
    }

    /// Frees the rows, of which there may be one for every result.
    fn leave(&mut self, cx: &mut Context) {
        let view = cx.view::<ScoresView>();
        view.set_table(ModelRc::default());
        view.set_recent(ModelRc::default());
    }
}

/// A standing's games: the best first in a table of scores, and otherwise the newest first.
fn sorted_games<'a>(table: ScoreTable, standing: &Standing<'a>) -> Vec<&'a ArchivedResult> {
    let mut games = standing.games.clone();
    match Ranking::of(table) {
        Ranking::Scores => games.sort_by_cached_key(|result| Reverse(result.score)),
        Ranking::Players | Ranking::Pairs => games.reverse(),
    }
    games
}

/// The newest result of `game`, or of any game if that is `None`.
fn newest_result(cx: &Context, game: Option<Game>) -> Option<&ArchivedResult> {
    cx.session.archive().results().rfind(|result| game.is_none_or(|game| game == result.game))
}

/// The table of the [`newest_result`]. If there is none, it is the table of the next game.
fn latest_table(cx: &Context, game: Option<Game>) -> ScoreTable {
    match newest_result(cx, game) {
        Some(result) => result.table(),
        None => cx.session.choice(game.unwrap_or(Game::ALL[0])).table(),
    }
}

/// Saves every result to a CSV file of the player's choice.
fn export(cx: &mut Context) {
    cx.close_sheet();

    let mut csv = Vec::new();
    let results = cx.session.archive().results();
    store::write_csv(results, &mut csv).expect("writing to memory can't fail");
    chooser::save(cx, "roundel-scores", "csv", csv);
}
