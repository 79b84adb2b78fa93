//! What the window system tells us beyond Slint's events: frames, fingers, focus and sleep.

use std::cell::Cell;
use std::fs::File;
use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use glam::vec2;
use slint::platform::WindowEvent;
use slint::winit_030::winit::event::{self, ElementState};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, Weak, Window};

use super::fingers::{Fingers, Touch};
use super::handle::Handle;
use super::ui::{AppWindow, Screen, SheetId, Shell, UfoPhase, UfoView};
use crate::platform::device::Device;

/// A gap this long in an animation means that the machine slept or the program was stopped.
const INTERRUPTION: Duration = Duration::from_secs(1);

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let shell = ui.global::<Shell>();
    shell.on_quit(|| _ = slint::quit_event_loop());
    shell.on_toggle_full_screen(forward!(handle, |director| {
        let window = director.context.ui.window();
        window.set_fullscreen(!window.is_fullscreen());
    }));
    let weak = ui.as_weak();
    shell.on_press_key(move |text| {
        soon(&weak, move |window| {
            window.dispatch_event(WindowEvent::KeyPressed { text: text.clone() });
            window.dispatch_event(WindowEvent::KeyReleased { text });
        });
    });

    let mut hook = Hook {
        ui: ui.as_weak(),
        handle: handle.clone(),
        started: Instant::now(),
        fingers: Fingers::default(),
        focused: false,
        animating_at: Rc::default(),
        frame_log: std::env::var_os("ROUNDEL_FRAME_LOG").and_then(|path| File::create(path).ok()),
    };
    ui.window().on_winit_window_event(move |window, event| hook.take(window, event));
}

/// Runs `task` once the current event has been dealt with.
fn soon(ui: &Weak<AppWindow>, task: impl FnOnce(&Window) + 'static) {
    let ui = ui.clone();
    Timer::single_shot(Duration::ZERO, move || {
        if let Some(ui) = ui.upgrade() {
            task(ui.window());
        }
    });
}

fn is_press_or_release(event: &event::WindowEvent) -> bool {
    match event {
        event::WindowEvent::MouseInput { .. } => true,
        event::WindowEvent::Touch(touch) => touch.phase != event::TouchPhase::Moved,
        event::WindowEvent::KeyboardInput { event, .. } => {
            event.state.is_pressed() && !event.repeat
        }
        _ => false,
    }
}

struct Hook {
    ui: Weak<AppWindow>,
    handle: Handle,
    started: Instant,
    fingers: Fingers,
    focused: bool,
    /// When the last frame was drawn, if it asked for another. By the wall clock, because the
    /// monotonic one stands still during sleep.
    animating_at: Rc<Cell<Option<SystemTime>>>,
    /// Gets each frame's time in microseconds, for benchmarks.
    frame_log: Option<File>,
}

impl Hook {
    fn take(&mut self, window: &Window, event: &event::WindowEvent) -> EventResult {
        // Slint would wait a whole frame's time before drawing what a press changes.
        if is_press_or_release(event) {
            window.with_winit_window(|window| window.request_redraw());
        }
        match event {
            event::WindowEvent::RedrawRequested => self.frame(),
            event::WindowEvent::Touch(touch) => {
                self.touch(window, touch);
                return EventResult::PreventDefault;
            }
            // X11 moves the mouse pointer with the oldest finger, which may be a palm.
            event::WindowEvent::CursorMoved { .. } if self.fingers.holds_pointer() => {
                return EventResult::PreventDefault;
            }
            event::WindowEvent::MouseInput { .. } => self.used(Device::Mouse),
            event::WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state == ElementState::Pressed =>
            {
                self.used(Device::Keyboard);
            }
            event::WindowEvent::DroppedFile(path) => {
                let path = path.clone();
                self.handle.send(|director| super::opening::file(director, path));
            }
            &event::WindowEvent::Focused(focused) if focused != self.focused => {
                self.focused = focused;
                self.handle.send(move |director| director.focus_changed(focused));
            }
            _ => (),
        }
        EventResult::Propagate
    }

    fn frame(&mut self) {
        if let Some(log) = &mut self.frame_log {
            log.write_all(format!("{}\n", self.started.elapsed().as_micros()).as_bytes()).ok();
        }
        let (ui, animating_at) = (self.ui.clone(), self.animating_at.clone());
        self.handle.send(move |director| {
            let gap = animating_at.take().and_then(|last| last.elapsed().ok());
            if gap > Some(INTERRUPTION) {
                director.focus_changed(false);
            }
            if director.frame() {
                animating_at.set(Some(SystemTime::now()));
                // Drawing this frame would clear a request made now.
                soon(&ui, Window::request_redraw);
            }
        });
    }

    fn touch(&mut self, window: &Window, touch: &event::Touch) {
        let Some(ui) = self.ui.upgrade() else { return };
        if touch.phase != event::TouchPhase::Moved {
            self.used(Device::Touch);
        }
        let shell = ui.global::<Shell>();
        let is_playfield = shell.get_screen() == Screen::Ufo
            && shell.get_sheet() == SheetId::None
            && ui.global::<UfoView>().get_phase() != UfoPhase::Over
            && ui.global::<UfoView>().get_phase() != UfoPhase::Replay;
        let touch = Touch {
            id: touch.id,
            phase: touch.phase,
            at: vec2(touch.location.x as f32, touch.location.y as f32) / window.scale_factor(),
            time: self.started.elapsed(),
            acts_on_press: is_playfield,
        };
        self.fingers.translate(&touch).into_iter().for_each(|event| window.dispatch_event(event));
    }

    fn used(&self, device: Device) {
        self.handle.send(move |director| {
            director.context.device = device;
            director.context.shell().set_keyboard(device == Device::Keyboard);
        });
    }
}
