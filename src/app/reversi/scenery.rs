//! Keeps the view's images in step with the camera and the pieces, repainting only what changed.

use glam::{Affine2, Vec2, Vec3, vec2};
use slint::{ComponentHandle, Image, ToSharedString};

use super::board_art;
use super::camera::{Angles, Camera, HALF_BOARD, bounds, centre_of};
use super::piece_art::{self, Disc, Piece};
use crate::app::canvas::Canvas;
use crate::app::convert::{Rows, seat_number};
use crate::app::ui::{AppWindow, Coordinate, ReversiView, Spot, Sprite};
use crate::games::duel::{Position, Seat};
use crate::games::reversi::{Bitboard, Board, Square};

/// While the board moves, it is painted with no more pixels than this.
const ROUGH_PIXELS: f32 = 240_000.0;

/// Once it stops, no more pieces than this are repainted in one frame.
const REFINED_AT_ONCE: usize = 12;

/// All that decides how the empty board looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Shot {
    pub angles: Angles,
    /// In logical pixels.
    pub area: Vec2,
    pub density: f32,
    pub rough: bool,
}

impl Shot {
    pub fn camera(&self) -> Camera {
        Camera::new(self.angles, self.area)
    }

    fn painted_density(&self) -> f32 {
        let affordable = (ROUGH_PIXELS / self.area.element_product().max(1.0)).sqrt();
        if self.rough { self.density.min(affordable) } else { self.density }
    }
}

pub struct Scenery {
    shot: Option<Shot>,
    painted: [Option<(Piece, Sprite)>; 64],
    /// The squares whose pieces were painted while the board moved.
    rough: Bitboard,
    pieces: Rows<Sprite>,
    coordinates: Rows<Coordinate>,
    spots: Rows<Spot>,
}

impl Scenery {
    pub fn new(ui: &AppWindow) -> Self {
        let view = ui.global::<ReversiView>();
        Self {
            shot: None,
            painted: [const { None }; 64],
            rough: Bitboard::default(),
            pieces: Rows::new(|rows| view.set_pieces(rows)),
            coordinates: Rows::new(|rows| view.set_coordinates(rows)),
            spots: Rows::new(|rows| view.set_spots(rows)),
        }
    }

    /// `piece` says what stands on a square, and how opaque it is. Returns whether there is more to do.
    pub fn show(
        &mut self,
        ui: &AppWindow,
        shot: Shot,
        board: &Board,
        piece: impl Fn(Square) -> (Piece, f32),
    ) -> bool {
        // A board that has just come to rest is refined over the frames that follow.
        let is_still = !shot.rough;
        let has_just_moved = self.shot.is_some_and(|old| old.rough && old.angles != shot.angles);
        let shot = Shot { rough: shot.rough || has_just_moved, ..shot };
        let (camera, density) = (shot.camera(), shot.painted_density());
        let before = self.shot.replace(shot);
        if before != Some(shot) {
            self.show_board(&ui.global(), &shot);
            if before != Some(Shot { rough: true, ..shot }) {
                self.painted.fill(None);
                self.rough = if shot.rough { !Bitboard::default() } else { Bitboard::default() };
            }
        } else if !shot.rough {
            for square in self.rough.squares().take(REFINED_AT_ONCE) {
                self.painted[square.index()] = None;
                self.rough = self.rough ^ square.into();
            }
        }
        let mut stamps = Vec::new();
        let mut paint = |square, piece: &Piece| match piece.disc {
            Some(disc) if shot.rough && disc == Disc::resting(disc.seat) => {
                stamp(&mut stamps, &camera, density, square, piece)
            }
            _ => sprite(&camera, density, square, piece),
        };
        self.pieces.set(furthest_first(&camera).map(|square| {
            let ((piece, opacity), painted) = (piece(square), &mut self.painted[square.index()]);
            painted.take_if(|(old, _)| *old != piece);
            let (_, sprite) = painted.get_or_insert_with(|| (piece, paint(square, &piece)));
            Sprite { opacity, ..sprite.clone() }
        }));
        let legal = board.legal();
        self.spots.set(Square::all().map(|square| {
            let middles =
                [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| (side / 2.0).extend(0.0));
            let (low, high) = bounds(middles.map(|side| camera.project(centre_of(square) + side)));
            let (name, seat) = (square.to_shared_string(), seat_number(board.at(square)));
            let size = high - low;
            Spot {
                name,
                seat,
                legal: legal.contains(square),
                x: low.x,
                y: low.y,
                width: size.x,
                height: size.y,
            }
        }));
        is_still && !self.rough.is_empty()
    }

