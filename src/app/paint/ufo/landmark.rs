//! What stands on the horizon.

use roundel_core::games::random::Random;
use roundel_core::games::ufo::World;

/// A point on a landmark, in shares of its width and height from its bottom left corner.
pub type Share = (f32, f32);

// Each outline runs from left to right, and leaves out the two corners at the landmark's foot.
const MOUNTAIN: &[Share] = &[(0.3, 0.62), (0.36, 0.58), (0.5, 1.0), (0.66, 0.6), (0.74, 0.56)];
const MESA: &[Share] = &[(0.2, 0.55), (0.24, 1.0), (0.7, 1.0), (0.76, 0.5)];
const PINE: &[Share] = &[
    (0.3, 0.5),
    (0.16, 0.48),
    (0.4, 0.76),
    (0.3, 0.74),
    (0.5, 1.0),
    (0.7, 0.74),
    (0.6, 0.76),
    (0.84, 0.48),
    (0.7, 0.5),
];
const TOWER: &[Share] = &[(0.0, 1.0), (1.0, 1.0)];
const HOUSE: &[Share] =
    &[(0.0, 0.75), (0.5, 1.0), (0.7, 0.9), (0.7, 1.0), (0.82, 1.0), (0.82, 0.84), (1.0, 0.75)];
const BARN: &[Share] = &[(0.0, 0.68), (0.16, 0.9), (0.5, 1.0), (0.84, 0.9), (1.0, 0.68)];
const POPLAR: &[Share] =
    &[(0.1, 0.3), (0.0, 0.55), (0.15, 0.82), (0.5, 1.0), (0.85, 0.82), (1.0, 0.55), (0.9, 0.3)];
const MILL: &[Share] = &[(0.24, 0.88), (0.5, 1.0), (0.76, 0.88)];
const ISLAND: &[Share] =
    &[(0.14, 0.55), (0.3, 0.9), (0.42, 1.0), (0.56, 0.76), (0.7, 0.8), (0.86, 0.55)];
const LIGHTHOUSE: &[Share] = &[
    (0.16, 0.42),
    (0.4, 0.5),
    (0.44, 0.84),
    (0.41, 0.86),
    (0.45, 0.87),
    (0.45, 0.94),
    (0.5, 1.0),
    (0.55, 0.94),
    (0.55, 0.87),
    (0.59, 0.86),
    (0.56, 0.84),
    (0.6, 0.5),
    (0.86, 0.4),
];
const CRATER_WALL: &[Share] =
    &[(0.2, 0.7), (0.3, 1.0), (0.4, 0.84), (0.6, 0.8), (0.72, 0.96), (0.82, 0.62)];

/// The country under a sky. It stays the same throughout a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landscape {
    Mountains,
    Mesas,
    Pines,
    Village,
    World(World),
}

impl Landscape {
    /// The landscape of a game outside the Tour.
    pub fn of_seed(seed: u64) -> Self {
        let all = [Self::Pines, Self::Mountains, Self::Mesas, Self::Village];
        all[(seed % all.len() as u64) as usize]
    }
}

/// One mountain, tree, building or island. Its size is in playfield units.
pub struct Landmark {
    pub outline: &'static [Share],
    pub width: f32,
    pub height: f32,
    /// From its left edge to the next landmark's, in its own widths.
    pub spacing: f32,
    pub haze: f32,
    pub detail: Detail,
}

/// What is painted on a landmark's silhouette.
pub enum Detail {
    None,
    Snow,
    /// `count` lit windows, each on one of `floors` floors.
    Windows {
        count: usize,
        floors: usize,
    },
    Sails,
    Lamp,
}

impl Landmark {
    /// The landmark at `index` from the left, in a random size.
    pub fn random(landscape: Landscape, index: usize, random: &mut Random) -> Self {
        let wide = random.unit() as f32;
        let tall = random.unit() as f32;
        let far = random.unit() as f32;
        let plain = |outline, width, height, spacing| Self {
            outline,
            width,
            height,
            spacing,
            haze: 0.5 + 0.12 * far,
            detail: Detail::None,
        };

        match landscape {
            Landscape::Mountains => Self {
                detail: Detail::Snow,
                ..plain(MOUNTAIN, 260.0 + 160.0 * wide, 100.0 + 70.0 * tall, 0.5)
            },
            Landscape::Mesas => plain(MESA, 110.0 + 130.0 * wide, 70.0 + 55.0 * tall, 1.0 + far),
            Landscape::Pines => plain(PINE, 36.0 + 14.0 * wide, 80.0 + 45.0 * tall, 0.5 + far),
            Landscape::Village => Self {
                detail: Detail::Windows { count: 1, floors: 4 },
                ..plain(HOUSE, 46.0 + 20.0 * wide, 76.0 + 22.0 * tall, 1.2 + 2.0 * far)
            },
            Landscape::World(World::Meadow) => match index % 9 {
                3 => Self { detail: Detail::Sails, ..plain(MILL, 54.0, 125.0, 2.4) },
                7 => plain(BARN, 86.0, 88.0, 1.6),
                _ => plain(POPLAR, 20.0 + 8.0 * wide, 80.0 + 35.0 * tall, 1.2 + 4.0 * far),
            },
            Landscape::World(World::Coast) => match index % 4 {
                2 => Self { detail: Detail::Lamp, ..plain(LIGHTHOUSE, 150.0, 150.0, 1.5) },
                _ => plain(ISLAND, 140.0 + 120.0 * wide, 62.0 + 30.0 * tall, 1.9 + 0.6 * far),
            },
            Landscape::World(World::City) => Self {
                detail: Detail::Windows { count: 9, floors: 7 },
                ..plain(TOWER, 34.0 + 30.0 * wide, 65.0 + 95.0 * tall * tall, 1.08)
            },
            Landscape::World(World::Moon) => {
                plain(CRATER_WALL, 200.0 + 160.0 * wide, 60.0 + 45.0 * tall, 0.75)
            }
        }
    }
}
