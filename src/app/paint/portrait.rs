//! Paints the players' pictures. Each has its own outline, so none depends on colour alone.

use glam::{Vec2, vec2};
use slint::Image;

use super::canvas::Canvas;
use super::ink::opaque;
use super::shape::Shape;
use roundel_core::history::PICTURES;

/// Paints a picture `size` pixels wide. `None`, or a number that has no picture, gives the guest's.
pub fn paint(size: f32, picture: Option<usize>) -> Image {
    let face = picture.and_then(|index| FACES.get(index)).unwrap_or(&GUEST);

    let mut canvas = Canvas::centred(Vec2::splat(size), size / 100.0);
    canvas.fill(&Shape::circle(Vec2::ZERO, 50.0), opaque(face.background));
    for part in face.parts {
        canvas.fill(&part.shape(1.0), opaque(part.rgb));
        canvas.fill(&part.shape(-1.0), opaque(part.rgb));
    }
    canvas.into_image()
}

struct Face {
    background: u32,
    /// The parts of the right half, from back to front. Each is mirrored to make the left half.
    parts: &'static [Part],
}

struct Part {
    outline: Outline,
    rgb: u32,
}

/// An x and a y, in hundredths of the picture's width. Positions are measured from its centre.
type Coordinates = (i8, i8);

enum Outline {
    Oval { centre: Coordinates, radii: Coordinates },
    Triangle([Coordinates; 3]),
}

impl Part {
    /// `side` is 1 for the part itself and -1 for its mirror image.
    fn shape(&self, side: f32) -> Shape {
        let point = |(x, y): Coordinates| vec2(side * f32::from(x), y.into());
        match self.outline {
            Outline::Oval { centre, radii } => Shape::ellipse(point(centre), point(radii).abs()),
            Outline::Triangle(corners) => Shape::polygon(corners.map(point)),
        }
    }
}

const fn oval(centre: Coordinates, radii: Coordinates, rgb: u32) -> Part {
    Part { outline: Outline::Oval { centre, radii }, rgb }
}

const fn triangle(corners: [Coordinates; 3], rgb: u32) -> Part {
    Part { outline: Outline::Triangle(corners), rgb }
}

/// A player's picture is stored as an index into this list, so its order must not change.
const FACES: [Face; PICTURES as usize] =
    [FOX, OWL, FROG, CAT, PANDA, RABBIT, BEAR, PENGUIN, PIG, CHICK, ALIEN, KOALA];

const INK: u32 = 0x1E2233;
const CREAM: u32 = 0xFFFAF0;
const PINK: u32 = 0xF79AAE;
const EYES: Part = oval((12, 1), (3, 4), INK);

const FOX: Face = Face {
    background: 0x2F6F73,
    parts: &[
        triangle([(6, -16), (29, -35), (31, -2)], 0xF08A3C), // ears
        triangle([(15, -16), (26, -26), (27, -9)], INK),     // inner ears
        oval((0, 4), (32, 25), 0xF08A3C),                    // head
        triangle([(0, 33), (32, 6), (0, 16)], CREAM),        // chin
        triangle([(3, 22), (32, 6), (15, 6)], CREAM),        // cheeks
        EYES,
        oval((0, 25), (5, 4), INK), // nose
    ],
};

const OWL: Face = Face {
    background: 0x5B4B9A,
    parts: &[
        triangle([(8, -22), (29, -33), (28, -8)], 0xB9875A), // ear tufts
        oval((0, 4), (31, 31), 0xB9875A),                    // head
        oval((13, -2), (13, 13), CREAM),                     // eyes
        oval((12, -2), (6, 6), INK),                         // pupils
        triangle([(0, 21), (6, 8), (-6, 8)], 0xFFC247),      // beak
    ],
};

const FROG: Face = Face {
    background: 0xF2C14E,
    parts: &[
        oval((17, -17), (13, 13), 0x4DAF5B), // eye bumps
        oval((0, 8), (35, 24), 0x4DAF5B),    // head
        oval((17, -17), (8, 8), CREAM),      // eyes
        oval((16, -17), (4, 4), INK),        // pupils
        oval((0, 11), (19, 10), 0x1F5C2C),   // mouth
        oval((0, 6), (23, 10), 0x4DAF5B),    // upper lip
    ],
};

