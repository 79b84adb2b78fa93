//! Pictures that views ask for by size: the menu's illustrations, discs, saucers and medals.

use glam::{Vec2, vec2};
use slint::{ComponentHandle, Image};

use super::canvas::{Canvas, Shape, arc, linear, mix, solid};
use super::ui::{About, AppWindow, Art, Help};
use super::{convert, reversi, ufo};
use crate::games::reversi::{BLACK, WHITE};
use crate::games::ufo::{CLASSIC, Colour};

pub fn connect(ui: &AppWindow) {
    ui.global::<About>().set_version(env!("CARGO_PKG_VERSION").into());
    ui.global::<Help>()
        .set_points(convert::model(Colour::ALL.map(|colour| CLASSIC.points(colour))));

    let density = || {
        let ui = ui.as_weak();
        move || ui.upgrade().map_or(1.0, |ui| ui.window().scale_factor())
    };
    let [a, b, c, d, e] = [(); 5].map(|()| density());
    let art = ui.global::<Art>();
    art.on_reversi(move |width, height| reversi::illustration(vec2(width, height) * a()));
    art.on_sky(move |width, height, top, bottom| {
        let mut canvas = ufo::illustration(vec2(width, height) * b());
        round_corners(&mut canvas, vec2(width, height) * b(), top * b(), bottom * b());
        canvas.into_image()
    });
    art.on_disc(move |size, white| {
        reversi::lone_disc(size * c(), if white { WHITE } else { BLACK })
    });
    art.on_saucer(move |size, colour| {
        ufo::lone_saucer(size * d(), convert::nth(&Colour::ALL, colour).unwrap_or_default())
    });
    art.on_medal(move |size, rank| medal(size * e(), rank));
}

/// The software renderer can't clip an image to a rounded card.
fn round_corners(canvas: &mut Canvas, size: Vec2, top: f32, bottom: f32) {
    canvas.transform = glam::Affine2::IDENTITY;
    let corners =
        [(vec2(1.0, 1.0), bottom), (vec2(0.0, 1.0), bottom), (Vec2::ZERO, top), (Vec2::X, top)];
    for (quarter, (corner, radius)) in corners.into_iter().enumerate() {
        let (tip, outward) = (corner * size.round(), corner * 2.0 - 1.0);
        let curve = arc(quarter as f32 / 4.0, (quarter + 1) as f32 / 4.0, 12);
        let curve = curve.map(|point| tip + (point - outward) * radius);
        canvas.erase(&Shape::polygon(curve.chain([tip])));
    }
}

fn medal(size: f32, rank: i32) -> Image {
    let metal = convert::nth(&[0xFFB547, 0xCBD3E1], rank).unwrap_or(0xD8935C);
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
    let rays = arc(-0.25, 0.65, 10).zip([0.19, 0.08].into_iter().cycle());
    canvas.fill(&Shape::polygon(rays.map(|(ray, reach)| centre + ray * reach)), solid(light, 1.0));
    canvas.into_image()
}
