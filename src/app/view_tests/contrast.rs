//! Text, pieces and targets can be made out, even by someone who can't tell colours apart.

use glam::{Affine2, Vec2, vec2};
use roundel_core::games::duel::{Opponent, Seat};
use roundel_core::games::reversi::{BLACK, Square, WHITE};
use roundel_core::games::ufo::{Colour, Kind, World};
use slint::{Color, Image, Model, Rgba8Pixel};

use super::support::player::Player;
use crate::app::paint::canvas::Canvas;
use crate::app::paint::reversi::piece_art::{self, AMBER, BLUE, DEEP_BLUE, RED};
use crate::app::paint::reversi::{
    Angles, Camera, Disc, HALF_BOARD, HALF_GRID, Piece, board_art, centre_of, pictures,
};
use crate::app::paint::ufo::daylight::Daylight;
use crate::app::paint::ufo::landmark::Landscape;
use crate::app::paint::ufo::{saucer_art, sky};
use crate::app::shell::prelude::*;

/// The contrast ratio, as WCAG 2 defines it.
fn contrast(one: Color, other: Color) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

/// The relative luminance, as WCAG 2 defines it.
fn luminance(colour: Color) -> f32 {
    0.2126 * linear(colour.red()) + 0.7152 * linear(colour.green()) + 0.0722 * linear(colour.blue())
}

/// Converts an sRGB channel to linear light.
fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

fn pixels(image: &Image) -> Vec<Rgba8Pixel> {
    image.to_rgba8().unwrap().as_slice().to_vec()
}

fn colour_of(pixel: &Rgba8Pixel) -> Color {
    Color::from_rgb_u8(pixel.r, pixel.g, pixel.b)
}

/// The least contrast of an outline, a mark or a piece with what is around it.
const SHAPES: f32 = 3.0;

