//! Pictures of saucers: sprites for the game, icons, and the menu's illustration.

use std::collections::{HashMap, HashSet};

use glam::{Affine2, Vec2, vec2};
use slint::Image;

use super::daylight::Daylight;
use super::landmark::Landscape;
use super::{kind_art, mothership_art, plain_art, sky};
use crate::app::paint::canvas::{Canvas, Cutout};
use crate::app::paint::ink::transparent;
use crate::app::paint::shape::Shape;
use roundel_core::games::ufo::{Colour, Kind, Saucer, World};

/// A sprite's width is rounded to a power of this, so that saucers of nearly one size share it.
const SIZE_STEP: f32 = 1.035;
/// In pixels.
const LEAST_WIDTH: f32 = 4.0;
/// How far a flying saucer leans, in radians.
const BANK: f32 = 0.16;
/// How far each half of a wreck leans, in radians.
const WRECK_BANK: f32 = 0.6;

/// The time of day in the menu's illustration.
const DUSK: f32 = 0.5;
/// The size of a saucer in a bubble, as a share of the bubble's.
const IN_BUBBLE: f32 = 0.72;

/// Everything that decides how a sprite looks, except its size.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub colour: Colour,
    pub kind: Kind,
    pub hits_left: u32,
    /// Whether it flies to the right. For a wreck, whether this is the right half.
    pub is_rightward: bool,
    /// Whether a barrier shows that it can't be hit.
    pub is_barred: bool,
    pub is_burning: bool,
    /// Whether it is one half of a wreck.
    pub is_broken: bool,
}

impl Look {
    pub fn of(saucer: &Saucer) -> Self {
        Self {
            colour: saucer.colour,
            kind: saucer.kind,
            hits_left: saucer.armour + 1,
            is_rightward: saucer.body.velocity.x > 0.0 && !is_level(saucer.kind),
            // A barrier would give away which number comes next.
            is_barred: saucer.is_shut() && saucer.number().is_none(),
            is_burning: saucer.is_burning(),
            is_broken: false,
        }
    }
}

/// A cache of the sprites of what is flying.
#[derive(Default)]
pub struct SaucerSprites {
    /// The key's number is the power of [`SIZE_STEP`] that gives the sprite's width.
    sprites: HashMap<(Look, i32), Cutout>,
    /// The keys that have been asked for since [`Self::drop_unused`].
    used: HashSet<(Look, i32)>,
}

impl SaucerSprites {
    /// A saucer about `width` pixels wide.
    pub fn sprite(&mut self, look: Look, width: f32) -> Cutout {
        // A mothership needs a new sprite after each hit. They are large, so the old ones go.
        if look.kind == Kind::Mothership {
            self.sprites.retain(|(cached, _), _| {
                cached.kind != Kind::Mothership || cached.hits_left == look.hits_left
            });
        }

        let power = width.max(LEAST_WIDTH).log(SIZE_STEP).round() as i32;
        self.used.insert((look, power));

        let paint = || paint_sprite(look, SIZE_STEP.powi(power));
        self.sprites.entry((look, power)).or_insert_with(paint).clone()
    }

    /// Drops the sprites that haven't been asked for since the last call.
    pub fn drop_unused(&mut self) {
        self.sprites.retain(|key, _| self.used.contains(key));
        self.used.clear();
    }
}

/// A level saucer on a square picture, `size` pixels wide.
pub fn lone_saucer(size: f32, colour: Colour, kind: Kind) -> Image {
    let mut canvas = Canvas::centred(Vec2::splat(size), size * 0.78);
    paint_kind(&mut canvas, Look { colour, kind, hits_left: 8, ..Look::default() });
    canvas.into_image()
}

/// Saucers over the hills, for the menu.
pub fn illustration(size: Vec2) -> Canvas {
    let short_side = size.min_element();
    let view = sky::View {
        size,
        horizon: size.y * 0.82,
        unit: short_side / 560.0,
        daylight: Daylight::at(DUSK),
        landscape: Landscape::Pines,
    };
    let mut canvas = view.paint_from(0.0);

    // A saucer's position and width are shares of the picture.
    let mut add_saucer = |colour, at: Vec2, width: f32, bank| {
        let scale = Vec2::splat(width * short_side);
        canvas.transform = Affine2::from_scale_angle_translation(scale, bank, at * size);
        plain_art::paint(&mut canvas, colour);
    };
    add_saucer(Colour::Blue, vec2(0.74, 0.24), 0.24, BANK);
    add_saucer(Colour::Yellow, vec2(0.77, 0.58), 0.17, 0.06);
    add_saucer(Colour::Red, vec2(0.36, 0.47), 0.44, -BANK);
    canvas
}

