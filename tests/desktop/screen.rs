//! Screenshots, and finding things in them.

use std::fs;
use std::path::Path;

/// A place on the screen, in pixels from its left and its top.
pub type Point = (f32, f32);

/// Xvfb stores blue, green, red and one unused byte.
pub const BYTES_PER_PIXEL: usize = 4;

/// The colours of the saucers' hulls.
const HULL_COLOURS: [u32; 5] = [0xF0564A, 0x3CCB7F, 0x4C9AFF, 0xFFD84D, 0xC084FC];
/// About half of a saucer's width and height.
const HULL_REACH: Point = (26.0, 14.0);
/// A patch with fewer points than this is no saucer.
const MIN_HULL_POINTS: usize = 10;
/// At most this many points are tried as the middle of a saucer.
const MAX_CANDIDATES: usize = 40;
/// How far above the middle of the visible hull to aim.
const AIM_ABOVE_HULL: f32 = 4.0;

/// How far inside the felt its far and near edges are measured.
const EDGE_INSET: f32 = 4.0;

/// A screenshot.
#[derive(PartialEq)]
pub struct Screen {
    /// An XWD file, which ends with the pixels.
    bytes: Vec<u8>,
    /// The offset of the first pixel in `bytes`.
    start: usize,
    width: usize,
    height: usize,
}

impl Screen {
    pub fn read(xwd_file: &Path, width: usize, height: usize) -> Self {
        let bytes = fs::read(xwd_file).unwrap();
        let start = bytes.len() - BYTES_PER_PIXEL * width * height;
        Self { bytes, start, width, height }
    }

    /// The colour of a pixel, as `0xRRGGBB`.
    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        let at = self.start + BYTES_PER_PIXEL * (y * self.width + x);
        u32::from_le_bytes([self.bytes[at], self.bytes[at + 1], self.bytes[at + 2], 0])
    }

    /// Whether the display is still black at a place that any window of Roundel's covers.
    pub fn is_blank(&self) -> bool {
        self.pixel(100, 300) == 0
    }

    /// The points of a wanted colour, in reading order. Only even rows and columns are searched.
    pub fn find(&self, is_wanted: impl Fn(u32) -> bool) -> Vec<Point> {
        let mut found = Vec::new();
        for y in (0..self.height).step_by(2) {
            for x in (0..self.width).step_by(2) {
                if is_wanted(self.pixel(x, y)) {
                    found.push((x as f32, y as f32));
                }
            }
        }
        found
    }

    /// Where to aim at a saucer: the middle of the densest patch of hull colour.
    pub fn find_saucer(&self) -> Option<Point> {
        let hull = self.find(|pixel| HULL_COLOURS.contains(&pixel));
        let candidates = hull.iter().step_by(hull.len() / MAX_CANDIDATES + 1);
        let densest = candidates.max_by_key(|&&centre| patch_around(centre, &hull).count())?;

        let patch: Vec<Point> = patch_around(*densest, &hull).collect();
        if patch.len() < MIN_HULL_POINTS {
            return None;
        }

        let count = patch.len() as f32;
        let mean_x = patch.iter().map(|(x, _)| x).sum::<f32>() / count;
        let mean_y = patch.iter().map(|(_, y)| y).sum::<f32>() / count;
        Some((mean_x, mean_y - AIM_ABOVE_HULL))
    }
}

/// The points of `hull` that would belong to a saucer at the given centre.
fn patch_around((centre_x, centre_y): Point, hull: &[Point]) -> impl Iterator<Item = Point> {
    let (reach_x, reach_y) = HULL_REACH;
    hull.iter()
        .copied()
        .filter(move |(x, y)| (x - centre_x).abs() < reach_x && (y - centre_y).abs() < reach_y)
}

/// The Reversi board's felt. It is a trapezium, since the board is tilted but not turned.
pub struct Felt {
    far: Edge,
    near: Edge,
}

/// A horizontal edge of the felt, in pixels.
struct Edge {
    y: f32,
    middle: f32,
    width: f32,
}

impl Edge {
    /// Measures the row of `felt` at `y`.
    fn at(y: f32, felt: &[Point]) -> Self {
        let (left, _) = felt.iter().find(|point| point.1 == y).unwrap();
        let (right, _) = felt.iter().rfind(|point| point.1 == y).unwrap();
        Self { y, middle: (right + left) / 2.0, width: right - left }
    }
}

impl Felt {
    pub fn on(screen: &Screen) -> Self {
        let felt = screen.find(is_green);
        let (_, top) = felt.first().unwrap();
        let (_, bottom) = felt.last().unwrap();
        Self { far: Edge::at(top + EDGE_INSET, &felt), near: Edge::at(bottom - EDGE_INSET, &felt) }
    }

    /// The centre of a square such as `f5`.
    pub fn centre_of(&self, square: &str) -> Point {
        let [letter, digit] = square.as_bytes() else { panic!("{square} is no square") };
        // Both are shares of the board's side: from its middle, and from its far edge.
        let across = (f32::from(letter - b'a') - 3.5) / 8.0;
        let down = (f32::from(digit - b'1') + 0.5) / 8.0;

        // In perspective it is the reciprocal of the width that changes evenly.
        let Self { far, near } = self;
        let width = 1.0 / ((1.0 - down) / far.width + down / near.width);
        let x = near.middle + across * width;
        let y = far.y + (near.y - far.y) * (width - far.width) / (near.width - far.width);
        (x, y)
    }
}

fn is_green(pixel: u32) -> bool {
    let [_, red, green, blue] = pixel.to_be_bytes().map(i32::from);
    green > red + 40 && green > blue + 15
}
