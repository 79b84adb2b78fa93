//! The Learn screen, which leads to lessons, puzzles and the analysis board.

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<LearnView>();
    view.on_scrolled(forward!(handle, |page: LearnPage, _, offset| page.offset = offset));
    view.on_open_lesson(
        forward!(handle, |cx, game, lesson| cx.go(Route::Lesson(game.to_core(), lesson as usize)))
    );
    view.on_open_puzzles(forward!(handle, |page: LearnPage, cx| cx.go(Route::Puzzles(page.game))));
    view.on_open_analysis(forward!(handle, |page: LearnPage, cx| cx
        .go(Route::Analysis(Subject::empty(page.game).into()))));
}

/// Shows how far the player has got.
pub struct LearnPage {
    game: Game,
    offset: f32,
}

impl LearnPage {
    pub fn new(game: Game) -> Self {
        Self { game, offset: 0.0 }
    }
}

impl Controller for LearnPage {
    fn enter(&mut self, cx: &mut Context) {
        cx.view::<LearnView>().set_offset(self.offset);
    }

    fn refresh(&mut self, cx: &mut Context) {
        let (view, finished) =
            (cx.view::<LearnView>(), cx.session.profile().lessons.clone().unwrap_or_default());
        view.set_finished(model(
            (0..self.game.info().lessons).map(|lesson| finished.contains(&lesson)),
        ));
        view.set_mistakes_due(
            cx.session.history(self.game, cx.session.player_key()).drill_counts(clock::today())[0],
        );
        view.set_kept(cx.session.archive().kept().count() as i32);
    }
}
