//! Keeps the view's images in step with the camera and the pieces, repainting only what changed.

use std::collections::HashMap;

use glam::{Affine2, Vec2, Vec3, vec2};
use roundel_core::games::reversi::{Bitboard, Square};
use slint::ComponentHandle;

use crate::app::bridge::ui::{AppWindow, Coordinate, ReversiView, Spot, Sprite};
use crate::app::bridge::{Rows, sprite};
use crate::app::paint::canvas::Canvas;
use crate::app::paint::reversi::{
    Angles, Camera, Disc, HALF_BOARD, HALF_GRID, Piece, board_art, bounds, centre_of, piece_art,
};

/// While the board moves, it is painted with no more pixels than this.
const ROUGH_PIXELS: f32 = 240_000.0;
/// Once it stops, no more pieces than this are repainted in one frame.
const REFINED_AT_ONCE: usize = 12;
/// While it moves, equal discs share a picture if their distances differ by less than this.
const SHARING_DEPTH: f32 = 0.5;

/// The height of the coordinates' text, in squares.
const COORDINATE_SIZE: f32 = 0.2;
/// The least height of that text, in logical pixels.
const LEAST_COORDINATE_SIZE: f32 = 9.0;

/// All that decides how the empty board looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    pub angles: Angles,
    /// The space for the board, in logical pixels.
    pub area: Vec2,
    /// The screen's pixels to one logical pixel.
    pub density: f32,
    /// Whether the board is moving, and so is painted quickly rather than well.
    pub is_rough: bool,
}

impl Framing {
    pub fn camera(&self) -> Camera {
        Camera::new(self.angles, self.area)
    }

    fn painted_density(&self) -> f32 {
        if !self.is_rough {
            return self.density;
        }
        let affordable = (ROUGH_PIXELS / self.area.element_product().max(1.0)).sqrt();
        self.density.min(affordable)
    }
}

/// What stands on a square, and how opaque it is.
#[derive(Clone, Copy, Default)]
pub struct ShownPiece {
    pub piece: Piece,
    pub opacity: f32,
}

/// The pictures that the view has.
#[derive(Default)]
pub struct Scenery {
    /// The framing of the board's picture. `None` until it is first painted.
    framing: Option<Framing>,
    /// Each square's picture, and the piece that it shows.
    painted: HashMap<Square, (Piece, Sprite)>,
    /// The squares whose pieces were painted while the board moved.
    rough_squares: Bitboard,
    pieces: Rows<Sprite>,
    coordinates: Rows<Coordinate>,
    spots: Rows<Spot>,
}

impl Scenery {
    /// Gives its models to the view.
    pub fn attach(&self, ui: &AppWindow) {
        let view = ui.global::<ReversiView>();
        view.set_pieces(self.pieces.model());
        view.set_coordinates(self.coordinates.model());
        view.set_spots(self.spots.model());
    }

    /// Shows the board, and a piece for each square. Returns whether it needs another frame.
    pub fn show(&mut self, ui: &AppWindow, mut framing: Framing, pieces: &[ShownPiece]) -> bool {
        let is_still = !framing.is_rough;

        // The last step of a movement is rough too. It is refined over the frames that follow.
        if self.framing.is_some_and(|old| old.is_rough && old.angles != framing.angles) {
            framing.is_rough = true;
        }

        if self.framing != Some(framing) {
            self.reframe(&ui.global(), framing);
        } else if !framing.is_rough {
            self.discard_some_rough_pictures();
        }
        self.show_pieces(&framing, pieces);
        self.spots.set(spots(&framing.camera()));

        is_still && !self.rough_squares.is_empty()
    }

    /// Repaints the board, and discards the pieces' pictures if they no longer fit it.
    fn reframe(&mut self, view: &ReversiView<'_>, framing: Framing) {
        let camera = framing.camera();
        view.set_board(paint_board(&framing));
        view.set_coordinate_size(
            (camera.scale * COORDINATE_SIZE).max(LEAST_COORDINATE_SIZE).round(),
        );
        self.coordinates.set(coordinates(&camera));

        let has_only_stopped = self.framing == Some(Framing { is_rough: true, ..framing });
        if !has_only_stopped {
            self.painted.clear();
            let no_squares = Bitboard::default();
            self.rough_squares = if framing.is_rough { !no_squares } else { no_squares };
        }
        self.framing = Some(framing);
    }

    /// The pieces whose pictures are discarded get painted again, in full detail.
    fn discard_some_rough_pictures(&mut self) {
        for square in self.rough_squares.squares().take(REFINED_AT_ONCE) {
            self.painted.remove(&square);
            self.rough_squares = self.rough_squares ^ square.into();
        }
    }

