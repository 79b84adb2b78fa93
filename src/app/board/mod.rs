//! Playing and studying any board game. Each game adds only a [`Stage`](stage::Stage).

mod backlog;
mod coach;
mod drill;
mod play;
mod progress;
mod quiz;
pub mod reversi;
mod review;
mod sharing;
mod stage;
mod staged;
mod stopwatch;
mod tictactoe;
mod ultimate;
mod values;

use glam::vec2;

use crate::app::shell::prelude::*;
pub use progress::BoardProgress;
pub use reversi::{Topic, study};
use roundel_core::history::Id;
use roundel_core::session::Begin;
#[cfg(all(test, feature = "view-tests"))]
pub use stage::Stage;

/// What a board is opened for.
pub enum Purpose {
    Play(Begin),
    Review(Box<Subject>),
    Drill(Option<(Id, usize)>),
}

/// `None` if it is no board game, or its moves are illegal.
pub fn open(game: Game, purpose: Purpose, cx: &Context) -> Option<Box<dyn Controller>> {
    match game {
        Game::Tictactoe => on_stage::<tictactoe::TictactoeStage>(purpose, cx),
        Game::Ultimate => on_stage::<ultimate::UltimateStage>(purpose, cx),
        Game::Reversi => on_stage::<reversi::ReversiStage>(purpose, cx),
        Game::Ufo => None,
    }
}

pub fn on_stage<S: stage::Stage>(purpose: Purpose, cx: &Context) -> Option<Box<dyn Controller>> {
    Some(match purpose {
        Purpose::Play(begin) => Box::new(play::Playing::<S>::new(cx, begin)),
        Purpose::Review(subject) => Box::new(review::Reviewing::<S>::new(*subject)?),
        Purpose::Drill(first) => Box::new(quiz::Quiz::<S, _>::new(cx, drill::Mistakes::new(first))),
    })
}

pub fn connect(ui: &AppWindow, handle: &Handle) {
    macro_rules! command {
        ($($argument:ident),* => $command:expr) => {
            forward!(handle, live, |cx $(, $argument)*| live.command(cx, $command))
        };
    }
    let (view, study) = (ui.global::<BoardView>(), ui.global::<StudyView>());
    view.on_play(command!(square => Command::Play(square as usize)));
    view.on_act(command!(action => Command::Act(action)));
    view.on_type(command!(key => Command::Type(key.bytes().next().unwrap_or_default())));
    view.on_move_cursor(command!(right, down => Command::MoveCursor(right, down)));
    view.on_point(command!(phase, x, y => Command::Point(phase, vec2(x, y))));
    study.on_go_to(command!(ply => Command::GoTo(ply.max(0) as usize)));
    study.on_copy(command!(format => Command::Copy(format)));
    study.on_save(command!(format => Command::Save(format)));
    study
        .on_keep(command!(seat => Command::Keep((seat != ui::Seat::None).then(|| seat.to_core()))));
    study.on_play_on(forward!(handle, live, |cx, choice| {
        if let Choice::Board(_, setup) = choice.to_core() {
            live.command(cx, Command::PlayOn(setup));
        }
    }));
    ui.global::<AnalysisView>().on_follow(command!(line => Command::Follow(line as usize)));
    progress::connect(ui, handle);
    reversi::connect(ui, handle);
}
