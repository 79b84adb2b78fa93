//! Turns any number of fingers into the one pointer that Slint understands.
//!
//! The newest finger is the pointer, so a resting palm blocks nothing and every finger presses. A
//! tap that another finger interrupted is played when it lifts, so two people can share a board.

use std::time::Duration;

use glam::Vec2;
use slint::LogicalPosition;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::winit_030::winit::event::TouchPhase;

/// An interrupted finger that stayed longer or moved further than this wasn't tapping.
const LONGEST_TAP: Duration = Duration::from_millis(600);
const TAP_SLOP: f32 = 16.0;

struct Finger {
    id: u64,
    landed: Vec2,
    /// `None` if its press has already done all that it will.
    since: Option<Duration>,
}

/// The fingers that are down, and which of them is the pointer.
#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    pointer: Option<u64>,
    /// A finger has done something since the cursor last moved.
    is_stirring: bool,
}

/// One finger landing, moving or lifting.
pub struct Touch {
    pub id: u64,
    pub phase: TouchPhase,
    /// In logical pixels.
    pub at: Vec2,
    pub time: Duration,
    /// Whether pressing, rather than lifting, is what acts here.
    pub acts_on_press: bool,
}

impl Fingers {
    /// X11 moves the cursor along with the oldest finger, which may be a palm. A move that comes with
    /// no touch is the mouse's.
    pub fn explains_cursor_move(&mut self) -> bool {
        std::mem::take(&mut self.is_stirring) && self.pointer.is_some()
    }

    /// Forgets the fingers that are down. Windows doesn't always report a lift.
    pub fn lift_all(&mut self) -> Option<WindowEvent> {
        std::mem::take(self).pointer.map(|_| WindowEvent::PointerExited)
    }

    pub fn translate(&mut self, touch: &Touch) -> Vec<WindowEvent> {
        let &Touch { id, phase, at, time, acts_on_press } = touch;
        let (position, button) = (LogicalPosition::new(at.x, at.y), PointerEventButton::Left);
        let press = WindowEvent::PointerPressed { position, button };
        let release = WindowEvent::PointerReleased { position, button };
        // Leaving the window cancels a press, and clears the hover that a finger leaves behind.
        let leave = || WindowEvent::PointerExited;
        let is_pointer = self.pointer == Some(id);
        self.is_stirring = true;
        if phase == TouchPhase::Moved {
            return Vec::from_iter(is_pointer.then_some(WindowEvent::PointerMoved { position }));
        }
        let finger = self.down.extract_if(.., |finger| finger.id == id).next();
        let is_tap = |finger: Finger| {
            finger.landed.distance(at) <= TAP_SLOP
                && finger.since.is_some_and(|since| time - since <= LONGEST_TAP)
        };
        let (pointer, events) = match phase {
            TouchPhase::Started => {
                self.down.push(Finger { id, landed: at, since: (!acts_on_press).then_some(time) });
                (Some(id), vec![leave(), press])
            }
            TouchPhase::Ended if is_pointer => (None, vec![release, leave()]),
            TouchPhase::Ended if finger.is_some_and(is_tap) => {
                (None, vec![leave(), press, release, leave()])
            }
            _ if is_pointer => (None, vec![leave()]),
            _ => (self.pointer, Vec::new()),
        };
        self.pointer = pointer;
        events
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Ended, Moved, Started};

    use super::*;

    /// Finger `n` is at x = 100 n. Returns the fingers that pressed, and those that released.
    fn run(acts_on_press: bool, touches: &[(u64, TouchPhase, u64)]) -> [Vec<u64>; 2] {
        let (mut fingers, mut seen) = (Fingers::default(), [Vec::new(), Vec::new()]);
        for &(id, phase, millis) in touches {
            let (at, time) = (Vec2::splat(100.0 * id as f32), Duration::from_millis(millis));
            for event in fingers.translate(&Touch { id, phase, at, time, acts_on_press }) {
                match event {
                    WindowEvent::PointerPressed { position, .. } => {
                        seen[0].push(position.x as u64 / 100)
                    }
                    WindowEvent::PointerReleased { position, .. } => {
                        seen[1].push(position.x as u64 / 100)
                    }
                    _ => (),
                }
            }
        }
        seen
    }

    const OVERLAPPING: [(u64, TouchPhase, u64); 5] =
        [(1, Started, 0), (2, Started, 20), (1, Moved, 30), (1, Ended, 80), (2, Ended, 90)];

    #[test]
    fn a_finger_that_never_lifts_gives_way_to_the_mouse() {
        let (mut fingers, at, time) = (Fingers::default(), Vec2::ZERO, Duration::ZERO);
        let touch = |phase| Touch { id: 1, phase, at, time, acts_on_press: false };
        fingers.translate(&touch(Started));
        assert!(fingers.explains_cursor_move() && !fingers.explains_cursor_move());
        assert!(matches!(fingers.lift_all(), Some(WindowEvent::PointerExited)));
        assert!(fingers.lift_all().is_none() && fingers.translate(&touch(Ended)).is_empty());
    }

    #[test]
    fn every_finger_shoots_once() {
        assert_eq!(run(true, &OVERLAPPING)[0], [1, 2]);
    }

    #[test]
    fn two_overlapping_taps_both_count_in_the_order_that_they_lift() {
        assert_eq!(run(false, &OVERLAPPING)[1], [1, 2]);
    }

    #[test]
    fn a_resting_palm_blocks_nothing_and_taps_nothing() {
        let touches = [(1, Started, 0), (2, Started, 900), (2, Ended, 950), (1, Ended, 3000)];
        assert_eq!(run(false, &touches)[1], [2]);
    }
}
