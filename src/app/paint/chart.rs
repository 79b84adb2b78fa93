//! Lines on charts.

use slint::SharedString;

/// The width and height of the box that a line is drawn in.
const SIDE: f32 = 100.0;

/// SVG path commands for a line through evenly spaced heights, which run from 0 to 1.
pub fn line(heights: &[f32]) -> SharedString {
    let spacing = SIDE / (heights.len().max(2) - 1) as f32;

    let mut commands = String::new();
    for (index, height) in heights.iter().enumerate() {
        let verb = if index == 0 { 'M' } else { 'L' };
        let x = index as f32 * spacing;
        let y = SIDE * (1.0 - height);
        commands += &format!("{verb} {x:.2} {y:.2} ");
    }
    commands.into()
}
