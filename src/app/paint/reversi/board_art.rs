//! Paints the empty board: its shadow, its wooden frame and its felt.

use glam::{Vec2, vec2};

use super::camera::{CORNERS, Camera, HALF_BOARD, THICKNESS};
use crate::app::paint::canvas::{Canvas, Shape, arc, linear, mix, radial, solid};
use roundel_core::games::random::Random;

const WOOD_FAR: u32 = 0x54351F;
const WOOD_NEAR: u32 = 0x7A5030;

/// `rough` leaves out the costly details, for a board that is moving.
pub fn paint(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    // The shadow is half a square wide, and gains nothing from more layers than pixels.
    let layers = canvas.in_pixels(camera.scale / 2.0).clamp(8.0, 40.0) as u8;
    paint_shadow(canvas, camera, if rough { 8 } else { layers });
    paint_sides(canvas, camera);
    paint_felt(canvas, camera, rough);
    paint_frame(canvas, camera, rough);
}

fn paint_shadow(canvas: &mut Canvas, camera: &Camera, layers: u8) {
    // The board hides the middle, which would be most of the work.
    let hidden = Shape::polygon(camera.outline(3.9, -THICKNESS));
    for layer in (0..layers).rev() {
        let share = f32::from(layer) / f32::from(layers);
        let edge = camera.outline(HALF_BOARD - 0.06 + 0.2 * share, -THICKNESS - 0.3 * share);
        canvas
            .stamp(&Shape::polygon(edge).without(&hidden), solid(0, 0.4 * (1.0 - share).powf(1.6)));
    }
}

fn paint_sides(canvas: &mut Canvas, camera: &Camera) {
    let (top, bottom) = (camera.outline(HALF_BOARD, 0.0), camera.outline(HALF_BOARD, -THICKNESS));
    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let along = top[to] - top[from];
        if along.perp_dot(bottom[from] - top[from]) >= 0.0 {
            continue;
        }
        // The light is to the left.
        let wood = mix(0x33200F, 0x4E311A, 0.5 - 0.5 * along.normalize_or_zero().y);
        let depth = along.perp().normalize_or_zero();
        let foot = top[from] + depth * depth.dot(bottom[from] - top[from]);
        let shade = linear(top[from], foot, &[(0.0, wood, 1.0), (1.0, mix(wood, 0, 0.35), 1.0)]);
        canvas.fill(&Shape::polygon([top[from], top[to], bottom[to], bottom[from]]), shade);
    }
}

fn paint_felt(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    let flat = |point: Vec2| camera.project(point.extend(0.0));
    let light = [(0.0, 0x2F9D6F, 1.0), (1.0, 0x176444, 1.0)];
    let (lamp, reach) = (flat(vec2(-0.6, -0.8)), Vec2::splat(camera.scale * 6.2));
    let felt = if rough { solid(0x227F59, 1.0) } else { radial(lamp, reach, &light) };
    // The frame covers its edge.
    canvas.stamp(&Shape::polygon(camera.outline(4.1, 0.0)), felt);

    let ink = || solid(0x0B3B27, 0.8);
    let width = (camera.scale * 0.02).max(1.0);
    for at in (-3..=3).map(|line| line as f32) {
        canvas.stroke(&Shape::line([flat(vec2(at, -4.0)), flat(vec2(at, 4.0))]), width, ink());
        canvas.stroke(&Shape::line([flat(vec2(-4.0, at)), flat(vec2(4.0, at))]), width, ink());
    }
    for corner in CORNERS {
        let dot = arc(0.0, 1.0, 16).map(|point| flat(corner * 2.0 + point * 0.055));
        canvas.fill(&Shape::polygon(dot), ink());
    }
    // The frame shades the felt beside it.
    for &reach in if rough { &[0.11][..] } else { &[0.05, 0.11, 0.18] } {
        let lit = CORNERS.map(|corner| flat(corner * (4.0 - reach * 0.6) + reach * 0.4));
        let shaded = Shape::polygon(camera.outline(4.05, 0.0)).without(&Shape::polygon(lit));
        canvas.fill(&shaded, solid(0x03180F, 0.1));
    }
}

fn paint_frame(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    let flat = |point: Vec2| camera.project(point.extend(0.0));
    let (outer, inner) = (camera.outline(HALF_BOARD, 0.0), camera.outline(4.0, 0.0));
    let (far, near) = (flat(vec2(0.0, -HALF_BOARD)), flat(vec2(0.0, HALF_BOARD)));
    let wood = linear(far, near, &[(0.0, WOOD_FAR, 1.0), (1.0, WOOD_NEAR, 1.0)]);
    canvas.fill(&Shape::polygon(outer).without(&Shape::polygon(inner)), wood);

    let fine = (camera.scale * 0.016).max(0.8);
    let mut random = Random::new(7, 0);
    for side in if rough { &[][..] } else { &CORNERS } {
        for _ in 0..12 {
            let [across, start, length, phase, tone] = [(); 5].map(|()| random.unit() as f32);
            let half = 4.06 + across * (HALF_BOARD - 4.12);
            let grain = (0..=12).map(|step| {
                let along = (start * 0.6 - 0.1 + (0.35 + 0.4 * length) * step as f32 / 12.0)
                    .clamp(0.0, 1.0);
                let half = half + 0.018 * (along * 11.0 + phase * 7.0).sin();
                flat((*side * half).lerp(side.perp() * half, along))
            });
            let tint = if tone < 0.65 { solid(0x2A1708, 0.2) } else { solid(0xC89464, 0.12) };
            canvas.stroke(&Shape::line(grain), fine, tint);
        }
    }
    for (outer, inner) in outer.into_iter().zip(inner) {
        canvas.stroke(&Shape::line([outer, inner]), fine, solid(0x2A1708, 0.4));
    }
    canvas.stroke(&Shape::polygon(inner), fine * 1.6, solid(0x1E1107, 0.75));
    let rim = Shape::polygon(camera.outline(HALF_BOARD - 0.01, 0.0));
    canvas.stroke(&rim, fine * 1.4, solid(0xB07F50, 0.7));
}

#[cfg(test)]
mod tests {
    use glam::Affine2;

    use super::*;
    use crate::app::paint::reversi::Angles;

    #[test]
    fn the_shadow_fades_with_no_step_that_shows() {
        let mut canvas = Canvas::new(Vec2::splat(1600.0), Affine2::IDENTITY);
        paint(&mut canvas, &Camera::new(Angles::SEATED, Vec2::splat(1600.0)), false);
        let pixels = canvas.into_image().to_rgba8_premultiplied().unwrap();
        let upward = Vec::from_iter(pixels.as_slice().chunks(1600).rev().map(|row| row[800].a));
        let fade = &upward[..upward.iter().position(|&alpha| alpha > 95).unwrap()];
        assert!(fade.last() > Some(&60));
        // The last pixel may be the board's own edge.
        assert!(
            fade[..fade.len() - 1].windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 5),
            "{fade:?}"
        );
    }
}
