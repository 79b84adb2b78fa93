//! Starting Slint's backend.

use std::process::{Command, ExitCode};
use std::{env, panic};

use anyhow::{Context, anyhow, ensure};
use directories::BaseDirs;
use slint::BackendSelector;

use super::files;
use super::lifecycle::Lifecycle;

/// The font to use on a system that has none.
const FONT: &[u8] = include_bytes!("../../../assets/fonts/Inter-Regular.otf");
/// Tells fontconfig to look for fonts in the folder that holds this configuration.
const FONT_CONFIG: &[u8] = br#"<fontconfig><dir prefix="relative">.</dir></fontconfig>"#;

/// Starts Slint's winit backend with `renderer`. Returns an exit code if Roundel had to run again
/// in another process instead, which has now ended.
pub fn select(renderer: &str, lifecycle: Lifecycle) -> anyhow::Result<Option<ExitCode>> {
    #[cfg(all(windows, target_pointer_width = "64"))]
    if let Err(error) = super::win32::refresh_rate::replace_default() {
        log::warn!("can't stand in for a display's default refresh rate: {error}");
    }

    let selector = BackendSelector::new()
        .backend_name("winit".into())
        .renderer_name(renderer.into())
        .with_winit_custom_application_handler(lifecycle);

    // Slint's font library panics if fontconfig knows no font, before ours can be registered.
    let Ok(selected) = panic::catch_unwind(panic::AssertUnwindSafe(|| selector.select())) else {
        let exit_code = start_again(command_with_own_font()?)?;
        return Ok(Some(exit_code));
    };
    selected.map_err(explain_no_display)?;

    slint::set_xdg_app_id("org.roundel.Roundel")?;
    Ok(None)
}

/// Copies our font to the user's cache, and returns a command that runs this program with a
/// fontconfig that finds it there.
fn command_with_own_font() -> anyhow::Result<Command> {
    let folders = BaseDirs::new().context("there is no home folder")?;
    let folder = folders.cache_dir().join("roundel");
    let config = folder.join("fonts.conf");

    let has_been_tried =
        env::var_os("FONTCONFIG_FILE").is_some_and(|set| set == config.as_os_str());
    ensure!(!has_been_tried, "Slint can't start");

    log::warn!("the system has no font, so Roundel starts again with its own");
    files::write_file(&folder.join("Inter.otf"), FONT)?;
    files::write_file(&config, FONT_CONFIG)?;

    let mut command = Command::new(env::current_exe()?);
    command.env("FONTCONFIG_FILE", config);
    Ok(command)
}

/// Rewords the backend's failure to start, for the player.
fn explain_no_display(cause: slint::PlatformError) -> anyhow::Error {
    if cfg!(any(windows, target_os = "macos")) {
        return anyhow!("can't open a window: {cause}");
    }

    let display_in = |variable| env::var(variable).ok().filter(|name| !name.is_empty());
    let Some(display) = display_in("WAYLAND_DISPLAY").or_else(|| display_in("DISPLAY")) else {
        return anyhow!("there is no display: neither WAYLAND_DISPLAY nor DISPLAY is set");
    };

    // winit's message starts with a place in its source, so only the last part is kept.
    let message = cause.to_string();
    let reason = message.rsplit(": ").next().unwrap_or_default();
    anyhow!("can't use display {display}: {reason}")
}

/// Adds this process's arguments to `again`, and runs it. A new process is needed because each can
/// choose a backend only once. On Unix it replaces this one, so only an error is ever returned.
pub fn start_again(mut again: Command) -> anyhow::Result<ExitCode> {
    again.args(env::args_os().skip(1));

    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    Ok(if again.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
