//! Instruments that watch the display and a process from outside.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Running, wait_for};

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// One row of the display, which is cheap enough to read thousands of times a second.
pub struct Row {
    file: File,
    offset: u64,
    width: usize,
}

impl Row {
    pub fn of(desktop: &Desktop, y: usize) -> Self {
        let (file, (width, height)) =
            (File::open(desktop.path("Xvfb_screen0")).unwrap(), desktop.size);
        let offset = file.metadata().unwrap().len() - (4 * width * (height - y)) as u64;
        Self { file, offset, width }
    }

    pub fn pixels(&self) -> Vec<[u8; 3]> {
        let mut bytes = vec![0; 4 * self.width];
        self.file.read_exact_at(&mut bytes, self.offset).unwrap();
        bytes.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
    }

    /// The milliseconds from the start of `act` until `is_done` holds, and what `act` gave.
    pub fn time<T>(
        &self,
        act: impl FnOnce() -> T,
        is_done: impl Fn(&[[u8; 3]]) -> bool,
    ) -> (f64, T) {
        let started = Instant::now();
        let acted = act();
        while !is_done(&self.pixels()) {
            assert!(started.elapsed() < Duration::from_secs(30), "nothing was drawn");
            sleep(Duration::from_micros(250));
        }
        (started.elapsed().as_secs_f64() * 1000.0, acted)
    }

    /// The milliseconds until xdotool's `words` change more than `pixels` of this row. They
    /// include starting xdotool.
    pub fn time_change(&self, desktop: &Desktop, words: &str, pixels: usize) -> f64 {
        let before = self.pixels();
        let (time, mut xdotool) = self.time(
            || desktop.command("xdotool").args(words.split(' ')).spawn().unwrap(),
            |now| now.iter().zip(&before).filter(|(now, before)| now != before).count() > pixels,
        );
        xdotool.wait().unwrap();
        time
    }
}

/// The milliseconds until a program has drawn more than a plain background.
pub fn launch(desktop: &Desktop, mut command: Command) -> (f64, Running) {
    let row = Row::of(desktop, 300);
    wait_for("an empty display", || {
        row.pixels().iter().all(|&pixel| pixel == [0; 3]).then_some(())
    });
    sleep(Duration::from_millis(200));
    row.time(
        || Running(command.stderr(Stdio::null()).spawn().unwrap()),
        |pixels| pixels.windows(2).filter(|pair| pair[0] != pair[1]).count() > 6,
    )
}

fn field(file: &str, name: &str) -> f64 {
    let text = fs::read_to_string(file).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

impl Running {
    /// A line of the kernel's account of its memory, in MiB.
    pub fn memory(&self, kind: &str) -> f64 {
        field(&format!("/proc/{}/smaps_rollup", self.0.id()), &format!("{kind}:")) / 1024.0
    }

    pub fn processor_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
        ticks.sum::<f64>() / 100.0
    }

    /// How often its threads have gone to sleep, which any timer would make them do again.
    pub fn wakeups(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let status = |thread: fs::DirEntry| format!("{}/status", thread.path().display());
        threads.map(|thread| field(&status(thread.unwrap()), "voluntary_ctxt_switches:")).sum()
    }
}

/// Prints the intervals within runs of frames. The waits between runs aren't frames.
pub fn report_frames(what: &str, runs: &[Vec<u64>]) {
    let pairs = runs.iter().flat_map(|run| run.windows(2));
    let mut intervals: Vec<f64> = pairs.map(|pair| (pair[1] - pair[0]) as f64 / 1000.0).collect();
    if intervals.is_empty() {
        return println!("{what}: no frames");
    }
    intervals.sort_by(f64::total_cmp);
    let at = |share: f64| intervals[((intervals.len() - 1) as f64 * share) as usize];
    let rate = 1000.0 * intervals.len() as f64 / intervals.iter().sum::<f64>();
    println!(
        "{what}: {} frames, {rate:.1} a second; median {:.1} ms, 99th percentile {:.1} ms, longest {:.1} ms",
        intervals.len(),
        at(0.5),
        at(0.99),
        at(1.0),
    );
}

/// The times of the frames that are drawn while `act` runs.
pub fn frames_during(desktop: &Desktop, act: impl FnOnce()) -> Vec<u64> {
    let before = desktop.frames().len();
    act();
    desktop.frames().split_off(before)
}
