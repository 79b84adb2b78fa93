//! What the window system tells us beyond Slint's events: frames, fingers, focus and sleep.

use std::cell::Cell;
use std::env;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use glam::vec2;
use slint::winit_030::winit::event::{self, WindowEvent};
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, Timer, Weak, Window};

use super::device::Device;
use super::fingers::{Fingers, Touch};

/// A gap this long in an animation means that the machine slept or the program was stopped.
const INTERRUPTION: Duration = Duration::from_secs(1);

/// Takes the window's events.
pub trait Listener {
    /// A frame is about to be drawn. Returns whether another is needed after it.
    fn frame(&self) -> bool;

    /// Waking from sleep counts as losing the focus.
    fn focus_changed(&self, focused: bool);

    fn open(&self, dropped: PathBuf);

    fn used(&self, device: Device);

    /// Whether a finger acts when it lands, rather than when it lifts.
    fn acts_on_press(&self) -> bool;
}

/// How many frames have been begun.
pub type Frames = Rc<Cell<u64>>;

pub fn listen<C: ComponentHandle + 'static>(
    ui: &C,
    to: &Rc<impl Listener + 'static>,
    frames: Frames,
) {
    let log = env::var_os("ROUNDEL_FRAME_LOG").and_then(|path| File::create(path).ok());
    let (started, (fingers, focused, animating_at)) = (Instant::now(), Default::default());
    let mut hook = Hook { ui: ui.as_weak(), started, fingers, focused, animating_at, frames, log };
    let listener = Rc::downgrade(to);
    ui.window().on_winit_window_event(move |window, event| {
        listener.upgrade().map_or(EventResult::Propagate, |to| hook.take(&*to, window, event))
    });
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

struct Hook<C: ComponentHandle> {
    ui: Weak<C>,
    started: Instant,
    fingers: Fingers,
    focused: bool,
    /// When the last frame was drawn, if it asked for another. This is the wall clock's time,
    /// because the monotonic clock stands still during sleep.
    animating_at: Option<SystemTime>,
    frames: Frames,
    /// Gets each frame's time in microseconds, for benchmarks.
    log: Option<File>,
}

impl<C: ComponentHandle + 'static> Hook<C> {
    fn take(&mut self, to: &dyn Listener, window: &Window, event: &WindowEvent) -> EventResult {
        // Slint would wait a whole frame's time before drawing what a press changes.
        if is_press_or_release(event) {
            window.with_winit_window(|window| window.request_redraw());
        }
        match event {
            WindowEvent::RedrawRequested => self.frame(to),
            WindowEvent::Touch(touch) => {
                self.touch(to, window, touch);
                return EventResult::PreventDefault;
            }
            // X11 moves the mouse pointer with the oldest finger, which may be a palm.
            WindowEvent::CursorMoved { .. } if self.fingers.holds_pointer() => {
                return EventResult::PreventDefault;
            }
            WindowEvent::MouseInput { .. } => to.used(Device::Mouse),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                to.used(Device::Keyboard);
            }
            WindowEvent::DroppedFile(path) => to.open(path.clone()),
            &WindowEvent::Focused(focused) if focused != self.focused => {
                self.focused = focused;
                to.focus_changed(focused);
            }
            _ => (),
        }
        EventResult::Propagate
    }

    fn frame(&mut self, to: &dyn Listener) {
        self.frames.update(|count| count + 1);
        if let Some(log) = &mut self.log {
            log.write_all(format!("{}\n", self.started.elapsed().as_micros()).as_bytes()).ok();
        }
        if self.animating_at.take().and_then(|last| last.elapsed().ok()) > Some(INTERRUPTION) {
            to.focus_changed(false);
        }
        if to.frame() {
            self.animating_at = Some(SystemTime::now());
            // A request that is made now would be cleared when this frame is drawn.
            soon(&self.ui, Window::request_redraw);
        }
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
