//! Lines on charts.

use slint::SharedString;

use crate::app::bridge::model;
use crate::app::bridge::ui::Trend;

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

/// A chart of some values, oldest first. Its scale always runs from 0 to `least_high`, or further.
pub fn trend(values: &[i32], least_high: i32) -> Trend {
    let mut low = 0;
    let mut high = least_high;
    for &value in values {
        low = low.min(value);
        high = high.max(value);
    }

    let range = (high as f32 - low as f32).max(1.0);
    let heights: Vec<f32> =
        values.iter().map(|&value| (value as f32 - low as f32) / range).collect();

    let latest = values.last().copied().unwrap_or_default();
    Trend { line: line(&heights), heights: model(heights), low, high, latest }
}
