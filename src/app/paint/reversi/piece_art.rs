//! Paints what stands on one square: a disc in any pose, and the marks around it.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, Vec3, vec2, vec3};

use super::camera::{Camera, bounds};
use crate::app::paint::canvas::{Canvas, Shape, arc, linear, mix, radial, solid};
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::BLACK;

const RADIUS: f32 = 0.405;
const HALF_HEIGHT: f32 = 0.075;
/// On a disc whose radius is fewer pixels, the edge is too thin to show a gradient.
const SMALL: f32 = 13.0;
pub const AMBER: u32 = 0xFFB547;
pub const RED: u32 = 0xFF6B60;
pub const BLUE: u32 = 0x5CC8FF;
/// Shows on a white disc.
pub const DEEP_BLUE: u32 = 0x1673E6;

/// A disc, lying still or in mid-air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// The side that is up when it lies still.
    pub seat: Seat,
    /// How far it is off the felt, in squares.
    pub lift: f32,
    /// How much of a half turn it still has to make, and the way that it rolls.
    pub unturned: f32,
    pub heading: Vec2,
}

impl Disc {
    pub fn resting(seat: Seat) -> Self {
        Self { seat, lift: 0.0, unturned: 0.0, heading: Vec2::X }
    }
}

/// All that is painted on one square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piece {
    pub disc: Option<Disc>,
    /// A legal move's dot; on a disc, the mark of the last move.
    pub dot: bool,
    /// The colour of a ring around the square.
    pub ring: Option<u32>,
}

/// The top left and bottom right of all that [`paint`] touches.
pub fn extent(camera: &Camera, at: Vec3, piece: &Piece) -> (Vec2, Vec2) {
    let level = |centre: Vec3, radius: f32| {
        arc(0.0, 1.0, 17).map(move |p| camera.project(centre + (p * radius).extend(0.0)))
    };
    let reach = if piece.ring.is_some() { 0.5 } else { 0.14 };
    let mut points: Vec<Vec2> = level(at, reach).collect();
    if let Some(disc) = piece.disc {
        let (centre, radius) = shadow(at, &disc);
        points.extend(level(centre, radius));
        let View { centre, across, along, up } = View::of(camera, at, &disc);
        let reach = (across * across + along * along).map(f32::sqrt) + up.abs();
        points.extend([centre - reach, centre + reach]);
    }
    let (low, high) = bounds(points);
    (low - 2.0, high + 2.0)
}

pub fn paint(canvas: &mut Canvas, camera: &Camera, at: Vec3, piece: &Piece) {
    let circle = |centre: Vec3, radius: f32| {
        Shape::polygon(arc(0.0, 1.0, 41).map(|p| camera.project(centre + (p * radius).extend(0.0))))
    };
    match piece.disc {
        Some(disc) => {
            paint_shadow(canvas, camera, at, &disc);
            paint_disc(canvas, &View::of(camera, at, &disc), disc.seat);
            if piece.dot && disc.lift == 0.0 {
                canvas.fill(&circle(at + Vec3::Z * 2.0 * HALF_HEIGHT, 0.15), solid(AMBER, 1.0));
            }
        }
        None if piece.dot => canvas.fill(&circle(at, 0.11), solid(0xE9FFF4, 0.45)),
        None => (),
    }
    if let Some(ink) = piece.ring {
        let height = if piece.disc.is_some() { HALF_HEIGHT } else { 0.0 };
        canvas.stroke(&circle(at + Vec3::Z * height, 0.38), camera.scale * 0.065, solid(ink, 1.0));
    }
}

/// A disc seen from straight above, filling a canvas of one unit.
pub fn paint_lone(canvas: &mut Canvas, seat: Seat) {
    let (across, along) = (vec2(0.47, 0.0), vec2(0.0, 0.45));
    paint_disc(canvas, &View { centre: Vec2::ZERO, across, along, up: vec2(0.0, -0.025) }, seat);
    canvas.stroke(&Shape::circle(Vec2::ZERO, 0.475), 0.03, solid(0x8892A6, 0.6));
}

/// A disc on the screen: its centre, two of its radii, and half its height.
struct View {
    centre: Vec2,
    across: Vec2,
    along: Vec2,
    up: Vec2,
}

impl View {
    fn of(camera: &Camera, at: Vec3, disc: &Disc) -> Self {
        let centre = at + Vec3::Z * (HALF_HEIGHT + disc.lift);
        let (sin, cos) = (PI * disc.unturned).sin_cos();
        let heading = disc.heading.extend(0.0);
        let seen =
            |axis: Vec3| (camera.project(centre + axis) - camera.project(centre - axis)) / 2.0;
        Self {
            centre: camera.project(centre),
            across: seen((heading * cos + Vec3::Z * sin) * RADIUS),
            along: seen(disc.heading.perp().extend(0.0) * RADIUS),
            up: seen((Vec3::Z * cos - heading * sin) * HALF_HEIGHT),
        }
    }
}

