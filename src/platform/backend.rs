//! Starting Slint's backend, and noticing when its renderer doesn't work.

use std::cell::Cell;
use std::env;
use std::process::{Command, ExitCode};
use std::rc::Rc;
use std::time::Duration;

use anyhow::anyhow;
use slint::winit_030::WinitWindowAccessor;
use slint::{BackendSelector, ComponentHandle, Timer, TimerMode};

pub fn select(renderer: &str) -> anyhow::Result<()> {
    let backend =
        BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    backend.select().map_err(no_display)?;
    Ok(slint::set_xdg_app_id("org.roundel.Roundel")?)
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

/// A process gets one event loop, so another renderer needs another process.
pub fn start_again(more_arguments: [&str; 2]) -> anyhow::Result<ExitCode> {
    let mut again = Command::new(std::env::current_exe()?);
    again.args(more_arguments).args(std::env::args_os().skip(1));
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
