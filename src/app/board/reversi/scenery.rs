//! Keeps the view's images in step with the camera and the pieces, repainting only what changed.

use std::collections::HashMap;

use glam::{Affine2, Vec2, Vec3, vec2};
use slint::ComponentHandle;

use crate::app::bridge::ui::{AppWindow, Coordinate, ReversiView, Spot, Sprite};
use crate::app::bridge::{Rows, sprite};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::reversi::{Angles, Camera, Disc, HALF_BOARD, Piece, board_art, bounds};
use crate::app::paint::reversi::{centre_of, piece_art};
use roundel_core::games::reversi::{Bitboard, Square};

/// While the board moves, it is painted with no more pixels than this.
const ROUGH_PIXELS: f32 = 240_000.0;

/// Once it stops, no more pieces than this are repainted in one frame.
const REFINED_AT_ONCE: usize = 12;

/// All that decides how the empty board looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    pub angles: Angles,
    /// In logical pixels.
    pub area: Vec2,
    pub density: f32,
    pub rough: bool,
}

impl Framing {
    pub fn camera(&self) -> Camera {
        Camera::new(self.angles, self.area)
    }

    fn painted_density(&self) -> f32 {
        let affordable = (ROUGH_PIXELS / self.area.element_product().max(1.0)).sqrt();
        if self.rough { self.density.min(affordable) } else { self.density }
    }
}

/// The pictures that the view has.
#[derive(Default)]
pub struct Scenery {
    framing: Option<Framing>,
    painted: HashMap<Square, (Piece, Sprite)>,
    /// The squares whose pieces were painted while the board moved.
    rough: Bitboard,
    pieces: Rows<Sprite>,
    coordinates: Rows<Coordinate>,
    spots: Rows<Spot>,
}

impl Scenery {
    pub fn attach(&self, ui: &AppWindow) {
        let view = ui.global::<ReversiView>();
        view.set_pieces(self.pieces.model());
        view.set_coordinates(self.coordinates.model());
        view.set_spots(self.spots.model());
    }

    /// `pieces` say what stands on each square, and how opaque it is. Returns whether there is more to do.
    pub fn show(&mut self, ui: &AppWindow, framing: Framing, pieces: &[(Piece, f32)]) -> bool {
        // A board that has just come to rest is refined over the frames that follow.
        let is_still = !framing.rough;
        let has_just_moved =
            self.framing.is_some_and(|old| old.rough && old.angles != framing.angles);
        let framing = Framing { rough: framing.rough || has_just_moved, ..framing };
        let (camera, density) = (framing.camera(), framing.painted_density());
        let before = self.framing.replace(framing);
        if before != Some(framing) {
            self.show_board(&ui.global(), &framing);
            if before != Some(Framing { rough: true, ..framing }) {
                self.painted.clear();
                self.rough = if framing.rough { !Bitboard::default() } else { Bitboard::default() };
            }
        } else if !framing.rough {
            for square in self.rough.squares().take(REFINED_AT_ONCE) {
                self.painted.remove(&square);
                self.rough = self.rough ^ square.into();
            }
        }
        // While the board moves, equal pieces that are about equally far away share one picture.
        let mut shared = Vec::<(Piece, Vec3, Sprite)>::new();
        let mut paint = |square, piece: Piece| {
            let (centre, lies) = (centre_of(square), |disc: Disc| disc == Disc::resting(disc.seat));
            let is_near = |other| camera.nearness(centre) - camera.nearness(other) < 0.5;
            if let Some((_, at, twin)) = shared.iter().find(|it| it.0 == piece && is_near(it.1)) {
                let corner = vec2(twin.x, twin.y) + camera.project(centre) - camera.project(*at);
                return sprite::at(twin.image.clone(), corner, density);
            }
            let sprite = paint_piece(&camera, density, square, &piece);
            if framing.rough && piece.disc.is_some_and(lies) {
                shared.push((piece, centre, sprite.clone()));
            }
            sprite
        };
        self.pieces.set(camera.furthest_first().into_iter().map(|square| {
            let (piece, opacity) = pieces[square.index()];
            if self.painted.get(&square).is_none_or(|(old, _)| *old != piece) {
                self.painted.insert(square, (piece, paint(square, piece)));
            }
            Sprite { opacity, ..self.painted[&square].1.clone() }
        }));
        self.spots.set(Square::all().map(|square| {
            let middles =
                [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| (side / 2.0).extend(0.0));
            let (low, high) = bounds(middles.map(|side| camera.project(centre_of(square) + side)));
            let size = high - low;
            Spot { x: low.x, y: low.y, width: size.x, height: size.y }
        }));
        is_still && !self.rough.is_empty()
    }

    fn show_board(&self, view: &ReversiView<'_>, framing: &Framing) {
        let (camera, density) = (framing.camera(), framing.painted_density());
        let mut canvas =
            Canvas::new(framing.area * density, Affine2::from_scale(Vec2::splat(density)));
        board_art::paint(&mut canvas, &camera, framing.rough);
        view.set_board(sprite::at(canvas.into_image(), Vec2::ZERO, density));

        let middle = (HALF_BOARD + 4.0) / 2.0;
        let along = |index: u8| f32::from(index) - 3.5;
        let letters = (0..8).map(|index| (b'a' + index, vec2(along(index), middle)));
        let numbers = (0..8).map(|index| (b'1' + index, vec2(-middle, along(index))));
        self.coordinates.set(letters.chain(numbers).map(|(sign, at)| {
            let Vec2 { x, y } = camera.project(at.extend(0.0));
            Coordinate { text: char::from(sign).into(), x, y }
        }));
        view.set_coordinate_size((camera.scale * 0.2).max(9.0).round());
    }
}

fn paint_piece(camera: &Camera, density: f32, square: Square, piece: &Piece) -> Sprite {
    if *piece == Piece::default() {
        // To Slint no empty image equals another, so it would redraw for ever. This has one pixel.
        return sprite::at(Canvas::centred(Vec2::ONE, 1.0).into_image(), Vec2::ZERO, density);
    }
    let (low, high) = piece_art::extent(camera, centre_of(square), piece);
    let corner = (low * density).floor();
    let transform = Affine2::from_scale_angle_translation(Vec2::splat(density), 0.0, -corner);
    let mut canvas = Canvas::new((high * density).ceil() - corner, transform);
    piece_art::paint(&mut canvas, camera, centre_of(square), piece);
    sprite::at(canvas.into_image(), corner / density, density)
}
