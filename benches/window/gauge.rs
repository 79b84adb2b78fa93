//! Instruments that watch the display and a process from outside.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::display::{Desktop, Running};
use crate::desktop::screen::{BYTES_PER_PIXEL, Point};
use crate::desktop::wait::wait_until;

/// Blue, green and red.
pub type Pixel = [u8; 3];

const BLACK: Pixel = [0; 3];
/// A row of the display that crosses the content of every screen.
const CONTENT_ROW: usize = 300;
/// A plain background changes colour at most this often along a row.
const BACKGROUND_EDGES: usize = 6;
/// Another screen has opened when more than this many pixels of a row have changed.
const OPENING_PIXELS: usize = 20;

/// In `/proc/PID/stat`, the index of the time in user mode. The time in the kernel follows it.
const USER_TIME_FIELD: usize = 13;
const TICKS_PER_SECOND: f64 = 100.0;

pub fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// One row of the display, which is cheap enough to read thousands of times a second.
pub struct Row {
    framebuffer: File,
    offset: u64,
    width: usize,
}

impl Row {
    pub fn of(desktop: &Desktop, y: usize) -> Self {
        let framebuffer = File::open(desktop.framebuffer()).unwrap();
        // The pixels are the end of the file.
        let from_end = BYTES_PER_PIXEL * desktop.width * (desktop.height - y);
        let offset = framebuffer.metadata().unwrap().len() - from_end as u64;
        Self { framebuffer, offset, width: desktop.width }
    }

    pub fn pixels(&self) -> Vec<Pixel> {
        let mut bytes = vec![0; BYTES_PER_PIXEL * self.width];
        self.framebuffer.read_exact_at(&mut bytes, self.offset).unwrap();
        bytes.chunks(BYTES_PER_PIXEL).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
    }

    /// Watches the row until `is_done` holds, and returns the milliseconds since `started`.
    fn milliseconds_until(&self, started: Instant, is_done: impl Fn(&[Pixel]) -> bool) -> f64 {
        while !is_done(&self.pixels()) {
            assert!(started.elapsed() < Duration::from_secs(30), "nothing was drawn");
            sleep(Duration::from_micros(250));
        }
        started.elapsed().as_secs_f64() * 1000.0
    }

    /// Runs xdotool, and returns the milliseconds until `is_done` holds. They include its start.
    pub fn time_input(
        &self,
        desktop: &Desktop,
        arguments: &str,
        is_done: impl Fn(&[Pixel]) -> bool,
    ) -> f64 {
        let started = Instant::now();
        let mut xdotool = desktop.command("xdotool").args(arguments.split(' ')).spawn().unwrap();
        let milliseconds = self.milliseconds_until(started, is_done);
        xdotool.wait().unwrap();
        milliseconds
    }

    /// Runs xdotool, and returns the milliseconds until more than `threshold` pixels have changed.
    pub fn time_change(&self, desktop: &Desktop, arguments: &str, threshold: usize) -> f64 {
        let before = self.pixels();
        self.time_input(desktop, arguments, |now| {
            let changed = now.iter().zip(&before).filter(|(now, before)| now != before);
            changed.count() > threshold
        })
    }
}

/// A program that has just drawn its first frame.
pub struct Launch {
    pub program: Running,
    pub milliseconds: f64,
}

/// Starts a program, and times how long it takes to draw more than a plain background.
pub fn launch(desktop: &Desktop, command: &mut Command) -> Launch {
    let row = Row::of(desktop, CONTENT_ROW);
    wait_until("an empty display", || row.pixels().iter().all(|&pixel| pixel == BLACK));
    sleep(Duration::from_millis(200));

    let started = Instant::now();
    let program = Running(command.stderr(Stdio::null()).spawn().unwrap());
    let milliseconds = row.milliseconds_until(started, |pixels| {
        let edges = pixels.windows(2).filter(|pair| pair[0] != pair[1]);
        edges.count() > BACKGROUND_EDGES
    });
    Launch { program, milliseconds }
}

