//! The window's events that Slint doesn't pass on: fingers, physical keys, focus and dropped files.

use std::env;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use glam::vec2;
use slint::platform::WindowEvent as SlintEvent;
use slint::winit_030::winit::event::{self, KeyEvent, TouchPhase, WindowEvent};
use slint::winit_030::winit::keyboard::{Key, ModifiersState, PhysicalKey};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, Weak, Window};
use web_time::Instant;

use super::fingers::{Fingers, Touch};
use super::keys;
use super::pacer::Pacer;
use super::wheel::WheelFilter;
use roundel_core::history::Device;

/// Receives the window's events.
pub trait Listener {
    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&self) -> bool;

    /// The window has gained or lost the focus. Waking from sleep counts as losing it.
    fn focus_changed(&self, focused: bool);

    /// A file has been dropped on the window, or opened from the Finder.
    fn open(&self, file: PathBuf);

    /// The player has just used this input device.
    fn used(&self, device: Device);

    /// Whether a finger acts when it lands, rather than when it lifts.
    fn acts_on_press(&self) -> bool;

    /// Whether keys type text, rather than name squares.
    fn takes_text(&self) -> bool;
}

/// Sends the window's frames and events to `listener`, for as long as it lives.
pub fn listen(
    ui: &(impl ComponentHandle + 'static),
    listener: &Rc<impl Listener + 'static>,
    frames: Rc<impl Pacer>,
) {
    forward_frames(ui, listener, &frames);
    forward_events(ui, listener, frames);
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

fn forward_frames(
    ui: &(impl ComponentHandle + 'static),
    listener: &Rc<impl Listener + 'static>,
    frames: &Rc<impl Pacer>,
) {
    let weak_ui = ui.as_weak();
    let weak_listener = Rc::downgrade(listener);
    let weak_frames = Rc::downgrade(frames);

    frames.on_tick(Box::new(move |was_interrupted| {
        let Some(ui) = weak_ui.upgrade() else { return false };
        let Some(listener) = weak_listener.upgrade() else { return false };
        let Some(frames) = weak_frames.upgrade() else { return false };

        if was_interrupted {
            listener.focus_changed(false);
        }
        let needs_another = listener.frame();
        frames.draw(ui.window());
        needs_another
    }));
}

fn forward_events(
    ui: &(impl ComponentHandle + 'static),
    listener: &Rc<impl Listener + 'static>,
    frames: Rc<impl Pacer>,
) {
    let weak_ui = ui.as_weak();
    let listener = Rc::downgrade(listener);
    let mut filter = EventFilter::new(frames);
    let mut wheel = WheelFilter::default();

    ui.window().on_winit_window_event(move |window, event| {
        if wheel.holds_back(&weak_ui, window, event) {
            return EventResult::PreventDefault;
        }

        match listener.upgrade() {
            Some(listener) => filter.handle(&*listener, window, event),
            None => EventResult::Propagate,
        }
    });
}

/// Whether `event` should show without waiting for the next scheduled frame: a button or a finger
/// going down or up, or a key's first press.
fn is_urgent(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseInput { .. } => true,
        WindowEvent::Touch(touch) => touch.phase != TouchPhase::Moved,
        WindowEvent::KeyboardInput { event, .. } => event.state.is_pressed() && !event.repeat,
        _ => false,
    }
}

/// Sees each of winit's events before Slint does, and replaces or withholds some.
struct EventFilter<P> {
    started: Instant,
    fingers: Fingers,
    modifiers: ModifiersState,
    is_focused: bool,
    frames: Rc<P>,
    /// Gets each drawn frame's time in microseconds, for benchmarks.
    frame_log: Option<File>,
}

impl<P: Pacer> EventFilter<P> {
    fn new(frames: Rc<P>) -> Self {
        let frame_log = env::var_os("ROUNDEL_FRAME_LOG").and_then(|path| File::create(path).ok());

        Self {
            started: Instant::now(),
            fingers: Fingers::default(),
            modifiers: ModifiersState::empty(),
            is_focused: false,
            frames,
            frame_log,
        }
    }

    /// Returns [`EventResult::PreventDefault`] for an event that Slint must not see.
    fn handle(
        &mut self,
        listener: &dyn Listener,
        window: &Window,
        event: &WindowEvent,
    ) -> EventResult {
        if is_urgent(event) {
            self.frames.request_now();
        }

        match event {
            WindowEvent::RedrawRequested => {
                if !self.frames.allows_drawing(window) {
                    return EventResult::PreventDefault;
                }
                self.log_frame();
            }
            WindowEvent::ScaleFactorChanged { .. } => self.frames.request(),
            WindowEvent::Touch(touch) => {
                self.touch(listener, window, touch);
                return EventResult::PreventDefault;
            }
            WindowEvent::CursorMoved { .. } => {
                if self.fingers.explains_cursor_move() {
                    return EventResult::PreventDefault;
                }
                self.lift_fingers(window);
            }
            WindowEvent::MouseInput { .. } => {
                self.lift_fingers(window);
                listener.used(Device::Mouse);
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                listener.used(Device::Keyboard);
                if let Some(latin) = self.latin_substitute(listener, event) {
                    type_character(window, latin, event.repeat);
                    return EventResult::PreventDefault;
                }
            }
            WindowEvent::DroppedFile(path) => listener.open(path.clone()),
            WindowEvent::Focused(_) => self.check_focus(listener, window),
            _ => (),
        }
        EventResult::Propagate
    }

    fn log_frame(&mut self) {
        if let Some(log) = &mut self.frame_log {
            let line = format!("{}\n", self.started.elapsed().as_micros());
            log.write_all(line.as_bytes()).ok();
        }
    }

    /// Asks the window whether it has the focus, rather than believe the event. On macOS a new
    /// window's events say that it has the focus, and then wrongly that it hasn't.
    fn check_focus(&mut self, listener: &dyn Listener, window: &Window) {
        let is_focused = window.with_winit_window(|window| window.has_focus()).unwrap_or(false);
        if is_focused == self.is_focused {
            return;
        }

        self.is_focused = is_focused;
        self.lift_fingers(window);
        listener.focus_changed(is_focused);
    }

    /// The Latin character to type in place of this key's own. While the player is typing text,
    /// only shortcuts are replaced.
    fn latin_substitute(&self, listener: &dyn Listener, event: &KeyEvent) -> Option<char> {
        let PhysicalKey::Code(key) = event.physical_key else { return None };
        let Key::Character(typed) = &event.logical_key else { return None };
        let latin = keys::latin(key, typed, self.modifiers.shift_key())?;

        // Windows reports AltGr as Ctrl with Alt, and that is no shortcut.
        let has_command_key = self.modifiers.control_key() || self.modifiers.super_key();
        let is_shortcut = has_command_key && !self.modifiers.alt_key();

        if is_shortcut || !listener.takes_text() { Some(latin) } else { None }
    }

    fn lift_fingers(&mut self, window: &Window) {
        if let Some(event) = self.fingers.lift_all() {
            window.dispatch_event(event);
        }
    }

    /// Gives Slint the pointer events that stand for a touch.
    fn touch(&mut self, listener: &dyn Listener, window: &Window, touch: &event::Touch) {
        if touch.phase != TouchPhase::Moved {
            listener.used(Device::Touch);
        }

        let physical = vec2(touch.location.x as f32, touch.location.y as f32);
        let touch = Touch {
            id: touch.id,
            phase: touch.phase,
            at: physical / window.scale_factor(),
            time: self.started.elapsed(),
            acts_on_press: listener.acts_on_press(),
        };

        for event in self.fingers.translate(&touch) {
            window.dispatch_event(event);
        }
    }
}

/// Gives Slint the press and the release of a key that types `character`.
fn type_character(window: &Window, character: char, is_repeat: bool) {
    let press = if is_repeat {
        SlintEvent::KeyPressRepeated { text: character.into() }
    } else {
        SlintEvent::KeyPressed { text: character.into() }
    };

    window.dispatch_event(press);
    window.dispatch_event(SlintEvent::KeyReleased { text: character.into() });
}
