//! Text, pieces and targets can be made out, even by someone who can't tell colours apart.

use glam::vec2;
use roundel_core::games::duel::{Opponent, Seat};
use roundel_core::games::reversi::{BLACK, WHITE};
use roundel_core::games::ufo::{Colour, Kind};
use slint::{Color, Image, Model, Rgba8Pixel};

use super::support::player::Player;
use crate::app::paint::reversi::pictures;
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

#[track_caller]
fn assert_readable(choice: ThemeChoice, inks: &[Color], backgrounds: &[Color]) {
    for &ink in inks {
        for &background in backgrounds {
            assert!(contrast(ink, background) >= 4.5, "{choice:?}: {ink} on {background}");
        }
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_in_both_themes() {
    let player = Player::new();
    let theme = player.ui.global::<Theme>();

    for choice in [ThemeChoice::Light, ThemeChoice::Dark] {
        theme.set_choice(choice);

        let inks = [
            theme.get_text(),
            theme.get_muted(),
            theme.get_accent_text(),
            theme.get_good(),
            theme.get_bad(),
        ];
        let backgrounds = [
            theme.get_background(),
            theme.get_surface(),
            theme.get_raised(),
            theme.get_pressed(),
            theme.get_marked(),
        ];
        assert_readable(choice, &inks, &backgrounds);

        let inks_on_sky = [
            theme.get_on_sky(),
            theme.get_good_on_sky(),
            theme.get_bad_on_sky(),
            theme.get_accent(),
        ];
        assert_readable(choice, &inks_on_sky, &[theme.get_sky()]);

        let mut accents: Vec<_> = theme.get_medals().iter().collect();
        accents.push(theme.get_accent());
        assert_readable(choice, &[theme.get_on_accent()], &accents);
    }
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

/// A sample of the sky's colours, from top to bottom and at every time of day.
fn sky_colours() -> Vec<Color> {
    let mut colours = Vec::new();
    for step in 0..20 {
        let time = step as f32 / 16.0;
        let view = sky::View { size: vec2(8.0, 72.0), horizon: 58.0, unit: 0.1, time };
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
    let special_kinds =
        [Kind::Shielded, Kind::Splitter, Kind::Bomb, Kind::Clock, Kind::Balloon, Kind::Mothership];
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