const CAT: Face = Face {
    background: 0xE8707A,
    parts: &[
        triangle([(6, -18), (27, -35), (30, -4)], 0x4A5068), // ears
        triangle([(15, -18), (25, -27), (26, -12)], PINK),   // inner ears
        oval((0, 5), (32, 27), 0x4A5068),                    // head
        oval((13, 1), (6, 7), 0xC9F27A),                     // eyes
        oval((13, 1), (2, 6), INK),                          // pupils
        triangle([(0, 17), (5, 11), (-5, 11)], PINK),        // nose
        triangle([(14, 16), (41, 11), (41, 14)], CREAM),     // whiskers
    ],
};

const PANDA: Face = Face {
    background: 0x6CC08B,
    parts: &[
        oval((23, -21), (11, 11), INK), // ears
        oval((0, 4), (33, 29), CREAM),  // head
        oval((14, 2), (9, 11), INK),    // eye patches
        oval((13, 0), (3, 3), CREAM),   // eyes
        oval((0, 17), (5, 4), INK),     // nose
    ],
};

const RABBIT: Face = Face {
    background: 0x4C8FE0,
    parts: &[
        oval((13, -21), (8, 23), CREAM), // ears
        oval((13, -22), (4, 16), PINK),  // inner ears
        oval((0, 14), (28, 24), CREAM),  // head
        oval((11, 11), (3, 4), INK),     // eyes
        oval((0, 21), (4, 3), PINK),     // nose
    ],
};

const BEAR: Face = Face {
    background: 0x9FD3E8,
    parts: &[
        oval((23, -21), (11, 11), 0x8A5A36), // ears
        oval((23, -21), (5, 5), 0xE3BE92),   // inner ears
        oval((0, 4), (32, 29), 0x8A5A36),    // head
        oval((0, 16), (14, 11), 0xE3BE92),   // muzzle
        EYES,
        oval((0, 12), (6, 4), INK), // nose
    ],
};

const PENGUIN: Face = Face {
    background: 0xF59E5B,
    parts: &[
        oval((0, 2), (31, 34), INK),    // head
        oval((11, 4), (14, 19), CREAM), // cheeks
        oval((0, 19), (20, 14), CREAM), // chin
        EYES,
        triangle([(0, 20), (8, 9), (-8, 9)], 0xF0A020), // beak
    ],
};

const PIG: Face = Face {
    background: 0x3E5C9A,
    parts: &[
        triangle([(8, -22), (31, -30), (30, -6)], 0xE87A94), // ears
        oval((0, 4), (32, 29), 0xF9B4C2),                    // head
        oval((0, 14), (13, 9), 0xE87A94),                    // snout
        oval((5, 14), (2, 4), INK),                          // nostrils
        oval((14, -3), (3, 4), INK),                         // eyes
    ],
};

const CHICK: Face = Face {
    background: 0x8E6BD1,
    parts: &[
        oval((5, -29), (4, 9), 0xFFD84D), // tuft
        oval((0, 5), (31, 30), 0xFFD84D), // head
        EYES,
        oval((21, 12), (5, 3), PINK),                   // cheeks
        triangle([(0, 19), (7, 8), (-7, 8)], 0xEF7A2E), // beak
    ],
};

const ALIEN: Face = Face {
    background: 0x232B5C,
    parts: &[
        triangle([(8, -18), (21, -34), (13, -16)], 0x8BE28B), // antennae
        oval((21, -33), (5, 5), 0xFFD84D),                    // their tips
        oval((0, 1), (30, 23), 0x8BE28B),                     // head
        oval((0, 13), (19, 22), 0x8BE28B),                    // jaw
        oval((13, 3), (8, 10), INK),                          // eyes
        oval((0, 23), (5, 2), INK),                           // mouth
    ],
};

const KOALA: Face = Face {
    background: 0xC7543F,
    parts: &[
        oval((28, -13), (15, 15), 0xAEB6C6), // ears
        oval((29, -13), (8, 8), CREAM),      // inner ears
        oval((0, 6), (29, 27), 0xAEB6C6),    // head
        oval((15, 2), (3, 4), INK),          // eyes
        oval((0, 12), (7, 11), INK),         // nose
    ],
};

const GUEST: Face = Face {
    background: 0x8892A6,
    parts: &[
        oval((0, -12), (15, 15), CREAM), // head
        oval((0, 24), (26, 16), CREAM),  // shoulders
    ],
};