    fn show_pieces(&mut self, framing: &Framing, pieces: &[ShownPiece]) {
        let mut painter = PiecePainter::new(framing);
        let mut sprites = Vec::new();

        for square in framing.camera().furthest_first() {
            let ShownPiece { piece, opacity } = pieces[square.index()];
            let picture = match self.painted.get(&square) {
                Some((painted, picture)) if *painted == piece => picture.clone(),
                _ => {
                    let picture = painter.picture(square, piece);
                    self.painted.insert(square, (piece, picture.clone()));
                    picture
                }
            };
            sprites.push(Sprite { opacity, ..picture });
        }
        self.pieces.set(sprites);
    }
}

/// Paints the pieces of one frame, the furthest first.
struct PiecePainter {
    camera: Camera,
    density: f32,
    is_rough: bool,
    shared: Vec<SharedPicture>,
}

/// A rough picture of a resting disc, which may stand in for others.
struct SharedPicture {
    piece: Piece,
    /// The centre of the square that it was painted for.
    centre: Vec3,
    sprite: Sprite,
}

impl PiecePainter {
    fn new(framing: &Framing) -> Self {
        Self {
            camera: framing.camera(),
            density: framing.painted_density(),
            is_rough: framing.is_rough,
            shared: Vec::new(),
        }
    }

    fn picture(&mut self, square: Square, piece: Piece) -> Sprite {
        let centre = centre_of(square);
        if let Some(sprite) = self.shared_picture(centre, piece) {
            return sprite;
        }

        let sprite = self.paint(centre, &piece);
        let is_resting = piece.disc.is_some_and(|disc| disc == Disc::resting(disc.seat));
        if self.is_rough && is_resting {
            self.shared.push(SharedPicture { piece, centre, sprite: sprite.clone() });
        }
        sprite
    }

    /// The picture of an equal piece that is about as far away, moved to `centre`.
    fn shared_picture(&self, centre: Vec3, piece: Piece) -> Option<Sprite> {
        let camera = &self.camera;
        let twin = self.shared.iter().find(|shared| {
            let depth = camera.nearness(centre) - camera.nearness(shared.centre);
            shared.piece == piece && depth < SHARING_DEPTH
        })?;

        let twins_corner = vec2(twin.sprite.x, twin.sprite.y);
        let corner = twins_corner + camera.project(centre) - camera.project(twin.centre);
        Some(sprite::at(twin.sprite.image.clone(), corner, self.density))
    }

    fn paint(&self, centre: Vec3, piece: &Piece) -> Sprite {
        let density = self.density;
        if *piece == Piece::default() {
            // To Slint no empty image equals another, so it would redraw for ever.
            let one_pixel = Canvas::centred(Vec2::ONE, 1.0).into_image();
            return sprite::at(one_pixel, Vec2::ZERO, density);
        }

        let (low, high) = piece_art::extent(&self.camera, centre, piece);
        let corner = (low * density).floor();
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(density), 0.0, -corner);

        let mut canvas = Canvas::new((high * density).ceil() - corner, transform);
        piece_art::paint(&mut canvas, &self.camera, centre, piece);
        sprite::at(canvas.into_image(), corner / density, density)
    }
}

fn paint_board(framing: &Framing) -> Sprite {
    let density = framing.painted_density();
    let transform = Affine2::from_scale(Vec2::splat(density));
    let camera = framing.camera();

    let canvas = Canvas::painted_in_halves(framing.area * density, transform, |canvas| {
        board_art::paint(canvas, &camera, framing.is_rough);
    });
    sprite::at(canvas.into_image(), Vec2::ZERO, density)
}

/// The letters along the near side of the frame, and then the numbers along its left side.
fn coordinates(camera: &Camera) -> Vec<Coordinate> {
    let middle_of_frame = (HALF_BOARD + HALF_GRID) / 2.0;
    let middle_of_square = |index: usize| index as f32 + 0.5 - HALF_GRID;
    let coordinate = |sign: char, at: Vec2| {
        let Vec2 { x, y } = camera.project(at.extend(0.0));
        Coordinate { text: sign.into(), x, y }
    };

    let mut coordinates = Vec::new();
    for (column, letter) in ('a'..='h').enumerate() {
        coordinates.push(coordinate(letter, vec2(middle_of_square(column), middle_of_frame)));
    }
    for (row, number) in ('1'..='8').enumerate() {
        coordinates.push(coordinate(number, vec2(-middle_of_frame, middle_of_square(row))));
    }
    coordinates
}

/// For each square, the rectangle on the screen that the middles of its four sides span.
fn spots(camera: &Camera) -> impl Iterator<Item = Spot> {
    let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| (side / 2.0).extend(0.0));
    Square::all().map(move |square| {
        let (low, high) = bounds(sides.map(|side| camera.project(centre_of(square) + side)));
        let size = high - low;
        Spot { x: low.x, y: low.y, width: size.x, height: size.y }
    })
}
