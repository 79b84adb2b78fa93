//! Turns any number of fingers into the one pointer that Slint understands.
//!
//! The newest finger is the pointer, so a resting palm blocks nothing and every finger presses. A
//! tap that another finger interrupted is played when it lifts, so two people can share a board.

use std::time::Duration;

use glam::Vec2;
use slint::LogicalPosition;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::winit_030::winit::event::TouchPhase;

/// An interrupted finger that stayed down for longer than this wasn't tapping.
const LONGEST_TAP: Duration = Duration::from_millis(600);
/// Nor was one that lifted further than this from where it landed, in logical pixels.
const TAP_SLOP: f32 = 16.0;

/// Leaving the window cancels a press, and clears the hover that a finger leaves behind.
const LEAVE: WindowEvent = WindowEvent::PointerExited;

/// One finger landing, moving or lifting.
pub struct Touch {
    /// Which finger it is.
    pub id: u64,
    pub phase: TouchPhase,
    /// In logical pixels.
    pub at: Vec2,
    /// The time since any fixed moment.
    pub time: Duration,
    /// Whether the screen acts when a finger lands, rather than when it lifts.
    pub acts_on_press: bool,
}

/// A finger that is down.
struct Finger {
    id: u64,
    landed_at: Vec2,
    landing_time: Duration,
    /// Its press has already acted, so it must not be played again as a tap.
    has_acted: bool,
}

impl Finger {
    /// Whether `lift` ends a tap that has yet to act.
    fn is_tap(&self, lift: &Touch) -> bool {
        !self.has_acted
            && self.landed_at.distance(lift.at) <= TAP_SLOP
            && lift.time - self.landing_time <= LONGEST_TAP
    }
}

/// The fingers that are down, and which of them is the pointer.
#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    pointer: Option<u64>,
    /// A finger has done something since the cursor last moved.
    has_new_touch: bool,
}

impl Fingers {
    /// Whether a finger caused the cursor move that has just come. X11 moves the cursor along with
    /// the oldest finger, which may be a palm. A move that comes with no touch is the mouse's.
    pub fn explains_cursor_move(&mut self) -> bool {
        let follows_touch = self.has_new_touch;
        self.has_new_touch = false;

        follows_touch && self.pointer.is_some()
    }

    /// Forgets the fingers that are down, since Windows doesn't always report a lift. If one was
    /// the pointer, returns the event that cancels its press.
    pub fn lift_all(&mut self) -> Option<WindowEvent> {
        let had_pointer = self.pointer.is_some();
        *self = Self::default();

        if had_pointer { Some(LEAVE) } else { None }
    }

    /// The pointer events that Slint should get for `touch`.
    pub fn translate(&mut self, touch: &Touch) -> Vec<WindowEvent> {
        self.has_new_touch = true;

        match touch.phase {
            TouchPhase::Started => self.land(touch),
            TouchPhase::Moved => self.slide(touch),
            TouchPhase::Ended => self.lift(touch),
            TouchPhase::Cancelled => self.cancel(touch),
        }
    }

    fn land(&mut self, touch: &Touch) -> Vec<WindowEvent> {
        // The id is still here if its last lift was never reported.
        self.remove(touch.id);
        self.down.push(Finger {
            id: touch.id,
            landed_at: touch.at,
            landing_time: touch.time,
            has_acted: touch.acts_on_press,
        });

        self.pointer = Some(touch.id);
        vec![LEAVE, press(touch)]
    }

    fn slide(&self, touch: &Touch) -> Vec<WindowEvent> {
        if self.pointer != Some(touch.id) {
            return Vec::new();
        }
        vec![WindowEvent::PointerMoved { position: position(touch) }]
    }

