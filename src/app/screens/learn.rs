//! The Learn screen, which leads to lessons, puzzles and the analysis board.

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LearnView>();
    view.on_scrolled(forward!(handle, |page: LearnPage, _, offset| page.scroll_offset = offset));
    view.on_open_lesson(forward!(handle, |cx, game, lesson| {
        cx.go(Route::Lesson(game.to_core(), lesson as usize));
    }));
    view.on_open_puzzles(forward!(handle, |page: LearnPage, cx| cx.go(Route::Puzzles(page.game))));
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

        let lessons = 0..self.game.info().lessons;
        let finished = cx.session.profile().lessons.clone().unwrap_or_default();
        view.set_finished(model(lessons.map(|lesson| finished.contains(&lesson))));

        let history = cx.session.history(self.game, cx.session.player_key());
        let [due, _resting, _learned] = history.drill_counts(clock::today());
        view.set_mistakes_due(due);
        view.set_kept(cx.session.archive().kept().count() as i32);
    }
}
