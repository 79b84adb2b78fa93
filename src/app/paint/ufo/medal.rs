//! Paints a medal.

use glam::{Vec2, vec2};
use slint::Image;

use crate::app::paint::canvas::{Canvas, Shape, arc, linear, mix, solid};
use roundel_core::games::ufo::Medal;

pub fn paint(size: f32, medal: Medal) -> Image {
    let metal = [0xFFD23F, 0xCBD3E1, 0xA85F36][medal as usize];
    let (light, dark) = (mix(metal, 0xFFFFFF, 0.5), mix(metal, 0x2A1400, 0.35));
    let mut canvas = Canvas::centred(Vec2::splat(size), size);
    for (side, ribbon) in [(-1.0, 0x4C9AFF), (1.0, 0xF0564A)] {
        let corners = [(0.08, -0.48), (0.31, -0.48), (0.1, -0.08), (-0.13, -0.08)];
        canvas.fill(&Shape::polygon(corners.map(|(x, y)| vec2(side * x, y))), solid(ribbon, 1.0));
    }
    let centre = vec2(0.0, 0.15);
    let sheen =
        |from, to| linear(centre - 0.25, centre + 0.25, &[(0.0, from, 1.0), (1.0, to, 1.0)]);
    canvas.fill(&Shape::circle(centre, 0.33), sheen(light, dark));
    canvas.fill(&Shape::circle(centre, 0.26), sheen(mix(metal, dark, 0.5), metal));
    // A star, a diamond and a dot, so that the metals needn't be told apart.
    let (corners, dent) = if medal == Medal::Gold { (10, 0.08) } else { (4, 0.19) };
    let rays = arc(-0.25, 0.75, corners + 1).zip([0.19, dent].into_iter().cycle());
    let emblem = if medal == Medal::Bronze {
        Shape::circle(centre, 0.1)
    } else {
        Shape::polygon(rays.map(|(ray, reach)| centre + ray * reach))
    };
    canvas.fill(&emblem, solid(mix(light, 0xFFFFFF, 0.6), 1.0));
    canvas.into_image()
}
