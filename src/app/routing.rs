//! Builds the controller for a route.

use roundel_core::history::PlayerKey;

use super::board::{self, BoardProgress, Purpose, Topic};
use super::screens::learn::LearnPage;
use super::screens::library::GameList;
use super::screens::progress::ProgressPage;
use super::screens::records::RecordsPage;
use super::screens::scores::Scores;
use super::screens::settings::SettingsPage;
use super::ufo::{ReplayPlayer, UfoPlay, UfoProgress};
use crate::app::shell::prelude::*;

/// A controller, and the view that shows it.
type Built = (Place, Box<dyn Controller>);

/// A new screen. `None` leads back: the route is to a screen that exists, or can't be shown.
pub fn build(route: Route, cx: &mut Context) -> Option<Built> {
    let built = match route {
        Route::Back | Route::Menu | Route::Result(_) => return None,
        Route::Settings => page(Screen::Settings, SettingsPage),
        Route::Scores(table) => page(Screen::Scores, Scores::at(table)),
        Route::Records => page(Screen::Records, RecordsPage::default()),
        Route::Library(library) => page(Screen::Library, GameList::new(library)),
        Route::Progress(game, player) => {
            page(Screen::Progress, ProgressPage::new(game, player, progress_details(game, player)))
        }
        Route::Learn(game) => of_game(Screen::Learn, game, Box::new(LearnPage::new(game))),
        Route::Replay(playback) => {
            of_game(Screen::Replay, Game::Ufo, Box::new(ReplayPlayer::new(*playback)))
        }
        Route::Play(game, start) => of_game(Screen::Game, game, play(game, start, cx)?),
        Route::Review(subject) => {
            let game = subject.game;
            of_game(Screen::Game, game, board::open(game, Purpose::Review(subject), cx)?)
        }
        Route::Drill(game, first) => {
            of_game(Screen::Game, game, board::open(game, Purpose::Drill(first), cx)?)
        }
        Route::Analysis(subject) => {
            of_game(Screen::Game, subject.game, board::study(Topic::Analysis(subject), cx)?)
        }
        Route::Lesson(game, lesson) => {
            of_game(Screen::Game, game, board::study(Topic::Lesson(lesson), cx)?)
        }
        Route::Puzzles(game) => of_game(Screen::Game, game, board::study(Topic::Puzzles, cx)?),
    };
    Some(built)
}

/// A screen whose view is the same for every game.
fn page(screen: Screen, controller: impl Controller) -> Built {
    (Place { screen, ..Place::default() }, Box::new(controller))
}

fn of_game(screen: Screen, game: Game, controller: Box<dyn Controller>) -> Built {
    (Place { screen, game: game.to_view() }, controller)
}

fn play(game: Game, start: Start, cx: &mut Context) -> Option<Box<dyn Controller>> {
    let begin = cx.session.start(game, start);
    if cx.session.has_replaced() {
        cx.post(NoticeId::Replaced);
    }

    match cx.session.choice(game) {
        Choice::Board(..) => board::open(game, Purpose::Play(begin), cx),
        Choice::Ufo(_) => Some(Box::new(UfoPlay::new(cx, begin))),
    }
}

/// The guest has no progress to work out.
struct NoDetails;

impl Controller for NoDetails {}

fn progress_details(game: Game, player: PlayerKey) -> Box<dyn Controller> {
    if player.is_guest() {
        Box::new(NoDetails)
    } else if game.info().board.is_some() {
        Box::new(BoardProgress::new(game, player))
    } else {
        Box::new(UfoProgress::new(player))
    }
}
