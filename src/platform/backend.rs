//! Starting Slint's backend.

use std::process::{Command, ExitCode};
use std::{env, panic};

use anyhow::{Context, anyhow, ensure};
use directories::BaseDirs;
use slint::BackendSelector;

use super::files;
use super::lifecycle::Lifecycle;

/// `Some` if Roundel had to run again in another process, which has now ended.
pub fn select(renderer: &str, lifecycle: Lifecycle) -> anyhow::Result<Option<ExitCode>> {
    let selector =
        BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    let selector = selector.with_winit_custom_application_handler(lifecycle);
    // Slint's font library panics if fontconfig knows no font, before ours can be registered.
    let Ok(selected) = panic::catch_unwind(panic::AssertUnwindSafe(|| selector.select())) else {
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
