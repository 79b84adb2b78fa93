//! Roundel's commands. They need no display.

fn main() -> std::process::ExitCode {
    roundel::run_cli()
}
