//! Paints the mothership and the Tour's four bosses, one unit wide, around the origin.

use glam::vec2;
use roundel_core::games::ufo::Colour;

use super::kind_art::{INK, YELLOW, stroke_all};
use super::plain_art::hue;
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{WHITE, lighten, linear, mix, opaque, stop};
use crate::app::paint::shape::{Shape, arc};

/// The left half of an outline, from the outside to the middle.
type Half = &'static [(f32, f32)];

/// What tells one mothership from another.
struct Design {
    tower: Half,
    keel: Half,
}

fn design(colour: Colour) -> Design {
    match colour {
        // Rush's has a mast.
        Colour::Red => Design {
            tower: &[(-0.25, -0.05), (-0.16, -0.24), (-0.05, -0.27), (0.0, -0.38)],
            keel: &[(-0.3, 0.1), (-0.17, 0.27)],
        },
        // The Harvester has a cab, and the teeth of a rake.
        Colour::Green => Design {
            tower: &[(-0.24, -0.05), (-0.2, -0.26), (-0.24, -0.26), (-0.24, -0.3)],
            keel: &[
                (-0.4, 0.08),
                (-0.34, 0.29),
                (-0.26, 0.19),
                (-0.18, 0.33),
                (-0.09, 0.21),
                (0.0, 0.35),
            ],
        },
        // The Thunderhead has two lightning rods.
        Colour::Blue => Design {
            tower: &[
                (-0.3, -0.05),
                (-0.24, -0.2),
                (-0.3, -0.2),
                (-0.2, -0.37),
                (-0.2, -0.26),
                (-0.13, -0.26),
                (-0.14, -0.21),
                (0.0, -0.25),
            ],
            keel: &[(-0.22, 0.1), (-0.08, 0.24), (0.0, 0.36)],
        },
        // The Warden has battlements.
        Colour::Yellow => Design {
            tower: &[
                (-0.3, -0.04),
                (-0.27, -0.32),
                (-0.17, -0.32),
                (-0.17, -0.25),
                (-0.06, -0.25),
                (-0.06, -0.35),
            ],
            keel: &[(-0.34, 0.1), (-0.3, 0.22), (-0.14, 0.22), (-0.12, 0.3)],
        },
        // The Queen has a crown.
        Colour::Purple => Design {
            tower: &[
                (-0.22, -0.05),
                (-0.31, -0.3),
                (-0.19, -0.21),
                (-0.15, -0.35),
                (-0.07, -0.23),
                (0.0, -0.38),
            ],
            keel: &[(-0.36, 0.1), (-0.27, 0.3), (-0.17, 0.2), (0.0, 0.33)],
        },
    }
}

/// Paints a mothership, with a lamp for each hit that it can still take.
pub fn paint(canvas: &mut Canvas, colour: Colour, hits_left: u32) {
    let design = design(colour);
    let hull = Shape::ellipse(vec2(0.0, 0.03), vec2(0.5, 0.15));
    let tower = symmetrical(design.tower);
    let keel = symmetrical(design.keel);

    // It is drawn much larger than a saucer, so its outline is thinner in proportion.
    stroke_all(canvas, &[&hull, &tower, &keel], 0.05, WHITE);
    stroke_all(canvas, &[&hull, &tower, &keel], 0.026, INK);

    let tint = if colour == Colour::Red { 0.0 } else { 0.55 };
    let light = mix(0xB9C2DC, lighten(hue(colour), 0.3), tint);
    let dark = mix(0x3C4266, hue(colour), 0.4 * tint);
    let steel = |top, bottom| {
        linear(vec2(0.0, top), vec2(0.0, bottom), &[stop(0.0, light), stop(1.0, dark)])
    };
    canvas.fill(&keel, opaque(0x2A2E4D));
    canvas.fill(&Shape::ellipse(vec2(0.0, 0.2), vec2(0.1, 0.03)), opaque(0x8BF2A0));
    canvas.fill(&hull, steel(-0.12, 0.18));
    canvas.fill(&tower, steel(-0.38, 0.0));
    canvas.fill(&Shape::ellipse(vec2(0.0, -0.14), vec2(0.11, 0.05)), opaque(0xF0564A));

    // The row of lamps is centred, and curves with the hull.
    let band = Shape::line(arc(0.05, 0.45, 16).map(|ray| ray * vec2(0.45, 0.1) - vec2(0.0, 0.005)));
    canvas.stroke(&band, 0.06, opaque(0x2A2E4D));
    for lamp in 0..hits_left {
        let x = 0.054 * (lamp as f32 - (hits_left - 1) as f32 / 2.0);
        let y = 0.1 * (1.0 - (x / 0.45).powi(2)).max(0.0).sqrt() - 0.005;
        canvas.fill(&Shape::circle(vec2(x, y), 0.02), opaque(YELLOW));
    }
}

fn symmetrical(left: Half) -> Shape {
    let right = left.iter().rev().map(|&(x, y)| (-x, y));
    Shape::polygon(left.iter().copied().chain(right))
}
