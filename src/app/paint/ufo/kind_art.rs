//! Paints what tells the special kinds of target apart. Each is one unit wide, around the origin.

use glam::{Vec2, vec2};

use crate::app::paint::canvas::{Canvas, Shape, arc, linear, radial, solid};

pub const INK: u32 = 0x0B0D1F;
const PAPER: u32 = 0xFFFFFF;

/// A light rim outside a dark one shows against any sky.
pub fn outline(canvas: &mut Canvas, shapes: &[&Shape]) {
    for (width, rgb) in [(0.1, PAPER), (0.06, INK)] {
        shapes.iter().for_each(|shape| canvas.stroke(shape, width, solid(rgb, 1.0)));
    }
}

pub fn shield(canvas: &mut Canvas) {
    let bubble = Shape::ellipse(Vec2::ZERO, vec2(0.6, 0.5));
    canvas.fill(&bubble, solid(0x9BE8FF, 0.28));
    canvas.stroke(&bubble, 0.095, solid(INK, 1.0));
    canvas.stroke(&bubble, 0.045, solid(0xC9F5FF, 1.0));
    canvas.stroke(
        &Shape::line(arc(0.56, 0.68, 8).map(|it| it * vec2(0.5, 0.41))),
        0.04,
        solid(PAPER, 0.9),
    );
}

pub fn bomb(canvas: &mut Canvas) {
    let spikes = arc(0.0, 1.0, 21).zip([0.5, 0.36].into_iter().cycle());
    let star = Shape::polygon(spikes.map(|(ray, reach)| ray * reach));
    outline(canvas, &[&star]);
    canvas.fill(&star, solid(0xFF7A2E, 1.0));
    let gloss = [(0.0, 0x6A7090, 1.0), (1.0, INK, 1.0)];
    canvas.fill(
        &Shape::circle(Vec2::ZERO, 0.3),
        radial(Vec2::splat(-0.1), Vec2::splat(0.35), &gloss),
    );
    let bolt =
        [(0.06, -0.21), (-0.11, 0.04), (-0.01, 0.04), (-0.06, 0.21), (0.11, -0.05), (0.01, -0.05)];
    canvas.fill(&Shape::polygon(bolt.map(Vec2::from)), solid(0xFFD84D, 1.0));
}

/// It takes the place of a saucer's dome.
pub fn clock(canvas: &mut Canvas) {
    let centre = vec2(0.0, -0.14);
    let face = Shape::circle(centre, 0.27);
    outline(canvas, &[&face]);
    canvas.fill(&face, solid(PAPER, 1.0));
    for ray in arc(0.0, 0.75, 4) {
        canvas.stroke(
            &Shape::line([centre + ray * 0.2, centre + ray * 0.25]),
            0.03,
            solid(INK, 1.0),
        );
    }
    canvas.stroke(
        &Shape::line([vec2(0.0, -0.17), Vec2::ZERO, vec2(0.11, 0.06)].map(|it| centre + it)),
        0.045,
        solid(INK, 1.0),
    );
}

pub fn balloon(canvas: &mut Canvas) {
    let (skin, centre) = (Shape::ellipse(vec2(0.0, -0.14), vec2(0.31, 0.36)), vec2(0.0, -0.14));
    let string = (0..=8).map(|step| vec2(0.035 * (step as f32).sin(), 0.22 + 0.042 * step as f32));
    canvas.stroke(&Shape::line(string), 0.018, solid(PAPER, 1.0));
    outline(canvas, &[&skin]);
    canvas.fill(
        &skin,
        linear(vec2(-0.2, -0.45), vec2(0.2, 0.2), &[(0.0, 0xFFD1E3, 1.0), (1.0, 0xFF7FB0, 1.0)]),
    );
    canvas.fill(
        &Shape::polygon([(0.0, 0.19), (0.06, 0.29), (-0.06, 0.29)].map(Vec2::from)),
        solid(0xFF7FB0, 1.0),
    );
    for side in [-1.0, 1.0] {
        canvas.fill(
            &Shape::ellipse(centre + vec2(0.1 * side, -0.05), vec2(0.03, 0.045)),
            solid(INK, 1.0),
        );
    }
    canvas.stroke(
        &Shape::line(arc(0.08, 0.42, 10).map(|it| centre + it * 0.15)),
        0.03,
        solid(INK, 1.0),
    );
}

/// It has a lamp lit for each hit that it can still take.
pub fn mothership(canvas: &mut Canvas, hits_left: u32) {
    let hull = Shape::ellipse(vec2(0.0, 0.03), vec2(0.5, 0.15));
    let tower = Shape::polygon(
        [
            (-0.25, -0.05),
            (-0.16, -0.24),
            (-0.05, -0.27),
            (0.0, -0.38),
            (0.05, -0.27),
            (0.16, -0.24),
            (0.25, -0.05),
        ]
        .map(Vec2::from),
    );
    let keel =
        Shape::polygon([(-0.3, 0.1), (-0.17, 0.27), (0.17, 0.27), (0.3, 0.1)].map(Vec2::from));
    for (width, rgb) in [(0.05, PAPER), (0.026, INK)] {
        [&hull, &tower, &keel]
            .iter()
            .for_each(|shape| canvas.stroke(shape, width, solid(rgb, 1.0)));
    }
    let steel = |top, bottom| {
        linear(vec2(0.0, top), vec2(0.0, bottom), &[(0.0, 0xB9C2DC, 1.0), (1.0, 0x3C4266, 1.0)])
    };
    canvas.fill(&keel, solid(0x2A2E4D, 1.0));
    canvas.fill(&Shape::ellipse(vec2(0.0, 0.25), vec2(0.13, 0.035)), solid(0x8BF2A0, 1.0));
    canvas.fill(&hull, steel(-0.12, 0.18));
    canvas.fill(&tower, steel(-0.38, 0.0));
    canvas.fill(&Shape::ellipse(vec2(0.0, -0.15), vec2(0.11, 0.05)), solid(0xF0564A, 1.0));
    for lamp in 0..hits_left {
        let across = 0.058 * (lamp as f32 - (hits_left - 1) as f32 / 2.0);
        canvas.fill(
            &Shape::circle(vec2(across, 0.09 - 0.4 * across * across), 0.021),
            solid(0xFFD84D, 1.0),
        );
    }
}
