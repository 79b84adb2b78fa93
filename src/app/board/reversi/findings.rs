//! What the engine, and the selected games, say about the analysis board's position.

use roundel_core::games::duel::join_moves;
use roundel_core::games::reversi::analysis::{Analysis, LINES};
use roundel_core::games::reversi::{Board, Square};
use roundel_core::jobs::Analyse;
use roundel_core::library::Games;
use roundel_core::library::explorer::{self, Continuation, Exploration};
use slint::ToSharedString;

use crate::app::shell::prelude::*;

/// What the view takes as the score of a move whose games have no results.
pub const NO_SCORE: i32 = -1;

/// The findings so far, and the tasks that are working on them.
pub struct Findings {
    /// The games in which the position is looked up.
    collection: Games,
    /// The position that `analysis` and `exploration` are computed for.
    position: Option<Board>,
    analysis: Analysis,
    analysing: Option<Task<Analysis>>,
    exploration: Exploration,
    exploring: Option<Task<Exploration>>,
}

impl Findings {
    pub fn new(collection: Games) -> Self {
        Self {
            collection,
            position: None,
            analysis: Analysis::default(),
            analysing: None,
            exploration: Exploration::default(),
            exploring: None,
        }
    }

    fn has_other_games(&self) -> bool {
        !self.collection.is_empty()
    }

    /// The selected games that reach the position.
    pub fn games(&self) -> Games {
        self.exploration.games.iter().cloned().collect()
    }

    /// Whether a selected game is known to go on from the position with this move.
    pub fn has_continuation(&self, square: Square) -> bool {
        self.exploration.continuations.iter().any(|continuation| continuation.square == square)
    }

    /// Drops the tasks, and all that they have found.
    pub fn clear(&mut self) {
        *self = Self::new(self.collection.clone());
    }

    /// Starts afresh if `position` is new. With `None` there is nothing to find.
    pub fn set_position(&mut self, cx: &Context, position: Option<Board>) {
        if position == self.position {
            return;
        }
        self.clear();
        self.position = position;
        let Some(board) = position else { return };

        if self.has_other_games() {
            let games = self.collection.clone();
            self.exploring =
                Some(Task::start(cx.waker(), move || explorer::explore(&games, &board)));
        }

        // The engine starts second, because it takes every core.
        self.analysing = Some(Task::run(cx.waker(), Analyse(board)));
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if let Some(analysis) = cx.take(&mut self.analysing) {
            self.analysis = analysis;
        }
        if let Some(exploration) = cx.take(&mut self.exploring) {
            self.exploration = exploration;
        }
    }

    pub fn show(&self, cx: &Context) {
        self.show_analysis(cx);

        let view = cx.view::<AnalysisView>();
        view.set_has_archive(self.has_other_games());
        view.set_games(self.exploration.games.len() as i32);
        view.set_is_exploring(self.exploring.is_some());
        view.set_continuations(model(
            self.exploration.continuations.iter().map(describe_continuation),
        ));
    }

    fn show_analysis(&self, cx: &Context) {
        let Analysis { moves, depth, is_exact } = &self.analysis;
        let values = moves.iter().map(|valued| SquareValue {
            index: valued.first().index() as i32,
            value: valued.value as i32,
            exact: *is_exact,
            best: valued.value == moves[0].value,
        });
        cx.view::<StudyView>().set_values(model(values));

        let lines = moves.iter().take(LINES).map(|valued| EngineLine {
            value: valued.value as i32,
            square: valued.first().index() as i32,
            moves: join_moves(&valued.line).into(),
        });
        let view = cx.view::<AnalysisView>();
        view.set_lines(model(lines));
        view.set_depth(*depth);
        view.set_is_exact(*is_exact);
    }
}

fn describe_continuation(continuation: &Continuation) -> ui::Continuation {
    ui::Continuation {
        index: continuation.square.index() as i32,
        name: continuation.square.to_shared_string(),
        games: continuation.games as i32,
        score: continuation.score().map_or(NO_SCORE, |score| score as i32),
    }
}
