//! Paints the empty board: its shadow, its wooden frame and its felt.

use glam::{Vec2, vec2};

use super::camera::{Camera, HALF_BOARD, HALF_GRID, SHADOW_DROP, THICKNESS};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::ink::{darken, linear, mix, opaque, radial, stop, translucent};
use crate::app::paint::shape::{CORNERS, Shape, arc};
use roundel_core::games::random::Random;

const WOOD_FAR: u32 = 0x54351F;
const WOOD_NEAR: u32 = 0x72492B;
const DARK_GRAIN: u32 = 0x2A1708;
const LIGHT_GRAIN: u32 = 0xC89464;

// Between these two, the felt has a contrast of 3 to 1 with both discs, and with every theme's page.
const LIT_FELT: u32 = 0x27966A;
const SHADED_FELT: u32 = 0x1E8358;
/// The colour of the grid, and of the edge that sets a mark off from the felt or from a disc.
pub const LINE: u32 = 0x052416;

const FEWEST_SHADOW_LAYERS: u8 = 8;
const MOST_SHADOW_LAYERS: u8 = 40;
const GRAIN_LINES_PER_SIDE: usize = 12;

/// `rough` leaves out the costly details, for a board that is moving.
pub fn paint(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    paint_shadow(canvas, camera, rough);
    paint_sides(canvas, camera);

    paint_felt(canvas, camera, rough);
    paint_grid(canvas, camera);
    paint_shade_of_frame(canvas, camera, rough);

    paint_frame(canvas, camera);
    if !rough {
        paint_grain(canvas, camera);
    }
    paint_frame_edges(canvas, camera);
}

/// Stamps ever smaller and darker layers under the board.
fn paint_shadow(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    let layers = if rough {
        FEWEST_SHADOW_LAYERS
    } else {
        // The shadow is half a square wide, and gains nothing from more layers than pixels.
        let width = canvas.in_pixels(camera.scale / 2.0);
        width.clamp(FEWEST_SHADOW_LAYERS.into(), MOST_SHADOW_LAYERS.into()) as u8
    };
    // The board hides the middle, which would be most of the work.
    let hidden = Shape::polygon(camera.outline(3.9, -THICKNESS));

    for layer in (0..layers).rev() {
        let spread = f32::from(layer) / f32::from(layers);
        let half_width = HALF_BOARD - 0.06 + 0.2 * spread;
        let edge = camera.outline(half_width, -THICKNESS - SHADOW_DROP * spread);
        let opacity = 0.4 * (1.0 - spread).powf(1.6);
        canvas.stamp(&Shape::polygon(edge).without(&hidden), translucent(0x000000, opacity));
    }
}

/// Paints those of the board's four upright sides that face the camera.
fn paint_sides(canvas: &mut Canvas, camera: &Camera) {
    let top = camera.outline(HALF_BOARD, 0.0);
    let bottom = camera.outline(HALF_BOARD, -THICKNESS);

    for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let along = top[to] - top[from];
        let down = bottom[from] - top[from];
        let faces_away = along.perp_dot(down) >= 0.0;
        if faces_away {
            continue;
        }

        // The light is to the left.
        let wood = mix(0x33200F, 0x4E311A, 0.5 - 0.5 * along.normalize_or_zero().y);
        // The wood darkens toward the foot, at right angles to the top edge.
        let normal = along.perp().normalize_or_zero();
        let foot = top[from] + normal * normal.dot(down);
        let shading = linear(top[from], foot, &[stop(0.0, wood), stop(1.0, darken(wood, 0.35))]);
        canvas.fill(&Shape::polygon([top[from], top[to], bottom[to], bottom[from]]), shading);
    }
}

fn paint_felt(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    let felt = if rough {
        opaque(mix(LIT_FELT, SHADED_FELT, 0.5))
    } else {
        let brightest = camera.project_surface(vec2(-0.6, -0.8));
        let reach = Vec2::splat(camera.scale * 6.2);
        radial(brightest, reach, &[stop(0.0, LIT_FELT), stop(1.0, SHADED_FELT)])
    };
    // A stamp's edge is jagged, so it reaches under the frame.
    canvas.stamp(&Shape::polygon(camera.outline(4.1, 0.0)), felt);
}

/// Paints the lines between the squares, and the four dots where some of them cross.
fn paint_grid(canvas: &mut Canvas, camera: &Camera) {
    let ink = || opaque(LINE);
    let width = (camera.scale * 0.024).max(1.0);
    let line = |from, to| Shape::line([camera.project_surface(from), camera.project_surface(to)]);

    for offset in -3..=3 {
        let offset = offset as f32;
        canvas.stroke(&line(vec2(offset, -HALF_GRID), vec2(offset, HALF_GRID)), width, ink());
        canvas.stroke(&line(vec2(-HALF_GRID, offset), vec2(HALF_GRID, offset)), width, ink());
    }

    for corner in CORNERS {
        let dot = arc(0.0, 1.0, 16).map(|ray| camera.project_surface(corner * 2.0 + ray * 0.055));
        canvas.fill(&Shape::polygon(dot), ink());
    }
}

