//! Paints what tells the special kinds of target apart. Each is one unit wide, around the origin.

use glam::{Vec2, vec2};

use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, linear, opaque, radial, stop, translucent};
use crate::app::paint::shape::{BOTH_SIDES, Shape, arc, star};

pub const INK: u32 = 0x0B0D1F;
pub const SHIELD_BLUE: u32 = 0xC9F5FF;
const YELLOW: u32 = 0xFFD84D;
const PINK: u32 = 0xFF7FB0;

/// Gives shapes a light rim outside a dark one, which shows against any sky.
pub fn outline(canvas: &mut Canvas, shapes: &[&Shape]) {
    stroke_all(canvas, shapes, 0.1, WHITE);
    stroke_all(canvas, shapes, 0.06, INK);
}

fn stroke_all(canvas: &mut Canvas, shapes: &[&Shape], width: f32, rgb: u32) {
    for shape in shapes {
        canvas.stroke(shape, width, opaque(rgb));
    }
}

/// Paints a bubble around a saucer.
pub fn shield(canvas: &mut Canvas) {
    let bubble = Shape::ellipse(Vec2::ZERO, vec2(0.6, 0.5));
    canvas.fill(&bubble, translucent(0x9BE8FF, 0.28));
    canvas.stroke(&bubble, 0.095, opaque(INK));
    canvas.stroke(&bubble, 0.045, opaque(SHIELD_BLUE));

    let glint = Shape::line(arc(0.56, 0.68, 8).map(|ray| ray * vec2(0.5, 0.41)));
    canvas.stroke(&glint, 0.04, translucent(WHITE, 0.9));
}

pub fn bomb(canvas: &mut Canvas) {
    let spikes = Shape::polygon(star(10, 0.0, 0.5, 0.36));
    outline(canvas, &[&spikes]);
    canvas.fill(&spikes, opaque(0xFF7A2E));

    let ball = Shape::circle(Vec2::ZERO, 0.3);
    let gloss = [stop(0.0, 0x6A7090), stop(1.0, INK)];
    canvas.fill(&ball, radial(Vec2::splat(-0.1), Vec2::splat(0.35), &gloss));

    let bolt =
        [(0.06, -0.21), (-0.11, 0.04), (-0.01, 0.04), (-0.06, 0.21), (0.11, -0.05), (0.01, -0.05)];
    canvas.fill(&Shape::polygon(bolt), opaque(YELLOW));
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

pub fn balloon(canvas: &mut Canvas) {
    let string = (0..=8).map(|step| vec2(0.035 * (step as f32).sin(), 0.22 + 0.042 * step as f32));
    canvas.stroke(&Shape::line(string), 0.018, opaque(WHITE));

    let centre = vec2(0.0, -0.14);
    let skin = Shape::ellipse(centre, vec2(0.31, 0.36));
    let sheen = [stop(0.0, 0xFFD1E3), stop(1.0, PINK)];
    outline(canvas, &[&skin]);
    canvas.fill(&skin, linear(vec2(-0.2, -0.45), vec2(0.2, 0.2), &sheen));

    let knot = Shape::polygon([(0.0, 0.19), (0.06, 0.29), (-0.06, 0.29)]);
    canvas.fill(&knot, opaque(PINK));

    for side in BOTH_SIDES {
        let eye = Shape::ellipse(centre + vec2(0.1 * side, -0.05), vec2(0.03, 0.045));
        canvas.fill(&eye, opaque(INK));
    }
    let smile = Shape::line(arc(0.08, 0.42, 10).map(|ray| centre + ray * 0.15));
    canvas.stroke(&smile, 0.03, opaque(INK));
}

/// Paints the mothership, with a lamp for each hit that it can still take.
pub fn mothership(canvas: &mut Canvas, hits_left: u32) {
    let hull = Shape::ellipse(vec2(0.0, 0.03), vec2(0.5, 0.15));
    let tower = Shape::polygon([
        (-0.25, -0.05),
        (-0.16, -0.24),
        (-0.05, -0.27),
        (0.0, -0.38),
        (0.05, -0.27),
        (0.16, -0.24),
        (0.25, -0.05),
    ]);
    let keel = Shape::polygon([(-0.3, 0.1), (-0.17, 0.27), (0.17, 0.27), (0.3, 0.1)]);
    let beam = Shape::ellipse(vec2(0.0, 0.25), vec2(0.13, 0.035));
    let window = Shape::ellipse(vec2(0.0, -0.15), vec2(0.11, 0.05));

    // It is drawn much larger than a saucer, so its outline is thinner in proportion.
    stroke_all(canvas, &[&hull, &tower, &keel], 0.05, WHITE);
    stroke_all(canvas, &[&hull, &tower, &keel], 0.026, INK);

    let steel = |top, bottom| {
        linear(vec2(0.0, top), vec2(0.0, bottom), &[stop(0.0, 0xB9C2DC), stop(1.0, 0x3C4266)])
    };
    canvas.fill(&keel, opaque(0x2A2E4D));
    canvas.fill(&beam, opaque(0x8BF2A0));
    canvas.fill(&hull, steel(-0.12, 0.18));
    canvas.fill(&tower, steel(-0.38, 0.0));
    canvas.fill(&window, opaque(0xF0564A));

    // The row of lamps is centred, and curves with the hull.
    for lamp in 0..hits_left {
        let x = 0.058 * (lamp as f32 - (hits_left - 1) as f32 / 2.0);
        let y = 0.09 - 0.4 * x * x;
        canvas.fill(&Shape::circle(vec2(x, y), 0.021), opaque(YELLOW));
    }
}
