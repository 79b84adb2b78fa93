//! Paints the players' pictures. Each has its own outline, so none depends on colour alone.

use glam::{Vec2, vec2};
use slint::Image;

use self::Part::{Oval, Tip};
use super::canvas::{Canvas, Shape, solid};
use roundel_core::history::PICTURES;

/// Part of a face, in hundredths of the picture from its centre. It is drawn on both sides.
enum Part {
    /// Its centre, its radii and its colour.
    Oval(i8, i8, i8, i8, u32),
    /// A triangle.
    Tip([(i8, i8); 3], u32),
}

const INK: u32 = 0x1E2233;
const WHITE: u32 = 0xFFFAF0;
const PINK: u32 = 0xF79AAE;
const EYES: Part = Oval(12, 1, 3, 4, INK);

/// Each picture's background and parts.
#[rustfmt::skip]
const FACES: [(u32, &[Part]); PICTURES as usize] = [
    // A fox.
    (0x2F6F73, &[Tip([(6, -16), (29, -35), (31, -2)], 0xF08A3C), Tip([(15, -16), (26, -26), (27, -9)], INK), Oval(0, 4, 32, 25, 0xF08A3C),
        Tip([(0, 33), (32, 6), (0, 16)], WHITE), Tip([(3, 22), (32, 6), (15, 6)], WHITE), EYES, Oval(0, 25, 5, 4, INK)]),
    // An owl.
    (0x5B4B9A, &[Tip([(8, -22), (29, -33), (28, -8)], 0xB9875A), Oval(0, 4, 31, 31, 0xB9875A), Oval(13, -2, 13, 13, WHITE), Oval(12, -2, 6, 6, INK),
        Tip([(0, 21), (6, 8), (-6, 8)], 0xFFC247)]),
    // A frog.
    (0xF2C14E, &[Oval(17, -17, 13, 13, 0x4DAF5B), Oval(0, 8, 35, 24, 0x4DAF5B), Oval(17, -17, 8, 8, WHITE), Oval(16, -17, 4, 4, INK),
        Oval(0, 11, 19, 10, 0x1F5C2C), Oval(0, 6, 23, 10, 0x4DAF5B)]),
    // A cat.
    (0xE8707A, &[Tip([(6, -18), (27, -35), (30, -4)], 0x4A5068), Tip([(15, -18), (25, -27), (26, -12)], PINK), Oval(0, 5, 32, 27, 0x4A5068),
        Oval(13, 1, 6, 7, 0xC9F27A), Oval(13, 1, 2, 6, INK), Tip([(0, 17), (5, 11), (-5, 11)], PINK), Tip([(14, 16), (41, 11), (41, 14)], WHITE)]),
    // A panda.
    (0x6CC08B, &[Oval(23, -21, 11, 11, INK), Oval(0, 4, 33, 29, WHITE), Oval(14, 2, 9, 11, INK), Oval(13, 0, 3, 3, WHITE), Oval(0, 17, 5, 4, INK)]),
    // A rabbit.
    (0x4C8FE0, &[Oval(13, -21, 8, 23, WHITE), Oval(13, -22, 4, 16, PINK), Oval(0, 14, 28, 24, WHITE), Oval(11, 11, 3, 4, INK), Oval(0, 21, 4, 3, PINK)]),
    // A bear.
    (0x9FD3E8, &[Oval(23, -21, 11, 11, 0x8A5A36), Oval(23, -21, 5, 5, 0xE3BE92), Oval(0, 4, 32, 29, 0x8A5A36), Oval(0, 16, 14, 11, 0xE3BE92), EYES, Oval(0, 12, 6, 4, INK)]),
    // A penguin.
    (0xF59E5B, &[Oval(0, 2, 31, 34, INK), Oval(11, 4, 14, 19, WHITE), Oval(0, 19, 20, 14, WHITE), EYES, Tip([(0, 20), (8, 9), (-8, 9)], 0xF0A020)]),
    // A pig.
    (0x3E5C9A, &[Tip([(8, -22), (31, -30), (30, -6)], 0xE87A94), Oval(0, 4, 32, 29, 0xF9B4C2), Oval(0, 14, 13, 9, 0xE87A94), Oval(5, 14, 2, 4, INK), Oval(14, -3, 3, 4, INK)]),
    // A chick.
    (0x8E6BD1, &[Oval(5, -29, 4, 9, 0xFFD84D), Oval(0, 5, 31, 30, 0xFFD84D), EYES, Oval(21, 12, 5, 3, PINK), Tip([(0, 19), (7, 8), (-7, 8)], 0xEF7A2E)]),
    // An alien.
    (0x232B5C, &[Tip([(8, -18), (21, -34), (13, -16)], 0x8BE28B), Oval(21, -33, 5, 5, 0xFFD84D), Oval(0, 1, 30, 23, 0x8BE28B), Oval(0, 13, 19, 22, 0x8BE28B),
        Oval(13, 3, 8, 10, INK), Oval(0, 23, 5, 2, INK)]),
    // A koala.
    (0xC7543F, &[Oval(28, -13, 15, 15, 0xAEB6C6), Oval(29, -13, 8, 8, WHITE), Oval(0, 6, 29, 27, 0xAEB6C6), Oval(15, 2, 3, 4, INK), Oval(0, 12, 7, 11, INK)]),
];
const GUEST: (u32, &[Part]) =
    (0x8892A6, &[Oval(0, -12, 15, 15, WHITE), Oval(0, 24, 26, 16, WHITE)]);

/// `None` is the guest's picture.
pub fn paint(size: f32, picture: Option<usize>) -> Image {
    let (background, parts) = picture.and_then(|index| FACES.get(index)).unwrap_or(&GUEST);
    let mut canvas = Canvas::centred(Vec2::splat(size), size / 100.0);
    canvas.fill(&Shape::circle(Vec2::ZERO, 50.0), solid(*background, 1.0));
    for (part, side) in parts.iter().flat_map(|part| [(part, 1.0), (part, -1.0)]) {
        let point = |(x, y): (i8, i8)| vec2(side * f32::from(x), y.into());
        let (shape, rgb) = match *part {
            Oval(x, y, across, down, rgb) => {
                (Shape::ellipse(point((x, y)), point((across, down)).abs()), rgb)
            }
            Tip(corners, rgb) => (Shape::polygon(corners.map(point)), rgb),
        };
        canvas.fill(&shape, solid(rgb, 1.0));
    }
    canvas.into_image()
}
