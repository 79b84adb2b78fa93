//! The real `roundel` on a virtual display, with a real mouse and eyes on its pixels.

pub mod play;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const ROUNDEL: &str = env!("CARGO_BIN_EXE_roundel");

/// A program that ends when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _server: Running,
    name: String,
    pub size: (usize, usize),
    scratch: TempDir,
}

impl Desktop {
    pub fn new(width: usize, height: usize) -> Self {
        Self::with_options(width, height, &[])
    }

    /// `options` are Xvfb's.
    pub fn with_options(width: usize, height: usize, options: &[&str]) -> Self {
        let scratch = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb");
        server.args(options).args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
        ]);
        server.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(scratch.path());
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        Self { _server: Running(server), name, size: (width, height), scratch }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn write(&self, name: &str, json: &Value) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, json.to_string()).unwrap();
    }

    /// A command that runs on this display, with a data folder of its own.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env("LC_ALL", "C.UTF-8");
        command.env_remove("LANGUAGE").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command
            .env("ROUNDEL_DATA_DIR", self.path("data"))
            .env("ROUNDEL_FRAME_LOG", self.path("frames"));
        command
    }

    pub fn roundel(&self, args: &[&str]) -> Running {
        let mut command = self.command(ROUNDEL);
        command.args(args);
        self.start(command)
    }

    /// Runs a command that opens Roundel's window, and waits for that to draw and come to rest.
    pub fn start(&self, mut command: Command) -> Running {
        wait_for("an empty display", || self.screen().is_blank().then_some(()));
        let app = Running(command.stderr(Stdio::null()).spawn().unwrap());
        wait_for("a window", || (!self.screen().is_blank()).then_some(()));
        self.xdotool("search --name ^Roundel$ windowfocus --sync");
        self.wait_until_still();
        app
    }

    /// Runs `roundel-cli`, and reads its JSON.
    pub fn ask(&self, args: &[&str]) -> Value {
        let output = self.command(env!("CARGO_BIN_EXE_roundel-cli")).args(args).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn scores(&self, game: &str) -> Vec<Value> {
        serde_json::from_value(self.ask(&["scores", "--game", game, "--format", "json"])).unwrap()
    }

    /// A folder with a `zenity` that notes its arguments in `zenity.log`, and is cancelled at once.
    pub fn fake_zenity(&self) -> PathBuf {
        use std::os::unix::fs::PermissionsExt;
        let (path, log) = (self.path("zenity"), self.path("zenity.log"));
        fs::write(&path, format!("#!/bin/sh\necho \"$@\" >>'{}'\nexit 1\n", log.display()))
            .unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        self.path("")
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            self.command("xdotool").args(words.split(' ')).status().unwrap().success(),
            "{words}"
        );
    }

    pub fn click(&self, (x, y): (f32, f32)) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} mousedown 1 mouseup 1"));
    }

    /// The time of every frame so far, in microseconds.
    pub fn frames(&self) -> Vec<u64> {
        let log = fs::read_to_string(self.path("frames")).unwrap();
        log.lines().flat_map(str::parse).collect()
    }

    pub fn wait_until_still(&self) {
        wait_for("a still screen", || {
            let before = (self.frames().len(), self.screen().bytes);
            sleep(Duration::from_millis(250));
            ((self.frames().len(), self.screen().bytes) == before).then_some(())
        });
    }

    pub fn screen(&self) -> Screen {
        let (width, height) = self.size;
        let bytes = fs::read(self.path("Xvfb_screen0")).unwrap();
        Screen { start: bytes.len() - 4 * width * height, bytes, width, height }
    }
}

/// A screenshot. The pixels are the end of an XWD file.
pub struct Screen {
    pub bytes: Vec<u8>,
    start: usize,
    width: usize,
    height: usize,
}

impl Screen {
    /// As `0xRRGGBB`.
    pub fn pixel(&self, x: usize, y: usize) -> u32 {
        let at = self.start + 4 * (y * self.width + x);
        u32::from_le_bytes([self.bytes[at], self.bytes[at + 1], self.bytes[at + 2], 0])
    }

    pub fn is_blank(&self) -> bool {
        self.pixel(100, 300) == 0
    }

    /// Every other pixel of every other row whose colour is wanted, in reading order.
    pub fn find(&self, wanted: impl Fn(u32) -> bool) -> Vec<(f32, f32)> {
        let mut found = Vec::new();
        for y in (0..self.height).step_by(2) {
            let row = (0..self.width).step_by(2).filter(|&x| wanted(self.pixel(x, y)));
            found.extend(row.map(|x| (x as f32, y as f32)));
        }
        found
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        sleep(Duration::from_millis(10));
    }
}
