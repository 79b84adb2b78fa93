//! Colours and gradients to paint with. A colour is written `0xRRGGBB`, and an opacity runs from
//! 0 to 1.

use glam::Vec2;
use tiny_skia::{
    Color, GradientStop, LinearGradient, Point, RadialGradient, Shader, SpreadMode, Transform,
};

pub const WHITE: u32 = 0xFFFFFF;

/// The colour that is `share` of the way from one colour to another.
pub fn mix(from: u32, to: u32, share: f32) -> u32 {
    let from = from.to_be_bytes().map(f32::from);
    let to = to.to_be_bytes().map(f32::from);
    let channel = |i: usize| (from[i] + (to[i] - from[i]) * share).round() as u8;
    u32::from_be_bytes(std::array::from_fn(channel))
}

/// Moves a colour `share` of the way to white.
pub fn lighten(rgb: u32, share: f32) -> u32 {
    mix(rgb, WHITE, share)
}

/// Moves a colour `share` of the way to black.
pub fn darken(rgb: u32, share: f32) -> u32 {
    mix(rgb, 0x000000, share)
}

pub fn opaque(rgb: u32) -> Shader<'static> {
    translucent(rgb, 1.0)
}

pub fn translucent(rgb: u32, opacity: f32) -> Shader<'static> {
    Shader::SolidColor(skia_colour(rgb, opacity))
}

pub fn transparent() -> Shader<'static> {
    Shader::SolidColor(Color::TRANSPARENT)
}

/// A colour at a position on a gradient. A gradient that has only two stops, at 0 and 1, is
/// several times faster to paint.
#[derive(Clone, Copy)]
pub struct Stop {
    position: f32,
    rgb: u32,
    opacity: f32,
}

/// An opaque stop at a position from 0 to 1.
pub fn stop(position: f32, rgb: u32) -> Stop {
    Stop { position, rgb, opacity: 1.0 }
}

impl Stop {
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// A gradient along a line.
pub fn linear(from: Vec2, to: Vec2, stops: &[Stop]) -> Shader<'static> {
    let from = Point::from_xy(from.x, from.y);
    let to = Point::from_xy(to.x, to.y);
    LinearGradient::new(from, to, skia_stops(stops), SpreadMode::Pad, Transform::identity())
        .unwrap_or(transparent())
}

/// A gradient from the centre of an ellipse to its edge.
pub fn radial(centre: Vec2, radii: Vec2, stops: &[Stop]) -> Shader<'static> {
    let origin = Point::zero();
    let circle_to_ellipse = Transform::from_row(radii.x, 0.0, 0.0, radii.y, centre.x, centre.y);
    let stops = skia_stops(stops);
    RadialGradient::new(origin, 0.0, origin, 1.0, stops, SpreadMode::Pad, circle_to_ellipse)
        .unwrap_or(transparent())
}

fn skia_colour(rgb: u32, opacity: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    let alpha = (opacity.clamp(0.0, 1.0) * 255.0).round() as u8;
    Color::from_rgba8(red, green, blue, alpha)
}

fn skia_stops(stops: &[Stop]) -> Vec<GradientStop> {
    stops
        .iter()
        .map(|stop| GradientStop::new(stop.position, skia_colour(stop.rgb, stop.opacity)))
        .collect()
}
