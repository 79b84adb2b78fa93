//! The window's life from start to exit.

use std::cell::Cell;
use std::panic::catch_unwind;
use std::process::{Command, ExitCode};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Context as _;
use slint::winit_030::WinitWindowAccessor;
use slint::{BackendSelector, ComponentHandle, LogicalSize, Timer, TimerMode};

use super::arguments::{Arguments, Renderer, Target};
use super::context::Context;
use super::director::Director;
use super::handle::App;
use super::sound::Speaker;
use super::ui::AppWindow;
use super::{failure, opening};
use crate::store::Folder;

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(usage) => return failure::explain_usage(&usage),
    };
    let folder = Folder::locate();
    failure::watch(folder.clone());
    match catch_unwind(|| run(&arguments, &folder)) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => failure::explain(&format!("{error:#}")),
        Err(_) => failure::explain_crash(),
    }
}

fn run(arguments: &Arguments, folder: &Folder) -> anyhow::Result<ExitCode> {
    let renderer = if arguments.renderer() == Renderer::Gpu { "femtovg" } else { "software" };
    let backend =
        BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    backend.select().map_err(failure::no_display)?;
    slint::set_xdg_app_id("org.roundel.Roundel")?;

    let mut has_drawn = false;
    match (show_window(arguments, folder, &mut has_drawn), arguments.fallback()) {
        (Err(error), Some(fallback)) if !has_drawn => {
            log::warn!("the {renderer} renderer can't start, so the other will: {error}");
            start_again(fallback)
        }
        (shown, _) => shown.map(|()| ExitCode::SUCCESS).context("can't show the window"),
    }
}

/// A process gets one event loop, so another renderer needs another process.
fn start_again(more_arguments: [&str; 2]) -> anyhow::Result<ExitCode> {
    let mut again = Command::new(std::env::current_exe()?);
    again.args(more_arguments).args(std::env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    Ok(if again.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn show_window(arguments: &Arguments, folder: &Folder, has_drawn: &mut bool) -> anyhow::Result<()> {
    let ui = AppWindow::new()?;
    failure::tell_in(&ui);
    let started = Instant::now();
    let clock = Rc::new(move || started.elapsed());
    let mut context = Context::new(ui.clone_strong(), folder.clone(), clock, Speaker::default())?;
    context.language.clone_from(&arguments.lang);
    let [width, height] = context.settings.window.map(|side| side.min(8192) as f32);
    ui.window().set_size(LogicalSize::new(width.max(360.0), height.max(480.0)));
    ui.window().set_maximized(context.settings.maximized);

    let mut director = Director::new(context);
    match arguments.target.clone() {
        Some(Target::Game(game)) => director.play(game, arguments.start()),
        Some(Target::File(path)) => opening::file(&mut director, path),
        None => (),
    }
    let app = App::new(director);
    app.handle().send(Director::await_saves);
    let ran = run_until_closed(&ui);
    *has_drawn = app.frames() > 1;
    ran?;
    app.handle().send(|director| remember_window(&mut director.context));
    Ok(())
}

/// When Slint can't make a window, it keeps the error until its event loop ends, and waits for
/// ever. So a loop that has no window is ended now and then, to see whether there is an error.
fn run_until_closed(ui: &AppWindow) -> Result<(), slint::PlatformError> {
    ui.show()?;
    loop {
        let (check, weak) = (Timer::default(), ui.as_weak());
        let was_ended = Rc::new(Cell::new(false));
        let ends = was_ended.clone();
        check.start(TimerMode::SingleShot, Duration::from_millis(600), move || {
            if weak
                .upgrade()
                .is_some_and(|ui| ui.window().is_visible() && !ui.window().has_winit_window())
            {
                ends.set(slint::quit_event_loop().is_ok());
            }
        });
        slint::run_event_loop()?;
        if !was_ended.get() {
            return ui.hide();
        }
    }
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
