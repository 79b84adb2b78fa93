//! Starting Slint's backend, and noticing when its renderer doesn't work.

use std::cell::Cell;
use std::process::{Command, ExitCode};
use std::rc::Rc;
use std::time::Duration;
use std::{env, panic};

use anyhow::{Context, anyhow, ensure};
use directories::BaseDirs;
use slint::winit_030::WinitWindowAccessor;
use slint::{BackendSelector, ComponentHandle, Timer, TimerMode};

use super::files;

/// `Some` if Roundel had to run again in another process, which has now ended.
pub fn select(renderer: &str) -> anyhow::Result<Option<ExitCode>> {
    let selector = || BackendSelector::new().backend_name("winit".into());
    // Slint's font library panics if fontconfig knows no font, before ours can be registered.
    let Ok(selected) = panic::catch_unwind(|| selector().renderer_name(renderer.into()).select())
    else {
        return start_again(with_own_font()?).map(Some);
    };
    selected.map_err(no_display)?;
    Ok(slint::set_xdg_app_id("org.roundel.Roundel").map(|()| None)?)
}

/// This program, with a fontconfig that finds a copy of our font in the user's cache.
fn with_own_font() -> anyhow::Result<Command> {
    let folder = BaseDirs::new().context("there is no home folder")?.cache_dir().join("roundel");
    let config = folder.join("fonts.conf");
    ensure!(env::var_os("FONTCONFIG_FILE") != Some(config.clone().into()), "Slint can't start");
    log::warn!("the system has no font, so Roundel starts again with its own");
    let font = include_bytes!("../../assets/fonts/Inter-Regular.otf");
    files::write_file(&folder.join("Inter.otf"), font)?;
    files::write_file(&config, br#"<fontconfig><dir prefix="relative">.</dir></fontconfig>"#)?;
    let mut again = Command::new(env::current_exe()?);
    again.env("FONTCONFIG_FILE", config);
    Ok(again)
}

fn no_display(cause: slint::PlatformError) -> anyhow::Error {
    let named = |variable| env::var(variable).ok().filter(|name| !name.is_empty());
    match named("WAYLAND_DISPLAY").or(named("DISPLAY")) {
        _ if cfg!(any(windows, target_os = "macos")) => anyhow!("can't open a window: {cause}"),
        None => anyhow!("there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set"),
        // winit's message starts with a place in its source.
        Some(name) => {
            let cause = cause.to_string();
            anyhow!("can't use display {name}: {}", cause.rsplit(": ").next().unwrap_or_default())
        }
    }
}

/// Adds this process's arguments to `again`, and runs it. A process can choose a backend only once.
pub fn start_again(mut again: Command) -> anyhow::Result<ExitCode> {
    again.args(env::args_os().skip(1));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    Ok(if again.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// When Slint can't make a window, it keeps the error until its event loop ends, and waits for
/// ever. So a loop that has no window is ended now and then, to see whether there is an error.
pub fn run_until_closed(ui: &(impl ComponentHandle + 'static)) -> Result<(), slint::PlatformError> {
    ui.show()?;
    loop {
        let (check, weak) = (Timer::default(), ui.as_weak());
        let was_ended = Rc::new(Cell::new(false));
        let ends = was_ended.clone();
        check.start(TimerMode::SingleShot, Duration::from_millis(600), move || {
            let is_missing =
                |window: &slint::Window| window.is_visible() && !window.has_winit_window();
            if weak.upgrade().is_some_and(|ui| is_missing(ui.window())) {
                ends.set(slint::quit_event_loop().is_ok());
            }
        });
        slint::run_event_loop()?;
        if !was_ended.get() {
            return ui.hide();
        }
    }
}
