//! Keeps a flood of wheel events from holding up drawing.
//!
//! On X11 and Windows nothing is drawn while input is waiting. So when the events come faster than
//! the views can scroll, they are added up, which takes no time, and the views get their sum.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glam::{Vec2, vec2};
use slint::platform::WindowEvent;
use slint::winit_030::winit::event::{self, MouseScrollDelta, TouchPhase};
use slint::{ComponentHandle, LogicalPosition, Timer, Weak, Window};

/// How many events Slint gets as they are in one turn of the event loop. It animates those.
const EVENTS_PER_TURN: usize = 8;
/// How far Slint scrolls for one notch of a wheel, in logical pixels.
const LINE_HEIGHT: f32 = 60.0;

/// Sees each of winit's events before Slint does, and holds back the wheel's when they are too many.
#[derive(Default)]
pub struct WheelFilter {
    wheel: Rc<RefCell<Wheel>>,
    /// Where the pointer is, in logical pixels.
    pointer: Vec2,
}

impl WheelFilter {
    /// Returns whether `event` has been held back, so that Slint must not see it.
    pub fn holds_back(
        &mut self,
        ui: &Weak<impl ComponentHandle + 'static>,
        window: &Window,
        event: &event::WindowEvent,
    ) -> bool {
        match event {
            event::WindowEvent::MouseWheel { delta, phase: TouchPhase::Moved, .. } => {
                if self.wheel.borrow().is_idle() {
                    self.schedule_end_of_turn(ui.clone());
                }
                let distance = distance(*delta, window.scale_factor());
                return self.wheel.borrow_mut().hold(self.pointer, distance);
            }
            event::WindowEvent::CursorMoved { position, .. } => {
                self.pointer = vec2(position.x as f32, position.y as f32) / window.scale_factor();
            }
            // These must act on what the scrolling before them has brought into view.
            event::WindowEvent::MouseWheel { .. }
            | event::WindowEvent::MouseInput { .. }
            | event::WindowEvent::KeyboardInput { .. }
            | event::WindowEvent::Touch(_) => {
                let held = self.wheel.borrow_mut().release();
                if let Some(scroll) = held {
                    window.dispatch_event(scroll);
                }
            }
            _ => (),
        }
        false
    }

    /// Timers run only once all the waiting input has been dealt with.
    fn schedule_end_of_turn(&self, ui: Weak<impl ComponentHandle + 'static>) {
        let wheel = self.wheel.clone();
        Timer::single_shot(Duration::ZERO, move || {
            let held = wheel.borrow_mut().end_turn();
            if let Some(scroll) = held
                && let Some(ui) = ui.upgrade()
            {
                ui.window().dispatch_event(scroll);
            }
        });
    }
}

/// The wheel's events in one turn of the event loop.
#[derive(Default)]
struct Wheel {
    count: usize,
    held: Option<Scroll>,
}

/// The sum of the events that have been held back, in logical pixels.
struct Scroll {
    at: Vec2,
    distance: Vec2,
}

impl Wheel {
    /// Whether there has been no event in this turn.
    fn is_idle(&self) -> bool {
        self.count == 0
    }

    /// Counts an event with the pointer `at` a place. Returns whether it has been held back.
    fn hold(&mut self, at: Vec2, distance: Vec2) -> bool {
        self.count += 1;
        if self.count <= EVENTS_PER_TURN {
            return false;
        }

        let held = self.held.get_or_insert(Scroll { at, distance: Vec2::ZERO });
        held.distance += distance;
        true
    }

    /// Takes all that has been held back, as one event.
    fn release(&mut self) -> Option<WindowEvent> {
        let Scroll { at, distance } = self.held.take()?;
        let position = LogicalPosition::new(at.x, at.y);
        Some(WindowEvent::PointerScrolled { position, delta_x: distance.x, delta_y: distance.y })
    }

    /// Ends the turn, and takes all that has been held back in it.
    fn end_turn(&mut self) -> Option<WindowEvent> {
        self.count = 0;
        self.release()
    }
}

/// How far an event scrolls, in logical pixels.
fn distance(delta: MouseScrollDelta, scale_factor: f32) -> Vec2 {
    match delta {
        MouseScrollDelta::LineDelta(x, y) => vec2(x, y) * LINE_HEIGHT,
        MouseScrollDelta::PixelDelta(by) => vec2(by.x as f32, by.y as f32) / scale_factor,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_becomes_a_few_events_that_scroll_as_far() {
        let mut wheel = Wheel::default();
        let at = vec2(10.0, 20.0);
        let notch = distance(MouseScrollDelta::LineDelta(0.0, -1.0), 2.0);

        let passed = (0..1000).filter(|_| !wheel.hold(at, notch)).count();
        assert_eq!(passed, EVENTS_PER_TURN);

        let position = LogicalPosition::new(10.0, 20.0);
        let delta_y = -LINE_HEIGHT * (1000 - passed) as f32;
        let sum = WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y };
        assert_eq!(wheel.end_turn(), Some(sum));

        assert!(!wheel.hold(at, notch));
        assert_eq!(wheel.end_turn(), None);
    }
}
