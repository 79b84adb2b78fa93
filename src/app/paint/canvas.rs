//! A small drawing surface over tiny-skia, whose pixels go to Slint without being copied.

use glam::{Affine2, Vec2, vec2};
use roundel_core::base::cpu;
use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};
use tiny_skia::{
    BlendMode, FillRule, LineCap, LineJoin, Paint, PixmapMut, Shader, Stroke, Transform,
};

use super::ink::{Stop, radial};
use super::shape::{Shape, arc};

/// In pixels. No window needs more, and Slint's software renderer can't take much more.
const LONGEST_SIDE: f32 = 16_000.0;

/// A picture without its empty margins, which the software renderer would blend pixel by pixel.
#[derive(Clone, Default)]
pub struct Cutout {
    pub image: Image,
    /// The image's top left corner, in pixels from the middle of the uncut picture.
    pub corner: Vec2,
}

/// Pixels to paint on.
pub struct Canvas {
    pixels: SharedPixelBuffer<Rgba8Pixel>,
    /// Converts the coordinates of shapes to pixels.
    pub transform: Affine2,
}

impl Canvas {
    /// A transparent canvas of `size` pixels.
    pub fn new(size: Vec2, transform: Affine2) -> Self {
        let size = size.round().max(Vec2::ONE).min(Vec2::splat(LONGEST_SIDE));
        Self { pixels: SharedPixelBuffer::new(size.x as u32, size.y as u32), transform }
    }

    /// A canvas with the origin in the middle, and `unit` pixels to a unit.
    pub fn centred(size: Vec2, unit: f32) -> Self {
        let middle = size.round() / 2.0;
        Self::new(size, Affine2::from_scale_angle_translation(Vec2::splat(unit), 0.0, middle))
    }

    /// Like [`Self::new`], but then runs `paint` on the upper and the lower half at the same time.
    pub fn painted_in_halves(
        size: Vec2,
        transform: Affine2,
        paint: impl Fn(&mut Self) + Sync,
    ) -> Self {
        let mut whole = Self::new(size, transform);
        let size = whole.size();
        let middle = (size.y / 2.0).floor();

        let paint_rows = |top: f32, bottom: f32| {
            let shifted = Affine2::from_translation(vec2(0.0, -top)) * transform;
            let mut part = Self::new(vec2(size.x, bottom - top), shifted);
            paint(&mut part);
            part
        };
        let (upper, lower) = cpu::both(|| paint_rows(0.0, middle), || paint_rows(middle, size.y));

        let (upper_rows, lower_rows) =
            whole.pixels.make_mut_slice().split_at_mut((middle * size.x) as usize);
        upper_rows.copy_from_slice(&upper.pixels.as_slice()[..upper_rows.len()]);
        lower_rows.copy_from_slice(lower.pixels.as_slice());
        whole
    }

    /// How many pixels long `length` units are, on average over all directions.
    pub fn in_pixels(&self, length: f32) -> f32 {
        length * self.transform.matrix2.determinant().abs().sqrt()
    }

    /// Blends a shape in, with a smooth edge.
    pub fn fill(&mut self, shape: &Shape, shader: Shader<'_>) {
        self.fill_with(shape, &Paint { shader, ..Paint::default() });
    }

    /// Blends with a hard edge, which is much quicker for a gradient that fades out at that edge.
    pub fn fill_hard(&mut self, shape: &Shape, shader: Shader<'_>) {
        self.fill_with(shape, &Paint { shader, anti_alias: false, ..Paint::default() });
    }

    /// Replaces the pixels of a shape, with no blending and a hard edge. That is very quick.
    pub fn stamp(&mut self, shape: &Shape, shader: Shader<'_>) {
        let paint =
            Paint { shader, blend_mode: BlendMode::Source, anti_alias: false, ..Paint::default() };
        self.fill_with(shape, &paint);
    }

