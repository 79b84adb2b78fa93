//! The pointer and the keyboard.
//!
//! Clicks on labels and key presses wait for the app to settle. The rest only send their events.

use glam::Vec2;
use roundel_core::history::Device;
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};

use super::player::Player;

/// The labels in a path such as `Scores > Records`.
pub fn labels_in(path: &str) -> impl Iterator<Item = &str> {
    path.split('>').map(str::trim)
}

fn position(point: Vec2) -> LogicalPosition {
    LogicalPosition::new(point.x, point.y)
}

impl Player {
    pub fn send(&self, event: WindowEvent) {
        self.ui.window().dispatch_event(event);
    }

    #[track_caller]
    pub fn click(&self, label: &str) {
        self.click_at(self.centre_of(label));
        self.settle();
    }

    /// Clicks each label in a path such as `Scores > Records`.
    #[track_caller]
    pub fn click_through(&self, path: &str) {
        for label in labels_in(path) {
            self.click(label);
        }
    }

    pub fn click_at(&self, point: Vec2) {
        self.drag(point, point);
    }

    pub fn drag(&self, from: Vec2, to: Vec2) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerPressed { position: position(from), button });
        self.send(WindowEvent::PointerMoved { position: position(to) });
        self.send(WindowEvent::PointerReleased { position: position(to), button });
    }

    /// Turns the mouse wheel. A negative `delta_y` scrolls down.
    pub fn scroll_at(&self, point: Vec2, delta_y: f32) {
        let position = position(point);
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
    }

    /// Presses and releases a key, and doesn't wait for the app to settle.
    pub fn send_key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
    }

    pub fn press(&self, key: impl Into<SharedString>) {
        self.send_key(key);
        self.settle();
    }

    pub fn press_each(&self, keys: &[Key]) {
        for &key in keys {
            self.press(key);
        }
    }

    pub fn type_text(&self, text: &str) {
        for character in text.chars() {
            self.press(character);
        }
    }

    /// Types `text`, and presses Enter.
    pub fn enter(&self, text: &str) {
        self.type_text(text);
        self.press(Key::Return);
    }

    /// Holds the Control key down during `action`.
    pub fn with_control(&self, action: impl FnOnce()) {
        self.send(WindowEvent::KeyPressed { text: Key::Control.into() });
        action();
        self.send(WindowEvent::KeyReleased { text: Key::Control.into() });
    }

    /// Presses Control and `key`.
    pub fn shortcut(&self, key: char) {
        self.with_control(|| self.press(key));
    }

    /// Tells the app which device the player used last.
    pub fn use_device(&self, device: Device) {
        self.with_director(move |director| director.cx.use_device(device));
    }

    /// Moves the focus to another program's window.
    pub fn leave_window(&self) {
        self.with_director(|director| director.focus_changed(false));
    }
}
