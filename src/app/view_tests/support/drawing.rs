//! A window that is really drawn, because only drawing meets the software renderer's limits.

use i_slint_backend_testing::{TestingBackend, TestingBackendOptions};
use roundel_core::store::Folder;
use slint::platform::WindowEvent;
use slint::{ComponentHandle, LogicalSize};
use tempfile::TempDir;

use super::player::Player;
use crate::app::bridge::ui::Theme;
use crate::platform::data_folder;

impl Player {
    /// Like [`Player::with_folder`], but with the software renderer.
    pub fn with_renderer(prepare: impl FnOnce(&Folder)) -> Self {
        let renderer_name = Some("software".into());
        let options = TestingBackendOptions { mock_time: true, threading: false, renderer_name };
        slint::platform::set_platform(Box::new(TestingBackend::new(options))).unwrap();

        let data = TempDir::new().unwrap();
        prepare(&data_folder::at(data.path()));
        Self::open(data)
    }

    /// Changes the window's size and the scale of its text.
    pub fn resize_with_text(&self, size: LogicalSize, text_scale: f32) {
        self.ui.global::<Theme>().set_text_scale(text_scale);
        self.resize(size);
    }

    /// Gives a window of this size the largest text, on a screen with three pixels to a point.
    pub fn magnify(&self, size: LogicalSize) {
        const SCALE_FACTOR: f32 = 3.0;

        // The test backend takes any size as pixels, so the views are told theirs afterwards.
        self.send(WindowEvent::ScaleFactorChanged { scale_factor: SCALE_FACTOR });
        self.ui.window().set_size(size.to_physical(SCALE_FACTOR));
        self.send(WindowEvent::Resized { size });

        self.ui.global::<Theme>().set_text_scale(2.0);
        self.settle();
    }

    /// Panics if the renderer can't draw what is on show.
    pub fn draw(&self) {
        self.settle();
        self.ui.window().take_snapshot().unwrap();
    }
}