    fn show_board(&self, view: &ReversiView<'_>, shot: &Shot) {
        let (camera, density) = (shot.camera(), shot.painted_density());
        let mut canvas =
            Canvas::new(shot.area * density, Affine2::from_scale(Vec2::splat(density)));
        board_art::paint(&mut canvas, &camera, shot.rough);
        view.set_board(Sprite::at(canvas.into_image(), Vec2::ZERO, density));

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

fn furthest_first(camera: &Camera) -> impl Iterator<Item = Square> {
    let mut squares: Vec<Square> = Square::all().collect();
    squares
        .sort_by(|&a, &b| camera.nearness(centre_of(a)).total_cmp(&camera.nearness(centre_of(b))));
    squares.into_iter()
}

fn sprite(camera: &Camera, density: f32, square: Square, piece: &Piece) -> Sprite {
    if *piece == Piece::default() {
        // Slint takes two empty images for different, and would redraw for ever.
        return Sprite::at(Canvas::centred(Vec2::ONE, 1.0).into_image(), Vec2::ZERO, density);
    }
    let (low, high) = piece_art::extent(camera, centre_of(square), piece);
    let corner = (low * density).floor();
    let transform = Affine2::from_scale_angle_translation(Vec2::splat(density), 0.0, -corner);
    let mut canvas = Canvas::new((high * density).ceil() - corner, transform);
    piece_art::paint(&mut canvas, camera, centre_of(square), piece);
    Sprite::at(canvas.into_image(), corner / density, density)
}

/// A piece that has been painted, and where its square is in the camera's view.
struct Stamp {
    piece: Piece,
    centre: Vec3,
    sprite: Sprite,
}

/// While the board moves, equal pieces that are about equally far away share one picture.
fn stamp(
    stamps: &mut Vec<Stamp>,
    camera: &Camera,
    density: f32,
    square: Square,
    piece: &Piece,
) -> Sprite {
    let centre = centre_of(square);
    let fits = |stamp: &&Stamp| {
        stamp.piece == *piece && camera.nearness(centre) - camera.nearness(stamp.centre) < 0.5
    };
    if let Some(stamp) = stamps.iter().find(fits) {
        let corner = vec2(stamp.sprite.x, stamp.sprite.y) + camera.project(centre)
            - camera.project(stamp.centre);
        return Sprite::at(stamp.sprite.image.clone(), corner, density);
    }
    let sprite = sprite(camera, density, square, piece);
    stamps.push(Stamp { piece: *piece, centre, sprite: sprite.clone() });
    sprite
}

/// A game under way, for the menu.
pub fn illustration(size: Vec2) -> Image {
    let opening =
        "d3 c5 f6 f5 f4 c3 c4 d2 e2 b4 d1 f3 b5 e3 f2 f1 a4 d6 e6".split(' ').flat_map(str::parse);
    let board = opening.fold(Board::default(), |board, at| board.play(at).unwrap_or(board));
    let camera = Camera::new(Angles::SEATED, size * 0.9);
    let mut canvas = Canvas::new(size, Affine2::from_translation(size * vec2(0.05, 0.06)));
    board_art::paint(&mut canvas, &camera, false);
    for square in furthest_first(&camera) {
        let mut disc = board.at(square).map(Disc::resting);
        if let Some(disc) = disc.as_mut().filter(|_| Square::at(4, 5) == Some(square)) {
            (disc.lift, disc.unturned) = (0.5, 0.36);
        }
        piece_art::paint(
            &mut canvas,
            &camera,
            centre_of(square),
            &Piece { disc, ..Piece::default() },
        );
    }
    canvas.into_image()
}

pub fn lone_disc(size: f32, seat: Seat) -> Image {
    let mut canvas = Canvas::centred(Vec2::splat(size), size);
    piece_art::paint_lone(&mut canvas, seat);
    canvas.into_image()
}
