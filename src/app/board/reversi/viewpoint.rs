//! Where the board is seen from, and what the pointer does to it.

use std::time::Duration;

use glam::{Vec2, vec2};
use roundel_core::games::reversi::Square;

use super::scenery::Framing;
use crate::app::paint::reversi::{Angles, Target};
use crate::app::shell::prelude::*;

/// How long the camera takes between the flat view and the tilted one.
const SWING_TIME: Duration = Duration::from_millis(260);
/// How far a drag across the whole board tilts it, in radians.
const TILT_PER_DRAG: f32 = 1.8;
/// How far a drag across the whole board turns it, in radians.
const TURN_PER_DRAG: f32 = 2.0;

/// What a finger or the mouse is holding.
#[derive(Clone, Copy)]
enum Grip {
    /// Lifting plays the square, unless the pointer has slid off it.
    Square { square: Square, is_on_it: bool },
    /// Dragging turns the board, from the angles that it had at the press.
    Frame { pressed_at: Vec2, angles: Angles },
}

/// The camera's movement from one view to the other.
#[derive(Clone, Copy)]
struct Swing {
    from: Angles,
    started: Duration,
}

/// The camera's angles, and the pointer's grip on the board.
#[derive(Default)]
pub struct Viewpoint {
    /// The angles at which the camera rests, or toward which it is swinging.
    angles: Angles,
    swing: Option<Swing>,
    /// The setting that `angles` were last reset for. `None` before anything is shown.
    is_flat: Option<bool>,
    grip: Option<Grip>,
}

impl Viewpoint {
    pub fn framing(&self, cx: &Context) -> Framing {
        let view = cx.view::<ReversiView>();
        let is_dragged =
            matches!(self.grip, Some(Grip::Frame { angles, .. }) if angles != self.angles);

        Framing {
            angles: self.angles_at(cx.now()),
            area: vec2(view.get_width(), view.get_height()),
            density: cx.ui.window().scale_factor(),
            is_rough: is_dragged || self.swing.is_some(),
        }
    }

    fn angles_at(&self, now: Duration) -> Angles {
        let Some(swing) = self.swing else { return self.angles };
        let time = (now - swing.started).div_duration_f32(SWING_TIME).min(1.0);
        let eased_out = time * (2.0 - time);
        swing.from.toward(self.angles, eased_out)
    }

    /// Moves the camera if the player has changed between the flat view and the tilted one.
    pub fn follow_setting(&mut self, cx: &Context) {
        let is_flat = cx.settings().flat_view;
        if self.is_flat == Some(is_flat) {
            return;
        }

        let is_first_view = self.is_flat.is_none();
        self.swing = if is_first_view || cx.reduced_motion() {
            None
        } else {
            Some(Swing { from: self.angles_at(cx.now()), started: cx.now() })
        };
        self.angles = if is_flat { Angles::FLAT } else { Angles::SEATED };
        self.is_flat = Some(is_flat);
    }

    /// Forgets a swing that has ended. Returns whether the camera is still swinging.
    pub fn settle(&mut self, now: Duration) -> bool {
        self.swing.take_if(|swing| now >= swing.started + SWING_TIME);
        self.swing.is_some()
    }

    /// The square that would be played if the pointer were lifted now.
    pub fn held_square(&self) -> Option<Square> {
        match self.grip {
            Some(Grip::Square { square, is_on_it: true }) => Some(square),
            _ => None,
        }
    }

    /// Follows the pointer. Returns the square on which a press has both begun and ended.
    pub fn point(&mut self, cx: &Context, phase: PointerPhase, at: Vec2) -> Option<Square> {
        let framing = self.framing(cx);
        let target = framing.camera().pick(at);

        match phase {
            PointerPhase::Down => self.press(cx, target, at),
            PointerPhase::Move => self.drag(target, at, framing.area),
            PointerPhase::Up => return self.lift(target),
            PointerPhase::Cancel => self.grip = None,
        }
        None
    }

    fn press(&mut self, cx: &Context, target: Target, at: Vec2) {
        self.grip = match target {
            Target::Square(square) => Some(Grip::Square { square, is_on_it: true }),
            Target::Frame if !cx.settings().flat_view => {
                Some(Grip::Frame { pressed_at: at, angles: self.angles })
            }
            Target::Frame | Target::Nothing => None,
        };
    }

    fn drag(&mut self, target: Target, at: Vec2, area: Vec2) {
        match &mut self.grip {
            Some(Grip::Square { square, is_on_it }) => {
                *is_on_it = target == Target::Square(*square);
            }
            Some(Grip::Frame { pressed_at, angles }) => {
                let dragged = (at - *pressed_at) / area.min_element();

                // The edge that is held follows the pointer, so the far one turns the other way.
                let from_centre = (*pressed_at - area / 2.0).normalize_or_zero();
                let turn = -TURN_PER_DRAG * dragged.x * from_centre.y.signum();
                let tilt = -TILT_PER_DRAG * dragged.y;
                self.angles = angles.nudged(tilt, turn);
            }
            None => (),
        }
    }

    fn lift(&mut self, target: Target) -> Option<Square> {
        match self.grip.take() {
            Some(Grip::Square { square, .. }) if target == Target::Square(square) => Some(square),
            _ => None,
        }
    }
}
