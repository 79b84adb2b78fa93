//! What the window system tells us beyond Slint's events: fingers, keys' places, focus and files.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::vec2;
use slint::winit_030::winit::event::{self, KeyEvent, WindowEvent};
use slint::winit_030::winit::keyboard::{Key, ModifiersState, PhysicalKey};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, Weak, Window};

use super::fingers::{Fingers, Touch};
use super::frames::Frames;
use super::keys;
use roundel_core::history::Device;

/// Takes the window's events.
pub trait Listener {
    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&self) -> bool;
    /// Waking from sleep counts as losing the focus.
    fn focus_changed(&self, focused: bool);
    fn open(&self, file: PathBuf);
    fn used(&self, device: Device);
    /// Whether a finger acts when it lands, rather than when it lifts.
    fn acts_on_press(&self) -> bool;
    /// Whether keys type text, rather than name squares.
    fn takes_text(&self) -> bool;
}

pub fn listen(
    ui: &(impl ComponentHandle + 'static),
    to: &Rc<impl Listener + 'static>,
    frames: Rc<Frames>,
) {
    let weak = (ui.as_weak(), Rc::downgrade(to), Rc::downgrade(&frames));
    frames.on_tick(move |was_interrupted| {
        let (Some(ui), Some(to), Some(frames)) =
            (weak.0.upgrade(), weak.1.upgrade(), weak.2.upgrade())
        else {
            return false;
        };
        if was_interrupted {
            to.focus_changed(false);
        }
        let goes_on = to.frame();
        frames.draw(ui.window());
        goes_on
    });

    let log = env::var_os("ROUNDEL_FRAME_LOG").and_then(|path| File::create(path).ok());
    let (started, (fingers, modifiers, focused)) = (Instant::now(), Default::default());
    let mut hook = Hook { started, fingers, modifiers, focused, frames, log };
    let listener = Rc::downgrade(to);
    ui.window().on_winit_window_event(move |window, event| {
        let is_taken = listener.upgrade().is_some_and(|to| hook.take(&*to, window, event));
        if is_taken { EventResult::PreventDefault } else { EventResult::Propagate }
    });

    #[cfg(target_os = "macos")]
    {
        let listener = Rc::downgrade(to);
        super::finder::on_open(move |file| _ = listener.upgrade().map(|to| to.open(file)));
    }
}

/// Runs `task` once the current event has been dealt with.
pub fn soon(ui: &Weak<impl ComponentHandle + 'static>, task: impl FnOnce(&Window) + 'static) {
    let ui = ui.clone();
    Timer::single_shot(Duration::ZERO, move || {
        if let Some(ui) = ui.upgrade() {
            task(ui.window());
        }
    });
}

fn is_press_or_release(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseInput { .. } => true,
        WindowEvent::Touch(touch) => touch.phase != event::TouchPhase::Moved,
        WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed() && !event.repeat,
        _ => false,
    }
}

struct Hook {
    started: Instant,
    fingers: Fingers,
    modifiers: ModifiersState,
    focused: bool,
    frames: Rc<Frames>,
    /// Gets each drawn frame's time in microseconds, for benchmarks.
    log: Option<File>,
}

impl Hook {
    /// Returns whether Slint should be kept from seeing the event.
    fn take(&mut self, to: &dyn Listener, window: &Window, event: &WindowEvent) -> bool {
        if is_press_or_release(event) {
            self.frames.hurry();
        }
        match event {
            WindowEvent::RedrawRequested if !self.frames.allows_drawing() => return true,
            WindowEvent::RedrawRequested => {
                let line = || format!("{}\n", self.started.elapsed().as_micros());
                self.log.as_mut().map(|log| log.write_all(line().as_bytes()));
            }
            WindowEvent::ScaleFactorChanged { .. } => self.frames.request(),
            WindowEvent::Touch(touch) => {
                self.touch(to, window, touch);
                return true;
            }
            WindowEvent::CursorMoved { .. } if self.fingers.explains_cursor_move() => return true,
            WindowEvent::CursorMoved { .. } => self.lift_fingers(window),
            WindowEvent::MouseInput { .. } => {
                self.lift_fingers(window);
                to.used(Device::Mouse);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                to.used(Device::Keyboard);
                return self.type_in_latin(to, window, event);
            }
            WindowEvent::DroppedFile(path) => to.open(path.clone()),
            WindowEvent::Focused(_) => self.check_focus(to, window),
            _ => (),
        }
        false
    }

    /// On macOS a new window's events say that it has the focus, and then wrongly that it hasn't.
    fn check_focus(&mut self, to: &dyn Listener, window: &Window) {
        let focused = window.with_winit_window(|window| window.has_focus()).unwrap_or(false);
        if std::mem::replace(&mut self.focused, focused) != focused {
            self.lift_fingers(window);
            to.focus_changed(focused);
        }
    }

    /// Returns whether the key has been typed as another.
    fn type_in_latin(&self, to: &dyn Listener, window: &Window, event: &KeyEvent) -> bool {
        use slint::platform::WindowEvent::{KeyPressRepeated, KeyPressed, KeyReleased};
        let (PhysicalKey::Code(key), Key::Character(typed)) =
            (event.physical_key, &event.logical_key)
        else {
            return false;
        };
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut =
            self.modifiers.intersects(ModifiersState::CONTROL | ModifiersState::SUPER)
                && !self.modifiers.alt_key();
        let latin = keys::latin(key, typed, self.modifiers.shift_key());
        let Some(latin) = latin.filter(|_| is_shortcut || !to.takes_text()) else { return false };
        let text = latin.into();
        window.dispatch_event(if event.repeat {
            KeyPressRepeated { text }
        } else {
            KeyPressed { text }
        });
        window.dispatch_event(KeyReleased { text: latin.into() });
        true
    }

    fn lift_fingers(&mut self, window: &Window) {
        self.fingers.lift_all().into_iter().for_each(|event| window.dispatch_event(event));
    }

    fn touch(&mut self, to: &dyn Listener, window: &Window, touch: &event::Touch) {
        let &event::Touch { id, phase, location, .. } = touch;
        if phase != event::TouchPhase::Moved {
            to.used(Device::Touch);
        }
        let at = vec2(location.x as f32, location.y as f32) / window.scale_factor();
        let (time, acts_on_press) = (self.started.elapsed(), to.acts_on_press());
        for event in self.fingers.translate(&Touch { id, phase, at, time, acts_on_press }) {
            window.dispatch_event(event);
        }
    }
}
