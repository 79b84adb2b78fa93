//! Paints what stands on one square: a disc in any pose, and the marks around it.

use std::f32::consts::PI;

use glam::{Affine2, Vec2, Vec3, vec2, vec3};

use super::board_art::LINE;
use super::camera::{Camera, bounds};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, darken, linear, opaque, radial, stop};
use crate::app::paint::shape::{Shape, arc};
use roundel_core::games::duel::Seat;
use roundel_core::games::reversi::BLACK;

// A disc's size, in squares.
const RADIUS: f32 = 0.405;
const HALF_HEIGHT: f32 = 0.075;
const SHADOW_RADIUS: f32 = RADIUS + 0.095;
/// Below this radius in pixels, a disc's edge is too thin to show a gradient or a bevel.
const LEAST_DETAILED_RADIUS: f32 = 13.0;

const SHADOW: u32 = 0x02140C;

// The colours of the marks.
const MOVE_DOT: u32 = 0xE9FFF4;
pub const AMBER: u32 = 0xFFB547;
pub const RED: u32 = 0xFF6B60;
pub const BLUE: u32 = 0x5CC8FF;
/// A blue that shows on a white disc.
pub const DEEP_BLUE: u32 = 0x1673E6;

/// A disc, lying still or in mid-air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    /// The side that is up when it lies still.
    pub seat: Seat,
    /// How far it is off the felt, in squares.
    pub lift: f32,
    /// How much of its flip is still to come, from 1 at the start to 0 when it lies still.
    pub flip_left: f32,
    /// The direction on the board in which it flips, as a unit vector.
    pub flip_direction: Vec2,
}

impl Disc {
    pub fn resting(seat: Seat) -> Self {
        Self { seat, lift: 0.0, flip_left: 0.0, flip_direction: Vec2::X }
    }
}

/// All that is painted on one square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piece {
    pub disc: Option<Disc>,
    /// A dot marks a legal move on an empty square, and the last move on a disc.
    pub dot: bool,
    /// The colour of a ring around the square.
    pub ring: Option<u32>,
}

/// The top left and bottom right corners of a box around all that [`paint`] touches.
pub fn extent(camera: &Camera, at: Vec3, piece: &Piece) -> (Vec2, Vec2) {
    let mark_radius = if piece.ring.is_some() { 0.55 } else { 0.14 };
    let mut points: Vec<Vec2> = level_circle(camera, at, mark_radius, 17).collect();

    if let Some(disc) = piece.disc {
        points.extend(level_circle(camera, shadow_centre(at, &disc), SHADOW_RADIUS, 17));

        let seen = ProjectedDisc::new(camera, at, &disc);
        let reach = seen.half_size() + seen.up.abs();
        points.extend([seen.centre - reach, seen.centre + reach]);
    }

    let (low, high) = bounds(points);
    let margin = 2.0;
    (low - margin, high + margin)
}

/// Paints a piece on the square whose middle is `at`.
pub fn paint(canvas: &mut Canvas, camera: &Camera, at: Vec3, piece: &Piece) {
    let circle = |centre, radius| Shape::polygon(level_circle(camera, centre, radius, 41));

    if let Some(disc) = piece.disc {
        paint_shadow(canvas, camera, at, &disc);
        paint_disc(canvas, ProjectedDisc::new(camera, at, &disc));
        if piece.dot && disc.lift == 0.0 {
            let top = at + Vec3::Z * 2.0 * HALF_HEIGHT;
            canvas.fill(&circle(top, 0.165), opaque(LINE));
            canvas.fill(&circle(top, 0.135), opaque(AMBER));
        }
    } else if piece.dot {
        canvas.fill(&circle(at, 0.085), opaque(MOVE_DOT));
    }

    if let Some(rgb) = piece.ring {
        let height = if piece.disc.is_some() { HALF_HEIGHT } else { 0.0 };
        let ring = circle(at + Vec3::Z * height, 0.38);
        canvas.stroke(&ring, camera.scale * 0.11, opaque(LINE));
        canvas.stroke(&ring, camera.scale * 0.065, opaque(rgb));
    }
}

