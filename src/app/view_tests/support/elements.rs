//! Finds what is on the screen by its accessible label, as a screen reader does.

use glam::{Vec2, vec2};
use i_slint_backend_testing::{AccessibleRole, ElementHandle};

use super::player::Player;

pub fn centre(element: &ElementHandle) -> Vec2 {
    let corner = element.absolute_position();
    let size = element.size();
    vec2(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}

pub fn is_control(element: &ElementHandle) -> bool {
    use AccessibleRole::{Button, RadioButton, Slider, Switch};

    matches!(element.accessible_role(), Some(Button | RadioButton | Slider | Switch))
}

pub fn label_of(element: &ElementHandle) -> String {
    element.accessible_label().unwrap_or_default().into()
}

impl Player {
    pub fn controls(&self) -> Vec<ElementHandle> {
        self.elements().into_iter().filter(is_control).collect()
    }

    /// An element whose label starts with `label`.
    ///
    /// Among several, an exact match is preferred, then a control, and then the topmost.
    pub fn find(&self, label: &str) -> Option<ElementHandle> {
        let mut found = self.elements();
        found.retain(|element| label_of(element).starts_with(label));
        found.into_iter().max_by_key(|element| (label_of(element) == label, is_control(element)))
    }

    /// Whether any label starts with `label`.
    pub fn sees(&self, label: &str) -> bool {
        self.find(label).is_some()
    }

    /// Whether any label has `words` anywhere in it.
    pub fn reads(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    #[track_caller]
    pub fn wait_to_see(&self, label: &str) {
        self.wait_until(|| self.sees(label));
    }

    /// A button may be on show, but disabled until a worker has answered.
    pub fn can_click(&self, label: &str) -> bool {
        self.find(label).is_some_and(|element| element.accessible_enabled() != Some(false))
    }

    #[track_caller]
    pub fn centre_of(&self, label: &str) -> Vec2 {
        let Some(element) = self.find(label) else {
            panic!("nothing is labelled {label:?}");
        };
        centre(&element)
    }
}