/// Darkens the felt beside the frame, most of all at the far side and on the left.
fn paint_shade_of_frame(canvas: &mut Canvas, camera: &Camera, rough: bool) {
    let widths: &[f32] = if rough { &[0.11] } else { &[0.05, 0.11, 0.18] };
    for &width in widths {
        let lit = CORNERS
            .map(|corner| camera.project_surface(corner * (HALF_GRID - width * 0.6) + width * 0.4));
        let shaded = Shape::polygon(camera.outline(4.05, 0.0)).without(&Shape::polygon(lit));
        canvas.fill(&shaded, translucent(0x03180F, 0.1));
    }
}

fn paint_frame(canvas: &mut Canvas, camera: &Camera) {
    let outer = Shape::polygon(camera.outline(HALF_BOARD, 0.0));
    let inner = Shape::polygon(camera.outline(HALF_GRID, 0.0));

    let far = camera.project_surface(vec2(0.0, -HALF_BOARD));
    let near = camera.project_surface(vec2(0.0, HALF_BOARD));
    let wood = linear(far, near, &[stop(0.0, WOOD_FAR), stop(1.0, WOOD_NEAR)]);
    canvas.fill(&outer.without(&inner), wood);
}

/// Paints wavy lines along each side of the frame. The seed is fixed, so they never change.
fn paint_grain(canvas: &mut Canvas, camera: &Camera) {
    let mut random = Random::new(7, 0);
    for corner in CORNERS {
        let next_corner = corner.perp();
        for _ in 0..GRAIN_LINES_PER_SIDE {
            let from_centre = 4.06 + random.unit() as f32 * (HALF_BOARD - 4.12);
            // The start and the length are shares of the side.
            let start = random.unit() as f32 * 0.6 - 0.1;
            let length = 0.35 + 0.4 * random.unit() as f32;
            let phase = random.unit() as f32 * 7.0;
            let is_dark = (random.unit() as f32) < 0.65;

            let points = (0..=12).map(|step| {
                let along = (start + length * step as f32 / 12.0).clamp(0.0, 1.0);
                let out = from_centre + 0.018 * (along * 11.0 + phase).sin();
                camera.project_surface((corner * out).lerp(next_corner * out, along))
            });
            let tint =
                if is_dark { translucent(DARK_GRAIN, 0.2) } else { translucent(LIGHT_GRAIN, 0.12) };
            canvas.stroke(&Shape::line(points), hairline(camera), tint);
        }
    }
}

/// Paints the frame's mitred joints, its dark inner edge and its bright outer rim.
fn paint_frame_edges(canvas: &mut Canvas, camera: &Camera) {
    let hairline = hairline(camera);
    let outer = camera.outline(HALF_BOARD, 0.0);
    let inner = camera.outline(HALF_GRID, 0.0);

    for (outer_corner, inner_corner) in outer.into_iter().zip(inner) {
        let joint = Shape::line([outer_corner, inner_corner]);
        canvas.stroke(&joint, hairline, translucent(DARK_GRAIN, 0.4));
    }
    canvas.stroke(&Shape::polygon(inner), hairline * 1.6, translucent(0x1E1107, 0.75));

    let rim = Shape::polygon(camera.outline(HALF_BOARD - 0.01, 0.0));
    canvas.stroke(&rim, hairline * 2.0, opaque(0xA67644));
}

/// The width of the finest lines on the frame.
fn hairline(camera: &Camera) -> f32 {
    (camera.scale * 0.016).max(0.8)
}

#[cfg(test)]
mod tests {
    use glam::Affine2;

    use super::*;
    use crate::app::paint::reversi::Angles;

    #[test]
    fn the_shadow_fades_with_no_step_that_shows() {
        let size = Vec2::splat(1600.0);
        let mut canvas = Canvas::new(size, Affine2::IDENTITY);
        paint(&mut canvas, &Camera::new(Angles::SEATED, size), false);
        let pixels = canvas.into_image().to_rgba8_premultiplied().unwrap();

        // Read the opacities up the middle column, until they are too high for the shadow.
        let column: Vec<u8> = pixels.as_slice().chunks(1600).rev().map(|row| row[800].a).collect();
        let shadow_ends = column.iter().position(|&alpha| alpha > 95).unwrap();
        let (&last, fade) = column[..shadow_ends].split_last().unwrap();

        assert!(last > 60);
        // The last pixel may be the board's own edge, so it may be a larger step.
        assert!(fade.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 5), "{fade:?}");
    }
}
