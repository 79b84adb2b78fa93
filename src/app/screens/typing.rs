//! What a text field does to its text.

use super::keys;
use crate::app::bridge::text::{Room, one_line};
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<Typing>();
    view.on_fit(|text, cursor, limit| fit(&text, cursor, limit));
    view.on_commit(|text, anchor, cursor, composing| commit(&text, anchor, cursor, &composing));
    view.on_insert(|text, anchor, cursor, new, limit| insert(&text, anchor, cursor, &new, limit));
    view.on_read_clipboard(forward!(handle, |cx| {
        let text = cx.clipboard().get().unwrap_or_default();
        cx.view::<Typing>().set_clipboard(text.into());
    }));
    view.on_key_pages(|letters, is_wide| model(keys::pages(&letters, is_wide)));
}

/// What has just been typed or pasted ends at the cursor, so that is where the text is cut.
fn fit(text: &str, cursor: i32, limit: i32) -> FittedText {
    let (before, after) = text.split_at(boundary(text, cursor));
    let room = Room::for_characters(limit.max(0) as usize);

    let kept_after = room.start_of(after);
    let kept_before = room.without(kept_after).start_of(before);
    let is_cut = kept_before.len() + kept_after.len() < text.len();

    let start = one_line(kept_before);
    let cursor = start.len() as i32;
    FittedText { text: (start + &one_line(kept_after)).into(), cursor, is_cut }
}

/// Puts `new` in the selection's place, as far as there is room.
fn insert(text: &str, anchor: i32, cursor: i32, new: &str, limit: i32) -> FittedText {
    let end_of_new = boundary(text, anchor.min(cursor)) + new.len();
    let whole = commit(text, anchor, cursor, new);
    fit(&whole, end_of_new.try_into().unwrap_or(i32::MAX), limit)
}

/// What is being composed takes the place of the selection.
fn commit(text: &str, anchor: i32, cursor: i32, composing: &str) -> SharedString {
    if composing.is_empty() {
        return text.into();
    }

    let start = boundary(text, anchor.min(cursor));
    let end = boundary(text, anchor.max(cursor));
    [&text[..start], composing, &text[end..]].concat().into()
}

/// A view's offset may be one into an earlier text.
fn boundary(text: &str, offset: i32) -> usize {
    text.floor_char_boundary(offset.max(0) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_put_in_is_cut_and_what_was_there_stays() {
        let fitted = fit("ab明明明明cd", 14, 5);

        assert_eq!(fitted, FittedText { text: "ab明cd".into(), cursor: 5, is_cut: true });
    }

    #[test]
    fn line_breaks_become_spaces() {
        let fitted = fit("a\u{2028}b\rc", 5, 9);

        assert_eq!(fitted, FittedText { text: "a b c".into(), cursor: 3, is_cut: false });
    }

    #[test]
    fn a_composition_replaces_the_selection() {
        assert_eq!(commit("김수", 3, 3, "철"), "김철수");
        assert_eq!(commit("Ann", 3, 0, "김"), "김");
        assert_eq!(commit("Ann", 3, 0, ""), "Ann");
        assert_eq!(commit("김", -1, 99, "수"), "수");
    }
}
