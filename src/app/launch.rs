//! The window's life from start to exit.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use anyhow::Context as _;
use slint::{ComponentHandle, LogicalSize, Weak};

use super::bridge::ui::AppWindow;
use super::director::Director;
use super::shell::{Context, Devices, Route, Start};
use super::wiring::App;
use super::{crash, opening};
use crate::cli::window::{Arguments, Renderer, Target};
use crate::platform::{self, backend, console, window};
use crate::store::Folder;

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    platform::start_logging();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(usage) => return console::explain_usage(&usage),
    };
    let (folder, window) = (Folder::locate(), Arc::default());
    crash::watch(folder.clone(), Arc::clone(&window));
    match catch_unwind(AssertUnwindSafe(|| run(&arguments, &folder, &window))) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => console::explain(&format!("{error:#}")),
        Err(_) => crash::explain(),
    }
}

fn run(
    arguments: &Arguments,
    folder: &Folder,
    window: &OnceLock<Weak<AppWindow>>,
) -> anyhow::Result<ExitCode> {
    let renderer = if arguments.renderer() == Renderer::Gpu { "femtovg" } else { "software" };
    backend::select(renderer)?;
    let mut has_drawn = false;
    let shown = AppWindow::new().map_err(Into::into).and_then(|ui| {
        window.get_or_init(|| ui.as_weak());
        show_window(&ui, arguments, folder, &mut has_drawn)
    });
    match (shown, arguments.fallback()) {
        (Err(error), Some(fallback)) if !has_drawn => {
            log::warn!("the {renderer} renderer can't start, so the other will: {error}");
            backend::start_again(fallback)
        }
        (shown, _) => shown.map(|()| ExitCode::SUCCESS).context("can't show the window"),
    }
}

fn show_window(
    ui: &AppWindow,
    arguments: &Arguments,
    folder: &Folder,
    has_drawn: &mut bool,
) -> anyhow::Result<()> {
    let mut context = Context::new(ui.clone_strong(), folder.clone(), Devices::real())?;
    context.language.clone_from(&arguments.lang);
    let [width, height] = context.settings.window.map(|side| side.min(8192) as f32);
    ui.window().set_size(LogicalSize::new(width.max(360.0), height.max(480.0)));
    ui.window().set_maximized(context.settings.maximized);
    match (arguments.target.clone(), arguments.opponent, arguments.seed) {
        (Some(Target::Game(game)), None, None) => context.go(Route::Play(game, Start::Continue)),
        (Some(Target::Game(game)), opponent, seed) => {
            context.go(Route::Play(game, Start::New { opponent, seed }))
        }
        (Some(Target::File(path)), ..) => opening::file(&mut context, path),
        (None, ..) => (),
    }
    let app = App::new(context);
    app.send(Director::await_saves);
    let frames = window::listen(ui, Rc::downgrade(&app));
    let ran = backend::run_until_closed(ui);
    *has_drawn = frames.get() > 1;
    ran?;
    app.send(|director| remember_window(&mut director.context));
    Ok(())
}

fn remember_window(context: &mut Context) {
    let window = context.ui.window();
    let size = window.size().to_logical(window.scale_factor());
    let (maximized, full_screen) = (window.is_maximized(), window.is_fullscreen());
    context.change_settings(|settings| {
        settings.maximized = maximized;
        if !maximized && !full_screen {
            settings.window = [size.width, size.height].map(|side| side.round() as u32);
        }
    });
}
