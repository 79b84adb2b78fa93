//! `roundel ufo --self-check`, which shows that an installed Roundel animates.

use std::time::Duration;

use anyhow::ensure;
use slint::Timer;

use crate::app::shell::prelude::*;

/// Launches Classic or waits for waves, looks at the window twice while saucers fly, and quits. The function
/// that it returns then says whether anything moved.
pub fn start(ui: &AppWindow) -> impl FnOnce() -> anyhow::Result<()> + use<> {
    let (sender, pictures) = std::sync::mpsc::channel();
    let at = |millis, step: Box<dyn FnOnce(AppWindow)>| {
        let ui = ui.as_weak();
        Timer::single_shot(Duration::from_millis(millis), move || _ = ui.upgrade().map(step));
    };
    at(2000, Box::new(|ui| ui.global::<UfoView>().invoke_launch()));
    for (millis, sender) in [(3000, sender.clone()), (3500, sender)] {
        at(millis, Box::new(move |ui| _ = sender.send(ui.window().take_snapshot())));
    }
    at(3600, Box::new(|_| _ = slint::quit_event_loop()));
    move || {
        let pictures = pictures.try_iter().collect::<Result<Vec<_>, _>>()?;
        let has_moved =
            matches!(&pictures[..], [first, second] if first.as_bytes() != second.as_bytes());
        ensure!(has_moved, "nothing moves");
        Ok(())
    }
}