    fn lift(&mut self, touch: &Touch) -> Vec<WindowEvent> {
        let finger = self.remove(touch.id);

        if self.pointer == Some(touch.id) {
            self.pointer = None;
            return vec![release(touch), LEAVE];
        }

        // Playing an interrupted tap in turn interrupts the finger that is the pointer.
        if finger.is_some_and(|finger| finger.is_tap(touch)) {
            self.pointer = None;
            return vec![LEAVE, press(touch), release(touch), LEAVE];
        }
        Vec::new()
    }

    fn cancel(&mut self, touch: &Touch) -> Vec<WindowEvent> {
        self.remove(touch.id);

        if self.pointer != Some(touch.id) {
            return Vec::new();
        }
        self.pointer = None;
        vec![LEAVE]
    }

    fn remove(&mut self, id: u64) -> Option<Finger> {
        let index = self.down.iter().position(|finger| finger.id == id)?;
        Some(self.down.remove(index))
    }
}

fn position(touch: &Touch) -> LogicalPosition {
    LogicalPosition::new(touch.at.x, touch.at.y)
}

fn press(touch: &Touch) -> WindowEvent {
    WindowEvent::PointerPressed { position: position(touch), button: PointerEventButton::Left }
}

fn release(touch: &Touch) -> WindowEvent {
    WindowEvent::PointerReleased { position: position(touch), button: PointerEventButton::Left }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Ended, Moved, Started};

    use super::*;

    /// A finger's id, what it does, and when, in milliseconds.
    type Step = (u64, TouchPhase, u64);

    /// Finger `n` is `n` times this far from the corner, so an event's position names its finger.
    const SPACING: f32 = 100.0;

    const OVERLAPPING: [Step; 5] =
        [(1, Started, 0), (2, Started, 20), (1, Moved, 30), (1, Ended, 80), (2, Ended, 90)];

    /// The fingers that Slint saw press and release, in order.
    #[derive(Default)]
    struct Seen {
        pressed: Vec<u64>,
        released: Vec<u64>,
    }

    fn finger_at(position: LogicalPosition) -> u64 {
        (position.x / SPACING) as u64
    }

    fn run(acts_on_press: bool, steps: &[Step]) -> Seen {
        let mut fingers = Fingers::default();
        let mut seen = Seen::default();

        for &(id, phase, millis) in steps {
            let at = Vec2::splat(SPACING * id as f32);
            let time = Duration::from_millis(millis);

            for event in fingers.translate(&Touch { id, phase, at, time, acts_on_press }) {
                match event {
                    WindowEvent::PointerPressed { position, .. } => {
                        seen.pressed.push(finger_at(position));
                    }
                    WindowEvent::PointerReleased { position, .. } => {
                        seen.released.push(finger_at(position));
                    }
                    _ => (),
                }
            }
        }
        seen
    }

    #[test]
    fn a_finger_that_never_lifts_gives_way_to_the_mouse() {
        let touch = |phase| Touch {
            id: 1,
            phase,
            at: Vec2::ZERO,
            time: Duration::ZERO,
            acts_on_press: false,
        };
        let mut fingers = Fingers::default();

        fingers.translate(&touch(Started));
        assert!(fingers.explains_cursor_move());
        assert!(!fingers.explains_cursor_move());

        assert!(matches!(fingers.lift_all(), Some(WindowEvent::PointerExited)));
        assert!(fingers.lift_all().is_none());
        assert!(fingers.translate(&touch(Ended)).is_empty());
    }

    #[test]
    fn every_finger_shoots_once() {
        assert_eq!(run(true, &OVERLAPPING).pressed, [1, 2]);
    }

    #[test]
    fn two_overlapping_taps_both_count_in_the_order_that_they_lift() {
        assert_eq!(run(false, &OVERLAPPING).released, [1, 2]);
    }

    #[test]
    fn a_resting_palm_blocks_nothing_and_taps_nothing() {
        let steps = [(1, Started, 0), (2, Started, 900), (2, Ended, 950), (1, Ended, 3000)];
        assert_eq!(run(false, &steps).released, [2]);
    }
}
