//! The event loop's start and end.

use std::cell::Cell;
use std::process;
use std::rc::Rc;
use std::time::Duration;

use glam::{Vec2, vec2};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};
use slint::{ComponentHandle, LogicalSize, Timer, TimerMode, Window};

/// The height of a title bar and a task bar, in logical pixels. winit doesn't tell it.
const BARS: f32 = 80.0;

/// What is done as the event loop starts and ends. Its clones share that.
#[derive(Clone, Default)]
pub struct Lifecycle(Rc<Hooks>);

type Hook<F> = Cell<Option<Box<F>>>;

#[derive(Default)]
struct Hooks {
    start: Hook<dyn FnOnce(&ActiveEventLoop)>,
    exit: Hook<dyn FnOnce()>,
    /// The loop is being ended only to see whether it has failed.
    is_probing: Cell<bool>,
}

impl CustomApplicationHandler for Lifecycle {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        self.0.start.take().into_iter().for_each(|start| start(event_loop));
        EventResult::Propagate
    }

    /// On macOS, Cmd+Q and the Dock's Quit end the process right after this.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        if !self.0.is_probing.get() {
            self.exit();
        }
        EventResult::Propagate
    }
}

impl Lifecycle {
    /// Gives the window its `size`, as far as the screen allows. The size that a player has
    /// chosen may be meant for their largest screen.
    pub fn size_window(&self, ui: &(impl ComponentHandle + 'static), size: Vec2, is_chosen: bool) {
        ui.window().set_size(LogicalSize::new(size.x, size.y));
        let ui = ui.as_weak();
        self.0.start.set(Some(Box::new(move |event_loop| {
            let largest =
                event_loop.available_monitors().max_by_key(|it| logical_size(it).y as u32);
            let monitor = event_loop.primary_monitor().filter(|_| !is_chosen).or(largest);
            if let Some((ui, monitor)) = ui.upgrade().zip(monitor) {
                fit(ui.window(), size, logical_size(&monitor));
            }
        })));
    }

    /// Shows the window until it is closed, or the system asks Roundel to end. `exit` then runs.
    pub fn run(
        &self,
        ui: &(impl ComponentHandle + 'static),
        exit: impl FnOnce() + 'static,
    ) -> Result<(), slint::PlatformError> {
        self.0.exit.set(Some(Box::new(exit)));
        quit_on_signals();
        let outcome = ui.show().and_then(|()| self.run_until_closed(ui));
        self.exit();
        outcome.and_then(|()| ui.hide())
    }

    /// When Slint can't make a window, it keeps the error until its event loop ends, and waits for
    /// ever. So a loop that has no window is ended now and then, to see whether there is an error.
    fn run_until_closed(
        &self,
        ui: &(impl ComponentHandle + 'static),
    ) -> Result<(), slint::PlatformError> {
        loop {
            let (check, weak, hooks) = (Timer::default(), ui.as_weak(), self.0.clone());
            check.start(TimerMode::SingleShot, Duration::from_millis(600), move || {
                let is_missing =
                    |window: &Window| window.is_visible() && !window.has_winit_window();
                if weak.upgrade().is_some_and(|ui| is_missing(ui.window())) {
                    hooks.is_probing.set(slint::quit_event_loop().is_ok());
                }
            });
            slint::run_event_loop()?;
            if !self.0.is_probing.take() {
                return Ok(());
            }
        }
    }

    fn exit(&self) {
        self.0.exit.take().into_iter().for_each(|exit| exit());
    }
}

/// A logout or Ctrl+C ends Roundel in order. A second signal ends it at once.
fn quit_on_signals() {
    let mut is_quitting = false;
    let quit = move || {
        if std::mem::replace(&mut is_quitting, true) || slint::quit_event_loop().is_err() {
            process::exit(1);
        }
    };
    if let Err(error) = ctrlc::set_handler(quit) {
        log::warn!("can't watch for signals: {error}");
    }
}

fn logical_size(monitor: &MonitorHandle) -> Vec2 {
    vec2(monitor.size().width as f32, monitor.size().height as f32) / monitor.scale_factor() as f32
}

/// A window that is too large is maximised, since only the desktop knows how much room it has.
/// One that is exactly the screen's size is meant to fill it.
fn fit(window: &Window, size: Vec2, screen: Vec2) {
    let room = screen - vec2(0.0, BARS);
    if size != screen && size.cmpgt(room).any() && room.min_element() > 0.0 {
        let Vec2 { x, y } = size.min(room);
        window.set_size(LogicalSize::new(x, y));
        window.set_maximized(true);
    }
}
