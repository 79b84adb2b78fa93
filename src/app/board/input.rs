//! Turns the callbacks that all the boards share into commands for the live controller.

use glam::vec2;

use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    /// Makes a callback that sends a command, which is built from the callback's arguments.
    macro_rules! command {
        ($($argument:ident),* => $command:expr) => {
            forward!(handle, live, |cx $(, $argument)*| live.command(cx, $command))
        };
    }

    let board = ui.global::<BoardView>();
    board.on_play(command!(square => Command::Play(square as usize)));
    board.on_act(command!(action => Command::Act(action)));
    board.on_type(command!(key => Command::Type(key.bytes().next().unwrap_or_default())));
    board.on_move_cursor(command!(right, down => Command::MoveCursor { right, down }));
    board.on_point(command!(phase, x, y => Command::Point(phase, vec2(x, y))));

    let study = ui.global::<StudyView>();
    study.on_go_to(command!(ply => Command::GoTo(ply.max(0) as usize)));
    study.on_copy(command!(format => Command::Copy(format)));
    study.on_save(command!(format => Command::Save(format)));
    study.on_keep(command!(seat => keep_as(seat)));
    study.on_play_on(forward!(handle, live, |cx, choice| {
        if let Choice::Board(_, setup) = choice.to_core() {
            live.command(cx, Command::PlayOn(setup));
        }
    }));

    study.on_toggle_line(command!(seat => Command::ToggleLine(seat.to_core())));

    let details = ui.global::<DetailsView>();
    details.on_save(forward!(handle, live, |cx, detail, text| live.edit(cx, detail, &text)));

    let analysis = ui.global::<AnalysisView>();
    analysis.on_follow(command!(line => Command::Follow(line as usize)));
}

fn keep_as(seat: ui::Seat) -> Command {
    match seat {
        ui::Seat::None => Command::Keep(None),
        seat => Command::Keep(Some(seat.to_core())),
    }
}
