//! The Progress screen: how one player is doing, at one game or at all of them.

use roundel_core::games::Scoring;
use roundel_core::history::progress::{PlayerHistory, TREND_GAMES};
use roundel_core::history::{Event, Id, PlayerKey, Rounds};
use roundel_core::store::Folder;

use super::{overview, players};
use crate::app::shell::Asking;
use crate::app::shell::prelude::*;

/// Old replays are read this many at a time, so that a save needn't wait long for the store.
const REPLAYS_AT_ONCE: usize = 50;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<ProgressView>();
    view.on_scrolled(forward!(handle, |page: ProgressPage, _, offset| page.scroll_offset = offset));
    view.on_show_game(forward!(handle, |page: ProgressPage, cx, game| {
        cx.go(Route::Progress(Some(game.to_core()), page.player));
    }));
    view.on_show_overview(forward!(handle, |page: ProgressPage, cx| {
        cx.go(Route::Progress(None, page.player));
    }));
    view.on_choose_player(forward!(handle, |page: ProgressPage, cx| {
        players::ask(cx, Asking::Progress(page.game));
    }));
}

/// Shows a player's badges, with their trend in one game or their bests in all.
pub struct ProgressPage {
    /// `None` for the overview.
    game: Option<Game>,
    player: PlayerKey,
    /// Fills in the rest of the page, which differs between games.
    details: Box<dyn Controller>,
    scroll_offset: f32,
    reading_replays: Option<Task<Vec<Event>>>,
}

impl ProgressPage {
    pub fn new(game: Option<Game>, player: PlayerKey, details: Box<dyn Controller>) -> Self {
        Self { game, player, details, scroll_offset: 0.0, reading_replays: None }
    }

    /// Starts to find the perfect rounds of games that were stored before there were badges.
    fn read_old_replays(&mut self, cx: &Context) {
        let archive = cx.session.archive();
        let unread: Vec<Id> = archive
            .results_of(self.player)
            .rev()
            .filter(|result| self.game.is_none_or(|game| game == result.game))
            .filter(|result| result.mode().is_some_and(|mode| mode.is_classic()))
            .map(|result| result.id)
            .filter(|&id| archive.perfect_round(id).is_none())
            .take(REPLAYS_AT_ONCE)
            .collect();

        if unread.is_empty() {
            self.reading_replays = None;
            return;
        }
        self.reading_replays = Some(cx.session.store().run(move |folder| {
            unread.into_iter().filter_map(|id| read_rounds(folder, id)).collect()
        }));
    }
}

impl Controller for ProgressPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
        cx.view::<ProgressView>().set_offset(self.scroll_offset);
        self.details.enter(cx);
        self.read_old_replays(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.details.refresh(cx);

        let view = cx.view::<ProgressView>();
        view.set_is_own(self.player == cx.session.player_key());
        let index = Game::ALL.iter().position(|&game| Some(game) == self.game);
        view.set_page(index.map_or(0, |index| index as i32 + 1));
        view.set_player(cx.people().get(self.player));
        overview::show_badges(cx, self.player, self.game);

        if let Some(game) = self.game {
            let history = cx.session.history(game, self.player);
            view.set_game(game.to_view());
            view.set_has_games(history.games().next().is_some());
            show_trend(cx, &history);
        } else {
            view.set_has_games(cx.session.archive().results_of(self.player).next().is_some());
            overview::show_bests(cx, self.player);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.details.wake(cx);

        // If none of the replays could be read, another try would only ask for the same ones.
        if let Some(events) = cx.take(&mut self.reading_replays)
            && !events.is_empty()
        {
            cx.session.record(events);
            self.read_old_replays(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.details.leave(cx);
    }
}

fn show_trend(cx: &Context, history: &PlayerHistory<'_>) {
    // A game with no scores has percentages.
    let least_high = if history.game.info().scoring == Scoring::Outcome { 100 } else { 0 };

    let view = cx.view::<ProgressView>();
    view.set_trend(bridge::trend(&history.trend(TREND_GAMES), least_high));
    if let Some(table) = history.latest_table() {
        view.set_latest_choice(Choice::of(table, cx.session.daily_date()).to_view());
    }
}

/// The event that records a game's last perfect round, from its replay.
///
/// A replay that is missing or damaged gives `None`. It only costs a badge, so it isn't reported.
fn read_rounds(folder: &Folder, id: Id) -> Option<Event> {
    let (replay, _damage) = folder.load_replay(id).ok()?;
    let scene = replay?.play().ok()?;
    Some(Event::Rounds(Rounds { id, perfect: scene.referee().perfect_round() }))
}
