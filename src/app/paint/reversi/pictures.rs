//! Pictures of Reversi for the menu and the panel.

use glam::{Affine2, Vec2, vec2};
use slint::Image;

use super::board_art;
use super::camera::{Angles, Camera, centre_of};
use super::piece_art::{self, Disc, Piece};
use crate::app::paint::canvas::Canvas;
use roundel_core::games::duel::{Position, Seat};
use roundel_core::games::reversi::{Board, Square};

/// The moves that lead to the position in the illustration.
const MOVES: &str = "d3 c5 f6 f5 f4 c3 c4 d2 e2 b4 d1 f3 b5 e3 f2 f1 a4 d6 e6";

/// A game under way, with the disc on e6 in mid-air, for the menu.
pub fn illustration(size: Vec2) -> Image {
    let mut board = Board::default();
    for square in MOVES.split(' ').flat_map(str::parse) {
        board = board.play(square).unwrap_or(board);
    }
    let e6 = Square::at(4, 5);

    let camera = Camera::new(Angles::SEATED, size * 0.9);
    let margin = size * vec2(0.05, 0.06);
    let canvas = Canvas::painted_in_halves(size, Affine2::from_translation(margin), |canvas| {
        board_art::paint(canvas, &camera, false);

        for square in camera.furthest_first() {
            let Some(seat) = board.at(square) else { continue };
            let mut disc = Disc::resting(seat);
            if Some(square) == e6 {
                disc.lift = 0.5;
                disc.flip_left = 0.36;
            }
            let piece = Piece { disc: Some(disc), ..Piece::default() };
            piece_art::paint(canvas, &camera, centre_of(square), &piece);
        }
    });
    canvas.into_image()
}

/// A disc in a player's colour, `size` pixels wide.
pub fn lone_disc(size: f32, seat: Seat) -> Image {
    let mut canvas = Canvas::centred(Vec2::splat(size), size);
    piece_art::paint_lone(&mut canvas, seat);
    canvas.into_image()
}