/// A world's sky and land, for the map. `unit` is the size of a playfield unit, in pixels.
pub fn world(size: Vec2, unit: f32, world: World) -> Canvas {
    let view = sky::View {
        size,
        horizon: size.y - 175.0 * unit,
        unit,
        daylight: Daylight::in_world(world, 0.3),
        landscape: Landscape::World(world),
    };
    view.paint_from(0.0)
}

/// Whether a kind flies without leaning. A bubble must, to keep within its hit area.
fn is_level(kind: Kind) -> bool {
    matches!(kind, Kind::Shielded | Kind::Balloon | Kind::Airship | Kind::Mothership)
}

fn paint_sprite(look: Look, width: f32) -> Cutout {
    let has_trail = look.is_burning && !look.is_broken;
    let room = if has_trail {
        Vec2::splat(2.8)
    } else if look.kind == Kind::Mothership && !look.is_broken {
        vec2(1.3, 0.84)
    } else {
        vec2(1.3, 1.16)
    };
    let mut canvas = Canvas::centred(room * width, width);

    let side = if look.is_rightward { 1.0 } else { -1.0 };
    if has_trail {
        kind_art::trail(&mut canvas, vec2(-side, -1.0));
    }

    let bank = if look.is_broken {
        WRECK_BANK
    } else if is_level(look.kind) || look.is_barred {
        0.0
    } else {
        -BANK
    };
    canvas.transform *= Affine2::from_angle(side * bank);

    paint_kind(&mut canvas, look);
    if look.is_barred {
        kind_art::barrier(&mut canvas);
    }
    if look.is_broken {
        erase_half(&mut canvas, -side);
    }
    canvas.into_cutout()
}

/// Erases all that is on one side of a jagged crack. `side` is -1 for the left and 1 for the right.
fn erase_half(canvas: &mut Canvas, side: f32) {
    let crack = [(0.0, -1.0), (0.06, -0.15), (-0.06, -0.02), (0.06, 0.1), (0.0, 1.0)];
    let far_edge = [(side, 1.0), (side, -1.0)];
    canvas.stamp(&Shape::polygon(crack.into_iter().chain(far_edge)), transparent());
}

/// Paints a target of any kind, one unit wide, around the origin.
fn paint_kind(canvas: &mut Canvas, look: Look) {
    match look.kind {
        Kind::Plain => plain_art::paint(canvas, look.colour),
        Kind::Shielded => {
            paint_small(canvas, look.colour, vec2(0.0, 0.03), IN_BUBBLE);
            kind_art::shield(canvas);
        }
        Kind::Clock => {
            plain_art::paint(canvas, look.colour);
            kind_art::clock(canvas);
        }
        Kind::Splitter => {
            paint_small(canvas, look.colour, vec2(-0.17, -0.13), 0.7);
            paint_small(canvas, look.colour, vec2(0.17, 0.15), 0.7);
        }
        Kind::Bomb => kind_art::bomb(canvas),
        Kind::Balloon => kind_art::balloon(canvas),
        Kind::Airship => kind_art::airship(canvas),
        Kind::Mothership => mothership_art::paint(canvas, look.colour, look.hits_left),
    }
}

/// Paints a plain saucer that is `width` units wide, around `centre`.
fn paint_small(canvas: &mut Canvas, colour: Colour, centre: Vec2, width: f32) {
    let saved = canvas.transform;
    canvas.transform *= Affine2::from_scale_angle_translation(Vec2::splat(width), 0.0, centre);
    plain_art::paint(canvas, colour);
    canvas.transform = saved;
}

#[cfg(test)]
mod tests {
    use roundel_core::games::ufo::{Mode, Options, Settings};

    use super::*;

    #[test]
    fn all_of_a_bubble_is_within_its_hit_area_and_nearly_fills_it() {
        let bubbles =
            Options { mode: Mode::Tour, settings: Settings::of_stage(2), ..Options::default() };
        let mut scene = bubbles.bout(1, false).first;
        scene.advance_to(200);
        let saucer = scene.saucers()[0];
        let reach = vec2(saucer.reach().x as f32, saucer.reach().y as f32);

        for colour in Colour::ALL {
            let sprite = paint_sprite(Look { colour, ..Look::of(&saucer) }, saucer.width() as f32);
            let pixels = sprite.image.to_rgba8().unwrap();

            let mut furthest = 0.0_f32;
            for (index, pixel) in (0..).zip(pixels.as_slice()) {
                let place = vec2((index % pixels.width()) as f32, (index / pixels.width()) as f32);
                if pixel.a > 0 {
                    furthest = furthest.max(((sprite.corner + place) / reach).length());
                }
            }
            assert!((0.9..=1.0).contains(&furthest), "{colour:?} reaches {furthest}");
        }
    }
}
