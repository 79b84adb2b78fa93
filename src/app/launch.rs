//! The window's life from start to exit.

use std::env;
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Context as _, Result};
use slint::LogicalSize;

use super::director::Director;
use super::shell::Devices;
use super::wiring::App;
use super::{crash, opening};
use crate::app::shell::prelude::*;
use crate::cli::window::{Arguments, Renderer, Target};
use crate::platform::window::{self, Frames};
use crate::platform::{self, backend, console};
use crate::store::Folder;

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    platform::start_logging();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(usage) => return console::explain_usage(&usage),
    };
    match catch_unwind(|| run(&arguments, &Folder::locate())) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => console::explain(&format!("{error:#}")),
        Err(_) => crash::explain(),
    }
}

fn run(arguments: &Arguments, folder: &Folder) -> Result<ExitCode> {
    let renderer = if arguments.renderer() == Renderer::Gpu { "femtovg" } else { "software" };
    if let Some(code) = backend::select(renderer)? {
        return Ok(code);
    }
    let window = crash::Window::default();
    crash::watch(folder.clone(), window.clone());
    let frames = Rc::default();
    let shown = AppWindow::new().map_err(Into::into).and_then(|ui| {
        window.get_or_init(|| ui.as_weak());
        show(&ui, arguments, folder, &frames)
    });
    match (shown, arguments.fallback()) {
        (Err(error), Some(fallback)) if frames.get() <= 1 => {
            log::warn!("the {renderer} renderer can't start, so the other will: {error}");
            let mut again = std::process::Command::new(env::current_exe()?);
            again.args(fallback);
            backend::start_again(again)
        }
        (shown, _) => shown.map(|()| ExitCode::SUCCESS).context("can't show the window"),
    }
}

fn show(ui: &AppWindow, arguments: &Arguments, folder: &Folder, frames: &Frames) -> Result<()> {
    let mut cx = Context::new(ui.clone_strong(), folder.clone(), Devices::real())?;
    cx.language.clone_from(&arguments.lang);
    let [width, height] = cx.settings.window.map(|side| side.min(8192) as f32);
    ui.window().set_size(LogicalSize::new(width.max(360.0), height.max(480.0)));
    ui.window().set_maximized(cx.settings.maximized);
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
    window::listen(ui, &app, frames.clone());
    backend::run_until_closed(ui)?;
    app.send(|director| remember_window(&mut director.cx));
    Ok(())
}

fn remember_window(cx: &mut Context) {
    let window = cx.ui.window();
    let size = window.size().to_logical(window.scale_factor());
    let (maximized, full_screen) = (window.is_maximized(), window.is_fullscreen());
    cx.change_settings(|settings| {
        settings.maximized = maximized;
        if !maximized && !full_screen {
            settings.window = [size.width, size.height].map(|side| side.round() as u32);
        }
    });
}
