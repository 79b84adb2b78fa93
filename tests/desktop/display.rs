//! A virtual display, and the programs that run on it.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use roundel_core::store::Folder;
use serde_json::Value;
use tempfile::TempDir;

use super::screen::{Point, Screen};
use super::storage::folder_at;
use super::wait::wait_until;

pub const ROUNDEL: &str = env!("CARGO_BIN_EXE_roundel");
const ROUNDEL_CLI: &str = env!("CARGO_BIN_EXE_roundel-cli");

/// The screen counts as still when nothing has been drawn for this long.
const STILL_TIME: Duration = Duration::from_millis(250);

/// A program that ends when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An Xvfb display, with a scratch folder for the files of the programs on it.
pub struct Desktop {
    _server: Running,
    /// The value for `DISPLAY`.
    name: String,
    pub width: usize,
    pub height: usize,
    scratch: TempDir,
}

impl Desktop {
    /// A display of the size of Roundel's default window.
    pub fn standard() -> Self {
        Self::new(1100, 720)
    }

    pub fn new(width: usize, height: usize) -> Self {
        Self::with_xvfb_options(width, height, &[])
    }

    pub fn with_xvfb_options(width: usize, height: usize, options: &[&str]) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(options)
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("{width}x{height}x24")])
            .arg("-fbdir")
            .arg(scratch.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb");

        // Xvfb picks a free display, and prints its number once it is ready.
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());

        Self { _server: Running(server), name, width, height, scratch }
    }

    /// A path in the scratch folder. Roundel's data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Roundel's data folder.
    pub fn folder(&self) -> Folder {
        folder_at(&self.path("data"))
    }

    /// The XWD file in which Xvfb keeps the screen.
    pub fn framebuffer(&self) -> PathBuf {
        self.path("Xvfb_screen0")
    }

    /// Writes a file in the scratch folder.
    pub fn write(&self, name: &str, json: &Value) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, json.to_string()).unwrap();
    }

    /// A command that runs on this display, with a data folder of its own.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("TMPDIR", self.scratch.path())
            .env("ROUNDEL_DATA_DIR", self.path("data"))
            .env("ROUNDEL_FRAME_LOG", self.path("frames"));
        command
    }

    /// Runs a program that must succeed. Spaces separate its `arguments`.
    pub fn run(&self, program: &str, arguments: &str) {
        let status = self.command(program).args(arguments.split_whitespace()).status().unwrap();
        assert!(status.success(), "{program} {arguments}");
    }

    /// Starts Roundel, and waits for its window to come to rest.
    pub fn roundel(&self, args: &[&str]) -> Running {
        self.start(self.command(ROUNDEL).args(args))
    }

    /// Starts a command that opens Roundel's window, and waits for that to come to rest.
    pub fn start(&self, command: &mut Command) -> Running {
        wait_until("an empty display", || self.screen().is_blank());
        let app = Running(command.stderr(Stdio::null()).spawn().unwrap());

        wait_until("a window", || !self.screen().is_blank());
        self.xdotool("search --name ^Roundel$ windowfocus --sync");
        self.wait_until_still();
        app
    }

    /// Runs `roundel-cli`, and parses what it prints.
    pub fn cli_json(&self, args: &[&str]) -> Value {
        let output = self.command(ROUNDEL_CLI).args(args).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The stored results of a game.
    pub fn scores(&self, game: &str) -> Vec<Value> {
        let scores = self.cli_json(&["scores", "--game", game, "--format", "json"]);
        serde_json::from_value(scores).unwrap()
    }

    /// Returns a folder with a `zenity` that adds its arguments to `zenity.log`, and exits as if
    /// it had been cancelled.
    pub fn fake_zenity(&self) -> PathBuf {
        let program = self.path("zenity");
        let log = self.path("zenity.log");
        let script = format!("#!/bin/sh\necho \"$@\" >>'{}'\nexit 1\n", log.display());
        fs::write(&program, script).unwrap();
        fs::set_permissions(&program, Permissions::from_mode(0o755)).unwrap();
        self.scratch.path().to_owned()
    }

    pub fn xdotool(&self, arguments: &str) {
        self.run("xdotool", arguments);
    }

    pub fn click(&self, (x, y): Point) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} mousedown 1 mouseup 1"));
    }

    /// The time of every frame so far, in microseconds.
    pub fn frames(&self) -> Vec<u64> {
        let log = fs::read_to_string(self.path("frames")).unwrap();
        log.lines().filter_map(|line| line.parse().ok()).collect()
    }

    pub fn wait_until_still(&self) {
        wait_until("a still screen", || {
            let frames = self.frames().len();
            let screen = self.screen();
            sleep(STILL_TIME);
            self.frames().len() == frames && self.screen() == screen
        });
    }

    pub fn screen(&self) -> Screen {
        Screen::read(&self.framebuffer(), self.width, self.height)
    }
}
