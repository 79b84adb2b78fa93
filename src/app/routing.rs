//! Builds the controller for a route.

use roundel_core::history::PlayerKey;

use super::board::reversi::{self, GameList, OpeningsPage};
use super::board::{self, Purpose};
use super::screens::learn::LearnPage;
use super::screens::progress::ProgressPage;
use super::screens::records::RecordsPage;
use super::screens::scores::Scores;
use super::screens::settings::SettingsPage;
use super::ufo::map::{self, TourMap};
use super::ufo::{ReplayPlayer, UfoPlay, UfoProgress};
use crate::app::shell::prelude::*;

/// A controller, and the view that shows it.
type Built = (Place, Box<dyn Controller>);

/// The route to follow in place of `route`. A game of the Tour may have to be picked on its map.
pub fn redirect(route: Route, cx: &Context) -> Route {
    match &route {
        Route::Play(game, start) if map::is_due(cx, *game, start) => Route::Tour,
        _ => route,
    }
}

/// Builds a new screen. `None` if the route's screen already exists, or can't be shown.
pub fn build(route: Route, cx: &mut Context) -> Option<Built> {
    let built = match route {
        Route::Back | Route::Menu | Route::Result(_) => return None,
        Route::Settings => page(Screen::Settings, SettingsPage),
        Route::Scores(table) => page(Screen::Scores, Scores::at(table)),
        Route::Records => page(Screen::Records, RecordsPage::default()),
        Route::Library(source) => page(Screen::Library, GameList::new(source)),
        Route::Openings => page(Screen::Openings, OpeningsPage::default()),
        Route::Rehearsal => of_game(Screen::Game, Game::Reversi, reversi::rehearsal(cx)),
        Route::Progress(game, player) => {
            let details = progress_details(game, player, cx);
            page(Screen::Progress, ProgressPage::new(game, player, details))
        }
        Route::Learn(game) => of_game(Screen::Learn, game, Box::new(LearnPage::new(game))),
        Route::Replay(playback) => {
            of_game(Screen::Replay, Game::Ufo, Box::new(ReplayPlayer::new(*playback)))
        }
        Route::Tour => of_game(Screen::Tour, Game::Ufo, Box::new(TourMap::default())),
        Route::Play(game, start) => play(game, start, cx)?,
        Route::Review(subject) => on_board(subject.game, Purpose::Review(subject), cx)?,
        Route::Drill(game, first) => on_board(game, Purpose::Drill(first), cx)?,
        Route::Lesson(game, index) => on_board(game, Purpose::Lesson(index), cx)?,
        Route::Habit(game, reason) => on_board(game, Purpose::Habit(reason), cx)?,
        Route::Puzzles(game, theme) => on_board(game, Purpose::Puzzles(theme), cx)?,
        Route::Analysis(subject) => on_board(subject.game, Purpose::Analysis(subject), cx)?,
    };
    Some(built)
}

/// A screen whose view is the same for every game.
fn page(screen: Screen, controller: impl Controller) -> Built {
    (Place { screen, ..Place::default() }, Box::new(controller))
}

/// A screen whose view depends on the game.
fn of_game(screen: Screen, game: Game, controller: Box<dyn Controller>) -> Built {
    (Place { screen, game: game.to_view() }, controller)
}

fn on_board(game: Game, purpose: Purpose, cx: &Context) -> Option<Built> {
    let controller = board::open(game, purpose, cx)?;
    Some(of_game(Screen::Game, game, controller))
}

fn play(game: Game, start: Start, cx: &mut Context) -> Option<Built> {
    let begin = cx.session.start(game, start);
    if cx.session.replaced().is_some() {
        cx.post(NoticeId::Replaced);
    }

    match cx.session.choice(game) {
        Choice::Board(..) => on_board(game, Purpose::Play(begin), cx),
        Choice::Ufo(_) => Some(of_game(Screen::Game, game, Box::new(UfoPlay::new(cx, begin)))),
    }
}

/// Stands in for the details of the guest, who has no progress to work out.
struct NoDetails;

impl Controller for NoDetails {}

/// The controller for the part of the Progress screen that differs between the games.
fn progress_details(game: Option<Game>, player: PlayerKey, cx: &Context) -> Box<dyn Controller> {
    let Some(game) = game else { return Box::new(NoDetails) };
    if player.is_guest() {
        Box::new(NoDetails)
    } else if let Some(details) = board::open(game, Purpose::Progress(player), cx) {
        details
    } else {
        Box::new(UfoProgress::new(player))
    }
}