/// Holds the mouse down on a button, and returns the milliseconds from its release until another
/// screen shows.
pub fn time_opening(desktop: &Desktop, (x, y): Point) -> f64 {
    desktop.xdotool(&format!("mousemove {x} {y} mousedown 1"));
    desktop.wait_until_still();

    let row = Row::of(desktop, CONTENT_ROW);
    let milliseconds = row.time_change(desktop, "mouseup 1", OPENING_PIXELS);
    desktop.wait_until_still();
    milliseconds
}

/// The number after `label` in a file of `/proc`.
fn read_number(file: &Path, label: &str) -> f64 {
    let text = fs::read_to_string(file).unwrap();
    let value = text.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    value.split_whitespace().next().unwrap().parse().unwrap()
}

impl Running {
    fn proc_path(&self, name: &str) -> PathBuf {
        PathBuf::from(format!("/proc/{}/{name}", self.0.id()))
    }

    /// The program's memory in MiB, by one of the kernel's measures: `Pss` or `Rss`.
    pub fn memory(&self, measure: &str) -> f64 {
        let kib = read_number(&self.proc_path("smaps_rollup"), &format!("{measure}:"));
        kib / 1024.0
    }

    /// The greatest RSS that the program has had, in MiB.
    pub fn peak_memory(&self) -> f64 {
        read_number(&self.proc_path("status"), "VmHWM:") / 1024.0
    }

    pub fn processor_seconds(&self) -> f64 {
        let stat = fs::read_to_string(self.proc_path("stat")).unwrap();
        let fields: Vec<&str> = stat.split(' ').collect();
        let user_ticks: f64 = fields[USER_TIME_FIELD].parse().unwrap();
        let kernel_ticks: f64 = fields[USER_TIME_FIELD + 1].parse().unwrap();
        (user_ticks + kernel_ticks) / TICKS_PER_SECOND
    }

    /// How often the program's threads have gone to sleep. Every wake-up adds one to that.
    pub fn wakeups(&self) -> f64 {
        let mut total = 0.0;
        for thread in fs::read_dir(self.proc_path("task")).unwrap() {
            let status = thread.unwrap().path().join("status");
            total += read_number(&status, "voluntary_ctxt_switches:");
        }
        total
    }
}

/// Measures how busy a program keeps the processor.
pub struct LoadMeter<'a> {
    program: &'a Running,
    started: Instant,
    seconds_at_start: f64,
}

impl<'a> LoadMeter<'a> {
    pub fn start(program: &'a Running) -> Self {
        Self { program, started: Instant::now(), seconds_at_start: program.processor_seconds() }
    }

    pub fn percent_of_a_core(&self) -> f64 {
        let used = self.program.processor_seconds() - self.seconds_at_start;
        100.0 * used / self.started.elapsed().as_secs_f64()
    }
}

/// The times, in microseconds, of the frames that are drawn while `act` runs.
pub fn frames_during(desktop: &Desktop, act: impl FnOnce()) -> Vec<u64> {
    let before = desktop.frames().len();
    act();
    desktop.frames().split_off(before)
}

/// Prints the intervals between frames. The wait from one run to the next doesn't count.
pub fn report_frames(what: &str, runs: &[Vec<u64>]) {
    let pairs = runs.iter().flat_map(|run| run.windows(2));
    let mut intervals: Vec<f64> = pairs.map(|pair| (pair[1] - pair[0]) as f64 / 1000.0).collect();
    if intervals.is_empty() {
        println!("{what}: no frames");
        return;
    }

    intervals.sort_by(f64::total_cmp);
    let count = intervals.len();
    let quantile = |share: f64| intervals[((count - 1) as f64 * share) as usize];
    let rate = 1000.0 * count as f64 / intervals.iter().sum::<f64>();
    println!(
        "{what}: {count} frames, {rate:.1} a second; \
         median {:.1} ms, 99th percentile {:.1} ms, longest {:.1} ms",
        quantile(0.5),
        quantile(0.99),
        quantile(1.0),
    );
}
