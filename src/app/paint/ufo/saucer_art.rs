//! Paints saucers. Each colour has its own outline, so none depends on colour alone.

use std::collections::HashMap;

use glam::{Affine2, Vec2, vec2};
use slint::Image;

use super::kind_art::{self, outline};
use super::sky;
use crate::app::paint::canvas::{Canvas, Cutout, Shape, arc, linear, mix, radial, solid};
use roundel_core::games::ufo::{Colour, Kind, Saucer};

/// Widths this close share a sprite.
const SIZE_STEP: f32 = 1.035;
const BANK: f32 = 0.16;
/// The middle of the dome's foot.
const SEAT: Vec2 = vec2(0.0, -0.055);
const LAMP: u32 = 0xFFF9E3;

pub fn hue(colour: Colour) -> u32 {
    [0xF0564A, 0x3CCB7F, 0x4C9AFF, 0xFFD84D, 0xC084FC][colour as usize]
}

/// All that decides a sprite, but for its size.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub colour: Colour,
    pub kind: Kind,
    pub hits_left: u32,
    pub is_rightward: bool,
    /// Only that side's half of its wreck.
    pub is_broken: bool,
}

impl Look {
    pub fn of(saucer: &Saucer) -> Self {
        let Saucer { colour, kind, armour, body, .. } = *saucer;
        Self {
            colour,
            kind,
            hits_left: armour + 1,
            is_rightward: body.velocity.x > 0.0,
            is_broken: false,
        }
    }
}

/// A cache of the sprites of what is flying.
#[derive(Default)]
pub struct SaucerSprites {
    sprites: HashMap<(Look, i32), Cutout>,
}

impl SaucerSprites {
    /// A saucer about `width` pixels wide.
    pub fn sprite(&mut self, look: Look, width: f32) -> Cutout {
        // A mothership's sprites are large, and it needs a new one for each hit.
        let is_outdated = |(old, _): &(Look, i32)| {
            look.kind == Kind::Mothership
                && old.kind == look.kind
                && old.hits_left != look.hits_left
        };
        self.sprites.retain(|key, _| !is_outdated(key));
        let size = width.max(4.0).log(SIZE_STEP).round() as i32;
        let paint_new = || {
            let (width, side) = (SIZE_STEP.powi(size), if look.is_rightward { 1.0 } else { -1.0 });
            let height = if look.kind == Kind::Mothership && !look.is_broken { 0.84 } else { 1.16 };
            let mut canvas = Canvas::centred(vec2(1.3, height) * width, width);
            let bank = match look.kind {
                _ if look.is_broken => 0.6,
                Kind::Balloon | Kind::Mothership => 0.0,
                _ => -BANK,
            };
            canvas.transform *= Affine2::from_angle(side * bank);
            paint_kind(&mut canvas, look);
            if look.is_broken {
                let crack = [
                    (0.0, -1.0),
                    (0.06, -0.15),
                    (-0.06, -0.02),
                    (0.06, 0.1),
                    (0.0, 1.0),
                    (-side, 1.0),
                    (-side, -1.0),
                ];
                canvas.stamp(&Shape::polygon(crack.map(Vec2::from)), solid(0, 0.0));
            }
            canvas.into_cutout()
        };
        self.sprites.entry((look, size)).or_insert_with(paint_new).clone()
    }

    pub fn clear(&mut self) {
        self.sprites.clear();
    }
}

pub fn lone_saucer(size: f32, colour: Colour, kind: Kind) -> Image {
    let mut canvas = Canvas::centred(Vec2::splat(size), size * 0.78);
    paint_kind(&mut canvas, Look { colour, kind, hits_left: 8, ..Look::default() });
    canvas.into_image()
}

fn paint_kind(canvas: &mut Canvas, Look { colour, kind, hits_left, .. }: Look) {
    match kind {
        Kind::Bomb => return kind_art::bomb(canvas),
        Kind::Balloon => return kind_art::balloon(canvas),
        Kind::Mothership => return kind_art::mothership(canvas, hits_left),
        Kind::Splitter => {
            let whole = canvas.transform;
            for at in [vec2(-0.17, -0.13), vec2(0.17, 0.15)] {
                canvas.transform =
                    whole * Affine2::from_scale_angle_translation(Vec2::splat(0.7), 0.0, at);
                paint(canvas, colour);
            }
            canvas.transform = whole;
            return;
        }
        Kind::Plain | Kind::Shielded | Kind::Clock => paint(canvas, colour),
    }
    match kind {
        Kind::Shielded => kind_art::shield(canvas),
        Kind::Clock => kind_art::clock(canvas),
        _ => (),
    }
}

