//! Outlines to fill or stroke.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use tiny_skia::{Path, PathBuilder, Rect};

/// The corners of a square around the origin, clockwise from the top left.
pub const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

/// Factors for x that put a part on the left and then on the right.
pub const BOTH_SIDES: [f32; 2] = [-1.0, 1.0];

/// A path to draw. One with no area or length draws nothing.
pub struct Shape(Option<Path>);

impl Shape {
    pub fn ellipse(centre: Vec2, radii: Vec2) -> Self {
        let corner = centre - radii;
        let size = 2.0 * radii;
        Self(Rect::from_xywh(corner.x, corner.y, size.x, size.y).and_then(PathBuilder::from_oval))
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::ellipse(centre, Vec2::splat(radius))
    }

    /// An open line through the points.
    pub fn line(points: impl IntoIterator<Item: Into<Vec2>>) -> Self {
        Self(trace(points).finish())
    }

    pub fn polygon(points: impl IntoIterator<Item: Into<Vec2>>) -> Self {
        let mut builder = trace(points);
        builder.close();
        Self(builder.finish())
    }

    /// This shape with a hole in it.
    pub fn without(self, hole: &Self) -> Self {
        let mut builder = PathBuilder::new();
        for path in [self.path(), hole.path()].into_iter().flatten() {
            builder.push_path(path);
        }
        Self(builder.finish())
    }

    /// `None` if there is nothing to draw.
    pub fn path(&self) -> Option<&Path> {
        self.0.as_ref()
    }
}

fn trace(points: impl IntoIterator<Item: Into<Vec2>>) -> PathBuilder {
    let mut builder = PathBuilder::new();
    for point in points {
        let Vec2 { x, y } = point.into();
        if builder.is_empty() {
            builder.move_to(x, y);
        } else {
            builder.line_to(x, y);
        }
    }
    builder
}

/// `count` points on an arc of the unit circle, including both of its ends. The angles are in
/// turns, clockwise from the right.
pub fn arc(from: f32, to: f32, count: usize) -> impl Iterator<Item = Vec2> {
    let step = (to - from) / (count - 1) as f32;
    (0..count).map(move |i| Vec2::from_angle((from + step * i as f32) * TAU))
}

/// The corners of a star around the origin, whose first tip is at the angle `start`, in turns.
pub fn star(tips: usize, start: f32, outer: f32, inner: f32) -> impl Iterator<Item = Vec2> {
    let rays = arc(start, start + 1.0, 2 * tips + 1);
    let radii = [outer, inner].into_iter().cycle();
    rays.zip(radii).map(|(ray, radius)| ray * radius)
}
