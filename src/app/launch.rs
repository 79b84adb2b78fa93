//! The window's life from start to exit.

use std::env;
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use glam::UVec2;

use super::director::Director;
use super::shell::Devices;
use super::wiring::App;
use super::{crash, opening, self_check};
use crate::app::shell::prelude::*;
use crate::cli::window::{Arguments, Renderer, Target};
use crate::platform::frames::Frames;
use crate::platform::lifecycle::Lifecycle;
use crate::platform::{self, backend, console, data_folder, window};
use roundel_core::store::{Folder, Settings};

/// A window that fails within this time is taken to have a renderer that doesn't work.
const RENDERER_TRIAL: Duration = Duration::from_secs(10);

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    platform::start_logging();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(usage) => return console::explain_usage(&usage),
    };
    match catch_unwind(|| run(&arguments, &data_folder::locate())) {
        Ok(Ok(code)) => code,
        // No one is there to close a dialog.
        Ok(Err(error)) if arguments.self_check => {
            log::error!("{error:#}");
            ExitCode::FAILURE
        }
        Ok(Err(error)) => console::explain(&format!("{error:#}")),
        Err(_) => crash::explain(),
    }
}

fn run(arguments: &Arguments, folder: &Folder) -> Result<ExitCode> {
    let renderer = if arguments.renderer() == Renderer::Gpu { "femtovg" } else { "software" };
    let (lifecycle, started) = (Lifecycle::default(), Instant::now());
    if let Some(code) = backend::select(renderer, lifecycle.clone())? {
        return Ok(code);
    }
    let window = crash::Window::default();
    crash::watch(folder.clone(), window.clone());
    let shown = AppWindow::new().map_err(Into::into).and_then(|ui| {
        window.get_or_init(|| ui.as_weak());
        show(&ui, arguments, folder, &lifecycle)
    });
    match (shown, arguments.fallback()) {
        (Err(error), Some(fallback)) if started.elapsed() < RENDERER_TRIAL => {
            log::warn!("the {renderer} renderer can't start, so the other will: {error}");
            let mut again = std::process::Command::new(env::current_exe()?);
            again.args(fallback);
            backend::start_again(again)
        }
        (shown, _) => shown.map(|()| ExitCode::SUCCESS).context("can't show the window"),
    }
}

fn show(
    ui: &AppWindow,
    arguments: &Arguments,
    folder: &Folder,
    lifecycle: &Lifecycle,
) -> Result<()> {
    let frames = Frames::new();
    let mut cx = Context::new(ui.clone_strong(), folder.clone(), Devices::real(frames.clone()))?;
    cx.language.clone_from(&arguments.lang);
    cx.session.choose_when_loaded(arguments.player.clone(), arguments.mode);
    let size = cx.settings().window;
    lifecycle.size_window(ui, UVec2::from(size).as_vec2(), size != Settings::default().window);
    ui.window().set_maximized(cx.settings().maximized);
    let Arguments { opponent, seed, .. } = *arguments;
    let is_new = opponent.is_some() || seed.is_some();
    let start = if is_new { Start::New { opponent, seed } } else { Start::Continue };
    match arguments.target.clone() {
        Some(Target::Game(game)) => cx.go(Route::Play(game, start)),
        Some(Target::File(path)) => opening::file(&mut cx, path),
        None => (),
    }
    let app = App::new(cx);
    app.send(Director::await_saves);
    window::listen(ui, &app, frames);
    let check = arguments.self_check.then(|| self_check::start(ui));
    // This owns the app, and dropping that finishes every write.
    lifecycle.run(ui, move || app.send(|director| remember_window(&mut director.cx)))?;
    check.map_or(Ok(()), |check| check())
}

fn remember_window(cx: &mut Context) {
    let window = cx.ui.window();
    let size = window.size().to_logical(window.scale_factor());
    let (maximized, full_screen) = (window.is_maximized(), window.is_fullscreen());
    cx.session.change_settings(|settings| {
        settings.maximized = maximized;
        if !maximized && !full_screen {
            settings.window = [size.width, size.height].map(|side| side.round() as u32);
        }
    });
}
