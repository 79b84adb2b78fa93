//! The pad of numbers in the confirmations that a small child mustn't get through.

use crate::app::shell::prelude::*;
use crate::app::shell::{Gate, Sheet};

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<GateView>();
    view.on_ask(forward!(handle, |cx, sheet| {
        cx.open_sheet(Sheet::Gated(sheet, Gate::random()));
        show(cx);
    }));
    view.on_press(forward!(handle, |cx, number| press(cx, number)));
}

/// Whether `sheet` is on show, and its numbers have been pressed.
pub fn is_open(cx: &Context, sheet: SheetId) -> bool {
    matches!(&cx.navigation.sheet, Sheet::Gated(id, gate) if *id == sheet && gate.is_open())
}

fn press(cx: &mut Context, number: i32) {
    if let Sheet::Gated(_, gate) = &mut cx.navigation.sheet {
        gate.press(number);
    }
    show(cx);
}

fn show(cx: &Context) {
    let Sheet::Gated(_, gate) = &cx.navigation.sheet else { return };

    let view = cx.view::<GateView>();
    view.set_numbers(model(gate.numbers()));
    view.set_pressed(gate.pressed() as i32);
    view.set_is_open(gate.is_open());
}
