//! A small drawing surface over tiny-skia, whose pixels go to Slint uncopied.

use glam::{Affine2, Vec2, vec2};
use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};
use tiny_skia::{BlendMode, Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient};
use tiny_skia::{Paint, Path, PathBuilder, PixmapMut, Point, RadialGradient, Rect, Shader};
use tiny_skia::{SpreadMode, Stroke, Transform};

/// No window needs more, and Slint's software renderer can't take much more.
const LONGEST_SIDE: f32 = 16_000.0;

/// `0xRRGGBB`, and an opacity.
pub fn colour(rgb: u32, alpha: f32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, (alpha.clamp(0.0, 1.0) * 255.0).round() as u8)
}

/// The colour that is `share` of the way from one to another.
pub fn mix(from: u32, to: u32, share: f32) -> u32 {
    let (from, to) = (from.to_be_bytes().map(f32::from), to.to_be_bytes().map(f32::from));
    u32::from_be_bytes(std::array::from_fn(|i| (from[i] + (to[i] - from[i]) * share).round() as u8))
}

pub fn solid(rgb: u32, alpha: f32) -> Shader<'static> {
    Shader::SolidColor(colour(rgb, alpha))
}

/// A place on a gradient, from 0 to 1, with its colour and opacity. A gradient that has only two
/// stops, at 0 and 1, is several times faster to paint.
pub type Stop = (f32, u32, f32);

pub fn linear(from: Vec2, to: Vec2, stops: &[Stop]) -> Shader<'static> {
    let (from, to, place) = (point(from), point(to), Transform::identity());
    LinearGradient::new(from, to, gradient(stops), SpreadMode::Pad, place).unwrap_or(solid(0, 0.0))
}

/// From the centre of an ellipse to its edge.
pub fn radial(centre: Vec2, radii: Vec2, stops: &[Stop]) -> Shader<'static> {
    let place = Transform::from_row(radii.x, 0.0, 0.0, radii.y, centre.x, centre.y);
    let (zero, stops) = (Point::zero(), gradient(stops));
    RadialGradient::new(zero, 0.0, zero, 1.0, stops, SpreadMode::Pad, place)
        .unwrap_or(solid(0, 0.0))
}

fn gradient(stops: &[Stop]) -> Vec<GradientStop> {
    stops.iter().map(|&(at, rgb, alpha)| GradientStop::new(at, colour(rgb, alpha))).collect()
}

fn point(at: Vec2) -> Point {
    Point::from_xy(at.x, at.y)
}

/// A path to draw. One with no area or length draws nothing.
pub struct Shape(Option<Path>);

impl Shape {
    pub fn ellipse(centre: Vec2, radii: Vec2) -> Self {
        let (corner, size) = (centre - radii, 2.0 * radii);
        Self(Rect::from_xywh(corner.x, corner.y, size.x, size.y).and_then(PathBuilder::from_oval))
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::ellipse(centre, Vec2::splat(radius))
    }

    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self(Self::trace(points).finish())
    }

    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut path = Self::trace(points);
        path.close();
        Self(path.finish())
    }

    /// This shape with a hole in it.
    pub fn without(self, hole: &Self) -> Self {
        let mut path = PathBuilder::new();
        self.0.iter().chain(&hole.0).for_each(|part| path.push_path(part));
        Self(path.finish())
    }

    fn trace(points: impl IntoIterator<Item = Vec2>) -> PathBuilder {
        let mut path = PathBuilder::new();
        for Vec2 { x, y } in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path
    }
}

/// `count` points on an arc of the unit circle, between angles given in turns.
pub fn arc(from: f32, to: f32, count: usize) -> impl Iterator<Item = Vec2> + Clone {
    let step = (to - from) / (count - 1) as f32;
    (0..count).map(move |i| Vec2::from_angle((from + step * i as f32) * std::f32::consts::TAU))
}

/// A picture without its empty margins, which the software renderer would blend pixel by pixel.
#[derive(Clone, Default)]
pub struct Cutout {
    pub image: Image,
    /// Its top left corner, in pixels from the middle of the whole picture.
    pub corner: Vec2,
}

/// Pixels to paint on.
pub struct Canvas {
    pixels: SharedPixelBuffer<Rgba8Pixel>,
    /// From the units that are drawn in to pixels.
    pub transform: Affine2,
}

impl Canvas {
    pub fn new(size: Vec2, transform: Affine2) -> Self {
        let size = size.round().max(Vec2::ONE).min(Vec2::splat(LONGEST_SIDE));
        Self { pixels: SharedPixelBuffer::new(size.x as u32, size.y as u32), transform }
    }

    /// With the origin in the middle, and `unit` pixels to a unit.
    pub fn centred(size: Vec2, unit: f32) -> Self {
        let (scale, middle) = (Vec2::splat(unit), size.round() / 2.0);
        Self::new(size, Affine2::from_scale_angle_translation(scale, 0.0, middle))
    }

    /// How many pixels long `length` units are, on average.
    pub fn in_pixels(&self, length: f32) -> f32 {
        length * self.transform.matrix2.determinant().abs().sqrt()
    }

    pub fn fill(&mut self, shape: &Shape, shader: Shader<'_>) {
        self.fill_with(shape, &Paint { shader, ..Paint::default() });
    }

    /// Replaces the pixels of a shape, with no blending and a hard edge. That is very quick.
    pub fn stamp(&mut self, shape: &Shape, shader: Shader<'_>) {
        let (blend_mode, anti_alias) = (BlendMode::Source, false);
        self.fill_with(shape, &Paint { shader, blend_mode, anti_alias, ..Paint::default() });
    }