    /// Fills an ellipse with a gradient from its centre to its edge.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, stops: &[Stop]) {
        self.fill(&Shape::ellipse(centre, radii), radial(centre, radii, stops));
    }

    /// Draws along a shape's outline with a round pen.
    pub fn stroke(&mut self, shape: &Shape, width: f32, shader: Shader<'_>) {
        let paint = Paint { shader, ..Paint::default() };
        let pen = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };

        let transform = self.skia_transform();
        if let Some(path) = shape.path()
            && let Some(mut pixmap) = self.pixmap()
        {
            pixmap.stroke_path(path, &paint, &pen, transform, None);
        }
    }

    /// Paints each row in one opaque colour. `colour_at` is given the row's position, from 0 at
    /// the top to 1 at the bottom.
    pub fn fill_rows(&mut self, colour_at: impl Fn(f32) -> u32) {
        let width = self.pixels.width() as usize;
        let height = self.pixels.height() as f32;
        for (y, row) in self.pixels.make_mut_slice().chunks_mut(width).enumerate() {
            let [_, r, g, b] = colour_at(y as f32 / height).to_be_bytes();
            row.fill(Rgba8Pixel { r, g, b, a: u8::MAX });
        }
    }

    /// Erases the corners, because the software renderer can't clip a picture to a rounded card.
    /// The radii are in pixels, and the transform is reset.
    pub fn round_corners(&mut self, top_radius: f32, bottom_radius: f32) {
        self.transform = Affine2::IDENTITY;
        let size = self.size();
        let eraser = Paint { blend_mode: BlendMode::DestinationOut, ..Paint::default() };

        // These are in the order of a circle's quarters, clockwise from the bottom right.
        let corners = [
            (vec2(1.0, 1.0), bottom_radius),
            (vec2(0.0, 1.0), bottom_radius),
            (vec2(0.0, 0.0), top_radius),
            (vec2(1.0, 0.0), top_radius),
        ];
        for (quarter, (corner, radius)) in corners.into_iter().enumerate() {
            let tip = corner * size;
            let outward = corner * 2.0 - 1.0;
            let curve = arc(quarter as f32 / 4.0, (quarter + 1) as f32 / 4.0, 12)
                .map(|point| tip + (point - outward) * radius);
            self.fill_with(&Shape::polygon(curve.chain([tip])), &eraser);
        }
    }

    pub fn into_image(self) -> Image {
        Image::from_rgba8_premultiplied(self.pixels)
    }

    /// Crops the picture to the pixels that are not fully transparent.
    pub fn into_cutout(self) -> Cutout {
        let width = self.pixels.width() as usize;
        let rows = self.pixels.as_slice().chunks(width);
        let is_painted = |pixel: &Rgba8Pixel| pixel.a > 0;

        let mut left = width;
        let mut right = 0;
        let mut top = rows.len();
        let mut bottom = 0;
        for (y, row) in rows.clone().enumerate() {
            let Some(first) = row.iter().position(is_painted) else { continue };
            let last = row.iter().rposition(is_painted).unwrap_or(first);
            left = left.min(first);
            right = right.max(last + 1);
            top = top.min(y);
            bottom = y + 1;
        }
        if right == 0 {
            return Cutout::default();
        }

        let mut cropped = SharedPixelBuffer::new((right - left) as u32, (bottom - top) as u32);
        for (to, from) in cropped.make_mut_slice().chunks_mut(right - left).zip(rows.skip(top)) {
            to.copy_from_slice(&from[left..right]);
        }

        let corner = vec2(left as f32, top as f32) - self.size() / 2.0;
        Cutout { image: Image::from_rgba8_premultiplied(cropped), corner }
    }

    /// Drops the alpha channel, so that the picture is copied to the window rather than blended.
    /// Unlike an [`Image`], the result can be sent to another thread.
    pub fn into_opaque(self) -> SharedPixelBuffer<Rgb8Pixel> {
        let mut opaque =
            SharedPixelBuffer::<Rgb8Pixel>::new(self.pixels.width(), self.pixels.height());
        for (to, from) in opaque.make_mut_slice().iter_mut().zip(self.pixels.as_slice()) {
            *to = from.rgb();
        }
        opaque
    }

    fn size(&self) -> Vec2 {
        vec2(self.pixels.width() as f32, self.pixels.height() as f32)
    }

    fn fill_with(&mut self, shape: &Shape, paint: &Paint<'_>) {
        let transform = self.skia_transform();
        if let Some(path) = shape.path()
            && let Some(mut pixmap) = self.pixmap()
        {
            pixmap.fill_path(path, paint, FillRule::EvenOdd, transform, None);
        }
    }

    fn skia_transform(&self) -> Transform {
        let [sx, ky, kx, sy, tx, ty] = self.transform.to_cols_array();
        Transform::from_row(sx, ky, kx, sy, tx, ty)
    }

    fn pixmap(&mut self) -> Option<PixmapMut<'_>> {
        let width = self.pixels.width();
        let height = self.pixels.height();
        PixmapMut::from_bytes(self.pixels.make_mut_bytes(), width, height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::paint::ink::opaque;

    fn blank() -> Canvas {
        Canvas::centred(vec2(20.0, 10.0), 1.0)
    }

    #[test]
    fn a_cutout_is_what_was_painted_and_knows_where_that_was() {
        let mut canvas = blank();
        let four_by_three = Shape::polygon([(-7.0, 1.0), (-3.0, 1.0), (-3.0, 4.0), (-7.0, 4.0)]);
        canvas.stamp(&four_by_three, opaque(0xFF0000));

        let Cutout { image, corner } = canvas.into_cutout();
        assert_eq!(corner, vec2(-7.0, 1.0));
        assert_eq!(image.size().width, 4);
        assert_eq!(image.to_rgba8().unwrap().as_slice(), [Rgba8Pixel::new(255, 0, 0, 255); 12]);
    }

    #[test]
    fn painting_in_halves_gives_the_same_picture_at_any_height() {
        let paint = |canvas: &mut Canvas| {
            let corners = [(1.0, 0.0), (4.0, 0.0), (4.0, 3.0), (1.0, 3.0)];
            canvas.stamp(&Shape::polygon(corners), opaque(0xFF0000));
        };

        for height in [0.0, 1.0, 2.0, 9.0] {
            let size = vec2(12.0, height);
            let doubled = Affine2::from_scale(Vec2::splat(2.0));
            let mut whole = Canvas::new(size, doubled);
            paint(&mut whole);

            let halves = Canvas::painted_in_halves(size, doubled, paint);
            assert_eq!(halves.pixels.as_slice(), whole.pixels.as_slice());
        }
    }

    #[test]
    fn the_cutout_of_a_blank_canvas_is_empty() {
        assert_eq!(blank().into_cutout().image.size().width, 0);
    }
}
