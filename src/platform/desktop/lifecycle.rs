//! The event loop's start and end.

use std::cell::Cell;
use std::process;
use std::rc::Rc;
use std::time::Duration;

use glam::{Vec2, vec2};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, Timer, TimerMode, Window};

/// The height of a title bar and a task bar together, in logical pixels. winit doesn't report it.
const BARS_HEIGHT: f32 = 80.0;
/// How long after the event loop's start the window should exist.
const WINDOW_TIMEOUT: Duration = Duration::from_millis(600);

/// Runs hooks as the event loop starts and ends. Its clones share the hooks.
#[derive(Clone, Default)]
pub struct Lifecycle {
    hooks: Rc<Hooks>,
}

/// A callback that is taken out when it runs, so that it runs at most once.
type Hook<F> = Cell<Option<Box<F>>>;

#[derive(Default)]
struct Hooks {
    start: Hook<dyn FnOnce(&ActiveEventLoop)>,
    no_drops: Hook<dyn FnOnce()>,
    exit: Hook<dyn FnOnce()>,
    /// The loop is being ended only to see whether it has failed.
    is_probing: Cell<bool>,
}

impl CustomApplicationHandler for Lifecycle {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        if let Some(start) = self.hooks.start.take() {
            start(event_loop);
        }
        if is_wayland(event_loop)
            && let Some(no_drops) = self.hooks.no_drops.take()
        {
            no_drops();
        }
        EventResult::Propagate
    }

    /// On macOS, Cmd+Q and the Dock's Quit end the process right after this.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if !self.hooks.is_probing.get() {
            self.run_exit_hook();
        }
        EventResult::Propagate
    }
}

impl Lifecycle {
    /// Gives the window its `size`, as far as the screen allows. `is_chosen` says that the player
    /// chose this size, rather than that it is the default.
    pub fn size_window(&self, ui: &(impl ComponentHandle + 'static), size: Vec2, is_chosen: bool) {
        ui.window().set_size(LogicalSize::new(size.x, size.y));

        // The monitors are known only once the event loop runs.
        let ui = ui.as_weak();
        let fit_to_monitor = move |event_loop: &ActiveEventLoop| {
            if let Some(ui) = ui.upgrade()
                && let Some(monitor) = monitor_to_fit(event_loop, is_chosen)
            {
                fit(ui.window(), size, logical_size(&monitor));
            }
        };
        self.hooks.start.set(Some(Box::new(fit_to_monitor)));
    }

    /// Runs `hook` at the start if no file can be dropped on the window. winit has no drops on Wayland.
    pub fn if_no_drops(&self, hook: impl FnOnce() + 'static) {
        self.hooks.no_drops.set(Some(Box::new(hook)));
    }

    /// Shows the window until it is closed, or the system asks Roundel to end. `exit` then runs.
    pub fn run(
        &self,
        ui: &(impl ComponentHandle + 'static),
        exit: impl FnOnce() + 'static,
    ) -> Result<(), slint::PlatformError> {
        self.hooks.exit.set(Some(Box::new(exit)));
        quit_on_signals();
        #[cfg(windows)]
        {
            let lifecycle = self.clone();
            super::win32::messages::watch(ui, move || lifecycle.run_exit_hook());
        }

        let outcome = self.show_until_closed(ui);
        self.run_exit_hook();

        outcome?;
        ui.hide()
    }

    /// When Slint can't make a window, it keeps the error until its event loop ends, and waits for
    /// ever. So a loop that has no window is ended now and then, to see whether there is an error.
    fn show_until_closed(
        &self,
        ui: &(impl ComponentHandle + 'static),
    ) -> Result<(), slint::PlatformError> {
        ui.show()?;

        loop {
            let _probe = self.schedule_probe(ui);
            slint::run_event_loop()?;

            let was_probe = self.hooks.is_probing.replace(false);
            if !was_probe {
                return Ok(());
            }
        }
    }

    /// Ends the event loop if the window is still missing after [`WINDOW_TIMEOUT`]. Dropping the
    /// timer calls that off.
    fn schedule_probe(&self, ui: &(impl ComponentHandle + 'static)) -> Timer {
        let ui = ui.as_weak();
        let hooks = self.hooks.clone();

        let timer = Timer::default();
        timer.start(TimerMode::SingleShot, WINDOW_TIMEOUT, move || {
            if ui.upgrade().is_some_and(|ui| is_missing(ui.window())) {
                let is_ending = slint::quit_event_loop().is_ok();
                hooks.is_probing.set(is_ending);
            }
        });
        timer
    }

    fn run_exit_hook(&self) {
        if let Some(exit) = self.hooks.exit.take() {
            exit();
        }
    }
}

/// Whether a window that should be showing has not been made by the window system.
fn is_missing(window: &Window) -> bool {
    window.is_visible() && !window.has_winit_window()
}

/// Ctrl+C, or a logout on Unix, ends Roundel in an orderly way. A second signal ends it at once.
fn quit_on_signals() {
    let mut is_quitting = false;
    let quit = move || {
        if is_quitting || slint::quit_event_loop().is_err() {
            process::exit(1);
        }
        is_quitting = true;
    };

    if let Err(error) = ctrlc::set_handler(quit) {
        log::warn!("can't watch for signals: {error}");
    }
}

fn is_wayland(event_loop: &ActiveEventLoop) -> bool {
    let display = event_loop.display_handle().map(|handle| handle.as_raw());
    matches!(display, Ok(RawDisplayHandle::Wayland(_)))
}

/// The monitor that the window has to fit: the primary one, or else the tallest. A size that the
/// player has chosen may be meant for their largest screen, so it always gets the tallest.
fn monitor_to_fit(event_loop: &ActiveEventLoop, is_chosen: bool) -> Option<MonitorHandle> {
    // Wayland rounds a monitor's scale up to a whole number, so its logical size is unknown. The
    // compositor limits a new window to the room that there is, and winit follows that.
    if is_wayland(event_loop) {
        return None;
    }

    if !is_chosen && let Some(primary) = event_loop.primary_monitor() {
        return Some(primary);
    }
    event_loop.available_monitors().max_by_key(|monitor| logical_size(monitor).y as u32)
}

fn logical_size(monitor: &MonitorHandle) -> Vec2 {
    let physical = monitor.size();
    vec2(physical.width as f32, physical.height as f32) / monitor.scale_factor() as f32
}

/// Shrinks a window that is too large for the screen. It is also maximised, since only the desktop
/// knows how much room there really is.
fn fit(window: &Window, size: Vec2, screen: Vec2) {
    // A window of exactly the screen's size is meant to fill it.
    if size == screen {
        return;
    }

    let room = screen - vec2(0.0, BARS_HEIGHT);
    let has_room = room.x > 0.0 && room.y > 0.0;
    let is_too_large = size.x > room.x || size.y > room.y;
    if has_room && is_too_large {
        let fitted = size.min(room);
        window.set_size(LogicalSize::new(fitted.x, fitted.y));
        window.set_maximized(true);
    }
}
