//! Practice's controls: the launch point, its sliders, and the path that they give.

use glam::vec2;
use slint::ComponentHandle;

use super::UfoController;
use super::mode::Mode;
use crate::app::context::Context;
use crate::app::convert::Rows;
use crate::app::handle::Handle;
use crate::app::ui::{AppWindow, Dot, PracticeView};
use crate::games::ufo::{Launcher, Scene};
use crate::platform;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<PracticeView>();
    view.on_drag(forward!(handle, UfoController => drag_launcher(x, y)));
    view.on_adjust(forward!(handle, UfoController => adjust_launcher(angle, speed)));
}

pub fn path_rows(ui: &AppWindow) -> Rows<Dot> {
    Rows::new(|rows| ui.global::<PracticeView>().set_path(rows))
}

impl UfoController {
    fn drag_launcher(&mut self, context: &mut Context, x: f32, y: f32) {
        let to = self.display.layout.to_field(vec2(x, y));
        self.change_launcher(context, |launcher| launcher.move_to(to));
    }

    fn adjust_launcher(&mut self, context: &mut Context, angle: i32, speed: i32) {
        self.change_launcher(context, |launcher| {
            (launcher.angle, launcher.speed) = (angle as u8, speed as u8)
        });
    }

    fn change_launcher(&mut self, context: &mut Context, change: impl FnOnce(&mut Launcher)) {
        self.repeat_practice();
        self.scene.launcher_mut().map(change);
        self.show_launcher(context);
        context.animate();
    }

    /// Starts the round again, if it is over and its summary has been up.
    pub(super) fn repeat_practice(&mut self) {
        if let (Mode::Practice(round), Some(launcher)) = (self.mode, self.scene.launcher())
            && self.scene.referee().is_over()
            && self.scene.waited() >= Some(self.scene.rules().late_shot)
        {
            self.scene =
                Scene::new(self.scene.rules(), self.scene.settings(), platform::fresh_seed())
                    .practising(round, launcher);
        }
    }

    pub(super) fn show_launcher(&self, context: &Context) {
        let Some(launcher) = self.scene.launcher() else { return };
        let view = context.ui.global::<PracticeView>();
        let dot = |point| {
            let at = self.display.layout.to_window(point);
            Dot { x: at.x, y: at.y }
        };
        view.set_from(dot(launcher.from()));
        view.set_angle(launcher.angle.into());
        view.set_speed(launcher.speed.into());
        self.path.set(self.scene.next_path().into_iter().step_by(12).map(dot));
    }
}
