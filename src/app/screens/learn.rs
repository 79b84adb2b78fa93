//! The Learn screen, which leads to lessons, puzzles, openings and the library.

use roundel_core::history::progress::count_drills;
use roundel_core::library::{self, rehearsal};

use crate::app::shell::GameSource;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LearnView>();
    view.on_scrolled(forward!(handle, |page: LearnPage, _, offset| page.scroll_offset = offset));
    view.on_open_lesson(forward!(handle, |cx, game, lesson| {
        cx.go(Route::Lesson(game.to_core(), lesson as usize));
    }));
    view.on_open_puzzles(forward!(handle, |page: LearnPage, cx, theme| {
        cx.go(Route::Puzzles(page.game, theme));
    }));
    view.on_open_progress(forward!(handle, |page: LearnPage, cx| {
        cx.go(Route::Progress(Some(page.game), cx.session.player_key()));
    }));
    view.on_open_library(forward!(handle, |cx| cx.go(Route::Library(GameSource::Library))));
    view.on_open_openings(forward!(handle, |cx| cx.go(Route::Openings)));
    view.on_open_analysis(forward!(handle, |page: LearnPage, cx| {
        cx.go(Route::Analysis(Box::new(Subject::empty(page.game))));
    }));
}

/// Shows which of a game's lessons the player has finished, and how many mistakes are due.
pub struct LearnPage {
    game: Game,
    scroll_offset: f32,
}

impl LearnPage {
    pub fn new(game: Game) -> Self {
        Self { game, scroll_offset: 0.0 }
    }
}

impl Controller for LearnPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.view::<LearnView>().set_offset(self.scroll_offset);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let view = cx.view::<LearnView>();

        view.set_finished(model(cx.session.profile().finished_lessons(self.game)));

        let history = cx.session.history(self.game, cx.session.player_key());
        let [due, _resting, _learned] = count_drills(&history.drills(clock::today()));
        view.set_mistakes_due(due);
        view.set_games(library::count(cx.session.archive()) as i32);

        let today = clock::today();
        let cards = rehearsal::cards(cx.session.profile(), today);
        view.set_moves_due(cards.iter().filter(|card| card.due <= today).count() as i32);
    }
}
