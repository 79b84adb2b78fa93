//! Paints a plain saucer, one unit wide, around the origin. Each colour has its own outline and
//! markings, so none depends on colour alone.

use glam::{Vec2, vec2};

use super::kind_art::outline;
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, lighten, linear, mix, opaque, radial, stop, translucent};
use crate::app::paint::shape::{BOTH_SIDES, CORNERS, Shape, arc};
use roundel_core::games::ufo::Colour;

/// The middle of the dome's foot.
const DOME_BASE: Vec2 = vec2(0.0, -0.055);
const LAMP: u32 = 0xFFF9E3;

pub fn hue(colour: Colour) -> u32 {
    match colour {
        Colour::Red => 0xF0564A,
        Colour::Green => 0x3CCB7F,
        Colour::Blue => 0x4C9AFF,
        Colour::Yellow => 0xFFD84D,
        Colour::Purple => 0xC084FC,
    }
}

pub fn paint(canvas: &mut Canvas, colour: Colour) {
    let hue = hue(colour);
    let light = lighten(hue, 0.45);
    let dark = mix(hue, 0x14102E, 0.55);

    let belly = Shape::ellipse(vec2(0.0, 0.12), vec2(0.29, 0.115));
    let lower_hull = hull(colour, 0.055);
    let upper_hull = hull(colour, 0.02);
    let dome = dome(colour);
    outline(canvas, &[&belly, &lower_hull, &upper_hull, &dome]);

    let beam = Shape::ellipse(vec2(0.0, 0.2), vec2(0.12, 0.035));
    canvas.fill(&belly, opaque(dark));
    canvas.fill(&beam, translucent(light, 0.95));

    let sheen = [stop(0.0, light), stop(0.4, hue), stop(1.0, hue)];
    canvas.fill(&lower_hull, opaque(mix(hue, dark, 0.6)));
    canvas.fill(&upper_hull, linear(vec2(0.0, -0.13), vec2(0.0, 0.17), &sheen));

    match colour {
        Colour::Red => paint_lamps(canvas),
        Colour::Green => paint_stripe_and_antennae(canvas, light),
        Colour::Blue => paint_windows_and_fins(canvas, light),
        Colour::Yellow => paint_ribs_and_halo(canvas, light, dark),
        Colour::Purple => paint_gem(canvas),
    }

    let collar = Shape::ellipse(DOME_BASE, vec2(0.24, 0.075));
    let glass = [stop(0.0, WHITE), stop(0.45, 0xD3EEF7), stop(1.0, 0x7FB2D4)];
    canvas.fill(&collar, translucent(dark, 0.55));
    canvas.fill(&dome, radial(vec2(-0.06, -0.2), Vec2::splat(0.3), &glass));
}

/// The hull's outline, `drop` below the origin. Purple's is angular.
fn hull(colour: Colour, drop: f32) -> Shape {
    if colour == Colour::Purple {
        let corners =
            [(-0.53, 0.0), (-0.24, -0.13), (0.24, -0.13), (0.53, 0.0), (0.22, 0.14), (-0.22, 0.14)];
        Shape::polygon(corners.map(|(x, y)| vec2(x, y + drop)))
    } else {
        Shape::ellipse(vec2(0.0, drop), vec2(0.5, 0.15))
    }
}

/// The dome's outline. Purple's is a cone.
fn dome(colour: Colour) -> Shape {
    let foot = arc(0.0, 0.5, 12).map(|ray| DOME_BASE + ray * vec2(0.21, 0.055));
    if colour == Colour::Purple {
        let apex = vec2(0.0, -0.42);
        Shape::polygon(foot.chain([apex]))
    } else {
        let roof = arc(0.5, 1.0, 24).map(|ray| DOME_BASE + ray * vec2(0.21, 0.235));
        Shape::polygon(foot.chain(roof))
    }
}

/// `count` points spread around the front of the hull.
fn along_front(count: usize) -> impl Iterator<Item = Vec2> {
    arc(0.07, 0.43, count).map(|ray| ray * vec2(0.41, 0.1) + vec2(0.0, 0.02))
}

fn paint_lamps(canvas: &mut Canvas) {
    for at in along_front(5) {
        canvas.fill(&Shape::circle(at, 0.028), opaque(LAMP));
    }
}

fn paint_stripe_and_antennae(canvas: &mut Canvas, light: u32) {
    canvas.stroke(&Shape::line(along_front(16)), 0.03, opaque(LAMP));

    for side in BOTH_SIDES {
        let root = vec2(0.08 * side, -0.2);
        let tip = vec2(0.21 * side, -0.39);
        canvas.stroke(&Shape::line([root, tip]), 0.022, opaque(light));
        canvas.fill(&Shape::circle(tip, 0.04), opaque(LAMP));
    }
}

fn paint_windows_and_fins(canvas: &mut Canvas, light: u32) {
    for at in along_front(4) {
        let window = CORNERS.map(|corner| at + corner * vec2(0.04, 0.022));
        canvas.fill(&Shape::polygon(window), opaque(LAMP));
    }

    for side in BOTH_SIDES {
        let fin = [(0.3, -0.04), (0.47, -0.27), (0.46, 0.0)].map(|(x, y)| vec2(x * side, y));
        canvas.fill(&Shape::polygon(fin), opaque(light));
    }
}

fn paint_ribs_and_halo(canvas: &mut Canvas, light: u32, dark: u32) {
    for at in along_front(6) {
        canvas.stroke(&Shape::line([at * 0.82, at * 1.1]), 0.045, opaque(dark));
    }

    let halo = Shape::ellipse(vec2(0.0, -0.37), vec2(0.19, 0.045));
    canvas.stroke(&halo, 0.035, opaque(light));
}

fn paint_gem(canvas: &mut Canvas) {
    let gem = Shape::polygon([(-0.09, 0.085), (0.0, 0.035), (0.09, 0.085), (0.0, 0.135)]);
    canvas.fill(&gem, opaque(LAMP));
}