/// Saucers over the hills, for the menu.
pub fn illustration(size: Vec2) -> Canvas {
    let unit = size.min_element();
    let mut canvas =
        sky::View { size, horizon: size.y * 0.82, unit: unit / 560.0, time: sky::DUSK }
            .paint_from(0.0);
    for (colour, at, width, bank) in [
        (Colour::Blue, vec2(0.74, 0.24), 0.24, BANK),
        (Colour::Yellow, vec2(0.77, 0.58), 0.17, 0.06),
        (Colour::Red, vec2(0.36, 0.47), 0.44, -BANK),
    ] {
        canvas.transform =
            Affine2::from_scale_angle_translation(Vec2::splat(width * unit), bank, at * size);
        paint(&mut canvas, colour);
    }
    canvas
}

/// One unit wide, around the origin.
fn paint(canvas: &mut Canvas, colour: Colour) {
    let hue = hue(colour);
    let (light, dark) = (mix(hue, 0xFFFFFF, 0.45), mix(hue, 0x14102E, 0.55));
    let hull = |drop: f32| match colour {
        Colour::Purple => Shape::polygon(
            [(-0.53, 0.0), (-0.24, -0.13), (0.24, -0.13), (0.53, 0.0), (0.22, 0.14), (-0.22, 0.14)]
                .map(|(x, y)| vec2(x, y + drop)),
        ),
        _ => Shape::ellipse(vec2(0.0, drop), vec2(0.5, 0.15)),
    };
    let (belly, dome) = (Shape::ellipse(vec2(0.0, 0.12), vec2(0.29, 0.115)), dome(colour));
    outline(canvas, &[&belly, &hull(0.055), &hull(0.02), &dome]);
    canvas.fill(&belly, solid(dark, 1.0));
    canvas.fill(&Shape::ellipse(vec2(0.0, 0.2), vec2(0.12, 0.035)), solid(light, 0.95));
    canvas.fill(&hull(0.055), solid(mix(hue, dark, 0.6), 1.0));
    let sheen = [(0.0, light, 1.0), (0.4, hue, 1.0), (1.0, hue, 1.0)];
    canvas.fill(&hull(0.02), linear(vec2(0.0, -0.13), vec2(0.0, 0.17), &sheen));
    paint_marking(canvas, colour, light, dark);
    canvas.fill(&Shape::ellipse(SEAT, vec2(0.24, 0.075)), solid(dark, 0.55));
    let glass = [(0.0, 0xFFFFFF, 1.0), (0.45, 0xD3EEF7, 1.0), (1.0, 0x7FB2D4, 1.0)];
    canvas.fill(&dome, radial(vec2(-0.06, -0.2), Vec2::splat(0.3), &glass));
}

fn paint_marking(canvas: &mut Canvas, colour: Colour, light: u32, dark: u32) {
    let [lamp, light, dark] = [LAMP, light, dark].map(|rgb| move || solid(rgb, 1.0));
    let front = |count| arc(0.07, 0.43, count).map(|p| p * vec2(0.41, 0.1) + vec2(0.0, 0.02));
    match colour {
        Colour::Red => front(5).for_each(|at| canvas.fill(&Shape::circle(at, 0.028), lamp())),
        Colour::Green => {
            canvas.stroke(&Shape::line(front(16)), 0.03, lamp());
            for side in [-1.0, 1.0] {
                let tip = vec2(0.21 * side, -0.39);
                canvas.stroke(&Shape::line([vec2(0.08 * side, -0.2), tip]), 0.022, light());
                canvas.fill(&Shape::circle(tip, 0.04), lamp());
            }
        }
        Colour::Blue => {
            for at in front(4) {
                let pane = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                let pane = pane.map(|corner| at + Vec2::from(corner) * vec2(0.04, 0.022));
                canvas.fill(&Shape::polygon(pane), lamp());
            }
            for side in [-1.0, 1.0] {
                let fin =
                    [(0.3, -0.04), (0.47, -0.27), (0.46, 0.0)].map(|(x, y)| vec2(x * side, y));
                canvas.fill(&Shape::polygon(fin), light());
            }
        }
        Colour::Yellow => {
            front(6)
                .for_each(|at| canvas.stroke(&Shape::line([at * 0.82, at * 1.1]), 0.045, dark()));
            canvas.stroke(&Shape::ellipse(vec2(0.0, -0.37), vec2(0.19, 0.045)), 0.035, light());
        }
        Colour::Purple => {
            let gem = [(-0.09, 0.085), (0.0, 0.035), (0.09, 0.085), (0.0, 0.135)];
            canvas.fill(&Shape::polygon(gem.map(Vec2::from)), lamp());
        }
    }
}

fn dome(colour: Colour) -> Shape {
    let foot = arc(0.0, 0.5, 12).map(|p| SEAT + p * vec2(0.21, 0.055));
    match colour {
        Colour::Purple => Shape::polygon(foot.chain([vec2(0.0, -0.42)])),
        _ => Shape::polygon(foot.chain(arc(0.5, 1.0, 24).map(|p| SEAT + p * vec2(0.21, 0.235)))),
    }
}