    /// Blends with a hard edge, which is much quicker for a gradient that fades out at that edge.
    pub fn fill_hard(&mut self, shape: &Shape, shader: Shader<'_>) {
        self.fill_with(shape, &Paint { shader, anti_alias: false, ..Paint::default() });
    }

    /// Fills an ellipse with a gradient from its centre to its edge.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, stops: &[Stop]) {
        self.fill(&Shape::ellipse(centre, radii), radial(centre, radii, stops));
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, shader: Shader<'_>) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let pen = Stroke { width, line_cap, line_join, ..Stroke::default() };
        if let (Some(path), Some((mut pixmap, transform))) = (&shape.0, self.target()) {
            pixmap.stroke_path(path, &Paint { shader, ..Paint::default() }, &pen, transform, None);
        }
    }

    /// Paints every row in one opaque colour, chosen by its height from 0 at the top to 1.
    pub fn fill_rows(&mut self, shade: impl Fn(f32) -> u32) {
        let (width, height) = (self.pixels.width() as usize, self.pixels.height() as f32);
        for (y, row) in self.pixels.make_mut_slice().chunks_mut(width).enumerate() {
            let [_, r, g, b] = shade(y as f32 / height).to_be_bytes();
            row.fill(Rgba8Pixel { r, g, b, a: u8::MAX });
        }
    }

    /// Erases the corners, which the software renderer can't clip to a rounded card.
    pub fn round_corners(&mut self, top: f32, bottom: f32) {
        let size = Vec2::new(self.pixels.width() as f32, self.pixels.height() as f32);
        self.transform = Affine2::IDENTITY;
        let eraser = Paint { blend_mode: BlendMode::DestinationOut, ..Paint::default() };
        let corners =
            [(vec2(1.0, 1.0), bottom), (vec2(0.0, 1.0), bottom), (Vec2::ZERO, top), (Vec2::X, top)];
        for (quarter, (corner, radius)) in corners.into_iter().enumerate() {
            let (tip, outward) = (corner * size, corner * 2.0 - 1.0);
            let curve = arc(quarter as f32 / 4.0, (quarter + 1) as f32 / 4.0, 12);
            let curve = curve.map(|point| tip + (point - outward) * radius);
            self.fill_with(&Shape::polygon(curve.chain([tip])), &eraser);
        }
    }

    pub fn into_image(self) -> Image {
        Image::from_rgba8_premultiplied(self.pixels)
    }

    pub fn into_cutout(self) -> Cutout {
        let (width, height) = (self.pixels.width() as usize, self.pixels.height() as usize);
        let rows = || self.pixels.as_slice().chunks(width);
        let shows = |pixel: &Rgba8Pixel| pixel.a > 0;
        let (mut left, mut right, mut top, mut bottom) = (width, 0, height, 0);
        for (y, row) in rows().enumerate() {
            let Some(first) = row.iter().position(shows) else { continue };
            let last = row.iter().rposition(shows).unwrap_or(first);
            (left, right, top, bottom) = (left.min(first), right.max(last + 1), top.min(y), y + 1);
        }
        if right == 0 {
            return Cutout::default();
        }
        let mut cut = SharedPixelBuffer::new((right - left) as u32, (bottom - top) as u32);
        for (to, from) in cut.make_mut_slice().chunks_mut(right - left).zip(rows().skip(top)) {
            to.copy_from_slice(&from[left..right]);
        }
        let corner = vec2(left as f32, top as f32) - vec2(width as f32, height as f32) / 2.0;
        Cutout { image: Image::from_rgba8_premultiplied(cut), corner }
    }

    /// For a picture with no transparency, which is then copied to the window rather than blended.
    /// Unlike an image, this can be sent to another thread.
    pub fn into_opaque(self) -> SharedPixelBuffer<Rgb8Pixel> {
        let mut opaque =
            SharedPixelBuffer::<Rgb8Pixel>::new(self.pixels.width(), self.pixels.height());
        for (to, from) in opaque.make_mut_slice().iter_mut().zip(self.pixels.as_slice()) {
            *to = from.rgb();
        }
        opaque
    }

    fn fill_with(&mut self, shape: &Shape, paint: &Paint<'_>) {
        if let (Some(path), Some((mut pixmap, transform))) = (&shape.0, self.target()) {
            pixmap.fill_path(path, paint, FillRule::EvenOdd, transform, None);
        }
    }

    fn target(&mut self) -> Option<(PixmapMut<'_>, Transform)> {
        let [a, b, c, d, e, f] = self.transform.to_cols_array();
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let pixmap = PixmapMut::from_bytes(self.pixels.make_mut_bytes(), width, height)?;
        Some((pixmap, Transform::from_row(a, b, c, d, e, f)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cutout_is_what_was_painted_and_knows_where_that_was() {
        let blank = || Canvas::centred(vec2(20.0, 10.0), 1.0);
        let (mut canvas, corners) = (blank(), [(-7.0, 1.0), (-3.0, 1.0), (-3.0, 4.0), (-7.0, 4.0)]);
        canvas.stamp(&Shape::polygon(corners.map(Vec2::from)), solid(0xFF0000, 1.0));
        let Cutout { image, corner } = canvas.into_cutout();
        assert_eq!((corner, image.size().width), (vec2(-7.0, 1.0), 4));
        assert_eq!(image.to_rgba8().unwrap().as_slice(), [Rgba8Pixel::new(255, 0, 0, 255); 12]);
        assert_eq!(blank().into_cutout().image.size().width, 0);
    }
}
