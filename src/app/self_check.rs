//! `roundel ufo --self-check`, which shows that an installed Roundel animates.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::ensure;
use slint::Timer;

use crate::app::shell::prelude::*;

// Each step's time, from the start of the check.
const LAUNCH_AT: Duration = Duration::from_millis(2000);
const SNAPSHOTS_AT: [Duration; 2] = [Duration::from_millis(3000), Duration::from_millis(3500)];
const QUIT_AT: Duration = Duration::from_millis(3600);

/// Launches a trial of Classic (waves begin by themselves), takes two snapshots of the window while
/// saucers fly, and quits. The function that it returns then fails unless something moved.
pub fn start(ui: &AppWindow) -> impl FnOnce() -> anyhow::Result<()> + use<> {
    let (sender, receiver) = mpsc::channel();

    schedule(ui, LAUNCH_AT, |ui| ui.global::<UfoView>().invoke_launch());
    for delay in SNAPSHOTS_AT {
        let sender = sender.clone();
        schedule(ui, delay, move |ui| {
            // This fails only if nobody is waiting for the result.
            let _ = sender.send(ui.window().take_snapshot());
        });
    }
    schedule(ui, QUIT_AT, |_| {
        // This fails only if there is no event loop to quit.
        let _ = slint::quit_event_loop();
    });

    move || {
        let snapshots = receiver.try_iter().collect::<Result<Vec<_>, _>>()?;
        let has_moved =
            matches!(&snapshots[..], [first, second] if first.as_bytes() != second.as_bytes());
        ensure!(has_moved, "nothing moves");
        Ok(())
    }
}

/// Runs `step` after `delay`, if the window still exists.
fn schedule(ui: &AppWindow, delay: Duration, step: impl FnOnce(AppWindow) + 'static) {
    let ui = ui.as_weak();
    Timer::single_shot(delay, move || {
        if let Some(ui) = ui.upgrade() {
            step(ui);
        }
    });
}
