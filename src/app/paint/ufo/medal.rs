//! Paints a medal.

use glam::{Vec2, vec2};
use slint::Image;

use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{lighten, linear, mix, opaque, stop};
use crate::app::paint::shape::{Shape, star};
use roundel_core::games::ufo::Medal;

/// The middle of the metal disc, on a picture that is one unit wide around the origin.
const CENTRE: Vec2 = vec2(0.0, 0.15);

/// Paints a medal `size` pixels wide.
pub fn paint(size: f32, medal: Medal) -> Image {
    let metal = match medal {
        Medal::Gold => 0xFFD23F,
        Medal::Silver => 0xCBD3E1,
        Medal::Bronze => 0xA85F36,
    };
    let light = lighten(metal, 0.5);
    let dark = mix(metal, 0x2A1400, 0.35);
    let sheen = |from, to| linear(CENTRE - 0.25, CENTRE + 0.25, &[stop(0.0, from), stop(1.0, to)]);

    let mut canvas = Canvas::centred(Vec2::splat(size), size);
    canvas.fill(&ribbon(-1.0), opaque(0x4C9AFF));
    canvas.fill(&ribbon(1.0), opaque(0xF0564A));

    // The inner disc is shaded the other way, so that it looks sunken.
    canvas.fill(&Shape::circle(CENTRE, 0.33), sheen(light, dark));
    canvas.fill(&Shape::circle(CENTRE, 0.26), sheen(mix(metal, dark, 0.5), metal));
    canvas.fill(&emblem(medal), opaque(lighten(light, 0.6)));
    canvas.into_image()
}

/// `side` is -1 for the left half of the ribbon and 1 for the right half.
fn ribbon(side: f32) -> Shape {
    let corners = [(0.08, -0.48), (0.31, -0.48), (0.1, -0.08), (-0.13, -0.08)];
    Shape::polygon(corners.map(|(x, y)| vec2(side * x, y)))
}

/// A star, a diamond or a dot, so that nobody has to tell the metals apart by colour.
fn emblem(medal: Medal) -> Shape {
    let upright_star = |tips, inner_radius| {
        Shape::polygon(star(tips, -0.25, 0.19, inner_radius).map(|corner| CENTRE + corner))
    };
    match medal {
        Medal::Gold => upright_star(5, 0.08),
        // With equal radii, a star of two tips is a diamond.
        Medal::Silver => upright_star(2, 0.19),
        Medal::Bronze => Shape::circle(CENTRE, 0.1),
    }
}