/// Paints a disc seen from above, one unit wide, around the origin.
pub fn paint_lone(canvas: &mut Canvas, seat: Seat) {
    let disc = ProjectedDisc {
        seat,
        centre: Vec2::ZERO,
        across: vec2(0.47, 0.0),
        along: vec2(0.0, 0.45),
        up: vec2(0.0, -0.025),
    };
    paint_disc(canvas, disc);
    canvas.stroke(&Shape::circle(Vec2::ZERO, 0.475), 0.03, opaque(0x78839A));
}

/// `count` pixels around a circle that is parallel to the board.
fn level_circle(
    camera: &Camera,
    centre: Vec3,
    radius: f32,
    count: usize,
) -> impl Iterator<Item = Vec2> {
    arc(0.0, 1.0, count).map(move |ray| camera.project(centre + (ray * radius).extend(0.0)))
}

/// How a short vector from `centre` looks on the screen.
fn project_axis(camera: &Camera, centre: Vec3, axis: Vec3) -> Vec2 {
    (camera.project(centre + axis) - camera.project(centre - axis)) / 2.0
}

/// The shadow falls toward the player's right, and further as the disc rises.
fn shadow_centre(at: Vec3, disc: &Disc) -> Vec3 {
    at + vec3(0.065, 0.09, 0.0) * (1.0 + 2.0 * disc.lift)
}

fn paint_shadow(canvas: &mut Canvas, camera: &Camera, at: Vec3, disc: &Disc) {
    // The shadow is painted as a unit circle, which this transform lays on the felt.
    let centre = shadow_centre(at, disc);
    let onto_felt = Affine2::from_cols(
        project_axis(camera, centre, Vec3::X * SHADOW_RADIUS),
        project_axis(camera, centre, Vec3::Y * SHADOW_RADIUS),
        camera.project(centre),
    );

    let mut shape = Shape::circle(Vec2::ZERO, 1.0);
    if disc.lift == 0.0 && disc.flip_left == 0.0 {
        // A disc that lies still hides the middle.
        shape = shape.without(&Shape::circle(vec2(-0.13, -0.18), 0.7));
    }

    // A higher disc casts a fainter and softer shadow.
    let opacity = 0.6 / (1.0 + 2.0 * disc.lift);
    let fade_starts = 0.68 / (1.0 + disc.lift);
    let fade =
        [stop(fade_starts, SHADOW).with_opacity(opacity), stop(1.0, SHADOW).with_opacity(0.0)];

    let saved = canvas.transform;
    canvas.transform *= onto_felt;
    canvas.fill_hard(&shape, radial(Vec2::ZERO, Vec2::ONE, &fade));
    canvas.transform = saved;
}

/// A disc as it is seen on the screen.
#[derive(Clone, Copy)]
struct ProjectedDisc {
    /// The side that `up` points to.
    seat: Seat,
    centre: Vec2,
    /// The radius that swings as the disc flips.
    across: Vec2,
    /// The radius that the disc flips around.
    along: Vec2,
    /// From the centre to the middle of one face.
    up: Vec2,
}

impl ProjectedDisc {
    fn new(camera: &Camera, at: Vec3, disc: &Disc) -> Self {
        let centre = at + Vec3::Z * (HALF_HEIGHT + disc.lift);
        let (sin, cos) = (PI * disc.flip_left).sin_cos();
        let direction = disc.flip_direction.extend(0.0);
        Self {
            seat: disc.seat,
            centre: camera.project(centre),
            across: project_axis(camera, centre, (direction * cos + Vec3::Z * sin) * RADIUS),
            along: project_axis(camera, centre, disc.flip_direction.perp().extend(0.0) * RADIUS),
            up: project_axis(camera, centre, (Vec3::Z * cos - direction * sin) * HALF_HEIGHT),
        }
    }

    /// The same disc, described so that `up` points to the face that can be seen.
    fn facing_camera(self) -> Self {
        if self.across.perp_dot(self.along) < 0.0 {
            Self { seat: self.seat.other(), along: -self.along, up: -self.up, ..self }
        } else {
            self
        }
    }

    /// Half the width and half the height of a face.
    fn half_size(&self) -> Vec2 {
        (self.across * self.across + self.along * self.along).map(f32::sqrt)
    }