/// The pairs of colours that have too little contrast.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn check(&mut self, what: &str, least: f32, inks: &[Color], grounds: &[Color]) {
        for &ink in inks {
            for &ground in grounds {
                let ratio = contrast(ink, ground);
                if ratio < least {
                    self.0.push(format!("{what}: {ink} on {ground} has {ratio:.2}"));
                }
            }
        }
    }

    #[track_caller]
    fn assert_none(&self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

/// Runs `check` in light and in dark, each with and without high contrast.
#[track_caller]
fn check_every_theme(check: impl Fn(&Theme, &mut Faults)) {
    let player = Player::new();
    let theme = player.ui.global::<Theme>();
    let mut faults = Faults::default();

    for choice in [ThemeChoice::Light, ThemeChoice::Dark] {
        for high_contrast in [false, true] {
            theme.set_choice(choice);
            theme.set_high_contrast(high_contrast);
            check(&theme, &mut faults);
        }
    }
    faults.assert_none();
}

fn least_for_text(theme: &Theme) -> f32 {
    if theme.get_high_contrast() { 7.0 } else { 4.5 }
}

/// The colours of the page, and of the cards, controls and cells that lie on it.
fn grounds(theme: &Theme) -> Vec<Color> {
    vec![
        theme.get_background(),
        theme.get_surface(),
        theme.get_raised(),
        theme.get_marked(),
        theme.get_behind_marks(),
    ]
}

#[test]
fn text_can_be_read_in_every_theme() {
    check_every_theme(|theme, faults| {
        let least = least_for_text(theme);

        let inks = [
            theme.get_text(),
            theme.get_muted(),
            theme.get_accent_text(),
            theme.get_good(),
            theme.get_bad(),
            theme.get_other_bad(),
        ];
        faults.check("text", least, &inks, &grounds(theme));
        faults.check("pressed text", least, &inks, &[theme.get_pressed()]);

        let inks_on_sky = [
            theme.get_on_sky(),
            theme.get_good_on_sky(),
            theme.get_bad_on_sky(),
            theme.get_accent(),
        ];
        faults.check("text on the sky", least, &inks_on_sky, &[theme.get_sky()]);
        faults.check("a move's value", least, &[theme.get_on_sky()], &[theme.get_felt()]);

        let mut accents: Vec<_> = theme.get_medals().iter().collect();
        accents.push(theme.get_accent());
        faults.check("text on an accent", least, &[theme.get_on_accent()], &accents);
    });
}

#[test]
fn outlines_lines_and_marks_stand_out_in_every_theme() {
    check_every_theme(|theme, faults| {
        let lines = [theme.get_outline(), theme.get_axis(), theme.get_accent_line()];
        faults.check("a line", SHAPES, &lines, &grounds(theme));

        let marks = [theme.get_mark_x(), theme.get_mark_o(), theme.get_mark_line()];
        faults.check("a mark", SHAPES, &marks, &grounds(theme));
        faults.check("a pressed mark", SHAPES, &marks, &[theme.get_pressed()]);

        let alerts: Vec<_> = theme.get_alerts().iter().collect();
        faults.check("an alert", SHAPES, &alerts, &[theme.get_background(), theme.get_surface()]);
        faults.check("a miss", SHAPES, &alerts, &[theme.get_sky()]);

        let discs: Vec<_> = theme.get_discs().iter().collect();
        faults.check("the graph's sides", SHAPES, &discs[..1], &discs[1..]);
    });
}

/// A picture of the Reversi board, with the same piece on every square.
struct BoardPicture {
    camera: Camera,
    pixels: Vec<Rgba8Pixel>,
}

impl BoardPicture {
    const SIDE: usize = 1000;

    fn new(piece: Piece) -> Self {
        let size = Vec2::splat(Self::SIDE as f32);
        let camera = Camera::new(Angles::FLAT, size);
        let mut canvas = Canvas::new(size, Affine2::IDENTITY);

        board_art::paint(&mut canvas, &camera, false);
        for square in Square::all() {
            piece_art::paint(&mut canvas, &camera, centre_of(square), &piece);
        }
        Self { camera, pixels: pixels(&canvas.into_image()) }
    }

    /// The colour at a point that is measured in squares from the middle of the board.
    fn at(&self, point: Vec2) -> Color {
        let pixel = self.camera.project_surface(point);
        colour_of(&self.pixels[pixel.y as usize * Self::SIDE + pixel.x as usize])
    }

    /// Colours across a square, from `from` to `to` squares beside its middle, darkest first.
    fn across(&self, square: Square, from: f32, to: f32) -> Vec<Color> {
        let middle = centre_of(square).truncate();
        let steps = (0..=100).map(|step| from + (to - from) * step as f32 / 100.0);

        let mut colours: Vec<_> = steps.map(|x| self.at(middle + vec2(x, 0.0))).collect();
        colours.sort_by(|&one, &other| luminance(one).total_cmp(&luminance(other)));
        colours
    }

    fn middle_of(&self, square: Square) -> Color {
        self.at(centre_of(square).truncate())
    }
}

#[test]
fn the_reversi_board_stands_out_from_the_page_in_every_theme() {
    let board = BoardPicture::new(Piece::default());
    let felt: Vec<_> = Square::all().map(|square| board.middle_of(square)).collect();
    let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    let rim = sides.map(|side| board.at(side * (HALF_BOARD - 0.01)));
    let wood = sides.map(|side| board.at(side * (HALF_BOARD + HALF_GRID) / 2.0));

    check_every_theme(|theme, faults| {
        faults.check("the felt", SHAPES, &felt, &[theme.get_background()]);
        faults.check("the cursor", SHAPES, &[theme.get_on_wood()], &felt);
        faults.check("the rim", SHAPES, &rim, &[theme.get_background(), theme.get_behind_felt()]);
        faults.check("a coordinate", least_for_text(theme), &[theme.get_on_wood()], &wood);
    });
}

#[test]
fn the_grid_the_dots_and_both_discs_stand_out_on_every_square() {
    let empty = BoardPicture::new(Piece::default());
    let dotted = BoardPicture::new(Piece { dot: true, ..Piece::default() });
    let with_discs = [BLACK, WHITE].map(|seat| {
        BoardPicture::new(Piece { disc: Some(Disc::resting(seat)), ..Piece::default() })
    });
    let mut faults = Faults::default();

    for square in Square::all() {
        let felt = [empty.middle_of(square)];
        faults.check("a move's dot", SHAPES, &[dotted.middle_of(square)], &felt);

        let inward = -centre_of(square).x.signum();
        let line = empty.across(square, 0.4 * inward, 0.6 * inward)[0];
        faults.check("the grid", SHAPES, &[line], &felt);

        // A disc has a highlight and a shaded side, so it is judged by its median colour.
        for board in &with_discs {
            let face = board.across(square, -0.38, 0.38);
            faults.check("a disc", SHAPES, &[face[face.len() / 2]], &felt);
        }
    }
    faults.assert_none();
}

#[test]
fn a_mark_on_the_reversi_board_has_an_edge_that_sets_it_off() {
    let square = Square::at(0, 0).unwrap();
    let colour = |rgb| Color::from_argb_encoded(0xFF00_0000 | rgb);
    let mut faults = Faults::default();

    let ringed = BoardPicture::new(Piece { ring: Some(AMBER), ..Piece::default() });
    let edge = ringed.across(square, 0.3, 0.46)[0];
    faults.check("a ring", SHAPES, &[AMBER, RED, BLUE, DEEP_BLUE].map(colour), &[edge]);
    faults.check("a ring's edge", SHAPES, &[edge], &[ringed.middle_of(square)]);

    let last_move = Piece { disc: Some(Disc::resting(WHITE)), dot: true, ring: None };
    let face = BoardPicture::new(last_move).across(square, 0.0, 0.3);
    faults.check("the last move", SHAPES, &face[..1], &[colour(AMBER), face[face.len() - 1]]);

    faults.assert_none();
}

/// For each pixel of a saucer's picture, whether the saucer covers it.
fn silhouette(colour: Colour) -> Vec<bool> {
    let picture = saucer_art::lone_saucer(60.0, colour, Kind::Plain);
    pixels(&picture).iter().map(|pixel| pixel.a > 200).collect()
}

fn middle_of_disc(seat: Seat) -> Color {
    const SIDE: usize = 41;
    const MIDDLE: usize = SIDE / 2;

    let picture = pictures::lone_disc(SIDE as f32, seat);
    colour_of(&pixels(&picture)[MIDDLE * SIDE + MIDDLE])
}

#[test]
fn saucers_marks_and_discs_differ_without_their_colours() {
    let silhouettes = Colour::ALL.map(silhouette);
    for (index, one) in silhouettes.iter().enumerate() {
        for other in &silhouettes[..index] {
            let differences = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differences >= 20, "saucer {index}");
        }
    }

    assert!(contrast(middle_of_disc(BLACK), middle_of_disc(WHITE)) >= 7.0);

    // X and O differ in shape, and their labels say which shape is drawn.
    let player = Player::playing(Game::Tictactoe, Opponent::Friend);
    player.type_text("12");
    assert!(player.sees("Cell 1, X"));
    assert!(player.sees("Cell 2, O"));
}

