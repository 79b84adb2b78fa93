//! Roundel's window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    roundel::run_app()
}
