//! Finds the texts in a window that don't fit in the room that they have.

use std::iter::successors;
use std::ops::ControlFlow;
use std::pin::Pin;

use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::{Clip, ComplexText, Flickable, SimpleText, TextWrap};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;
use roundel_core::games::reversi::Square;
use slint::{SharedString, Window};

/// A shortfall of up to this many pixels is a rounding error.
const TOLERANCE: f32 = 0.1;
/// A text that has this share of the window's width has all that margins can leave it.
const WHOLE_WIDTH: f32 = 0.8;
/// A sheet that has this share of the window's height has all that its margins can leave it.
const WHOLE_HEIGHT: f32 = 0.97;
/// The least room that a sheet has for its title, above what scrolls.
const TITLE_HEIGHT: f32 = 48.0;

pub struct CutText {
    pub text: SharedString,
    /// How many more pixels it needs.
    pub shortfall: f32,
}

pub fn cut_texts(window: &Window) -> Vec<CutText> {
    let root = root_as_drawn(window);

    let mut found = Vec::new();
    root.visit_descendants(|item| {
        if let Some(text) = item.downcast::<SimpleText>() {
            found.extend(check_fit(item, text.as_pin_ref()));
        } else if let Some(text) = item.downcast::<ComplexText>() {
            found.extend(check_fit(item, text.as_pin_ref()));
        }
        ControlFlow::<()>::Continue(())
    });
    found
}

/// Every text in the window, whether it fits or not.
pub fn all_texts(window: &Window) -> Vec<SharedString> {
    let root = root_as_drawn(window);

    let mut texts = Vec::new();
    root.visit_descendants(|item| {
        if let Some(text) = item.downcast::<SimpleText>() {
            texts.extend(plain_text(text.as_pin_ref()));
        } else if let Some(text) = item.downcast::<ComplexText>() {
            texts.extend(plain_text(text.as_pin_ref()));
        }
        ControlFlow::<()>::Continue(())
    });
    texts
}

/// Slint creates elements and runs `changed` handlers just before it draws, so this does too.
fn root_as_drawn(window: &Window) -> ItemRc {
    let window = WindowInner::from_pub(window);
    window.ensure_tree_instantiated();
    ItemRc::new_root(window.component())
}

fn plain_text(text: Pin<&impl RenderText>) -> Option<SharedString> {
    if let PlainOrStyledText::Plain(words) = text.text() { Some(words) } else { None }
}

/// Returns the text if it is too big for its own item, or sticks out of an item that holds it.
fn check_fit(item: &ItemRc, text: Pin<&impl RenderText>) -> Option<CutText> {
    let words = plain_text(text)?;
    let ancestors: Vec<_> = successors(parent(item), parent).collect();
    if words.is_empty() || is_move_list(&words) || ancestors.iter().any(hides_children) {
        return None;
    }

    let window = item.window_adapter()?;
    let renderer = window.renderer();
    let own = bounds(item);

    let one_line = renderer.text_size(text, item, None, TextWrap::NoWrap);
    let mut shortfall = one_line.width - own.width();

    if words.contains('\n') {
        shortfall = shortfall.max(one_line.height - own.height());
    }

    let wraps = shortfall > TOLERANCE && text.wrap() != TextWrap::NoWrap;
    if wraps {
        let longest_word = renderer.text_content_widths(text, item)?.min.get();
        let width = LogicalLength::new(own.width());
        let wrapped = renderer.text_size(text, item, Some(width), text.wrap());

        // Large text can make one word nearly as wide as the window. Only then may it be broken.
        let has_whole_width = own.width() >= WHOLE_WIDTH * window.size().width as f32;
        let word_shortfall = if has_whole_width { 0.0 } else { longest_word - own.width() };
        shortfall = word_shortfall.max(wrapped.height - own.height());
    }

    let window_height = window.size().height as f32;
    let shortfall = shortfall.max(overhang(own, &ancestors));
    let shortfall = shortfall.max(needlessly_hidden(own, &ancestors, window_height));
    if shortfall > TOLERANCE { Some(CutText { text: words, shortfall }) } else { None }
}

/// The furthest that a text's bounds stick out of any of its ancestors, which are innermost first.
fn overhang(own: LogicalRect, ancestors: &[ItemRc]) -> f32 {
    let mut furthest = 0.0_f32;
    let mut must_fit_below = true;

    for ancestor in ancestors {
        let outer = bounds(ancestor);
        // Under a sheet, the screen's node for screen readers moves away, and its content stays.
        let has_moved_away = outer.max_y() < 0.0 && own.min_y() >= 0.0;
        if outer.is_empty() || has_moved_away {
            continue;
        }

        furthest = furthest.max(outer.min_x() - own.min_x());
        furthest = furthest.max(own.max_x() - outer.max_x());

        // What lies below the edge of a scrolling area can be scrolled to.
        if ancestor.downcast::<Flickable>().is_some() {
            must_fit_below = false;
        }
        if must_fit_below {
            furthest = furthest.max(own.max_y() - outer.max_y());
        }
    }
    furthest
}

/// How far a text reaches below the edge of a sheet that scrolls, though it has room to grow.
fn needlessly_hidden(own: LogicalRect, ancestors: &[ItemRc], window_height: f32) -> f32 {
    let Some(index) = ancestors.iter().position(|item| item.downcast::<Flickable>().is_some())
    else {
        return 0.0;
    };
    let viewport = bounds(&ancestors[index]);

    // A sheet is as wide as what scrolls in it, unlike a list, and stands in the window's middle.
    let mut around = ancestors[index..].iter().map(bounds);
    let is_sheet = |outer: &LogicalRect| {
        let is_centred = (outer.center().y - window_height / 2.0).abs() <= TOLERANCE;
        let has_title = viewport.min_y() - outer.min_y() >= TITLE_HEIGHT;
        let has_room = outer.height() < WHOLE_HEIGHT * window_height;
        outer.width() == viewport.width() && is_centred && has_title && has_room
    };

    if around.any(|outer| is_sheet(&outer)) { own.max_y() - viewport.max_y() } else { 0.0 }
}

/// A line of moves, in a review or on the analysis board, is meant to run on until its room ends.
fn is_move_list(text: &str) -> bool {
    text.split(' ').all(|word| word.parse::<Square>().is_ok())
}

/// Slint turns `visible: false` into a clip.
fn hides_children(item: &ItemRc) -> bool {
    let Some(clip) = item.downcast::<Clip>() else {
        return false;
    };
    let clip = clip.as_pin_ref();
    clip.is_visibility_clip() && clip.clip()
}

fn parent(item: &ItemRc) -> Option<ItemRc> {
    item.parent_item(ParentItemTraversalMode::StopAtPopups)
}

/// The item's rectangle in the window.
fn bounds(item: &ItemRc) -> LogicalRect {
    let geometry = item.geometry();
    LogicalRect::new(item.map_to_window(geometry.origin), geometry.size)
}
