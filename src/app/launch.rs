//! The window's life from start to exit.

use std::env;
use std::panic::catch_unwind;
use std::process::{self, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};
use glam::UVec2;
use roundel_core::games::ufo::Mode;
use roundel_core::store::{Folder, Settings};

use super::director::Director;
use super::shell::Devices;
use super::wiring::App;
use super::{crash, opening, self_check};
use crate::app::shell::prelude::*;
use crate::cli::window::{Arguments, Renderer, Target};
use crate::platform::frames::Frames;
use crate::platform::lifecycle::Lifecycle;
use crate::platform::{self, backend, compose, console, data_folder, memory, window};

/// If the window fails within this time of starting, its renderer is blamed.
const RENDERER_STARTUP: Duration = Duration::from_secs(10);

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    // SAFETY: This is the first thing that `main` does, so there is no other thread.
    unsafe { compose::use_cache() };
    memory::keep_no_large_blocks();
    platform::start_logging();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(usage) => return console::explain_usage(&usage),
    };

    let Ok(outcome) = catch_unwind(|| run(&arguments, &data_folder::locate())) else {
        return crash::explain();
    };
    match outcome {
        Ok(code) => code,
        // A self-check runs unattended, so nobody would close a dialog.
        Err(error) if arguments.self_check => {
            log::error!("{error:#}");
            ExitCode::FAILURE
        }
        Err(error) => console::explain(&format!("{error:#}")),
    }
}

/// Shows the window with the chosen renderer. If that fails early, starts again with the other.
fn run(arguments: &Arguments, folder: &Folder) -> Result<ExitCode> {
    let started = Instant::now();
    let renderer = match arguments.renderer() {
        Renderer::Gpu => "femtovg",
        Renderer::Software => "software",
    };
    let lifecycle = Lifecycle::default();
    if let Some(code) = backend::select(renderer, lifecycle.clone())? {
        return Ok(code);
    }

    let Err(error) = show_window(arguments, folder, &lifecycle) else {
        return Ok(ExitCode::SUCCESS);
    };

    if started.elapsed() < RENDERER_STARTUP
        && let Some(fallback) = arguments.fallback()
    {
        log::warn!("the {renderer} renderer can't start, so the other will: {error}");
        let mut command = process::Command::new(env::current_exe()?);
        command.args(fallback);
        return backend::start_again(command);
    }
    Err(error).context("can't show the window")
}

/// Makes the window, and runs its event loop until it closes.
fn show_window(arguments: &Arguments, folder: &Folder, lifecycle: &Lifecycle) -> Result<()> {
    // Making the window can panic too, so panics are watched for first.
    let window_slot = crash::WindowSlot::default();
    crash::watch(folder.clone(), window_slot.clone());
    let ui = AppWindow::new()?;
    window_slot.get_or_init(|| ui.as_weak());
    #[cfg(target_os = "linux")]
    ui.global::<Speech>().on_reader_noticed(|| {
        platform::screen_reader::start();
        SharedString::new()
    });

    let frames = Frames::new();
    let devices = Devices::real(frames.clone());
    let mut cx = Context::new(ui.clone_strong(), folder.clone(), devices)?;
    restore_window_size(&cx, lifecycle);
    offer_only_working_drops(&ui, lifecycle);
    apply_arguments(&mut cx, arguments);

    let app = App::new(cx);
    app.send(Director::await_saves);
    window::listen(&ui, &app, frames);
    #[cfg(target_os = "macos")]
    platform::finder::forward_to(&app);
    let finish_check = if arguments.self_check { Some(self_check::start(&ui)) } else { None };

    // The closure owns the app. Dropping the app finishes every write.
    let on_exit = move || app.send(|director| remember_window_size(&mut director.cx));
    lifecycle.run(&ui, on_exit)?;

    match finish_check {
        Some(finish_check) => finish_check(),
        None => Ok(()),
    }
}

/// Chooses the language, the player, the mode and the first screen that the arguments ask for.
fn apply_arguments(cx: &mut Context, arguments: &Arguments) {
    cx.language.clone_from(&arguments.lang);
    cx.session.choose_when_loaded(arguments.player.clone(), arguments.mode);

    match &arguments.target {
        Some(Target::Game(_)) if arguments.mode == Some(Mode::Tour) => cx.go(Route::Tour),
        Some(Target::Game(game)) => {
            let Arguments { opponent, seed, .. } = *arguments;
            let is_new = opponent.is_some() || seed.is_some();
            let start = if is_new { Start::New { opponent, seed } } else { Start::Continue };
            cx.go(Route::Play(*game, start));
        }
        Some(Target::File(path)) => opening::file(cx, path.clone()),
        None => (),
    }
}

/// Keeps the views from suggesting a drop where the window can't take one.
fn offer_only_working_drops(ui: &AppWindow, lifecycle: &Lifecycle) {
    let ui = ui.as_weak();
    lifecycle.if_no_drops(move || {
        if let Some(ui) = ui.upgrade() {
            ui.global::<Shell>().set_can_drop(false);
        }
    });
}

fn restore_window_size(cx: &Context, lifecycle: &Lifecycle) {
    let settings = cx.settings();
    let size = UVec2::from(settings.window).as_vec2();
    let is_chosen = settings.window != Settings::default().window;

    lifecycle.size_window(&cx.ui, size, is_chosen);
    cx.ui.window().set_maximized(settings.maximized);
}

fn remember_window_size(cx: &mut Context) {
    let window = cx.ui.window();
    let size = window.size().to_logical(window.scale_factor());
    let is_maximized = window.is_maximized();
    let fills_screen = is_maximized || window.is_fullscreen();

    cx.session.change_settings(|settings| {
        settings.maximized = is_maximized;
        if !fills_screen {
            settings.window = [size.width.round() as u32, size.height.round() as u32];
        }
    });
}
