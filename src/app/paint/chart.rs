//! Lines on charts.

use slint::SharedString;

/// Path commands for a line through heights from 0 to 1, evenly spaced, in a box of 100 × 100.
pub fn line(heights: &[f32]) -> SharedString {
    let pitch = 100.0 / (heights.len().max(2) - 1) as f32;
    let point = |(index, height): (usize, &f32)| {
        let verb = if index == 0 { 'M' } else { 'L' };
        format!("{verb} {:.2} {:.2} ", index as f32 * pitch, 100.0 * (1.0 - height))
    };
    String::from_iter(heights.iter().enumerate().map(point)).into()
}