    /// Points around the disc, midway between its faces.
    fn rim(&self) -> Vec<Vec2> {
        arc(0.0, 1.0, 49)
            .map(|ray| self.centre + self.across * ray.x + self.along * ray.y)
            .collect()
    }
}

/// The colours of one side of a disc.
struct Tones {
    highlight: u32,
    body: u32,
    shade: u32,
    /// The opacity of the light that the bevel catches.
    glint: f32,
}

impl Tones {
    fn of(seat: Seat) -> Self {
        if seat == BLACK {
            Self { highlight: 0x4C505C, body: 0x14161B, shade: 0x0C0D11, glint: 0.3 }
        } else {
            Self { highlight: 0xFFFFFF, body: 0xF6F4EF, shade: 0xCFCCC3, glint: 0.9 }
        }
    }
}

fn paint_disc(canvas: &mut Canvas, disc: ProjectedDisc) {
    let disc = disc.facing_camera();
    let rim = disc.rim();
    let is_small = canvas.in_pixels(disc.half_size().max_element()) < LEAST_DETAILED_RADIUS;

    paint_edge(canvas, &disc, &rim, is_small);
    paint_face(canvas, &disc, &rim);
    if !is_small {
        paint_bevel(canvas, &disc, &rim);
    }
}

/// Paints the edge as two bands: the hidden side's colour, and then the visible side's.
fn paint_edge(canvas: &mut Canvas, disc: &ProjectedDisc, rim: &[Vec2], is_small: bool) {
    let ProjectedDisc { seat, centre, up, .. } = *disc;
    let half_width = disc.half_size() * Vec2::X;

    let mut paint_band = |side: Seat, from: Vec2, to: Vec2| {
        let tones = Tones::of(side);
        let body = darken(tones.body, 0.14);
        let shade = darken(tones.shade, 0.14);
        let ink = if is_small {
            opaque(shade)
        } else {
            let light = [stop(0.0, shade), stop(0.3, body), stop(1.0, darken(shade, 0.3))];
            linear(centre - half_width, centre + half_width, &light)
        };

        // Gradients are slow, so each band leaves out the middle, which the next layer covers.
        let middle = rim.iter().step_by(3).map(|&point| to + centre.lerp(point, 0.94));
        canvas.fill(&swept(rim, from, to).without(&Shape::polygon(middle)), ink);
    };
    paint_band(seat.other(), -up, Vec2::ZERO);
    paint_band(seat, -up * 0.2, up);
}

fn paint_face(canvas: &mut Canvas, disc: &ProjectedDisc, rim: &[Vec2]) {
    let face = Shape::polygon(rim.iter().map(|&point| point + disc.up));

    let tones = Tones::of(disc.seat);
    let gloss = [stop(0.0, tones.highlight), stop(0.5, tones.body), stop(1.0, tones.shade)];
    let half_size = disc.half_size();
    let brightest = disc.centre + disc.up - half_size * vec2(0.32, 0.42);
    canvas.fill(&face, radial(brightest, half_size * 1.55, &gloss));
}

/// Paints the light that the face's rounded border catches at the top left.
fn paint_bevel(canvas: &mut Canvas, disc: &ProjectedDisc, rim: &[Vec2]) {
    let top = disc.centre + disc.up;
    let bevel = Shape::polygon(rim.iter().map(|&point| top + (point - disc.centre) * 0.965));

    let glint = Tones::of(disc.seat).glint;
    let fade = [stop(0.0, WHITE).with_opacity(glint), stop(1.0, WHITE).with_opacity(0.0)];
    let half_size = disc.half_size();
    let light = linear(top - half_size * 0.7, top + half_size * 0.14, &fade);
    canvas.stroke(&bevel, half_size.max_element() * 0.04, light);
}

/// The area that a clockwise outline covers as it moves from one offset to another.
fn swept(outline: &[Vec2], from: Vec2, to: Vec2) -> Shape {
    Shape::polygon(outline.windows(2).flat_map(|edge| {
        let is_leading = (edge[1] - edge[0]).perp_dot(to - from) < 0.0;
        let offset = if is_leading { to } else { from };
        [edge[0] + offset, edge[1] + offset]
    }))
}
