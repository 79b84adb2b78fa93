//! Paces animation by the browser's own frames, and fits the views to a small screen.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use slint::platform::WindowEvent;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, Window};
use web_time::Instant;

use super::scripts;
use crate::platform::pacer::{INTERRUPTION, Pacer, Tick};

// The smallest size that the views are laid out for, in logical pixels.
const LEAST_WIDTH: f32 = 360.0;
const LEAST_HEIGHT: f32 = 480.0;

/// The browser's pacer. A tick runs just before its frame is drawn.
pub struct Frames {
    tick: OnceCell<Tick>,
    ask_browser: Box<dyn Fn()>,
    is_wanted: Cell<bool>,
    /// When the last tick began, if it asked for another.
    animating_at: Cell<Option<Instant>>,
    has_drawn: Cell<bool>,
}

impl Frames {
    pub fn new(ui: &(impl ComponentHandle + 'static)) -> Rc<Self> {
        let ui = ui.as_weak();
        let ask_browser = move || {
            if let Some(ui) = ui.upgrade() {
                ui.window().with_winit_window(|window| window.request_redraw());
            }
        };

        Rc::new(Self {
            tick: OnceCell::new(),
            ask_browser: Box::new(ask_browser),
            is_wanted: Cell::new(false),
            animating_at: Cell::new(None),
            has_drawn: Cell::new(false),
        })
    }

    fn run_tick(self: &Rc<Self>) {
        let Some(tick) = self.tick.get() else { return };

        // One reading ends the last gap and begins the next, so a sleep during a tick counts too.
        let now = Instant::now();
        let gap = self.animating_at.take().map(|last| now - last);
        let was_interrupted = gap.is_some_and(|gap| gap > INTERRUPTION);

        if tick(was_interrupted) {
            self.animating_at.set(Some(now));
            self.request();
        }
    }
}

impl Pacer for Frames {
    fn on_tick(&self, tick: Tick) {
        self.tick.get_or_init(|| tick);
    }

    fn request(self: &Rc<Self>) {
        self.is_wanted.set(true);
        (self.ask_browser)();
    }

    fn request_now(self: &Rc<Self>) {
        self.request();
    }

    /// The tick is a part of the frame that is being drawn.
    fn draw(&self, _: &Window) {}

    fn allows_drawing(self: &Rc<Self>, window: &Window) -> bool {
        if fit_to_screen(window) {
            self.is_wanted.set(true);
        }
        if self.is_wanted.replace(false) {
            self.run_tick();
        }

        if !self.has_drawn.replace(true) {
            scripts::show_first_frame();
        }
        true
    }
}

/// Shrinks the views on a screen that is too small for them, such as a phone's on its side.
/// Returns whether their scale has changed.
fn fit_to_screen(window: &Window) -> bool {
    let measures = window.with_winit_window(|canvas| (canvas.inner_size(), canvas.scale_factor()));
    let Some((size, density)) = measures else { return false };

    let largest_fit = (size.width as f32 / LEAST_WIDTH).min(size.height as f32 / LEAST_HEIGHT);
    let scale_factor = largest_fit.min(density as f32);
    if scale_factor <= 0.0 || scale_factor == window.scale_factor() {
        return false;
    }

    let size = slint::PhysicalSize::new(size.width, size.height).to_logical(scale_factor);
    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
    window.dispatch_event(WindowEvent::Resized { size });
    true
}
