//! Shows Practice's launcher, and the path that it gives.

use glam::Vec2;
use slint::ComponentHandle;

use super::layout::Layout;
use crate::app::bridge::Rows;
use crate::app::bridge::ui::{Dot, LauncherView};
use crate::app::shell::Context;
use crate::games::ufo::Scene;

pub fn show(context: &Context, scene: &Scene, layout: &Layout, path: &Rows<Dot>) {
    let Some(launcher) = scene.launcher() else { return };
    let view = context.ui.global::<LauncherView>();
    let dot = |point| {
        let Vec2 { x, y } = layout.to_window(point);
        Dot { x, y }
    };
    view.set_from(dot(launcher.from()));
    view.set_angle(launcher.angle.into());
    view.set_speed(launcher.speed.into());
    path.set(scene.next_path().into_iter().step_by(12).map(dot));
}