/// A sample of the sky's colours, from top to bottom, at every time of day and in every world.
fn sky_colours() -> Vec<Color> {
    let mut daylights: Vec<_> = (0..20).map(|step| Daylight::at(step as f32 / 16.0)).collect();
    for world in World::ALL {
        daylights.extend([0.0, 0.5, 1.0].map(|depth| Daylight::in_world(world, depth)));
    }

    let mut colours = Vec::new();
    for daylight in daylights {
        let landscape = Landscape::Mountains;
        let view =
            sky::View { size: vec2(8.0, 72.0), horizon: 58.0, unit: 0.1, daylight, landscape };
        let picture = view.paint_from(0.0).into_image();
        colours.extend(pixels(&picture).iter().step_by(33).map(colour_of));
    }
    colours
}

/// The colours of a target's opaque pixels, for each row that has any.
fn opaque_rows(colour: Colour, kind: Kind) -> Vec<Vec<Color>> {
    let width = if kind == Kind::Mothership { 180 } else { 90 };
    let picture = saucer_art::lone_saucer(width as f32, colour, kind);

    let mut rows = Vec::new();
    for row in pixels(&picture).chunks(width) {
        let opaque: Vec<_> = row.iter().filter(|pixel| pixel.a > 240).map(colour_of).collect();
        if !opaque.is_empty() {
            rows.push(opaque);
        }
    }
    rows
}

fn stands_out(row: &[Color], sky: Color) -> bool {
    row.iter().any(|&colour| contrast(colour, sky) >= 3.0)
}

#[test]
fn every_target_stands_out_against_every_sky() {
    let special_kinds = [
        Kind::Shielded,
        Kind::Splitter,
        Kind::Bomb,
        Kind::Clock,
        Kind::Balloon,
        Kind::Airship,
        Kind::Mothership,
    ];
    let mut targets = Vec::new();
    targets.extend(Colour::ALL.map(|colour| (colour, Kind::Plain)));
    targets.extend(special_kinds.map(|kind| (Colour::Blue, kind)));
    let skies = sky_colours();

    for (colour, kind) in targets {
        let rows = opaque_rows(colour, kind);
        for &sky in &skies {
            // A target's outline can be seen if four fifths of its rows stand out.
            let clear_rows = rows.iter().filter(|row| stands_out(row, sky)).count();
            assert!(5 * clear_rows >= 4 * rows.len(), "{colour:?} {kind:?} on {sky}");
        }
    }
}