fn shadow(at: Vec3, disc: &Disc) -> (Vec3, f32) {
    (at + vec3(0.065, 0.09, 0.0) * (1.0 + 2.0 * disc.lift), RADIUS + 0.095)
}

fn paint_shadow(canvas: &mut Canvas, camera: &Camera, at: Vec3, disc: &Disc) {
    let (centre, radius) = shadow(at, disc);
    let seen = |axis: Vec3| {
        (camera.project(centre + axis * radius) - camera.project(centre - axis * radius)) / 2.0
    };
    let outer = canvas.transform;
    canvas.transform *= Affine2::from_cols(seen(Vec3::X), seen(Vec3::Y), camera.project(centre));
    let dark = 0.6 / (1.0 + 2.0 * disc.lift);
    let fade = [(0.68 / (1.0 + disc.lift), 0x02140C, dark), (1.0, 0x02140C, 0.0)];
    let mut shape = Shape::circle(Vec2::ZERO, 1.0);
    if disc.lift == 0.0 && disc.unturned == 0.0 {
        shape = shape.without(&Shape::circle(vec2(-0.13, -0.18), 0.7));
    }
    canvas.fill_hard(&shape, radial(Vec2::ZERO, Vec2::ONE, &fade));
    canvas.transform = outer;
}

/// A side's highlight, body and shade.
fn tones(seat: Seat) -> [u32; 3] {
    if seat == BLACK { [0x646875, 0x23252C, 0x0C0D11] } else { [0xFFFFFF, 0xF0EEE8, 0xC4C1B8] }
}

fn paint_disc(canvas: &mut Canvas, view: &View, seat: Seat) {
    let View { centre, across, mut along, mut up } = *view;
    let mut seen_side = seat;
    if across.perp_dot(along) < 0.0 {
        (along, up, seen_side) = (-along, -up, seat.other());
    }
    let rim: Vec<Vec2> = arc(0.0, 1.0, 49).map(|p| centre + across * p.x + along * p.y).collect();
    let size = (across * across + along * along).map(f32::sqrt);
    let is_small = canvas.in_pixels(size.max_element()) < SMALL;

    // Gradients are slow, so each layer leaves out the middle, which the next one covers.
    let middle =
        |at: Vec2| Shape::polygon(rim.iter().step_by(3).map(|&p| at + centre.lerp(p, 0.94)));
    for (side, from, to) in [(seen_side.other(), -up, Vec2::ZERO), (seen_side, -up * 0.2, up)] {
        let [_, body, shade] = tones(side).map(|tone| mix(tone, 0, 0.14));
        let light = [(0.0, shade, 1.0), (0.3, body, 1.0), (1.0, mix(shade, 0, 0.3), 1.0)];
        let left_to_right = linear(centre - size * Vec2::X, centre + size * Vec2::X, &light);
        let ink = if is_small { solid(shade, 1.0) } else { left_to_right };
        canvas.fill(&swept(&rim, from, to).without(&middle(to)), ink);
    }

    let [highlight, body, shade] = tones(seen_side);
    let gloss = [(0.0, highlight, 1.0), (0.5, body, 1.0), (1.0, shade, 1.0)];
    let face = Shape::polygon(rim.iter().map(|&point| point + up));
    canvas.fill(&face, radial(centre + up - size * vec2(0.32, 0.42), size * 1.55, &gloss));
    if is_small {
        return;
    }

    let bevel = Shape::polygon(rim.iter().map(|&point| centre + up + (point - centre) * 0.965));
    let catch = [(0.0, 0xFFFFFF, if seen_side == BLACK { 0.3 } else { 0.9 }), (1.0, 0xFFFFFF, 0.0)];
    let width = size.max_element() * 0.04;
    let top = centre + up;
    canvas.stroke(&bevel, width, linear(top - size * 0.7, top + size * 0.14, &catch));
}

/// The area that a clockwise outline covers as it moves from one offset to another.
fn swept(outline: &[Vec2], from: Vec2, to: Vec2) -> Shape {
    Shape::polygon(outline.windows(2).flat_map(|edge| {
        let offset = if (edge[1] - edge[0]).perp_dot(to - from) < 0.0 { to } else { from };
        [edge[0] + offset, edge[1] + offset]
    }))
}
