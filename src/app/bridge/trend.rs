//! A series of values, as a chart in a view takes it.

use super::models::model;
use super::ui::Trend;
use crate::app::paint::chart;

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
    Trend { line: chart::line(&heights), heights: model(heights), low, high, latest }
}
