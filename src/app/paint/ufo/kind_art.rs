//! Paints what tells the special kinds of target apart. Each is one unit wide, around the origin.

use glam::{Vec2, vec2};

use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, linear, opaque, radial, stop, translucent};
use crate::app::paint::shape::{BOTH_SIDES, CORNERS, Shape, arc, star};

pub const INK: u32 = 0x0B0D1F;
pub const SHIELD_BLUE: u32 = 0xC9F5FF;
pub const YELLOW: u32 = 0xFFD84D;
const RED: u32 = 0xE5322D;
const TEAL: u32 = 0x2FA7B5;
/// The half-axes of a bubble or a barrier. With its outline, it just fills the hit area.
const BUBBLE: Vec2 = vec2(0.462, 0.342);

/// Gives shapes a light rim outside a dark one, which shows against any sky.
pub fn outline(canvas: &mut Canvas, shapes: &[&Shape]) {
    stroke_all(canvas, shapes, 0.1, WHITE);
    stroke_all(canvas, shapes, 0.06, INK);
}

pub fn stroke_all(canvas: &mut Canvas, shapes: &[&Shape], width: f32, rgb: u32) {
    for shape in shapes {
        canvas.stroke(shape, width, opaque(rgb));
    }
}

/// Paints a bubble around a saucer.
pub fn shield(canvas: &mut Canvas) {
    let bubble = Shape::ellipse(Vec2::ZERO, BUBBLE);
    canvas.fill(&bubble, translucent(0x9BE8FF, 0.28));
    canvas.stroke(&bubble, 0.09, opaque(INK));
    canvas.stroke(&bubble, 0.04, opaque(SHIELD_BLUE));

    let glint = Shape::line(arc(0.56, 0.68, 8).map(|ray| ray * BUBBLE * 0.84));
    canvas.stroke(&glint, 0.035, translucent(WHITE, 0.9));
}

/// Paints the bars of a shield that stops every shot.
pub fn barrier(canvas: &mut Canvas) {
    let field = Shape::ellipse(Vec2::ZERO, BUBBLE);
    canvas.fill(&field, translucent(0x2A0B14, 0.6));

    for across in [-0.66_f32, -0.22, 0.22, 0.66] {
        let end = BUBBLE * vec2(across, (1.0 - across * across).sqrt());
        canvas.stroke(&Shape::line([end, end * vec2(1.0, -1.0)]), 0.03, opaque(0xFF6A5C));
    }
    canvas.stroke(&field, 0.05, opaque(INK));
    canvas.stroke(&field, 0.03, opaque(0xFF6A5C));
}

/// Paints fire that streams from a saucer toward `behind`.
pub fn trail(canvas: &mut Canvas, behind: Vec2) {
    for (length, half_width, rgb) in [(1.35, 0.3, 0xFF6A2E), (0.85, 0.19, 0xFFE08A)] {
        let tip = behind * length;
        let across = behind.perp() * half_width;
        let fade = [stop(0.0, rgb).with_opacity(0.9), stop(1.0, rgb).with_opacity(0.1)];
        canvas.fill(&Shape::polygon([across, tip, -across]), linear(Vec2::ZERO, tip, &fade));
    }
}

/// Paints a golden star with a bull's-eye on it, which asks to be hit.
pub fn bomb(canvas: &mut Canvas) {
    let rays = Shape::polygon(star(8, 0.0, 0.46, 0.31).map(|corner| corner * vec2(1.0, 0.86)));
    let gold = [stop(0.0, 0xFFF3B0), stop(1.0, 0xFFAE2E)];
    outline(canvas, &[&rays]);
    canvas.fill(&rays, radial(Vec2::ZERO, Vec2::splat(0.45), &gold));

    for (radius, rgb) in [(0.22, 0xF2711C), (0.15, WHITE), (0.08, 0xF2711C)] {
        canvas.fill(&Shape::circle(Vec2::ZERO, radius), opaque(rgb));
    }
}

/// Paints a clock's face over a saucer's dome.
pub fn clock(canvas: &mut Canvas) {
    let centre = vec2(0.0, -0.14);
    let face = Shape::circle(centre, 0.27);
    outline(canvas, &[&face]);
    canvas.fill(&face, opaque(WHITE));

    for ray in arc(0.0, 0.75, 4) {
        let tick = Shape::line([centre + ray * 0.2, centre + ray * 0.25]);
        canvas.stroke(&tick, 0.03, opaque(INK));
    }

    let hands = Shape::line([centre + vec2(0.0, -0.17), centre, centre + vec2(0.11, 0.06)]);
    canvas.stroke(&hands, 0.045, opaque(INK));
}

/// Paints a hot-air balloon with two passengers.
pub fn balloon(canvas: &mut Canvas) {
    let centre = vec2(0.0, -0.16);
    let crown = arc(0.39, 1.11, 24).map(|ray| centre + ray * 0.34);
    let envelope = Shape::polygon(crown.chain([vec2(0.08, 0.24), vec2(-0.08, 0.24)]));
    outline(canvas, &[&envelope]);
    canvas.fill(&envelope, opaque(TEAL));
    canvas.fill(&Shape::ellipse(centre + vec2(0.0, 0.03), vec2(0.17, 0.36)), opaque(0xDFF6F5));

    for side in BOTH_SIDES {
        let rope = Shape::line([vec2(0.08 * side, 0.24), vec2(0.12 * side, 0.42)]);
        canvas.stroke(&rope, 0.018, opaque(WHITE));
        canvas.fill(&Shape::circle(vec2(0.05 * side, 0.38), 0.042), opaque(0xFFD2A8));
    }
    let basket = Shape::polygon([(-0.13, 0.41), (0.13, 0.41), (0.1, 0.53), (-0.1, 0.53)]);
    canvas.stroke(&basket, 0.03, opaque(INK));
    canvas.fill(&basket, opaque(0xC98B4B));

    no_entry_sign(canvas, centre, 0.19);
}

pub fn airship(canvas: &mut Canvas) {
    let centre = vec2(0.03, -0.05);
    let envelope = Shape::ellipse(centre, vec2(0.46, 0.22));
    let fins = Shape::polygon([
        (-0.5, -0.27),
        (-0.22, -0.12),
        (-0.22, 0.02),
        (-0.5, 0.17),
        (-0.43, -0.05),
    ]);
    let cabin = Shape::polygon([(-0.16, 0.12), (0.22, 0.12), (0.17, 0.29), (-0.12, 0.29)]);
    stroke_all(canvas, &[&envelope, &fins, &cabin], 0.07, WHITE);
    stroke_all(canvas, &[&envelope, &fins, &cabin], 0.04, INK);

    canvas.fill(&fins, opaque(TEAL));
    canvas.fill(&cabin, opaque(0xC98B4B));
    for x in [-0.06, 0.03, 0.12] {
        canvas.fill(&Shape::circle(vec2(x, 0.225), 0.028), opaque(0xFFF3D0));
    }

    let sheen = [stop(0.0, 0xDFF6F5), stop(1.0, TEAL)];
    canvas.fill(&envelope, linear(vec2(0.0, -0.25), vec2(0.0, 0.17), &sheen));
    no_entry_sign(canvas, centre, 0.14);
}

/// A red disc with a white bar. A sight that is struck through would look like a target.
fn no_entry_sign(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let disc = Shape::circle(centre, radius);
    canvas.stroke(&disc, 0.24 * radius, opaque(WHITE));
    canvas.fill(&disc, opaque(RED));

    let bar = CORNERS.map(|corner| centre + corner * vec2(0.7, 0.19) * radius);
    canvas.fill(&Shape::polygon(bar), opaque(WHITE));
}
